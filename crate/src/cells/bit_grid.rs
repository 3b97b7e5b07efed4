//! A rectangle of bits.

use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::{BOARD_CELLS, Limit};
use crate::base::memory::Buffer;

/// One bit a cell in row order, lowest bit first.
///
/// Each row is padded to whole 128-bit vectors, so `stride` is even. Padding bits are always zero.
#[derive(Debug, PartialEq, Eq)]
pub struct BitGrid {
    width: usize,
    height: usize,
    stride: usize,
    words: Buffer<u64>,
}

impl BitGrid {
    /// Checks a size from outside against the limit, before anything is allocated for it.
    pub fn checked_size(width: u64, height: u64) -> Result<(usize, usize)> {
        let padded = width.max(1).div_ceil(128).saturating_mul(128);
        Limit::BoardCells.check(padded.saturating_mul(height.max(1)) <= BOARD_CELLS)?;
        Ok((width as usize, height as usize))
    }

    pub fn new(width: usize, height: usize) -> Result<Self> {
        Self::checked_size(width as u64, height as u64)?;
        let stride = width.div_ceil(128) * 2;
        Ok(Self { width, height, stride, words: Buffer::filled(stride * height, 0)? })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { words: self.words.try_clone()?, ..*self })
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn rect(&self) -> Rect {
        Rect::new(0, 0, self.width as i64, self.height as i64)
    }

    /// Words in a row.
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    /// The caller keeps the padding zero.
    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    pub fn row(&self, y: usize) -> &[u64] {
        &self.words[y * self.stride..][..self.stride]
    }

    /// The caller keeps the padding zero.
    pub fn row_mut(&mut self, y: usize) -> &mut [u64] {
        &mut self.words[y * self.stride..][..self.stride]
    }

    /// The bits of a row's word `index` that are cells, not padding.
    pub fn word_mask(&self, index: usize) -> u64 {
        low_bits(self.width.saturating_sub(index * 64))
    }

    #[inline]
    pub fn get(&self, x: usize, y: usize) -> bool {
        debug_assert!(x < self.width);
        self.words[y * self.stride + x / 64] >> (x % 64) & 1 != 0
    }

    #[inline]
    pub fn set(&mut self, x: usize, y: usize, on: bool) {
        debug_assert!(x < self.width);
        let word = &mut self.words[y * self.stride + x / 64];
        *word = *word & !(1 << (x % 64)) | u64::from(on) << (x % 64);
    }

    /// Sets or clears `length` cells from `(x, y)` rightwards.
    pub fn fill_run(&mut self, x: usize, y: usize, length: usize, on: bool) {
        debug_assert!(x + length <= self.width);
        let (row, end) = (self.row_mut(y), x + length);
        for (index, word) in row.iter_mut().enumerate().take(end.div_ceil(64)).skip(x / 64) {
            let mask = low_bits(end - index * 64) & !low_bits(x.saturating_sub(index * 64));
            *word = if on { *word | mask } else { *word & !mask };
        }
    }

    /// The 64 cells from `at` rightwards. Cells off the grid read as zero.
    pub fn word_at(&self, at: Point) -> u64 {
        if !(0..self.height as i64).contains(&at.y) {
            return 0;
        }
        let row = self.row(at.y as usize);
        let word =
            |index: i64| usize::try_from(index).ok().and_then(|i| row.get(i)).map_or(0, |w| *w);
        let pair = u128::from(word(at.x >> 6)) | u128::from(word((at.x >> 6) + 1)) << 64;
        (pair >> (at.x & 63)) as u64
    }

    /// Lays `source` over this grid with its corner at `at`, clipped. Each word it touches becomes
    /// `combine(ours, theirs)`; `theirs` is zero beyond the source.
    pub fn blit(&mut self, source: &Self, at: Point, combine: fn(u64, u64) -> u64) {
        let placed = Rect { x: at.x, y: at.y, ..source.rect() };
        let Some(shared) = placed.intersect(self.rect()) else { return };
        for y in shared.y..shared.bottom() {
            for index in shared.x as usize / 64..(shared.right() as usize).div_ceil(64) {
                let theirs = source.word_at(Point::new(index as i64 * 64 - at.x, y - at.y));
                let mask = self.word_mask(index);
                let ours = &mut self.row_mut(y as usize)[index];
                *ours = combine(*ours, theirs) & mask;
            }
        }
    }

    /// A copy of `area`, which may reach beyond the grid.
    pub fn crop(&self, area: Rect) -> Result<Self> {
        let (width, height) = Self::checked_size(area.width as u64, area.height as u64)?;
        let mut part = Self::new(width, height)?;
        part.blit(self, Point::new(-area.x, -area.y), |_, theirs| theirs);
        Ok(part)
    }

    pub fn count(&self) -> u64 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn is_blank(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The set cells, in row order.
    pub fn ones(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.words.iter().enumerate().filter(|(_, word)| **word != 0).flat_map(|(index, &word)| {
            let (left, y) = (index % self.stride * 64, index / self.stride);
            set_bits(word).map(move |bit| (left + bit, y))
        })
    }

    /// The smallest rectangle around the set cells.
    pub fn bounds(&self) -> Option<Rect> {
        let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
        for y in 0..self.height {
            let row = self.row(y);
            let Some(first) = row.iter().position(|&word| word != 0) else { continue };
            let last = row.iter().rposition(|&word| word != 0)?;
            left = left.min(first * 64 + row[first].trailing_zeros() as usize);
            right = right.max(last * 64 + row[last].ilog2() as usize);
            (top, bottom) = (top.min(y), y);
        }
        let corner = |x: usize, y: usize| Point::new(x as i64, y as i64);
        (left != usize::MAX).then(|| Rect::spanning(corner(left, top), corner(right, bottom)))
    }
}

/// A word with its lowest `count` bits set; all of them from 64 up.
#[inline]
pub fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The positions of a word's set bits, lowest first.
#[inline]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
