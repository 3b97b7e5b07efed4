//! Rule trees: each cell of the neighbourhood in turn picks a child, and the last picks a state.

use super::Square;
use super::file::{Section, shortened};
use crate::Result;
use crate::base::memory::Buffer;
use crate::rule::{MOORE, VON_NEUMANN};

/// The places in a square, in the order that they are asked. Four neighbours skip the corners.
const ORDER: [usize; 9] = [0, 2, 6, 8, 1, 3, 5, 7, 4];

#[derive(Debug)]
pub struct Tree {
    order: &'static [usize],
    /// Each node's children, by state: where they start in this list, or at the last level a state.
    children: Buffer<u32>,
    root: u32,
}

impl Tree {
    pub fn next(&self, square: &Square) -> u8 {
        let descend =
            |node: u32, &place: &usize| self.children[node as usize + usize::from(square[place])];
        self.order.iter().fold(self.root, descend) as u8
    }

    pub fn inputs(&self) -> u16 {
        if self.order.len() == ORDER.len() { MOORE } else { VON_NEUMANN }
    }

    /// Also returns the number of states.
    pub fn read(section: Section) -> Result<(usize, Self)> {
        let file = section.file;
        let setting = |key: &str, is_valid: fn(usize) -> bool, expected: &str| {
            let mut settings = section.lines().map_while(|line| line.split_once('='));
            let Some((_, value)) = settings.find(|(name, _)| name.trim() == key) else {
                return Err(file.fault(section.heading, format_args!("the tree lacks {key}.")));
            };
            let number = value.trim().parse().ok().filter(|&number| is_valid(number));
            number.ok_or_else(|| file.fault(value, format_args!("{key} must be {expected}.")))
        };
        let states = setting("num_states", |n| (2..=256).contains(&n), "from 2 to 256")?;
        let neighbours = setting("num_neighbors", |n| n == 4 || n == 8, "4 or 8")?;
        let nodes = setting("num_nodes", |n| n > 0, "a count")?;

        let mut children = Buffer::new();
        let mut depths = Buffer::new();
        let mut last = section.heading;
        for line in section.lines().skip_while(|line| line.contains('=')) {
            let depth = read_node(section, line, states, &depths, &mut children)?;
            depths.push(depth)?;
            last = line;
        }
        if depths.len() != nodes {
            let found = depths.len();
            return Err(
                file.fault(last, format_args!("num_nodes is {nodes}, but there are {found}."))
            );
        }
        if depths.last() != Some(&(neighbours + 1)) {
            let message = format_args!("the last node must be of depth {}.", neighbours + 1);
            return Err(file.fault(last, message));
        }
        let root = (children.len() - states) as u32;
        Ok((states, Self { order: &ORDER[8 - neighbours..], children, root }))
    }
}

/// Adds a node's children, and returns its depth. `depths` are those of the nodes before it.
fn read_node(
    section: Section,
    line: &str,
    states: usize,
    depths: &[usize],
    children: &mut Buffer<u32>,
) -> Result<usize> {
    let file = section.file;
    if line.split_whitespace().count() != states + 1 {
        return Err(file.fault(line, format_args!("a node is its depth and {states} numbers.")));
    }
    let mut depth = None;
    for word in line.split_whitespace() {
        let Ok(number) = word.parse::<usize>() else {
            return Err(file.fault(word, format_args!("\"{}\" is not a number.", shortened(word))));
        };
        match depth {
            None if (1..=ORDER.len()).contains(&number) => depth = Some(number),
            None => return Err(file.fault(word, "a node's depth is from 1 to 9.")),
            Some(1) if number < states => children.push(number as u32)?,
            Some(1) => return Err(file.fault(word, format_args!("there is no state {number}."))),
            Some(depth) if depths.get(number) == Some(&(depth - 1)) => {
                children.push((number * states) as u32)?;
            }
            Some(_) => {
                let message = format_args!("node {number} is not an earlier one, one level down.");
                return Err(file.fault(word, message));
            }
        }
    }
    Ok(depth.unwrap_or(0))
}
