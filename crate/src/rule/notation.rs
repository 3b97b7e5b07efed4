//! Telling the families of notation apart, and refusing those that cannot be run.

use super::{Grid, Rule, Suffix, birth_survival, map, names, wolfram};
use crate::{Error, Fault, Result};

/// Why a spelling is refused: a clause that follows the rule's name in the error.
pub(super) type Reason = String;

/// The longest valid spelling, Hensel with every letter and a grid, is well under this.
const LONGEST: usize = 400;

/// What the spelling of a plain rule says, on the plane, a flat board or a plain torus.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub rule: Rule,
    /// From a `:P` or `:T` suffix.
    pub grid: Option<Grid>,
    /// LifeHistory: Life whose cells are written in seven states, of which the odd ones live.
    pub history: bool,
}

impl Notation {
    pub fn parse(text: &str) -> Result<Self> {
        let mut compact = String::new();
        for symbol in text.chars().filter(|c| !c.is_whitespace()) {
            if compact.len() > LONGEST {
                break;
            }
            compact.push(symbol);
        }
        Self::parse_compact(&compact).map_err(|reason| refusal(text, &reason))
    }

    pub(super) fn parse_compact(text: &str) -> std::result::Result<Self, Reason> {
        if text.len() > LONGEST {
            return Err("it is too long".into());
        }
        let (name, suffix) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
        let lower = name.to_ascii_lowercase();
        let history = lower == "lifehistory";
        let rule = if history {
            Rule::default()
        } else if let Some(spelling) = names::spelling(&lower) {
            birth_survival::parse(spelling)?
        } else if lower.starts_with("map") {
            map::parse(&name[3..])?
        } else if let [b'w', b'0'..=b'9', ..] = lower.as_bytes() {
            wolfram::parse(&lower[1..])?
        } else if let Some(reason) = unsupported_family(&lower) {
            return Err(reason.into());
        } else {
            birth_survival::parse(&lower)?
        };
        let grid = match suffix.map_or(Ok(Suffix::default()), Suffix::parse)? {
            plane if plane.is_plane() => None,
            Suffix { width: width @ 1.., height: height @ 1.., joins } if joins.is_plain() => {
                Some(Grid { width, height, edges: joins.edges() })
            }
            _ => return Err("only a whole pattern file can be read with this grid".into()),
        };
        Ok(Self { rule, grid, history })
    }
}

pub(super) fn refusal(text: &str, reason: &str) -> Error {
    let rule = text[..text.floor_char_boundary(LONGEST)].trim_ascii();
    Fault::Rule { rule: rule.into(), reason: reason.into() }.into()
}

/// Recognises, in lower case, the notations that are not B/S.
fn unsupported_family(name: &str) -> Option<&'static str> {
    let bytes = name.as_bytes();
    let numbered = |letter| matches!(bytes, [first, b'0'..=b'9', ..] if *first == letter);
    let has_states = bytes.windows(2).any(|pair| matches!(pair, [b'g', b'0'..=b'9']));
    Some(match bytes {
        [] => "it is empty; write one such as B3/S23",
        _ if numbered(b'r') || name.matches(',').count() >= 4 => {
            "Larger than Life rules are not supported"
        }
        _ if name.contains('|') => "alternating rules are not supported",
        _ if name.matches('/').count() >= 2 || has_states => {
            "Generations rules, with more than two states, are not supported"
        }
        _ if name.ends_with("history") || name.ends_with("super") => {
            "of the rules with marked states, only LifeHistory is supported"
        }
        [b'0'..=b'9' | b'/' | b'_', ..]
        | [b'b' | b's']
        | [b'b' | b's', b'0'..=b'9' | b'/' | b'_' | b'b' | b's', ..] => return None,
        _ => {
            "rule tables are not supported, and no rule is known by this name; write one such as B3/S23"
        }
    })
}
