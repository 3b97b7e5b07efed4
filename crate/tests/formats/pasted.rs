//! Boards as they come out of programs, mail and forums.

use lifegate::format::{self, Format};

use crate::{assert_all_show, assert_faults, assert_warns, picture, read};

#[test]
fn matrices_from_other_languages() {
    assert_all_show(
        ".O./O.O",
        &[
            "((0, 1, 0), (1, 0, 1))",
            "board = [(0, 1, 0), (1, 0, 1)]",
            "np.array([(0, 1, 0),\n (1, 0, np.int64(1))])",
            "([0, 1, 0], [1, 0, 1])",
            "(0, 1, 0)\n(1, 0, 1)",
            "A = [0 1 0; 1 0 1];",
            "A = [0, 1, 0 % top\n     1, 0, 1];",
            "| 0 | 1 | 0 |\n|:-:|---|--:|\n| 1 | 0 | 1 |",
            "+---+---+---+\n| 0 | 1 | 0 |\n+---+---+---+\n| 1 | 0 | 1 |\n+---+---+---+",
        ],
    );
    assert_eq!(picture(&read("((float('inf'), -1), (0, INF))")), ".#/G.");
}

#[test]
fn a_data_frame_loses_its_index() {
    assert_all_show(
        ".O./O.O",
        &[
            ",0,1,2\n0,0,1,0\n1,1,0,1",
            "\ta\tb\tc\n0\t0\t1\t0\n1\t1\t0\t1",
            "   0  1  2\n0  0  1  0\n1  1  0  1",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",1,0,1",
            "|    | 0 | 1 | 2 |\n|---:|--:|--:|--:|\n|  0 | 0 | 1 | 0 |\n|  1 | 1 | 0 | 1 |",
        ],
    );
    // A title is no heading, although the first column counts up.
    assert_eq!(picture(&read("My board\n0 1 0\n1 0 1")), ".O./O.O");
}

#[test]
fn a_size_above_two_columns_is_taken_only_if_it_could_be_no_row() {
    assert_warns("3 2\n1 1\n1 0\n0 1", "OO/O./.O", "size");
    assert_eq!(picture(&read("0 2")), "G.");
    assert_eq!(picture(&read("3 2\n2 1\n1 0\n-1 1")), "../../.G/#.");
}

#[test]
fn pictures_as_strings_and_lines() {
    assert_all_show(
        "####/#.G#/####",
        &[
            "level = [\n  \"####\", # top\n  \"# G#\",\n  \"####\",\n]",
            "['####', '#.G#', '####']",
            "char *map[] = {\"####\", \"#.G#\", \"####\"};",
            "{\"####\", \"#.G#\", \"####\"}",
            "[['#','#','#','#'], ['#','.','G','#'], ['#','#','#','#']]",
            "\"####\\n\" +\n\"#.G#\\n\" +\n\"####\\n\";",
            "\"#\",\"#\",\"#\",\"#\"\n\"#\",\".\",\"G\",\"#\"\n\"#\",\"#\",\"#\",\"#\"",
            "+--+\n| G|\n+--+",
            "┌──┐\n│ G│\n└──┘",
        ],
    );
    assert_all_show(".O./O.O", &[".X.\nX.X", "[\".O.\", \"O.O\"]"]);
    assert_faults(&[
        ("[\"###\",\n \"#Z#\"]", (2, 4), "\"Z\""),
        ("[\"###\",\n \"#G#\",", (2, 8), "cut off"),
        ("+--+\n| ?|\n+--+", (2, 3), "\"?\""),
        ("####\n#--#", (2, 2), "\"-\""),
    ]);
}

