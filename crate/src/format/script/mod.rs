//! LifeViewer's scripts: commands between `[[` and `]]` in a pattern's comments.
//!
//! Reading leaves the comments as they are. Writing does too, for as long as their script still
//! says what the annotations say; after that it is replaced, and only the commands that mean
//! nothing here are carried over.

mod colours;
mod commands;
mod pens;
#[cfg(test)]
mod tests;
mod tokens;
mod waypoints;
mod write;

use num_traits::ToPrimitive;

use crate::Result;
use crate::base::geometry::Rect;
use crate::document::Document;
use crate::document::notes::Annotations;
use commands::Interpreter;

/// A warning names at most this many commands.
const MOST_NAMED: usize = 24;

/// What a script's numbers are measured from.
#[derive(Clone, Copy)]
struct Origin {
    /// The pattern's top left cell and its size, on the board.
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    /// Scripts count from the generation that the file is at.
    generation: f64,
    /// How far each row is drawn to the left of the one above. A script's camera moves along the
    /// screen, so on hexagons going down takes it half as far to the right among the cells.
    lean: f64,
}

impl Origin {
    /// `header` is the rectangle that an RLE file declares, in the file's coordinates.
    fn of(document: &Document, header: Option<Rect>) -> Self {
        let frame = document.frame().unwrap_or_default();
        let mut pattern = match header {
            Some(header) if header.is_empty() => Rect { x: header.x, y: header.y, ..frame },
            Some(header) => header,
            None => frame,
        };
        if document.topology.is_bounded() {
            pattern.x -= frame.x;
            pattern.y -= frame.y;
        }
        Self {
            x: pattern.x as f64,
            y: pattern.y as f64,
            width: pattern.width as f64,
            height: pattern.height as f64,
            generation: document.generation.to_f64().unwrap_or(f64::MAX),
            lean: if document.rule.is_hexagonal() { 0.5 } else { 0.0 },
        }
    }

    /// Where `X 0 Y 0` points the camera.
    fn centre(self) -> (f64, f64) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

/// What the script in a document's comments says. One warning names all that it does not follow.
pub(super) fn read(document: &mut Document, header: Option<Rect>) -> Result<Annotations> {
    if !document.about.comments.iter().any(|line| line.contains("[[")) {
        return Ok(Annotations::default());
    }
    let text = document.about.comments.join("\n");
    let script = tokens::scan(&text);
    let outcome = Interpreter::run(&script, Origin::of(document, header), document);
    let mut names = outcome.ignored.names;
    if script.unclosed {
        names.push("a [[ that is never closed".into());
    }
    if names.len() > MOST_NAMED {
        names.truncate(MOST_NAMED);
        names.push("and more".into());
    }
    if !names.is_empty() {
        let names = names.join(", ");
        document.about.warnings.push(format!("These LifeViewer commands were ignored: {names}."));
    }
    Ok(outcome.annotations)
}

/// The comments with which a pattern file reads back as `annotations`, as nearly as a script can.
pub(super) fn comments_saying(
    document: &Document,
    annotations: &Annotations,
) -> Result<Vec<String>> {
    let origin = Origin::of(document, None);
    if !annotations.scripted {
        return Ok([document.about.comments.to_vec(), write::lines(annotations, origin)].concat());
    }
    let text = document.about.comments.join("\n");
    let script = tokens::scan(&text);
    let outcome = Interpreter::run(&script, origin, document);
    if outcome.annotations == *annotations {
        return Ok(document.about.comments.to_vec());
    }
    let kept = outcome.ignored.settings.iter().map(|command| format!("[[ {command} ]]"));
    Ok(script.prose().into_iter().chain(kept).chain(write::lines(annotations, origin)).collect())
}
