//! Moving AI's `.map`: four header lines, and then a letter of terrain for each cell.

use crate::Result;
use crate::cells::Cells;
use crate::cells::bit_grid::BitGrid;
use crate::cells::layers::{Cell, Layers};
use crate::format::legend::{self, Legend};
use crate::format::options::Terrain;
use crate::format::survey::{self, Survey};
use crate::format::text::number::parse_whole;
use crate::format::text::output::{Output, Punctuation};
use crate::format::text::reader::Reader;
use crate::format::text::{after_label, filled_lines};

fn terrain(letter: char) -> Option<Terrain> {
    match letter.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Terrain::Floor),
        '@' | 'O' | 'T' | 'W' => Some(Terrain::Wall),
        _ => None,
    }
}

pub fn read(input: &mut Reader, text: &str, legend: Option<&Legend>) -> Result<Cells> {
    let end = &text[text.trim_ascii_end().len()..];
    let mut lines = filled_lines(text).skip(1);
    let header = [(); 3].map(|()| lines.next().unwrap_or(end));
    let size = |key| header[..2].iter().find_map(|line| parse_whole(after_label(line, key)?));
    let (Some(width), Some(height), Some("")) =
        (size("width"), size("height"), after_label(header[2], "map"))
    else {
        let expected = "A Moving AI map starts with the lines \"type octile\", \"height H\", \
                        \"width W\" and \"map\".";
        return Err(input.fault(text, expected));
    };
    let (width, mut height) = BitGrid::checked_size(width, height)?;
    // Rows without cells are blank lines.
    let rows = if width == 0 { 0 } else { height };
    let found = lines.clone().count();
    if found < rows {
        let reason =
            format!("The map is cut off: it has {found} rows, but its height is {height}.");
        input.cut_off(end, reason)?;
        height = found - usize::from(lines.clone().last().is_some_and(|row| row.len() < width));
    } else if found > rows {
        let message = format_args!("The map has {found} rows, but its height is {height}.");
        return Err(input.fault(lines.nth(rows).unwrap_or(end), message));
    }
    let mut layers = Layers::new(width, height)?;
    let mut has_water = false;
    for (y, row) in lines.take(height).enumerate() {
        for (x, (index, letter)) in row.char_indices().enumerate() {
            let listed = legend.and_then(|legend| legend.symbol(letter));
            let foreign = || input.foreign(&row[index..], "a map's terrain is one of .GS@OTW");
            let terrain = listed.or_else(|| terrain(letter)).ok_or_else(foreign)?;
            has_water |= listed.is_none() && matches!(letter, 'W' | 'w');
            if x < width {
                legend::place(&mut layers, x, y, terrain)?;
            }
        }
        let cells = row.chars().count();
        if cells != width {
            let number = y + 1;
            let message =
                format_args!("The map's row {number} has {cells} cells, but its width is {width}.");
            return Err(input.fault(row, message));
        }
    }
    if has_water {
        input.warn(
            "Water (W) was read as wall, since land units cannot enter it, and will be saved as \
             wall. A legend can make it floor or a weight.",
        );
    }
    Ok(Cells::Dense(layers))
}

pub fn survey(text: &str) -> Survey {
    survey::of_characters(filled_lines(text).skip(4), terrain)
}

pub fn write(out: &mut Output, layers: &Layers) -> Result<()> {
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", layers.height(), layers.width())?;
    out.table(layers, &Punctuation::LINES, &|out, x, y| {
        out.push(if layers.get(x, y) == Cell::Wall { "@" } else { "." })
    })
}
