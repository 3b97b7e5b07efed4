//! Setting a board's notes and tour, for the library. The page does so through its editor.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::RawBoard;
use super::convert::from_js;
use crate::Result;
use crate::document::notes::{Note, Stop};

/// What is left out stays as it is.
#[derive(Deserialize, Tsify)]
pub struct NewAnnotations {
    #[tsify(optional)]
    notes: Option<Vec<Note>>,
    #[tsify(optional)]
    tour: Option<Vec<Stop>>,
}

#[wasm_bindgen]
impl RawBoard {
    pub fn annotate(&mut self, new: Ts<NewAnnotations>) -> Result<()> {
        let NewAnnotations { notes, tour } = from_js(new)?;
        let mut annotations = self.0.annotations().clone();
        annotations.notes = notes.unwrap_or(annotations.notes);
        annotations.tour = tour.unwrap_or(annotations.tour);
        self.0.set_annotations(annotations)
    }
}
