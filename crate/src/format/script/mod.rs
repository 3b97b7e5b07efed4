//! LifeViewer's scripts: commands between `[[` and `]]` in a pattern's comments.
//!
//! Reading leaves the comments as they are. Writing does too, for as long as their script still
//! says what the annotations say; after that it is replaced, and only the commands that mean
//! nothing here are carried over. What a script cannot say exactly goes in an `amendment`.

mod amendment;
mod colours;
mod commands;
mod origin;
mod pens;
#[cfg(test)]
mod tests;
mod tokens;
mod waypoints;
mod write;

use crate::base::geometry::Rect;
use crate::document::Document;
use crate::format::text::output::comment_lines;
use commands::{Interpreter, Outcome};
use origin::Origin;
use tokens::Script;

/// A warning names at most this many commands.
const MOST_NAMED: usize = 24;

/// Takes in what a document's comments say. One warning names all that it does not follow.
pub(super) fn read(document: &mut Document, header: Option<Rect>) {
    let says_any = |line: &String| line.contains("[[") || amendment::is_line(line);
    if !document.about.comments.iter().any(says_any) {
        return;
    }
    let (amendment, comments): (Vec<_>, Vec<_>) =
        document.about.comments.iter().cloned().partition(|line| amendment::is_line(line));
    let origin = Origin::of(document, header);
    let text = comments.join("\n");
    let script = tokens::scan(&text);
    let Outcome { mut annotations, ignored } = Interpreter::run(&script, origin, document);
    let mut names = ignored.names;
    if script.unclosed {
        names.push("a [[ that is never closed".into());
    }
    if !amendment.is_empty() {
        match amendment::apply(&amendment, checksum(&script, origin), &annotations) {
            Some(exact) => annotations = exact,
            None => names.push("Lifegate's own additions, which no longer fit the script".into()),
        }
    }
    if names.len() > MOST_NAMED {
        names.truncate(MOST_NAMED);
        names.push("and more".into());
    }
    if !names.is_empty() {
        let names = names.join(", ");
        document.about.warnings.push(format!("These LifeViewer commands were ignored: {names}."));
    }
    document.about.comments = comments.into();
    document.about.annotations = annotations.into();
}

/// The comments with which a pattern file reads back with this document's annotations.
pub(super) fn comments_for(document: &Document) -> Vec<String> {
    let (origin, wanted) = (Origin::of(document, None), &*document.about.annotations);
    let as_read = |comments: &[String]| {
        let lines = comments.iter().flat_map(|comment| comment_lines(comment));
        let trimmed = lines.map(|line| line.trim().to_owned());
        trimmed.filter(|line| !amendment::is_line(line)).collect::<Vec<_>>()
    };
    let mut comments = as_read(&document.about.comments);
    if wanted.scripted {
        let text = comments.join("\n");
        let script = tokens::scan(&text);
        let outcome = Interpreter::run(&script, origin, document);
        if outcome.annotations == *wanted {
            return comments;
        }
        let kept = outcome.ignored.settings.iter().map(|command| format!("[[ {command} ]]"));
        comments = script.prose().into_iter().chain(kept).collect();
    }
    comments.extend(write::lines(wanted, origin));
    let mut comments = as_read(&comments);
    let text = comments.join("\n");
    let script = tokens::scan(&text);
    let said = Interpreter::run(&script, origin, document).annotations;
    comments.extend(amendment::lines(checksum(&script, origin), &said, wanted));
    comments
}

/// Changes if the script is edited, or if the pattern is moved from under it.
fn checksum(script: &Script, origin: Origin) -> u32 {
    let mut sum = flate2::Crc::new();
    for token in script.blocks.iter().flat_map(|block| &block.tokens) {
        sum.update(token.as_bytes());
    }
    for number in [origin.x, origin.y, origin.generation] {
        sum.update(&number.to_le_bytes());
    }
    sum.sum()
}
