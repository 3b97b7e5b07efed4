//! Grids whose values the caller explains, and the survey that lists those values.

use crate::format::Terrain::{Floor, Gate, Live, Wall, Weight};

use super::*;

#[test]
fn the_conventions_of_games() {
    for (text, said, expected) in [
        ("[[0,1,-3],[7,0,0.5]]", Reading::Walls, ".##/#.#"),
        ("[[0,1,-3],[7,inf,2.0]]", Reading::Costs, "#.#/7#2"),
        ("191\n103", Reading::Costs, ".9./.#3"),
        ("[[0,1],[-1,-2]]", Reading::Cells, ".O/#G"),
        ("X.\n.X", Reading::Walls, "#./.#"),
    ] {
        let document = open(text, &read_as(said));
        assert_eq!((picture(&document).as_str(), document.about.warnings.len()), (expected, 0));
    }
    assert!(refusal("1,1\n1,256", &read_as(Reading::Costs)).contains("row 2 holds \"256\""));
    assert!(refusal("1,1.5", &read_as(Reading::Costs)).contains("whole number"));
    assert!(refusal("0,2", &read_as(Reading::Cells)).contains("-2 (a gate)"));
}

#[test]
fn a_grid_of_costs_is_not_taken_for_rooms() {
    let words = "row 2 holds \"5\"";
    assert_asks("[[1,1,inf],[1,5,1]]", Ambiguous, words, &[".../...", "###/###", "..#/.5."]);
    let numbers = [1.0, 0.0, 1.0, 1.0, 5.0, 1.0];
    let error = format::read_values(&numbers, 3, 2, &ReadOptions::default()).unwrap_err();
    assert!(error.to_string().contains("row 2 holds 5"), "{error}");
    assert_eq!(picture(&read("[[INF,-1],[INF,INF]]")), ".#/..");
}

#[test]
fn tiles_and_points_are_read_only_when_asked_for() {
    let error = failure("0,0,0,0\n7,-1,-1,7", &ReadOptions::default());
    assert!(error.choices().iter().any(|choice| choice.options["as"] == "tiles"), "{error}");
    let flipped = "0,0,2\n-2147483641,-1,7";
    assert_eq!(picture(&open(flipped, &read_as(Reading::Tiles))), "###/#.#");
    let legend = with_legend(&[("7", Gate), ("0", Floor), ("*", Wall)]).legend;
    assert_eq!(
        picture(&open(flipped, &ReadOptions { legend, ..read_as(Reading::Tiles) })),
        "..#/G.G"
    );

    for text in ["live = [(0, -1), (0, 0), (0, 1)]", "{(0, -1), (0, 0), (0, 1)}"] {
        let error = failure(text, &ReadOptions::default());
        let blinker = open(text, &options_of(&error.choices()[0].options));
        assert_eq!((picture(&blinker).as_str(), corner(&blinker)), ("O/O/O", (0, -1)));
    }
    assert_eq!(picture(&open("x,y\n1,2\n2,2\n3,2", &read_as(Reading::Points))), "OOO");
    assert!(refusal("[[1,2,3]]", &read_as(Reading::Points)).contains("two numbers"));
    assert!(refusal("[[1,2.5]]", &read_as(Reading::Points)).contains("whole number"));
}

#[test]
fn one_legend_serves_every_kind_of_grid() {
    let legend = with_legend(&[
        ("7", Wall),
        ("T", Wall),
        ("2", Weight(4)),
        ("~", Weight(4)),
        ("inf", Gate),
        ("9", Gate),
        (">", Gate),
        ("*", Floor),
    ]);
    for text in [
        "[[7,2.0,1],[0,9,7]]",
        "7;2;1\n0;Infinity;7",
        "721\n097",
        "T~,\n,>T",
        "The first level\n\nT~,  \n,>T\n",
        "[\"T~,\", \" >T\"]",
        "type octile\nheight 2\nwidth 3\nmap\nT~@\nW>T",
    ] {
        assert_eq!(picture(&open(text, &legend)), "#4./.G#", "{text}");
    }
}

#[test]
fn what_a_legend_leaves_out_keeps_its_usual_meaning_or_is_refused() {
    let mut options = with_legend(&[("o", Live), ("7", Gate)]);
    assert_eq!(picture(&open("#o\nG.", &options)), "#O/G.");
    assert!(refusal("#o\n?.", &options).starts_with("Line 2: The legend does not say what \"?\""));
    assert!(refusal("7,0\n7,1", &options).contains("\"0\", which the legend leaves out"));
    options.reading = Some(Reading::Walls);
    assert_eq!(picture(&open("7,0\n7,1", &options)), "G./G#");
    assert!(open("x = 1, y = 1\no!", &options).about.warnings[0].contains("legend was not used"));
    assert!(refusal("0", &with_legend(&[("tree", Wall)])).contains("\"tree\""));
}

#[test]
fn water_is_wall_with_a_word_unless_a_legend_says_otherwise() {
    let text = "type octile\nheight 1\nwidth 3\nmap\nW.T";
    assert_warns(text, "#.#", "saved as wall");
    let document = open(text, &with_legend(&[("W", Weight(3))]));
    assert_eq!((picture(&document).as_str(), document.about.warnings.len()), ("3.#", 0));
}

#[test]
fn a_survey_lists_readings_and_values() {
    let survey = |text| format::survey(text, &ReadOptions::default()).unwrap();
    let values = |text| -> Vec<_> {
        let found = survey(text).unwrap().values;
        found.into_iter().map(|found| format!("{}×{}", found.key, found.count)).collect()
    };
    assert_eq!(values("[[5,-1,INF],[-2,5,0]]"), ["-2×1", "-1×1", "0×1", "5×2", "INF×1"]);
    assert_eq!(values("T~T\n,,,\nTTT"), [",×3", "T×5", "~×1"]);
    assert_eq!(
        survey("0,300").unwrap().meanings,
        [Reading::Rooms, Reading::Walls, Reading::Points]
    );
    assert!(survey("bo$2bo$3o!").is_none() && survey("Hello, you.").is_none());
    let many: Vec<_> = (0..200).map(|number| number.to_string()).collect();
    assert!(!survey(&many.join(",")).unwrap().complete);
}
