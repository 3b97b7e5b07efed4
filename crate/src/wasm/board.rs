//! Reading and running a board. www/lib/board.ts gives it its public form.

use js_sys::{BigInt, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{bigint, count, from_js, lend, point, strings, to_js};
use crate::base::budget::Budget;
use crate::base::geometry::{self, Rect};
use crate::board::Board;
use crate::cells::Cells;
use crate::cells::layers::Layers;
use crate::cells::topology::Tube;
use crate::document::notes::Annotations;
use crate::field::{self, Values};
use crate::format::Format;
use crate::rule::Rule;
use crate::{Error, Result};

/// A rectangle of the plane, however far out.
#[derive(Serialize, Tsify)]
pub struct BigRect {
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    x: BigInt,
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    y: BigInt,
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    width: BigInt,
    #[serde(with = "preserve")]
    #[tsify(type = "bigint")]
    height: BigInt,
}

fn big_rect(all: geometry::BigRect) -> Result<Ts<BigRect>> {
    let (x, y) = (bigint(&all.x), bigint(&all.y));
    to_js(&BigRect { x, y, width: bigint(&all.width), height: bigint(&all.height) })
}

/// Where the distances lie in wasm memory.
#[derive(Serialize, Tsify)]
pub struct DistancesPlace {
    address: usize,
    length: usize,
    /// Whether they are `i32`s, and not `f64`s.
    whole: bool,
}

#[wasm_bindgen]
pub struct RawBoard(pub(super) Board);

#[wasm_bindgen]
impl RawBoard {
    pub fn unbounded(rule: &str) -> Result<RawBoard> {
        Board::holding(Cells::default(), Rule::parse(rule)?).map(Self)
    }

    pub fn duplicate(&self) -> Result<RawBoard> {
        self.0.try_clone().map(Self)
    }

    pub fn save(&self, format: &str, lossy: Option<bool>) -> Result<String> {
        let named = Format::ALL.into_iter().find(|known| known.name() == format);
        let format =
            named.ok_or_else(|| Error::invalid(format!("There is no format \"{format}\".")))?;
        if lossy == Some(true) { self.0.save_lossy(format) } else { self.0.save(format) }
    }

    pub fn width(&self) -> f64 {
        self.0.topology().width().map_or(f64::INFINITY, |width| width as f64)
    }

    pub fn height(&self) -> f64 {
        self.0.topology().height().map_or(f64::INFINITY, |height| height as f64)
    }

    /// Undefined on the plane and on a tube.
    #[wasm_bindgen(unchecked_return_type = "Joins | undefined")]
    pub fn edges(&self) -> Option<String> {
        self.0.bounded("Edges").ok().map(|board| board.joins().to_string())
    }

    pub fn tube(&self) -> Result<Option<Ts<Tube>>> {
        self.0.topology().tube().as_ref().map(to_js).transpose()
    }

    pub fn rule(&self) -> String {
        self.0.rule().to_string()
    }

    pub fn state_count(&self) -> usize {
        self.0.rule().state_count()
    }

    /// By state, and empty where a state has no name.
    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn state_names(&self) -> js_sys::Array {
        let rule = self.0.rule();
        let name = |state| JsValue::from_str(rule.state_name(state as u8).unwrap_or_default());
        (0..rule.state_count()).map(name).collect()
    }

    /// The text of the rule's file, if it came from one.
    pub fn rule_file(&self) -> Option<String> {
        self.0.rule().source().map(String::from)
    }

    pub fn name(&self) -> String {
        self.0.name().into()
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn comments(&self) -> js_sys::Array {
        strings(self.0.comments())
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn warnings(&self) -> js_sys::Array {
        strings(self.0.warnings())
    }

    pub fn annotations(&self) -> Result<Ts<Annotations>> {
        to_js(self.0.annotations())
    }

    pub fn generation(&self) -> BigInt {
        bigint(self.0.generation())
    }

    pub fn population(&self) -> BigInt {
        bigint(&self.0.population())
    }

    /// Around the live cells, if there are any.
    pub fn bounds(&self) -> Result<Option<Ts<BigRect>>> {
        self.0.bounds().map(big_rect).transpose()
    }

    /// Around the cells that are not in state 0, if there are any.
    pub fn extent(&self) -> Result<Option<Ts<BigRect>>> {
        self.0.extent().map(big_rect).transpose()
    }

    pub fn state(&self, x: f64, y: f64) -> Result<u8> {
        self.0.state(point(x, y))
    }

    pub fn get(&self, x: f64, y: f64) -> Result<i8> {
        self.0.get(point(x, y)).map(|cell| cell as i8)
    }

    pub fn weight(&self, x: f64, y: f64) -> Result<u8> {
        self.0.weight(point(x, y))
    }

    /// What bounding the board to `area`, or with none moving it to the plane, would drop.
    pub fn losses(&self, area: Option<Ts<Rect>>) -> Result<Vec<String>> {
        let area = area.map(from_js).transpose()?;
        Ok(self.0.losses(area)?.into_iter().map(String::from).collect())
    }

    /// One slice of about `budget` nanoseconds. Returns how many generations are left.
    pub fn advance(&mut self, generations: &BigInt, budget: f64) -> Result<BigInt> {
        let mut left = count(generations);
        self.0.advance(&mut left, &mut Budget::new(budget as u64))?;
        Ok(bigint(&left))
    }

    pub fn fill_gates(&mut self, options: Ts<field::FillOptions>) -> Result<()> {
        self.0.fill_gates(from_js(options)?).map(drop)
    }

    pub fn shows_field(&self) -> bool {
        self.0.about.field.is_some()
    }

    pub fn distances(&mut self) -> Result<Ts<DistancesPlace>> {
        fn place<T>(values: &[T], whole: bool) -> DistancesPlace {
            DistancesPlace { address: lend(values), length: values.len(), whole }
        }
        to_js(&match self.0.distances()?.values() {
            Values::Whole(values) => place(values, true),
            Values::Real(values) => place(values, false),
        })
    }

    pub fn path(&mut self, x: f64, y: f64) -> Result<Option<Uint32Array>> {
        Ok(self.0.distances()?.path(point(x, y))?.map(|path| path.as_flattened().into()))
    }
}

impl RawBoard {
    pub(super) fn layers(&self) -> Result<&Layers> {
        Ok(self.0.bounded("Views of cells")?.layers())
    }
}
