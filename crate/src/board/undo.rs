//! Undo, redo and the timeline, within a byte budget.
//!
//! A *step* is what one Undo takes back: the parts of the board that its changes touched, as they
//! were before. Drawing keeps only the rectangle drawn on. Running, and whatever else touches all
//! of the board, keeps a whole copy, after which the step needs nothing more.
//!
//! A step is *pending* until it is committed, and until then it can be rolled back without a trace.

use std::collections::VecDeque;
use std::rc::Rc;

use num_bigint::BigUint;

use super::Board;
use super::change::Kept;
use super::timeline::Timeline;
use crate::Result;
use crate::base::geometry::Rect;
use crate::document::Document;

const MOST_STEPS: usize = 2000;

/// What a change may touch.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Touched<'a> {
    /// Cells of these rectangles, which are on the board.
    Areas(&'a [Rect]),
    /// Only what is said about the board. The timeline goes on.
    About,
    Whole,
}

#[derive(Debug)]
struct Step {
    /// In the order that they were taken, so they are put back from the last.
    parts: Vec<Kept>,
    bytes: usize,
    /// The start of the timeline that the board was on.
    origin: Option<Rc<Document>>,
    serial: u32,
}

impl Step {
    fn keep(&mut self, part: Kept) {
        if !self.is_whole() {
            self.bytes += part.bytes();
            self.parts.push(part);
        }
    }

    /// Whether it can be taken back whatever has become of the board.
    fn is_whole(&self) -> bool {
        matches!(self.parts.last(), Some(Kept::Whole(..)))
    }
}

#[derive(Clone, Copy)]
enum Way {
    Undo,
    Redo,
}

/// The steps that an [`Editor`](crate::editor::Editor) can undo and redo, and its timeline.
#[derive(Debug)]
pub struct UndoHistory {
    undo: VecDeque<Step>,
    redo: VecDeque<Step>,
    pending: Option<Step>,
    timeline: Timeline,
    /// The timeline that the pending step's edits have ended.
    ended: Option<Timeline>,
    timelines: u32,
    budget: usize,
    /// Tells apart boards that have replaced one another. The caller sets it, and undo restores it.
    pub(crate) serial: u32,
}

