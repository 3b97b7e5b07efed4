//! JSON values that stay slices of their text, so that a map's million tiles take no memory.

use std::fmt::Display;

use base64ct::{Base64, Encoding};
use hifijson::escape::Lex as _;
use hifijson::token::Lex as _;
use hifijson::{Expect, Read, SliceLexer};

use super::number::{parse_decimal, parse_signed, parse_whole};
use super::output::Output;
use crate::base::memory::Buffer;
use crate::format::text::{self, quote};
use crate::{Error, Result};

/// Bounds the stack, and the number of times that any byte is scanned.
const DEEPEST: usize = 64;

/// A value whose syntax has been checked.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    whole: &'a str,
    /// The key that it, or the array it is in, stands under.
    key: &'a str,
    pub text: &'a str,
}

pub struct Object<'a> {
    pub value: Value<'a>,
    members: Buffer<Value<'a>>,
}

/// A string without its quotes and escapes.
pub enum Unescaped<'a> {
    Plain(&'a str),
    Decoded(Buffer<u8>),
}

enum Stop {
    Syntax,
    TooDeep,
    Visitor(Error),
}

impl From<Expect> for Stop {
    fn from(_: Expect) -> Self {
        Self::Syntax
    }
}

type Visitor<'a, 'f> = dyn FnMut(Value<'a>) -> Result<()> + 'f;

/// Checks `text`, which is a trimmed slice of `whole`.
pub fn parse<'a>(whole: &'a str, text: &'a str) -> Result<Value<'a>> {
    let value = Value { whole, key: "", text };
    value.each(&mut |_| Ok(())).map(|()| value)
}

impl<'a> Value<'a> {
    /// Visits an array's items, or an object's members.
    fn each(self, visit: &mut Visitor<'a, '_>) -> Result<()> {
        let mut lexer = SliceLexer::new(self.text.as_bytes());
        let message = match self.walk(&mut lexer, 0, visit) {
            Ok(()) if lexer.ws_peek().is_none() => return Ok(()),
            Err(Stop::Visitor(error)) => return Err(error),
            Err(Stop::TooDeep) => "The JSON nests too deep: the limit is 64 levels.",
            _ if lexer.peek_next().is_none() => "The JSON is cut off.",
            _ => "This is not valid JSON.",
        };
        let stop = self.text.floor_char_boundary(self.offset(&lexer));
        Err(text::fault(self.whole, &self.text[stop..], &message))
    }

    fn offset(self, lexer: &SliceLexer) -> usize {
        self.text.len() - lexer.as_slice().len()
    }

    /// Passes over one value, showing the visitor those directly inside it.
    fn walk(
        self,
        lexer: &mut SliceLexer,
        depth: usize,
        visit: &mut Visitor<'a, '_>,
    ) -> std::result::Result<(), Stop> {
        let end = match lexer.ws_peek().ok_or(Stop::Syntax)? {
            b'[' | b'{' if depth == DEEPEST => return Err(Stop::TooDeep),
            b'[' => b']',
            b'{' => b'}',
            scalar => return hifijson::ignore::parse(scalar, lexer).map_err(|_| Stop::Syntax),
        };
        lexer.discarded().seq(end, SliceLexer::ws_peek, |first, lexer| {
            let next_value = |lexer: &mut SliceLexer| {
                lexer.eat_whitespace();
                let start = self.offset(lexer);
                self.walk(lexer, depth + 1, &mut |_| Ok(()))?;
                Ok::<_, Stop>(&self.text[start..self.offset(lexer)])
            };
            let mut key = self.key;
            if end == b'}' {
                if first != b'"' {
                    return Err(Stop::Syntax);
                }
                let quoted = next_value(lexer)?;
                key = &quoted[1..quoted.len() - 1];
                lexer.expect(SliceLexer::ws_peek, b':').ok_or(Stop::Syntax)?;
            }
            visit(Self { key, text: next_value(lexer)?, ..self }).map_err(Stop::Visitor)
        })
    }

    pub fn fault(self, message: impl Display) -> Error {
        text::fault(self.whole, self.text, &message)
    }

    /// An error that says what this value should have been.
    pub fn expected(self, wanted: impl Display) -> Error {
        self.mismatch(&wanted)
    }

    #[cold]
    fn mismatch(self, wanted: &dyn Display) -> Error {
        let found = if self.is_string() { self.inside() } else { self.text };
        self.fault(format_args!(
            "Expected {wanted} under {}, not {}.",
            quote(self.key),
            quote(found)
        ))
    }

    fn inside(self) -> &'a str {
        &self.text[1..self.text.len() - 1]
    }

    pub fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    pub fn object(self) -> Result<Object<'a>> {
        if !self.text.starts_with('{') {
            return Err(self.expected("an object"));
        }
        let mut members = Buffer::new();
        self.each(&mut |member| members.push(member))?;
        Ok(Object { value: self, members })
    }

    pub fn items(self, visit: &mut Visitor<'a, '_>) -> Result<()> {
        if self.text.starts_with('[') { self.each(visit) } else { Err(self.expected("an array")) }
    }

    pub fn string(self) -> Result<Unescaped<'a>> {
        if !self.is_string() {
            return Err(self.expected("a string"));
        }
        if !text::has_any(self.text, b"\\") {
            return Ok(Unescaped::Plain(self.inside()));
        }
        let mut decoded = Buffer::new();
        let mut lexer = SliceLexer::new(self.inside().as_bytes());
        while let Some(byte) = lexer.take_next() {
            if byte == b'\\' {
                let symbol = lexer.take_next().and_then(|kind| lexer.escape(kind).ok());
                let symbol = symbol.ok_or_else(|| self.expected("whole Unicode characters"))?;
                decoded.extend_from_slice(symbol.encode_utf8(&mut [0; 4]).as_bytes())?;
            } else {
                decoded.push(byte)?;
            }
        }
        Ok(Unescaped::Decoded(decoded))
    }

    /// Which of these strings or literals, each spelled as in JSON, this is.
    pub fn choice(self, choices: &[&str]) -> Result<usize> {
        let found = choices.iter().position(|choice| *choice == self.text);
        let list = std::fmt::from_fn(|out| {
            out.write_str(choices[0])?;
            choices[1..].iter().try_for_each(|choice| write!(out, " or {choice}"))
        });
        found.ok_or_else(|| self.expected(list))
    }

    pub fn boolean(self) -> Result<bool> {
        Ok(self.choice(&["false", "true"])? == 1)
    }

    /// Python writes a whole number that has been a float as `2.0`.
    fn without_point(self) -> &'a str {
        self.text.strip_suffix(".0").unwrap_or(self.text)
    }

    pub fn whole(self) -> Result<u64> {
        parse_whole(self.without_point()).ok_or_else(|| self.expected("a whole number, 0 or more,"))
    }

    pub fn signed(self) -> Result<i64> {
        parse_signed(self.without_point()).ok_or_else(|| self.expected("a whole number"))
    }

    pub fn size(self) -> Result<f64> {
        let size = parse_decimal(self.text).filter(|size| *size >= 0.0);
        size.ok_or_else(|| self.expected("a number, 0 or more,"))
    }

    pub fn base64(self) -> Result<Buffer<u8>> {
        let text = self.string()?;
        let mut bytes = Buffer::filled(text.len() / 4 * 3 + 3, 0)?;
        let length = Base64::decode(text::trim(&text), &mut bytes).map(<[u8]>::len);
        bytes.truncate(length.map_err(|_| self.expected("base64"))?);
        Ok(bytes)
    }
}

