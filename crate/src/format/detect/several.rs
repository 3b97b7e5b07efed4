//! Finds all the boards in a text, so that none is passed over without the caller's say.

use serde_json::json;

use super::kinds::{Kind, by_header, find, is_preamble};
use super::pasted::{self, is_title};
use super::{in_json, rule_files};
use crate::base::error::MOST_CHOICES;
use crate::format::grids::matrix;
use crate::format::options::ReadOptions;
use crate::format::patterns::rle;
use crate::format::text::reader::Reader;
use crate::format::text::{self, after_label, filled_lines, json as raw};
use crate::{Error, ErrorCode, Result};

pub struct Recognised<'a> {
    pub kind: Kind,
    /// The part of the text that is in the format: no titles above it, and no fence around it.
    pub body: &'a str,
    /// The lines between it and the board before, if any.
    pub titles: &'a str,
    /// The rule files that come with it.
    pub rules: Vec<&'a str>,
    /// The rule that JSON names beside a matrix.
    pub rule: Option<&'a str>,
    /// Whether there are further patterns in the comments after its `!`.
    pub quotes_others: bool,
}

#[derive(Default)]
struct Boards<'a> {
    /// The kind and the text of each, in order.
    all: Vec<(Kind, &'a str)>,
    /// How many of them stand only in another's comments.
    quoted: usize,
    rules: Vec<&'a str>,
    /// Whether they are inside JSON, and then the rule that it names.
    in_json: Option<Option<&'a str>>,
}

pub fn recognise<'a>(text: &'a str, options: &ReadOptions) -> Result<Recognised<'a>> {
    let mut boards = Boards::default();
    boards.find_in_post(text, options)?;
    let index = boards.choose(options.pattern)?;
    let Boards { all, rules, quoted, in_json } = boards;
    let (kind, mut body) = all[index];
    let quotes_others = quoted > 0 && options.pattern.is_none();
    if let Some((_, last)) = all.last().filter(|_| quotes_others) {
        body = text::before(text::from(text, body), text::after(text, last));
    }
    let start = index.checked_sub(1).map_or(text, |before| text::after(text, all[before].1));
    let mut titles = if in_json.is_some() { "" } else { text::before(start, body) };
    if let Some(rule) =
        rules.iter().find(|rule| titles.as_bytes().as_ptr_range().contains(&rule.as_ptr()))
    {
        titles = text::before(titles, rule);
    }
    Ok(Recognised { kind, body, titles, rules, rule: in_json.flatten(), quotes_others })
}

impl<'a> Boards<'a> {
    /// A post has its boards in fences, among which others may hold rule files, commands or code.
    fn find_in_post(&mut self, text: &'a str, options: &ReadOptions) -> Result<()> {
        let mut fence = pasted::may_have_fence(text).then(|| pasted::next_fence(text)).flatten();
        let lead = fence.as_ref().map_or(text, |fence| fence.before);
        let is_prose = |line: &str| {
            let words = line.trim_start_matches('#').trim_start();
            !words.is_empty() && is_title(words)
        };
        match fence.as_ref().map(|_| find(lead, options)) {
            Some(Err(_)) => {}
            Some(_) if filled_lines(lead).all(is_prose) => {}
            Some(Ok((Kind::Matrix, _))) if !is_numbers(lead) => {}
            Some(Ok((Kind::Matrix | Kind::Maze | Kind::Strings, _))) => {
                self.add(text, lead, options)?
            }
            // Any fence is in the comments of the pattern above it.
            _ => {
                fence = None;
                self.add(text, text, options)?;
            }
        }
        let mut failure = None;
        while let Some(pasted::Fence { inside, after, .. }) = fence {
            failure = failure.or(self.add(text, inside, options).err());
            fence = pasted::next_fence(after);
            let between = fence.as_ref().map_or(after, |next| next.before);
            if by_header(between).is_some() {
                self.add(text, between, options)?;
            }
            // Outside its fence, a pattern's comments have ended.
            self.quoted *= usize::from(self.all.len() == self.quoted + 1);
        }
        if self.all.is_empty() {
            let alone = self.rules.first().map(|&rule| (Kind::RuleFile, rule));
            self.all.push(alone.ok_or_else(|| failure.unwrap_or_else(no_board))?);
        }
        Ok(())
    }

