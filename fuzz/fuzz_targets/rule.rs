//! Rules: whatever is accepted keeps empty space empty, and survives its canonical spelling.
#![no_main]

use lifegate::Rule;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rule) = Rule::parse(text) else { return };
    assert!(!rule.as_shown(false).next(0) && !rule.as_shown(true).next(0));
    let spelling = rule.source().map_or(rule.to_string(), String::from);
    assert_eq!(Rule::parse(&spelling).unwrap(), rule);
});
