//! Tiled's JSON maps. Of two equal keys the last counts, so the input can replace any part.
#![no_main]

const FRAMES: &[&str] = &[
    r#"{"layers":[…}"#,
    r#"{"width":2,"height":1,"layers":[{"name":"a","data":[0,1]}]…}"#,
    r#"{"width":2,"height":1,"layers":[{"name":"a","data":"AAAAAAEAAAA="…}]}"#,
    r#"{"width":1,"height":1,"layers":[{"layers":[{"name":"a","data":[1]}]},{…}]}"#,
    r#"{"width":2,"height":1,"layers":[{"data":[…],
            "properties":[{"name":"lifegate","value":"weights"}]}]}"#,
    r#"{"width":9,"height":9,"layers":[{"name":"a","objects":[{"width":4,"height":3…}]}]}"#,
    r#"{"width":1,"height":1,"infinite":true,"layers":[{"name":"a","chunks":[{"data":[1]…}]}]}"#,
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| lifegate_fuzz::read_framed(FRAMES, input));
