//! Which distance gets which colour of the heat map.

/// The heat map has this many contour bands.
pub const BANDS: usize = 10;
/// The rooms that are looked at to place the bands.
const SAMPLES: usize = 4096;
/// A sample with fewer reached rooms than this says too little.
const LEAST_SAMPLED: usize = 40;

#[derive(Clone, Copy, Debug, Default)]
pub struct HeatScale {
    /// The distances between the bands, from 0 to the far end.
    pub stops: [f64; BANDS + 1],
    even: bool,
}

impl HeatScale {
    /// Bands of equal width.
    pub fn even(span: f64) -> Self {
        Self { stops: std::array::from_fn(|band| span * band as f64 / BANDS as f64), even: true }
    }

    /// Bands that hold equally many rooms. With weights, a few rooms can lie so far out that even
    /// bands would leave all the others in the first.
    pub fn by_rooms(span: f64, cells: usize, distance_of: impl Fn(usize) -> f64) -> Self {
        // An odd stride does not keep to the same few columns.
        let stride = (cells / SAMPLES) | 1;
        let sampled = (0..cells).step_by(stride).map(distance_of);
        // Positive floats are in the order of their bits.
        let mut reached: Vec<u64> =
            sampled.filter(|d| *d > 0.0 && d.is_finite()).map(f64::to_bits).collect();
        let mut scale = Self::even(span);
        if reached.is_empty() || stride > 1 && reached.len() < LEAST_SAMPLED {
            return scale;
        }
        reached.sort_unstable();
        for band in 1..BANDS {
            scale.stops[band] = f64::from_bits(reached[(reached.len() - 1) * band / BANDS]);
        }
        Self { even: false, ..scale }
    }

    pub fn span(&self) -> f64 {
        self.stops[BANDS]
    }

    /// From 0 at a gate to 1 at the far end.
    #[inline]
    pub fn fraction(&self, distance: f64) -> f64 {
        if self.even || distance == 0.0 {
            return distance / self.span();
        }
        let band = self.stops[1..BANDS].partition_point(|&stop| stop < distance);
        let (near, far) = (self.stops[band], self.stops[band + 1]);
        (band as f64 + (distance - near) / (far - near)) / BANDS as f64
    }
}

/// A round number a little past `farthest`. The old span stays while it serves, so that colours do
/// not flicker as Life runs.
pub fn steady_span(old: f64, farthest: f64) -> f64 {
    let mut unit = BANDS as f64;
    if farthest <= old && old <= (2.0 * farthest).max(unit) && old > 0.0 {
        return old;
    }
    while unit * 10.0 < farthest {
        unit *= 10.0;
    }
    (farthest / unit).ceil().max(1.0) * unit
}
