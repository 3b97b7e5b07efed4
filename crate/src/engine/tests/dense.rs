use proptest::prelude::*;
use proptest::sample::select;

use super::{Cells, config, rules, shown_step, soup};
use crate::base::budget::Budget;
use crate::base::geometry::Point;
use crate::base::memory;
use crate::cells::layers::{Cell, Layers};
use crate::cells::topology::{Joins, Topology};
use crate::engine::{BoundedEngine, Dense};
use crate::rule::Rule;

fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let widths = select(&[0, 1, 2, 3, 31, 32, 33, 63, 64, 65, 127, 128, 129, 191, 256, 257]);
    let heights = select(&[0, 1, 2, 3, 7, 8, 9, 31, 32, 33, 63, 64, 65, 129]);
    prop_oneof![8 => (widths, heights), 1 => (select(&[2048, 4097, 8192]), 1..20usize)]
}

fn live_cells(layers: &Layers) -> Cells {
    layers.live.ones().map(|(x, y)| Point::new(x as i64, y as i64)).collect()
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn matches_plain_life(
        rule in rules(),
        (width, height) in sizes(),
        edges in select(&[Joins::Dead, Joins::Torus]),
        obstacles in select(&[0, 0, 1, 40]),
        generations in 1..6u64,
        start in 0..2u64,
        seed: u64,
    ) {
        let mut layers = Layers::new(width, height)?;
        let (area, mut random) = (layers.rect(), fastrand::Rng::with_seed(seed));
        for at in soup(area, seed) {
            let kind = random.choice([Cell::Wall, Cell::Gate]).unwrap();
            let cell = if random.u32(..100) < obstacles { kind } else { Cell::Live };
            layers.set(at.x as usize, at.y as usize, cell)?;
        }
        let land = |at: Point| {
            let wrapped = Point::new(at.x.rem_euclid(area.width), at.y.rem_euclid(area.height));
            let cell = layers.get(wrapped.x as usize, wrapped.y as usize);
            let open = matches!(cell, Cell::Empty | Cell::Live);
            (open && (edges == Joins::Torus || wrapped == at)).then_some(wrapped)
        };
        let step = |cells, generation| shown_step(&cells, &rule, generation % 2 == 1, land);
        let expected = (start..start + generations).fold(live_cells(&layers), step);

        let mut dense = Dense::new(Topology::finite(width, height, edges)?, &rule)?;
        let (mut now, end) = (start, start + generations);
        while now < end {
            let budget = &mut Budget::new(random.u64(..9000));
            now += dense.advance(&mut layers, now % 2 == 1, end - now, budget)?;
        }
        prop_assert!(live_cells(&layers) == expected);
    }
}

#[test]
fn a_large_board_steps_in_little_more_than_a_bit_a_cell() {
    memory::set_limit(4096 * 4096 / 8 * 11 / 10);
    let mut layers = Layers::new(4096, 4096).unwrap();
    let mut dense =
        Dense::new(Topology::finite(4096, 4096, Joins::Torus).unwrap(), &Rule::default()).unwrap();
    layers.live.fill_run(100, 100, 3, true);
    memory::set_limit(0);
    assert_eq!(dense.advance(&mut layers, false, 3, &mut Budget::unlimited()), Ok(3));
    assert_eq!(live_cells(&layers), [99, 100, 101].map(|y| Point::new(101, y)).into());
}
