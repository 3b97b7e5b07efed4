//! Patterns against plain sets of cells.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::squares::points;
use super::{Part, Pattern, PatternBuilder, Quadtree};
use crate::Result;
use crate::base::geometry::{BigRect, Point, Rect};
use crate::base::limits::Limit;
use crate::cells::bit_grid::BitGrid;

pub type Cells = BTreeSet<Point>;

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn pattern_of(cells: &Cells) -> Pattern {
    let mut builder = PatternBuilder::new();
    cells.iter().for_each(|&at| builder.add_run(at, 1).unwrap());
    builder.finish().unwrap()
}

pub fn cells_of(pattern: &Pattern) -> Cells {
    runs_of(pattern).into_iter().flat_map(points).collect()
}

pub fn grid_of(cells: &Cells, area: Rect) -> Result<BitGrid> {
    let mut grid = BitGrid::new(area.width as usize, area.height as usize)?;
    for at in cells.iter().filter(|&&at| area.contains(at)) {
        grid.set((at.x - area.x) as usize, (at.y - area.y) as usize, true);
    }
    Ok(grid)
}

pub fn bounds_of(cells: &Cells) -> Option<BigRect> {
    let rows = || cells.iter().map(|at| at.y);
    let first = Point::new(cells.first()?.x, rows().min()?);
    Some(Rect::spanning(first, Point::new(cells.last()?.x, rows().max()?)).into())
}

fn runs_of(pattern: &Pattern) -> Vec<Rect> {
    let mut runs = Vec::new();
    let listed = pattern.for_each_run(&mut |at, length| {
        runs.push(Rect::new(at.x, at.y, length as i64, 1));
        Ok(())
    });
    listed.map(|()| runs).unwrap()
}

fn places() -> impl Strategy<Value = Point> {
    let coordinate = || (select(&[0, 0, 0, 1000, -1 << 40]), -70..70i64).prop_map(|(a, b)| a + b);
    (coordinate(), coordinate()).prop_map(|(x, y)| Point::new(x, y))
}

/// A full square of side 2^`level`.
fn solid(level: u32) -> Result<Pattern> {
    let mut tree = Quadtree::new();
    tree.push(Part::Leaf(u64::MAX))?;
    (4..=level)
        .try_for_each(|level| tree.push(Part::Branch { level, quadrants: [level - 3; 4] }))?;
    tree.finish()
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn every_way_in_and_out_keeps_the_cells(
        runs in prop::collection::vec((places(), prop_oneof![9 => 0..70i64, 1 => 0..5000i64]), 0..20),
        by in places(),
    ) {
        let (mut builder, mut cells) = (PatternBuilder::new(), Cells::new());
        for (at, length) in runs {
            builder.add_run(at, length as u64)?;
            cells.extend(points(Rect::new(at.x, at.y, length, 1)));
        }
        let pattern = builder.finish()?;
        prop_assert!(cells_of(&pattern) == cells);
        prop_assert!(runs_of(&pattern).is_sorted_by(|a, b| (a.y, a.right()) < (b.y, b.x)));
        prop_assert_eq!(pattern.population(), cells.len().into());
        prop_assert_eq!(pattern.bounds(), bounds_of(&cells));

        let mut tree = Quadtree::new();
        pattern.for_each_part(&mut |part| tree.push(part))?;
        prop_assert!(cells_of(&tree.finish()?) == cells);

        let moved: Cells = cells.iter().map(|at| Point::new(at.x + by.x, at.y + by.y)).collect();
        prop_assert!(cells_of(&pattern.translated(by)?) == moved);

        let area = Rect::new(by.x - 60, by.y - 45, 131, 97);
        let grid = pattern.to_grid(area)?;
        prop_assert!(grid == grid_of(&cells, area)?);
        cells.retain(|&at| area.contains(at));
        prop_assert!(cells_of(&Pattern::from_grid(&grid, area.corner())?) == cells);
    }
}

#[test]
fn the_widest_pattern_is_counted_exactly_and_a_wider_one_refused() {
    let pattern = solid(1020).unwrap();
    assert_eq!(pattern.population(), BigUint::from(1u32) << 2040);
    assert_eq!(pattern.bounds().unwrap().width, BigUint::from(1u32) << 1020);
    assert_eq!(solid(1021).unwrap_err(), Limit::Side.passed());
}
