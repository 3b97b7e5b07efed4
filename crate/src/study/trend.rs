//! Finds where a board's population has begun to repeat, or to rise steadily.

/// A trend must have held for this many generations, and for three periods.
const LEAST_EVIDENCE: usize = 128;

#[derive(Clone, Copy, Debug)]
pub struct Trend {
    pub since: usize,
    pub period: usize,
    /// How much the population rises in each period.
    pub gain: u64,
}

/// The shortest period over which the latest populations all gain the same.
pub fn trend(populations: &[u32]) -> Option<Trend> {
    let count = populations.len();
    (1..=count / 5).find_map(|period| {
        let gain_at = |time: usize| populations[time + period].checked_sub(populations[time]);
        let last = count - 1 - period;
        let gain = gain_at(last)?;
        let since = (0..last).rfind(|&time| gain_at(time) != Some(gain)).map_or(0, |time| time + 1);
        let is_evident = last - since >= (3 * period).max(LEAST_EVIDENCE);
        is_evident.then_some(Trend { since, period, gain: gain.into() })
    })
}
