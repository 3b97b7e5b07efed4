//! What the pattern formats do differently under a rule of many states.

use super::{macrocell, rle};
use crate::Result;
use crate::base::limits::{Limit, TEXT_BYTES};
use crate::base::memory;
use crate::cells::Cells;
use crate::cells::Coding;
use crate::cells::pattern::forest::{Forest, LEAF_LEVEL, Node};
use crate::cells::pattern::state_tree;
use crate::document::Document;
use crate::format::text::output::Output;
use crate::format::text::reader::Reader;
use crate::format::text::runs;
use crate::rule::many::read_file;

/// A rule file without a pattern is an empty plane under that rule.
pub fn read_rule_alone(input: &mut Reader) -> Result<Cells> {
    if let Some(&file) = input.rule_files.attached.first() {
        input.document.rule = read_file(file)?;
    }
    Ok(Cells::default())
}

pub fn write_rle(out: &mut Output, document: &Document) -> Result<()> {
    let (frame, cells) = (document.frame()?, document.cells.to_sparse(document.file_offset())?);
    for layer in cells.iter() {
        Limit::TextBytes.check(runs::least_length(layer)? <= TEXT_BYTES as u64)?;
    }
    let mut writer = rle::write_header(out, document, frame)?;
    let coding = document.rule.coding();
    cells.for_each_run(coding, &mut |at, length, state| {
        if coding == Coding::TWO_STATES {
            return writer.run(at, length);
        }
        writer.move_to(at, length, ".")?;
        let (high, low) = ((state - 1) / 24, (state - 1) % 24);
        let prefix = (high > 0).then(|| char::from(b'o' + high));
        writer
            .token(length, &prefix.into_iter().chain([char::from(b'A' + low)]).collect::<String>())
    })?;
    writer.token(1, "!")?;
    out.push("\n")?;
    document.rule.source().map_or(Ok(()), |source| write!(out, "\n{source}"))
}

/// As Golly's many-state engines do: down to level 1, whose quadrants are states.
pub fn write_macrocell(out: &mut Output, document: &Document) -> Result<()> {
    macrocell::write_header(out, document)?;
    let planes =
        document.cells.to_sparse(document.file_offset() - macrocell::ROOT_CENTRE)?.into_vec();
    let coding = document.rule.coding();
    let mut forest = Forest::default();
    let root = state_tree::join(&mut forest, planes, &|code| coding.decode(code))?;
    let mut listing =
        Listing { out, forest: &forest, lines: Default::default(), nodes: Default::default() };
    listing.node(root.node, root.level).map(drop)
}

/// Writes each distinct node once, after its quadrants.
struct Listing<'a> {
    out: &'a mut Output,
    forest: &'a Forest,
    /// The number of each line written, by its five numbers.
    lines: hashbrown::HashMap<(u32, [u32; 4]), u32>,
    nodes: hashbrown::HashMap<Node, u32>,
}

impl Listing<'_> {
    fn node(&mut self, node: Node, level: u32) -> Result<u32> {
        if node.is_empty() {
            return Ok(0);
        }
        if let Some(&number) = self.nodes.get(&node) {
            return Ok(number);
        }
        let mut quadrants = [0; 4];
        for (index, number) in quadrants.iter_mut().enumerate() {
            *number = if level == LEAF_LEVEL {
                let corner = index / 2 * 8 + index % 2 * 2;
                self.line(
                    1,
                    [0, 1, 4, 5].map(|place| self.forest.rows(node)[corner + place].into()),
                )?
            } else {
                self.node(self.forest.quadrants(node)[index], level - 1)?
            };
        }
        let number = self.line(level - state_tree::CELL_LOG2, quadrants)?;
        memory::make_room_in(&mut self.nodes)?;
        self.nodes.insert(node, number);
        Ok(number)
    }

    fn line(&mut self, level: u32, quadrants: [u32; 4]) -> Result<u32> {
        if quadrants == [0; 4] {
            return Ok(0);
        }
        memory::make_room_in(&mut self.lines)?;
        let next = self.lines.len() as u32 + 1;
        let number = *self.lines.entry((level, quadrants)).or_insert(next);
        if number == next {
            let [nw, ne, sw, se] = quadrants;
            writeln!(self.out, "{level} {nw} {ne} {sw} {se}")?;
        }
        Ok(number)
    }
}
