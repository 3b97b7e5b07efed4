//! Everything that can go wrong, worded so that a user can act on it.

use crate::limits::Limit;

/// What all that can fail returns.
pub type Result<T> = std::result::Result<T, Error>;

/// A place in a text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

/// One pointer wide, so that a `Result` fits in registers and `?` costs next to no code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.fault)]
pub struct Error(Box<Report>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Report {
    fault: Fault,
    missing_rule: Option<String>,
}

/// The kinds of [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// A fault at one place in a text.
    #[error("Line {}: {message}", .at.line)]
    Syntax { at: Position, message: String },

    /// A text or an argument that is wrong as a whole. The message is a full sentence.
    #[error("{0}")]
    Invalid(String),

    /// A Tiled map whose walls could be in any of these layers.
    #[error("{message}")]
    WhichLayer { message: String, layers: Vec<String> },

    /// A rule that is misspelt, or of a kind that is not run.
    #[error("Cannot run the rule \"{rule}\": {reason}.")]
    Rule { rule: String, reason: String },

    /// A cell beyond the edge of a bounded board.
    #[error("({x}, {y}) is off this {width}×{height} board.")]
    OffBoard { x: i64, y: i64, width: usize, height: usize },

    /// Names, in the plural, what the infinite plane lacks.
    #[error("{0} need a bounded board; this one is the infinite plane.")]
    NeedsBounds(&'static str),

    #[error(
        "Saving as \"{format}\" would lose this board's {loses}. Save as \"{instead}\" instead."
    )]
    /// A format that cannot hold this board.
    Lossy { format: &'static str, loses: &'static str, instead: &'static str },

    /// Something past one of the fixed [`limits`](crate::limits).
    #[error("Too large: the limit is {}.", .0.describe())]
    TooLarge(Limit),

    /// The [`memory`](crate::memory) limit, in bytes, was reached.
    #[error("Out of memory: the engine's limit is {} MiB.", .limit.div_ceil(1 << 20))]
    OutOfMemory { limit: usize },
}

impl Error {
    /// An error that is this sentence.
    pub fn invalid(message: impl Into<String>) -> Self {
        Fault::Invalid(message.into()).into()
    }

    /// For a capability that a feature leaves out. A page knows these words, and loads a fuller engine.
    pub(crate) fn lacking(to_do: &str) -> Self {
        Self::invalid(format!("This build cannot {to_do}."))
    }

    /// What went wrong, for code that tells kinds apart.
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// The name of the rule whose `.rule` file would put this right, if that is all that is wrong.
    pub fn missing_rule(&self) -> Option<&str> {
        self.0.missing_rule.as_deref()
    }

    pub(crate) fn for_want_of(mut self, rule: Option<&str>) -> Self {
        self.0.missing_rule = rule.map(String::from);
        self
    }
}

impl From<Fault> for Error {
    #[cold]
    fn from(fault: Fault) -> Self {
        Self(Box::new(Report { fault, missing_rule: None }))
    }
}
