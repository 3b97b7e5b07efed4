use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;
use proptest::sample::select;

use super::{Cells, config, rules, shown_step, soup};
use crate::base::budget::Budget;
use crate::base::geometry::{Point, Rect};
use crate::base::limits::Limit;
use crate::base::memory;
use crate::base::memory::Buffer;
use crate::base::memory::caches::Cache;
use crate::cells::bit_grid::BitGrid;
use crate::cells::pattern::Pattern;
use crate::cells::pattern::tests::{bounds_of, cells_of, grid_of, pattern_of};
use crate::engine::{Engine, Plane};
use crate::rule::Rule;
use crate::{ErrorCode, Result};

const ENGINES: [Option<Engine>; 3] = [None, Some(Engine::Tiles), Some(Engine::HashLife)];
const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
const R_PENTOMINO: [(i64, i64); 5] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];

#[derive(Clone, Debug)]
enum Action {
    Run {
        generations: u32,
        slice: u64,
    },
    /// One slice of a run, which is then given up.
    Abandon {
        generations: u32,
        slice: u64,
    },
    Set(Point, bool),
    Paste(Rect, u64),
    Force(Option<Engine>),
    SetParity(bool),
    /// Another board needs the memory.
    Release,
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let point = || (-40..40i64, -40..40i64).prop_map(|(x, y)| Point::new(x, y));
    let run = || (prop_oneof![1..4u32, 1..40u32, select(&[16, 32, 64])], 0..30_000u64);
    let action = prop_oneof![
        5 => run().prop_map(|(generations, slice)| Action::Run { generations, slice }),
        3 => run().prop_map(|(generations, slice)| Action::Abandon { generations, slice }),
        3 => (point(), any::<bool>()).prop_map(|(at, live)| Action::Set(at, live)),
        2 => (point(), 0..40i64, 0..40i64, any::<u64>())
            .prop_map(|(at, w, h, seed)| Action::Paste(Rect::new(at.x, at.y, w, h), seed)),
        3 => select(&ENGINES).prop_map(Action::Force),
        1 => any::<bool>().prop_map(Action::SetParity),
        2 => Just(Action::Release),
    ];
    prop::collection::vec(action, 1..12)
}

/// A plane, and the plain cells that it must match.
struct Twins {
    plane: Plane,
    cells: Cells,
    rule: Rule,
    odd: bool,
}

impl Twins {
    fn slice(&mut self, generations: u32, slice: u64) -> Result<u32> {
        let done = self.plane.advance(self.odd, &generations.into(), &mut Budget::new(slice))?;
        let done = done.try_into().unwrap();
        for _ in 0..done {
            self.cells = shown_step(&self.cells, &self.rule, self.odd, Some);
            self.odd = !self.odd;
        }
        Ok(done)
    }

    /// The plain cells follow only what succeeds.
    fn act(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Run { mut generations, slice } => {
                while generations > 0 {
                    generations -= self.slice(generations, slice)?;
                }
            }
            Action::Abandon { generations, slice } => drop(self.slice(generations, slice)?),
            Action::Set(at, live) => {
                self.plane.set(at, live)?;
                self.cells.remove(&at);
                self.cells.extend(live.then_some(at));
            }
            Action::Paste(area, seed) => {
                let pasted = soup(area, seed);
                self.plane.replace(area.corner(), &grid_of(&pasted, area)?)?;
                self.cells.retain(|&at| !area.contains(at));
                self.cells.extend(pasted);
            }
            Action::Force(engine) => self.plane.force(engine),
            Action::SetParity(odd) => self.odd = odd,
            Action::Release => self.plane.engines().release(),
        }
        Ok(())
    }

    fn assert_alike(&self) {
        let (Self { plane, cells, .. }, window) = (self, Rect::new(-37, -5, 70, 41));
        assert!(cells_of(&plane.pattern().unwrap()) == *cells);
        assert_eq!(plane.population(), cells.len().into());
        assert_eq!(plane.bounds(), bounds_of(cells));
        assert!(plane.extract(window) == grid_of(cells, window));
        for at in (-40..40).map(|i| Point::new(i, i / 2)) {
            assert_eq!(plane.get(at), cells.contains(&at));
        }
    }
}

fn life_plane(cells: &Cells, engine: Option<Engine>) -> Plane {
    let mut plane = Plane::new(pattern_of(cells), &Rule::default()).unwrap();
    plane.force(engine);
    plane
}

fn shape(cells: [(i64, i64); 5]) -> Cells {
    cells.map(|(x, y)| Point::new(x, y)).into()
}

