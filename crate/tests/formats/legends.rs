//! Grids whose values the caller explains, and the survey that lists those values.

use lifegate::format::Terrain::{Floor, Gate, Live, Wall, Weight};
use lifegate::format::{self, Meaning, OpenOptions};

use crate::{assert_warns, open, picture, refusal, with_legend};

fn meaning(meaning: Meaning) -> OpenOptions {
    let mut options = OpenOptions::default();
    options.meaning = Some(meaning);
    options
}

#[test]
fn the_conventions_of_games() {
    for (text, said, expected) in [
        ("[[0,1,-3],[7,0,0.5]]", Meaning::Walls, ".##/#.#"),
        ("[[0,1,-3],[7,inf,2.0]]", Meaning::Costs, "#.#/7#2"),
        ("191\n103", Meaning::Costs, ".9./.#3"),
        ("[[0,1],[-1,-2]]", Meaning::Cells, ".O/#G"),
        ("X.\n.X", Meaning::Walls, "#./.#"),
    ] {
        let document = open(text, &meaning(said));
        assert_eq!((picture(&document).as_str(), document.warnings.len()), (expected, 0));
    }
    assert!(refusal("1,1\n1,256", &meaning(Meaning::Costs)).contains("row 2 holds \"256\""));
    assert!(refusal("1,1.5", &meaning(Meaning::Costs)).contains("whole number"));
    assert!(refusal("0,2", &meaning(Meaning::Cells)).contains("-2 (a gate)"));
}

#[test]
fn a_grid_of_costs_is_not_taken_for_rooms_in_silence() {
    assert_warns("[[1,1,inf],[1,5,1]]", ".../...", "\"costs\"");
    assert_warns("[[1,-1],[1,1]]", ".#/..", "\"costs\"");
    let numbers = [1.0, 0.0, 1.0, 1.0, 5.0, 1.0];
    let document = format::open_values(&numbers, 3, 2, &OpenOptions::default()).unwrap();
    assert!(document.warnings[0].contains("row 2 holds 5"));
    assert!(open("[[INF,-1],[INF,INF]]", &OpenOptions::default()).warnings.is_empty());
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
    options.meaning = Some(Meaning::Walls);
    assert_eq!(picture(&open("7,0\n7,1", &options)), "G./G#");
    assert!(open("x = 1, y = 1\no!", &options).warnings[0].contains("legend was not used"));
    assert!(refusal("0", &with_legend(&[("tree", Wall)])).contains("\"tree\""));
}

#[test]
fn water_is_wall_with_a_word_unless_a_legend_says_otherwise() {
    let text = "type octile\nheight 1\nwidth 3\nmap\nW.T";
    assert_warns(text, "#.#", "saved as wall");
    let document = open(text, &with_legend(&[("W", Weight(3))]));
    assert_eq!((picture(&document).as_str(), document.warnings.len()), ("3.#", 0));
}

#[test]
fn a_survey_lists_readings_and_values() {
    let survey = |text| format::survey(text, &OpenOptions::default()).unwrap();
    let values = |text| -> Vec<_> {
        let found = survey(text).unwrap().values;
        found.into_iter().map(|found| format!("{}×{}", found.key, found.count)).collect()
    };
    assert_eq!(values("[[5,-1,INF],[-2,5,0]]"), ["-2×1", "-1×1", "0×1", "5×2", "INF×1"]);
    assert_eq!(values("T~T\n,,,\nTTT"), [",×3", "T×5", "~×1"]);
    assert_eq!(survey("0,300").unwrap().meanings, [Meaning::Rooms, Meaning::Walls]);
    assert!(survey("bo$2bo$3o!").is_none() && survey("Hello, you.").is_none());
    let many: Vec<_> = (0..200).map(|number| number.to_string()).collect();
    assert!(!survey(&many.join(",")).unwrap().complete);
}
