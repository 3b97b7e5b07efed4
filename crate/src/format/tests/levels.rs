//! Tiled's maps and LDtk's projects.

use crate::format::Terrain::{Floor, Gate, Wall, Weight};
use base64ct::{Base64, Encoding};
use flate2::bufread::ZlibEncoder;
use flate2::{Compression, GzBuilder};
use std::io::Read;

use super::*;

/// A 3×2 map of 16-pixel tiles.
fn tmx(attributes: &str, layers: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map width=\"3\" height=\"2\" tilewidth=\"16\" \
         tileheight=\"16\" {attributes}>\n{layers}\n</map>"
    )
}

fn layer(attributes: &str, tiles: &str) -> String {
    format!("<layer {attributes}><data encoding=\"csv\">{tiles}</data></layer>")
}

fn all_of(mut stream: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    bytes
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    all_of(ZlibEncoder::new(bytes, Compression::default()))
}

fn packed(compression: &str, bytes: &[u8]) -> String {
    let digits = Base64::encode(bytes, &mut vec![0; 2 * bytes.len() + 4]).unwrap().to_string();
    let (start, end) = digits.split_at(8);
    let data = format!("<data encoding=\"base64\" compression=\"{compression}\">");
    format!("<layer>{data}\n  {start}\n  {end}\n</data></layer>")
}

#[test]
fn every_layer_format_gives_the_same_board() {
    let bytes = [0, 7, 0, 0x8000_0001_u32, 0x4000_0000, 0].map(u32::to_le_bytes).concat();
    let gzip = all_of(GzBuilder::new().filename("a.bin").read(&bytes[..], Compression::default()));
    for layer in [
        layer("", "\n0,7,0,\n2147483649,0,0\n"),
        packed("", &bytes),
        packed("zlib", &zlib(&bytes)),
        packed("gzip", &gzip),
        r#"<layer><data><tile/><tile gid="7"/><tile/><tile gid="1"/><tile/><tile/></data></layer>"#
            .into(),
    ] {
        let tileset = r#"<tileset firstgid="1"><tile id="0"><objectgroup/></tile></tileset>"#;
        assert_all_show(".#./#..", &[&tmx("", &format!("{tileset}<!-- a note -->{layer}"))]);
    }
}

#[test]
fn an_infinite_map_is_the_rectangle_around_all_its_tiles() {
    let chunk =
        |x, tiles| format!("<chunk x=\"{x}\" y=\"-2\" width=\"2\" height=\"2\">{tiles}</chunk>");
    let layers = layer("name=\"a\"", &(chunk(-2, "0,0,0,1") + &chunk(0, "0,1,0,0")))
        + &layer("name=\"b\"", &chunk(2, "1,0,0,0"))
        + &layer("name=\"blank\"", "");
    let document = open(&tmx("infinite=\"1\"", &layers), &with_walls(&["a"]));
    assert_eq!(picture(&document), "..#./#...");
    assert_eq!(*document.about.comments, ["Cell (0, 0) is the map's tile (-1, -2)."]);
}

#[test]
fn layers_add_up_and_keep_their_offsets() {
    let group = format!(
        "<group offsetx=\"32\">{}</group>",
        layer("name=\"b\" offsetx=\"-16\" offsety=\"16\"", "1,0,0,0,0,0")
    );
    let text = tmx("", &(layer("name=\"a\"", "1,0,0,0,0,0") + &group));
    assert_eq!(picture(&open(&text, &with_walls(&["b", "a"]))), "#../.#.");
    assert!(refusal(&text, &with_walls(&["a", "c"])).contains("None has the name \"c\"."));
    assert_asks(&tmx("", &layer("offsetx=\"-16\"", "1,1,0,0,0,0")), Lossy, "dropped", &["#../..."]);
    assert_warns(&tmx("", &layer("offsetx=\"9\"", "1,0,0,0,0,0")), ".#./...", "part of a cell");
}

