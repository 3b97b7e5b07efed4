use fastrand::Rng;

use crate::ErrorCode;
use crate::board::Board;
use crate::document::notes::{Annotations, Note, NoteKind, Stop, View};
use crate::format::{Format, ReadOptions};

const GLIDER: &str = "x = 3, y = 3\nbo$2bo$3o!";

fn open(text: &str) -> Board {
    Board::parse(text, &ReadOptions::default()).unwrap()
}

fn scripted(script: &str) -> Board {
    open(&format!("#C [[ {script} ]]\n{GLIDER}"))
}

fn save(board: &Board, format: Format) -> String {
    board.save(format).unwrap()
}

fn place(note: &Note) -> (f64, f64) {
    (note.x.unwrap(), note.y.unwrap())
}

/// The centre and the zoom.
fn camera(view: &Option<View>) -> (f64, f64, Option<f64>) {
    let view = view.as_ref().unwrap();
    (view.x + view.width / 2.0, view.y + view.height / 2.0, view.zoom)
}

#[test]
fn labels_are_placed_from_the_top_left_of_the_header_or_the_middle_of_a_grid() {
    let label = "#C [[ LABEL 2 1 8 \"here\" ]]";
    for (text, expected) in [
        (format!("{label}\nx = 9, y = 9\n4$4bo!"), (2.0, 1.0)),
        (format!("#CXRLE Pos=-10,20\n{label}\n{GLIDER}"), (-8.0, 21.0)),
        (format!("{GLIDER}\n{label}"), (2.0, 1.0)),
        (format!("{label}\nx = 3, y = 3, rule = B3/S23:T20,10\nbo$2bo$3o!"), (12.0, 6.0)),
        (format!("{label}\nx = 10, y = 6, rule = B3/S23:T30,20\no!"), (17.0, 11.0)),
        (format!("{label}\nx = 1, y = 1, rule = LifeHistory:T9,0\nA!"), (6.0, 1.0)),
    ] {
        let board = open(&text);
        assert_eq!(place(&board.annotations().notes[0]), expected, "{text}");
        assert_eq!(board.warnings(), [""; 0]);
    }
}

#[test]
fn settings_apply_to_the_notes_that_follow() {
    let board = scripted(
        "LABEL 0 0 -2 \"a\\nb ## \"c\"!\" COLOR LABEL 255 0 16 LABELSIZE 30 LABELT 4 9 2 ]] prose\n\
         #C [[ LABELTRACK -1/4 0.5 LABEL 1 1 4 FIXED \"long\n#C text\" ARROW 0 0 5 -5 4",
    );
    let [plain, styled, arrow] = &board.annotations().notes[..] else { panic!() };
    assert_eq!(plain.text.as_deref(), Some("a\nb # \"c\"!"));
    assert_eq!((plain.zoom, plain.size, plain.from), (Some(0.5), Some(18.0), None));
    assert_eq!(styled.text.as_deref(), Some("long text"));
    assert_eq!(styled.colour.as_deref(), Some("#ff0010"));
    assert_eq!([styled.size, styled.from, styled.until], [30.0, 4.0, 9.0].map(Some));
    assert_eq!([styled.dx, styled.dy], [-0.25, 0.5].map(Some));
    assert_eq!((arrow.to_x, arrow.to_y, arrow.from), (Some(5.0), Some(-5.0), None));
}

#[test]
fn waypoints_are_stops_and_the_camera_is_from_the_centre() {
    let board = scripted("ZOOM 16 X 1 GPS 20 T 40 Y 10 \"Off\" PAUSE 3 T 80 Z -2 STEP 4 T 90 \"\"");
    let Annotations { tour, staging, .. } = board.annotations();
    assert_eq!(camera(&staging.view), (2.5, 1.5, Some(16.0)));
    assert_eq!(tour.iter().map(|stop| stop.generation).collect::<Vec<_>>(), [40.0, 80.0, 90.0]);
    assert_eq!(camera(&tour[0].view), (2.5, 11.5, Some(16.0)));
    assert_eq!(camera(&tour[1].view), (2.5, 11.5, Some(0.5)));
    assert_eq!((tour[0].pause, tour[1].rate, tour[1].step), (Some(3.0), Some(20.0), Some(4.0)));
    let captions: Vec<_> = tour.iter().map(|stop| stop.caption.as_deref()).collect();
    assert_eq!(captions, [Some("Off"), Some("Off"), None]);
}

