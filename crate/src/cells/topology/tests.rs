use fastrand::Rng;

use super::*;
use crate::cells::pattern::squares::points;

/// Any joins that fit a board of this size.
pub fn any_joins(rng: &mut Rng, width: usize, height: usize) -> Joins {
    let axis = if rng.bool() { Axis::X } else { Axis::Y };
    let joins = match rng.u8(..7) {
        _ if width == height && rng.u8(..3) == 0 => Joins::Sphere,
        0 | 1 => Joins::Dead,
        2 => Joins::Torus,
        3 => Joins::Shifted { axis, by: rng.i32(-40..40) },
        4 | 5 => Joins::Klein { axis, shifted: rng.bool() },
        _ => Joins::Cross,
    };
    joins.fitted(width as i64, height as i64).unwrap_or(Joins::Klein { axis, shifted: false })
}

/// What [`Topology::resolve`] should give, found by crossing one edge at a time.
pub fn plain_resolve(joins: Joins, width: usize, height: usize, at: Point) -> Option<Point> {
    let (width, height, Point { mut x, mut y }) = (width as i64, height as i64, at);
    while !Rect::new(0, 0, width, height).contains(Point::new(x, y)) {
        let beyond = |along: i64, side: i64| i64::from(along >= side) - i64::from(along < 0);
        let (across, down) = (beyond(x, width), beyond(y, height));
        (x, y) = match (joins, down) {
            _ if width == 0 || height == 0 => return None,
            (Joins::Dead, _) => return None,
            (Joins::Sphere, _) => {
                // Both turns about a pole would circle for ever, from far out.
                (x, y) = (
                    (x + width).rem_euclid(2 * width) - width,
                    (y + width).rem_euclid(2 * width) - width,
                );
                if x < 0 || y < 0 { (-1 - y, x) } else { (x, y) }
            }
            (Joins::Shifted { axis: Axis::Y, by }, 0) => {
                (x - across * width, y + across * i64::from(by))
            }
            (Joins::Klein { axis: Axis::Y, shifted }, 0) => {
                (x - across * width, height - 1 - y - i64::from(shifted))
            }
            (Joins::Cross, 0) => (x - across * width, height - 1 - y),
            (_, 0) => (x - across * width, y),
            (Joins::Shifted { axis: Axis::X, by }, _) => {
                (x + down * i64::from(by), y - down * height)
            }
            (Joins::Klein { axis: Axis::X, shifted }, _) => {
                (width - 1 - x - i64::from(shifted), y - down * height)
            }
            (Joins::Cross, _) => (width - 1 - x, y - down * height),
            _ => (x, y - down * height),
        };
    }
    Some(Point::new(x, y))
}

fn any_topology(rng: &mut Rng) -> (Topology, usize, usize) {
    let width = rng.usize(1..9);
    let height = if rng.bool() { width } else { rng.usize(1..9) };
    (Topology::finite(width, height, any_joins(rng, width, height)).unwrap(), width, height)
}

/// The board's cells as letters, inside a frame of what lies just beyond them.
fn framed(width: usize, height: usize, joins: &str) -> String {
    let topology = Topology::finite(width, height, joins.parse::<Joins>().unwrap()).unwrap();
    let letter = |x, y| match topology.resolve(Point::new(x, y)) {
        Some(cell) => char::from(b'a' + (cell.y * width as i64 + cell.x) as u8),
        None => '.',
    };
    let row = |y| (-1..=width as i64).map(|x| letter(x, y)).collect::<String>();
    (-1..=height as i64).map(row).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_kind_frames_the_board_with_the_right_cells() {
    assert_eq!(framed(3, 2, "dead"), "..... .abc. .def. .....");
    assert_eq!(framed(3, 2, "wrap"), "fdefd cabca fdefd cabca");
    assert_eq!(framed(3, 2, "wrap x+1"), "efdef cabca fdefd abcab");
    assert_eq!(framed(3, 2, "klein x"), "dfedf cabca fdefd acbac");
    assert_eq!(framed(3, 2, "klein y"), "cdefa fabcd cdefa fabcd");
    assert_eq!(framed(4, 2, "klein x+1"), "hgfehg dabcda hefghe dcbadc");
    assert_eq!(framed(3, 2, "cross-surface"), "afedc fabcd cdefa dcbaf");
    assert_eq!(framed(2, 2, "sphere"), "aacb aabc bcdd cbdd");
}

#[test]
fn a_point_resolves_as_it_would_an_edge_at_a_time() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..20_000 {
        let (topology, width, height) = any_topology(rng);
        let at = Point::new(rng.i64(-30..30), rng.i64(-30..30));
        let expected = plain_resolve(topology.joins(), width, height, at);
        assert_eq!(topology.resolve(at), expected, "{topology:?} {at:?}");
    }
}

