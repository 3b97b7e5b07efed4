//! Everything that can go wrong, worded so that a user can act on it.

use serde::Serialize;

use super::geometry::Point;

/// An error offers no more choices than fit as buttons.
pub const MOST_CHOICES: usize = 12;

/// What all that can fail returns.
pub type Result<T> = std::result::Result<T, Error>;

/// A failure: a message for people, and a [`code`](Self::code) for programs.
// One pointer wide, so that a `Result` fits in registers and `?` costs next to no code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<ErrorDetails>);

/// In JavaScript, these are the properties of the thrown error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
struct ErrorDetails {
    code: ErrorCode,
    message: String,
    /// The message without its advice to programmers, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(flatten)]
    position: Option<Position>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<Choice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    layers: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missing_file: Option<String>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// An argument, or a text as a whole, is wrong.
    Invalid,
    /// A text is wrong at one place.
    Syntax,
    /// A text can be read in more than one way.
    Ambiguous,
    /// A text ends before its pattern does.
    CutOff,
    /// A text needs a rule file, tileset or template that was not given.
    MissingFile,
    /// Going on would lose a part of the board.
    Lossy,
    /// A rule is misspelt, or of a kind that is not run.
    Rule,
    /// A cell is beyond an edge.
    OffBoard,
    /// Walls, gates, weights and distances need a bounded board.
    NeedsBounds,
    /// A pattern does not settle, so it has no census.
    Unsettled,
    /// Objects cannot be told apart under the board's rule, or on its grid.
    NoObjects,
    /// A pasted piece must be placed or discarded first.
    Floating,
    /// Something is past one of the fixed limits.
    Limit,
    /// The memory limit was reached.
    OutOfMemory,
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
}

/// One way to settle an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choice {
    /// A few words, fit for a button.
    pub label: String,
    /// The options to add to the call, as JavaScript spells them.
    pub options: serde_json::Value,
}

impl Error {
    /// What kind of failure it is.
    pub fn code(&self) -> ErrorCode {
        self.0.code
    }

    /// Where in a text it is, if at one place.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }

    /// The options that would settle it.
    pub fn choices(&self) -> &[Choice] {
        &self.0.choices
    }

    /// The name of the rule whose `.rule` file would put it right.
    pub fn missing_rule(&self) -> Option<&str> {
        self.0.missing_rule.as_deref()
    }

    /// `message` is one or more full sentences.
    #[cold]
    pub(crate) fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        Self(Box::new(ErrorDetails {
            code,
            message: message.into(),
            reason: None,
            position: None,
            choices: Vec::new(),
            layers: Vec::new(),
            missing_rule: None,
            missing_file: None,
        }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorCode::Invalid, message)
    }

    pub(crate) fn off_board(Point { x, y }: Point, width: usize, height: usize) -> Self {
        Self::new(ErrorCode::OffBoard, format!("({x}, {y}) is off this {width}×{height} board."))
    }

    /// `what` is a plural.
    pub(crate) fn needs_bounds(what: &str) -> Self {
        let message = format!("{what} need a bounded board; this one is the infinite plane.");
        Self::new(ErrorCode::NeedsBounds, message)
    }

    /// An error that `{ lossy: true }` settles. `action` is what that does, such as "Save".
    pub(crate) fn lossy(reason: impl Into<String>, action: &str) -> Self {
        Self::new(ErrorCode::Lossy, reason)
            .advising(&format!("To {} anyway, pass lossy: true.", action.to_lowercase()))
            .offering(format!("{action} anyway"), serde_json::json!({ "lossy": true }))
    }

    /// With a last sentence that names options. A page that shows buttons leaves it out.
    pub(crate) fn advising(mut self, advice: &str) -> Self {
        self.0.reason.get_or_insert_with(|| self.0.message.clone());
        self.0.message = format!("{} {advice}", self.0.message);
        self
    }

    /// The same error, found at one place in a text.
    pub(crate) fn at(mut self, position: Position) -> Self {
        if self.0.code == ErrorCode::Invalid {
            self.0.code = ErrorCode::Syntax;
        }
        for text in std::iter::once(&mut self.0.message).chain(&mut self.0.reason) {
            *text = format!("Line {}: {text}", position.line);
        }
        self.0.position = Some(position);
        self
    }

    pub(crate) fn offering(mut self, label: impl Into<String>, options: serde_json::Value) -> Self {
        self.0.choices.push(Choice { label: label.into(), options });
        self
    }

    /// The same error, in a file that came with the text.
    pub(crate) fn in_file(mut self, name: impl std::fmt::Display) -> Self {
        for text in std::iter::once(&mut self.0.message).chain(&mut self.0.reason) {
            *text = format!("In {name}: {text}");
        }
        self.0.position = None;
        self
    }

    /// With the layers of a level, of which one must be chosen.
    pub(crate) fn with_layers(mut self, layers: Vec<String>) -> Self {
        self.0.layers = layers;
        self
    }

    pub(crate) fn with_missing_rule(mut self, name: &str) -> Self {
        self.0.missing_rule = Some(name.into());
        self.with_missing_file(&format!("{name}.rule"))
    }

    pub(crate) fn with_missing_file(mut self, name: &str) -> Self {
        self.0.code = ErrorCode::MissingFile;
        self.0.missing_file = Some(name.into());
        self
    }
}
