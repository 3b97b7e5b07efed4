//! The engine's memory limit, and the buffer that keeps to it.
//!
//! Whatever grows with a board or a file lives in a [`Buffer`], so running out is an error and
//! never an abort. Each thread has a limit and an account of its own. A buffer counts against the
//! thread that last resized it, until it is dropped there or anywhere else.
//!
//! Before anything runs out, the results that other boards keep to save time are dropped.

mod account;
pub(crate) mod caches;

use std::cell::Cell;
use std::fmt;
use std::ops::{Deref, DerefMut};

use self::account::Charge;
use crate::{Error, ErrorCode, Result};

/// The limit, until [`set_limit`] changes it.
pub const DEFAULT_LIMIT: usize = 1 << 30;

/// Buffers stay below this address. The rest of wasm's 4 GiB is left to small allocations, such as
/// an error's message, which cannot fail without a trap.
const CEILING: usize = usize::MAX - (64 << 20);

thread_local! {
    static LIMIT: Cell<usize> = const { Cell::new(DEFAULT_LIMIT) };
}

/// Sets the most bytes that this thread's boards, fields and files may hold.
pub fn set_limit(bytes: usize) {
    LIMIT.set(bytes);
}

/// This thread's limit, in bytes.
pub fn limit() -> usize {
    LIMIT.get()
}

/// Bytes held by this thread's buffers.
pub fn used() -> usize {
    account::balance()
}

/// Bytes left before the limit.
pub fn available() -> usize {
    limit().saturating_sub(used())
}

/// Whether `bytes` are available, if need be once other boards have dropped their results.
pub(crate) fn make_room(bytes: usize) -> bool {
    bytes <= limit() && caches::release_until(caches::now(), &mut || bytes <= available())
}

/// The error for running out.
pub fn exhausted() -> Error {
    let mebibytes = limit().div_ceil(1 << 20);
    Error::new(
        ErrorCode::OutOfMemory,
        format!("Out of memory: the engine's limit is {mebibytes} MiB."),
    )
}

/// Makes room for one more entry in a table, which is no [`Buffer`] but is held to the limit too.
pub(crate) fn make_room_in<K: Eq + std::hash::Hash, V>(
    table: &mut hashbrown::HashMap<K, V>,
) -> Result<()> {
    // Growing holds the old table and one of twice its size at once.
    let fits = table.len() < table.capacity() || make_room(3 * table.allocation_size());
    if fits && table.try_reserve(1).is_ok() { Ok(()) } else { Err(exhausted()) }
}

/// A `Vec` whose capacity counts against the limit, and whose growth can fail.
pub struct Buffer<T> {
    items: Vec<T>,
    charge: Charge,
}

impl<T> Buffer<T> {
    /// An empty buffer, which holds no memory.
    pub const fn new() -> Self {
        Self { items: Vec::new(), charge: Charge::NONE }
    }

    /// An empty buffer with room for exactly this many items.
    pub fn with_capacity(capacity: usize) -> Result<Self> {
        let mut buffer = Self::new();
        buffer.grow_to(capacity)?;
        Ok(buffer)
    }

    pub fn capacity(&self) -> usize {
        self.items.capacity()
    }

    /// What it counts against the limit.
    pub fn bytes(&self) -> usize {
        self.items.capacity() * size_of::<T>()
    }

    /// Makes the capacity exactly `capacity`, unless it is already as large.
    #[inline(never)]
    pub fn grow_to(&mut self, capacity: usize) -> Result<()> {
        let old_capacity = self.capacity();
        if capacity <= old_capacity {
            return Ok(());
        }
        self.charge.afford(capacity.saturating_mul(size_of::<T>()))?;
        let additional = capacity - self.len();
        self.items.try_reserve_exact(additional).map_err(|_| exhausted())?;
        if self.items.as_ptr().addr() + self.bytes() > CEILING {
            self.items.shrink_to(old_capacity);
            return Err(exhausted());
        }
        self.charge.set(self.bytes());
        Ok(())
    }

