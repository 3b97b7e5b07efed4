//! For any board and format, saving fails, or the board reopens with the same future and notes.

use fastrand::Rng;

use super::survival::check_survival;
use super::*;
use crate::notes::{Annotations, Note, NoteKind, Stop, View};
use crate::{Board, FillOptions};

const TABLE: &str = "@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n\
                     0,1,0,0,0,2\n2,0,0,0,0,1\n1,2,2,0,0,0";

const RULES: [&str; 16] = [
    "Life",
    "Life",
    "Life",
    "Life",
    "B36/S23",
    "B2-a/S12",
    "B2/S34H",
    "MAPBkyKIA",
    "B03/S23",
    "B03/S238",
    "345/2/4",
    "LifeHistory",
    "WireWorld",
    "R2,C0,M1,S0..9,B7..9,NM",
    "R2,C3,S5-10,B7-9,NL",
    "Own",
];

/// Words that would mean something if they got out of their comment.
const WORDS: [&str; 15] = [
    "x = 1, y = 1",
    "#CXRLE Gen=1",
    "#R 2/2",
    "[M2]",
    "```",
    "Name:",
    "Rule: B2/S",
    "3o!",
    "@RULE Foo",
    "\n",
    "\r",
    "\"\\\0",
    " ",
    "é",
    "Lifegate: Grid=1,1",
];

fn words(rng: &mut Rng) -> String {
    (0..rng.usize(..4)).map(|_| rng.choice(WORDS).unwrap()).collect()
}

fn random_cells(rng: &mut Rng) -> Board {
    let (width, height) = (rng.choice([1, 3, 8, 64, 65]).unwrap(), rng.usize(1..12));
    let grids =
        ["", "", ":PW,H", ":PW,H", ":PW,H", ":TW,H", ":TW+1,H", ":KW*,H", ":SH", ":TW,0", ":P0,H"];
    let grid = rng
        .choice(grids)
        .unwrap()
        .replace('W', &width.to_string())
        .replace('H', &height.to_string());
    let mut rule = rng.choice(RULES).unwrap();
    let mut file = String::new();
    if rule == "Own" {
        rule = rng.choice(["Own", "WireWorld", "HighLife"]).unwrap();
        file = format!("@RULE {rule}\n{TABLE}");
    }
    let text = format!("x = 0, y = 0, rule = {rule}{grid}\n!\n{file}");
    let options = ReadOptions { lossy: true, ..ReadOptions::default() };
    let Ok(mut board) = Board::parse(&text, &options) else { return random_cells(rng) };
    let far = if grid.is_empty() { rng.choice([0, -40, -1 << 40]).unwrap() } else { 0 };
    let terrain = rng.choice([Cell::Empty, Cell::Empty, Cell::Wall, Cell::Gate]).unwrap();
    let states = rng.choice([1, 2, board.rule().state_count()]).unwrap();
    for _ in 0..rng.usize(..60) {
        let at = (far + rng.i64(0..width), far + rng.i64(0..height as i64));
        // The cell may be off the grid, and the plane has no terrain.
        _ = match rng.u8(..8) {
            0 => board.set(at, terrain),
            1 if terrain == Cell::Gate && height % 2 == 0 => board.weigh(at, rng.u8(1..)),
            _ => board.set_state(at, rng.usize(..states) as u8),
        };
    }
    if board.topology().is_bounded() && rng.u8(..4) == 0 {
        _ = board.bound(board.topology().rect().moved_by((1, 0).into()), board.topology().joins());
        board
            .fill_gates(FillOptions { limit: Some(rng.f64() + 1.0), ..Default::default() })
            .unwrap();
    }
    board
}

fn random_annotations(rng: &mut Rng) -> Annotations {
    let colours = [None, Some("teal"), Some("accent"), Some("hsl(10 20% 30%)"), Some("#1234")];
    let note = |rng: &mut Rng| Note {
        kind: rng.choice([NoteKind::Label, NoteKind::Mark, NoteKind::Caption]).unwrap(),
        x: Some(rng.choice([2.0, 0.1, -1e9]).unwrap()),
        y: Some(6.0),
        text: Some(words(rng) + rng.choice(["", "]] [[ ZOOM 2", "#N"]).unwrap()),
        colour: rng.choice(colours).unwrap().map(String::from),
        until: rng.bool().then(|| rng.u8(..4).into()),
        dx: rng.bool().then(|| rng.f64()),
        ..Note::default()
    };
    let stop = |rng: &mut Rng| Stop {
        generation: rng.u8(..6).into(),
        view: rng.bool().then(|| View {
            x: rng.f64(),
            y: 0.0,
            width: 9.0,
            height: 3.0,
            zoom: None,
        }),
        caption: rng.bool().then(|| words(rng)),
        rate: rng.bool().then(|| 0.5 + 999.0 * rng.f64()),
        ..Stop::default()
    };
    Annotations {
        notes: (0..rng.usize(1..4)).map(|_| note(rng)).collect(),
        tour: (0..rng.usize(..4)).map(|_| stop(rng)).collect(),
        ..Annotations::default()
    }
}

/// Every cell's state, as seen from the first.
fn shape(board: &Board) -> String {
    let text = board.save_lossy(Format::Rle).unwrap();
    let rows = text.lines().skip_while(|line| !line.starts_with("x = ")).skip(1);
    rows.take_while(|line| !line.is_empty()).collect()
}

