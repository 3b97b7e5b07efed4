//! Patterns of many states in RLE, macrocell, MCell and json, and the notations of their rules.
#![no_main]

const FRAMES: &[&str] = &[
    "x = 0, y = 0, rule = …\nA2.A$2A!",
    "x = 0, y = 0, rule = R2,C…\nA2.A$2A!",
    "x = 0, y = 0, rule = 345/2/256\n…",
    "x = 0, y = 0, rule = LifeSuper:T7,5\n…",
    "[M2]\n#R WireWorld\n1 1 0 3 2\n…",
    "#MCell 4.20\n…",
    "#MCell 4.20\n#GAME Generations\n#RULE 23/3/99\n#BOARD 9x9\n#L …",
    r#"{"lifegate":2,"rule":"LifeHistory","live":"3o","digits":[{"cells":…}]}"#,
    r#"{"lifegate":2,"rule":"/2/6","width":4,"height":4,"walls":"o","live":"b3o","digits":[{"cells":"…"},{"cells":"4o"},{"cells":"4o"}]}"#,
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| lifegate_fuzz::read_framed(FRAMES, input));
