//! Boards in quoted replies, fences, tuples, tables and lists of strings.
#![no_main]

const FRAMES: &[&str] = &[
    "> …",
    "```\no!\n```\n…",
    "((0,…))",
    "A = [0 1;…]",
    ",0,1\n0,…",
    "[\"#G\",…",
    "+--+\n…",
    "x = 1, y = 1, rule = B3/S23 …\no!",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| lifegate_fuzz::read_framed(FRAMES, input));