#[test]
fn a_save_fails_or_reopens_with_the_same_future_and_notes() {
    let rng = &mut Rng::with_seed(1);
    let mut saves = [0; Format::ALL.len()];
    for _ in 0..600 {
        let mut board = random_cells(rng);
        board.tick(rng.u32(..4)).unwrap();
        board.set_name(words(rng));
        board.set_comments((0..rng.usize(..3)).map(|_| words(rng)).collect());
        if rng.u8(..3) == 0 {
            board.set_annotations(random_annotations(rng)).unwrap();
        }
        let mut later = board.try_clone().unwrap();
        later.tick(5u32).unwrap();
        for (format, count) in Format::ALL.into_iter().zip(&mut saves) {
            match check_survival(&board, format) {
                Ok(mut read) => {
                    read.tick(5u32).unwrap();
                    assert_eq!(shape(&read), shape(&later), "{}", board.save(format).unwrap());
                    *count += 1;
                }
                Err(error) => {
                    assert_eq!((error.code(), format == Format::Json), (Lossy, false), "{error}");
                    let rules = board.rule().source().map(String::from).into_iter().collect();
                    let lossy = ReadOptions { lossy: true, rules, ..ReadOptions::default() };
                    let text = board.save_lossy(format).unwrap();
                    assert!(text.is_empty() || Board::parse(&text, &lossy).is_ok(), "{text}");
                }
            }
        }
    }
    assert!(saves.iter().all(|&count| count >= 5), "{saves:?}");
}

#[test]
fn boards_without_cells_and_patterns_far_apart_survive_or_are_refused() {
    let far = format!("#Life 1.06\n0 0\n{} {}", (1_i64 << 53) - 9, -1_i64 << 40);
    let boards = [(0, 0), (0, 3), (3, 0)].map(|(width, height)| Board::new(width, height));
    let others = [Board::unbounded(), Board::parse(&far, &ReadOptions::default())];
    for board in boards.into_iter().chain(others).map(Result::unwrap) {
        for format in Format::ALL {
            if let Err(error) = check_survival(&board, format) {
                assert!(matches!(error.code(), Lossy | ErrorCode::Limit) && format != Format::Json);
            }
        }
    }
}

#[test]
fn a_format_refuses_only_what_it_would_lose() {
    let bounded = |members| format!(r#"{{"lifegate":1,"width":2,"height":1,{members}}}"#);
    let ruled = |rule| format!("x = 1, y = 1, rule = {rule}\no!");
    for (text, holders) in [
        ("2o!".into(), "rle cells life106 macrocell json"),
        (bounded(r#""live":"o""#), "rle cells macrocell matrix csv tiled json"),
        (bounded(r#""edges":"wrap""#), "rle macrocell json"),
        (ruled("HighLife"), "rle macrocell json"),
        (ruled("B03/S23"), "rle json"),
        (ruled("MAPBkyKIA"), "rle json"),
        (ruled("R2,C0,M1,S2..9,B3..5,NM:T4,4"), "rle json"),
        (ruled("R2,C0,M1,S2..9,B3..5,NM:K4*,4"), "json"),
        (ruled("Own") + "\n@RULE Own\n" + TABLE, "rle macrocell json"),
        (ruled("WireWorld") + "\n@RULE WireWorld\n" + TABLE, "rle json"),
        ("#C [[ LABEL 0 0 4 \"a\" ]]\n2o!".into(), "rle cells macrocell json"),
        (bounded(r#""walls":"o""#), "matrix csv maze movingai tiled json"),
        (bounded(r#""gates":"o""#), "matrix csv maze tiled json"),
        (bounded(r#""gates":"2o""#), "maze tiled json"),
        (bounded(r#""walls":"o","live":"bo""#), "tiled json"),
        (bounded(r#""weights":"2""#), "tiled json"),
    ] {
        let holds = |format: &Format| match format::write(read(&text), *format, false) {
            Ok(_) => true,
            Err(error) if error.code() == Lossy && error.to_string().contains("\"json\"") => false,
            Err(error) => panic!("{error}"),
        };
        let found: Vec<_> = Format::ALL.into_iter().filter(holds).map(Format::name).collect();
        assert_eq!(found.join(" "), holders, "{text}");
    }
}

#[test]
fn files_look_as_their_formats_prescribe() {
    let glider = "#CXRLE Pos=-1,-1 Gen=4\n#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";
    for (source, format, expected) in [
        (glider, Format::Rle, glider),
        (glider, Format::Cells, "!Name: Glider\n.O\n..O\nOOO\n"),
        (glider, Format::Life106, "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n"),
        (glider, Format::Matrix, "[[0,1,0],\n [0,0,1],\n [1,1,1]]\n"),
        ("0,0,0\n0,1,0", Format::Cells, "!Name:\n!Lifegate: Pos=-1,-1 Gen=0 Grid=3,2\n.\n.O\n"),
        ("#E\n #", Format::Csv, "-1,0\n2147483647,-1\n"),
        ("#E\n #", Format::Maze, "#G\n.#\n"),
        ("#.", Format::MovingAi, "type octile\nheight 1\nwidth 2\nmap\n@.\n"),
    ] {
        assert_eq!(format::write(read(source), format, true).unwrap(), expected);
    }
    let long = save(read(&"o12b".repeat(500)), Format::Rle);
    assert!(long.lines().all(|line| line.len() <= 70));
}
