//! RLE files: `#` lines, a header such as `x = 3, y = 3, rule = B3/S23`, and then runs.

use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{Limit, TEXT_BYTES};
use crate::cells::Cells;
use crate::cells::topology::Topology;
use crate::document::Document;
use crate::format::text::number::{parse_signed, parse_whole};
use crate::format::text::output::Output;
use crate::format::text::reader::{Reader, rule_on_hash_line, split_hash_line};
use crate::format::text::runs;
use crate::format::text::{self, after_label, filled_lines, quote, split_while, split_word, trim};
use crate::rule::Suffix;

const LINE_WIDTH: usize = 70;

struct Header<'a> {
    width: u64,
    height: u64,
    /// The rest of the line.
    rest: &'a str,
}

pub fn is_header(line: &str) -> bool {
    parse_header(line).is_some()
}

fn parse_header<'a>(line: &'a str) -> Option<Header<'a>> {
    let setting = |text: &'a str, key| {
        let value = after_label(after_label(text, key)?, "=")?;
        let (digits, rest) = text::split_digits(value);
        Some((parse_whole(digits)?, trim(split_while(rest, |byte| b" \t,;".contains(&byte)).1)))
    };
    let (width, rest) = setting(line, "x")?;
    let (height, rest) = setting(rest, "y")?;
    Some(Header { width, height, rest })
}

pub fn read(input: &mut Reader, text: &str) -> Result<Cells> {
    let header = filled_lines(text).find_map(|line| Some((line, parse_header(line)?)));
    let first_row = || filled_lines(text).find(|line| !line.starts_with('#'));
    let start = header.as_ref().map(|(line, _)| *line).or_else(first_row).unwrap_or(text);
    let Preamble { position, mut rule, late } = read_preamble(input, text::before(text, start))?;
    let (mut size, mut body) = ((0, 0), text::from(text, start));
    if let Some((line, mut header)) = header {
        // A header may have been typed, and then pasted again with the pattern.
        let repeats = filled_lines(text::from(text, line)).skip(1);
        for (again, repeated) in repeats.map_while(|line| Some((line, parse_header(line)?))) {
            let squeezed = |line: &str| line.replace([' ', '\t'], "");
            if squeezed(again) != squeezed(line) {
                return Err(input.fault(again, "This header differs from the one above. Keep one."));
            }
            header = repeated;
        }
        let below = filled_lines(text::from(text, header.rest)).next();
        let wrapped = below.filter(|line| after_label(line, "rule").is_some());
        let (settings, first_runs) = split_header_from_runs(wrapped.unwrap_or(header.rest));
        rule = header_rule(input, settings)?.or(rule);
        (size, body) = ((header.width, header.height), text::from(text, first_runs));
    }
    if let Some(rule) = rule {
        input.set_rule(rule)?;
    }
    let rule = &input.document.rule;
    let place_matters = input.topology != Topology::PLANE || rule.is_triangular();
    if let Some(line) = late.filter(|_| place_matters || rule.alternates()) {
        let message = "Golly ignores a #CXRLE line below other comments, and would run this pattern \
                       differently. Move the line to the top, or delete it.";
        return Err(input.fault(line, message));
    }
    let corner = position.unwrap_or_else(|| corner_on(input.topology.into(), size));
    input.header = Some(Rect::new(corner.x, corner.y, size.0 as i64, size.1 as i64));
    let end = &body[body.trim_end().len()..];
    let body = runs::read(input, body, corner, input.coding())?;
    match body.after {
        Some(commentary) => input.titles(commentary),
        None if body.rows < size.1 => {
            let (rows, all) = (body.rows, size.1);
            let reason =
                format!("The pattern is cut off: it has no \"!\", and {rows} of its {all} rows.");
            input.cut_off(end, reason)?;
        }
        None if body.ends_in_count => {
            input.cut_off(end, "The pattern is cut off: it ends in a number, and has no \"!\".")?;
        }
        None => {}
    }
    input.place(body.cells)
}

/// Whether a line ends a pattern of several rows.
pub fn is_runs(line: &str) -> bool {
    let are_cells = |runs: &str| runs.bytes().all(|byte| b"bo$0123456789".contains(&byte));
    line.strip_suffix('!').is_some_and(|runs| are_cells(runs) && runs.contains('$'))
}

/// Whether a line holds `rule =`, as a damaged header would.
pub fn sets_rule(line: &str) -> bool {
    let is_equals = |&(_, byte): &(usize, u8)| byte == b'=';
    line.bytes()
        .enumerate()
        .filter(is_equals)
        .any(|(at, _)| line[..at].trim_end().ends_with("rule"))
}

/// What the lines above the header say.
#[derive(Default)]
struct Preamble<'a> {
    position: Option<Point>,
    rule: Option<&'a str>,
    /// A `#CXRLE` line below other `#` lines, where Golly does not look for one.
    late: Option<&'a str>,
}

