//! The spellings of Generations, …History, …Super and Larger than Life rules.

use super::larger::Larger;
use super::marked::{HISTORY_STATES, INVESTIGATOR_STATES, SUPER_NAMES};
use super::{Around, Automaton, Family, Rule};
use crate::Result;
use crate::rule::notation::{Reason, parse_plain, refusal};

/// A spelling, cut into the parts of its family's.
enum Notation<'a> {
    Generations { base: String, states: &'a str },
    Marked { base: &'a str, suffix: &'static str },
    Larger,
}

/// A rule in one of these families' notations. `None` if the spelling is of none of them.
pub fn in_notation(name: &str) -> Option<Result<Rule>> {
    let rule = match notation_of(name)? {
        Notation::Generations { base, states } => {
            base_of(&base).and_then(|base| generations(base, states))
        }
        Notation::Marked { base, suffix } => base_of(base).map(|base| marked(base, suffix)),
        Notation::Larger => Larger::parse(name).map(Rule::from),
    };
    Some(rule.map_err(|reason| refusal(name, &reason)))
}

fn notation_of(name: &str) -> Option<Notation<'_>> {
    let lower = name.to_ascii_lowercase();
    for suffix in ["History", "Super", "Investigator"] {
        if lower.ends_with(&suffix.to_ascii_lowercase()) {
            let base = &name[..name.len() - suffix.len()];
            // Any other word may be a rule file's name.
            let is_notation = base.contains('/') || parse_plain(base).is_ok();
            return is_notation.then_some(Notation::Marked { base, suffix });
        }
    }
    if matches!(lower.as_bytes(), [b'r', b'0'..=b'9', ..] | [b'0'..=b'9', ..]) && name.contains(',')
    {
        return Some(Notation::Larger);
    }
    // Catagolue puts the states first: g4b2s345.
    if let Some((states, rest)) = name.strip_prefix(['g', 'G']).map(split_digits)
        && !states.is_empty()
        && rest.starts_with(['b', 'B'])
    {
        return Some(Notation::Generations { base: rest.into(), states });
    }
    let (base, last) = name.rsplit_once(['/', '_'])?;
    let (states, neighbourhood) = split_digits(last.trim_start_matches(['c', 'C', 'g', 'G']));
    // In B3/23, the last part is survival.
    let has_both_halves = base.contains(['/', '_']) && !base.starts_with(char::is_alphabetic)
        || base.contains('/')
        || parse_plain(base).is_ok() && parse_plain(name).is_err();
    let is_tail = !states.is_empty() && matches!(neighbourhood, "" | "h" | "H" | "v" | "V");
    (has_both_halves && is_tail)
        .then(|| Notation::Generations { base: format!("{base}{neighbourhood}"), states })
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn base_of(spelling: &str) -> std::result::Result<Rule, Reason> {
    let base = parse_plain(spelling)?;
    if base.next(0) {
        return Err("B0 cannot be combined with more than two states".into());
    }
    Ok(base)
}

fn generations(base: Rule, states: &str) -> std::result::Result<Rule, Reason> {
    let states = match states.parse() {
        Ok(2) => return Ok(base),
        Ok(states @ 3..=256) => states,
        _ => return Err("a Generations rule has from 2 to 256 states".into()),
    };
    let spelling = base.to_string();
    let name = match spelling.strip_prefix('B').and_then(|halves| halves.split_once("/S")) {
        Some((birth, rest)) => {
            let (survival, neighbourhood) = rest.split_at(rest.trim_end_matches(['H', 'V']).len());
            format!("{survival}/{birth}/{states}{neighbourhood}")
        }
        None => format!("{spelling}/{states}"),
    };
    Ok(Automaton::new(name, states, Family::Generations(base)).into())
}

fn marked(rule: Rule, suffix: &str) -> Rule {
    let name = if rule.is_life() { format!("Life{suffix}") } else { format!("{rule}{suffix}") };
    let around = Around { neighbours: rule.neighbours(), rule };
    if suffix == "Investigator" {
        return Automaton::new(name, INVESTIGATOR_STATES, Family::Investigator(around)).into();
    }
    let states = if suffix == "History" { HISTORY_STATES } else { SUPER_NAMES.len() };
    let names = SUPER_NAMES[..states].iter().map(|&name| name.into()).collect();
    Automaton { names, ..Automaton::new(name, states, Family::Marked(around)) }.into()
}
