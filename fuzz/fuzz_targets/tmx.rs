//! Tiled's XML maps, with their packed layers and their shapes.
#![no_main]

const FRAMES: &[&str] = &[
    r#"<map …"#,
    r#"<map width="2" height="1">…</map>"#,
    r#"<map … width="2" height="1"><layer name="a"><data encoding="csv">0,1</data></layer></map>"#,
    r#"<map width="2" height="1" infinite="1"><layer name="a"><data encoding="csv">…</data></layer></map>"#,
    r#"<map width="2" height="1"><layer><data encoding="base64" compression="zlib">eJ…</data></layer></map>"#,
    r#"<map width="2" height="1"><layer><data encoding="base64" compression="gzip">H4sI…</data></layer></map>"#,
    r#"<map width="9" height="9"><objectgroup name="a"><object … width="4" height="3"/></objectgroup></map>"#,
    r#"<map width="9" height="9"><objectgroup><object width="4" height="3">…</object></objectgroup></map>"#,
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| lifegate_fuzz::read_framed(FRAMES, input));
