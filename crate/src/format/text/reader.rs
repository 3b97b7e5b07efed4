//! What all readers share: the text, and all that it says besides its cells.

use std::fmt::Display;

use super::number;
use crate::base::geometry::{BigRect, Rect};
use crate::base::limits::{GENERATION_LOG2, Limit};
use crate::cells::Cells;
use crate::cells::Coding;
use crate::cells::SparseLayers;
use crate::cells::topology::Topology;
use crate::document::Document;
use crate::format::options::ReadOptions;
use crate::format::text::{self, quote, trim};
use crate::rule::many::RuleFiles;
use crate::rule::{Rule, Suffix};
use crate::{Error, ErrorCode, Result};

/// Names and comments lie outside the engine's memory limit, so only this much of them is kept.
const COMMENT_BYTES: usize = 4 << 20;
/// What a line takes beside its text.
const LINE_BYTES: usize = 16;

pub struct Reader<'a> {
    pub text: &'a str,
    /// Its cells are filled in last.
    pub document: Document,
    /// That of the rule's grid, or else the plane.
    pub topology: Topology,
    /// Where an RLE file puts its body, and the size that it declares.
    pub header: Option<Rect>,
    pub rule_files: RuleFiles<'a>,
    comment_bytes: usize,
    /// Whether a comment that was not kept held a script.
    has_dropped_script: bool,
    partial: bool,
    lossy: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, options: &'a ReadOptions) -> Self {
        Self {
            text,
            document: Document::default(),
            topology: Topology::PLANE,
            header: None,
            rule_files: RuleFiles::of(&options.rules),
            comment_bytes: 0,
            has_dropped_script: false,
            partial: options.partial,
            lossy: options.lossy,
        }
    }

    pub fn finish(self, cells: Cells) -> Result<Document> {
        if self.has_dropped_script {
            self.lose("The comments pass the limit of 4 MiB, and the rest of them hold notes.")?;
        }
        let Document { cells, topology: own, .. } = Document::new(cells);
        let topology = if self.topology == Topology::PLANE { own } else { self.topology };
        Ok(Document { cells, topology, ..self.document })
    }

    /// An error at the slice `at`.
    pub fn fault(&self, at: &str, message: impl Display) -> Error {
        text::fault(self.text, at, &message)
    }

    /// An error for the first character of `at`; `expected` says what may stand there.
    pub fn foreign(&self, at: &str, expected: &str) -> Error {
        self.fault(
            at,
            format_args!("Unexpected character {}: {expected}.", quote(text::first_char(at))),
        )
    }

    /// Gives a position to an error that says what is wrong, but not where.
    pub fn locate(&self, at: &str, error: Error) -> Error {
        match error.code() {
            ErrorCode::Limit | ErrorCode::OutOfMemory => error,
            _ if error.position().is_some() => error,
            _ => text::locate(self.text, at, error),
        }
    }

    /// Fails unless the caller has asked for as much as there is. `reason` says that it is cut off.
    pub fn cut_off(&self, at: &str, reason: impl Into<String>) -> Result<()> {
        if self.partial {
            return Ok(());
        }
        let error = Error::new(ErrorCode::CutOff, reason)
            .advising("To open what there is, pass partial: true.")
            .offering("Open what there is", serde_json::json!({ "partial": true }));
        Err(self.locate(at, error))
    }

    /// Fails unless the caller has agreed to lose a part of the text.
    pub fn lose(&self, reason: impl Into<String>) -> Result<()> {
        if self.lossy { Ok(()) } else { Err(Error::lossy(reason, "Open")) }
    }

    /// The same, for a loss at the slice `at`.
    pub fn lose_at(&self, at: &str, reason: impl Into<String>) -> Result<()> {
        self.lose(reason).map_err(|error| self.locate(at, error))
    }

    /// Only for what cannot change a result. Each warning is given once.
    pub fn warn(&mut self, warning: &str) {
        if !self.document.about.warnings.iter().any(|known| known == warning) {
            self.document.about.warnings.push(warning.into());
        }
    }

    fn has_room_for(&mut self, note: &str) -> bool {
        self.comment_bytes = self.comment_bytes.saturating_add(note.len() + LINE_BYTES);
        if self.comment_bytes > COMMENT_BYTES {
            self.has_dropped_script |= note.contains("]]");
            self.warn("Only the first 4 MiB of the name and comments were kept.");
        }
        self.comment_bytes <= COMMENT_BYTES
    }

    /// The first name counts; later ones are comments.
    pub fn name(&mut self, name: &str) {
        if !self.document.about.name.is_empty() {
            self.comment(name);
        } else if self.has_room_for(name) {
            self.document.about.name = name.into();
        }
    }

    pub fn comment(&mut self, comment: &str) {
        if self.has_room_for(comment) {
            std::sync::Arc::make_mut(&mut self.document.about.comments).push(comment.into());
        }
    }

    /// Keeps, as comments, lines that stand outside the format.
    pub fn titles(&mut self, text: &str) {
        for line in text::filled_lines(text) {
            match line.strip_prefix('#').map(|_| split_hash_line(line)) {
                Some((b'C', said)) => self.comment(said),
                _ => self.comment(trim(line.trim_start_matches('#'))),
            }
        }
    }

    /// Keeps a `#` line that means nothing special to its format: `#N` names, and the rest comment.
    pub fn hash_line(&mut self, line: &str) {
        let (tag, said) = split_hash_line(line);
        match tag {
            b'N' => self.name(said),
            b'C' | b'D' | b'O' => self.comment(said),
            _ => self.comment(trim(&line[1..])),
        }
    }

    pub fn set_rule(&mut self, spelling: &str) -> Result<()> {
        self.set_rule_among(spelling, &self.rule_files.clone())
    }

    pub fn set_rule_among(&mut self, text: &str, files: &RuleFiles) -> Result<()> {
        let (spelling, words) = split_words_from_rule(text);
        let (rule, suffix) =
            files.notation(spelling).map_err(|error| self.locate(spelling, error))?;
        if may_alter(&rule, spelling, words) {
            let words = quote(words);
            self.lose_at(
                text,
                format!("The words {words} may alter the rule {rule}, but are not read."),
            )?;
        } else if !words.is_empty() {
            self.warn(&format!("The words after the rule were ignored: {}.", quote(words)));
        }
        self.document.rule = rule;
        self.set_grid(spelling, suffix)
    }

    /// `at` is the slice that spells it.
    pub fn set_grid(&mut self, at: &str, grid: Suffix) -> Result<()> {
        if let Some(least) = side_too_short(&self.document.rule, grid) {
            self.lose_at(at, format!(
                "Golly would run this on another grid, since it makes each side at least {least}, \
                 which is twice the rule's range. Write the size that is meant."
            ))?;
        }
        self.topology = grid.topology().map_err(|error| self.locate(at, error))?;
        Ok(())
    }

    pub fn set_generation(&mut self, digits: &str) -> Result<()> {
        if !number::is_digits(digits) {
            return Err(self.fault(digits, format_args!("{} is not a generation.", quote(digits))));
        }
        let generation = number::parse_big(digits, GENERATION_LOG2);
        self.document.generation = generation.ok_or_else(|| Limit::Generation.passed())?;
        Ok(())
    }

    pub fn coding(&self) -> Coding {
        self.document.rule.coding()
    }

    /// The code of a numbered state, or an error at the slice `at`.
    pub fn code(&self, at: &str, state: u64, coding: Coding) -> Result<u16> {
        let last = coding.last_state();
        if state > last.into() {
            let message = format_args!("A cell has state {state}, but the rule's last is {last}.");
            return Err(self.fault(at, message));
        }
        Ok(coding.encode(state as u8))
    }

    pub fn drop_cells(&self) -> Result<()> {
        let grid = Suffix::from(self.topology);
        self.lose(format!("Some cells lie outside the rule's grid, {grid}, and would be dropped."))
    }

    /// Puts cells on the rule's grid, or else on the plane. On a tube they keep the file's
    /// coordinates, until its script has been read.
    pub fn place(&mut self, cells: impl Into<SparseLayers>) -> Result<Cells> {
        let cells = cells.into();
        if self.topology == Topology::PLANE {
            return Ok(cells.into());
        }
        let area = self.topology.rect().moved_by(Suffix::from(self.topology).corner());
        let is_inside = |all: &BigRect| all.to_rect().is_ok_and(|all| all.union(area) == area);
        if !cells.extent().iter().all(is_inside) {
            self.drop_cells()?;
        }
        if self.topology.is_bounded() {
            return cells.to_dense(area).map(Cells::Dense);
        }
        cells.map(|layer| layer.within(area)).map(Cells::Sparse)
    }
}

