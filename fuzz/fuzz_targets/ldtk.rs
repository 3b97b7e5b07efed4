//! LDtk's projects and levels. Of two equal keys the last counts, so the input can replace any part.
#![no_main]

const FRAMES: &[&str] = &[
    r#"{"jsonVersion":"1","levels":[…]}"#,
    r#"{"jsonVersion":"1","worlds":[{"levels":[{"layerInstances":[]…}]}]}"#,
    r#"{"layerInstances":[{"__type":"IntGrid","__cWid":2,"__cHei":1,"intGridCsv":[0,1]…}]}"#,
    r#"{"layerInstances":[{"__identifier":"a","__cWid":2,"__cHei":2,"gridTiles":[{"px":[1,1]…}]}]}"#,
    r#"{"layerInstances":[{"__type":"Entities","__cWid":4,"__cHei":4,
            "entityInstances":[{"px":[1,1],"width":2,"height":2…}]}]}"#,
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| lifegate_fuzz::read_framed(FRAMES, input));
