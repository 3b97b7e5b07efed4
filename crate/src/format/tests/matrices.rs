use proptest::prelude::*;

use super::*;
use crate::format::detect::pasted::Text;
use crate::format::grids::matrix;
use crate::format::text::reader::Reader;

fn numbers_in(text: &str) -> matrix::Numbers {
    let (text, options) = (Text::new(text).unwrap(), ReadOptions::default());
    assert!(matrix::is_likely(&text));
    matrix::read_numbers(&mut Reader::new(&text, &options), matrix::split(&text)[0]).unwrap()
}

#[test]
fn life_as_programs_print_it() {
    assert_all_show(
        ".O./O.O",
        &[
            "Input: board = [[0,1,0],[1,0,1]]\nOutput: [[0,1,0],[0,1,0]]",
            "[\n  [ 0, 1, 0 ], // top\n  [ 1, 0, 1 ],\n]",
            "[[0. 1. 0.]\n [1. 0. 1.]]",
            "array([[False,  True, False],\n       [ True, False,  True]])",
            "[[np.int64(0), np.int64(1), np.int64(0)], [np.int64(1), 0, 1]]",
            "[[\"0\",\"1\",\"0\"],['1','0','1']]",
            "int a[2][3] = {{0,1,0},{1,0,1}};",
            "var a = new int[][] { new int[] {0,1,0}, new[] {1,0,1} };",
            "let a = vec![vec![0,1,0], vec![1,0,1]];",
            "a := [][]int{{0,1,0},{1,0,1}}",
            "[0, 1, 0]\n[1, 0, 1]",
            "[0,1,0],[1,0,1]",
            "0.000000000000000000e+00 1.000000000000000000e+00 0.0\n1.0 0.0 1.0",
            "2 3\n0 1 0\n1 0 1",
            "010\n101",
            "3 2\n010\n101",
            "['010', '101']",
            "| a | b | c |\n|---|---|---|\n| 0 | 1 | 0 |\n| 1 | 0 | 1 |",
        ],
    );
}

#[test]
fn rooms_as_people_and_spreadsheets_save_them() {
    assert_all_show(
        ".#G/..#",
        &[
            "[[2147483647,-1,0],[2147483647,2147483647,-1]]",
            "rooms = [[float('inf'), -1, 0,], [math.inf, sys.maxsize, -1,],]",
            "{{INT_MAX, -1, 0}, {Integer.MAX_VALUE, i32::MAX, -1}}",
            "[[2.14748365e+09 -1.00000000e+00  0.00000000e+00]\n [inf inf -1.]]",
            "[[Number.MAX_SAFE_INTEGER, -1, 0], [Infinity, 2**31-1, -1]]",
            "Level 2\nINF  -1  0\n\ninf Inf  -1",
            "∞\t−1\t0\n∞\t∞\t–1",
            "Floor plan,,,\n,,,\nA,B,C,\nINF,-1,0,\n,,,\nINF,INF,-1,",
            "2024-05-01\n# From the survey\n\"INF\", \"-1\", \"0\"\n// More\nINF, INF, -1",
            "sep=;\n2,15E+09;-1;0\n2.147.483.647;2\u{a0}147\u{a0}483\u{a0}647;-1",
            "\"2,147,483,647\",-1,0\n\"2,147,483,647\",INF,-1",
        ],
    );
}

#[test]
fn a_matrix_may_have_no_cells() {
    for (text, size) in [("[]", (0, 0)), ("board = [];", (0, 0)), ("[[],[]]", (0, 2))] {
        let numbers = numbers_in(text);
        assert_eq!((numbers.width, numbers.height), size, "{text}");
    }
}

#[test]
fn the_reading_settles_zeros_and_ones() {
    assert_eq!(picture(&read("[[0,1]]")), ".O");
    assert_eq!(picture(&read("[[0,1,2]]")), "G..");
    assert_eq!(picture(&open("[[0,1]]", &read_as(Reading::Rooms))), "G.");
    let error = format::read("[[0,1],[1,2]]", &read_as(Reading::Life)).unwrap_err();
    assert!(error.to_string().contains("row 2 holds \"2\", but a Life board"), "{error}");
}

#[test]
fn rooms_are_read_without_asking_only_if_their_distances_are_true() {
    assert_eq!(picture(&read("[[4,-1,0],[3,INF,1]]")), ".#G/...");
    let readings = ["G.G/G../...", ".#./.##/###", "#.#/#2./..."];
    assert_asks("[[0,1,0],[0,2,1],[1,1,1]]", Ambiguous, "row 2 holds \"2\"", &readings);
    for text in ["[[0,2,INF]]", "[[3,-1,0],[2,1,-1]]", "[[1,-1],[1,1]]", "[[0,1.5]]"] {
        assert_eq!(failure(text, &ReadOptions::default()).code(), Ambiguous, "{text}");
    }
}

