use super::*;
use crate::topology::Joins;

const GLIDER: &str = ".O./..O/OOO";

#[test]
fn rle_as_people_write_it() {
    assert_all_show(
        GLIDER,
        &[
            "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
            "#N Glider\n#O Someone\n#C [[ THEME 6 ]]\nx=3,y=3\nbob$2bo$\n#C midway\n3o!",
            "  X = 3, Y = 3, RULE = b3/s23,\n  BO$2BO$3O!",
            "x = 3, y = 3, rule = Life bo$2bo$3o!",
            "x = 3, y = 3 bo$2bo$3o!",
            "#P -1 -1\nx = 0, y = 0\nbo$2\nbo$3o",
            "x = 3, y = 3, h = -1, v = -1, rule = 23/3, fps = 10\nbo$2bo$3o!",
            "x = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!\n[[ STEP 4 ]]",
            "bo$2bo$3o!",
            "x = 3, y = 3,\nrule = B36/S23\nbo$2bo$3o!",
            "#C no header\nbo$2bo$\n3o! and some words",
        ],
    );
}

#[test]
fn the_other_formats_as_people_write_them() {
    assert_all_show(
        GLIDER,
        &[
            "!Name: Glider\n!\n.O\n..O\nOOO",
            "\t.*.\n\t..*\n\t***",
            ". o .\n. . o\no o o",
            " O\n  O\nOOO",
            "!Counts\n.O\n2.O\n3O",
            "#Life 1.05\n#D Two blocks\n#N\n#P 0 0\n.*\n..*\n#P 0 2\n***",
            "#P -1 -1\n.*\n..*\n***",
            "#Life 1.06\n0 -1\n1,0\n−1\t1\n 0  1\n+1 1",
            "[M2] (golly 3.3)\n#R B3/S23\n.*$..*$***$\n4 0 1 0 0",
            "[M2]\n.*$..*$***$",
            "[M2]\n#R LifeHistory\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4",
            "xq4_456",
        ],
    );
}

#[test]
fn empty_rows_and_columns_keep_their_places() {
    assert_all_show("O/./O", &["o2$o!", "!\nO\n\nO", "#Life 1.05\n*\n\n.\n*", "xs2_5"]);
    assert_all_show("O..O...O.....O", &["xs4_1w1x1y11"]);
    assert_all_show("O/././././O", &["xs2_1z1"]);
    assert_all_show("", &["x = 0, y = 0\n!", "!Name: Nothing", "#Life 1.06", "[M2]"]);
}

#[test]
fn names_comments_rules_and_generations_are_kept() {
    for (text, rule, generation) in [
        (
            "#CXRLE Gen=12\n#N Dot\n#C One\n#C Two\nx = 1, y = 1, rule = B36 / S23\no!",
            "B36/S23",
            12,
        ),
        ("#N Dot\n#C One\n#r 23/36\nx = 1, y = 1\no!Two", "B36/S23", 0),
        ("One\n#N Dot\n#r 23/36\nx = 1, y = 1, rule = B2/S\no!\nTwo", "B2/S", 0),
        ("!Name: Dot\n!One\n! Two\nO", "B3/S23", 0),
        ("#Life 1.05\n#D Name: Dot\n#D One\n#D Two\n#R 23/36\n*", "B36/S23", 0),
        ("[M2]\n#R B36/S23\n#G 12\n#N Dot\n#C One\n#C Two\n*$", "B36/S23", 12_u32),
    ] {
        let document = read(text);
        assert_eq!(document.about.name, "Dot", "{text}");
        assert_eq!(*document.about.comments, ["One", "Two"], "{text}");
        assert_eq!(document.rule.to_string(), rule, "{text}");
        assert_eq!(document.generation, generation.into(), "{text}");
    }
}

#[test]
fn cells_lie_where_golly_puts_them() {
    for (text, expected) in [
        ("x = 3, y = 3\n$2bo!", (2, 1)),
        ("#CXRLE Pos=-7,9\nx = 3, y = 3\n$2bo!", (-5, 10)),
        ("#R -7 9\nx = 1, y = 1\no!", (0, 0)),
        ("#Life 1.05\n#P -7 9\n.\n.*", (-6, 10)),
        ("#Life 1.06\n-9007199254740992 9007199254740992", (-1 << 53, 1 << 53)),
        ("[M2]\n*$\n4 0 0 0 1", (0, 1)),
        ("[M2]\n*$\n4 1 0 0 0", (-8, -7)),
    ] {
        assert_eq!(corner(&read(text)), expected, "{text}");
    }
}

