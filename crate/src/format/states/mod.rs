//! What the pattern formats do differently under a rule of many states, and rule files in a text.

pub mod mcell;

use super::output::Output;
use super::reader::Reader;
use super::text::{self, filled_lines};
use super::{Content, Document, Format, Snapshot, json, macrocell, recognise, rle, runs, script};
use crate::geometry::Point;
use crate::limits::{Limit, TEXT_BYTES};
use crate::memory::Buffer;
use crate::notes::Annotations;
use crate::pattern::Pattern;
use crate::pattern::forest::{Forest, LEAF_LEVEL, Node};
use crate::rule::many::{SECTION, read_file};
use crate::states::{self, Coding, tree};
use crate::topology::Topology;
use crate::{Fault, Result, memory};

/// Splits a text into its pattern and the rule files that come with it. They follow the pattern, or
/// come before an RLE header.
pub fn split_off_rules(text: &str) -> (&str, Vec<&str>) {
    if text.trim_start().starts_with('{') {
        return (text, Vec::new());
    }
    let starts_a_line = |&at: &usize| {
        text[..at]
            .trim_end_matches([' ', '\t'])
            .bytes()
            .last()
            .is_none_or(|byte| b"\r\n!".contains(&byte))
    };
    // Searching for one character is far quicker than for a word.
    let marks = text.match_indices('@').map(|(at, _)| at);
    let mut starts: Vec<usize> = marks
        .filter(|&at| text[at..].starts_with(SECTION))
        .filter(starts_a_line)
        .take(64)
        .collect();
    let Some(&first) = starts.first() else { return (text, Vec::new()) };
    let has_header = |text| filled_lines(text).find(|line| rle::is_header(line));
    let mut pattern = &text[..first];
    let mut end = text.len();
    let last = &text[starts[starts.len() - 1]..];
    // A rule's description may quote a pattern, so only one below its transitions counts.
    let transitions = ["@TABLE", "@TREE"].iter().find_map(|heading| last.find(heading));
    if recognise::is_preamble(pattern)
        && let Some(header) = transitions.and_then(|at| has_header(&last[at..]))
    {
        end = text::before(text, header).len();
        pattern = &text[end..];
    }
    starts.push(end);
    (pattern, starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect())
}

/// A rule file without a pattern is an empty plane under that rule.
pub fn read_rule_alone(input: &mut Reader) -> Result<Content> {
    if let Some(&file) = input.shelf.attached.first() {
        input.document.rule = read_file(file)?;
    }
    Ok(Content::Plane(Pattern::default()))
}

/// Writes a board whose rule is not plain.
pub fn write(snapshot: &Snapshot, annotations: &Annotations, format: Format) -> Result<Buffer<u8>> {
    let &Snapshot { ref document, ref digits, topology } = snapshot;
    let lossy = |loses, instead: Format| Fault::Lossy {
        format: format.name(),
        loses,
        instead: instead.name(),
    };
    if let Some(loses) = format.would_lose(&document.content) {
        return Err(lossy(loses, Format::Json).into());
    }
    let mut out = Output::default();
    match format {
        Format::Json => json::write(&mut out, document, topology, digits, annotations)?,
        Format::Rle | Format::Macrocell => {
            let mut planes = Vec::new();
            for content in snapshot.planes() {
                content
                    .with_pattern(&mut |plane| plane.try_clone().map(|plane| planes.push(plane)))?;
            }
            let outline = outline(document, &planes, annotations)?;
            let write = if format == Format::Rle { write_rle } else { write_macrocell };
            write(&mut out, &outline, topology, &planes)?;
        }
        _ if snapshot.has_states() => return Err(lossy("states", Format::Json).into()),
        _ => return document.write_on(topology, annotations, format),
    }
    Ok(out.into_bytes())
}

/// The document that a file's header describes: with every cell that is not in state 0, and with
/// the notes as a script.
fn outline(document: &Document, planes: &[Pattern], annotations: &Annotations) -> Result<Document> {
    let mut outline = document.try_clone()?;
    if let Content::Plane(cells) = &mut outline.content {
        *cells = states::union(planes)?;
    }
    if *annotations != Annotations::default() {
        outline.comments = script::comments_saying(&outline, annotations)?;
    }
    Ok(outline)
}

fn write_rle(
    out: &mut Output,
    document: &Document,
    topology: Topology,
    planes: &[Pattern],
) -> Result<()> {
    let frame = document.content.frame()?;
    for plane in planes {
        Limit::TextBytes.check(runs::least_length(plane)? <= TEXT_BYTES as u64)?;
    }
    let mut writer = rle::write_header(out, document, topology, frame)?;
    let coding = Coding::of(&document.rule);
    states::for_each_run(planes, coding, &mut |at, length, state| {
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
fn write_macrocell(
    out: &mut Output,
    document: &Document,
    topology: Topology,
    planes: &[Pattern],
) -> Result<()> {
    macrocell::write_header(out, document, topology)?;
    let to_centre = Point::default() - macrocell::ROOT_CENTRE;
    let planes = planes.iter().map(|plane| plane.translated(to_centre)).collect::<Result<_>>()?;
    let coding = Coding::of(&document.rule);
    let mut forest = Forest::default();
    let root = tree::join(&mut forest, planes, &|code| coding.decode(code))?;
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
        let number = self.line(level - tree::CELL_LOG2, quadrants)?;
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
