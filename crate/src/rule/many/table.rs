//! Rule tables, matched as they are written.
//!
//! Spelling out a transition's variables and symmetries can give 256⁵ × 8! lines, so none is. A
//! sieve of bit sets picks the transitions that might fit a square, and only those are tried. The
//! engines remember each answer.

use super::{MIDDLE, Square};
use crate::Result;
use crate::base::memory::Buffer;
use crate::cells::bit_grid::set_bits;

/// The centre and up to eight neighbours.
const MOST_INPUTS: usize = 9;

/// What trying one transition with one choice of its variables costs, and sieving 64 of them.
const TRIAL_COST: u64 = 60;
const SIEVE_COST: u64 = 20;

/// A variable's states. The first 256 variables are the states themselves.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Where each state comes in its definition, from 1; 0 if it is not there.
    ranks: [u16; 256],
    count: u16,
}

impl Variable {
    pub fn of(states: impl IntoIterator<Item = u8>) -> Self {
        let mut variable = Self { ranks: [0; 256], count: 0 };
        for state in states {
            if !variable.has(state) {
                variable.count += 1;
                variable.ranks[usize::from(state)] = variable.count;
            }
        }
        variable
    }

    fn has(&self, state: u8) -> bool {
        self.ranks[usize::from(state)] != 0
    }

    /// In the order of its definition.
    pub fn states(&self) -> Vec<u8> {
        let mut states: Vec<u8> = (0..=255).filter(|&state| self.has(state)).collect();
        states.sort_by_key(|&state| self.ranks[usize::from(state)]);
        states
    }
}

/// Each term is the number of a variable.
#[derive(Clone, Copy, Debug, Default)]
pub struct Transition {
    pub inputs: [u16; MOST_INPUTS],
    /// A state, or one of `bound`.
    pub output: u16,
    /// The variables that come more than once, and so take one state throughout; then zeros. Where
    /// several choices fit, the first variable's earliest state wins, then the second's.
    pub bound: [u16; 5],
}

#[derive(Debug)]
pub enum Symmetry {
    /// Each gives, for each input, the input whose cell it is tried against.
    Images(Vec<Vec<usize>>),
    /// The neighbours in any order.
    Permute,
}

#[derive(Debug)]
pub struct RuleTable {
    /// Each input's place in a square. The centre is first.
    places: &'static [usize],
    symmetry: Symmetry,
    variables: Buffer<Variable>,
    transitions: Buffer<Transition>,
    states: usize,
    /// For each 64 transitions, then each input, then each state: those that let it be there.
    sieve: Buffer<u64>,
}

impl RuleTable {
    pub fn new(
        states: usize,
        places: &'static [usize],
        symmetry: Symmetry,
        variables: Buffer<Variable>,
        transitions: Buffer<Transition>,
    ) -> Result<Self> {
        let group_words = places.len() * states;
        let mut sieve = Buffer::filled(transitions.len().div_ceil(64) * group_words, 0)?;
        for (number, transition) in transitions.iter().enumerate() {
            let inputs = sieve[number / 64 * group_words..][..group_words].chunks_mut(states);
            for (words, &term) in inputs.zip(&transition.inputs) {
                for (word, &rank) in words.iter_mut().zip(&variables[usize::from(term)].ranks) {
                    *word |= u64::from(rank != 0) << (number % 64);
                }
            }
        }
        Ok(Self { places, symmetry, variables, transitions, states, sieve })
    }

    pub fn inputs(&self) -> u16 {
        self.places.iter().fold(0, |bits, place| bits | 1 << (8 - place))
    }

    /// The output of the first transition that fits, or else the centre as it is; and the cost.
    pub fn next(&self, square: &Square) -> (u8, u64) {
        let mut cells = [0; MOST_INPUTS];
        for (cell, &place) in cells.iter_mut().zip(self.places) {
            *cell = square[place];
        }
        let cells = &cells[..self.places.len()];
        let mut cost = 0;
        for (group, sieve) in self.sieve.chunks(cells.len() * self.states).enumerate() {
            cost += SIEVE_COST;
            for bit in set_bits(self.candidates(sieve, cells)) {
                let transition = self.transitions[64 * group + bit];
                if let Some(output) = self.try_choices(transition, 0, cells, &mut cost) {
                    return (output, cost);
                }
            }
        }
        (square[MIDDLE], cost)
    }

