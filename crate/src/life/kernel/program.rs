//! Turns any rule into a short list of logic operations.
//!
//! The rule's 512 cases are split by one input after another, until some value that has already
//! been made is right for all that are left. Besides the nine cells, the bits of the neighbour
//! count are inputs: most rules differ from a counting rule in few cases, and only those then
//! need the cells.
//!
//! Take "a cell lives if its north and west neighbours do". No input is right in all cases, so
//! they are split on north. Where north is dead, the constant "dead" is right; where it lives,
//! west is. One operation joins the halves: `north & west`. Had neither half been a constant, it
//! would have been a select.

use wide::u64x8;

use super::Vector;
use crate::Result;
use crate::memory::Buffer;
use crate::rule::Rule;

// Values lie in one array, each eight vectors long, and are found by their byte offset. First come
// the columns east, centre and west for ten rows; each of the nine cells is a window on one.
pub const COLUMN: usize = 10;
pub const COUNT_BITS: usize = 3 * COLUMN;
pub const ALL_LIVE: usize = COUNT_BITS + 3 * 8;
pub const FIRST_RESULT: usize = ALL_LIVE + 8;

/// The inputs are the cells, by their bit in a neighbourhood, then the count's ones, twos and fours.
const CELLS: usize = 9;
const INPUTS: usize = CELLS + 3;
const CENTRE: usize = 4;
/// The order of the splits matters much. A search starts from each of these.
const ORDERS: [[usize; INPUTS]; 2] =
    [[11, 10, 9, CENTRE, 1, 7, 3, 5, 0, 8, 2, 6], [3, 6, 7, 8, 5, 2, 1, 0, CENTRE, 9, 10, 11]];
/// A search ends when the costs of its tries add up to this.
const SEARCH_COST: u64 = 8000;
/// What a try costs besides its program.
const TRY_COST: u64 = 30;

/// A bit for each of the 512 neighbourhoods.
type Cases = u64x8;

const NONE: Cases = Cases::splat(0);

/// What an operation makes of its inputs `a`, `b` and `c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    And,
    AndNot,
    Or,
    /// `b` where `a` lives, and `c` elsewhere.
    Select,
    /// The opposite of `b` where `a` lives, and `c` elsewhere.
    SelectNot,
}

#[derive(Clone, Copy, Debug)]
pub struct Operation {
    pub kind: Kind,
    /// The length of the longest chain of operations that ends here.
    depth: u8,
    pub inputs: [usize; 3],
    pub result: usize,
}

#[derive(Debug)]
pub struct Program {
    pub operations: Buffer<Operation>,
    pub answer: usize,
    /// The values that it reads and writes, which is what takes the time.
    pub cost: u64,
}

impl Program {
    pub fn new(rule: &Rule) -> Result<Self> {
        let mut writer = Writer::new(rule)?;
        let mut best = writer.program(ORDERS[0])?;
        let mut random = fastrand::Rng::with_seed(0);
        // Hill climbing: swap two inputs, and keep the swap unless the program costs more.
        for mut order in ORDERS {
            let mut tried = order;
            let mut least = u64::MAX;
            let mut searched = 0;
            while searched < SEARCH_COST {
                let program = writer.program(tried)?;
                searched += program.cost + TRY_COST;
                if program.cost <= least {
                    order = tried;
                    least = program.cost;
                }
                if program.cost < best.cost {
                    best = program;
                }
                tried = order;
                tried.swap(random.u32(..INPUTS as u32) as _, random.u32(..INPUTS as u32) as _);
            }
        }
        Ok(best)
    }
}

fn cases(holds: &dyn Fn(u16) -> bool) -> Cases {
    let mut words = [0; 8];
    for around in 0..512 {
        words[usize::from(around / 64)] |= u64::from(holds(around)) << (around % 64);
    }
    words.into()
}

/// The byte of the array at which a value starts.
fn byte_offset(value: usize) -> usize {
    let start = match value {
        ..CELLS => value % 3 * COLUMN + 2 - value / 3,
        _ => COUNT_BITS + 8 * (value - CELLS),
    };
    start * size_of::<Vector>()
}

/// A value or its opposite. Opposites need no operation of their own, since the next takes either.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Wire {
    value: usize,
    opposite: bool,
}

const LIVE: Wire = Wire { value: INPUTS, opposite: false };

impl Wire {
    fn is_constant(self) -> bool {
        self.value == LIVE.value
    }

    fn flipped_if(self, flip: bool) -> Self {
        Self { opposite: self.opposite ^ flip, ..self }
    }
}

struct Writer {
    wanted: Cases,
    /// When each value lives: the inputs, the one that always does, and the operations' results.
    values: Buffer<Cases>,
    operations: Buffer<Operation>,
}

