//! A lesson's board: one number a cell, as the two problems pose it.

use std::ops::{Index, IndexMut};

use crate::base::geometry::{Point, Rect};
pub(super) use crate::field::INF;
use crate::{Error, Result};

/// The most rows or columns that a reader can follow cell by cell.
pub const MAX_SIDE: usize = 16;

pub(super) const WALL: i32 = -1;
pub(super) const GATE: i32 = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    rect: Rect,
    values: Vec<i32>,
}

impl Matrix {
    /// Takes `values` in row order.
    pub fn new(values: &[i32], width: usize) -> Result<Self> {
        let height = values.len().checked_div(width).unwrap_or(0);
        if height == 0 || width * height != values.len() {
            return Err(Error::invalid("A lesson's board needs whole rows, and at least one."));
        }
        if width.max(height) > MAX_SIDE {
            return Err(Error::invalid(format!(
                "A lesson's board has at most {MAX_SIDE} rows and {MAX_SIDE} columns."
            )));
        }
        Ok(Self { rect: Rect::new(0, 0, width as i64, height as i64), values: values.to_vec() })
    }

    pub(super) fn as_life(&self) -> Result<&Self> {
        self.holding(&[0, 1], "A Life board holds only 0 and 1.")
    }

    pub(super) fn as_rooms(&self) -> Result<&Self> {
        self.holding(&[WALL, GATE, INF], "Rooms hold only -1, 0 and INF.")
    }

    fn holding(&self, allowed: &[i32], otherwise: &str) -> Result<&Self> {
        let valid = self.values.iter().all(|value| allowed.contains(value));
        valid.then_some(self).ok_or_else(|| Error::invalid(otherwise))
    }

    pub(super) fn rect(&self) -> Rect {
        self.rect
    }

    /// Every cell, in row order.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let Rect { width, height, .. } = self.rect;
        (0..width * height).map(move |index| Point::new(index % width, index / width))
    }

    /// The cells that hold `value`, in row order.
    pub(super) fn find(&self, value: i32) -> impl Iterator<Item = Point> {
        self.points().filter(move |&at| self[at] == value)
    }

    /// The value at `at`, or `None` off the board.
    pub(super) fn get(&self, at: Point) -> Option<i32> {
        self.rect.contains(at).then(|| self[at])
    }

    /// Adds up the low bits of the eight cells around `at`; those off the board are dead.
    pub(super) fn live_neighbours(&self, at: Point) -> i32 {
        around(at).filter_map(|near| self.get(near)).map(|value| value & 1).sum()
    }

    /// The cells of the board that are one step up, right, down and left of `at`.
    pub(super) fn beside(&self, at: Point) -> impl Iterator<Item = Point> + use<> {
        let rect = self.rect;
        shifted(at, &[(0, -1), (1, 0), (0, 1), (-1, 0)]).filter(move |&near| rect.contains(near))
    }
}

/// The eight cells around `at`, in row order.
pub(super) fn around(at: Point) -> impl Iterator<Item = Point> {
    shifted(at, &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)])
}

fn shifted(at: Point, offsets: &'static [(i64, i64)]) -> impl Iterator<Item = Point> {
    offsets.iter().map(move |(dx, dy)| Point::new(at.x + dx, at.y + dy))
}

impl Index<Point> for Matrix {
    type Output = i32;

    fn index(&self, at: Point) -> &i32 {
        &self.values[(at.y * self.rect.width + at.x) as usize]
    }
}

impl IndexMut<Point> for Matrix {
    fn index_mut(&mut self, at: Point) -> &mut i32 {
        &mut self.values[(at.y * self.rect.width + at.x) as usize]
    }
}
