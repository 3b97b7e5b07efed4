//! Compressed layers. Each unpacks into the room that its size calls for, and no further.

use std::io::Read;

use flate2::bufread::{GzDecoder, ZlibDecoder};

use crate::base::memory::Buffer;
use crate::{Error, Result};

pub const DAMAGED: &str = "This layer's tiles are cut off or damaged.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Packing {
    None,
    Zlib,
    Gzip,
    /// Refused only if its layer is read.
    Other,
}

impl Packing {
    pub fn named(name: Option<&str>) -> Self {
        match name {
            None | Some("") => Self::None,
            Some("zlib") => Self::Zlib,
            Some("gzip") => Self::Gzip,
            Some(_) => Self::Other,
        }
    }

    /// `length` is that of the bytes before they were packed.
    pub fn unpack(self, bytes: Buffer<u8>, length: usize, fault: &Fault) -> Result<Buffer<u8>> {
        match self {
            Self::None => Ok(bytes),
            Self::Zlib => inflate(&mut ZlibDecoder::new(&bytes[..]), length, fault),
            Self::Gzip => inflate(&mut GzDecoder::new(&bytes[..]), length, fault),
            Self::Other => Err(fault(
                "Only zlib and gzip layers can be unpacked, not Zstandard. In Tiled's Map \
                 Properties, set Tile Layer Format to CSV.",
            )),
        }
    }
}

type Fault<'f> = dyn Fn(&str) -> Error + 'f;

fn inflate(stream: &mut dyn Read, length: usize, fault: &Fault) -> Result<Buffer<u8>> {
    let mut bytes = Buffer::filled(length, 0)?;
    // Reading past the end is also what checks the checksum.
    match stream.read_exact(&mut bytes).and_then(|()| stream.read(&mut [0])) {
        Ok(0) => Ok(bytes),
        Ok(_) => Err(fault("This layer unpacks to more tiles than its size allows.")),
        Err(_) => Err(fault(DAMAGED)),
    }
}