#[test]
fn marked_layers_all_count_and_weights_start_at_their_tileset() {
    let marked = |role, tiles| {
        let mark =
            format!("><properties><property name=\"lifegate\" value=\"{role}\"/></properties");
        layer(&mark, tiles)
    };
    let layers = r#"<tileset firstgid="1"/><tileset firstgid="301"/>"#.to_string()
        + &marked("walls", "1,0,0,0,0,0")
        + &marked("walls", "0,1,0,0,0,0")
        + &marked("weights", "0,0,0,305,0,301");
    assert_eq!(picture(&read(&tmx("", &layers))), "##./5..");
}

#[test]
fn ground_is_not_taken_for_wall_in_silence() {
    let rock = r#"<objectgroup name="Collision"><object width="16" height="16"/></objectgroup>"#;
    let ground = layer("name=\"Ground\"", "3,3,9,3,3,3");
    assert_asks(&tmx("", &ground), Ambiguous, "ids are 3 and 9", &["##./###", "..#/..."]);
    let both = tmx("", &(layer("name=\"Trees\"", "0,0,1,0,0,0") + rock));
    assert_asks(&both, Ambiguous, "\"Trees\", \"Collision\"", &["..#/...", "#../...", "#.#/..."]);
    assert_eq!(picture(&read(&tmx("", rock))), "#../...");
}

#[test]
fn a_legend_names_tiles_and_a_wall_in_any_layer_stays() {
    let text = tmx(
        "",
        &(layer("name=\"a\"", "2147483655,2,1,0,1,1") + &layer("name=\"b\"", "9,0,0,0,9,5")),
    );
    let opening = |entries: &[_]| {
        let mut options = with_legend(entries);
        options.walls = vec!["a".into(), "b".into()];
        options
    };
    let options = opening(&[("7", Wall), ("2", Weight(4)), ("9", Gate), ("*", Floor)]);
    assert_eq!(picture(&open(&text, &options)), "#4./.G.");
    let walkable = open(&text, &opening(&[("1", Floor), ("9", Floor), ("*", Wall)]));
    assert_eq!(picture(&walkable), "##./#.#");
    assert!(walkable.about.warnings[0].contains("without a tile"));
    assert!(refusal(&text, &opening(&[("7", Wall)])).contains("what 2 stands for"));
}

fn with_files(files: &[(&str, &str)]) -> ReadOptions {
    let files = files.iter().map(|&(path, text)| (path.into(), Some(text.into()))).collect();
    ReadOptions { files, ..ReadOptions::default() }
}

fn objects(tileset: &str, object: &str) -> String {
    tmx("", &format!("{tileset}<objectgroup><object {object}/></objectgroup>"))
}

#[test]
fn tiles_that_collide_are_the_walls_of_every_layer() {
    let tile = r#"<tile id="1"><properties><property name="collides" value="true"/></properties></tile>
        <tile id="2"><properties><property name="collides" value="false"/></properties></tile>"#;
    let layers = layer("", "5,6,7,5,5,5") + &layer("", "0,0,0,2147483654,0,7");
    let text = tmx("", &format!("<tileset firstgid=\"5\">{tile}</tileset>{layers}"));
    assert_eq!(picture(&read(&text)), ".#./#..");
    assert_eq!(picture(&open(&text, &with_legend(&[("7", Weight(3))]))), ".#3/#.3");
    let apart = tmx("", &format!("<tileset firstgid=\"5\" source=\"t.json\"/>{layers}"));
    for tileset in [
        &format!("<tileset>{tile}</tileset>"),
        r#"{"tiles":[{"id":1,"properties":[{"name":"collides","type":"bool","value":true}]}]}"#,
        r#"{"tileproperties":{"1":{"collides":true},"2":{"collides":false}}}"#,
    ] {
        assert_eq!(picture(&open(&apart, &with_files(&[("t.json", tileset)]))), ".#./#..");
    }
}

