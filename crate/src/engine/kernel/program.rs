//! Turns any rule into a short list of logic operations.
//!
//! The rule's 512 cases are split by one input after another, until some value that has already
//! been made is right for all that are left. Besides the nine cells, the bits of the neighbour
//! count are inputs: most rules differ from a counting rule in few cases, and only those then
//! need the cells.
//!
//! Each split finds a *draft* that is right in one half, and then a *correction* that lives where
//! the draft is wrong in the other. Take HighLife, in which 3 neighbours give birth, 2 or 3 let a
//! cell stay, and 6 give birth too. Among the counts with a two in them, split on the fours. With
//! no four, the draft is `ones | cell`. With one, that is wrong every time, so the correction is
//! the fours themselves, and the whole rule is `twos & ((ones | cell) ^ fours)`.
//!
//! A program has a few hundred operations at most, so it is not counted against the memory limit.

use wide::u64x8;

use crate::rule::Rule;

/// Values are numbered: the cells, by their bit in a neighbourhood; the ones, twos, fours and
/// eights of the count; one that always lives; and then the results of the operations.
pub const CELLS: usize = 9;
pub const ALWAYS: usize = CELLS + 4;
const CENTRE: usize = 4;

/// The order of the splits matters much. A search starts from each of these.
const ORDERS: [[usize; ALWAYS]; 2] = [
    [12, 10, 11, 9, CENTRE, 1, 7, 3, 5, 0, 8, 2, 6],
    [3, 6, 7, 8, 5, 2, 1, 0, CENTRE, 9, 10, 11, 12],
];
/// A search ends when its tries have written this many operations for each of the best program's,
/// or that many in all.
const EFFORT: usize = 170;
const MOST_EFFORT: usize = 4000;
/// What a try costs besides its operations.
const TRY_LENGTH: usize = 10;

/// A bit for each of the 512 neighbourhoods.
type Cases = u64x8;

const NONE: Cases = Cases::splat(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    And,
    /// The first input, and not the second.
    AndNot,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug)]
pub struct Operation {
    pub kind: Kind,
    pub inputs: [usize; 2],
}

#[derive(Debug)]
pub struct Program {
    pub operations: Vec<Operation>,
    /// The value that is the next generation.
    pub answer: usize,
}

impl Program {
    pub fn new(rule: &Rule) -> Self {
        let wanted = cases(&|around| rule.next(around));
        let mut writer = Writer::new();
        let [first, second] = ORDERS.map(|order| writer.search(wanted, order));
        std::cmp::min_by_key(first, second, |program| program.operations.len())
    }
}

fn cases(holds: &dyn Fn(u16) -> bool) -> Cases {
    let mut words = [0; 8];
    for around in 0..512 {
        words[usize::from(around / 64)] |= u64::from(holds(around)) << (around % 64);
    }
    words.into()
}

/// A value or its opposite. Opposites need no operation of their own, since the next takes either.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Wire {
    value: usize,
    opposite: bool,
}

const LIVE: Wire = Wire { value: ALWAYS, opposite: false };

impl std::ops::Not for Wire {
    type Output = Self;

    fn not(self) -> Self {
        Self { opposite: !self.opposite, ..self }
    }
}

struct Writer {
    /// When each value lives.
    values: Vec<Cases>,
    operations: Vec<Operation>,
}

impl Writer {
    fn new() -> Self {
        let input = |value| {
            cases(&|around| match value {
                ..CELLS => around >> value & 1 != 0,
                ALWAYS => true,
                _ => (around & !(1 << CENTRE)).count_ones() >> (value - CELLS) & 1 != 0,
            })
        };
        Self { values: (0..=ALWAYS).map(input).collect(), operations: Vec::new() }
    }

    /// Hill climbing: moves one split and perhaps swaps its halves, and keeps that change unless
    /// the program is longer for it.
    fn search(&mut self, wanted: Cases, order: [usize; ALWAYS]) -> Program {
        let mut random = fastrand::Rng::with_seed(0);
        let mut splits = order.map(|value| Wire { value, opposite: false });
        let mut best = self.program(wanted, &splits);
        let mut searched = 0;
        while searched < MOST_EFFORT.min(EFFORT * best.operations.len()) {
            // Not `usize`, which would draw other numbers in wasm.
            let [from, to] = [(); 2].map(|()| usize::from(random.u8(..ALWAYS as u8)));
            let mut tried = splits;
            tried.swap(from, to);
            tried[to].opposite = random.bool();
            let program = self.program(wanted, &tried);
            searched += program.operations.len() + TRY_LENGTH;
            if program.operations.len() <= best.operations.len() {
                splits = tried;
                best = program;
            }
        }
        best
    }

