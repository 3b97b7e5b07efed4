//! Mazes drawn in characters, and any grid of characters that a legend explains.

use crate::Result;
use crate::base::geometry::Point;
use crate::cells::Cells;
use crate::cells::layers::{Cell, Layers};
use crate::cells::pattern::Pattern;
use crate::format::legend::{self, Legend};
use crate::format::options::Terrain;
use crate::format::survey::{self, Survey};
use crate::format::text::output::{Output, Punctuation};
use crate::format::text::reader::Reader;
use crate::format::text::{
    self, char_count, has_any, is_box_drawing, is_prose, is_spaced_out, lines, quote, trim,
    without_blank_ends,
};

pub const EXPECTED: &str = "a maze has # for walls, G, E or > for gates, and . or space for floor";

fn tile(symbol: char) -> Option<Terrain> {
    match symbol {
        '#' | '█' => Some(Terrain::Wall),
        'G' | 'E' | '>' => Some(Terrain::Gate),
        // Web pages keep a maze's spaces by making them no-break spaces.
        '.' | ' ' | '\u{a0}' | 'S' | '@' => Some(Terrain::Floor),
        _ => None,
    }
}

fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|') || is_box_drawing(symbol)
}

pub fn is_tile(symbol: char) -> bool {
    tile(symbol).is_some() || is_stroke(symbol)
}

/// Whether the walls are drawn as lines, as in `+--+`. Elsewhere `-` and `+` may be floor or doors.
pub fn is_lined(text: &str) -> bool {
    let (first, below) = text::split_line(trim(text));
    let starts_with_corner = first.starts_with(|symbol| symbol == '+' || is_box_drawing(symbol));
    starts_with_corner && !below.is_empty() && first.trim_end().chars().all(is_tile)
}

/// What each character of this maze stands for. Asked for as walls, a picture of `X` has them.
fn alphabet(text: &str) -> impl Fn(char) -> Option<Terrain> + use<> {
    let is_lined = is_lined(text);
    let is_crossed = !text.contains(['#', '█']) && text.contains('X');
    move |symbol| {
        let is_wall = is_lined && is_stroke(symbol) || is_crossed && symbol == 'X';
        tile(symbol).or(is_wall.then_some(Terrain::Wall))
    }
}

/// `X` counts only if `takes_crosses`.
pub fn holds_only_tiles(text: &str, takes_crosses: bool) -> bool {
    let alphabet = alphabet(text);
    let is_known = |symbol| alphabet(symbol).is_some() && (takes_crosses || symbol != 'X');
    lines(without_blank_ends(text)).all(|row| row.trim_end().chars().all(is_known))
}

/// Whether the text has the look of a map in characters of its own: a rectangle of a few kinds.
pub fn is_grid(text: &str) -> bool {
    let mut rows = lines(without_blank_ends(text)).map(|row| char_count(row.trim_end()));
    let width = rows.next().unwrap_or(0);
    width > 2 && rows.clone().count() > 1 && rows.all(|length| length == width)
}

/// Letters may be cells here, so a title must also have several words, and another length.
pub fn below_titles(text: &str) -> &str {
    let width = text::filled_lines(text).last().map_or(0, char_count);
    let is_above = |line: &&str| {
        line.is_empty() || is_prose(line) && line.contains(' ') && char_count(line) != width
    };
    lines(text).find(|line| !is_above(&trim(line))).map_or(text, |line| text::from(text, line))
}

pub fn read(input: &mut Reader, text: &str, legend: Option<&Legend>) -> Result<Cells> {
    Ok(Cells::Dense(read_layers(input, text, legend)?))
}

/// Reads a picture of a pattern, whose `#` are live cells.
pub fn read_as_life(input: &mut Reader, text: &str) -> Result<Cells> {
    let walls = read_layers(input, text, None)?.walls;
    if has_any(text, b"GE>S@") {
        input
            .lose("Read as Life, only # is a live cell: gates and start marks would be dropped.")?;
    }
    let pattern = walls.map(|walls| Pattern::from_grid(&walls, Point::default())).transpose()?;
    Ok(pattern.unwrap_or_default().into())
}

fn read_layers(input: &mut Reader, text: &str, legend: Option<&Legend>) -> Result<Layers> {
    let alphabet = alphabet(text);
    let terrain_of = |symbol| legend.and_then(|legend| legend.symbol(symbol)).or(alphabet(symbol));
    let rows = lines(without_blank_ends(text));
    let step = if is_spaced_out(&mut rows.clone()) { 2 } else { 1 };
    // Trailing spaces are strays where dots are the floor, or where a wall ends every row.
    let ends_in_wall =
        |row| trim(row).chars().next_back().and_then(terrain_of) == Some(Terrain::Wall);
    let has_only_trailing_spaces = || rows.clone().all(|row| !row.trim_end().contains(' '));
    let has_strays = rows.clone().all(ends_in_wall)
        || has_any(text, b".")
        || legend.is_some_and(|legend| !legend.lists(' ')) && has_only_trailing_spaces();
    let rows = rows.map(|row| match step {
        2 => trim(row),
        _ if has_strays => row.trim_end(),
        _ => row,
    });
    let width = rows.clone().map(char_count).max().unwrap_or(0).div_ceil(step);
    let mut layers = Layers::new(width, rows.clone().count())?;
    let first_short = rows.clone().position(|row| char_count(row).div_ceil(step) < width);
    if first_short.is_some_and(|y| y > 1 && y + 1 == layers.height()) {
        let last = rows.clone().last().unwrap_or(text);
        input.cut_off(last, "The maze may be cut off: only its last row is short.")?;
    }
    for (y, row) in rows.enumerate() {
        for (x, (index, symbol)) in row.char_indices().step_by(step).enumerate() {
            let at = &row[index..];
            let terrain = terrain_of(symbol).ok_or_else(|| match legend {
                Some(_) => input.fault(at, legend::unlisted(quote(text::first_char(at)))),
                None => input.foreign(at, EXPECTED),
            })?;
            legend::place(&mut layers, x, y, terrain)?;
        }
    }
    Ok(layers)
}

pub fn survey(text: &str) -> Survey {
    survey::of_characters(lines(without_blank_ends(text)).map(str::trim_end), alphabet(text))
}

pub fn write(out: &mut Output, layers: &Layers) -> Result<()> {
    // Dots alone would read as dead cells, so bare floor gets a start mark.
    let bare = !layers.has_walls() && !layers.has_gates();
    out.table(layers, &Punctuation::LINES, &|out, x, y| {
        out.push(match layers.get(x, y) {
            Cell::Wall => "#",
            Cell::Gate => "G",
            _ if bare && (x, y) == (0, 0) => "S",
            _ => ".",
        })
    })
}