#[test]
fn a_tile_object_stands_where_its_tileset_says() {
    let object = r#"gid="1" x="16" y="16""#;
    let shifted =
        r#"<tileset tilewidth="16" tileheight="16"><tileoffset x="-8" y="16"/></tileset>"#;
    let stretched = format!(r#"{object} width="32" height="16""#);
    assert_eq!(picture(&read(&objects(shifted, &stretched))), ".../##.");
    let large = r#"<tileset><tile id="0"><image width="32" height="16"/></tile></tileset>"#;
    assert_eq!(picture(&read(&objects(large, object))), ".##/...");

    let text = objects(r#"<tileset firstgid="1" source="../sets/a.tsx"/>"#, object);
    assert_asks(&text, MissingFile, "\"../sets/a.tsx\"", &[".#./..."]);
    let aligned = "\u{feff}<?xml version=\"1.0\"?><tileset objectalignment=\"topleft\"/>";
    for path in ["a.tsx", "../sets/a.tsx", "C:\\game\\sets\\a.tsx"] {
        assert_eq!(picture(&open(&text, &with_files(&[(path, aligned)]))), ".../.#.", "{path}");
    }
    assert_eq!(failure(&text, &with_files(&[("other/a.tsx", aligned)])).code(), MissingFile);
    let damaged = refusal(&text, &with_files(&[("a.tsx", "<tileset>")]));
    assert!(damaged.starts_with("In \"../sets/a.tsx\": Line 1: The XML is cut off"), "{damaged}");
}

#[test]
fn an_object_takes_from_its_template_what_it_does_not_say() {
    let text = objects("", r#"template="box.tx" x="16" y="0" height="32""#);
    assert_asks(&text, MissingFile, "\"box.tx\"", &[]);
    for plain in [
        r#"<template><object width="32" height="16"/></template>"#,
        r#"{"type":"template","object":{"width":32,"height":16}}"#,
    ] {
        assert_eq!(picture(&open(&text, &with_files(&[("box.tx", plain)]))), ".##/.##");
    }
    let tile = r#"<template><tileset firstgid="1" source="a.tsx"/><object gid="1" width="16"/></template>"#;
    assert!(refusal(&text, &with_files(&[("box.tx", tile)])).contains("\"a.tsx\""));
    let files =
        with_files(&[("box.tx", tile), ("a.tsx", r#"<tileset objectalignment="topright"/>"#)]);
    assert_eq!(picture(&open(&text, &files)), "#../#..");
}

#[test]
fn an_infinite_map_covers_its_objects_too() {
    let tiles = layer("name=\"a\"", "<chunk width=\"2\" height=\"1\">1,0</chunk>");
    let rock =
        r#"<objectgroup name="b"><object x="-32" y="16" width="16" height="16"/></objectgroup>"#;
    let text = tmx("infinite=\"1\"", &(tiles + rock));
    assert_eq!(picture(&open(&text, &with_walls(&["a", "b"]))), "..#/#..");
    assert_eq!(picture(&open(&text, &with_walls(&["a"]))), "..#/...");
}

fn ldtk_level(name: &str, values: &str) -> String {
    let size = r#""__cWid":3,"__cHei":1,"__gridSize":8"#;
    format!(
        r#"{{"identifier":"{name}","layerInstances":[
          {{"__identifier":"Crates","__type":"Entities",{size},
            "entityInstances":[{{"px":[20,8],"__pivot":[0.5,1],"width":8,"height":8}}]}},
          {{"__identifier":"Art","__type":"Tiles",{size},"gridTiles":[{{"px":[8,0],"t":0}}]}},
          {{"__identifier":"Solid","__type":"IntGrid",{size},{values}}}]}}"#
    )
}

#[test]
fn ldtk_levels_wherever_they_are_kept() {
    let level = ldtk_level("Yard", r#""intGridCsv":[2,0,0]"#);
    assert_all_show(
        "#..",
        &[
            &level,
            &format!(r#"{{"jsonVersion":"1.5.3","levels":[{level}],"worlds":[]}}"#),
            &format!(r#"{{"jsonVersion":"1.5.3","levels":[],"worlds":[{{"levels":[{level}]}}]}}"#),
            &ldtk_level("Old", r#""intGrid":[{"coordId":0,"v":0}]"#),
        ],
    );
    assert_eq!(read(&level).about.name, "Yard");
    assert_eq!(picture(&open(&level, &with_walls(&["Art", "Crates"]))), ".##");
    let apart =
        r#"{"defs":{},"levels":[{"layerInstances":null,"externalRelPath":"a/Yard.ldtkl"}]}"#;
    assert_asks(apart, MissingFile, "\"a/Yard.ldtkl\"", &[]);
    assert_eq!(picture(&open(apart, &with_files(&[("Yard.ldtkl", &level)]))), "#..");
}

#[test]
fn a_project_is_asked_about_step_by_step() {
    let world = |name, values| {
        format!(r#"{{"identifier":"{name}","levels":[{}]}}"#, ldtk_level("Yard", values))
    };
    let text = format!(
        r#"{{"defs":{{"layers":[{{"identifier":"Solid","intGridValues":[{{"value":2,"identifier":"rock"}}]}}]}},
            "worlds":[{},{}]}}"#,
        world("Day", r#""intGridCsv":[1,0,1]"#),
        world("Night", r#""intGridCsv":[0,2,2]"#)
    );
    let mut options = ReadOptions::default();
    assert_asks(&text, Ambiguous, "\"Day/Yard\" or \"Night/Yard\"", &["#.#", ".##"]);
    let survey = format::survey(&text, &options).unwrap().unwrap();
    assert_eq!((survey.levels.len(), survey.layers.len()), (2, 0));
    options.level = Some("Night/Yard".into());
    assert_eq!(picture(&open(&text, &options)), ".##");
    let survey = format::survey(&text, &options).unwrap().unwrap();
    assert_eq!(
        (&survey.layers[..], &survey.walls[..]),
        (&["Solid", "Art", "Crates"].map(String::from)[..], &["Solid".to_string()][..])
    );
    let values: Vec<_> =
        survey.values.iter().map(|v| (&*v.key, v.name.as_deref(), v.count)).collect();
    assert_eq!(values, [("0", Some("empty"), 1), ("2", Some("rock"), 2)]);
}

#[test]
fn damage_is_placed() {
    let zlib = zlib(&[1; 24]);
    assert_faults(&[
        (&tmx("", &layer("", "0,1,0,\n0,x,0")), (4, 3), "\"x\""),
        (&tmx("", &layer("", "0,1")), (3, 9), "2 tiles"),
        (&tmx("", &packed("zlib", &zlib[..zlib.len() - 3])), (3, 8), "damaged"),
        (&tmx("", &packed("zstd", &zlib)), (3, 8), "Zstandard"),
        (&tmx("orientation=\"staggered\"", ""), (2, 1), "staggered"),
        ("<map width=\"1\" height=\"1\">\n<layer>", (2, 8), "cut off"),
    ]);
}

#[test]
fn what_grows_without_end_is_refused() {
    let bomb = packed("zlib", &zlib(&vec![0; 1 << 16]));
    let entities = "<!DOCTYPE map [<!ENTITY a \"aaaa\"><!ENTITY b \"&a;&a;&a;\">]>";
    let zigzag: String = (0..9000).map(|x| format!("{},{} ", x % 2, x % 2 * 9000)).collect();
    for (text, words) in [
        (tmx("", &bomb), "more tiles than its size"),
        (format!("<map width=\"16384\" height=\"16384\">{bomb}</map>"), "256 MiB"),
        (tmx("", &"<group>".repeat(100_000)), "64 levels"),
        (tmx("", &"<layer/>".repeat(10_001)), "10,000 layers"),
        (format!("{entities}<map width=\"&b;\"/>"), "entities"),
        (
            tmx(
                "infinite=\"1\"",
                &layer("", "<chunk x=\"-9e9\">1,0,0,0,0,0</chunk><chunk>1,0,0,0,0,0</chunk>"),
            ),
            "2^28 cells",
        ),
        (
            format!(
                "<map width=\"1\" height=\"9000\"><objectgroup><object><polygon \
                 points=\"{zigzag}\"/></object></objectgroup></map>"
            ),
            "rows times corners",
        ),
    ] {
        let message = refusal(&text, &ReadOptions::default());
        assert!(message.contains(words), "{words}: {message}");
    }
}