    fn add(&mut self, whole: &'a str, text: &'a str, options: &ReadOptions) -> Result<()> {
        let (text, rules) = rule_files::split_off(text);
        let is_rule_alone = !rules.is_empty() && is_preamble(text);
        self.rules.extend(rules);
        if is_rule_alone {
            return Ok(());
        }
        let (kind, body) = find(text, options)?;
        let is_row = |line: &str| !line.starts_with(['#', '!', '[']);
        let parts = match kind {
            Kind::Json if in_json::is_foreign(body) => return self.add_json(whole, body, options),
            Kind::Rle => self.split_rle(body),
            Kind::Plaintext => split_before(body, "!Name:", is_row),
            Kind::Life1 => split_before(body, "#Life 1.0", is_row),
            Kind::Macrocell => split_before(body, "[M2]", is_row),
            Kind::MCell => split_before(body, "#MCell", |line| line.starts_with("#L")),
            Kind::Matrix => matrix::split(body),
            Kind::Strings => pasted::split_strings(body, options)?,
            _ => vec![body],
        };
        self.all.extend(parts.into_iter().map(|part| (kind, part)));
        Ok(())
    }

    fn add_json(&mut self, whole: &'a str, text: &'a str, options: &ReadOptions) -> Result<()> {
        let root = raw::parse(whole, text)?;
        let mut matrices = Vec::new();
        in_json::find_matrices(root.value, &mut matrices)?;
        if matrices.is_empty() {
            self.all.push((Kind::Json, text));
        }
        for matrix in matrices {
            self.all.push(find(matrix, options)?);
            self.in_json = Some(root.get("rule").map(|rule| rule.text.trim_matches('"')));
        }
        Ok(())
    }

    /// What follows a pattern's `!` is its comment, even if that holds another pattern.
    fn split_rle(&mut self, text: &'a str) -> Vec<&'a str> {
        // Cells hold no `=` or `!`, so searches for those pass over them quickly.
        let header = filled_lines(text).find(|line| rle::is_header(line));
        let below = header.map_or(text, |header| text::after(text, header));
        if text.matches('!').nth(1).is_none() && !below.contains('=') {
            return vec![text];
        }
        let (mut parts, mut rest) = (Vec::new(), text);
        let (mut has_cells, mut has_ended) = (false, false);
        let mut has_header = header.is_none();
        for line in filled_lines(text).filter(|line| !line.starts_with('#')) {
            let is_header = rle::is_header(line);
            if is_header && has_cells || has_ended && rle::is_runs(line) {
                let next = rule_files::with_comments_above(rest, line);
                parts.push(text::before(rest, next));
                self.quoted += usize::from(has_ended || self.quoted > 0);
                (rest, has_cells, has_ended) = (next, false, false);
            }
            has_header |= is_header;
            has_ended |= has_header && line.contains('!');
            has_cells |= has_header && !is_header || has_ended;
        }
        parts.push(rest);
        parts
    }

    fn choose(&self, wanted: Option<usize>) -> Result<usize> {
        let count = self.all.len();
        let reason = match wanted {
            None if count - self.quoted == 1 => return Ok(0),
            Some(number) if (1..=count).contains(&number) => return Ok(number - 1),
            None => format!("The text holds {count} patterns."),
            Some(number) => format!("There is no pattern {number}: the text holds {count}."),
        };
        let error = Error::new(ErrorCode::Ambiguous, reason)
            .advising(&format!("Choose one with pattern, from 1 to {count}."));
        Err((1..=count.min(MOST_CHOICES)).fold(error, |error, number| {
            error.offering(format!("Pattern {number}"), json!({ "pattern": number }))
        }))
    }
}

/// Whether a text that has the look of a matrix is one, and no numbered list or sum.
fn is_numbers(text: &str) -> bool {
    matrix::read_numbers(&mut Reader::new(text, &ReadOptions::default()), matrix::split(text)[0])
        .is_ok()
}

fn no_board() -> Error {
    Error::invalid("The text is empty: it holds no pattern, matrix or map.")
}

/// Splits before each line with this label that comes below some cells.
fn split_before<'a>(text: &'a str, label: &str, has_cells: fn(&str) -> bool) -> Vec<&'a str> {
    // Searching for one character is far quicker than going line by line.
    let mut marks = text.match_indices(char::from(label.as_bytes()[0])).map(|(at, _)| at);
    if !marks.any(|at| {
        at > 0 && text[at..].get(..label.len()).is_some_and(|it| it.eq_ignore_ascii_case(label))
    }) {
        return vec![text];
    }
    let (mut parts, mut rest, mut is_below_cells) = (Vec::new(), text, false);
    for line in filled_lines(text) {
        if is_below_cells && after_label(line, label).is_some() {
            parts.push(text::before(rest, line));
            (rest, is_below_cells) = (text::from(text, line), false);
        }
        is_below_cells |= has_cells(line);
    }
    parts.push(rest);
    parts
}
