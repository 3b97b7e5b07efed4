//! XML as a walk over elements, with positions for faults. A document's own entities are never
//! expanded, so nothing is larger than its text.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::tiled::Attributes;
use crate::format::text::number::parse_decimal;
use crate::format::text::{self, quote};
use crate::{Error, ErrorCode, Result};

/// Bounds the stack, as in JSON.
const DEEPEST: usize = 64;

pub struct Xml<'a> {
    whole: &'a str,
    text: &'a str,
    reader: Reader<&'a [u8]>,
    /// How many elements are open.
    depth: usize,
    /// The last text passed that was not blank, since the last element opened.
    content: &'a str,
}

pub struct Element<'a> {
    whole: &'a str,
    /// The text from its `<` on.
    pub at: &'a str,
    tag: BytesStart<'a>,
    /// The root's is 1.
    depth: usize,
}

impl<'a> Xml<'a> {
    /// `text` is a slice of `whole`.
    pub fn new(whole: &'a str, text: &'a str) -> Self {
        let mut reader = Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        Self { whole, text, reader, depth: 0, content: "" }
    }

    pub fn root(&mut self) -> Result<Element<'a>> {
        self.next_at(1)?.ok_or_else(|| self.fault(0, "The XML has no element."))
    }

    /// The next element directly inside this one, or None once it has closed.
    pub fn child(&mut self, parent: &Element) -> Result<Option<Element<'a>>> {
        self.next_at(parent.depth + 1)
    }

    /// The text of the element that has just closed.
    pub fn content(&self) -> &'a str {
        self.content
    }

    fn next_at(&mut self, depth: usize) -> Result<Option<Element<'a>>> {
        while self.depth + 1 >= depth {
            let start = self.reader.buffer_position();
            match self.reader.read_event() {
                Ok(Event::Start(_)) if self.depth == DEEPEST => {
                    return Err(
                        self.fault(start, "The XML nests too deep: the limit is 64 levels.")
                    );
                }
                Ok(Event::Start(tag)) => {
                    self.depth += 1;
                    self.content = "";
                    if self.depth == depth {
                        let at = self.onwards(start);
                        return Ok(Some(Element { whole: self.whole, at, tag, depth }));
                    }
                }
                Ok(Event::End(_)) => self.depth -= 1,
                Ok(Event::Text(_)) => {
                    let end = self.onwards(self.reader.buffer_position());
                    let passed = text::before(self.onwards(start), end).trim_ascii();
                    if !passed.is_empty() {
                        self.content = passed;
                    }
                }
                Ok(Event::Eof) if self.depth == 0 => break,
                Ok(Event::Eof) => {
                    let error = Error::new(ErrorCode::CutOff, "The XML is cut off.");
                    return Err(text::locate(self.whole, self.onwards(start), error));
                }
                Ok(_) => {}
                Err(_) => {
                    let position = self.reader.error_position();
                    return Err(self.fault(position, "The XML is cut off or damaged here."));
                }
            }
        }
        Ok(None)
    }

    fn onwards(&self, position: u64) -> &'a str {
        &self.text[self.text.floor_char_boundary(position as usize)..]
    }

    fn fault(&self, position: u64, message: &str) -> Error {
        text::fault(self.whole, self.onwards(position), &message)
    }
}

impl Element<'_> {
    pub fn name(&self) -> &str {
        self.tag.name().0
    }

    pub fn attribute(&self, key: &str) -> Result<Option<Cow<'_, str>>> {
        // Looking for repeated keys would take quadratic time.
        for attribute in self.tag.attributes().with_checks(false) {
            let attribute = attribute.map_err(|_| self.fault(key, "This tag is damaged."))?;
            if attribute.key.0 == key {
                let value = attribute.normalized_value(XmlVersion::Implicit1_0);
                let message = "Only XML's own entities, such as &amp;, are read.";
                return value.map(Some).map_err(|_| self.fault(key, message));
            }
        }
        Ok(None)
    }
}

impl Attributes for Element<'_> {
    fn number(&self, key: &str) -> Result<Option<f64>> {
        let Some(value) = self.attribute(key)? else { return Ok(None) };
        let number = parse_decimal(value.trim()).filter(|number| number.is_finite());
        let message = || format!("Expected a number for \"{key}\", not {}.", quote(&value));
        number.map(Some).ok_or_else(|| self.fault(key, &message()))
    }

    fn text(&self, key: &str) -> Result<Option<String>> {
        Ok(self.attribute(key)?.map(String::from))
    }

    fn fault(&self, _key: &str, message: &str) -> Error {
        text::fault(self.whole, self.at, &message)
    }
}
