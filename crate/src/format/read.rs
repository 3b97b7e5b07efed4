//! From a text to a document: finds its format, and calls that reader.

use super::detect::{self, Kind, Recognised, pasted};
use super::grids::matrix;
use super::grids::{maze, moving_ai};
use super::legend::Legend;
use super::options::{ReadOptions, Reading};
use super::patterns::{apgcode, life_1, macrocell, mcell, plaintext, rle, states};
use super::survey::Survey;
use super::text::reader::Reader;
use super::{json, levels, script, text};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::cells::Cells;
use crate::document::Document;
use crate::rule::Suffix;
use crate::rule::many::RuleText;

/// Reads a text in any format, recognised by its content.
pub fn read(text: &str, options: &ReadOptions) -> Result<Document> {
    let text = pasted::Text::new(text)?;
    let mut input = Reader::new(&text, options);
    let found = detect::recognise(input.text, options)?;
    let Recognised { kind, body, .. } = found;
    read_surroundings(&mut input, &found)?;
    if kind == Kind::Maze && matches!(text, pasted::Text::Copy(_)) {
        check_quote_marks(&input, body)?;
    }
    let cells = read_body(&mut input, kind, body, options)?;
    warn_of_idle_options(&mut input, kind, options);
    if let Some(name) = options.name.as_ref().filter(|_| input.document.about.name.is_empty()) {
        input.name(name);
    }
    let header = input.header;
    let mut document = input.finish(cells)?;
    if document.topology.tube().is_some() && kind != Kind::Json {
        let corner = Suffix::from(document.topology).corner();
        document.cells = document.cells.to_sparse(Point::default() - corner)?.into();
    }
    if matches!(kind, Kind::Rle | Kind::Plaintext | Kind::Life1 | Kind::Macrocell) {
        script::read(&mut document, header);
    }
    document.about.annotations.check()?;
    Ok(document)
}

/// Takes in the titles, rules and rule files around a board.
fn read_surroundings<'a>(input: &mut Reader<'a>, found: &Recognised<'a>) -> Result<()> {
    let whole = input.text;
    input.rule_files.attached =
        found.rules.iter().map(|rule| RuleText::within(whole, rule)).collect();
    for title in text::filled_lines(found.titles) {
        if found.kind == Kind::Rle && rle::sets_rule(title) {
            let message =
                "This line sets a rule, but is no header like \"x = 3, y = 3, rule = Life\".";
            return Err(input.fault(title, message));
        }
        if found.kind != Kind::Strings && pasted::fence_of(title).is_none() {
            input.titles(title);
        }
    }
    if let Some(spelling) = found.rule {
        let rule = input.rule_files.rule(spelling);
        input.document.rule = rule.map_err(|error| input.locate(spelling, error))?;
    }
    if found.quotes_others {
        input.warn("The comments after the pattern's \"!\" hold another, which pattern: 2 opens.");
    }
    Ok(())
}

/// The `>` before each row of a quoted maze could be a gate, unless a wall shuts every one out.
fn check_quote_marks(input: &Reader, maze: &str) -> Result<()> {
    if text::filled_lines(maze).all(|row| row.starts_with(['#', '█', '+', '|'])) {
        return Ok(());
    }
    input
        .lose("The > that starts each row would be read as a quote mark. If it is a gate, write G.")
}

