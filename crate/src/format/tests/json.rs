use proptest::prelude::*;

use super::*;

#[test]
fn cells_come_in_three_forms_and_other_keys_are_ignored() {
    assert_all_show(
        ".O./..O/OOO",
        &[
            r#"{"lifegate":1,"live":"bo$2bo$3o","view":{"x":[0.5,{"live":"o"}]},"piece":true}"#,
            r#"{"lifegate":1,"live":{"tree":".*$..*$***$;4 0 0 0 1;"},"name":null}"#,
            "{\n  \"width\": 3, \"height\": 3, \"lifegate\": 1,\n\
             \"live\": { \"columns\": 3, \"bits\": \"AgQH\" }\n}",
        ],
    );
}

#[test]
fn what_has_a_default_is_left_out() {
    for text in [r#"{"lifegate":1}"#, r#"{"lifegate":1,"field":{},"width":2,"height":1}"#] {
        assert_eq!(save(read(text), Format::Json), text);
    }
}

#[test]
fn faults_have_a_line_and_column() {
    let plane = |members| format!("{{\"lifegate\":1,\n{members}}}");
    let bounded = |members| format!("{{\"lifegate\":1,\"width\":2,\"height\":1,\n{members}}}");
    assert_faults(&[
        (r#"{"lifegate":3}"#, (1, 13), "newer"),
        ("{\"lifegate\":1,\n\"live\":\"bo", (2, 11), "cut off"),
        (&plane(r#""live":"o","#), (2, 12), "not valid JSON"),
        (&plane(r#""name":5"#), (2, 8), "a string"),
        (&plane(r#""rule":"B9/S""#), (2, 8), "B9/S"),
        (&plane(r#""generation":1.5"#), (2, 14), "generation"),
        (&plane(r#""field":{"moves":"nine"}"#), (2, 18), "\"octile\""),
        (&plane(r#""field":{"limit":-1}"#), (2, 18), "0 or more"),
        (&plane(r#""walls":"o""#), (2, 9), "\"width\""),
        (&plane(r#""live":{"columns":9,"bits":"AQ=="}"#), (2, 28), "whole rows"),
        (&bounded(r#""live":"3o""#), (2, 8), "beyond"),
        (&bounded(r#""live":"o","gates":"2o""#), (2, 20), "more than one"),
        (&bounded(r#""weights":"0""#), (2, 11), "1 to 255"),
        (&bounded(r#""weights":"3*2""#), (2, 11), "more weights"),
    ]);
}

#[test]
fn a_limit_that_no_distance_can_tell_apart_is_plain() {
    for (limit, expected) in [("8e85", None), ("1e999", None), ("1e-30", Some(0.0))] {
        let document = read(&format!(r#"{{"lifegate":1,"field":{{"limit":{limit}}}}}"#));
        assert_eq!(document.about.field.unwrap().limit, expected);
    }
}

#[test]
fn the_last_generation_is_exact() {
    let last = num_bigint::BigUint::from(1u32) << 1000_u32;
    let text = |generation| format!(r#"{{"lifegate":1,"generation":"00{generation}"}}"#);
    assert_eq!(read(&text(last.clone())).generation, last);
    assert!(format::read(&text(last + 1u32), &Default::default()).is_err());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_limit_keeps_its_every_bit(limit in prop_oneof![1.0..10.0, 10.0..2e9]) {
        let text = format!(r#"{{"lifegate":1,"field":{{"limit":{limit}}}}}"#);
        let document = read(&save(read(&text), Format::Json));
        prop_assert_eq!(document.about.field.unwrap().limit, Some(limit));
    }

    #[test]
    fn a_generation_keeps_its_every_digit(digits in "[1-9][0-9]{0,300}") {
        let text = format!(r#"{{"lifegate":1,"generation":"{digits}"}}"#);
        let document = read(&text);
        prop_assert_eq!(document.generation.to_string(), digits);
        prop_assert_eq!(save(document, Format::Json), text);
    }
}
