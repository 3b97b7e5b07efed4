//! The readers and writers, on texts as people write them.

mod json;
mod legends;
mod levels;
mod maps;
mod matrices;
mod pasted;
mod patterns;
mod round_trips;
mod shapes;
mod survival;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate as lifegate;
use crate::ErrorCode::{Ambiguous, CutOff, Lossy, MissingFile};
use crate::base::geometry::Rect;
use crate::cells::Cells;
use crate::cells::layers::Cell;
use crate::document::Document;
use crate::format::{self, Format, ReadOptions, Reading, Terrain};
use crate::{Error, ErrorCode};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn open(text: &str, options: &ReadOptions) -> Document {
    format::read(text, options).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn read(text: &str) -> Document {
    open(text, &ReadOptions::default())
}

fn save(document: Document, format: Format) -> String {
    format::write(document, format, false).unwrap()
}

fn failure(text: &str, options: &ReadOptions) -> Error {
    format::read(text, options).expect_err(text)
}

fn refusal(text: &str, options: &ReadOptions) -> String {
    failure(text, options).to_string()
}

fn read_as(reading: Reading) -> ReadOptions {
    ReadOptions { reading: Some(reading), ..ReadOptions::default() }
}

fn with_walls(names: &[&str]) -> ReadOptions {
    ReadOptions { walls: names.iter().map(|&name| name.into()).collect(), ..Default::default() }
}

fn with_legend(entries: &[(&str, Terrain)]) -> ReadOptions {
    let legend = entries.iter().map(|&(key, terrain)| (key.into(), terrain)).collect();
    ReadOptions { legend: Some(legend), ..ReadOptions::default() }
}

/// A choice's options, from JavaScript's spelling.
fn options_of(choice: &Value) -> ReadOptions {
    let mut choice = choice.clone();
    let members = choice.as_object_mut().unwrap();
    if let Some(reading) = members.remove("as") {
        members.insert("reading".into(), reading);
    }
    for (key, value) in members.iter_mut() {
        match value {
            Value::Object(pairs) => *value = serde_json::json!(pairs.iter().collect::<Vec<_>>()),
            Value::String(_) if key == "walls" => *value = serde_json::json!([value]),
            _ => {}
        }
    }
    serde_json::from_value(choice).unwrap()
}

/// The text is refused with this code and these words, and its choices give these pictures.
fn assert_asks(text: &str, code: ErrorCode, words: &str, pictures: &[&str]) {
    let error = failure(text, &ReadOptions::default());
    assert_eq!(error.code(), code, "{text:?}: {error}");
    assert!(error.to_string().contains(words), "{text:?}: {error}");
    let answers = error.choices().iter().map(|it| picture(&open(text, &options_of(&it.options))));
    assert_eq!(answers.collect::<Vec<_>>(), pictures, "{text:?}: {error}");
}

/// The rectangle around the plane's cells, or a whole bounded board.
fn frame(cells: &Cells) -> Rect {
    match cells {
        Cells::Dense(layers) => layers.rect(),
        Cells::Sparse(layers) => {
            layers.extent().map_or(Rect::default(), |it| it.to_rect().unwrap())
        }
    }
}

/// The rows, with `/` between them: `O` is live, `#` a wall and `G` a gate. A digit is a weight.
fn picture(document: &Document) -> String {
    let layers = document.cells.crop(frame(&document.cells)).unwrap();
    let symbol = |x, y| match layers.get(x, y) {
        Cell::Empty if layers.weight(x, y) == 1 => '.',
        Cell::Empty => char::from_digit(layers.weight(x, y).into(), 10).unwrap_or('+'),
        Cell::Live => 'O',
        Cell::Wall => '#',
        Cell::Gate => 'G',
    };
    let row = |y| (0..layers.width()).map(|x| symbol(x, y)).collect::<String>();
    (0..layers.height()).map(row).collect::<Vec<_>>().join("/")
}

/// Where the plane's cells begin.
fn corner(document: &Document) -> (i64, i64) {
    assert!(!document.topology.is_bounded());
    let bounds = frame(&document.cells);
    (bounds.x, bounds.y)
}

/// Each text shows this picture without a warning, however it was saved or pasted.
fn assert_all_show(expected: &str, texts: &[&str]) {
    for text in texts {
        for saved in [
            text.to_string(),
            format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")),
            text.replace('\n', "\r"),
            format!("\n\n{}  \n\n", text.replace('\n', " \t\n")),
            format!("My board, take #2\n\n{text}\n"),
            format!("Try this:\n```text\n{text}\n```\nThanks!"),
            format!("[CODE]{text}[/CODE]"),
        ] {
            let document = read(&saved);
            assert_eq!(picture(&document), expected, "{saved:?}");
            assert_eq!(document.about.warnings, [""; 0], "{saved:?}");
        }
    }
}

/// Each text is refused at this line and column, with these words.
fn assert_faults(cases: &[(&str, (usize, usize), &str)]) {
    for &(text, place, words) in cases {
        for text in [text.to_string(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let error = failure(&text, &ReadOptions::default());
            let (Some(at), message) = (error.position(), error.to_string()) else {
                panic!("{text:?}: {error}")
            };
            assert!(message.contains(words), "{text:?}: {message}");
            assert_eq!((at.line, at.column), place, "{text:?}: {message}");
        }
    }
}

fn assert_warns(text: &str, expected: &str, words: &str) {
    let document = read(text);
    assert_eq!(picture(&document), expected, "{text:?}");
    assert!(matches!(&document.about.warnings[..], [only] if only.contains(words)), "{document:?}");
}

#[test]
fn what_is_not_read_is_named() {
    for (text, words) in [
        (" \n\t\n", "empty"),
        ("Could you send me the gun?", "not recognised"),
        ("Wait for it\n...", "not recognised"),
        ("X.O\n..O\nOOO", "not recognised"),
        ("{\"board\": 1}", "\"lifegate\""),
        ("#MCell 4.20\n#GAME Margolus\n#L .A$..A$3A", "Margolus"),
        ("version 1\n0\ta.map\t9\t9\t1\t1\t2\t2\t1.41", ".scen"),
        ("<?xml version=\"1.0\"?>\n<svg>\n0,1,\n1,0\n</svg>", ".tmx"),
        ("<tileset name=\"a\"/>", "tileset"),
        ("\u{fffd}PNG\r\n\u{1a}\n\0", "PNG picture"),
        ("\u{fffd}\u{fffd}\u{fffd}\u{fffd}\0\u{10}JFIF\0", "JPEG picture"),
        ("PK\u{3}\u{4}\u{14}\0", "ZIP archive"),
        ("\u{fffd}\u{fffd}0\0,\u{0}1\0", "UTF-8"),
        ("PK\u{3}\u{4}\u{14}\0\u{6}\0", "as CSV"),
    ] {
        let message = format::read(text, &ReadOptions::default()).unwrap_err().to_string();
        assert!(message.contains(words), "{text:?}: {message}");
    }
}
