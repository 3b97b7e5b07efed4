//! Wolfram's rules of one dimension, `W0` to `W254`, as Golly draws them: time runs down the plane.
//!
//! A live cell stays. A dead one is born if the rule's number has the bit that the three cells
//! above it spell.

use super::notation::Reason;
use super::{CENTRE, Rule};

/// Where the row above lies in a neighbourhood.
const ABOVE: u16 = 6;

fn numbered(number: u8) -> Rule {
    Rule::from_fn(&|cells| cells & CENTRE != 0 || number >> (cells >> ABOVE) & 1 != 0)
}

/// Reads what follows the `W`.
pub fn parse(digits: &str) -> Result<Rule, Reason> {
    match digits.parse::<u8>() {
        Ok(number) if number % 2 == 0 => Ok(numbered(number)),
        Ok(_) => Err("an odd Wolfram rule would fill the plane at once; use an even one".into()),
        Err(_) => Err("a Wolfram rule is W and an even number from 0 to 254".into()),
    }
}

/// The rule's number after a `W`, if it has one.
pub fn spell(rule: &Rule) -> Option<String> {
    let number = (1..8).map(|above| u8::from(rule.next(above << ABOVE)) << above).sum();
    (numbered(number) == *rule).then(|| format!("W{number}"))
}
