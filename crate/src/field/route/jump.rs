//! Jump point search (Harabor and Grastien), for octile moves without weights or cut corners.
//!
//! Of the many equal routes over open floor, only those that take their diagonal steps first are
//! tried. Such a route goes straight on until a wall beside it ends, so no cell before that needs a
//! visit. Rows and columns are words of bits, so one look finds that spot. A jump ends on the rim
//! of its patch in any case, so that a short route never looks far.

use super::Route;
use super::patch::{Patch, Patches, SIDE};
use super::search::Search;
use crate::Result;
use crate::cells::bit_grid::set_bits;
use crate::field::Lattice;
use crate::field::lattice::{Place, STEPS};
use crate::field::obstacles::Obstacles;

pub fn find(
    lattice: Lattice,
    obstacles: Obstacles,
    limit: Option<f64>,
    start: Place,
    goal: Place,
) -> Result<Option<Route>> {
    let mut patches = Patches::new(obstacles);
    let mut search = Search::new(lattice, goal, limit);
    search.begin(start)?;
    while let Some(visit) = search.visit() {
        if visit.place == goal {
            return search.retrace(goal, |_| Ok(1)).map(Some);
        }
        let (patch, here) = patches.around(visit.place)?;
        let goal_x = (goal.0 + here.0).wrapping_sub(visit.place.0);
        let goal_y = (goal.1 + here.1).wrapping_sub(visit.place.1);
        let view = View { patch, goal: (goal_x, goal_y) };

        let free = view.free_around(here);
        let wanted = visit.heading.map_or(0xff, |heading| onward(heading, free));
        for direction in set_bits((wanted & free & lattice.exits(free & 0xf)).into()) {
            let steps = view.jump(here, direction);
            if steps > 0 {
                let cost = visit.cost + steps as u64 * search.open_floor.price(direction);
                search.offer(ahead(visit.place, direction, steps), cost, direction)?;
            }
        }
    }
    Ok(None)
}

#[inline]
fn ahead((x, y): Place, direction: usize, steps: usize) -> Place {
    let (across, down) = STEPS[direction];
    let along =
        |start: usize, sign: i8| start.wrapping_add_signed(isize::from(sign) * steps as isize);
    (along(x, across), along(y, down))
}

/// A patch, and where the goal is in its coordinates, which may be far outside.
struct View<'a> {
    patch: &'a Patch,
    goal: Place,
}

/// For each block of three by three cells, a bit a cell in row order: the directions that are set.
const DIRECTIONS_OF_BLOCK: [u8; 512] = {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * 8 {
        let (block, direction) = (entry / 8, entry % 8);
        let (across, down) = STEPS[direction];
        table[block] |= ((block >> (4 + 3 * down + across) & 1) << direction) as u8;
        entry += 1;
    }
    table
};

impl View<'_> {
    /// The directions in which the neighbour is free.
    #[inline]
    fn free_around(&self, (x, y): Place) -> u32 {
        let three = |y: usize| self.patch.rows[y % SIDE] >> (x - 1) & 7;
        DIRECTIONS_OF_BLOCK[(three(y - 1) | three(y) << 3 | three(y + 1) << 6) as usize].into()
    }

    /// How many steps lead to the next cell that needs a visit; zero if a wall comes first.
    #[inline]
    fn jump(&self, from: Place, direction: usize) -> usize {
        if direction < 4 {
            return self.jump_straight(from, direction);
        }
        let (mut place, mut steps) = (from, 0);
        let (across, down) = STEPS[direction];
        let (horizontal, vertical) = (if across > 0 { 1 } else { 3 }, if down > 0 { 2 } else { 0 });
        loop {
            let next = ahead(place, direction, 1);
            let rows = [place.1, next.1].map(|y| self.patch.rows[y % SIDE]);
            if (rows[0] & rows[1]) >> next.0 & rows[1] >> place.0 & 1 == 0 {
                return 0;
            }
            place = next;
            steps += 1;
            let is_inner = |along: usize| (1..SIDE - 1).contains(&along);
            if !is_inner(place.0) || !is_inner(place.1) || place == self.goal {
                return steps;
            }
            if self.jump_straight(place, horizontal) + self.jump_straight(place, vertical) > 0 {
                return steps;
            }
        }
    }

    #[inline(always)]
    fn jump_straight(&self, (x, y): Place, direction: usize) -> usize {
        let (across, down) = STEPS[direction];
        let (lanes, lane, along, (goal_along, goal_lane)) = match down {
            0 => (&self.patch.rows, y, x, self.goal),
            _ => (&self.patch.columns, x, y, (self.goal.1, self.goal.0)),
        };
        let [left, free, right] = [lane - 1, lane, lane + 1].map(|lane| lanes[lane % SIDE]);
        let goal = u64::from((goal_lane == lane) & (goal_along < SIDE)) << (goal_along % SIDE);
        let stops = !free | goal | 1 | 1 << (SIDE - 1);
        let stop = if across + down > 0 {
            let openings = left & !(left << 1) | right & !(right << 1);
            along + 1 + ((stops | openings) >> (along + 1)).trailing_zeros() as usize
        } else {
            let openings = left & !(left >> 1) | right & !(right >> 1);
            along - 1 - ((stops | openings) << (SIDE - along)).leading_zeros() as usize
        };
        stop.abs_diff(along) * (free >> stop & 1) as usize
    }
}

/// The directions worth trying after a step in direction `heading`, given the free neighbours.
///
/// After a diagonal they are itself and its two parts. After a straight step a turn is worth trying
/// only where a wall beside the last cell kept the route from turning sooner.
#[inline]
fn onward(heading: usize, free: u32) -> u32 {
    let straight = |turns: usize| 1 << ((heading + turns) % 4);
    let diagonal_after = |turns: usize| straight(turns) << 4;
    if heading >= 4 {
        return diagonal_after(0) | straight(0) | straight(1);
    }
    let mut directions = straight(0);
    if free & diagonal_after(1) == 0 {
        directions |= straight(1) | diagonal_after(0);
    }
    if free & diagonal_after(2) == 0 {
        directions |= straight(3) | diagonal_after(3);
    }
    directions
}
