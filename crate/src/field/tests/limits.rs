use super::plain::{Case, assert_same, goal, values_of};
use crate::base::limits::Limit;
use crate::base::memory;
use crate::cells::layers::Cell;
use crate::field::{Field, GateField, Moves};
use crate::{ErrorCode, generate};

#[test]
fn a_board_with_too_many_cells_is_refused_before_allocating() {
    let case = Case::open(8192, 8193, Moves::Four);
    memory::set_limit(0);
    let refusal = Some(Limit::FieldCells.passed());
    assert_eq!(
        GateField::default().refresh(&case.layers, case.joins, case.options).map(drop).err(),
        refusal
    );
    assert_eq!(Field::new(&case.layers, case.joins, case.options, None).err(), refusal);
}

#[test]
fn a_distance_that_would_reach_inf_is_refused() {
    // The last cell is 2147483520 away, and one more step of 127 would be `INF` itself.
    let steps = 8_421_504;
    let mut case = Case::open(steps + 2, 1, Moves::Four);
    case.layers.weights_mut().unwrap().fill(255);
    case.layers.set(0, 0, Cell::Gate).unwrap();
    case.layers.weigh(steps + 1, 0, 126).unwrap();
    let mut field = case.gate_field();
    assert_eq!(field.farthest(), Some(2_147_483_646.0));
    case.layers.weigh(steps + 1, 0, 127).unwrap();
    field.touch(steps + 1, 0);
    assert_eq!(
        field.refresh(&case.layers, case.joins, case.options).map(drop),
        Err(Limit::Distance.passed())
    );
}

#[test]
fn goals_keep_to_the_board_and_to_the_range_of_distances() {
    let mut case = Case::open(4, 1, Moves::Octile);
    let with =
        |case: &Case, goal| Field::new(&case.layers, case.joins, case.options, Some(&[goal]));
    assert_eq!(with(&case, goal((4, 0), 0.0)).unwrap_err().code(), ErrorCode::OffBoard);
    let refusal = Some(Limit::Distance.passed());
    for value in [f64::NAN, f64::INFINITY, -3e9, 2_147_483_644.0] {
        assert_eq!(with(&case, goal((0, 0), value)).err(), refusal);
    }
    let lowest = with(&case, goal((0, 0), -2_147_483_646.0)).unwrap();
    assert_eq!(lowest.values()[3], -2_147_483_643.0);
    assert_eq!(lowest.flee(1.2).err(), refusal);
    case.options.limit = Some(2_147_483_645.0);
    assert_eq!(with(&case, goal((0, 0), 2_147_483_644.0)).unwrap().values()[2], f64::INFINITY);
}

/// The least memory, in steps of `step` bytes beyond what is in use, in which `work` succeeds.
fn bytes_needed(step: usize, mut work: impl FnMut() -> crate::Result<()>) -> usize {
    let before = memory::used();
    let fits = |&spare: &usize| {
        memory::set_limit(before + spare);
        work().inspect_err(|error| assert_eq!(error.code(), ErrorCode::OutOfMemory)).is_ok()
    };
    let needed = (0..).step_by(step).find(fits).unwrap();
    memory::set_limit(memory::DEFAULT_LIMIT);
    needed
}

#[test]
fn running_out_of_memory_anywhere_leaves_a_field_that_recovers() {
    for moves in [Moves::Four, Moves::Six, Moves::Eight, Moves::Octile] {
        let mut case = Case::open(40, 40, moves);
        case.layers.walls = Some(generate::soup(40, 40, 0.2, 1).unwrap());
        let mut field = GateField::default();
        for (x, y) in [(20, 20), (3, 3), (38, 38)] {
            case.layers.set(x, y, Cell::Gate).unwrap();
            field.touch(x, y);
            assert!(
                bytes_needed(64, || field
                    .refresh(&case.layers, case.joins, case.options)
                    .map(drop))
                    > 0
            );
            assert_same(&values_of(&field), &case.dijkstra(&case.gates()));
        }
        let before = memory::used();
        let flee = || Field::new(&case.layers, case.joins, case.options, None)?.flee(1.2).map(drop);
        assert!(bytes_needed(512, flee) > 0);
        assert_eq!(memory::used(), before);
    }
}

#[test]
fn a_fill_takes_under_16_bytes_a_cell_however_many_gates() {
    for moves in [Moves::Four, Moves::Octile] {
        for density in [0.001, 0.2, 0.5, 1.0] {
            let mut case = Case::open(256, 256, moves);
            case.layers.gates = Some(generate::soup(256, 256, density, 1).unwrap());
            let fill =
                || GateField::default().refresh(&case.layers, case.joins, case.options).map(drop);
            let bytes = bytes_needed(1 << 15, fill) as f64 / 65536.0;
            assert!(bytes < 16.0, "{moves:?} at {density} takes {bytes}");
        }
    }
}
