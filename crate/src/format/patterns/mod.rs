//! Life's own formats, which hold cells, a rule and comments.

pub mod apgcode;
pub mod frame;
pub mod life_1;
pub mod macrocell;
pub mod mcell;
pub mod plaintext;
pub mod rle;
pub mod states;
