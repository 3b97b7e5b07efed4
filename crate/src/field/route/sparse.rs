//! A value for each cell, stored in square pages that are made on first use.
//!
//! A band of rows leads to its list of pages, and that to the page. Both levels are lazy, so that
//! an unused table costs next to nothing on any board. Offset 0 means none at either level.

use crate::Result;
use crate::base::memory::Buffer;
use crate::field::lattice::Place;

const SIDE: usize = 8;

pub struct Sparse<T> {
    blank: T,
    pages_across: usize,
    /// For each band, one more than where its list starts in `lists`.
    bands: Buffer<u32>,
    /// For each page of a band in use, one more than where it starts in `cells`.
    lists: Buffer<u32>,
    cells: Buffer<T>,
}

impl<T: Copy> Sparse<T> {
    pub fn new(width: usize, blank: T) -> Self {
        let (bands, lists, cells) = Default::default();
        Self { blank, pages_across: width.div_ceil(SIDE), bands, lists, cells }
    }

    #[inline]
    pub fn get(&self, place: Place) -> T {
        self.find(place).map_or(self.blank, |index| self.cells[index])
    }

    #[inline]
    pub fn at(&mut self, place: Place) -> Result<&mut T> {
        let index = match self.find(place) {
            Some(index) => index,
            None => self.add_page(place)? + within_page(place),
        };
        Ok(&mut self.cells[index])
    }

    #[inline]
    fn find(&self, (x, y): Place) -> Option<usize> {
        let list = self.bands.get(y / SIDE)?.checked_sub(1)?;
        let page = self.lists[list as usize + x / SIDE].checked_sub(1)?;
        Some(page as usize + within_page((x, y)))
    }

    #[cold]
    fn add_page(&mut self, (x, y): Place) -> Result<usize> {
        let band = y / SIDE;
        self.bands.resize(self.bands.len().max(band + 1), 0)?;
        if self.bands[band] == 0 {
            let list = self.lists.len();
            self.lists.resize(list + self.pages_across, 0)?;
            self.bands[band] = list as u32 + 1;
        }
        let page = self.cells.len();
        self.cells.resize(page + SIDE * SIDE, self.blank)?;
        self.lists[self.bands[band] as usize - 1 + x / SIDE] = page as u32 + 1;
        Ok(page)
    }
}

#[inline]
fn within_page((x, y): Place) -> usize {
    y % SIDE * SIDE + x % SIDE
}
