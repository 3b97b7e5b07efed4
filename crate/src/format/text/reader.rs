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
use crate::format::text::{self, quote, trim};
use crate::rule::Suffix;
use crate::rule::many::RuleFiles;
use crate::{Error, ErrorCode, Result};

/// Names and comments lie outside the engine's memory limit, so only this much of them is kept.
const NOTE_BYTES: usize = 4 << 20;

pub struct Reader<'a> {
    pub text: &'a str,
    /// Its cells are filled in last.
    pub document: Document,
    /// That of the rule's grid, or else the plane.
    pub topology: Topology,
    /// Where an RLE file puts its body, and the size that it declares.
    pub header: Option<Rect>,
    pub rule_files: RuleFiles<'a>,
    note_bytes: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            document: Document::default(),
            topology: Topology::PLANE,
            header: None,
            rule_files: RuleFiles::default(),
            note_bytes: 0,
        }
    }

    pub fn finish(self, cells: Cells) -> Document {
        let Document { cells, topology: own, .. } = Document::new(cells);
        let topology = if self.topology == Topology::PLANE { own } else { self.topology };
        Document { cells, topology, ..self.document }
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
            ErrorCode::Invalid | ErrorCode::Rule | ErrorCode::MissingFile
                if error.position().is_none() =>
            {
                text::locate(self.text, at, error)
            }
            _ => error,
        }
    }

    /// Each warning is given once.
    pub fn warn(&mut self, warning: &str) {
        if !self.document.about.warnings.iter().any(|known| known == warning) {
            self.document.about.warnings.push(warning.into());
        }
    }

    fn has_room_for(&mut self, note: &str) -> bool {
        self.note_bytes = self.note_bytes.saturating_add(note.len() + 16);
        if self.note_bytes > NOTE_BYTES {
            self.warn("Only the first 4 MiB of the name and comments were kept.");
        }
        self.note_bytes <= NOTE_BYTES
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
        let (spelling, words) = split_words_from_rule(spelling);
        if !words.is_empty() {
            self.warn(&format!("The words after the rule were ignored: {}.", quote(words)));
        }
        let (rule, suffix) =
            self.rule_files.notation(spelling).map_err(|error| self.locate(spelling, error))?;
        self.topology = suffix.topology().map_err(|error| self.locate(spelling, error))?;
        self.document.rule = rule;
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

    pub fn warn_of_another_pattern(&mut self) {
        self.warn("The text holds more than one pattern. Only the first was read.");
    }

    pub fn warn_of_dropped_cells(&mut self) {
        self.warn("Cells outside the rule's bounded grid were dropped.");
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
            self.warn_of_dropped_cells();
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
