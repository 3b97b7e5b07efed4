//! Four moves of equal cost on open floor: one SIMD pass down the rows and one back up.
//!
//! Each row takes what the row before offers, and then evens itself out sideways. That finds every
//! route that turns between up and down at most once, in the order of memory. Where walls force
//! more turns the values stay too high, and a search finishes the job.
//!
//! The lesser of two even rows is even, so there is sideways work only at a few spots: at gates,
//! and in the shadow of a wall in the row before.

use bytemuck::cast;
use wide::{i32x4, u32x4};

use super::INF;
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::set_bits;

/// What a cell offers its neighbours. Read unsigned, a blocked cell is as far as can be.
#[inline]
fn offer(value: i32) -> i32 {
    (value as u32).min(INF as u32 - 1) as i32 + 1
}

/// Lowers `row` to the offers of the row `before`, and lists the columns of its spots.
#[inline(never)]
fn take_from(before: &[i32], row: &mut [i32], spots: &mut Buffer<usize>) -> Result<()> {
    spots.clear();
    let ((spans_before, _), (spans, _)) = (before.as_chunks::<16>(), row.as_chunks_mut::<16>());
    for (index, (&before, span)) in spans_before.iter().zip(spans.iter_mut()).enumerate() {
        let (before, old): ([i32x4; 4], [i32x4; 4]) = (cast(before), cast(*span));
        let offers = before.map(|four| cast::<_, u32x4>(four).min(u32x4::splat(INF as u32 - 1)));
        *span = cast([0, 1, 2, 3].map(|i| old[i].min(cast::<_, i32x4>(offers[i]) + 1)));
        // Negative at a spot.
        let signs = [0, 1, 2, 3].map(|i| before[i] | old[i].simd_eq(i32x4::ZERO));
        if (signs[0] | signs[1] | signs[2] | signs[3]).to_bitmask() != 0 {
            let bits = (0..4).fold(0, |bits, i| bits | signs[i].to_bitmask() << (4 * i));
            set_bits(bits.into()).try_for_each(|bit| spots.push(16 * index + bit))?;
        }
    }
    for x in 16 * spans.len()..row.len() {
        row[x] = row[x].min(offer(before[x]));
        if before[x] < 0 || row[x] == 0 {
            spots.push(x)?;
        }
    }
    Ok(())
}

/// Carries values through the spots and on for as long as they lower cells: first to the right,
/// then in the row's mirror image.
fn even_out(
    row: &mut [i32],
    spots: &mut [usize],
    mut lowered: impl FnMut(usize, i32) -> Result<()>,
) -> Result<()> {
    let last = row.len() - 1;
    for mirrored in [false, true] {
        let (column, mut at) = (|x: usize| if mirrored { last - x } else { x }, 0);
        for spot in spots.iter().map(|&spot| column(spot)) {
            at = at.max(spot.saturating_sub(1));
            while at < last {
                let (offered, next) = (offer(row[column(at)]), column(at + 1));
                if offered < row[next] {
                    row[next] = offered;
                    lowered(next, offered)?;
                } else if at > spot {
                    break;
                }
                at += 1;
            }
        }
        spots.reverse();
    }
    Ok(())
}

/// Sweeps a board with dead edges, and returns the cells that can still lower the one below them;
/// or nothing, if they are more than `most`.
pub fn sweep(values: &mut [i32], width: usize, most: usize) -> Result<Option<Buffer<u32>>> {
    let (mut spots, mut unfinished) = (Buffer::new(), Buffer::new());
    (0..width).filter(|&x| values[x] == 0).try_for_each(|x| spots.push(x))?;
    even_out(&mut values[..width], &mut spots, |_, _| Ok(()))?;
    for start in (width..values.len()).step_by(width) {
        let (above, row) = values[start - width..start + width].split_at_mut(width);
        take_from(above, row, &mut spots)?;
        even_out(row, &mut spots, |_, _| Ok(()))?;
    }
    for start in (0..values.len() - width).step_by(width).rev() {
        let (row, below) = values[start..start + 2 * width].split_at_mut(width);
        take_from(below, row, &mut spots)?;
        even_out(row, &mut spots, |x, value| {
            if offer(value) < below[x] { unfinished.push((start + x) as u32) } else { Ok(()) }
        })?;
        if unfinished.len() > most {
            return Ok(None);
        }
    }
    Ok(Some(unfinished))
}
