//! 32×32 cells as eight vectors.

use super::{Circuit, Row, Vector};

/// Lane `l` of vector `i` is row `8 * l + i`. The rows above and below a vector's are thus the
/// vectors before and after it, and only the first and last need their lanes moved.
pub type Block = [Vector; 8];

/// The rows above those of `block[0]`.
#[inline(always)]
pub fn above(north: &Block, block: &Block) -> Vector {
    let ([.., last], [a, b, c, _]) = (north[7].to_array(), block[7].to_array());
    Vector::from_array([last, a, b, c])
}

/// The rows below those of `block[7]`.
#[inline(always)]
pub fn below(block: &Block, south: &Block) -> Vector {
    let ([_, a, b, c], [first, ..]) = (block[0].to_array(), south[0].to_array());
    Vector::from_array([a, b, c, first])
}

#[inline(always)]
pub(super) fn step_middle(
    circuit: &mut impl Circuit,
    [nw, n, ne, w, block, e, sw, s, se]: [&Block; 9],
    put: impl FnMut(usize, Vector),
) {
    let row = |i: usize| match i {
        8 => Row::between(below(w, sw), below(block, s), below(e, se)),
        _ => Row::between(w[i], block[i], e[i]),
    };
    let top = Row::between(above(nw, w), above(n, block), above(ne, e));
    let mut window = circuit.start(top, row(0));
    circuit.eight(&mut window, |i| row(i + 1), put);
}
