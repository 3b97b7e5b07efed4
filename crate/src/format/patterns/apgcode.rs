//! Catagolue's apgcodes, such as `xq4_153`: after the underscore, strips five rows high in which
//! each base-32 digit is a column, with its lowest bit on top.

use crate::Result;
use crate::base::geometry::Point;
use crate::cells::Cells;
use crate::cells::bit_grid::set_bits;
use crate::cells::pattern::PatternBuilder;
use crate::format::text::reader::Reader;
use crate::format::text::{after_label, has_any, quote, split_while, trim};

/// Still lifes, oscillators and spaceships: the kinds whose code holds their cells.
const WITH_CELLS: [&str; 3] = ["xs", "xp", "xq"];

pub fn is_code(text: &str) -> bool {
    let numbered = |kind: &&str| {
        after_label(text, kind)
            .is_some_and(|rest| rest.bytes().next().is_some_and(|b| b.is_ascii_digit()))
    };
    let has_kind = WITH_CELLS.iter().chain(&["yl"]).any(numbered)
        || after_label(text, "zz_").or(after_label(text, "ov_")).is_some();
    has_kind && has_any(text, b"_") && !has_any(text, b" \t\r\n")
}

pub fn read(input: &mut Reader, text: &str) -> Result<Cells> {
    let code = trim(text);
    if WITH_CELLS.iter().all(|kind| after_label(code, kind).is_none()) {
        let message =
            format_args!("The apgcode {} holds no cells; only xs, xp and xq do.", quote(code));
        return Err(input.fault(code, message));
    }
    let strips = &split_while(code, |byte| byte != b'_').1[1..];
    let foreign = |index| input.foreign(&strips[index..], "an apgcode holds letters and digits");
    let mut cells = PatternBuilder::new();
    let mut at = Point::default();
    let mut digits = strips.char_indices().map(|(i, c)| c.to_digit(36).ok_or_else(|| foreign(i)));
    while let Some(digit) = digits.next() {
        match digit? {
            column @ 0..32 => {
                for row in set_bits(column.into()) {
                    cells.add_run(Point::new(at.x, at.y + row as i64), 1)?;
                }
                at.x += 1;
            }
            // w, x, y and z
            32 => at.x += 2,
            33 => at.x += 3,
            34 => {
                let cut_off = || input.fault(code, "This apgcode is cut off after \"y\".");
                at.x += 4 + i64::from(digits.next().ok_or_else(cut_off)??);
            }
            _ => at = Point::new(0, at.y + 5),
        }
    }
    let pattern = cells.finish()?;
    input.name(code);
    Ok(pattern.into())
}
