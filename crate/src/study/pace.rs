//! Work that pauses when its budget is spent.
//!
//! A study has many stages, any of which can be long. Each is an `async fn` that awaits
//! [`Pace::spend`] as it goes, so the compiler keeps its place. Nothing here waits for anything,
//! and there is no runtime: [`Task::resume`] polls once.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use num_bigint::BigUint;
use num_traits::Zero;

use crate::Result;
use crate::base::budget::Budget;
use crate::board::Board;

/// The most that a board is asked to do at a time.
const TURN: u64 = 1_000_000;

/// How much work has been done, and how much may be before the next pause.
#[derive(Clone, Default)]
pub struct Pace(Rc<Meter>);

#[derive(Default)]
struct Meter {
    done: Cell<u64>,
    pause_at: Cell<u64>,
}

impl Pace {
    /// In the units of a [`Budget`].
    pub fn done(&self) -> u64 {
        self.0.done.get()
    }

    pub async fn spend(&self, units: u64) {
        self.0.done.set(self.done() + units);
        let mut is_due = self.done() >= self.0.pause_at.get();
        poll_fn(|_| if std::mem::take(&mut is_due) { Poll::Pending } else { Poll::Ready(()) }).await
    }

    /// Runs a board for one turn, and counts `left` down.
    pub async fn take_turn(&self, board: &mut Board, left: &mut BigUint) -> Result<()> {
        let turn = &mut Budget::new(TURN);
        board.advance(left, turn)?;
        self.spend(TURN - turn.left()).await;
        Ok(())
    }

    pub async fn tick(&self, board: &mut Board, generations: usize) -> Result<()> {
        let mut left = BigUint::from(generations);
        while !left.is_zero() {
            self.take_turn(board, &mut left).await?;
        }
        Ok(())
    }
}

/// A study under way.
pub struct Task<T> {
    pace: Pace,
    /// `None` once it has ended.
    work: Option<Pin<Box<dyn Future<Output = Result<T>>>>>,
}

impl<T> Task<T> {
    pub fn new(work: impl AsyncFnOnce(&Pace) -> Result<T> + 'static) -> Self {
        let pace = Pace::default();
        Self { pace: pace.clone(), work: Some(Box::pin(async move { work(&pace).await })) }
    }

    /// Works until it has the answer, which it gives once, or until the budget is spent.
    pub fn resume(&mut self, budget: &mut Budget) -> Result<Option<T>> {
        let work =
            self.work.as_mut().ok_or_else(|| crate::Error::invalid("This study has ended."))?;
        let before = self.pace.done();
        self.pace.0.pause_at.set(before.saturating_add(budget.left()));
        let progress = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        budget.spend(self.pace.done() - before);
        let Poll::Ready(answer) = progress else { return Ok(None) };
        self.work = None;
        answer.map(Some)
    }

    pub fn finish(mut self) -> Result<T> {
        loop {
            if let Some(answer) = self.resume(&mut Budget::unlimited())? {
                return Ok(answer);
            }
        }
    }
}
