//! What the readers' targets check. `docs/formats.md` says how to run them.

#[path = "../../crate/src/format/tests/survival.rs"]
mod survival;

// `survival` finds the crate under this name, here and among the crate's own tests.
use ::lifegate;
use lifegate::format::{Format, ReadOptions, Reading, Terrain};
use lifegate::{Board, Budget, Error, ErrorCode};

/// Small enough that inputs reach it, and that none of them takes long.
const MEMORY: usize = 1 << 20;

/// Reads the input inside one of the frames, in place of its `…`. A frame leads the fuzzer past
/// recognition, into one reader. The first two bytes choose it, the options and a format to save.
/// What opens must run, and survive saving.
pub fn read_framed(frames: &[&str], input: &[u8]) {
    let [frame, choice, rest @ ..] = input else { return };
    let (frame, choice) = (usize::from(*frame), usize::from(*choice));
    let text = frames[frame % frames.len()].replace('…', &String::from_utf8_lossy(rest));
    lifegate::set_memory_limit(MEMORY);
    match Board::parse(&text, &options(choice, frame >= 128)) {
        Ok(mut board) => {
            let _ = board.advance(&mut (choice / 4 % 4).into(), &mut Budget::new(1 << 20));
            check_saving(&board, Format::ALL[choice % Format::ALL.len()]);
        }
        Err(error) => check_error(&text, &error),
    }
    assert_eq!(lifegate::memory_used(), 0);
}

fn options(choice: usize, is_lenient: bool) -> ReadOptions {
    use Reading::{Cells, Costs, Life, Points, Rooms, Tiles, Walls};
    let entries = [("1", Terrain::Gate), ("~", Terrain::Weight(3)), ("*", Terrain::Wall)];
    ReadOptions {
        reading: [Life, Rooms, Walls, Costs, Cells, Tiles, Points].get(choice % 11).copied(),
        walls: if choice & 128 != 0 { vec!["a".into()] } else { Vec::new() },
        legend: (choice & 96 == 96).then(|| entries.map(|(key, it)| (key.into(), it)).into()),
        pattern: is_lenient.then_some(1 + choice % 2),
        partial: is_lenient,
        lossy: is_lenient,
        ..ReadOptions::default()
    }
}

/// Any format may refuse a board, except that JSON only runs out of memory.
fn check_saving(board: &Board, format: Format) {
    if let Err(error) = survival::check_survival(board, Format::Json) {
        assert_eq!(error.code(), ErrorCode::OutOfMemory, "{error}");
    }
    // A board without columns takes no memory, but each of its rows takes time to spell out.
    if board.topology().height().is_none_or(|height| height <= 1 << 16) {
        let _ = survival::check_survival(board, format);
    }
}

fn check_error(text: &str, error: &Error) {
    assert!(error.to_string().len() < 30_000);
    if let Some(at) = error.position() {
        let text = text.replace("\r\n", "\n");
        let line = text.split(['\r', '\n']).nth(at.line - 1).expect("the line exists");
        assert!(at.column <= line.chars().count() + 1);
    }
}
