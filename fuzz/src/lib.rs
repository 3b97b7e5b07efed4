//! What the readers' targets check. `docs/formats.md` says how to run them.

#[path = "../../crate/tests/formats/survival.rs"]
mod survival;

use lifegate::board::Board;
use lifegate::budget::Budget;
use lifegate::format::{self, Content, Document, Format, Meaning, OpenOptions, Terrain};
use lifegate::{Error, Fault, memory};

/// Small enough that inputs reach it, and that none of them takes long.
const MEMORY: usize = 1 << 20;

/// Reads the input inside one of the frames, in place of its `…`. A frame leads the fuzzer past
/// recognition, into one reader. The first two bytes choose it, the options and a format to save.
pub fn read_framed(frames: &[&str], input: &[u8]) {
    let [frame, choice, rest @ ..] = input else { return };
    let (frame, choice) = (usize::from(*frame), usize::from(*choice));
    let text = frames[frame % frames.len()].replace('…', &String::from_utf8_lossy(rest));
    let options = options(choice);
    memory::set_limit(MEMORY);
    match format::open(&text, &options) {
        Ok(opened) => check_saving(&opened.document, Format::ALL[choice % Format::ALL.len()]),
        Err(error) => check_error(&text, &error),
    }
    if let Ok(Some(survey)) = format::survey(&text, &options) {
        assert!(survey.values.iter().all(|found| found.count > 0));
    }
    if let Ok(numbers) = format::read_numbers(&text) {
        assert_eq!(numbers.values.len(), numbers.width * numbers.height);
    }
    assert_eq!(memory::used(), 0);
}

/// As [`read_framed`], for rules of many states. What opens must run, and keep its states when saved.
pub fn run_framed(frames: &[&str], input: &[u8]) {
    let [frame, choice, rest @ ..] = input else { return };
    let frame = frames[usize::from(*frame) % frames.len()];
    let text = frame.replace('…', &String::from_utf8_lossy(rest));
    memory::set_limit(MEMORY);
    match Board::parse(&text, &Default::default()) {
        Ok(mut board) => {
            let _ = board.advance(&mut (choice / 4 % 4).into(), &mut Budget::new(1 << 20));
            let format = [Format::Json, Format::Rle, Format::Macrocell][usize::from(choice % 3)];
            if let Err(error) = check_states(&board, format) {
                let is_expected = matches!(
                    error.fault(),
                    Fault::OutOfMemory { .. } | Fault::TooLarge(_) | Fault::Lossy { .. }
                );
                assert!(is_expected, "{error}");
            }
        }
        Err(error) => check_error(&text, &error),
    }
    assert_eq!(memory::used(), 0);
}

fn check_states(board: &Board, format: Format) -> Result<(), Error> {
    let mut options = OpenOptions::default();
    options.rules.extend(board.rule().source().map(String::from));
    let saved = board.save(format)?;
    let again = Board::from_opened(format::open(str::from_utf8(&saved).unwrap(), &options)?)?;
    assert_eq!(again.rule().to_string(), board.rule().to_string());
    assert!(*again.states()? == *board.states()?);
    Ok(())
}

fn options(choice: usize) -> OpenOptions {
    use Meaning::{Cells, Costs, Life, Rooms, Walls};
    let mut options = OpenOptions::default();
    options.meaning = [Life, Rooms, Walls, Costs, Cells].get(choice % 7).copied();
    if choice & 128 != 0 {
        options.walls = vec!["a".into()];
    }
    if choice & 96 == 96 {
        let entries = [("1", Terrain::Gate), ("~", Terrain::Weight(3)), ("*", Terrain::Wall)];
        options.legend = Some(entries.map(|(key, terrain)| (key.into(), terrain)).into());
    }
    options
}

/// Any format may refuse a board, except that JSON only runs out of memory.
fn check_saving(document: &Document, format: Format) {
    if let Err(error) = survival::check_survival(document, Format::Json) {
        assert!(matches!(error.fault(), Fault::OutOfMemory { .. }), "{error}");
    }
    // A board without columns takes no memory, but each of its rows takes time to spell out.
    if !matches!(&document.content, Content::Bounded(layers, _) if layers.height() > 1 << 16) {
        let _ = survival::check_survival(document, format);
    }
}

fn check_error(text: &str, error: &Error) {
    assert!(error.to_string().len() < 30_000);
    if let Fault::Syntax { at, .. } = error.fault() {
        let text = text.replace("\r\n", "\n");
        let line = text.split(['\r', '\n']).nth(at.line - 1).expect("the line exists");
        assert!(at.column <= line.chars().count() + 1);
    }
}
