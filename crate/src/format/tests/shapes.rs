//! Object layers, against a test of each cell's centre.

use proptest::prelude::*;

use super::*;

const SIDE: usize = 12;

fn map(attributes: &str, objects: &str) -> String {
    format!("<map {attributes}><objectgroup>{objects}</objectgroup></map>")
}

/// Whether a ray to the right crosses the outline an odd number of times.
fn is_in_polygon(corners: &[(f64, f64)], (x, y): (f64, f64)) -> bool {
    let crosses = |&index: &usize| {
        let (a, b) = (corners[index], corners[(index + 1) % corners.len()]);
        (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) * (b.0 - a.0) / (b.1 - a.1)
    };
    (0..corners.len()).filter(crosses).count() % 2 == 1
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_cell_is_wall_if_its_centre_is_in_the_shape(
        form in 0..4,
        (left, top, degrees) in (-20.0..120.0, -20.0..100.0, -360.0..360.0_f64),
        (width, height) in (1.0..90.0_f64, 1.0..90.0_f64),
        corners in prop::collection::vec((-60.0..60.0, -60.0..60.0), 3..8),
    ) {
        let points: String = corners.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        let polygon = format!("<polygon points=\"{points}\"/>");
        let child = ["", "<ellipse/>", "<capsule/>", &polygon][form as usize];
        let text = map(
            &format!("width=\"{SIDE}\" height=\"{SIDE}\" tilewidth=\"10\" tileheight=\"8\""),
            &format!(
                "<object x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" \
                 rotation=\"{degrees}\">{child}</object>"
            ),
        );
        let (sine, cosine) = degrees.to_radians().sin_cos();
        let is_inside = |column: usize, row: usize| {
            let (across, down): (f64, f64) = (column as f64 * 10.0 + 5.0 - left, row as f64 * 8.0 + 4.0 - top);
            let (x, y) = (across * cosine + down * sine, down * cosine - across * sine);
            let radius = width.min(height) / 2.0;
            let from_core = |at: f64, side: f64| at - at.clamp(radius, (side - radius).max(radius));
            match form {
                0 => (0.0..width).contains(&x) && (0.0..height).contains(&y),
                1 => (2.0 * x / width - 1.0).hypot(2.0 * y / height - 1.0) < 1.0,
                2 => from_core(x, width).hypot(from_core(y, height)) < radius,
                _ => is_in_polygon(&corners, (x, y)),
            }
        };
        let row = |y| (0..SIDE).map(|x| if is_inside(x, y) { '#' } else { '.' }).collect::<String>();
        let lossy = ReadOptions { lossy: true, ..ReadOptions::default() };
        prop_assert_eq!(picture(&open(&text, &lossy)), (0..SIDE).map(row).collect::<Vec<_>>().join("/"));
    }
}

#[test]
fn pictures_hang_from_their_anchors_and_isometric_shapes_lie_along_the_rows() {
    let square = r#"width="3" height="2" tilewidth="16" tileheight="16""#;
    let tile = r#"<object gid="1" x="16" y="16"/>"#;
    assert_eq!(picture(&read(&map(square, tile))), ".#./...");
    let aligned = format!(r#"{square}><tileset firstgid="1" objectalignment="topright"/"#);
    assert_eq!(picture(&read(&map(&aligned, tile))), ".../#..");
    let isometric =
        r#"orientation="isometric" width="3" height="2" tilewidth="64" tileheight="32""#;
    let wall = r#"<object x="32" y="32" width="64" height="32"/>"#;
    assert_eq!(picture(&read(&map(isometric, wall))), ".../.##");
}

#[test]
fn shapes_that_touch_on_a_centre_leave_no_gap_and_lines_are_asked_about() {
    let size = r#"width="3" height="1" tilewidth="2" tileheight="2""#;
    let halves = r#"<object width="3" height="2"/><object x="3" y="2" width="2" height="3" rotation="-90"/>"#;
    assert_eq!(picture(&read(&map(size, halves))), "###");
    let line = r#"<object width="2" height="2"/><object><polyline points="0,0 6,2"/></object>"#;
    assert_asks(&map(size, line), Lossy, "left out: 1", &["#.."]);
    let harmless = r#"<object width="2" height="2"/><object><point/></object><object x="-9" width="9" height="2"/>"#;
    assert_eq!(picture(&read(&map(size, harmless))), "#..");
}