#[test]
fn on_hexagons_the_camera_moves_along_the_screen() {
    let script = "X 1 Y 8 ZOOM 4 TRACK 0 1/2";
    let mut board = open(&format!("#C [[ {script} ]]\nx = 2, y = 2, rule = B2/S34H\n2o$2o!"));
    let annotations = board.annotations().clone();
    assert_eq!(camera(&annotations.staging.view), (6.0, 9.0, Some(4.0)));
    assert_eq!(annotations.staging.track.as_ref().map(|track| track.west), Some(0.25));

    board.set_annotations(Annotations { scripted: false, ..annotations }).unwrap();
    assert!(save(&board, Format::Rle).contains("TRACK 0 0.5 X 1 Y 8 ZOOM 4"));
}

#[test]
fn a_polygon_keeps_its_corners_unless_it_is_a_rectangle() {
    let board = scripted("POLYFILL 1 1 5 1 1 4 8 POLYLINE 0 0 2 3 8 POLYFILL 3 3 3 0 1 0 1 3 8");
    let [triangle, line, mark] = &board.annotations().notes[..] else { panic!() };
    assert_eq!((triangle.kind, place(triangle)), (NoteKind::Polygon, (1.0, 1.0)));
    assert_eq!(triangle.points, Some(vec![[4.0, 0.0], [0.0, 3.0], [0.0, 0.0]]));
    assert_eq!(line.points, Some(vec![[2.0, 3.0]]));
    assert_eq!((mark.kind, place(mark)), (NoteKind::Mark, (1.5, 0.5)));
    assert_eq!([mark.width, mark.height], [2.0, 3.0].map(Some));
    assert_eq!(board.warnings(), [""; 0]);
}

#[test]
fn one_warning_names_what_was_ignored_and_the_rest_is_followed() {
    let board = scripted(
        "STARS ANGLE 10 LINEAR X RLE G 3o! PASTE G 1 2 FLIPX TITLE \"T\" COLOR STARS Red \
         ZOOM zero THEME Nameless STARS TRACKLOOP 4 1/4 1/4 THEME 1 AUTOSTART GRID OFF",
    );
    let named = "STARS, ANGLE, LINEAR, RLE, PASTE, TITLE, COLOR STARS, ZOOM, THEME Nameless";
    assert_eq!(board.warnings(), [format!("These LifeViewer commands were ignored: {named}.")]);
    let Annotations { notes, staging, .. } = board.annotations();
    assert_eq!((notes.len(), staging.restart, staging.grid), (0, Some(4.0), Some(false)));
    assert_eq!(staging.track.as_ref().map(|track| track.east), Some(0.25));
    assert_eq!((staging.palette.as_deref(), staging.autoplay), (Some("ocean"), Some(true)));
    assert!(open(&format!("#C [[ ZOOM 4\n{GLIDER}")).warnings()[0].contains("never closed"));
}

#[test]
fn a_script_is_saved_as_it_came_until_the_notes_change() {
    let mut board =
        open(&format!("#C Hello [[ STARS  Z 4 ]]\n#C [[ LABEL 1 1 4 \"old\" ]]\n{GLIDER}"));
    assert_eq!(open(&save(&board, Format::Rle)).comments(), board.comments());

    let bare = Annotations { notes: Vec::new(), ..board.annotations().clone() };
    board.set_annotations(bare).unwrap();
    let saved = open(&save(&open(&save(&board, Format::Json)), Format::Rle));
    assert_eq!(saved.comments(), ["Hello", "[[ STARS ]]", "[[ X 0 Y 0 ZOOM 4 ]]"]);
}

