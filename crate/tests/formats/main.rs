//! The readers and writers, through the crate's public API.

mod json;
mod legends;
#[cfg(feature = "levels")]
mod levels;
mod maps;
mod matrices;
mod pasted;
mod patterns;
mod round_trips;
#[cfg(feature = "levels")]
mod shapes;
mod survival;

use lifegate::Fault;
use lifegate::format::{self, Content, Document, OpenOptions, ReadOptions, Terrain};
use lifegate::layers::Cell;

fn read_with(text: &str, options: &ReadOptions) -> Document {
    format::read(text, options).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn read(text: &str) -> Document {
    read_with(text, &ReadOptions::default())
}

fn open(text: &str, options: &OpenOptions) -> Document {
    format::open(text, options).unwrap_or_else(|error| panic!("{error}\n{text}")).document
}

fn refusal(text: &str, options: &OpenOptions) -> String {
    format::open(text, options).expect_err(text).to_string()
}

fn with_walls(names: &[&str]) -> OpenOptions {
    let mut options = OpenOptions::default();
    options.walls = names.iter().map(|&name| name.into()).collect();
    options
}

fn with_legend(entries: &[(&str, Terrain)]) -> OpenOptions {
    let mut options = OpenOptions::default();
    options.legend = Some(entries.iter().map(|&(key, terrain)| (key.into(), terrain)).collect());
    options
}

/// The rows, with `/` between them: `O` is live, `#` a wall and `G` a gate. A digit is a weight.
fn picture(document: &Document) -> String {
    let layers = survival::framed(&document.content).unwrap();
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
    let Content::Plane(pattern) = &document.content else { panic!("the board is bounded") };
    let bounds = pattern.bounds().unwrap().to_rect().unwrap();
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
            assert_eq!(document.warnings, [""; 0], "{saved:?}");
        }
    }
}

/// Each text is refused at this line and column, with these words.
fn assert_faults(cases: &[(&str, (usize, usize), &str)]) {
    for &(text, place, words) in cases {
        for text in [text.to_string(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let error = format::read(&text, &ReadOptions::default()).expect_err(&text);
            let Fault::Syntax { at, message } = error.fault() else { panic!("{text:?}: {error}") };
            assert!(message.contains(words), "{text:?}: {message}");
            assert_eq!((at.line, at.column), place, "{text:?}: {message}");
        }
    }
}

fn assert_warns(text: &str, expected: &str, words: &str) {
    let document = read(text);
    assert_eq!(picture(&document), expected, "{text:?}");
    assert!(matches!(&document.warnings[..], [only] if only.contains(words)), "{document:?}");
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
