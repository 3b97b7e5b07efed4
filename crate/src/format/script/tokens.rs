//! Finds the scripts in a pattern's comments, and splits them into words and quoted strings.

use crate::format::text::number::parse_decimal;

use std::ops::Range;

/// The comments, and the scripts in them.
pub struct Script<'a> {
    text: &'a str,
    pub blocks: Vec<Block<'a>>,
    /// Whether a last `[[` has no `]]`. What follows it counts as prose.
    pub unclosed: bool,
}

/// From one `[[` to its `]]`.
pub struct Block<'a> {
    /// Strings keep their quotes.
    pub tokens: Vec<&'a str>,
    /// The kind of note that the block's label is the text of. LifeViewer has no such thing, so
    /// it stands in brackets after the `]]`.
    pub hint: Option<&'static str>,
    span: Range<usize>,
}

pub fn scan(text: &str) -> Script<'_> {
    let mut script = Script { text, blocks: Vec::new(), unclosed: false };
    let mut rest = text;
    while let Some(word) = take_word(&mut rest) {
        if word != "[[" {
            continue;
        }
        let start = text.len() - rest.len() - word.len();
        let Some(tokens) = take_block(&mut rest) else {
            script.unclosed = true;
            break;
        };
        let hint = take_hint(&mut rest);
        script.blocks.push(Block { tokens, hint, span: start..text.len() - rest.len() });
    }
    script
}

fn take<'a>(rest: &mut &'a str, length: usize) -> &'a str {
    let taken = &rest[..length];
    *rest = &rest[length..];
    taken
}

fn take_word<'a>(rest: &mut &'a str) -> Option<&'a str> {
    *rest = rest.trim_start();
    let length = rest.find(char::is_whitespace).unwrap_or(rest.len());
    (length > 0).then(|| take(rest, length))
}

/// A string ends at a quote that ends a word, so most quotes within it need no escape.
fn take_string<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let mut symbols = rest.char_indices().skip(1);
    while let Some((at, symbol)) = symbols.next() {
        if symbol == '\\' {
            symbols.next();
        } else if symbol == '"' {
            let after = &rest[at + 1..];
            if after.starts_with(char::is_whitespace) || after.starts_with("]]") {
                return Some(take(rest, at + 1));
            }
        }
    }
    None
}

fn take_block<'a>(rest: &mut &'a str) -> Option<Vec<&'a str>> {
    let mut tokens = Vec::new();
    loop {
        *rest = rest.trim_start();
        let token = if rest.starts_with('"') { take_string(rest) } else { take_word(rest) }?;
        if token == "]]" {
            return Some(tokens);
        }
        tokens.push(token);
    }
}

fn take_hint(rest: &mut &str) -> Option<&'static str> {
    let inside = rest.strip_prefix(" (")?;
    ["caption", "mark", "arrow", "polygon"].into_iter().find_map(|kind| {
        *rest = inside.strip_prefix(kind)?.strip_prefix(')')?;
        Some(kind)
    })
}

impl Script<'_> {
    /// The comments without the scripts, and without the lines that held nothing else.
    pub fn prose(&self) -> Vec<String> {
        const GAP: char = '\0';
        let mut kept = String::new();
        let mut from = 0;
        for block in &self.blocks {
            kept += &self.text[from..block.span.start];
            kept.push(GAP);
            from = block.span.end;
        }
        kept += &self.text[from..];
        let without_gaps = |line: &str| match line.contains(GAP) {
            true => Some(line.replace(GAP, "").trim().to_owned()).filter(|rest| !rest.is_empty()),
            false => Some(line.to_owned()),
        };
        kept.lines().filter_map(without_gaps).collect()
    }
}

/// The tokens of a block that are still to be read. A method that finds something else than it
/// wants takes nothing.
#[derive(Clone, Copy)]
pub struct Arguments<'a>(pub &'a [&'a str]);

impl<'a> Arguments<'a> {
    fn take_as<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let value = read(self.0.first()?)?;
        self.0 = &self.0[1..];
        Some(value)
    }

    pub fn word_if(&mut self, wanted: impl FnOnce(&str) -> bool) -> Option<&'a str> {
        self.take_as(|token| (!token.starts_with('"') && wanted(token)).then_some(token))
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.word_if(|_| true)
    }

    /// Whether `keyword` came next.
    pub fn has(&mut self, keyword: &str) -> bool {
        self.word_if(|word| word.eq_ignore_ascii_case(keyword)).is_some()
    }

    /// What is between the quotes, still escaped.
    pub fn string(&mut self) -> Option<&'a str> {
        self.take_as(|token| token.strip_prefix('"')?.strip_suffix('"'))
    }

    /// A decimal, or a fraction such as `-1/4`.
    pub fn number(&mut self) -> Option<f64> {
        self.take_as(|token| {
            let (above, below) = token.split_once('/').unwrap_or((token, "1"));
            let number = parse_decimal(above)? / parse_decimal(below)?;
            (number.abs() < 1e15).then_some(number)
        })
    }

    pub fn numbers<const N: usize>(&mut self) -> Option<[f64; N]> {
        let mut numbers = [0.0; N];
        for number in &mut numbers {
            *number = self.number()?;
        }
        Some(numbers)
    }

    /// A whole number, `least` or more.
    pub fn whole(&mut self, least: f64) -> Option<f64> {
        self.number().filter(|number| *number >= least && number % 1.0 == 0.0)
    }

    /// Pixels a cell. A script gives cells a pixel as a negative number.
    pub fn zoom(&mut self) -> Option<f64> {
        let number = self.number()?;
        let zoom = if number < 0.0 { -1.0 / number } else { number };
        (1e-9..1e4).contains(&zoom).then_some(zoom)
    }
}