#[test]
fn a_rule_with_a_grid_gives_a_bounded_board() {
    assert_all_show(
        "..../..O./....",
        &[
            "x = 1, y = 1, rule = B3/S23:P4,3\no!",
            "x = 0, y = 0, rule = B3/S23:P4,3\n$2bo!",
            "#CXRLE Pos=-1,0\nx = 2, y = 1, rule = B3/S23:T4,3\nbo!",
            "#Life 1.06\n#R B3/S23:T4,3\n0 0",
        ],
    );
    for (suffix, expected) in [(":P4", Joins::Dead), (":T4", Joins::Torus)] {
        let topology = read(&format!("x = 1, y = 1, rule = Life{suffix}\no!")).topology;
        assert_eq!((topology.width(), topology.joins()), (Some(4), expected));
    }
}

#[test]
fn what_would_be_lost_is_asked_about() {
    assert_asks("x = 3, y = 1, rule = Life:T2,1\n3o$o!", Lossy, "dropped", &["OO"]);
    assert_asks("#Life 1.06\n#R Life:T2,1\n0 0\n5 5", Lossy, "dropped", &[".O"]);
    assert_asks("x = 3, y = 3\nbo$2bo", CutOff, "2 of its 3 rows", &["O./.O"]);
    assert_asks("x = 3, y = 1\no2", CutOff, "ends in a number", &["O"]);
    assert_asks("x = 3, y = 1\no3?bo!", Lossy, "\"?\" is not RLE", &["O.O"]);
    assert_asks("#MCell 4.20\n#L AC", Lossy, "state that the rule lacks", &["OO"]);
    let small = "x = 1, y = 1, rule = R2,C0,M1,S2..9,B3..5,NM:T3,1\no!";
    assert_asks(small, Lossy, "at least 4", &[".O."]);
    assert_eq!(picture(&read("x = 3, y = 1\n2\u{200b}o!")), "OO");
}

#[test]
fn a_position_below_other_comments_counts_unless_golly_would_then_differ() {
    let text = |rule| format!("#C First\n#CXRLE Pos=1,1\nx = 1, y = 1, rule = {rule}\no!");
    assert_eq!(corner(&read(&text("Life"))), (1, 1));
    assert_faults(&[(&text("Life:T8,8"), (2, 1), "top"), (&text("B03/S23"), (2, 1), "top")]);
}

#[test]
fn a_run_may_be_far_longer_than_memory() {
    let Cells::Sparse(layers) = read("9007199254740992o$o!").cells else { panic!() };
    assert_eq!(layers.live.population(), ((1_u64 << 53) + 1).into());
    assert_eq!(picture(&read("#CXRLE Pos=-4000000000,0\n4000000000b2o!")), "OO");
}

#[test]
fn gaps_that_add_up_past_the_limit_lose_no_cell_silently() {
    for gap in ["9007199254740992b", "9007199254740992$"] {
        let error = format::read(&format!("{}o!", gap.repeat(5000)), &Default::default());
        assert!(error.unwrap_err().to_string().contains("2^53"), "{gap}");
    }
}

#[test]
fn faults_have_a_line_and_column() {
    assert_faults(&[
        ("#C é\nx = 3, y = 3, rule = B39/S23\no!", (2, 22), "B39/S23"),
        ("x = 3, y = 3, rool = B36/S23\no!", (1, 15), "rule ="),
        ("x = 3, y = 3\n.A$\n2.B!", (3, 3), "state 2"),
        ("x = 3, y = 3, rule = LifeHistory\npA!", (2, 1), "state 25"),
        ("rle = `x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!`", (1, 1), "no header"),
        ("x = 3\ny = 3\nrule=B36/S23\nbo$2bo$3o!", (3, 1), "no header"),
        ("#CXRLE Pos=3\nx = 1, y = 1\no!", (1, 12), "Pos="),
        ("#CXRLE Gen=-3\nx = 1, y = 1\no!", (1, 12), "generation"),
        ("!é\n.O\n.Oé", (3, 3), "\"é\""),
        ("!\n.O2", (2, 1), "number"),
        ("#Life 1.06\n0 0\n1\n2 0", (3, 1), "two coordinates"),
        ("#Life 1.05\n#P 1 x", (2, 4), "two coordinates"),
        ("[M2]\n*$\n4 1 0 0 7", (3, 1), "before it is defined"),
        ("[M2]\n*$\n5 1 0 0 0", (3, 1), "level 4"),
        ("[M2]\n*$\n4 1 0 0", (3, 1), "four numbers"),
        ("[M2]\n1 1 0 0 0\n4 1 0 0 0", (3, 1), "one level down"),
        ("[M2]\n........*$", (2, 9), "8×8"),
        ("xq4_15-3", (1, 7), "\"-\""),
        ("xs4_33y", (1, 1), "cut off"),
        ("yl144_1_16_afb5", (1, 1), "holds no cells"),
    ]);
}