#[test]
fn the_parts_of_an_area_show_each_of_its_points_once() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..2000 {
        let (topology, ..) = any_topology(rng);
        let area = Rect::new(rng.i64(-12..12), rng.i64(-12..12), rng.i64(0..12), rng.i64(0..12));
        let mut shown = Vec::new();
        for (part, image) in topology.parts_of(area) {
            for at in points(part) {
                let cell = image.to_board(at);
                assert!(image.area_on_board(part).contains(cell) && image.place_of(cell) == at);
                shown.push((at, cell));
            }
        }
        let mut expected: Vec<_> =
            points(area).filter_map(|at| Some((at, topology.resolve(at)?))).collect();
        shown.sort();
        expected.sort();
        assert_eq!(shown, expected, "{topology:?} {area:?}");
    }
}

#[test]
fn an_offset_is_the_shortest_that_arrives() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..1000 {
        let (topology, width, height) = any_topology(rng);
        let mut any_cell = || Point::new(rng.i64(0..width as i64), rng.i64(0..height as i64));
        let (from, to) = (any_cell(), any_cell());
        let length = |line: Point| line.x * line.x + line.y * line.y;
        let arrives = |line: &Point| topology.resolve(from + *line) == Some(to);
        let shortest = points(Rect::new(-12, -12, 25, 25)).filter(arrives).map(length).min();
        let found = Some(topology.offset(from, to)).filter(arrives);
        assert_eq!(found.map(length), shortest, "{topology:?} {from:?} {to:?}");
    }
}

#[test]
fn a_tube_joins_one_pair_of_edges() {
    let tube = Tube { axis: Axis::Y, size: 5, edges: Joins::Torus };
    let far = Point::new(-(1 << 53), -1);
    assert_eq!(Topology::of_tube(tube).unwrap().resolve(far), Some(Point { y: 4, ..far }));
    assert_eq!(Topology::of_tube(tube).unwrap().tube(), Some(tube));
    assert_eq!(Topology::of_tube(Tube { edges: Joins::Dead, ..tube }).unwrap().resolve(far), None);
    assert_eq!(Topology::PLANE.resolve(far), Some(far));
}

#[test]
fn names_read_back_and_misfits_are_refused() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..200 {
        let joins = any_joins(rng, 8, 8);
        assert_eq!(joins.to_string().parse::<Joins>().unwrap(), joins);
    }
    for name in ["", "klein", "klein z", "klein x+2", "wrap x", "wrap x5", "wrap é", "sphere x"] {
        assert!(name.parse::<Joins>().is_err(), "{name}");
    }
    assert!(Topology::finite(4, 5, Joins::Sphere).is_err());
    assert!(Topology::finite(4, 5, Joins::Klein { axis: Axis::Y, shifted: true }).is_err());
    let whole_lap = Joins::Shifted { axis: Axis::X, by: -8 };
    assert_eq!(Topology::finite(4, 5, whole_lap).unwrap().joins(), Joins::Torus);
}