fn read_body<'a>(
    input: &mut Reader<'a>,
    kind: Kind,
    body: &'a str,
    options: &ReadOptions,
) -> Result<Cells> {
    let legend = Legend::of(options)?;
    let read_picture = |input: &mut Reader, picture: &str| match (&legend, options.reading) {
        (None, Some(Reading::Life)) => maze::read_as_life(input, picture),
        _ => maze::read(input, picture, legend.as_ref()),
    };
    match kind {
        Kind::Json => {
            let root = text::json::parse(input.text, body)?;
            if root.get("lifegate").is_some() {
                json::read(input, &root)
            } else {
                levels::read(input, &levels::File::Json(root), options)
            }
        }
        Kind::Tmx => levels::read(input, &levels::File::Tmx(body), options),
        Kind::Rle => rle::read(input, body),
        Kind::Plaintext => plaintext::read(input, body),
        Kind::Life1 => life_1::read(input, body),
        Kind::Macrocell => macrocell::read(input, body),
        Kind::MCell => mcell::read(input, body),
        Kind::RuleFile => states::read_rule_alone(input),
        Kind::Apgcode => apgcode::read(input, body),
        Kind::Matrix => matrix::read(input, body, options),
        Kind::Maze => read_picture(input, body),
        Kind::Strings => {
            let picture = pasted::picture_of_strings(input, body, legend.is_some())?;
            let cells = match detect::by_characters(&picture, options.reading) {
                Some(Kind::Plaintext) if legend.is_none() => plaintext::read(input, &picture),
                _ => read_picture(input, &picture),
            }?;
            bounded_by(&picture, cells)
        }
        Kind::MovingAi => moving_ai::read(input, body, legend.as_ref()),
    }
}

/// An array has edges, even if it holds the characters of a pattern.
fn bounded_by(picture: &str, cells: Cells) -> Result<Cells> {
    let Cells::Sparse(live) = cells else { return Ok(cells) };
    let rows = text::lines(picture).map(text::char_count);
    let (width, height) = (rows.clone().max().unwrap_or(0), rows.count());
    live.to_dense(Rect::new(0, 0, width as i64, height as i64)).map(Cells::Dense)
}

fn warn_of_idle_options(input: &mut Reader, kind: Kind, options: &ReadOptions) {
    use Reading::{Cells, Costs, Points, Tiles};
    let is_pattern = matches!(kind, Kind::Rle | Kind::Life1 | Kind::Macrocell);
    if is_pattern && options.legend.is_some() {
        input.warn("The legend was not used: a pattern's cells are only live or dead.");
    }
    if let Some(reading @ (Cells | Costs | Points | Tiles)) = options.reading
        && kind != Kind::Matrix
    {
        let name = reading.name();
        input.warn(&format!("Only a matrix can be read as {name}. This text has its own format."));
    }
}

/// What could be chosen about this text, given these options so far. None if it leaves no choice.
pub fn survey(text: &str, options: &ReadOptions) -> Result<Option<Survey>> {
    let text = pasted::Text::new(text)?;
    let input = &mut Reader::new(&text, options);
    let Ok(Recognised { kind, body, .. }) = detect::recognise(input.text, options) else {
        let rows = maze::below_titles(input.text);
        return Ok(maze::is_grid(rows).then(|| maze::survey(rows)));
    };
    Ok(Some(match kind {
        Kind::Json => {
            let root = text::json::parse(input.text, body)?;
            if root.get("lifegate").is_some() {
                return Ok(None);
            }
            levels::survey(input.text, &levels::File::Json(root), options)?
        }
        Kind::Tmx => levels::survey(input.text, &levels::File::Tmx(body), options)?,
        Kind::Matrix => matrix::survey(input, body, options)?,
        Kind::Maze => maze::survey(body),
        Kind::Strings => maze::survey(&pasted::picture_of_strings(input, body, true)?),
        Kind::MovingAi => moving_ai::survey(body),
        Kind::Plaintext if body.contains('X') && maze::is_grid(body) => maze::survey(body),
        _ => return Ok(None),
    }))
}

/// A document from numbers in row order, read as a matrix's would be.
pub fn read_values(
    numbers: &[f64],
    width: usize,
    height: usize,
    options: &ReadOptions,
) -> Result<Document> {
    let mut document = Document::new(matrix::read_values(numbers, (width, height), options)?);
    document.about.name = options.name.clone().unwrap_or_default();
    Ok(document)
}