/// Returns how many slices it took.
fn run(plane: &mut Plane, generations: impl Into<BigUint>, slice: u64) -> Result<u32> {
    let (mut left, mut slices) = (generations.into(), 0);
    while left != BigUint::ZERO {
        left -= plane.advance(false, &left, &mut Budget::new(slice))?;
        slices += 1;
    }
    Ok(slices)
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn matches_plain_life_whatever_is_done_to_it(
        rule in rules(),
        engine in select(&ENGINES),
        limit in prop_oneof![Just(memory::DEFAULT_LIMIT), 0..60_000usize],
        actions in actions(),
        seed: u64,
    ) {
        let cells = soup(Rect::new(-20, -9, 24, 20), seed);
        let mut plane = Plane::new(pattern_of(&cells), &rule)?;
        plane.force(engine);
        let mut twins = Twins { plane, cells, rule, odd: false };
        for action in actions {
            memory::set_limit(limit);
            let outcome = twins.act(action);
            memory::set_limit(memory::DEFAULT_LIMIT);
            prop_assert!(outcome.is_ok() || limit < memory::DEFAULT_LIMIT);
            twins.assert_alike();
        }
    }
}

proptest! {
    #![proptest_config(config(12))]

    /// Too long for plain Life, so the engines check each other.
    #[test]
    fn engines_agree_on_long_runs(generations in 2000..9000u32, side in 20..150i64, seed: u64) {
        let cells = soup(Rect::new(-side / 3, 5, side, side), seed);
        let [chosen, tiles, hashlife] = ENGINES.map(|engine| {
            let mut plane = life_plane(&cells, engine);
            run(&mut plane, generations, 50_000).unwrap();
            cells_of(&plane.pattern().unwrap())
        });
        prop_assert!(chosen == tiles && tiles == hashlife);
    }
}

#[test]
fn the_plane_changes_engine_both_ways_by_itself_and_keeps_its_cells() {
    let cells = soup(Rect::new(0, 0, 128, 128), 1);
    let mut plane = life_plane(&cells, None);
    let mut left = BigUint::from(1u32 << 15);
    let mut on_tiles = Vec::new();
    while left != BigUint::ZERO {
        left -= plane.advance(false, &left, &mut Budget::new(20_000)).unwrap();
        on_tiles.push(plane.engines().tiles.is_some());
    }
    on_tiles.dedup();
    assert!(on_tiles.windows(3).any(|stints| stints == [true, false, true]), "{on_tiles:?}");

    let mut tiles = life_plane(&cells, Some(Engine::Tiles));
    run(&mut tiles, 1u32 << 15, u64::MAX).unwrap();
    assert!(cells_of(&plane.pattern().unwrap()) == cells_of(&tiles.pattern().unwrap()));
}

/// An R-pentomino that HashLife has run to its end, and the slices that took.
fn finished_pentomino() -> (Plane, u32) {
    let mut plane = life_plane(&shape(R_PENTOMINO), Some(Engine::HashLife));
    let slices = run(&mut plane, 1u64 << 20, 10_000).unwrap();
    (plane, slices)
}

#[test]
fn idle_boards_give_up_their_results_to_one_that_runs() {
    let (first, slices_alone) = finished_pentomino();
    memory::set_limit(4 * memory::used());
    let mut idle = vec![first];
    for _ in 0..17 {
        let (plane, slices) = finished_pentomino();
        assert_eq!(slices, slices_alone);
        idle.push(plane);
    }
    assert!(idle.iter().all(|plane| plane.population() == 116u32.into()));
}

#[test]
fn results_give_way_to_any_buffer_oldest_first() {
    let planes = [(); 2].map(|()| finished_pentomino().0);
    let bytes = || planes.each_ref().map(|plane| plane.engines().tree.forest.bytes());
    let [each, _] = bytes();
    memory::set_limit(memory::used());
    assert!(Buffer::filled(each / 2, 0u8).is_ok());
    assert!(bytes()[0] < each / 10 && bytes()[1] == each);
    assert!(Buffer::filled(each * 3 / 2, 0u8).is_ok());
    assert!(Buffer::filled(each * 2, 0u8).is_err());
}

#[test]
fn a_jump_finishes_though_its_results_are_taken_between_slices() {
    let mut plane = life_plane(&shape(R_PENTOMINO), Some(Engine::HashLife));
    let mut left = BigUint::from(2048u32);
    for _ in 0..2000 {
        left -= plane.advance(false, &left, &mut Budget::new(200_000)).unwrap();
        plane.engines().release();
    }
    assert_eq!((left, plane.population()), (BigUint::ZERO, 116u32.into()));
}

