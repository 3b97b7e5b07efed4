//! The rules that people know by name.

/// In lower case, without spaces or marks, and with `&` as "and".
const NAMES: [(&str, &str); 30] = [
    ("2x2", "b36/s125"),
    ("34life", "b34/s34"),
    ("amoeba", "b357/s1358"),
    ("anneal", "b4678/s35678"),
    ("assimilation", "b345/s4567"),
    ("coagulations", "b378/s235678"),
    ("conway", "b3/s23"),
    ("conwaysgameoflife", "b3/s23"),
    ("conwayslife", "b3/s23"),
    ("coral", "b3/s45678"),
    ("dayandnight", "b3678/s34678"),
    ("diamoeba", "b35678/s5678"),
    ("drylife", "b37/s23"),
    ("eightlife", "b3/s238"),
    ("gameoflife", "b3/s23"),
    ("gnarl", "b1/s1"),
    ("highlife", "b36/s23"),
    ("honeylife", "b38/s238"),
    ("life", "b3/s23"),
    ("lifewithoutdeath", "b3/s012345678"),
    ("longlife", "b345/s5"),
    ("maze", "b3/s12345"),
    ("mazectric", "b3/s1234"),
    ("morley", "b368/s245"),
    ("move", "b368/s245"),
    ("pedestrianlife", "b38/s23"),
    ("replicator", "b1357/s1357"),
    ("seeds", "b2/s"),
    ("serviettes", "b234/s"),
    ("tlife", "b3/s2-i34q"),
];

/// The B/S spelling of a name in lower case.
pub fn spelling(name: &str) -> Option<&'static str> {
    let plain = name.replace('&', "and").replace([' ', '-', '_', '\'', '’'], "");
    NAMES.iter().find(|(known, _)| *known == plain).map(|&(_, spelling)| spelling)
}