#[test]
fn a_row_is_dropped_only_if_it_cannot_be_cells() {
    assert_asks("1 2\n0 1", Ambiguous, "gives the size", &[".O", "../G."]);
    assert_asks("0,1,2\nINF,INF,-1", Ambiguous, "first row counts up", &["..#", "G../..#"]);
    for text in ["0,1,2\n1,1,1", "1,2,3,4\n1,1,0,1", "1 2\n0 0"] {
        assert!(refusal(text, &ReadOptions::default()).contains("Is it a heading"), "{text}");
    }
    assert_eq!(picture(&open("0,1,2\n1,1,1", &read_as(Reading::Life))), "OOO");
    let headed = ReadOptions { headings: Some(true), ..ReadOptions::default() };
    assert_eq!(picture(&open("row,a,b\n1,-1,INF\n2,0,0\n3,-1,0\n4,0,0", &headed)), "#./GG/#G/GG");
    assert_eq!(picture(&read("3 2\n1 1\n1 0\n0 1")), "OO/O./.O");
    for options in [ReadOptions::default(), read_as(Reading::Rooms)] {
        assert_eq!(picture(&open("0,1,2\n1,2,3\n2,3,4", &options)), "G../.../...");
    }
}

#[test]
fn a_statement_may_stand_around_its_grids() {
    let statement = "You are given an m x n grid of three kinds of value.\n\n\
        -1 - A wall or an obstacle.\n0 - A gate.\nINF - An empty room, as 2^31 - 1 = 2147483647.\n\n\
        Example:\n\nGiven the 2D grid:\n\nINF  -1  0\nINF INF INF\n";
    assert_eq!(picture(&read(&format!("{statement}Fill each room."))), ".#G/...");
    let whole =
        format!("{statement}After your function, it should be:\n\n  4  -1   0\n  3   2   1");
    assert_asks(&whole, Ambiguous, "2 patterns", &[".#G/...", ".#G/..."]);
    assert_faults(&[("INF,-1,0\nINF,INF,0\nIN", (3, 1), "\"IN\"")]);
}

#[test]
fn a_matrix_that_is_cut_off_opens_only_by_choice() {
    assert_asks("[[0,1],[1,1],[1,", CutOff, "cut off", &[".O/OO"]);
}

#[test]
fn a_matrix_may_stand_in_json() {
    assert_all_show(
        ".O./O.O",
        &[
            r#"{"title": "Two [[rows]]", "life": [[0,1,0],[1,0,1]], "tags": ["a", "b"]}"#,
            r#"{"boards": [{"size": [3, 2], "rows": [".O.", "O.O"]}]}"#,
        ],
    );
    assert_asks(r#"{"a":[[1,1]],"b":[[0,1]]}"#, Ambiguous, "2 patterns", &["OO", ".O"]);
    assert_eq!(read(r#"{"rule":"HighLife","cells":[[1]]}"#).rule.to_string(), "B36/S23");
}

#[test]
fn a_faulty_first_row_is_no_title() {
    assert_faults(&[
        ("#DIV/0!,1,0\n1,0,1", (1, 1), "#DIV/0!"),
        ("1,0,1\n#N/A,#N/A,#N/A\n1,0,1", (2, 1), "#N/A"),
        ("01x0\n0010", (1, 1), "01x0"),
        ("0,5;0,5\n0;-1", (1, 1), "0,5"),
        ("\"IN\nF\",-1,0\n0,0,-1", (2, 1), "row 1"),
    ]);
}

#[test]
fn faults_have_a_row_line_and_column() {
    assert_faults(&[
        ("[[0,1,0],\n [1,1]]", (2, 2), "row 2 has a length of 2"),
        ("Title\n\n0,-1\n\n0,-1,0", (5, 1), "row 2 has a length of 3"),
        ("[[∞,NaN]]", (1, 5), "\"NaN\""),
        ("[[0 1 ... 1]]", (1, 7), "\"...\""),
        ("0,-1\n0,-7", (2, 3), "\"-7\""),
        ("0,-1,0\n0,,-1", (2, 4), "empty cell"),
        ("0100\n0020", (2, 3), "\"2\""),
        ("[[0,1],\n[1,", (2, 1), "not closed"),
        ("[[[0]]]", (1, 3), "two deep"),
        ("[[0],1]", (1, 6), "bracket"),
    ]);
}

#[test]
fn values_from_a_program_are_checked() {
    let message = |values: &[f64]| {
        format::read_values(values, 1, 2, &Default::default()).unwrap_err().to_string()
    };
    assert!(message(&[0.0, 0.5]).contains("row 2 holds 0.5, not a whole number"));
    assert!(message(&[-2.0, 0.0]).contains("row 1 holds -2,"));
    assert!(message(&[0.0]).contains("do not fill"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_number_is_the_same_in_any_spelling(thousandths in -9_999_999..9_999_999_i32) {
        let (sign, size) = (if thousandths < 0 { "−" } else { "+" }, thousandths.abs());
        let (whole, part) = (size / 1000, size % 1000);
        let text = format!("[[{thousandths}e-3, {sign}{whole}.{part:03}, '{sign}.{size:07}E+04']]");
        let numbers = numbers_in(&text);
        prop_assert_eq!(&numbers.values[..], [f64::from(thousandths) / 1000.0; 3]);
    }
}