    fn program(&mut self, wanted: Cases, splits: &[Wire]) -> Program {
        self.values.truncate(ALWAYS + 1);
        let wire = self.wire_for(wanted, !NONE, splits);
        let answer = match wire.opposite {
            true => self.operation(Kind::Xor, [wire.value, ALWAYS]),
            false => wire,
        };
        Program { operations: std::mem::take(&mut self.operations), answer: answer.value }
    }

    fn lives(&self, wire: Wire) -> Cases {
        if wire.opposite { !self.values[wire.value] } else { self.values[wire.value] }
    }

    /// A wire that has been made, and that is as `wanted` in these cases.
    fn known(&self, wanted: Cases, cases: Cases) -> Option<Wire> {
        std::iter::once(ALWAYS).chain(0..self.values.len()).find_map(|value| {
            let wrong = (self.values[value] ^ wanted) & cases;
            (wrong == NONE || wrong == cases).then_some(Wire { value, opposite: wrong != NONE })
        })
    }

    /// A wire that is as `wanted` in these cases, in which only the inputs of `splits` vary.
    fn wire_for(&mut self, wanted: Cases, cases: Cases, splits: &[Wire]) -> Wire {
        if let Some(wire) = self.known(wanted, cases) {
            return wire;
        }
        let (split, later) = (splits[0], &splits[1..]);
        if cases & !self.lives(split) == NONE {
            return self.wire_for(wanted, cases, later);
        }
        let draft = self.wire_for(wanted, cases & !self.lives(split), later);
        let drafted = self.lives(draft);
        let wrong = (drafted ^ wanted) & cases;
        // A draft that errs one way only leaves its correction free where it goes the other way.
        if wrong == NONE {
            draft
        } else if wrong & drafted == NONE {
            let missing = self.correction(wrong, cases & !drafted, splits);
            !self.and(!draft, !missing)
        } else if wrong & !drafted == NONE {
            let surplus = self.correction(wrong, cases & drafted, splits);
            self.and(draft, !surplus)
        } else {
            let flips = self.correction(wrong, cases, splits);
            self.xor(draft, flips)
        }
    }

    /// A wire that in these cases lives where `wrong` does, which is only where the first split does.
    fn correction(&mut self, wrong: Cases, cases: Cases, splits: &[Wire]) -> Wire {
        if let Some(wire) = self.known(wrong, cases) {
            return wire;
        }
        let half = self.wire_for(wrong, cases & self.lives(splits[0]), &splits[1..]);
        let spills = (self.lives(half) ^ wrong) & cases != NONE;
        if spills { self.and(splits[0], half) } else { half }
    }

    fn and(&mut self, a: Wire, b: Wire) -> Wire {
        match (a.opposite, b.opposite) {
            _ if a == LIVE => b,
            (false, false) => self.operation(Kind::And, [a.value, b.value]),
            (false, true) => self.operation(Kind::AndNot, [a.value, b.value]),
            (true, false) => self.operation(Kind::AndNot, [b.value, a.value]),
            (true, true) => !self.operation(Kind::Or, [a.value, b.value]),
        }
    }

    fn xor(&mut self, a: Wire, b: Wire) -> Wire {
        let wire = self.operation(Kind::Xor, [a.value, b.value]);
        if a.opposite == b.opposite { wire } else { !wire }
    }

    fn operation(&mut self, kind: Kind, inputs: [usize; 2]) -> Wire {
        let [a, b] = inputs.map(|input| self.values[input]);
        self.values.push(match kind {
            Kind::And => a & b,
            Kind::AndNot => a & !b,
            Kind::Or => a | b,
            Kind::Xor => a ^ b,
        });
        self.operations.push(Operation { kind, inputs });
        Wire { value: self.values.len() - 1, opposite: false }
    }
}

#[test]
fn well_known_rules_take_few_operations() {
    for (rule, most) in [("B36/S23", 3), ("B3678/S34678", 6), ("W110", 4), ("B3/S2-i34q", 24)] {
        let operations = Program::new(&Rule::parse(rule).unwrap()).operations.len();
        assert!(operations <= most, "{rule} takes {operations}");
    }
}