#[test]
fn a_reply_may_quote_any_format() {
    for board in ["x = 3, y = 2\nbo$obo!", "0,1,0\n1,0,1", "[[0,1,0],\n [1,0,1]]", ".O.\nO.O"] {
        for marks in ["> ", ">> ", "> > "] {
            let quoted = board.replace('\n', &format!("\n{marks}"));
            let document = read(&format!("On Monday you wrote:\n{marks}{quoted}\n\nVery nice."));
            assert_eq!(picture(&document), ".O./O.O", "{quoted}");
        }
    }
    assert_faults(&[("You wrote:\n> 0,1\n> 1,z", (3, 3), "\"z\"")]);
    assert_warns("> ###\n> #G#", "###/#G#", "quote mark");
    assert_eq!(picture(&read(">.#\n>.#")), "G.#/G.#");
    assert_eq!(picture(&read("###\n> #")), "###/G.#");
}

#[test]
fn a_second_pattern_is_mentioned() {
    for text in [
        "This:\n```\n2o!\n```\nand this:\n```\n.O\nOO\n```",
        "[code]2o![/code]\nor\nx = 1, y = 1\no!",
        "x = 2, y = 1\n2o!\nx = 1, y = 1\no!",
        "x = 2, y = 1\n2o\nx = 1, y = 1\no!",
        "2o!\nbo$2bo$3o!",
        "!Name: a\nOO\n!Name: b\nO",
        "#Life 1.06\n0 0\n1 0\n#Life 1.06\n5 5",
        "[M2]\n**$\n[M2]\n*$",
        "a = [[1,1]]\nb = [[0,1]]",
        "Input: [[1,1]]\nOutput: [[0,0]]\nInput: [[1]]\nOutput: [[0]]",
    ] {
        assert_warns(text, "OO", "more than one");
    }
    assert!(read("```\n2o!\n```\nRun:\n```\nmake all\n```").warnings.is_empty());
}

#[test]
fn rules_as_people_write_them() {
    for text in [
        "x = 1, y = 1, rule = HighLife\no!",
        "#Rb36/s23\nx = 1, y = 1\no!",
        "#R HighLife\nx = 1, y = 1\no!",
        "#Rule: B36/S23\no!",
        "#Life 1.05\n#Rb36/s23\n*",
        "[M2]\n#Rb36/s23\n*$",
        "!\n#R B36/S23\nO",
        "x = 1, y = 1, rule = B36/S23:T0,0\no!",
    ] {
        let document = read(text);
        assert_eq!((document.rule.to_string(), document.warnings), ("B36/S23".into(), vec![]));
    }
    // "rake" is made of Hensel's letters for three neighbours.
    for rule in ["B36/S23 rake", "B36/S23, a replicator", "HighLife (B36/S23)"] {
        let document = read(&format!("x = 1, y = 1, rule = {rule}\no!"));
        assert_eq!(document.rule.to_string(), "B36/S23");
        assert!(document.warnings[0].contains("words after the rule"), "{rule}");
    }
    assert_eq!(read("#Replicator\nx = 1, y = 1\no!").rule.to_string(), "B3/S23");
}

#[test]
fn slips_in_an_rle_file() {
    assert_all_show("OO", &["x = 2, y = 1, rule = Life\nx=2, y=1, rule=Life\n2o!"]);
    assert_faults(&[("x = 2, y = 1\nx = 2, y = 1, rule = B2/S\n2o!", (2, 1), "differs")]);
    assert_eq!(read("x = 2, y = 1\n2o!\n#C A domino").comments, ["A domino"]);
}

#[test]
fn a_macrocell_file_is_doubted_if_no_node_holds_the_rest() {
    let whole = format::write(&read("o20b2o$20$3o18bobo!"), Format::Macrocell).unwrap();
    let whole = str::from_utf8(&whole).unwrap().replace("lifegate", "golly");
    let lines: Vec<_> = whole.lines().collect();
    let is_doubted =
        |count: usize| read(&lines[..count].join("\n")).warnings.concat().contains("cut off");
    assert!(is_doubted(2), "before any node");
    assert!(is_doubted(lines.len() - 1) && is_doubted(5) && !is_doubted(lines.len()), "{whole}");
}
