//! Boards as they come out of programs, mail and forums.

use super::*;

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
    let array = read(r#"{ { "*", "*", "*" }, { ".", ".", "." } }"#);
    assert_eq!((picture(&array).as_str(), array.topology.is_bounded()), ("OOO/...", true));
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
    assert_eq!(picture(&read("> ###\n> #G#")), "###/#G#");
    assert_asks("> ..#\n> #.#", Lossy, "quote mark", &["..#/#.#"]);
    assert_eq!(picture(&read(">.#\n>.#")), "G.#/G.#");
    assert_eq!(picture(&read("###\n> #")), "###/G.#");
}

#[test]
fn several_patterns_are_counted_and_one_is_chosen() {
    for text in [
        "This:\n```\n2o!\n```\nand this:\n```\n!\nO\n```",
        "1. B3/S23...\n```sh\nmake all\n```\n```\n2o!\n```\n[code]o![/code]",
        "[code]2o![/code]\nor\nx = 1, y = 1\no!",
        "x = 2, y = 1\n2o\n#N Next\nx = 1, y = 1\no!",
        "!Name: a\nOO\n!Name: b\nO",
        "#Life 1.06\n0 0\n1 0\n#Life 1.06\n5 5",
        "[M2]\n**$\n[M2]\n*$",
        "#MCell 4.20\n#L 2A\n#MCell 4.20\n#L A",
        "a = [[1,1]]\nb = [[1]]",
        "Input: [[1,1]]\nOutput: [[0,0]]\nInput: [[1]]\nOutput: [[0]]",
    ] {
        assert_asks(text, Ambiguous, "holds 2 patterns", &["OO", "O"]);
    }
    assert_eq!(picture(&read("```\n2o!\n```\nRun:\n```\nmake all\n```")), "OO");
    let third = ReadOptions { pattern: Some(3), ..ReadOptions::default() };
    assert!(refusal("2o!", &third).contains("no pattern 3: the text holds 1"));
}

#[test]
fn a_pattern_after_the_end_mark_is_a_comment_unless_it_is_chosen() {
    let second = ReadOptions { pattern: Some(2), ..ReadOptions::default() };
    for text in ["x = 2, y = 1\n2o!\nOr:\nx = 1, y = 2\no$o!", "2o!\no$o!"] {
        assert_warns(text, "OO", "pattern: 2");
        assert_eq!(read(text).about.comments.last().unwrap(), "o$o!");
        assert_eq!(picture(&open(text, &second)), "O/O");
    }
}

#[test]
fn a_rule_file_hides_no_cells() {
    assert_eq!(picture(&read("!@RULE Foo\nOOO")), "OOO");
    assert_eq!(picture(&read("#C Look!@RULE Foo\nx = 3, y = 1\n3o!")), "OOO");
    let rule = "@RULE Foo\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n";
    for text in [
        format!("{rule}[M2]\n#R Foo\n#G 7\n***$"),
        format!("{rule}#CXRLE Gen=7\nx = 3, y = 1, rule = Foo\n3o!"),
        format!("#CXRLE Gen=7\nx = 3, y = 1, rule = Foo\n3o!{rule}"),
        format!("Rule:\n```\n{rule}```\nPattern:\n```\n[M2]\n#R Foo\n#G 7\n***$\n```"),
    ] {
        let document = read(&text);
        assert_eq!((picture(&document), document.rule.to_string()), ("OOO".into(), "Foo".into()));
        assert_eq!(document.generation, 7u32.into());
    }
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
        "!Name: Dot\n!Rule: HighLife\nO",
        "x = 1, y = 1, rule = B36/S23:T0,0\no!",
    ] {
        let document = read(text);
        assert_eq!(
            (document.rule.to_string(), document.about.warnings),
            ("B36/S23".into(), vec![])
        );
    }
    // "rake" is made of Hensel's letters for three neighbours.
    for rule in ["B36/S23 rake", "B36/S23, a replicator", "HighLife (B36/S23)"] {
        let document = read(&format!("x = 1, y = 1, rule = {rule}\no!"));
        assert_eq!(document.rule.to_string(), "B36/S23");
        assert!(document.about.warnings[0].contains("words after the rule"), "{rule}");
    }
    for rule in ["B2/S34 hexagonal", "Life (B36/S23)", "B3/S23 on a torus", "B3/S2 ak"] {
        assert_asks(&format!("x = 1, y = 1, rule = {rule}\no!"), Lossy, "may alter", &["O"]);
    }
    assert_eq!(read("#Replicator\nx = 1, y = 1\no!").rule.to_string(), "B3/S23");
}

#[test]
fn slips_in_an_rle_file() {
    assert_all_show("OO", &["x = 2, y = 1, rule = Life\nx=2, y=1, rule=Life\n2o!"]);
    assert_faults(&[("x = 2, y = 1\nx = 2, y = 1, rule = B2/S\n2o!", (2, 1), "differs")]);
    assert_eq!(*read("x = 2, y = 1\n2o!\n#C A domino").about.comments, ["A domino"]);
}

#[test]
fn a_macrocell_file_is_doubted_if_no_node_holds_the_rest() {
    let whole = save(read("o20b2o$20$3o18bobo!"), Format::Macrocell).replace("lifegate", "golly");
    let lines: Vec<_> = whole.lines().collect();
    let is_doubted = |count: usize| {
        let outcome = format::read(&lines[..count].join("\n"), &ReadOptions::default());
        outcome.is_err_and(|error| error.code() == CutOff)
    };
    assert!(is_doubted(2), "before any node");
    assert!(is_doubted(lines.len() - 1) && is_doubted(5) && !is_doubted(lines.len()), "{whole}");
}