/// The letter after a line's `#`, in upper case, and the rest, trimmed. The letter is 0 if it is
/// missing or only begins a word.
pub fn split_hash_line(line: &str) -> (u8, &str) {
    match line.as_bytes() {
        [_, _, b'a'..=b'z', ..] => (0, trim(&line[1..])),
        [_, tag, ..] if tag.is_ascii_alphabetic() => (tag.to_ascii_uppercase(), trim(&line[2..])),
        _ => (0, trim(&line[1..])),
    }
}

/// The rule on a `#R` line. It needs no space before it, but must then look like a rule, since the
/// line may as well start `#Replicator`. In RLE, `#R 3 -4` is a position.
pub fn rule_on_hash_line(line: &str) -> Option<&str> {
    let spelled_out =
        text::after_label(line, "#Rule").map(|said| said.trim_start_matches([':', '=', ' ']));
    let said = spelled_out.or(text::after_label(line, "#R"))?;
    let first_word = text::split_word(said).0;
    let has_counts = first_word.contains('/') && first_word.contains(|c: char| c.is_ascii_digit());
    (has_counts || RuleFiles::default().notation(said).is_ok()).then_some(said)
}

/// Splits `B36/S23 replicator` or `HighLife (B36/S23)`. Left on, a word could pass for Hensel's
/// letters. `History` and `Super` belong to the rule.
fn split_words_from_rule(text: &str) -> (&str, &str) {
    let slash = text.find('/').unwrap_or(text.len());
    let starts_words = |&(at, _): &(usize, &str)| {
        let after = &text[at + 1..];
        let (word, rest) = text::split_while(after, |byte| byte.is_ascii_alphabetic());
        let is_suffix = ["history", "super", "investigator"]
            .iter()
            .any(|known| word.eq_ignore_ascii_case(known));
        let is_word =
            word.len() > 1 && !is_suffix && !rest.starts_with(|c: char| c.is_ascii_digit());
        let follows_comma = text[..at].ends_with(',') && !word.is_empty();
        at > 0 && after.starts_with('(') || at > slash && (is_word || follows_comma)
    };
    let gap = text.match_indices([' ', '\t']).find(starts_words);
    gap.map_or((text, ""), |(at, _)| {
        (text[..at].trim_end_matches([' ', ',', ';', '-']), trim(&text[at..]))
    })
}

