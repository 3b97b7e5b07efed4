//! Cells of any state anywhere on the plane: a quadtree for each layer.

use super::Coding;
use super::bit_grid::set_bits;
use super::layers::Layers;
use super::pattern::forest::Forest;
use super::pattern::{Keep, Pattern, PatternBuilder, state_tree};
use crate::Result;
use crate::base::geometry::{BigRect, Point, Rect};
use crate::base::memory::Buffer;

/// The default is empty.
#[derive(Debug, Default)]
pub struct SparseLayers {
    pub live: Pattern,
    /// The lowest first. Those that are left out are blank.
    pub state_bits: Vec<Pattern>,
}

impl From<Pattern> for SparseLayers {
    fn from(live: Pattern) -> Self {
        Self { live, state_bits: Vec::new() }
    }
}

/// From the live cells, and then each state bit.
impl FromIterator<Pattern> for SparseLayers {
    fn from_iter<T: IntoIterator<Item = Pattern>>(layers: T) -> Self {
        let mut layers = layers.into_iter();
        Self { live: layers.next().unwrap_or_default(), state_bits: layers.collect() }
    }
}

impl SparseLayers {
    /// With the layers' corner at `corner`. Walls, gates and weights are left out.
    pub fn from_dense(layers: &Layers, corner: Point) -> Result<Self> {
        layers.state_layers().map(|grid| Pattern::from_grid(grid, corner)).collect()
    }

    pub fn to_dense(&self, area: Rect) -> Result<Layers> {
        let state_bits = self.state_bits.iter().map(|bits| bits.to_grid(area));
        let state_bits = state_bits.collect::<Result<_>>()?;
        Ok(Layers { state_bits, ..self.live.to_grid(area)?.into() })
    }

    /// The live cells, and then each state bit.
    pub fn iter(&self) -> impl Iterator<Item = &Pattern> {
        std::iter::once(&self.live).chain(&self.state_bits)
    }

    pub fn into_vec(self) -> Vec<Pattern> {
        std::iter::once(self.live).chain(self.state_bits).collect()
    }

    /// With each layer changed in the same way.
    pub fn map(&self, change: impl Fn(&Pattern) -> Result<Pattern>) -> Result<Self> {
        self.iter().map(change).collect()
    }

    pub fn try_clone(&self) -> Result<Self> {
        self.map(Pattern::try_clone)
    }

    pub fn bytes(&self) -> usize {
        self.iter().map(Pattern::bytes).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.iter().all(Pattern::is_empty)
    }

    pub fn same_as(&self, other: &Self) -> Result<bool> {
        let blank = Pattern::default();
        for bit in 0..self.iter().count().max(other.iter().count()) {
            let [ours, theirs] = [self, other].map(|all| all.iter().nth(bit).unwrap_or(&blank));
            if !ours.same_as(theirs)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The cells that are not in state 0.
    pub fn occupied(&self) -> Result<Pattern> {
        let unite = |all: Pattern, bits| all.combined(bits, Keep::Either);
        self.state_bits.iter().try_fold(self.live.try_clone()?, unite)
    }

    /// The rectangle around those.
    pub fn extent(&self) -> Option<BigRect> {
        self.iter().filter_map(Pattern::bounds).reduce(BigRect::union)
    }

    /// The cells with this code, which is not 0.
    pub fn with_code(&self, code: u16) -> Result<Pattern> {
        if code >> self.iter().count() != 0 {
            return Ok(Pattern::default());
        }
        self.iter().enumerate().try_fold(self.occupied()?, |cells, (bit, layer)| {
            cells.combined(layer, if code >> bit & 1 != 0 { Keep::Both } else { Keep::OnlyOurs })
        })
    }

    /// With the cells of `hole` in state 0.
    pub fn without(self, hole: &Pattern) -> Result<Self> {
        self.into_vec().into_iter().map(|layer| layer.combined(hole, Keep::OnlyOurs)).collect()
    }

    /// With `top` laid over them. Its cells in state 0 change nothing.
    pub fn under(self, top: &Self) -> Result<Self> {
        let is_two_states = self.state_bits.is_empty() && top.state_bits.is_empty();
        let rest = if is_two_states { self } else { self.without(&top.occupied()?)? };
        let mut layers = rest.into_vec();
        layers.resize_with(layers.len().max(top.iter().count()), Pattern::default);
        for (ours, theirs) in layers.iter_mut().zip(top.iter()) {
            *ours = std::mem::take(ours).combined(theirs, Keep::Either)?;
        }
        Ok(layers.into_iter().collect())
    }

    /// All of `cells` in the state that has this code.
    pub fn filled(cells: &Pattern, code: u16) -> Result<Self> {
        let layer =
            |bit| if code >> bit & 1 != 0 { cells.try_clone() } else { Ok(Pattern::default()) };
        (0..u16::BITS - code.leading_zeros()).map(layer).collect()
    }

    /// The same cells in another coding, and whether any had to take another state.
    pub fn recoded(self, from: Coding, to: Coding) -> Result<(Self, bool)> {
        let changed = std::cell::Cell::new(false);
        let state_of = |code| {
            let state = from.decode(code);
            changed.set(changed.get() || state > to.last_state());
            to.adopt(state, from)
        };
        let mut forest = Forest::default();
        let root = state_tree::join(&mut forest, self.into_vec(), &state_of)?;
        Ok((state_tree::split(&forest, root, to)?.into_iter().collect(), changed.get()))
    }

    /// Visits the start, length and state of each run of cells not in state 0, in row order.
    pub fn for_each_run(
        &self,
        coding: Coding,
        visit: &mut dyn FnMut(Point, u64, u8) -> Result<()>,
    ) -> Result<()> {
        if self.state_bits.is_empty() {
            return self.live.for_each_run(&mut |at, length| visit(at, length, 1));
        }
        // For each layer, the row and column of each place where its bit flips.
        let mut flips = Vec::new();
        for layer in self.iter() {
            let mut places = Buffer::new();
            layer.for_each_run(&mut |at, length| {
                places.extend_from_slice(&[(at.y, at.x), (at.y, at.x + length as i64)])
            })?;
            flips.push(places);
        }
        let mut flips: Vec<&[(i64, i64)]> = flips.iter().map(|places| &places[..]).collect();
        let mut code = 0;
        let mut start = 0;
        while let Some(&(y, x)) = flips.iter().filter_map(|places| places.first()).min() {
            let state = coding.decode(code);
            if state != 0 {
                visit(Point::new(start, y), (x - start) as u64, state)?;
            }
            for (bit, places) in flips.iter_mut().enumerate() {
                if places.first() == Some(&(y, x)) {
                    code ^= 1 << bit;
                    *places = &places[1..];
                }
            }
            start = x;
        }
        Ok(())
    }
}

/// Gathers runs that do not overlap.
pub struct SparseBuilder {
    pub live: PatternBuilder,
    state_bits: Vec<PatternBuilder>,
}

impl SparseBuilder {
    pub fn new(coding: Coding) -> Self {
        let state_bits = (1..coding.layers()).map(|_| PatternBuilder::new()).collect();
        Self { live: PatternBuilder::new(), state_bits }
    }

    pub fn add_run(&mut self, at: Point, length: u64, code: u16) -> Result<()> {
        if code & 1 != 0 {
            self.live.add_run(at, length)?;
        }
        set_bits((code >> 1).into()).try_for_each(|bit| self.state_bits[bit].add_run(at, length))
    }

    pub fn finish(self) -> Result<SparseLayers> {
        std::iter::once(self.live).chain(self.state_bits).map(PatternBuilder::finish).collect()
    }
}