fn random_note(rng: &mut Rng) -> Note {
    let kinds =
        [NoteKind::Label, NoteKind::Mark, NoteKind::Arrow, NoteKind::Caption, NoteKind::Polygon];
    let kind = rng.choice(kinds).unwrap();
    let texts = ["plain", "two\nlines", "\"quoted\" ]] [[ \\n", "#N ## é 语", "<b>&amp;</b>\\"];
    let has_text = rng.bool() || matches!(kind, NoteKind::Label | NoteKind::Caption);
    let text = rng.choice(texts).filter(|_| has_text).map(String::from);
    let colour = rng.choice([None, Some("teal"), Some("#102030")]).unwrap().map(String::from);
    let [timed, zoomed, moves] = [rng.bool(), rng.bool(), rng.bool()];
    let square = [[2.0, 0.0], [2.0, 2.0], [0.0, 2.0], [0.0, 0.0]];
    let points = (kind == NoteKind::Polygon).then(|| square[..rng.usize(1..=4)].to_vec());
    let mut number = |wanted: bool| wanted.then(|| f64::from(rng.u8(2..12)));
    Note {
        kind,
        x: number(kind != NoteKind::Caption),
        y: number(kind != NoteKind::Caption),
        width: number(kind == NoteKind::Mark),
        height: number(kind == NoteKind::Mark),
        to_x: number(kind == NoteKind::Arrow),
        to_y: number(kind == NoteKind::Arrow),
        from: number(timed || moves).map(|from| from + 8.0),
        until: number(timed).map(|until| until + 20.0),
        size: number(has_text && zoomed),
        zoom: number(zoomed),
        dx: number(moves),
        dy: None,
        points,
        text,
        colour,
    }
}

#[test]
fn notes_and_stops_come_back_from_every_format_that_holds_them() {
    let mut rng = Rng::with_seed(1);
    for round in 0..60 {
        let bounded = "x = 3, y = 3, rule = B3/S23:P15,12\nbo$2bo$3o!";
        let mut board = open(if round % 2 == 0 { GLIDER } else { bounded });
        board.tick(rng.u32(0..9)).unwrap();
        let view = View { x: -20.0, y: 5.0, width: 60.0, height: 40.0, zoom: Some(8.0) };
        let stop = |generation: f64, caption: Option<&str>| Stop {
            generation,
            view: Some(view.clone()),
            caption: caption.map(String::from),
            pause: Some(1.5),
            ..Stop::default()
        };
        let annotations = Annotations {
            notes: (0..6).map(|_| random_note(&mut rng)).collect(),
            tour: vec![stop(9.0, Some("One")), stop(9.0, None), stop(30.0, Some("Two"))],
            ..Annotations::default()
        };
        board.set_annotations(annotations.clone()).unwrap();
        assert_eq!(*open(&save(&board, Format::Json)).annotations(), annotations);
        for format in [Format::Rle, Format::Macrocell, Format::Cells] {
            let text = save(&board, format);
            let back = open(&text);
            assert_eq!(back.annotations().notes, annotations.notes, "{text}");
            assert_eq!(back.annotations().tour, annotations.tour, "{text}");
            assert_eq!(back.warnings(), [""; 0]);
        }
    }
}

#[test]
fn any_jumble_of_commands_opens_and_saves() {
    let words = "[[ ]] \" \"a\" \\ é LABEL ARROW POLYLINE LABELT LABELTRACK COLOR THEME T PAUSE POI X Z \
                 INITIAL OFF TRACKBOX LOOP GPS STEP 0 1 -1 1/0 1e14 nan 0.5 #ffffff (mark) \"#N\"";
    let words: Vec<_> = words.split(' ').collect();
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let script: Vec<_> = (0..rng.usize(..24)).map(|_| *rng.choice(&words).unwrap()).collect();
        let mut board = scripted(&script.join(" "));
        board.tick(4u32).unwrap();
        assert_eq!(open(&save(&board, Format::Rle)).population(), 5u32.into());
    }
}

#[test]
fn json_with_other_uses_for_the_keys_opens_but_damaged_notes_are_not_dropped() {
    let board = open("{\"lifegate\":1,\"live\":\"3o\",\n\"notes\":\"for Tuesday\"}");
    assert_eq!((board.population(), board.warnings()), (3u32.into(), &[][..]));
    let damaged = "{\"lifegate\":1,\n\"notes\":[{\"kind\":\"label\",\"x\":\"one\"}]}";
    let error = Board::parse(damaged, &ReadOptions::default()).unwrap_err();
    assert_eq!(error.code(), ErrorCode::Lossy);
    assert!(error.to_string().contains("Line 2: Under \"notes\""), "{error}");
}

