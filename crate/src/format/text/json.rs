//! JSON values that stay slices of their text, so that a map's million tiles take no memory.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::io;

use base64ct::{Base64, Encoding};
use serde::de::{self, Deserializer, MapAccess, SeqAccess};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::number::{parse_decimal, parse_signed, parse_whole};
use super::output::Output;
use crate::base::memory::Buffer;
use crate::format::text::{self, quote};
use crate::{Error, ErrorCode, Result};

/// Bounds the stack, and the number of times that any byte is scanned.
const DEEPEST: usize = 64;

/// A value whose syntax has been checked.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    whole: &'a str,
    /// The key that it, or the array it is in, stands under.
    pub key: &'a str,
    pub text: &'a str,
}

pub struct Object<'a> {
    pub value: Value<'a>,
    pub members: Buffer<Value<'a>>,
}

type Visitor<'a, 'f> = dyn FnMut(Value<'a>) -> Result<()> + 'f;

/// The object that `text`, a trimmed slice of `whole`, spells.
pub fn parse<'a>(whole: &'a str, text: &'a str) -> Result<Object<'a>> {
    if let Some(at) = too_deep(text) {
        let message = "The JSON nests too deep: the limit is 64 levels.";
        return Err(text::locate(whole, &text[at..], Error::new(ErrorCode::Limit, message)));
    }
    Value { whole, key: "", text }.object()
}

/// The first bracket past the limit. `serde_json` sets none for the values that it only passes over.
fn too_deep(text: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut is_escaped) = (0usize, false, false);
    text.bytes().position(|byte| {
        match byte {
            b'"' if !is_escaped => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        is_escaped = byte == b'\\' && !is_escaped;
        depth > DEEPEST
    })
}

/// Shows a visitor the values directly inside an array or an object, until it fails.
struct Walk<'a, 'v, 'f> {
    outer: Value<'a>,
    visit: &'v mut Visitor<'a, 'f>,
    failure: Option<Error>,
}

impl<'a> Walk<'a, '_, '_> {
    fn step<E: de::Error>(
        &mut self,
        key: &'a str,
        raw: &'a RawValue,
    ) -> std::result::Result<(), E> {
        self.failure = (self.visit)(Value { key, text: raw.get(), ..self.outer }).err();
        if self.failure.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl<'a> de::Visitor<'a> for &mut Walk<'a, '_, '_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> std::result::Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.step(self.outer.key, item)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> std::result::Result<(), A::Error> {
        while let Some((key, value)) = members.next_entry::<&RawValue, _>()? {
            self.step(&key.get()[1..key.get().len() - 1], value)?;
        }
        Ok(())
    }
}

impl<'a> Value<'a> {
    /// Visits an array's items, or an object's members.
    pub fn each(self, visit: &mut Visitor<'a, '_>) -> Result<()> {
        let mut walk = Walk { outer: self, visit, failure: None };
        let mut parser = serde_json::Deserializer::from_str(self.text);
        let outcome = parser.deserialize_any(&mut walk).and_then(|()| parser.end());
        outcome.map_err(|error| walk.failure.unwrap_or_else(|| self.explain(&error)))
    }

    /// The value as any type that `serde` can make.
    pub fn to<T: Deserialize<'a>>(self) -> Result<T> {
        serde_json::from_str(self.text).map_err(|error| self.explain(&error))
    }

    fn explain(self, error: &serde_json::Error) -> Error {
        if error.is_eof() {
            let cut_off = Error::new(ErrorCode::CutOff, "The JSON is cut off.");
            return text::locate(self.whole, &self.text[self.text.len()..], cut_off);
        }
        let above = self.text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let at = &self.text[self.text.floor_char_boundary(offset)..];
        if !error.is_data() {
            return text::fault(self.whole, at, &"This is not valid JSON.");
        }
        let said = error.to_string();
        let reason = said.rsplit_once(" at line ").map_or(&*said, |(reason, _)| reason);
        text::fault(self.whole, at, &format_args!("Under {}: {reason:.200}.", quote(self.key)))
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
        let (kind, found) =
            if self.is_string() { ("the string ", self.inside()) } else { ("", self.text) };
        self.fault(format_args!(
            "Expected {wanted} under {}, not {kind}{}.",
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

    pub fn string(self) -> Result<Cow<'a, str>> {
        if !self.is_string() {
            Err(self.expected("a string"))
        } else if self.text.contains('\\') {
            self.to::<String>().map(Cow::Owned)
        } else {
            Ok(self.inside().into())
        }
    }

    /// Which of these strings or literals, each spelled as in JSON, this is.
    pub fn choice(self, choices: &[&str]) -> Result<usize> {
        let found = choices.iter().position(|choice| *choice == self.text);
        let list = fmt::from_fn(|out| {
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

/// Spells a whole float as `2`, where `serde_json` has `2.0`.
struct ShortNumbers;

impl serde_json::ser::Formatter for ShortNumbers {
    fn write_f64<W: ?Sized + io::Write>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        write!(out, "{number}")
    }
}

pub fn spell(value: &(impl Serialize + ?Sized)) -> String {
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, ShortNumbers);
    value.serialize(&mut serializer).expect("every key is a string");
    String::from_utf8(bytes).expect("JSON is text")
}

/// Adds a member to an object that has others before it.
pub fn write_member(out: &mut Output, key: &str, value: &(impl Serialize + ?Sized)) -> Result<()> {
    write!(out, ",\"{key}\":{}", spell(value))
}

pub fn write_base64(out: &mut Output, bytes: &[u8]) -> Result<()> {
    out.push("\"")?;
    let room = out.repeat(b'=', bytes.len().div_ceil(3) as u64 * 4)?;
    Base64::encode(bytes, room).map_err(|_| crate::base::memory::exhausted())?;
    out.push("\"")
}