/// Whether words after a rule name a neighbourhood, a grid or another rule, or continue this one.
fn may_alter(rule: &Rule, spelling: &str, words: &str) -> bool {
    const TELLING: [&str; 7] = ["hex", "neumann", "triang", "torus", "toroid", "wrap", "klein"];
    let lower = words[..words.floor_char_boundary(400)].to_ascii_lowercase();
    let is_other = |word: &str| {
        let is_grid = matches!(word.as_bytes(), [b':', _, b'0'..=b'9', ..]);
        is_grid || word.contains('/') && Rule::parse(word).is_ok_and(|other| other != *rule)
    };
    // Hensel's letters are written in the order of the alphabet.
    let continues =
        || lower.bytes().is_sorted() && Rule::parse(&format!("{spelling}{lower}")).is_ok();
    !words.is_empty()
        && (TELLING.iter().any(|word| lower.contains(word))
            || lower.split([' ', '\t', '(', ')', ',']).any(is_other)
            || continues())
}

/// The least side that Golly gives a grid under Larger than Life, if this one has a shorter.
pub fn side_too_short(rule: &Rule, grid: Suffix) -> Option<u64> {
    let least = 2 * rule.larger()?.range() as u64;
    (!grid.is_plane() && grid.width.min(grid.height) < least).then_some(least)
}

/// Whether a reader keeps all of this name and these comments.
pub fn has_room_for(name: &str, comments: &[String]) -> bool {
    let lines = comments.iter().map(String::as_str).chain([name]);
    lines.map(|line| line.len() + LINE_BYTES).sum::<usize>() <= COMMENT_BYTES
}
