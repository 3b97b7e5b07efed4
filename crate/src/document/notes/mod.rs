//! What an author says about a board: notes on its cells, a tour through its run, and how it opens.
//!
//! Places are in cells and may be fractions: a note at `(3, 1)` is on the middle of that cell.
//! Generations are the board's own. Every number is one that JavaScript holds exactly enough.

mod check;

pub use check::{MOST_NOTES, MOST_STOPS, TEXT_CHARS};

/// Declares a struct whose second group of fields is optional. It crosses to JavaScript as an
/// object without the keys that are `None`.
macro_rules! record {
    (
        $(#[$doc:meta])* $name:ident
        { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }
        optional { $($(#[$option_doc:meta])* $option:ident: $option_type:ty,)* }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
        pub struct $name {
            $($(#[$field_doc])* pub $field: $type,)*
            $(
                $(#[$option_doc])*
                #[serde(skip_serializing_if = "Option::is_none")]
                pub $option: Option<$option_type>,
            )*
        }
    };
}

/// What a note draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "js", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum NoteKind {
    /// Words at a place.
    #[default]
    Label,
    /// An outline around a cell or a rectangle of them.
    Mark,
    /// From `(x, y)` to `(to_x, to_y)`.
    Arrow,
    /// Words at the foot of the picture, with no place on the board.
    Caption,
    /// Lines from `(x, y)` through its `points`. If they come back, it is closed and tinted.
    Polygon,
}

record! {
    /// Something drawn over the cells.
    Note {
        kind: NoteKind,
    } optional {
        x: f64,
        y: f64,
        /// 1 if left out, as is the height.
        width: f64,
        height: f64,
        to_x: f64,
        to_y: f64,
        /// A polygon's further corners, each counted from its first.
        points: Vec<[f64; 2]>,
        text: String,
        /// As CSS spells it.
        colour: String,
        /// The first generation that shows it.
        from: f64,
        /// The last generation that shows it.
        until: f64,
        /// The height of its letters, in CSS pixels.
        size: f64,
        /// Shows it only within a factor of four of this many pixels a cell.
        zoom: f64,
        /// How many cells it moves in each generation after `from`.
        dx: f64,
        dy: f64,
    }
}

record! {
    /// Cells that the camera centres on, and shows as large as they fit.
    View {
        x: f64,
        y: f64,
        width: f64,
        height: f64,
    } optional {
        /// The most pixels a cell.
        zoom: f64,
    }
}

record! {
    /// One stop of a tour.
    Stop {
        generation: f64,
    } optional {
        view: View,
        /// Keeps the whole pattern in view instead.
        follow: bool,
        /// Only rooms this near to a gate are shown as reached.
        wavefront: f64,
        caption: String,
        /// Seconds to wait here.
        pause: f64,
        /// Steps a second on the way here.
        rate: f64,
        /// Generations a step on the way here.
        step: f64,
    }
}

record! {
    /// How many cells each edge of the opening view moves in a generation, after `since`.
    Track {
        since: f64,
        east: f64,
        south: f64,
        west: f64,
        north: f64,
    } optional {}
}

record! {
    /// How a board asks to be shown when it opens.
    Staging {} optional {
        view: View,
        follow: bool,
        track: Track,
        /// Steps a second.
        rate: f64,
        /// Generations a step.
        step: f64,
        autoplay: bool,
        /// Whether playing means playing the tour.
        guided: bool,
        /// Playing starts again at this generation.
        restart: f64,
        /// Playing pauses at this generation.
        halt: f64,
        grid: bool,
        history: bool,
        palette: String,
        /// This and the colours below replace the palette's.
        background: String,
        live: String,
        /// Of cells that have long been live.
        old: String,
        /// Of cells that have just died.
        trail: String,
        /// Of cells that died long ago.
        envelope: String,
    }
}

record! {
    /// All that is said about a board beside its name and comments.
    Annotations {
        notes: Vec<Note>,
        tour: Vec<Stop>,
        staging: Staging,
        /// Whether these began as a script in the board's comments, which they now stand for.
        scripted: bool,
    } optional {}
}

impl Annotations {
    /// The same for a board whose cells have all moved by `(dx, dy)`.
    pub fn shifted(&self, dx: i64, dy: i64) -> Self {
        let mut moved = self.clone();
        for note in &mut moved.notes {
            for x in [&mut note.x, &mut note.to_x].into_iter().flatten() {
                *x += dx as f64;
            }
            for y in [&mut note.y, &mut note.to_y].into_iter().flatten() {
                *y += dy as f64;
            }
        }
        let stops = moved.tour.iter_mut().map(|stop| &mut stop.view);
        for view in stops.chain([&mut moved.staging.view]).flatten() {
            view.x += dx as f64;
            view.y += dy as f64;
        }
        moved
    }

    /// Roughly the memory that these hold.
    pub fn bytes(&self) -> usize {
        let length = |text: &Option<String>| text.as_ref().map_or(0, String::len);
        let points = |note: &Note| note.points.as_deref().map_or(0, size_of_val);
        let notes =
            self.notes.iter().map(|note| size_of::<Note>() + length(&note.text) + points(note));
        let stops = self.tour.iter().map(|stop| size_of::<Stop>() + length(&stop.caption));
        size_of::<Self>() + notes.chain(stops).sum::<usize>()
    }
}