impl Writer {
    fn new(rule: &Rule) -> Result<Self> {
        let mut values = Buffer::new();
        for value in 0..=INPUTS {
            values.push(cases(&|around| match value {
                ..CELLS => around >> value & 1 != 0,
                INPUTS => true,
                _ => (around & !(1 << CENTRE)).count_ones() >> (value - CELLS) & 1 != 0,
            }))?;
        }
        Ok(Self { wanted: cases(&|around| rule.next(around)), values, operations: Buffer::new() })
    }

    fn program(&mut self, order: [usize; INPUTS]) -> Result<Program> {
        self.values.truncate(INPUTS + 1);
        self.operations.clear();
        let mut answer = self.wire_for(!NONE, &order)?;
        if answer.opposite {
            answer = self.and(LIVE, answer)?;
        }
        // Operations of one depth do not wait for each other, so side by side they run faster.
        let mut operations = Buffer::new();
        let mut cost = 0;
        let mut depth = 0;
        while operations.len() < self.operations.len() {
            depth += 1;
            for &operation in self.operations.iter().filter(|operation| operation.depth == depth) {
                operations.push(operation)?;
                cost +=
                    if matches!(operation.kind, Kind::Select | Kind::SelectNot) { 4 } else { 3 };
            }
        }
        Ok(Program { operations, answer: byte_offset(answer.value), cost })
    }

    /// The value or its opposite, if either is right in these cases.
    fn fit(&self, value: usize, cases: &Cases) -> Option<Wire> {
        let wrong = (self.values[value] ^ self.wanted) & *cases;
        (wrong == NONE || wrong == *cases).then_some(Wire { value, opposite: wrong != NONE })
    }

    /// A wire that is right in these cases, in which only the `free` inputs vary.
    fn wire_for(&mut self, cases: Cases, free: &[usize]) -> Result<Wire> {
        let mut known = std::iter::once(INPUTS).chain(0..self.values.len());
        if let Some(wire) = known.find_map(|value| self.fit(value, &cases)) {
            return Ok(wire);
        }
        let split = Wire { value: free[0], opposite: false };
        let lives = self.values[split.value];
        // What was made for one half may happen to be right in the other too.
        let if_live = self.wire_for(cases & lives, &free[1..])?;
        if let Some(wire) = self.fit(if_live.value, &cases) {
            return Ok(wire);
        }
        let if_dead = self.wire_for(cases & !lives, &free[1..])?;
        if let Some(wire) = self.fit(if_dead.value, &cases) {
            return Ok(wire);
        }
        self.select(split, if_live, if_dead)
    }

    /// `if_live` where `split` lives, and `if_dead` elsewhere.
    fn select(&mut self, split: Wire, if_live: Wire, if_dead: Wire) -> Result<Wire> {
        if if_live.is_constant() {
            return self.constant_unless(split.flipped_if(true), if_dead, if_live);
        }
        if if_dead.is_constant() {
            return self.constant_unless(split, if_live, if_dead);
        }
        let alike = if_live.opposite == if_dead.opposite;
        let kind = if alike { Kind::Select } else { Kind::SelectNot };
        let selected = self.operation(kind, [split.value, if_live.value, if_dead.value])?;
        Ok(selected.flipped_if(if_dead.opposite))
    }

    /// `wire` where `condition` lives, and `constant` elsewhere. That is `condition & wire` for a
    /// dead constant, and `!(condition & !wire)` for a live one.
    fn constant_unless(&mut self, condition: Wire, wire: Wire, constant: Wire) -> Result<Wire> {
        let flip = constant == LIVE;
        Ok(self.and(condition, wire.flipped_if(flip))?.flipped_if(flip))
    }

    fn and(&mut self, a: Wire, b: Wire) -> Result<Wire> {
        let (a, b) = if a.opposite { (b, a) } else { (a, b) };
        let kind = match (a.opposite, b.opposite) {
            (true, _) => Kind::Or,
            (_, true) => Kind::AndNot,
            _ => Kind::And,
        };
        Ok(self.operation(kind, [a.value, b.value, b.value])?.flipped_if(a.opposite))
    }

    fn operation(&mut self, kind: Kind, inputs: [usize; 3]) -> Result<Wire> {
        let value = self.values.len();
        let mut depth = 1;
        for earlier in inputs.iter().filter_map(|input| input.checked_sub(INPUTS + 1)) {
            depth = depth.max(self.operations[earlier].depth + 1);
        }
        let [a, b, c] = inputs.map(|input| self.values[input]);
        self.values.push(match kind {
            Kind::And => a & b,
            Kind::AndNot => a & !b,
            Kind::Or => a | b,
            Kind::Select => a & b | !a & c,
            Kind::SelectNot => a & !b | !a & c,
        })?;
        self.operations.push(Operation {
            kind,
            depth,
            inputs: inputs.map(byte_offset),
            result: byte_offset(value),
        })?;
        Ok(Wire { value, opposite: false })
    }
}
