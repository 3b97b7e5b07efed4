//! Macrocell: a quadtree, one node a line, numbered from 1, with the root last.
//!
//! A leaf is 8×8 cells in `.`, `*` and `$`. A branch is `level nw ne sw se`. Files from Golly's
//! multi-state engines have no leaves: they go down to level 1, whose quadrants are cell states.

use crate::Result;
use crate::base::geometry::Point;
use crate::base::memory::Buffer;
use crate::cells::Cells;
use crate::cells::pattern::{Part, Pattern, Quadtree};
use crate::cells::{Coding, SparseLayers};
use crate::document::Document;
use crate::format::text::number::parse_whole;
use crate::format::text::output::Output;
use crate::format::text::reader::{Reader, rule_on_hash_line, split_hash_line};
use crate::format::text::{filled_lines, lines, quote, split_word};
use crate::rule::many::RuleText;

const HEADER: &str = "[M2] (lifegate)";

/// Starts each line of the rule's file. Golly passes over these, but would read bare ones as nodes.
const RULE_LINE: &str = "#|";

const LEAF_LEVEL: u64 = 3;

/// The root's south-east quarter starts at (0, 1), not at the origin.
pub const ROOT_CENTRE: Point = Point::new(0, 1);

pub fn read(input: &mut Reader, text: &str) -> Result<Cells> {
    let heading = filled_lines(text).skip(1).take_while(|line| line.starts_with('#'));
    let carried: Vec<_> = heading.filter_map(|line| line.strip_prefix(RULE_LINE)).collect();
    let carried = carried.join("\n");
    let mut files = input.rule_files.clone();
    files.attached.extend((!carried.is_empty()).then(|| RuleText::new(&carried)));
    let mut nodes = Nodes::new(Coding::TWO_STATES, 0);
    let mut digits = Vec::new();
    for line in filled_lines(text).skip(1) {
        if !line.starts_with('#') {
            if nodes.small.is_empty() {
                let coding = input.coding();
                nodes = Nodes::new(coding, 0);
                digits = (1..coding.layers()).map(|plane| Nodes::new(coding, plane)).collect();
            }
            std::iter::once(&mut nodes)
                .chain(&mut digits)
                .try_for_each(|plane| plane.read(input, line))?;
            continue;
        }
        match split_hash_line(line) {
            _ if line.starts_with(RULE_LINE) => {}
            _ if let Some(rule) = rule_on_hash_line(line) => input.set_rule_among(rule, &files)?,
            (b'R', rule) => input.set_rule_among(rule, &files)?,
            (b'G', generation) => input.set_generation(generation)?,
            _ => input.hash_line(line),
        }
    }
    // Our own file of an empty pattern has no nodes either.
    let lacks_nodes =
        nodes.small.is_empty() && filled_lines(text).nth(1).is_some() && !text.starts_with(HEADER);
    if lacks_nodes || nodes.has_several_roots() {
        let end = &text[text.trim_end().len()..];
        input.cut_off(end, "The macrocell file is cut off: no node holds the whole pattern.")?;
    }
    if nodes.coding != input.coding() && !digits.is_empty() {
        return Err(crate::Error::invalid("A macrocell file's rule must come before its nodes."));
    }
    let placed = |plane: Nodes| plane.finish()?.translated(ROOT_CENTRE);
    let cells: SparseLayers =
        [nodes].into_iter().chain(digits).map(placed).collect::<Result<_>>()?;
    input.place(cells)
}

/// Builds one plane of a pattern, centred on (0, 0), from its nodes' lines.
pub struct Nodes {
    coding: Coding,
    plane: usize,
    tree: Quadtree,
    /// For each node below a leaf's level: that level, and its cells as a leaf's top-left corner.
    /// Other nodes have level 0 here.
    small: Buffer<(u8, u64)>,
    /// For each node, whether a later one holds it.
    is_held: Buffer<bool>,
}

impl Nodes {
    pub fn new(coding: Coding, plane: usize) -> Self {
        Self { coding, plane, tree: Quadtree::new(), small: Buffer::new(), is_held: Buffer::new() }
    }

    pub fn read(&mut self, input: &mut Reader, line: &str) -> Result<()> {
        let mut small = (0, 0);
        let part = if line.as_bytes().first().is_some_and(u8::is_ascii_digit) {
            let [level, quadrants @ ..] = read_branch(input, line)?;
            if level > 1 {
                quadrants.into_iter().for_each(|number| self.hold(number));
            }
            if level > LEAF_LEVEL {
                self.branch(input, line, level, quadrants)?
            } else {
                let cells = self.join(input, line, level, quadrants)?;
                small = ((level % LEAF_LEVEL) as u8, cells);
                Part::Leaf(cells)
            }
        } else {
            let cells = read_leaf(input, line)?;
            Part::Leaf(if self.plane == 0 { cells } else { 0 })
        };
        self.tree.push(part).map_err(|error| input.locate(line, error))?;
        self.is_held.push(false)?;
        self.small.push(small)
    }

