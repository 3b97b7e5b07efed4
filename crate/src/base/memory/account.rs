//! How many bytes each thread's buffers hold.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::Result;

thread_local! {
    /// Shared with each charge, which may be dropped on any thread, even after this one has ended.
    static ACCOUNT: Arc<AtomicUsize> = Arc::default();
}

pub fn balance() -> usize {
    ACCOUNT.with(|account| account.load(Relaxed))
}

/// Bytes that count against an account until this is dropped.
pub struct Charge {
    account: Option<Arc<AtomicUsize>>,
    bytes: usize,
}

impl Charge {
    pub const NONE: Self = Self { account: None, bytes: 0 };

    /// Fails unless this thread has room for the charge to become `bytes`.
    pub fn afford(&self, bytes: usize) -> Result<()> {
        let is_here = |account| ACCOUNT.with(|here| Arc::ptr_eq(here, account));
        let paid = if self.account.as_ref().is_some_and(is_here) { self.bytes } else { 0 };
        if super::make_room(bytes.saturating_sub(paid)) { Ok(()) } else { Err(super::exhausted()) }
    }

    /// Refunds the old charge, and makes the new one to this thread.
    pub fn set(&mut self, bytes: usize) {
        let account = ACCOUNT.with(Arc::clone);
        account.fetch_add(bytes, Relaxed);
        *self = Self { account: Some(account), bytes };
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        if let Some(account) = self.account.take() {
            account.fetch_sub(self.bytes, Relaxed);
        }
    }
}
