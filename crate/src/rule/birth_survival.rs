//! B/S notation: `B3/S23`, `23/3`, `B2/S34H`, `B13/S012V` and Hensel's `B3/S2-i34q`.

use super::notation::Reason;
use super::{CENTRE, HEXAGONAL, MOORE, Rule, VON_NEUMANN, hensel};

/// The neighbours that are counted, and the suffix that says so.
const NEIGHBOURHOODS: [(u16, &str); 3] = [(MOORE, ""), (VON_NEUMANN, "V"), (HEXAGONAL, "H")];

/// Reads a lower-case spelling without spaces.
pub fn parse(text: &str) -> Result<Rule, Reason> {
    let (text, neighbours) = match text.as_bytes().last() {
        Some(b'v') => (&text[..text.len() - 1], VON_NEUMANN),
        Some(b'h') => (&text[..text.len() - 1], HEXAGONAL),
        _ => (text, MOORE),
    };
    let (birth, survival) =
        halves(text).ok_or("it needs one birth and one survival part, as in B3/S23")?;
    let (born, survives) = (parse_half(birth, neighbours)?, parse_half(survival, neighbours)?);
    Ok(Rule::from_fn(&|cells| {
        let half = if cells & CENTRE == 0 { &born } else { &survives };
        half[usize::from(cells & neighbours)]
    }))
}

/// Splits a spelling into birth and survival, without their labels.
fn halves(text: &str) -> Option<(&str, &str)> {
    let find = |wanted: [u8; 2], from| {
        text.bytes().skip(from).position(|byte| wanted.contains(&byte)).map(|at| at + from)
    };
    let (first, second) = match (find(*b"/_", 0), find(*b"bs", 1), find(*b"bs", 0)) {
        (Some(slash), ..) => (&text[..slash], &text[slash + 1..]),
        (None, Some(label), _) => text.split_at(label),
        (None, None, Some(_)) => (text, ""),
        (None, None, None) => return None,
    };
    let birth_first = first.starts_with('b') || second.starts_with('s');
    let (birth, survival) = if birth_first { (first, second) } else { (second, first) };
    let birth = birth.strip_prefix('b').unwrap_or(birth);
    let survival = survival.strip_prefix('s').unwrap_or(survival);
    let has_label = |half: &str| half.contains(['b', 's']);
    (!has_label(birth) && !has_label(survival)).then_some((birth, survival))
}

/// Which arrangements of live neighbours one half names.
fn parse_half(text: &str, neighbours: u16) -> Result<[bool; 512], Reason> {
    let most = neighbours.count_ones() as usize;
    let mut named = [false; 512];
    // For each count that has come, whether it had a minus.
    let mut seen = [None; 9];
    let mut rest = text.chars().peekable();
    while let Some(digit) = rest.next() {
        let count = digit.to_digit(10).map(|count| count as usize).filter(|&count| count <= most);
        let count = count
            .ok_or_else(|| format!("\"{digit}\" is not a count of neighbours from 0 to {most}"))?;
        let negated = rest.next_if_eq(&'-').is_some();
        if seen[count].replace(negated).is_some_and(|was_negated| was_negated || negated) {
            return Err(format!(
                "{count} comes twice, once with \"-\", and programs differ on what that means; \
                 write all its letters together"
            ));
        }
        let mut lettered = [false; 512];
        let mut has_letters = false;
        while let Some(letter) = rest.next_if(char::is_ascii_lowercase) {
            if neighbours != MOORE {
                return Err("von Neumann and hexagonal rules with letters are not supported".into());
            }
            let arrangements = hensel::arrangements(count, letter as u8)
                .ok_or_else(|| format!("Hensel notation has no \"{count}{letter}\""))?;
            for cells in arrangements {
                lettered[usize::from(cells)] = true;
            }
            has_letters = true;
        }
        if negated && !has_letters {
            return Err(format!("\"{count}-\" needs the letters to leave out"));
        }
        for cells in (0..512_usize).filter(|cells| cells.count_ones() as usize == count) {
            named[cells] |= !has_letters || lettered[cells] != negated;
        }
    }
    Ok(named)
}

/// The plainest B/S spelling of a rule, if it has any.
pub fn spell(rule: &Rule) -> Option<String> {
    for (neighbours, suffix) in NEIGHBOURHOODS {
        if let Some(counts) = rule.counts_among(neighbours) {
            let digits = |set: u16| -> String {
                (0..=8).filter(|n| set >> n & 1 != 0).map(|n| char::from(b'0' + n)).collect()
            };
            return Some(format!("B{}/S{}{suffix}", digits(counts.birth), digits(counts.survival)));
        }
    }
    Some(format!("B{}/S{}", spell_with_letters(rule, 0)?, spell_with_letters(rule, CENTRE)?))
}

/// One half in Hensel notation, unless turning or mirroring a neighbourhood changes its fate.
fn spell_with_letters(rule: &Rule, centre: u16) -> Option<String> {
    let mut half = String::from(if rule.next(centre) { "0" } else { "" });
    for count in 1..8 {
        let (mut included, mut excluded) = (String::new(), String::from("-"));
        for letter in hensel::letters(count) {
            let fates = hensel::arrangements(count, letter)?.map(|cells| rule.next(cells | centre));
            if fates.contains(&!fates[0]) {
                return None;
            }
            if fates[0] { &mut included } else { &mut excluded }.push(letter.into());
        }
        if !included.is_empty() {
            half.push(char::from(b'0' + count as u8));
            if excluded != "-" {
                half += if excluded.len() < included.len() { &excluded } else { &included };
            }
        }
    }
    if rule.next(MOORE | centre) {
        half.push('8');
    }
    Some(half)
}
