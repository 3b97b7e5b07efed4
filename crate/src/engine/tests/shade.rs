use num_bigint::BigInt;
use proptest::prelude::*;
use proptest::sample::select;

use super::{config, soup};
use crate::base::budget::Budget;
use crate::base::geometry::{BigPoint, Point, Rect};
use crate::cells::pattern::tests::{cells_of, pattern_of};
use crate::cells::shade::Viewport;
use crate::engine::{Engine, Plane};
use crate::rule::Rule;

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn shades_match_counting_each_texel(
        engine in select(&[Engine::Tiles, Engine::HashLife]),
        cell_log2 in prop_oneof![4 => 0..9u32, 1 => select(&[20, 45, 59, 60, 61, 64, 200])],
        centre in select(&[0, 77, -1 << 20, 1 << 50]),
        (left, top) in (-30..3i64, -30..3i64),
        (width, height) in (0..50usize, 0..50usize),
        seed: u64,
    ) {
        let cells = soup(Rect::new(centre - 50, -centre - 40, 110, 90), seed);
        let mut plane = Plane::new(pattern_of(&cells), &Rule::default())?;
        plane.force(Some(engine));
        plane.advance(false, &1u32.into(), &mut Budget::unlimited())?;

        let texel = |cells: i64| cells >> cell_log2.min(63);
        let view = Rect::new(texel(centre) + left, texel(-centre) + top, width as _, height as _);
        let mut counts = vec![0.0; width * height];
        for cell in cells_of(&plane.pattern()?) {
            let at = Point::new(texel(cell.x), texel(cell.y));
            if view.contains(at) {
                counts[((at.y - view.y) * view.width + at.x - view.x) as usize] += 1.0;
            }
        }

        let [x, y] = [view.x, view.y].map(|texels| BigInt::from(texels) << cell_log2);
        let mut shades = vec![7; width * height];
        plane.shade(&Viewport { corner: BigPoint { x, y }, cell_log2, columns: width, rows: height }, &mut shades);
        // Several tiles in a texel are each rounded by themselves.
        let tolerance = if engine == Engine::Tiles && cell_log2 > 5 { 4.0 } else { 1.0 };
        for (shade, count) in shades.into_iter().zip(counts) {
            let exact = 1.0 + 254.0 * count / 4f64.powi(cell_log2 as i32);
            prop_assert_eq!(shade == 0, count == 0.0);
            prop_assert!((f64::from(shade) - exact).abs() <= tolerance, "{shade} for {exact}");
        }
    }
}
