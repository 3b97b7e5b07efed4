//! Hensel's letters, which name the arrangements of n neighbours up to rotation and reflection.

use super::MOORE;

/// The neighbourhood bit of each neighbour, clockwise from north.
const CLOCKWISE: [u16; 8] = [7, 6, 3, 0, 1, 2, 5, 8];

/// For one to four neighbours, each letter and then one of its arrangements, with the neighbours
/// numbered clockwise from north = 1. Five, six and seven are the complements of three, two and one.
const SAMPLES: [&[u8]; 5] = [
    b"",
    b"c2e1",
    b"a12c24e13i15k14n26",
    b"a123c246e135i128j134k136n124q126r125y146",
    b"a1234c2468e1357i1245j1347k1247n1248q1236r1235t1258w1267y1246z1256",
];

/// Each letter of this count, in alphabetical order, with its sample's digits.
fn samples(count: usize) -> impl Iterator<Item = &'static [u8]> {
    let fewer = count.min(8 - count);
    SAMPLES[fewer].chunks(fewer + 1)
}

/// The letters that may follow this count, in alphabetical order.
pub fn letters(count: usize) -> impl Iterator<Item = u8> {
    samples(count).map(|sample| sample[0])
}

/// The neighbourhoods, with a dead centre, that a count and a letter stand for. Symmetrical ones
/// come more than once.
pub fn arrangements(count: usize, letter: u8) -> Option<[u16; 8]> {
    let sample = samples(count).find(|sample| sample[0] == letter)?;
    let mut images = [if count > 4 { MOORE } else { 0 }; 8];
    for (symmetry, image) in images.iter_mut().enumerate() {
        for digit in &sample[1..] {
            let place = usize::from(digit - b'1');
            let mirrored = if symmetry < 4 { place } else { 8 - place };
            *image ^= 1 << CLOCKWISE[(mirrored + 2 * symmetry) % 8];
        }
    }
    Some(images)
}