impl<'a> Object<'a> {
    /// A `null` is as good as absent. Of two equal keys the last counts, as in JavaScript.
    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        let member = self.members.iter().rev().find(|member| member.key == key);
        member.copied().filter(|member| member.text != "null")
    }

    pub fn require(&self, key: &str) -> Result<Value<'a>> {
        self.get(key).ok_or_else(|| self.value.fault(format_args!("The key \"{key}\" is missing.")))
    }

    /// Whether a member is spelled exactly so.
    pub fn has(&self, key: &str, spelling: &str) -> bool {
        self.get(key).is_some_and(|member| member.text == spelling)
    }
}

impl std::ops::Deref for Unescaped<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Decoded(bytes) => str::from_utf8(bytes).unwrap_or_default(),
        }
    }
}

pub fn write_string(out: &mut Output, text: &str) -> Result<()> {
    out.push("\"")?;
    for symbol in text.chars() {
        match symbol {
            '"' => out.push("\\\""),
            '\\' => out.push("\\\\"),
            '\n' => out.push("\\n"),
            '\0'..' ' => write!(out, "\\u{:04x}", u32::from(symbol)),
            _ => out.push_char(symbol),
        }?;
    }
    out.push("\"")
}

pub fn write_base64(out: &mut Output, bytes: &[u8]) -> Result<()> {
    out.push("\"")?;
    let room = out.repeat(b'=', bytes.len().div_ceil(3) as u64 * 4)?;
    Base64::encode(bytes, room).map_err(|_| crate::base::memory::exhausted())?;
    out.push("\"")
}