fn label(text: &str) -> Note {
    Note { x: Some(1.0), y: Some(2.0), text: Some(text.into()), ..Note::default() }
}

/// Saves these as RLE, checks that they come back, and returns what LifeViewer is told.
fn script_for(annotations: Annotations) -> String {
    let mut board = open(GLIDER);
    board.set_annotations(annotations.clone()).unwrap();
    let back = open(&save(&board, Format::Rle));
    assert_eq!(*back.annotations(), Annotations { scripted: true, ..annotations });
    assert_eq!(back.warnings(), [""; 0]);
    back.comments().join("\n")
}

#[test]
fn a_script_keeps_within_what_lifeviewer_accepts_and_nothing_is_lost_by_it() {
    let colour = Some("hsl(200 50% 40%)".into());
    let notes = vec![
        Note { colour, size: Some(500.0), dx: Some(40.0), ..label(" say \"hi\" \\n") },
        Note { x: Some(1e6), ..label("far") },
        Note { zoom: Some(1e-4), until: Some(1e12), ..label("wide") },
    ];
    let view = Some(View { x: 1e7, y: -1e7, width: 1e6, height: 1e6, zoom: None });
    let caption = Some("a\nb\nc".into());
    let (rate, step) = (Some(240.0), Some(2.0));
    let tour = vec![
        Stop { generation: 4.0, view: view.clone(), rate, step, caption, ..Stop::default() },
        Stop {
            generation: 8.0,
            view,
            follow: Some(true),
            rate: Some(0.25),
            step: Some(1e4),
            ..Stop::default()
        },
        Stop { generation: 1e12, wavefront: Some(3.0), ..Stop::default() },
    ];
    let expected = [
        "[[ LABELSIZE 128 FIXED LABELTRACK 2 0 LABELZOOMRANGE -2048 2048 LABEL 1 2 8 \"say “hi” ∖n\" ]]",
        "[[ LABELSIZE 13 FIXED ]]",
        "[[ LABELSIZE 13 LABELTRACK FIXED LABELZOOMRANGE OFF LABEL 1 2 -16 \"wide\" ]]",
        "[[ T 4 X 4095 Y -4095 ZOOM -16 GPS 60 STEP 8 \"a\\nb c\" PAUSE 2 ]]",
        "[[ T 8 AUTOFIT GPS 1 STEP 64 \"\" PAUSE 2 ]]",
    ];
    assert_eq!(script_for(Annotations { notes, tour, ..Default::default() }), expected.join("\n"));
}

#[test]
fn the_longest_tour_is_kept_and_too_many_words_are_refused() {
    let stop = |generation| Stop { generation: f64::from(generation), ..Stop::default() };
    let tour = (1..=2000).map(stop).collect();
    assert_eq!(script_for(Annotations { tour, ..Default::default() }).lines().count(), 2000);

    let mut board = open(GLIDER);
    let notes = vec![label(&"word ".repeat(199)); 5000];
    board.set_annotations(Annotations { notes, ..Default::default() }).unwrap();
    assert_eq!(board.save(Format::Rle).unwrap_err().code(), ErrorCode::Lossy);
    let too_long = board.save_lossy(Format::Rle).unwrap();
    let error = Board::parse(&too_long, &ReadOptions::default()).unwrap_err();
    assert_eq!(error.code(), ErrorCode::Lossy);
}

#[test]
fn a_script_that_was_edited_by_hand_wins_over_its_amendment() {
    let mut board = open(GLIDER);
    let notes = vec![Note { colour: Some("accent".into()), ..label("old") }];
    board.set_annotations(Annotations { notes, ..Default::default() }).unwrap();
    let edited = open(&save(&board, Format::Rle).replacen("old", "new", 1));
    let note = &edited.annotations().notes[0];
    assert_eq!((note.text.as_deref(), note.colour.as_deref()), (Some("new"), Some("turquoise")));
    assert!(edited.warnings()[0].contains("no longer fit"));
}