    /// Makes room for `additional` more items, doubling while the limit allows.
    #[inline]
    pub fn reserve(&mut self, additional: usize) -> Result<()> {
        if additional <= self.capacity() - self.len() { Ok(()) } else { self.grow_by(additional) }
    }

    #[cold]
    #[inline(never)]
    fn grow_by(&mut self, additional: usize) -> Result<()> {
        let needed = self.len().saturating_add(additional);
        self.grow_to(needed.max(self.capacity().saturating_mul(2)).max(8))
            .or_else(|_| self.grow_to(needed.saturating_add(needed / 16)))
    }

    #[inline]
    pub fn push(&mut self, item: T) -> Result<()> {
        self.reserve(1)?;
        self.items.push(item);
        Ok(())
    }

    /// Hands the items over, out of the account.
    pub fn into_vec(mut self) -> Vec<T> {
        std::mem::take(&mut self.items)
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    pub fn truncate(&mut self, len: usize) {
        self.items.truncate(len);
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }

    pub fn retain(&mut self, keep: impl FnMut(&T) -> bool) {
        self.items.retain(keep);
    }

    /// Gives spare capacity back to the limit.
    pub fn shrink_to_fit(&mut self) {
        self.items.shrink_to_fit();
        self.charge.set(self.bytes());
    }
}

impl<T: Clone> Buffer<T> {
    /// `len` copies of `item`.
    pub fn filled(len: usize, item: T) -> Result<Self> {
        let mut buffer = Self::with_capacity(len)?;
        buffer.items.resize(len, item);
        Ok(buffer)
    }

    pub fn from_slice(items: &[T]) -> Result<Self> {
        let mut buffer = Self::with_capacity(items.len())?;
        buffer.items.extend_from_slice(items);
        Ok(buffer)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Self::from_slice(self)
    }

    pub fn resize(&mut self, len: usize, item: T) -> Result<()> {
        self.reserve(len.saturating_sub(self.len()))?;
        self.items.resize(len, item);
        Ok(())
    }

    pub fn extend_from_slice(&mut self, items: &[T]) -> Result<()> {
        self.reserve(items.len())?;
        self.items.extend_from_slice(items);
        Ok(())
    }
}

impl<T> Default for Buffer<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}

impl<T: fmt::Debug> fmt::Debug for Buffer<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.items.fmt(formatter)
    }
}

impl<T: PartialEq> PartialEq for Buffer<T> {
    fn eq(&self, other: &Self) -> bool {
        self.items == other.items
    }
}

impl<T: Eq> Eq for Buffer<T> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_stops_at_the_limit_and_dropping_gives_it_back() {
        set_limit(4000);
        let mut buffer = Buffer::new();
        while buffer.push(0u32).is_ok() {}
        assert!((900..=1000).contains(&buffer.len()));
        assert_eq!(Buffer::filled(1000, 0u8), Err(exhausted()));
        drop(buffer);
        assert_eq!(used(), 0);
    }

    #[test]
    fn a_buffer_dropped_on_another_thread_gives_its_memory_back_to_this_one() {
        let sent = Buffer::filled(1000, 0u8).unwrap();
        let elsewhere = std::thread::spawn(move || {
            let _own = Buffer::filled(300, 0u8).unwrap();
            drop(sent);
            used()
        });
        assert_eq!(elsewhere.join().unwrap(), 300);
        assert_eq!(used(), 0);
    }

    #[test]
    fn a_buffer_that_grows_on_another_thread_moves_to_its_account_and_limit() {
        let mut sent = Buffer::filled(1000, 0u8).unwrap();
        std::thread::scope(|scope| {
            scope.spawn(|| {
                set_limit(1500);
                assert!(sent.grow_to(2000).is_err());
                sent.grow_to(1200).unwrap();
                assert_eq!(used(), 1200);
            });
        });
        assert_eq!(used(), 0);
    }
}
