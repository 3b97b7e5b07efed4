//! Rule files: `@RULE name`, then sections such as `@TABLE`, `@TREE`, `@COLORS` and `@NAMES`.

use std::fmt::Display;

use super::table::RuleTable;
use super::tree::Tree;
use super::{Automaton, Family, Rgb};
use crate::base::error::Position;
use crate::base::limits::Limit;
use crate::{Error, Result};

/// How a rule file starts.
pub const SECTION: &str = "@RULE";

const MOST_BYTES: usize = 16 << 20;
const LONGEST_STATE_NAME: usize = 100;

/// A rule file's text, which may be a part of a pattern's.
#[derive(Clone, Copy, Debug)]
pub struct RuleText<'a> {
    /// Lines are counted from the start of this.
    whole: &'a str,
    text: &'a str,
}

/// A section's lines, trimmed, without comments and blank ones.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub file: RuleText<'a>,
    pub heading: &'a str,
    body: &'a str,
}

impl<'a> RuleText<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self::within(text, text)
    }

    /// `text` is a slice of `whole`.
    pub fn within(whole: &'a str, text: &'a str) -> Self {
        Self { whole, text }
    }

    /// Empty if it has no `@RULE` line.
    pub fn name(&self) -> &'a str {
        let heading = lines(self.text).find_map(|line| line.trim_start().strip_prefix(SECTION));
        heading.and_then(|rest| rest.split_whitespace().next()).unwrap_or("")
    }

    fn offset_of(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.whole.as_ptr().addr()
    }

    /// An error at the slice `at`.
    pub(super) fn fault(&self, at: &str, message: impl Display) -> Error {
        let earlier = self.whole[..self.offset_of(at)].replace("\r\n", "\n");
        let line = lines(&earlier).count();
        let column = lines(&earlier).next_back().map_or(0, |line| line.chars().count()) + 1;
        let message = format!("In the rule {}: {message}", shortened(self.name()));
        Error::invalid(message).at(Position { line, column })
    }

    fn sections(self) -> impl Iterator<Item = Section<'a>> {
        let end = self.offset_of(self.text) + self.text.len();
        let mut headings =
            lines(self.text).map(str::trim).filter(|it| it.starts_with('@')).peekable();
        std::iter::from_fn(move || {
            let heading = headings.next()?;
            let next = headings.peek().map_or(end, |next| self.offset_of(next));
            let body = &self.whole[self.offset_of(heading) + heading.len()..next];
            Some(Section { file: self, heading, body })
        })
    }

    /// The first section of any of these kinds.
    fn section(self, kinds: &[&str]) -> Option<Section<'a>> {
        self.sections().find(|section| kinds.contains(&section.kind()))
    }

    pub(super) fn read(self) -> Result<Automaton> {
        Limit::RuleFile.check(self.text.len() <= MOST_BYTES)?;
        if self.name().is_empty() || self.name().contains([':', '"', '\\', '!', '$', '=']) {
            let message = "a rule file starts with a line such as \"@RULE Name\", and the name has none of : \" \\ ! $ =";
            return Err(self.fault(self.text.trim_start(), message));
        }
        let Some(section) = self.section(&["@TABLE", "@TREE"]) else {
            return Err(self.fault(self.text.trim_start(), "it has no @TABLE or @TREE section."));
        };
        let (states, family) = if section.kind() == "@TABLE" {
            RuleTable::read(section).map(|(states, table)| (states, Family::Table(table)))?
        } else {
            Tree::read(section).map(|(states, tree)| (states, Family::Tree(tree)))?
        };
        let automaton = Automaton {
            source: Some(self.without_icons()),
            colours: self.section(&["@COLORS"]).map_or(Vec::new(), |it| read_colours(it, states)),
            names: self.section(&["@NAMES"]).map_or(Vec::new(), |it| read_names(it, states)),
            ..Automaton::new(self.name().into(), states, family)
        };
        if automaton.next(&[0; 9]).0 != 0 {
            let message = "empty space comes alive, which only two-state B0 rules may do.";
            return Err(self.fault(section.heading, message));
        }
        Ok(automaton)
    }

    /// With plain line ends. Icons are most of many files, and are not drawn.
    fn without_icons(self) -> String {
        let mut source = String::new();
        for section in self.sections().filter(|section| section.kind() != "@ICONS") {
            source += section.heading;
            source += &section.body.trim_end().replace("\r\n", "\n").replace('\r', "\n");
            source.push('\n');
        }
        source
    }
}

impl<'a> Section<'a> {
    fn kind(&self) -> &'a str {
        self.heading
            .split(|symbol: char| symbol.is_whitespace() || symbol == '#')
            .next()
            .unwrap_or("")
    }

    pub fn lines(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let uncommented = |line: &'a str| line.split('#').next().unwrap_or(line).trim();
        lines(self.body).map(uncommented).filter(|line| !line.is_empty())
    }
}

/// CRLF gives a blank line more.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\n', '\r'])
}

/// The start of a word from a file, fit for a message.
pub fn shortened(word: &str) -> &str {
    &word[..word.floor_char_boundary(60)]
}

/// Lines of a state and its colour, or of the two ends of a gradient over all states but 0. Like
/// Golly, it passes over other lines: files put remarks there.
fn read_colours(section: Section, states: usize) -> Vec<Option<Rgb>> {
    let mut colours = vec![None; states];
    for line in section.lines() {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let numbers: Vec<u8> = words.map_while(|word| word.parse().ok()).take(6).collect();
        match numbers[..] {
            [_, _, _, _, _, _] => {
                let steps = (states - 2).max(1);
                for (step, colour) in colours[1..].iter_mut().enumerate() {
                    let part = |from: u8, to: u8| {
                        (usize::from(from) * (steps - step) + usize::from(to) * step) / steps
                    };
                    *colour = Some([0, 1, 2].map(|i| part(numbers[i], numbers[i + 3]) as u8));
                }
            }
            [state, red, green, blue, ..] if usize::from(state) < states => {
                colours[usize::from(state)] = Some([red, green, blue]);
            }
            _ => {}
        }
    }
    colours
}

fn read_names(section: Section, states: usize) -> Vec<String> {
    let mut names = vec![String::new(); states];
    for (state, name) in section.lines().filter_map(|line| line.split_once([' ', '\t'])) {
        if let Some(known) = state.parse().ok().and_then(|state: usize| names.get_mut(state)) {
            *known = name.trim().chars().take(LONGEST_STATE_NAME).collect();
        }
    }
    names
}