impl UndoHistory {
    /// Half of `budget` bytes go to undo and half to the timeline. The latest step and the
    /// timeline's start are kept whatever they weigh.
    pub(crate) fn new(budget: usize) -> Self {
        Self {
            undo: VecDeque::new(),
            redo: VecDeque::new(),
            pending: None,
            timeline: Timeline::default(),
            ended: None,
            timelines: 0,
            budget,
            serial: 0,
        }
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    /// Whether a step has been taken back, with no change since.
    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// The board as it was last edited, if it has run since.
    pub(crate) fn origin(&self) -> Option<&Document> {
        self.timeline.origin().map(Rc::as_ref)
    }

    /// Returns false if the board is too large to copy. It can still be changed, without undo.
    pub(crate) fn checkpoint(&mut self, board: &Board) -> bool {
        self.pending = None;
        self.making_room(|| Kept::whole(board)).map(|whole| self.pending().keep(whole)).is_ok()
    }

    /// After a change. An `edit` starts a new timeline; moving through time does not.
    pub(crate) fn changed(&mut self, edit: bool) {
        if edit {
            self.restart_timeline(None);
        }
        self.redo.clear();
        self.commit();
    }

    /// A board that has grown too large to copy is undone all the same, with no way to redo it.
    pub(crate) fn undo(&mut self, board: &mut Board) -> Result<()> {
        self.take_back(Way::Undo, board)
    }

    /// Takes back the latest undo.
    pub(crate) fn redo(&mut self, board: &mut Board) -> Result<()> {
        self.take_back(Way::Redo, board)
    }

    /// Before the board runs: makes sure that the timeline has its start.
    pub(crate) fn start_timeline(&mut self, board: &Board) {
        // Only the timeline's start is worth giving up undo steps for.
        if self.timeline.origin().is_none()
            && let Ok(origin) = self.making_room(|| board.document())
        {
            self.timeline.push(Rc::new(origin), self.budget / 2);
        }
    }

    /// Keeps this generation, so that replays need not start farther back.
    pub(crate) fn mark(&mut self, board: &Board) {
        self.start_timeline(board);
        if self.timeline.ends_before(board.generation())
            && let Ok(mark) = board.document()
        {
            self.timeline.push(Rc::new(mark), self.budget / 2);
        }
    }

    /// Puts the board on the best generation from which to run forwards to `target`: the latest
    /// known one that is not past it, or else the timeline's start.
    pub(crate) fn approach(&self, board: &mut Board, target: &BigUint) -> Result<()> {
        self.timeline.approach(board, target)
    }

    /// New whenever an edit starts another timeline.
    pub(crate) fn timeline_id(&self) -> u32 {
        self.timeline.id
    }

    pub(crate) fn latest_mark_bytes(&self) -> usize {
        self.timeline.latest().map_or(0, |mark| mark.bytes())
    }

    pub(crate) fn furthest(&self) -> &BigUint {
        &self.timeline.furthest
    }

    pub(crate) fn reached(&mut self, generation: &BigUint) {
        if self.timeline.furthest < *generation {
            self.timeline.furthest.clone_from(generation);
        }
    }

    /// Makes `change` a part of the pending step, and says whether it changed anything. If it did
    /// not, it leaves no trace. If it fails, the step must be rolled back.
    pub(crate) fn record(
        &mut self,
        board: &mut Board,
        reach: Touched,
        change: impl FnOnce(&mut Board) -> Result<()>,
    ) -> Result<bool> {
        let parts = self.making_room(|| match reach {
            Touched::Areas(areas) => areas
                .iter()
                .map(|&area| Ok(Kept::Area(board.piece(area)?.into(), area.corner())))
                .collect(),
            Touched::About => Ok(vec![Kept::About(board.about.clone())]),
            Touched::Whole => Ok(vec![Kept::whole(board)?]),
        })?;
        let result = change(board);
        // A comparison that runs out of memory only costs a spare undo step.
        let changed = !parts.iter().all(|part| part.matches(board).unwrap_or(false));
        if changed {
            parts.into_iter().for_each(|part| self.pending().keep(part));
            if !matches!(reach, Touched::About) {
                self.end_timeline();
            }
        }
        result.map(|()| changed)
    }

    /// Before a change to all of the board that goes ahead even if it cannot be undone.
    pub(crate) fn before_replacing(&mut self, board: &Board) {
        if !self.checkpoint(board) {
            self.forget_partial_steps();
        }
    }

    /// Before the board runs. Unless the run `begins` a step, it joins the latest one.
    pub(crate) fn before_running(&mut self, board: &Board, begins: bool) {
        if begins {
            self.commit();
        }
        self.start_timeline(board);
        let is_gesture = self.pending.is_some();
        if !is_gesture && !begins && self.redo.is_empty() {
            self.pending = self.undo.pop_back();
        }
        if !self.pending().is_whole() {
            let mark = self.timeline.mark_at(board.generation()).cloned();
            match mark.map_or_else(|| self.making_room(|| board.document().map(Rc::new)), Ok) {
                Ok(document) => self.pending().keep(Kept::Whole(document, board.about.clone())),
                Err(_) => self.forget_partial_steps(),
            }
        }
        if !is_gesture {
            self.redo.clear();
            self.commit();
        }
    }

    /// Makes the pending step, if there is one, the latest to undo.
    pub(crate) fn commit(&mut self) {
        self.ended = None;
        if let Some(step) = self.pending.take() {
            self.redo.clear();
            self.undo.push_back(step);
            self.trim_undo();
        }
    }

    /// Takes back the pending step, and says whether there was one. Redo and the timeline are as
    /// they were before it.
    pub(crate) fn roll_back(&mut self, board: &mut Board) -> Result<bool> {
        let Some(step) = &mut self.pending else { return Ok(false) };
        while let Some(part) = step.parts.last() {
            part.put_back(board)?;
            step.parts.pop();
        }
        self.pending = None;
        if let Some(timeline) = self.ended.take() {
            self.timeline = timeline;
        }
        Ok(true)
    }

    fn new_step(&self) -> Step {
        let origin = self.timeline.origin().cloned();
        Step { parts: Vec::new(), bytes: 0, origin, serial: self.serial }
    }

    fn pending(&mut self) -> &mut Step {
        let step = self.pending.take().unwrap_or_else(|| self.new_step());
        self.pending.insert(step)
    }

    /// Returns the timeline that has ended.
    fn restart_timeline(&mut self, origin: Option<Rc<Document>>) -> Timeline {
        self.timelines += 1;
        std::mem::replace(&mut self.timeline, Timeline::new(self.timelines, origin))
    }

    fn end_timeline(&mut self) {
        let ended = self.restart_timeline(None);
        self.ended.get_or_insert(ended);
    }

    /// The board is about to change unrecorded, after which only whole copies fit it.
    fn forget_partial_steps(&mut self) {
        self.pending = None;
        while self.undo.back().is_some_and(|step| !step.is_whole()) {
            self.undo.pop_back();
        }
    }

    /// Old steps are given up before a copy fails for want of memory.
    fn making_room<T>(&mut self, copy: impl Fn() -> Result<T>) -> Result<T> {
        loop {
            match copy() {
                Err(_) if self.undo.len() > 1 => drop(self.undo.pop_front()),
                result => return result,
            }
        }
    }

    fn trim_undo(&mut self) {
        let mut bytes = 0;
        let mut last_origin = None;
        let fit = self.undo.iter().rev().take(MOST_STEPS).take_while(|step| {
            bytes += step.bytes;
            // The steps of one timeline share their origin.
            let origin = step.origin.as_ref().map(Rc::as_ptr);
            if std::mem::replace(&mut last_origin, origin) != origin {
                bytes += step.origin.as_ref().map_or(0, |origin| origin.bytes());
            }
            bytes <= self.budget / 2
        });
        let kept = fit.count().max(1);
        self.undo.drain(..self.undo.len() - kept);
    }

    /// The steps that `way` takes from, and those that it adds to.
    fn stacks(&mut self, way: Way) -> (&mut VecDeque<Step>, &mut VecDeque<Step>) {
        match way {
            Way::Undo => (&mut self.undo, &mut self.redo),
            Way::Redo => (&mut self.redo, &mut self.undo),
        }
    }

    /// Swaps each part of a step with what is on the board now, which makes the opposite step. If
    /// memory runs out part way, the step is left split in two, and both halves still fit.
    fn take_back(&mut self, way: Way, board: &mut Board) -> Result<()> {
        self.pending = None;
        let Some(mut step) = self.stacks(way).0.pop_back() else { return Ok(()) };
        let mut opposite = self.new_step();
        let mut result = Ok(());
        while let Some(part) = step.parts.last() {
            let now = self.making_room(|| part.afresh(board));
            result = part.put_back(board);
            if result.is_err() {
                break;
            }
            step.parts.pop();
            match now {
                Ok(now) => {
                    opposite.bytes += now.bytes();
                    opposite.parts.push(now);
                }
                Err(_) => {
                    opposite.parts.clear();
                    self.stacks(way).1.clear();
                }
            }
        }
        if result.is_ok() {
            self.serial = step.serial;
            self.restart_timeline(step.origin);
        } else {
            self.stacks(way).0.push_back(step);
        }
        if !opposite.parts.is_empty() {
            self.stacks(way).1.push_back(opposite);
        }
        result
    }
}
