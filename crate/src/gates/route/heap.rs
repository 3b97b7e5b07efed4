//! A binary min-heap in a [`Buffer`], since the standard one would escape the memory limit.

use crate::Result;
use crate::memory::Buffer;

pub struct Heap<T>(Buffer<T>);

impl<T: Copy + PartialOrd> Heap<T> {
    pub fn new() -> Self {
        Self(Buffer::new())
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<()> {
        self.0.push(item)?;
        self.rise(self.0.len() - 1, item);
        Ok(())
    }

    /// The gap at the top sinks to the bottom, which takes no branch that depends on the items, and
    /// the last item rises from there, seldom far.
    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let last = self.0.pop()?;
        let Some(&least) = self.0.first() else { return Some(last) };
        let mut gap = 0;
        while let Some(&[left, right]) = self.0.get(2 * gap + 1..2 * gap + 3) {
            let child = 2 * gap + 1 + usize::from(right < left);
            self.0[gap] = self.0[child];
            gap = child;
        }
        if let Some(&only_child) = self.0.get(2 * gap + 1) {
            self.0[gap] = only_child;
            gap = 2 * gap + 1;
        }
        self.rise(gap, last);
        Some(least)
    }

    #[inline]
    fn rise(&mut self, mut gap: usize, item: T) {
        while gap > 0 && item < self.0[(gap - 1) / 2] {
            self.0[gap] = self.0[(gap - 1) / 2];
            gap = (gap - 1) / 2;
        }
        self.0[gap] = item;
    }
}
