//! Memory that only saves time, and that its holder gives up when another needs it.
//!
//! Each thread lists the caches that it has filled, the least recently used first. A cache is
//! behind a lock, which its owner holds while at work, so only those at rest are ever released.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, Mutex, Weak};

pub trait Cache: Send {
    /// Gives back what can be worked out again.
    fn release(&mut self);
}

/// A count of uses, which orders them without a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(u64);

struct Entry {
    cache: Weak<Mutex<dyn Cache>>,
    used: Moment,
}

thread_local! {
    static CACHES: RefCell<Vec<Entry>> = const { RefCell::new(Vec::new()) };
    static NOW: Cell<Moment> = const { Cell::new(Moment(0)) };
}

/// Later than every use so far.
pub fn now() -> Moment {
    NOW.get()
}

/// Lists the cache as the one most recently used.
pub fn touch(cache: &Arc<Mutex<impl Cache + 'static>>) {
    let cache = Arc::downgrade(cache) as Weak<Mutex<dyn Cache>>;
    let used = now();
    NOW.set(Moment(used.0 + 1));
    CACHES.with_borrow_mut(|caches| {
        caches.retain(|entry| entry.cache.strong_count() > 0 && !entry.cache.ptr_eq(&cache));
        caches.push(Entry { cache, used });
    });
}

/// Releases caches that have been idle since `since`, oldest first, until there is `enough`. Says
/// whether there is.
pub fn release_until(since: Moment, enough: &mut dyn FnMut() -> bool) -> bool {
    while !enough() {
        if !release_one(since) {
            return false;
        }
    }
    true
}

fn release_one(since: Moment) -> bool {
    // Releasing takes a little memory itself, and must find no list to start on again.
    let mut caches = CACHES.take();
    let released = caches.iter().position(|entry| entry.used < since && entry.release());
    if let Some(index) = released {
        caches.remove(index);
    }
    CACHES.set(caches);
    released.is_some()
}

impl Entry {
    /// False if the cache is gone or at work.
    fn release(&self) -> bool {
        let Some(cache) = self.cache.upgrade() else { return false };
        cache.try_lock().map(|mut cache| cache.release()).is_ok()
    }
}
