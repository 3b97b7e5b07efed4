//! MCell's `.mcl`: lines such as `#RULE 345/2/4`, `#BOARD 200x200` and `#WRAP 1`, and runs on `#L`
//! lines. Its states past 24 start with `a` to `j`, where RLE has `p` to `y`.

use crate::Result;
use crate::base::geometry::Point;
use crate::base::limits::{COORDINATE, Limit};
use crate::cells::Cells;
use crate::cells::bit_grid::BitGrid;
use crate::cells::topology::Joins;
use crate::cells::{SparseBuilder, SparseLayers};
use crate::format::text::number::parse_whole;
use crate::format::text::reader::Reader;
use crate::format::text::{filled_lines, quote, trim};
use crate::rule::Suffix;

/// The games whose `#RULE` is in a notation that other programs share.
const GAMES: [&str; 3] = ["Life", "Generations", "Larger than Life"];

/// How MCell's own tables for Life and for LifeHistory begin. A longer table for the second is a
/// variant that numbers its marks otherwise.
const LIFE: &str = "1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1";
const HISTORY: &str = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

fn keyed(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = filled_lines(text).filter_map(|line| line.strip_prefix('#'));
    lines
        .map(|line| line.split_at(line.find(' ').unwrap_or(line.len())))
        .map(|(key, rest)| (key, trim(rest)))
}

pub fn read(input: &mut Reader, text: &str) -> Result<Cells> {
    let value = |wanted: &str| keyed(text).find(|(key, _)| *key == wanted).map(|(_, value)| value);
    let has_own_marks = value("RULE")
        .and_then(|rule| rule.strip_prefix(HISTORY))
        .is_some_and(|rest| rest.starts_with(','));
    match (value("GOLLY"), value("GAME"), value("RULE")) {
        (Some(rule), ..) => input.set_rule(rule)?,
        (_, _, Some(rule)) if rule.starts_with(HISTORY) => input.set_rule("LifeHistory")?,
        (_, _, Some(LIFE)) => {}
        (_, Some(game), _) if !GAMES.iter().any(|known| known.eq_ignore_ascii_case(game)) => {
            let message = format_args!(
                "MCell's game {} is not supported: only Life, Generations and Larger than Life \
                 are, or a rule named on a #GOLLY line.",
                quote(game)
            );
            return Err(input.fault(game, message));
        }
        (_, _, Some(rule)) => input.set_rule(rule)?,
        _ => {}
    }
    if let Some(size) = value("BOARD") {
        let sides = size
            .split_once(['x', 'X'])
            .and_then(|(a, b)| parse_whole(trim(a)).zip(parse_whole(trim(b))));
        let Some((width @ 1.., height @ 1..)) = sides else {
            return Err(input.fault(size, "A board's size is written like 300x200."));
        };
        let (width, height) = BitGrid::checked_size(width, height)?;
        let edges =
            if value("WRAP").is_some_and(|wrap| wrap != "0") { Joins::Torus } else { Joins::Dead };
        input
            .set_grid(size, Suffix { width: width as u64, height: height as u64, joins: edges })?;
    }
    keyed(text).filter(|(key, _)| *key == "D").for_each(|(_, said)| input.comment(said));

    let cells = read_runs(input, text, has_own_marks)?;
    let shift = match (Suffix::from(input.topology), cells.extent()) {
        (grid, Some(all)) if !grid.is_plane() => {
            let all = all.to_rect()?;
            let centred = |side: u64, own: i64| (side as i64 + 1 - own) / 2;
            grid.corner()
                + Point::new(centred(grid.width, all.width), centred(grid.height, all.height))
        }
        _ => Point::default(),
    };
    input.place(cells.map(|layer| layer.translated(shift))?)
}

fn read_runs(input: &mut Reader, text: &str, has_own_marks: bool) -> Result<SparseLayers> {
    let coding = input.coding();
    let mut cells = SparseBuilder::new(coding);
    let mut at = Point::default();
    let mut count = 0;
    let mut high = 0;
    for (_, runs) in keyed(text).filter(|(key, _)| *key == "L") {
        for (index, byte) in runs.bytes().enumerate() {
            let length = count.max(1);
            match byte {
                b'0'..=b'9' => count = 10 * count + i64::from(byte - b'0'),
                b'a'..=b'j' => high = 24 * u16::from(byte - b'a' + 1),
                b' ' | b'\t' => {}
                b'$' => at = Point::new(0, at.y + length),
                b'.' => at.x += length,
                b'A'..=b'X' => {
                    let state = match std::mem::take(&mut high) + u16::from(byte - b'A' + 1) {
                        8 if has_own_marks => 4,
                        marked @ (3 | 5) if has_own_marks => 8 - marked,
                        state if state <= coding.last_state().into() => state,
                        _ => {
                            let reason = "This cell is in a state that the rule lacks.";
                            input.lose_at(&runs[index..], reason)?;
                            1
                        }
                    };
                    cells.add_run(at, length as u64, coding.encode(state as u8))?;
                    at.x += length;
                }
                _ => {
                    return Err(
                        input.foreign(&runs[index..], "MCell's runs hold counts, ., $ and states")
                    );
                }
            }
            if matches!(byte, b'$' | b'.' | b'A'..=b'X') {
                count = 0;
            }
            Limit::Coordinate.check(count.max(at.x).max(at.y) <= COORDINATE)?;
        }
    }
    cells.finish()
}