fn read_preamble<'a>(input: &mut Reader, text: &'a str) -> Result<Preamble<'a>> {
    let (mut position, mut rule, mut late, mut at_top) = (None, None, None, true);
    for line in filled_lines(text) {
        if let Some(settings) = after_label(line, "#CXRLE") {
            position = read_extension(input, settings)?.or(position);
            late = late.or((!at_top).then_some(line));
            continue;
        }
        if !line.starts_with('#') {
            input.titles(line);
            continue;
        }
        at_top = false;
        match split_hash_line(line) {
            _ if let Some(said) = rule_on_hash_line(line) => rule = Some(said),
            (b'R', said) if line.starts_with("#r") || text::has_any(said, b"/") => {
                rule = Some(said)
            }
            (b'R' | b'P', _) => {}
            _ => input.hash_line(line),
        }
    }
    Ok(Preamble { position, rule, late })
}

/// Reads `Pos=x,y Gen=n`, and returns the position.
pub fn read_extension(input: &mut Reader, mut settings: &str) -> Result<Option<Point>> {
    let mut position = None;
    while !settings.is_empty() {
        let value_of = |key| after_label(after_label(settings, key)?, "=");
        if let Some(value) = value_of("Pos") {
            let (x, rest) = split_word(value);
            let (y, rest) = split_word(rest);
            let (Some(x), Some(y)) = (parse_signed(x), parse_signed(y)) else {
                return Err(input.fault(value, "A position is written like Pos=-3,5."));
            };
            (position, settings) = (Some(Point::new(x, y)), rest);
        } else if let Some(value) = value_of("Gen") {
            let (digits, rest) = split_while(value, |byte| !byte.is_ascii_whitespace());
            input.set_generation(digits)?;
            settings = trim(rest);
        } else {
            settings = split_word(settings).1;
        }
    }
    Ok(position)
}

/// A chat message or an HTML attribute may put the first runs on the header's line.
fn split_header_from_runs(rest: &str) -> (&str, &str) {
    // The # of `,N#` is a neighbourhood of Larger than Life.
    let rule_end = rest.find(",N#").map_or(0, |at| at + 3);
    let ending = split_while(&rest[rule_end..], |byte| !b"$!#".contains(&byte)).1;
    let start = text::before(rest, ending);
    if ending.is_empty() || ending.starts_with('#') {
        return (start, ending);
    }
    let gap = start.bytes().rposition(|byte| byte.is_ascii_whitespace());
    rest.split_at(gap.unwrap_or(0))
}

/// Older programs put other settings around the rule, such as `h = -1` and `fps = 10`.
fn header_rule<'a>(input: &Reader, mut settings: &'a str) -> Result<Option<&'a str>> {
    while !trim(settings).is_empty() {
        let (key, rest) = split_while(settings, |byte| byte.is_ascii_alphabetic());
        let is_rule = after_label(key, "rule").is_some();
        let value = after_label(trim(rest), "=").map(split_setting);
        match value {
            Some((rule, _)) if is_rule => return Ok(Some(rule).filter(|rule| !rule.is_empty())),
            Some((number, rest)) if parse_signed(number).is_some() => settings = rest,
            _ => {
                let message =
                    format_args!("Expected \"rule =\" in the header, not {}.", quote(settings));
                return Err(input.fault(settings, message));
            }
        }
    }
    Ok(None)
}

/// A value, which may hold commas, and the rest from the next `key =`.
fn split_setting(text: &str) -> (&str, &str) {
    let (value, later) = split_while(text, |byte| byte != b'=');
    match value.bytes().rposition(|byte| byte == b',') {
        Some(comma) if !later.is_empty() => (trim(&text[..comma]), trim(&text[comma + 1..])),
        _ => (text.strip_suffix(',').unwrap_or(text), ""),
    }
}

/// Centres the header's size on a grid, if it is known and fits.
fn corner_on(grid: Suffix, (width, height): (u64, u64)) -> Point {
    let fits_in = |room: u64, size: u64| size > 0 && (room == 0 || size <= room);
    let fits = !grid.is_plane() && fits_in(grid.width, width) && fits_in(grid.height, height);
    if fits { Suffix { width, height, ..grid } } else { grid }.corner()
}

pub fn write(out: &mut Output, document: &Document) -> Result<()> {
    let frame = document.frame()?;
    let mut writer = write_header(out, document, frame)?;
    document.with_pattern(&mut |pattern| {
        if (frame.width as u64).saturating_mul(frame.height as u64) > TEXT_BYTES as u64 {
            Limit::TextBytes.check(runs::least_length(pattern)? <= TEXT_BYTES as u64)?;
        }
        pattern.for_each_run(&mut |at, length| writer.run(at, length))
    })?;
    writer.token(1, "!")?;
    out.push("\n")
}

/// Returns the writer for the runs of `frame`.
pub fn write_header<'a>(
    out: &'a mut Output,
    document: &Document,
    frame: Rect,
) -> Result<runs::Writer<'a>> {
    // A header as large as its grid needs no position.
    let has_position = document.topology.tube().is_some()
        || document.topology == Topology::PLANE && frame.corner() != Point::default();
    let has_generation = document.generation.bits() > 0;
    if has_position || has_generation {
        write!(out, "#CXRLE Pos={},{}", frame.x, frame.y)?;
        if has_generation {
            write!(out, " Gen={}", document.generation)?;
        }
        out.push("\n")?;
    }
    out.about(&document.about, "#N ", "#C ")?;
    writeln!(out, "x = {}, y = {}, rule = {}", frame.width, frame.height, document.notation())?;
    Ok(runs::Writer::new(out, frame.corner(), LINE_WIDTH))
}
