use super::*;

#[test]
fn mazes_as_people_draw_them() {
    assert_all_show(
        "#G##/#..#/####",
        &[
            "#G##\n#..#\n####",
            "#E##\n#S #\n####",
            "█>██\n█@\u{a0}█\n████",
            "3 4\n#G##\n#..#\n####",
            "# G # #\n# . . #\n# # # #",
        ],
    );
}

#[test]
fn spaces_are_floor_and_short_rows_are_padded() {
    assert_eq!(picture(&read("  #\n\n#G")), "..#/.../#G.");
    assert_eq!(picture(&read("#G  \n#   ")), "#G../#...");
    assert_eq!(picture(&read("# # #\n# G #")), "#.#.#/#.G.#");
}

#[test]
fn a_short_last_row_is_doubted() {
    assert_asks("###\n#G#\n#", CutOff, "cut off", &["###/#G#/#.."]);
    assert!(read("###\n#G\n#").about.warnings.is_empty());
}

#[test]
fn the_reading_settles_pictures() {
    assert_eq!(picture(&open(".#\n##", &read_as(Reading::Life))), ".O/OO");
    assert_eq!(picture(&open("..\n..", &read_as(Reading::Rooms))), "../..");
    assert_eq!(picture(&read("..\n..")), "");
}

#[test]
fn a_moving_ai_map_that_is_cut_off_keeps_its_whole_rows_by_choice() {
    assert_asks("type octile\nheight 3\nwidth 2\nmap\n.@\n.", CutOff, "2 rows", &[".#"]);
}

#[test]
fn moving_ai_maps_have_no_gates() {
    assert_all_show(
        "...#/###.",
        &[
            "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTT.",
            "TYPE tile\nWidth 4\nHeight 2\nMap\n...@\ntt@.",
        ],
    );
}

/// A 2×2 Tiled map with these layers.
fn tiled(layers: &str) -> String {
    format!("{{ \"width\":2, \"height\":2.0, \"infinite\":false,\n\"layers\":[{layers}] }}")
}

#[test]
fn any_tile_of_a_tiled_map_is_a_wall() {
    for layers in [
        r#"{"name":"a","data":[0,7,2147483649,2147483648]}"#,
        r#"{"name":"a","encoding":"base64","compression":"","data":"AAAAAAcAAAD\/\/wAAAAAAAA=="}"#,
        r#"{"name":"a","compression":"zlib","data":"eJxjYGBgYIRiEAAAACQAAw=="}"#,
        r#"{"name":"things","objects":[]},{"layers":[{"name":"a","data":[0,1,1,0]}]}"#,
    ] {
        assert_all_show(".#/#.", &[&tiled(layers)]);
    }
}

#[test]
fn the_user_chooses_among_several_layers() {
    let text = tiled(r#"{"name":"Floor","data":[1,1,1,1]},{"name":"M\u00fcr","data":[0,1,0,0]}"#);
    let choose = |name: Option<&str>| format::read(&text, &with_walls(name.as_slice()));
    assert_eq!(picture(&choose(Some("Mür")).unwrap()), ".#/..");
    for name in [None, Some("Roof")] {
        let message = choose(name).unwrap_err().to_string();
        assert!(message.starts_with("Choose the walls layer of this map: \"Floor\", \"Mür\"."));
    }
}

#[test]
fn faults_have_a_line_and_column() {
    assert_faults(&[
        ("████\n█G.Z", (2, 4), "\"Z\""),
        ("Cellar\n####\n#G.Z", (3, 4), "\"Z\""),
        ("type octile\nheight 1\nmap\n.", (1, 1), "\"width W\""),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n.?", (6, 2), "\"?\""),
        ("type octile\nheight 2\nwidth 2\nmap\n..\n..@", (6, 1), "row 2 has 3 cells"),
        ("type octile\nheight 2\nwidth 2\nmap\n..", (5, 3), "1 rows"),
        (&tiled(r#"{"data":[0,1,0]}"#), (2, 19), "3 tiles"),
        (&tiled(r#"{"data":[0,1,0,-1]}"#), (2, 26), "whole number"),
        (&tiled(r#"{"compression":"zstd","data":""}"#), (2, 40), "set Tile Layer Format to CSV"),
        ("{\"layers\":[],\n\"orientation\":\"hexagonal\"}", (2, 15), "Hexagonal"),
    ]);
}