#[test]
fn hashlife_collects_garbage_and_keeps_going() {
    let mut plane = life_plane(&shape(R_PENTOMINO), Some(Engine::HashLife));
    run(&mut plane, 1u64 << 40, 10_000).unwrap();
    let uncollected = memory::used();
    drop(plane);

    memory::set_limit(uncollected / 3);
    for engine in [None, Some(Engine::HashLife)] {
        let mut plane = life_plane(&shape(R_PENTOMINO), engine);
        run(&mut plane, 1u64 << 40, 10_000).unwrap();
        assert_eq!(plane.population(), 116u32.into());
    }
}

#[test]
fn a_large_forest_grows_and_is_collected_in_slices_between_which_it_can_be_read() {
    let (mut grid, mut random) = (BitGrid::new(4608, 4608).unwrap(), fastrand::Rng::with_seed(2));
    grid.words_mut().fill_with(|| random.u64(..));
    let pattern = Pattern::from_grid(&grid, Point::new(-7, 0)).unwrap();
    let [mut tiles, mut tree] = [Engine::Tiles, Engine::HashLife].map(|engine| {
        let mut plane = Plane::new(pattern.try_clone().unwrap(), &Rule::default()).unwrap();
        plane.force(Some(engine));
        plane
    });
    run(&mut tiles, 1u32, 500_000).unwrap();
    run(&mut tree, 1u32, 500_000).unwrap();
    memory::set_limit(memory::used() + (32 << 20));
    let (mut left, mut nodes, mut collections) = (BigUint::from(15u32), 0, 0);
    while left != BigUint::ZERO {
        let done = tree.advance(false, &left, &mut Budget::new(500_000)).unwrap();
        run(&mut tiles, done.clone(), u64::MAX).unwrap();
        left -= done;
        let before = std::mem::replace(&mut nodes, tree.engines().tree.forest.node_count());
        collections += u32::from(nodes < before);
        let window = Rect::new(600, 700, 50, 50);
        assert!(tree.extract(window) == tiles.extract(window));
    }
    assert!(collections > 0);
    memory::set_limit(memory::DEFAULT_LIMIT);
    let everything = Rect::new(-50, -50, 4700, 4700);
    assert!(tree.extract(everything) == tiles.extract(everything));
}

#[test]
fn a_run_that_outgrows_memory_stops_at_a_whole_generation() {
    let (rule, cells) = (Rule::parse("B2/S").unwrap(), soup(Rect::new(0, 0, 9, 9), 3));
    for engine in ENGINES {
        let [mut starved, mut fed] =
            [(); 2].map(|()| Plane::new(pattern_of(&cells), &rule).unwrap());
        starved.force(engine);
        memory::set_limit(100_000);
        let (wanted, mut done) = (BigUint::from(1u32 << 20), BigUint::ZERO);
        let error = loop {
            match starved.advance(false, &(&wanted - &done), &mut Budget::new(100_000)) {
                Ok(more) => done += more,
                Err(error) => break error,
            }
        };
        assert_eq!(error.code(), ErrorCode::OutOfMemory);
        assert!(done >= 64u32.into());
        memory::set_limit(memory::DEFAULT_LIMIT);
        run(&mut fed, done, u64::MAX).unwrap();
        assert!(cells_of(&starved.pattern().unwrap()) == cells_of(&fed.pattern().unwrap()));
    }
}

#[test]
fn a_glider_flies_to_the_last_generation() {
    let mut plane = life_plane(&shape(GLIDER), None);
    run(&mut plane, BigUint::from(1u32) << 1000, 1_000_000).unwrap();
    let (bounds, far) = (plane.bounds().unwrap(), BigInt::from(1) << 998);
    assert_eq!((&bounds.x, &bounds.y, bounds.width), (&far, &far, 3u32.into()));
    assert_eq!(plane.population(), 5u32.into());
    let refused = run(&mut plane, BigUint::from(1u32) << 2000, 1);
    assert_eq!(refused, Err(Limit::Generation.passed()));
}

#[test]
fn one_generation_of_a_large_soup_takes_many_small_slices() {
    let cells = soup(Rect::new(0, 0, 512, 512), 1);
    for engine in ENGINES {
        assert!(run(&mut life_plane(&cells, engine), 1u32, 1000).unwrap() > 5);
    }
}
