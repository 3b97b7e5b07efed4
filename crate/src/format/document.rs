//! A board as files hold it: its contents, and what is said about them.

use num_bigint::BigUint;

use super::output::Output;
use super::{Format, json, script};
use crate::Result;
use crate::gates;
use crate::geometry::{Edges, Point, Rect};
use crate::layers::Layers;
use crate::limits::{LISTED_CELLS, Limit};
use crate::memory::Buffer;
use crate::notes::Annotations;
use crate::pattern::Pattern;
use crate::rule::{Rule, Suffix};
use crate::topology::Topology;

#[derive(Debug)]
pub struct Document {
    pub content: Content,
    pub rule: Rule,
    pub generation: BigUint,
    pub name: String,
    pub comments: Vec<String>,
    /// What reading lost or doubted. No format stores these.
    pub warnings: Vec<String>,
    /// The options of the distance field, if the board has one.
    pub field: Option<gates::Options>,
}

#[derive(Debug)]
pub enum Content {
    Bounded(Layers, Edges),
    Plane(Pattern),
}

impl Document {
    /// Life at generation 0, with nothing said about it.
    pub fn new(content: Content) -> Self {
        Self {
            content,
            rule: Rule::default(),
            generation: BigUint::ZERO,
            name: String::new(),
            comments: Vec::new(),
            warnings: Vec::new(),
            field: None,
        }
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            content: self.content.try_clone()?,
            rule: self.rule.clone(),
            generation: self.generation.clone(),
            name: self.name.clone(),
            comments: self.comments.clone(),
            warnings: self.warnings.clone(),
            field: self.field,
        })
    }

    /// Roughly the memory that this holds.
    pub fn bytes(&self) -> usize {
        let comments = self.comments.iter().map(|line| size_of::<String>() + line.len());
        size_of::<Self>() + self.content.bytes() + self.name.len() + comments.sum::<usize>()
    }

    /// [`write`](super::write), with the notes and tour: whole in `json`, and as a LifeViewer
    /// script in the formats that have comments. The other formats leave them out.
    pub fn write_annotated(&self, annotations: &Annotations, format: Format) -> Result<Buffer<u8>> {
        self.write_on(self.content.topology(), annotations, format)
    }

    /// The same for a board of any topology.
    pub(super) fn write_on(
        &self,
        topology: Topology,
        annotations: &Annotations,
        format: Format,
    ) -> Result<Buffer<u8>> {
        if format == Format::Json {
            let mut out = Output::default();
            json::write(&mut out, self, topology, &[], annotations)?;
            return Ok(out.into_bytes());
        }
        if format.is_for_patterns() && *annotations != Annotations::default() {
            let comments = script::comments_saying(self, annotations)?;
            return super::write_on(&Self { comments, ..self.try_clone()? }, topology, format);
        }
        super::write_on(self, topology, format)
    }

    /// The rule as pattern files spell it, with the board's grid.
    pub(super) fn notation(&self, topology: Topology) -> String {
        if topology == Topology::PLANE {
            return self.rule.to_string();
        }
        format!("{}{}", self.rule, Suffix::from(topology))
    }
}

impl Content {
    pub(super) fn try_clone(&self) -> Result<Self> {
        Ok(match self {
            Self::Bounded(layers, edges) => Self::Bounded(layers.try_clone()?, *edges),
            Self::Plane(pattern) => Self::Plane(pattern.try_clone()?),
        })
    }

    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Bounded(layers, _) => layers.bytes(),
            Self::Plane(pattern) => pattern.bytes(),
        }
    }

    /// As far as [`Edges`] can tell it.
    pub(crate) fn topology(&self) -> Topology {
        let Self::Bounded(layers, edges) = self else { return Topology::PLANE };
        Topology::fitting(layers.width(), layers.height(), (*edges).into())
    }

    /// Where a pattern file has the board's (0, 0).
    fn corner(&self) -> Point {
        Suffix::from(self.topology()).corner()
    }

    /// Lends the live cells in a pattern file's coordinates, where a bounded board is centred.
    pub(super) fn with_pattern(&self, then: &mut dyn FnMut(&Pattern) -> Result<()>) -> Result<()> {
        match self {
            Self::Plane(pattern) => then(pattern),
            Self::Bounded(layers, _) => then(&Pattern::from_grid(&layers.live, self.corner())?),
        }
    }

    /// The rectangle that a file shows: a whole bounded board, or the live cells of the plane.
    pub(super) fn frame(&self) -> Result<Rect> {
        match self {
            Self::Plane(pattern) => pattern.bounds().map_or(Ok(Rect::default()), |b| b.to_rect()),
            Self::Bounded(layers, _) => Ok(layers.rect().moved_by(self.corner())),
        }
    }

    /// Runs a writer that spells out every cell of the frame.
    pub(super) fn spelled_out(
        &self,
        out: &mut Output,
        write: fn(&mut Output, &Layers) -> Result<()>,
    ) -> Result<()> {
        let frame = self.frame()?;
        let area = (frame.width as u64).saturating_mul(frame.height as u64);
        Limit::ListedCells.check(area <= LISTED_CELLS)?;
        match self {
            Self::Bounded(layers, _) => write(out, layers),
            Self::Plane(pattern) => write(out, &pattern.to_grid(frame)?.into()),
        }
    }
}
