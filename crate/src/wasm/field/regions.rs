//! Bindings for the regions that walls seal off.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::field::FillOptions;
use crate::generate::regions::Buried;
use crate::wasm::board::RawBoard;
use crate::wasm::convert::{from_js, to_js};
use crate::{Board, Result};

#[wasm_bindgen]
impl RawBoard {
    pub fn count_regions(&self, options: Ts<FillOptions>) -> Result<usize> {
        self.0.count_regions(from_js(options)?)
    }

    pub fn outside_largest_region(&self, options: Ts<FillOptions>) -> Result<Ts<Buried>> {
        to_js(&self.0.outside_largest_region(from_js(options)?)?)
    }

    pub fn keep_largest_region(&mut self, options: Ts<FillOptions>, lossy: bool) -> Result<()> {
        let keep =
            if lossy { Board::keep_largest_region_lossy } else { Board::keep_largest_region };
        keep(&mut self.0, from_js(options)?)
    }

    pub fn connect_regions(&mut self, options: Ts<FillOptions>) -> Result<()> {
        self.0.connect_regions(from_js(options)?)
    }
}
