//! Neighbour counts that wrap round, 16 at a time. The narrower they are, the more fit in a vector.

use std::num::Wrapping;
use std::ops::AddAssign;

use bytemuck::cast;
use wide::{i8x16, i16x8, i16x16, u8x16, u16x8};

use super::range_one::LANES;

/// A mask has all bits of a cell's byte set, or none.
pub trait Count: Copy + Default + AddAssign {
    fn add_where(counts: &mut [Self; LANES], mask: u8x16, weight: i16);

    /// Adds to each count all those before it, and `carry`.
    fn accumulate(counts: &mut [Self; LANES], carry: Self);

    /// The mask of the counts from `least` to `most`.
    fn within(counts: &[Self; LANES], least: i32, most: i32) -> u8x16;
}

/// For ranges past 127.
impl Count for Wrapping<u32> {
    fn add_where(counts: &mut [Self; LANES], mask: u8x16, weight: i16) {
        for (count, mask) in counts.iter_mut().zip(mask.to_array()) {
            *count += (i32::from(mask as i8) & i32::from(weight)) as u32;
        }
    }

    fn accumulate(counts: &mut [Self; LANES], mut carry: Self) {
        for count in counts {
            carry += *count;
            *count = carry;
        }
    }

    fn within(counts: &[Self; LANES], least: i32, most: i32) -> u8x16 {
        let is_within = |count: Self| (least as u32..=most as u32).contains(&count.0);
        counts.map(|count| if is_within(count) { u8::MAX } else { 0 }).into()
    }
}

impl Count for Wrapping<u16> {
    #[inline(always)]
    fn add_where(counts: &mut [Self; LANES], mask: u8x16, weight: i16) {
        let halves = [
            [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7],
            [8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15],
        ];
        // `wide` would widen one lane at a time in wasm.
        let widened: i16x16 =
            cast(halves.map(|half| mask.shuffle_zeroing(u8x16::from_array(half))));
        *counts = cast(cast::<_, i16x16>(*counts) + (widened & i16x16::splat(weight)));
    }

    #[inline(always)]
    fn accumulate(counts: &mut [Self; LANES], carry: Self) {
        let [low, high] = cast::<_, [u16x8; 2]>(*counts);
        let low = running_sums(low) + u16x8::splat(carry.0);
        let high = running_sums(high) + u16x8::splat(low.to_array()[7]);
        *counts = cast([low, high]);
    }

    #[inline(always)]
    fn within(counts: &[Self; LANES], least: i32, most: i32) -> u8x16 {
        let half = |counts: u16x8| {
            let past_least = counts - u16x8::splat(least as u16);
            let excess = past_least.saturating_sub(u16x8::splat((most - least) as u16));
            cast::<_, i16x8>(excess.simd_eq(u16x8::splat(0)))
        };
        let [low, high] = cast::<_, [u16x8; 2]>(*counts);
        cast(i8x16::from_i16x16_saturate(cast([half(low), half(high)])))
    }
}

/// Each lane plus all those before it, in three doublings.
#[inline(always)]
fn running_sums(counts: u16x8) -> u16x8 {
    let plus_earlier = |counts: u16x8, lanes: u8| {
        let sources =
            u8x16::from_array(std::array::from_fn(|byte| (byte as u8).wrapping_sub(2 * lanes)));
        counts + cast::<_, u16x8>(cast::<_, u8x16>(counts).shuffle_zeroing(sources))
    };
    plus_earlier(plus_earlier(plus_earlier(counts, 1), 2), 4)
}
