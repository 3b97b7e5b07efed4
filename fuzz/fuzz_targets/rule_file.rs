//! Rule tables and trees, alone and with a pattern.
#![no_main]

const FRAMES: &[&str] = &[
    "@RULE a\n…",
    "@RULE a\n@TABLE\n…",
    "x = 0, y = 0, rule = a\nAB$BA!\n@RULE a\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={0,1,2}\n…",
    "x = 0, y = 0, rule = a:T5,4\nAB$BA!\n@RULE a\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:permute\nvar a={0,1}\nvar b={a,2}\n…",
    "x = 0, y = 0, rule = a\n2o!\n@RULE a\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=6\n1 0 1\n2 0 0\n3 1 1\n…",
    "@RULE a\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n@COLORS\n…",
    "…\n@RULE a\n@TABLE\nn_states:3\nneighborhood:hexagonal\nsymmetries:rotate6\n01000002",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| lifegate_fuzz::read_framed(FRAMES, input));
