use proptest::prelude::*;

use super::*;
use crate::cells::topology::Joins;
use crate::cells::topology::tests::any_joins;
use crate::field::tests::plain::Case;
use crate::field::{FillOptions, Moves};

type Place = (usize, usize);

fn places(layers: &Layers) -> Vec<Place> {
    (0..layers.height()).flat_map(|y| (0..layers.width()).map(move |x| (x, y))).collect()
}

fn floor(layers: &Layers) -> Vec<Place> {
    places(layers).into_iter().filter(|&(x, y)| layers.get(x, y) != Cell::Wall).collect()
}

/// The regions by flood fill, in the row order of their first cells.
fn plain_regions(layers: &Layers, joins: Joins, options: FillOptions) -> Vec<Vec<Place>> {
    let case = Case { layers: layers.try_clone().unwrap(), joins, options };
    let mut left: std::collections::HashSet<_> = floor(layers).into_iter().collect();
    let flood = |start| {
        let (mut region, mut waiting) = (Vec::new(), vec![start]);
        while let Some((x, y)) = waiting.pop() {
            if left.remove(&(x, y)) {
                region.push((x, y));
                waiting.extend(case.steps((x, y)).into_iter().map(|(next, _)| next));
            }
        }
        region.sort_by_key(|&(x, y)| (y, x));
        Some(region).filter(|region| !region.is_empty())
    };
    floor(layers).into_iter().filter_map(flood).collect()
}

fn sides() -> impl Strategy<Value = Place> {
    (prop::sample::select(&[0, 1, 2, 3, 10, 63, 64, 65, 129]), 0..20usize)
}

fn maps() -> impl Strategy<Value = (Layers, Joins, FillOptions)> {
    let sides = prop_oneof![sides(), (1..20usize).prop_map(|side| (side, side))];
    (sides, 0.0..1.0, any::<u64>()).prop_map(|((width, height), density, seed)| {
        let random = &mut fastrand::Rng::with_seed(seed);
        let joins = any_joins(random, width, height);
        let moves = random.choice([Moves::Four, Moves::Six, Moves::Eight, Moves::Octile]);
        let options = FillOptions { moves, cut_corners: random.bool(), ..FillOptions::default() };
        let mut layers = Layers::from(soup(width, height, density, seed).unwrap());
        live_to_walls(&mut layers).unwrap();
        (layers, joins, options)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn regions_are_counted_and_the_largest_kept((mut layers, joins, options) in maps()) {
        let regions = plain_regions(&layers, joins, options);
        prop_assert_eq!(regions::count(&layers, joins, options), Ok(regions.len()));
        regions::keep_largest(&mut layers, joins, options).unwrap();
        let largest = regions.into_iter().rev().max_by_key(Vec::len);
        prop_assert_eq!(floor(&layers), largest.unwrap_or_default());
    }

    #[test]
    fn connecting_only_digs_and_leaves_one_region((mut layers, joins, options) in maps()) {
        let before = floor(&layers);
        regions::connect(&mut layers, joins, options).unwrap();
        prop_assert_eq!(plain_regions(&layers, joins, options).len(), before.len().min(1));
        prop_assert!(before.iter().all(|&(x, y)| layers.get(x, y) != Cell::Wall));
    }

    #[test]
    fn a_maze_is_a_tree_over_all_its_junctions((width, height) in sides(), seed: u64) {
        let layers = maze(width, height, seed).unwrap();
        let junctions = (width.saturating_sub(1) / 2) * (height.saturating_sub(1) / 2);
        prop_assert_eq!(plain_regions(&layers, Joins::Dead, Moves::Four.into()).len(), junctions.min(1));
        prop_assert_eq!(floor(&layers).len(), (2 * junctions).saturating_sub(1));
    }

    #[test]
    fn a_cave_follows_its_rule_inside_a_solid_border((width, height) in sides(), seed: u64) {
        let grown = |generations| cave(width, height, &Cave { seed, generations, ..Cave::default() });
        let (before, mut after) = (grown(2).unwrap(), grown(3).unwrap());
        let is_rim = |(x, y)| x == 0 || y == 0 || x == width - 1 || y == height - 1;
        // B5678/S45678 is a vote among nine cells.
        let rock = |x: usize, y: usize| {
            (0..9).filter(|i| before.get(x + i % 3 - 1, y + i / 3 - 1) == Cell::Wall).count()
        };
        let mut want = places(&before);
        want.retain(|&(x, y)| !is_rim((x, y)) && rock(x, y) < 5);
        prop_assert_eq!(floor(&after), want);
        regions::connect(&mut after, Joins::Dead, Moves::Four.into()).unwrap();
        prop_assert!(!floor(&after).into_iter().any(is_rim));
    }
}

#[test]
fn a_soup_has_its_density() {
    for density in [0.0, 0.001, 0.25, 0.45, 0.999, 1.0] {
        let share = soup(1001, 1000, density, 7).unwrap().count() as f64 / 1_001_000.0;
        let deviation = (density * (1.0 - density) / 1e6).sqrt();
        assert!((share - density).abs() <= 4.0 * deviation, "{share} for {density}");
    }
    assert!(soup(1, 1, 1.1, 0).is_err() && soup(1, 1, f64::NAN, 0).is_err());
}

#[test]
fn a_tunnel_goes_through_the_thinnest_rock() {
    let mut layers = Layers::new(9, 7).unwrap();
    for (x, y) in places(&layers) {
        if x == 4 || (3..=5).contains(&x) && y != 2 {
            layers.set(x, y, Cell::Wall).unwrap();
        }
    }
    let before = floor(&layers).len();
    regions::connect(&mut layers, Joins::Dead, Moves::Four.into()).unwrap();
    assert_eq!((floor(&layers).len(), layers.get(4, 2)), (before + 1, Cell::Empty));
}