    /// Those of 64 transitions that may fit. Bound variables are not yet looked at.
    fn candidates(&self, sieve: &[u64], cells: &[u8]) -> u64 {
        let letting =
            |input: usize, cell: usize| sieve[input * self.states + usize::from(cells[cell])];
        let by_centre = letting(0, 0);
        if by_centre == 0 {
            return 0;
        }
        let neighbours = 1..cells.len();
        match &self.symmetry {
            Symmetry::Images(images) => images.iter().fold(0, |found, image| {
                let fitting = neighbours.clone().map(|input| letting(input, image[input]));
                found | fitting.fold(by_centre, |all, one| all & one)
            }),
            // Each input needs some cell, and each cell some input.
            Symmetry::Permute => neighbours.clone().fold(by_centre, |all, one| {
                let of_input = neighbours.clone().fold(0, |any, cell| any | letting(one, cell));
                let of_cell = neighbours.clone().fold(0, |any, input| any | letting(input, one));
                all & of_input & of_cell
            }),
        }
    }

    /// Gives each bound variable from the `first` on a state, until the transition fits.
    fn try_choices(
        &self,
        transition: Transition,
        first: usize,
        cells: &[u8],
        cost: &mut u64,
    ) -> Option<u8> {
        *cost += TRIAL_COST;
        let terms = &transition.inputs[..cells.len()];
        let Some(&bound @ 1..) = transition.bound.get(first) else {
            return self.fits(terms, cells).then_some(transition.output as u8);
        };
        let ranks = &self.variables[usize::from(bound)].ranks;
        let uses = terms.iter().filter(|&&term| term == bound).count();
        let mut tried = 0;
        loop {
            // Only a state that the square holds often enough is worth trying.
            let is_untried = |&state: &u8| ranks[usize::from(state)] > tried;
            let is_frequent =
                |state: &u8| cells.iter().filter(|&cell| cell == state).count() >= uses;
            let choices = cells.iter().copied().filter(is_untried).filter(is_frequent);
            let state = choices.min_by_key(|&state| ranks[usize::from(state)])?;
            tried = ranks[usize::from(state)];
            let chosen = |term: u16| if term == bound { state.into() } else { term };
            let inputs = transition.inputs.map(chosen);
            let narrowed = Transition { inputs, output: chosen(transition.output), ..transition };
            if let Some(output) = self.try_choices(narrowed, first + 1, cells, cost) {
                return Some(output);
            }
        }
    }

    fn fits(&self, terms: &[u16], cells: &[u8]) -> bool {
        let takes =
            |input: usize, cell: usize| self.variables[usize::from(terms[input])].has(cells[cell]);
        let mut neighbours = 1..cells.len();
        takes(0, 0)
            && match &self.symmetry {
                Symmetry::Images(images) => images
                    .iter()
                    .any(|image| neighbours.clone().all(|input| takes(input, image[input]))),
                Symmetry::Permute => {
                    let mut holders = [0; MOST_INPUTS];
                    let holders = &mut holders[..cells.len()];
                    neighbours.all(|input| seat(input, &takes, holders, &mut 0))
                }
            }
    }
}

/// Finds `input` a cell, if need be by moving the inputs that hold others: an augmenting path of
/// bipartite matching. `holders` has each cell's input, or 0.
fn seat(
    input: usize,
    takes: &impl Fn(usize, usize) -> bool,
    holders: &mut [usize],
    visited: &mut u16,
) -> bool {
    for cell in 1..holders.len() {
        if *visited >> cell & 1 == 0 && takes(input, cell) {
            *visited |= 1 << cell;
            if holders[cell] == 0 || seat(holders[cell], takes, holders, visited) {
                holders[cell] = input;
                return true;
            }
        }
    }
    false
}
