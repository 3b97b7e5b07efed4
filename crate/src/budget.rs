//! How much a slice of long work may do before it returns.

/// Work left in a slice, in units of roughly one nanosecond.
///
/// Engines charge estimates and never read a clock, so a run is the same on every machine.
/// Each call makes some progress however small its budget is.
#[derive(Debug)]
pub struct Budget(u64);

impl Budget {
    /// A budget of about this many nanoseconds.
    pub fn new(units: u64) -> Self {
        Self(units)
    }

    /// For work that should not pause.
    pub fn unlimited() -> Self {
        Self(u64::MAX)
    }

    /// Counts work that has been done.
    pub fn spend(&mut self, units: u64) {
        self.0 = self.0.saturating_sub(units);
    }

    /// The units not yet spent.
    pub fn left(&self) -> u64 {
        self.0
    }

    /// Whether it will outlast any work, so that nothing need pause.
    pub fn is_unlimited(&self) -> bool {
        self.0 > u64::MAX / 2
    }

    /// Whether it is time to pause.
    pub fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
