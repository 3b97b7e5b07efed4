use fastrand::Rng;

use super::*;
use crate::format::ReadOptions;
use crate::generate::soup;

fn viewport(x: i64, y: i64, cell_log2: u32, columns: usize, rows: usize) -> Viewport {
    Viewport { corner: Point::new(x, y).into(), cell_log2, columns, rows }
}

#[test]
fn a_texel_is_shaded_exactly_when_it_holds_a_cell_and_by_how_many() {
    let mut rng = Rng::with_seed(1);
    for seed in 0..400 {
        let width = rng.choice([1, 63, 64, 65, 129, 300]).unwrap();
        let grid = soup(width, rng.usize(1..150), rng.f64().powi(6), seed).unwrap();
        let log2 = rng.u32(0..9);
        let corner = Point::new(rng.i64(-70..70) >> log2 << log2, rng.i64(-9..9) >> log2 << log2);
        let view = viewport(corner.x, corner.y, log2, rng.usize(1..150), rng.usize(1..20));
        let mut counts = vec![0u32; view.columns * view.rows];
        for (x, y) in grid.ones() {
            let [column, row] = [x as i64 - corner.x, y as i64 - corner.y].map(|at| at >> log2);
            if (0..view.columns as i64).contains(&column) && (0..view.rows as i64).contains(&row) {
                counts[row as usize * view.columns + column as usize] += 1;
            }
        }
        let mut shades = vec![7; counts.len()];
        grid.shade(Point::default(), &view, &mut shades);
        for (shade, count) in shades.into_iter().zip(counts) {
            assert_eq!(shade > 0, count > 0, "seed {seed}");
            // Taller texels are judged by a sample of their rows.
            assert!(log2 > 2 || ((255 * count) >> (2 * log2)).abs_diff(shade.into()) <= 4);
        }
    }
}

#[test]
fn large_cells_get_marks_numbers_and_arrows() {
    let rooms = "[[0,INF,INF,-1,INF]]";
    let mut board = Board::parse(rooms, &ReadOptions::default()).unwrap();
    board.fill_gates(Default::default()).unwrap();
    let mut style = Style { detailed: true, wavefront: f64::INFINITY, ..Style::default() };
    let mut picture = Picture::default();
    picture.draw(&mut board, &viewport(0, 0, 0, 5, 1), &style, None).unwrap();
    assert_eq!(*picture.details().marks, [3, 0, 0, 2, 4]);
    assert_eq!(*picture.details().distances, [0.0, 1.0, 2.0, 0.0, 0.0]);
    assert_eq!(*picture.details().arrows, [4, 3, 3, 4, 4]);

    style.wavefront = 1.0;
    picture.draw(&mut board, &viewport(0, 0, 0, 5, 1), &style, None).unwrap();
    assert_eq!(*picture.details().distances, [0.0, 1.0, 0.0, 0.0, 0.0]);
}

fn detailed() -> Style {
    Style { detailed: true, wavefront: f64::INFINITY, ..Style::default() }
}

#[test]
fn rooms_past_the_limit_are_marked_apart_from_those_cut_off() {
    let mut board = Board::parse("[[0,INF,INF,-1,INF]]", &ReadOptions::default()).unwrap();
    board.fill_gates(crate::field::FillOptions { limit: Some(1.0), ..Default::default() }).unwrap();
    let mut picture = Picture::default();
    picture.draw(&mut board, &viewport(0, 0, 0, 5, 1), &detailed(), None).unwrap();
    assert_eq!(*picture.details().marks, [3, 0, 6, 2, 4]);
}

#[test]
fn one_heavy_room_leaves_the_others_their_share_of_the_heat_map() {
    let corridor = format!("[[0{}]]", ",INF".repeat(30));
    let heat = [0, 60, 120, 180, 240];
    let style = Style {
        palette: Palette { heat, ..Palette::default() },
        shading: Shading::Heat,
        ..detailed()
    };
    // At the far end, and in the middle with half the rooms behind it.
    for heavy in [30, 15] {
        let mut board = Board::parse(&corridor, &ReadOptions::default()).unwrap();
        board.weigh(Point::new(heavy, 0), 255).unwrap();
        board.fill_gates(Default::default()).unwrap();
        let mut picture = Picture::default();
        picture.draw(&mut board, &viewport(0, 0, 0, 31, 1), &style, None).unwrap();
        let red = |x: usize| picture.pixels()[x] & 255;
        assert!(red(13) - red(1) > 70 && red(28) - red(18) > 50, "{:?}", picture.heat_stops());
    }
}

#[test]
fn neighbours_are_counted_by_the_rule_and_across_a_wrapping_edge() {
    for (rule, expected) in [
        ("B3/S23:P4,3", [0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0]),
        ("B3/S23:T4,3", [0, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1]),
        ("B3/S23V:T4,3", [0, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0]),
        ("B2/S34H:T4,3", [0, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1]),
    ] {
        let text = format!("x = 4, y = 3, rule = {rule}\no!");
        let mut board = Board::parse(&text, &ReadOptions::default()).unwrap();
        let mut picture = Picture::default();
        let style = Style { counts: true, ..detailed() };
        picture.draw(&mut board, &viewport(0, 0, 0, 4, 3), &style, None).unwrap();
        assert_eq!(picture.counts(), expected, "{rule}");
    }
}

#[test]
fn the_wavefront_is_seen_to_cross_a_heavy_room() {
    let mut board = Board::parse("[[0,INF,INF,INF]]", &ReadOptions::default()).unwrap();
    board.weigh(Point::new(2, 0), 5).unwrap();
    board.fill_gates(Default::default()).unwrap();
    let palette = Palette { gate: 0xff00_00ff, ..Palette::default() };
    let mut picture = Picture::default();
    let (mut dials, mut reds) = (Vec::new(), Vec::new());
    for wavefront in 0..=6 {
        let style = Style { palette, wavefront: wavefront.into(), ..Style::default() };
        picture.draw(&mut board, &viewport(0, 0, 0, 4, 1), &style, None).unwrap();
        reds.push(picture.pixels()[2] & 255);
        let style = Style { detailed: true, ..style };
        picture.draw(&mut board, &viewport(0, 0, 0, 4, 1), &style, None).unwrap();
        dials.push(picture.details().crossed[2]);
    }
    assert_eq!(dials, [0, 0, 51, 102, 153, 204, 0]);
    assert!(reds[1..6].is_sorted_by(|less, more| less < more), "{reds:?}");
}

#[test]
fn gates_from_afar_are_enlarged_until_they_would_hide_the_level() {
    let palette = Palette { gate: 0xff00_00ff, ..Palette::default() };
    let gate_texels = |gates: &[(usize, usize)]| {
        let (mut pixels, mut shades) = (vec![0; 40 * 40], vec![0; 40 * 40]);
        gates.iter().for_each(|(x, y)| shades[40 * y + x] = 1);
        gates::enlarge(&mut pixels, &shades, 40, 2, &palette);
        pixels.iter().filter(|pixel| **pixel == palette.gate).count()
    };
    assert_eq!(gate_texels(&[(20, 20)]), 21);
    assert_eq!(gate_texels(&[(0, 0), (39, 39)]), 2 * 8);
    let row = |count: usize| (0..count).map(|gate| (2 + 4 * gate, 9)).collect::<Vec<_>>();
    assert_eq!(gate_texels(&row(8)), 8 * 9);
    assert_eq!(gate_texels(&row(9)), 0);
}
