//! A layer's tiles, in each of the ways that they are stored.

use base64ct::{Base64, Encoding};

use super::unpack::{DAMAGED, Packing};
use crate::Result;
use crate::base::geometry::{Point, Rect};
use crate::base::memory::Buffer;
use crate::format::text::json::Value;
use crate::format::text::number::parse_whole;
use crate::format::text::{self, quote};

/// The top four bits of a tile say how it is flipped.
pub const TILE_NUMBER: u32 = (1 << 28) - 1;

/// A rectangle of tiles: a whole layer, or a piece of an infinite one.
pub struct Chunk<'a> {
    pub area: Rect,
    /// Where it stands in the text.
    pub at: &'a str,
    pub data: Data<'a>,
}

/// All but `Placed` are in row order, with 0 for no tile.
pub enum Data<'a> {
    /// Numbers and commas.
    Csv(&'a str),
    /// Four bytes a tile, lowest first.
    Base64(&'a str, Packing),
    /// The same in a JSON string.
    JsonBase64(Value<'a>, Packing),
    Listed(Buffer<u32>),
    /// Only the cells that have a tile, whose number may be 0.
    Placed(Buffer<(Point, u32)>),
}

type Visitor<'f> = dyn FnMut(Point, u32) -> Result<()> + 'f;

impl Chunk<'_> {
    fn tile_count(&self) -> u64 {
        (self.area.width as u64).saturating_mul(self.area.height as u64)
    }

    /// The bytes that it will take to unpack, if it is packed.
    pub fn unpacked_bytes(&self) -> u64 {
        match self.data {
            Data::Base64(_, packing) | Data::JsonBase64(_, packing) if packing != Packing::None => {
                self.tile_count().saturating_mul(4)
            }
            _ => 0,
        }
    }

    /// Visits each tile, without its flips. `whole` is the text, for the positions of faults.
    pub fn for_each(&self, whole: &str, visit: &mut Visitor) -> Result<()> {
        let fault = |message: &str| text::fault(whole, self.at, &message);
        let mut next = self.area.corner();
        let mut count = 0;
        let mut take = |tile: u32| {
            let at = next;
            count += 1;
            next.x += 1;
            if next.x == self.area.right() {
                next = Point::new(self.area.x, next.y + 1);
            }
            match tile & TILE_NUMBER {
                tile @ 1.. if count <= self.tile_count() => visit(at, tile),
                _ => Ok(()),
            }
        };
        let mut take_bytes = |bytes: Buffer<u8>, packing: Packing| {
            let bytes = packing.unpack(bytes, self.unpacked_bytes() as usize, &fault)?;
            let (tiles, []) = bytes.as_chunks() else { return Err(fault(DAMAGED)) };
            tiles.iter().try_for_each(|&tile| take(u32::from_le_bytes(tile)))
        };
        match &self.data {
            Data::Base64(digits, packing) => {
                take_bytes(decode(digits)?.ok_or_else(|| fault(DAMAGED))?, *packing)
            }
            Data::JsonBase64(value, packing) => take_bytes(value.base64()?, *packing),
            Data::Csv(list) => read_csv(whole, list, &mut take),
            Data::Listed(tiles) => tiles.iter().try_for_each(|&tile| take(tile)),
            Data::Placed(tiles) => return tiles.iter().try_for_each(|&(at, tile)| visit(at, tile)),
        }?;
        if count != self.tile_count() {
            let Rect { width, height, .. } = self.area;
            return Err(fault(&format!("This layer has {count} tiles, but is {width}×{height}.")));
        }
        Ok(())
    }
}

fn read_csv(whole: &str, list: &str, take: &mut dyn FnMut(u32) -> Result<()>) -> Result<()> {
    let is_gap = |symbol: char| symbol == ',' || symbol.is_ascii_whitespace();
    for token in list.split(is_gap).filter(|token| !token.is_empty()) {
        // Python writes a whole number that has been a float as `2.0`.
        let Some(tile) = parse_whole(token.strip_suffix(".0").unwrap_or(token)) else {
            let message = format_args!("A tile is a whole number from 0 up, not {}.", quote(token));
            return Err(text::fault(whole, token, &message));
        };
        let too_large = |_| text::fault(whole, token, &"A tile's number takes at most 32 bits.");
        take(u32::try_from(tile).map_err(too_large)?)?;
    }
    Ok(())
}

/// Base64 that may be broken into lines. None if it is damaged.
fn decode(digits: &str) -> Result<Option<Buffer<u8>>> {
    let mut bytes = Buffer::from_slice(digits.as_bytes())?;
    bytes.retain(|byte| !byte.is_ascii_whitespace());
    let Ok(length) = Base64::decode_in_place(&mut bytes).map(<[u8]>::len) else { return Ok(None) };
    bytes.truncate(length);
    Ok(Some(bytes))
}
