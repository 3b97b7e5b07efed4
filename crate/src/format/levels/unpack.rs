//! Compressed layers. Each unpacks into the room that its size calls for, and no further.

use miniz_oxide::inflate::{TINFLStatus, decompress_slice_iter_to_slice};

use super::tiles::{DAMAGED, Packing};
use crate::base::memory::Buffer;
use crate::{Error, Result};

pub fn inflate(
    packed: &[u8],
    packing: Packing,
    length: usize,
    fault: &dyn Fn(&str) -> Error,
) -> Result<Buffer<u8>> {
    let is_zlib = packing == Packing::Zlib;
    let stream = if is_zlib { Some(packed) } else { after_gzip_header(packed) };
    let stream = stream.ok_or_else(|| fault(DAMAGED))?;
    let mut bytes = Buffer::filled(length, 0)?;
    match decompress_slice_iter_to_slice(&mut bytes, std::iter::once(stream), is_zlib, false) {
        Ok(written) => bytes.truncate(written),
        Err(TINFLStatus::HasMoreOutput) => {
            return Err(fault("This layer unpacks to more tiles than its size allows."));
        }
        Err(_) => return Err(fault(DAMAGED)),
    }
    Ok(bytes)
}

/// Skips ten fixed bytes, and the optional fields that their flags announce (RFC 1952).
fn after_gzip_header(file: &[u8]) -> Option<&[u8]> {
    const CHECKSUM: u8 = 2;
    const EXTRA: u8 = 4;
    const NAME: u8 = 8;
    const COMMENT: u8 = 16;
    let (&[0x1f, 0x8b, 8, flags, ..], mut rest) = file.split_first_chunk::<10>()? else {
        return None;
    };
    if flags & EXTRA != 0 {
        let (length, field) = rest.split_first_chunk()?;
        rest = field.get(u16::from_le_bytes(*length).into()..)?;
    }
    for _ in 0..(flags & (NAME | COMMENT)).count_ones() {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    if flags & CHECKSUM != 0 { rest.get(2..) } else { Some(rest) }
}