    fn hold(&mut self, number: u64) {
        if (1..=self.is_held.len() as u64).contains(&number) {
            self.is_held[number as usize - 1] = true;
        }
    }

    /// In a whole file, every node but the last is part of a later one.
    fn has_several_roots(&self) -> bool {
        self.is_held.iter().filter(|&&is_held| !is_held).count() > 1
    }

    /// The cells of an earlier node, if it is of this level below a leaf's.
    fn small_node(&self, number: u64, level: u64) -> Option<u64> {
        let &(found, cells) = self.small.get(usize::try_from(number).ok()?.checked_sub(1)?)?;
        (u64::from(found) == level).then_some(cells)
    }

    fn branch(&self, input: &Reader, line: &str, level: u64, quadrants: [u64; 4]) -> Result<Part> {
        let is_small = |&n: &u64| (1..LEAF_LEVEL).any(|level| self.small_node(n, level).is_some());
        if quadrants.iter().any(is_small) {
            return Err(input.fault(line, MISFIT));
        }
        let narrow = |number| u32::try_from(number).unwrap_or(u32::MAX);
        Ok(Part::Branch { level: narrow(level), quadrants: quadrants.map(narrow) })
    }

    fn join(&self, input: &mut Reader, line: &str, level: u64, quadrants: [u64; 4]) -> Result<u64> {
        let mut cells = 0;
        for (index, number) in quadrants.into_iter().enumerate().filter(|(_, n)| *n != 0) {
            let quadrant = match level {
                1 => (input.code(line, number, self.coding)? >> self.plane & 1).into(),
                _ => self.small_node(number, level - 1).ok_or_else(|| input.fault(line, MISFIT))?,
            };
            cells |= quadrant << ((index / 2 * 8 + index % 2) << (level - 1));
        }
        Ok(cells)
    }

    pub fn finish(mut self) -> Result<Pattern> {
        if let Some(&(level @ 1.., cells)) = self.small.last() {
            let margin = 4 - (1 << (level - 1));
            self.tree.push(Part::Leaf(cells << (8 * margin + margin)))?;
        }
        self.tree.finish()
    }
}

const MISFIT: &str = "A node's quadrants must be earlier nodes, one level down.";

fn read_branch(input: &Reader, line: &str) -> Result<[u64; 5]> {
    let mut rest = line;
    let numbers = [(); 5].map(|()| {
        let word;
        (word, rest) = split_word(rest);
        parse_whole(word)
    });
    match numbers {
        [Some(level @ 1..), Some(nw), Some(ne), Some(sw), Some(se)] if rest.is_empty() => {
            Ok([level, nw, ne, sw, se])
        }
        _ => {
            let message =
                format_args!("A macrocell node is a level and four numbers, not {}.", quote(line));
            Err(input.fault(line, message))
        }
    }
}

fn read_leaf(input: &Reader, line: &str) -> Result<u64> {
    let (mut cells, mut x, mut y) = (0, 0, 0);
    for (index, byte) in line.bytes().enumerate() {
        match byte {
            b'$' => (x, y) = (0, y + 1),
            b'.' | b'*' if x < 8 && y < 8 => {
                (cells, x) = (cells | u64::from(byte == b'*') << (8 * y + x), x + 1);
            }
            b'.' => {}
            b'*' => return Err(input.fault(&line[index..], "A macrocell leaf holds 8×8 cells.")),
            _ => return Err(input.foreign(&line[index..], "a macrocell leaf holds ., * and $")),
        }
    }
    Ok(cells)
}

pub fn write_header(out: &mut Output, document: &Document) -> Result<()> {
    writeln!(out, "{HEADER}\n#R {}", document.notation())?;
    if document.generation.bits() > 0 {
        writeln!(out, "#G {}", document.generation)?;
    }
    out.about(&document.about, "#N ", "#C ")?;
    lines(document.rule.source().unwrap_or(""))
        .try_for_each(|line| writeln!(out, "{RULE_LINE}{line}"))
}

pub fn write(out: &mut Output, document: &Document) -> Result<()> {
    write_header(out, document)?;
    document.with_pattern(&mut |pattern| {
        write_nodes(out, &pattern.translated(Point::new(-ROOT_CENTRE.x, -ROOT_CENTRE.y))?, "\n")
    })
}

/// Writes the nodes of a tree centred on (0, 0), each followed by `ending`.
pub fn write_nodes(out: &mut Output, pattern: &Pattern, ending: &str) -> Result<()> {
    pattern.for_each_part(&mut |part| {
        match part {
            Part::Leaf(mut cells) => {
                while cells != 0 {
                    let row = cells as u8;
                    for x in 0..u8::BITS - row.leading_zeros() {
                        out.push(if row >> x & 1 != 0 { "*" } else { "." })?;
                    }
                    out.push("$")?;
                    cells >>= 8;
                }
            }
            Part::Branch { level, quadrants } => {
                out.number(level.into())?;
                for number in quadrants {
                    out.push(" ")?;
                    out.number(number.into())?;
                }
            }
        }
        out.push(ending)
    })
}
