//! Rules: whatever is accepted keeps empty space empty, and survives its canonical spelling.
#![no_main]

use lifegate::rule::Notation;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(Notation { rule, grid, .. }) = Notation::parse(text) else { return };
    assert!(!rule.as_shown(false).next(0) && !rule.as_shown(true).next(0));
    let suffix = grid.map(|grid| grid.to_string()).unwrap_or_default();
    let again = Notation::parse(&format!("{rule}{suffix}")).unwrap();
    assert_eq!((again.rule, again.grid), (rule, grid));
});
