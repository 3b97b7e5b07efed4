//! Text being written, kept within the limits on text and memory.

use std::fmt;

use crate::Result;
use crate::base::limits::{Limit, TEXT_BYTES};
use crate::base::memory::Buffer;
use crate::cells::layers::Layers;
use crate::document::About;
use crate::format::text::{after_label, lines};

/// Golly reads the tail of a very long line as a new one, so comments are broken well before that.
pub const COMMENT_CHARS: usize = 2000;

#[derive(Default)]
pub struct Output(Buffer<u8>);

/// The text around a table's cells.
pub struct Punctuation {
    pub row_start: &'static str,
    pub between_cells: &'static str,
    pub row_end: &'static str,
    pub between_rows: &'static str,
}

impl Punctuation {
    pub const LINES: Self =
        Self { row_start: "", between_cells: "", row_end: "\n", between_rows: "" };
}

pub type CellWriter<'a> = dyn Fn(&mut Output, usize, usize) -> Result<()> + 'a;

impl Output {
    pub fn into_text(self) -> String {
        String::from_utf8(self.0.into_vec()).expect("only text and ASCII bytes are written")
    }

    pub fn into_bytes(self) -> Buffer<u8> {
        self.0
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    /// Appends `count` copies of an ASCII byte, and lends them to be written over.
    pub fn repeat(&mut self, byte: u8, count: u64) -> Result<&mut [u8]> {
        let start = self.len();
        Limit::TextBytes.check(count <= (TEXT_BYTES - start) as u64)?;
        self.0.resize(start + count as usize, byte)?;
        Ok(&mut self.0[start..])
    }

    pub fn push(&mut self, text: &str) -> Result<()> {
        Limit::TextBytes.check(text.len() <= TEXT_BYTES - self.len())?;
        self.0.reserve(text.len())?;
        // Most pieces are a byte or two, which a call to copy memory would only slow.
        text.bytes().try_for_each(|byte| self.0.push(byte))
    }

    pub fn push_char(&mut self, symbol: char) -> Result<()> {
        self.push(symbol.encode_utf8(&mut [0; 4]))
    }

    /// Quicker than `write!`, for the numbers that come by the million.
    pub fn number(&mut self, mut number: u64) -> Result<()> {
        for digit in self.repeat(b'0', digit_count(number) as u64)?.iter_mut().rev() {
            *digit += (number % 10) as u8;
            number /= 10;
        }
        Ok(())
    }

    /// Makes `write!` return the crate's errors.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<()> {
        self.push(&fmt::format(arguments))
    }

    /// Writes the name after its label, and then the comments after theirs. Whatever they hold,
    /// every line that they take starts with a label.
    pub fn about(&mut self, about: &About, name: &str, comment: &str) -> Result<()> {
        let named = comment_lines(&about.name).filter(|_| !about.name.is_empty());
        let comments = about.comments.iter().flat_map(|text| comment_lines(text));
        for (index, line) in named.chain(comments).enumerate() {
            let label = if index == 0 && !about.name.is_empty() { name } else { comment };
            // A space keeps a comment from being read as a setting.
            let is_setting = !label.ends_with(' ')
                && ["Lifegate:", "Rule:"].iter().any(|it| after_label(&line, it).is_some());
            let gap = if is_setting { " " } else { "" };
            self.push(format!("{label}{gap}{line}").trim_ascii_end())?;
            self.push("\n")?;
        }
        Ok(())
    }

    /// Writes every cell of a board, in row order.
    pub fn table(&mut self, layers: &Layers, marks: &Punctuation, cell: &CellWriter) -> Result<()> {
        for y in 0..layers.height() {
            if y > 0 {
                self.push(marks.between_rows)?;
            }
            self.push(marks.row_start)?;
            for x in 0..layers.width() {
                if x > 0 {
                    self.push(marks.between_cells)?;
                }
                cell(self, x, y)?;
            }
            self.push(marks.row_end)?;
        }
        Ok(())
    }
}

pub fn digit_count(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// A comment as a pattern file holds it: in lines of a bounded length, without control characters.
pub fn comment_lines(comment: &str) -> impl Iterator<Item = String> {
    let shown = |symbol: &char| if symbol.is_control() && *symbol != '\t' { ' ' } else { *symbol };
    lines(comment).chain(comment.is_empty().then_some("")).flat_map(move |line| {
        let symbols: Vec<_> = line.chars().collect();
        let pieces = symbols.chunks(COMMENT_CHARS).chain(line.is_empty().then_some(&[][..]));
        pieces.map(|piece| piece.iter().map(shown).collect()).collect::<Vec<String>>()
    })
}
