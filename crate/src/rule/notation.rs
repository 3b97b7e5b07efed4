//! Telling the notations of plain rules apart.

use super::{Rule, birth_survival, map, names, wolfram};
use crate::{Error, ErrorCode};

/// Why a spelling is refused: a clause that follows the rule's name in the error.
pub(super) type Reason = String;

/// The longest valid spelling, Hensel with every letter, is well under this.
const LONGEST: usize = 400;

/// Reads a plain rule's spelling, which has no spaces and no grid.
pub(super) fn parse_plain(name: &str) -> Result<Rule, Reason> {
    if name.len() > LONGEST {
        return Err("it is too long".into());
    }
    let lower = name.to_ascii_lowercase();
    if let Some(spelling) = names::spelling(&lower) {
        return birth_survival::parse(spelling);
    }
    match lower.as_bytes() {
        [] => Err("it is empty; write one such as B3/S23".into()),
        [b'm', b'a', b'p', ..] => map::parse(&name[3..]),
        [b'w', b'0'..=b'9', ..] => wolfram::parse(&lower[1..]),
        _ if name.contains('|') => Err("alternating rules are not supported".into()),
        [b'0'..=b'9' | b'/' | b'_', ..]
        | [b'b' | b's']
        | [b'b' | b's', b'0'..=b'9' | b'/' | b'_' | b'b' | b's', ..] => {
            birth_survival::parse(&lower)
        }
        _ => Err("no rule is known by this name; write one such as B3/S23".into()),
    }
}

pub(super) fn refusal(text: &str, reason: &str) -> Error {
    let rule = text[..text.floor_char_boundary(LONGEST)].trim_ascii();
    Error::new(ErrorCode::Rule, format!("Cannot run the rule \"{rule}\": {reason}."))
}
