//! Finds the rule that a text stands for, among notations, rule files and the built-in rules.

use super::{Rule, RuleText, SECTION, built_in, spelling};
use crate::rule::notation::{parse_plain, refusal};
use crate::rule::{Suffix, names};
use crate::{Error, Result};

/// The rules that only Golly's own code can run.
const VON_NEUMANNS: [&str; 3] = ["JvN29", "Nobili32", "Hutton32"];

const LONGEST_SPELLING: usize = 4000;

/// The rule files within reach.
#[derive(Clone, Debug, Default)]
pub struct RuleFiles<'a> {
    /// Those that came with the pattern. They win over any other meaning of their names.
    pub attached: Vec<RuleText<'a>>,
    given: Vec<RuleText<'a>>,
}

impl<'a> RuleFiles<'a> {
    pub fn of(files: &'a [String]) -> Self {
        Self { attached: Vec::new(), given: files.iter().map(|file| RuleText::new(file)).collect() }
    }

    /// A spelling without a grid, or a rule file's text.
    pub fn rule(&self, text: &str) -> Result<Rule> {
        if text.contains(SECTION) {
            return read_file(RuleText::new(text));
        }
        let (rule, suffix) = self.notation(text)?;
        if !suffix.is_plane() {
            let reason = "leave out the part from \":\", and set the board's size and edges";
            return Err(refusal(text, reason));
        }
        Ok(rule)
    }

    /// A spelling of any family, with any grid.
    pub fn notation(&self, text: &str) -> Result<(Rule, Suffix)> {
        if text.len() > LONGEST_SPELLING {
            return Err(refusal(text, "it is too long"));
        }
        let compact: String = text.split_whitespace().collect();
        let (name, suffix) =
            compact.split_once(':').map_or((&*compact, None), |(a, b)| (a, Some(b)));
        let rule = match self.beyond_plain(name) {
            Some(rule) => rule?,
            None => parse_plain(name)
                .map_err(|reason| missing(text, name).unwrap_or(refusal(text, &reason)))?,
        };
        let suffix = suffix.map_or(Ok(Suffix::default()), Suffix::parse);
        Ok((rule, suffix.map_err(|reason| refusal(text, &reason))?))
    }

    /// `None` leaves the name to the two-state notations.
    fn beyond_plain(&self, name: &str) -> Option<Result<Rule>> {
        if let Some(file) = named(&self.attached, name) {
            return Some(read_file(file));
        }
        if let Some(rule) = spelling::in_notation(name) {
            return Some(rule);
        }
        // Golly has a table for Life, which would only run it more slowly.
        if let Some(file) = named(&self.given, name).filter(|_| !name.eq_ignore_ascii_case("life"))
        {
            return Some(read_file(file));
        }
        if VON_NEUMANNS.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            let reason = "von Neumann's rules JvN29, Nobili32 and Hutton32 are not supported";
            return Some(Err(refusal(name, reason)));
        }
        let known = built_in::NAMES.into_iter().find(|known| letters(known).eq(letters(name)))?;
        Some(built_in::read(known).map(Rule::from))
    }
}

/// So that "Brian's Brain" is BriansBrain.
fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|symbol| !"'’-_".contains(*symbol))
        .map(|symbol| symbol.to_ascii_lowercase())
}

/// A name in the same case wins.
fn named<'a>(files: &[RuleText<'a>], name: &str) -> Option<RuleText<'a>> {
    let exact = files.iter().find(|file| file.name() == name);
    exact.or_else(|| files.iter().find(|file| file.name().eq_ignore_ascii_case(name))).copied()
}

pub fn read_file(file: RuleText) -> Result<Rule> {
    file.read().map(Rule::from)
}

/// The error for a word that is no attempt at a notation, and so may name a rule file.
fn missing(text: &str, name: &str) -> Option<Error> {
    let lower = name.to_ascii_lowercase();
    let is_word = name.starts_with(char::is_alphabetic) && !name.contains(['/', ',', '|']);
    let is_notation = matches!(
        lower.as_bytes(),
        [b'b' | b's'] | [b'b' | b's' | b'w', b'0'..=b'9', ..] | [b'm', b'a', b'p', ..]
    );
    let reason = format!(
        "no rule is known by this name. If it is a rule table, supply the file {name}.rule; \
         otherwise write a rule such as B3/S23"
    );
    (is_word && !is_notation && name.len() <= 200 && names::spelling(&lower).is_none())
        .then(|| refusal(text, &reason).with_missing_rule(name))
}
