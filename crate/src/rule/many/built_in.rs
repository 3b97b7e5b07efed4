//! The rules that are known by name. Their states are numbered as in Golly, so its patterns run.

use super::{Automaton, Family, Rule, RuleText};
use crate::Result;

pub const NAMES: [&str; 3] = ["WireWorld", "BriansBrain", "Langtons-Ant"];

const WIREWORLD: &str = "@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var any1={0,1,2,3}
var any2=any1
var any3=any1
var any4=any1
var any5=any1
var any6=any1
var any7=any1
var any8=any1
var calm1={0,2,3}
var calm2=calm1
var calm3=calm1
var calm4=calm1
var calm5=calm1
var calm6=calm1
1, any1,any2,any3,any4,any5,any6,any7,any8, 2
2, any1,any2,any3,any4,any5,any6,any7,any8, 3
# Wire takes up a signal from one head or two.
3, 1,any1,calm1,calm2,calm3,calm4,calm5,calm6, 1
@NAMES
0 empty
1 electron head
2 electron tail
3 wire
@COLORS
1 40 140 255
2 235 70 70
3 214 158 60
";

/// An ant turns right on white and left on black, flips the cell and steps. Ants that would step
/// onto one cell vanish.
const LANGTONS_ANT: &str = "@RULE Langtons-Ant
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
# What a cell will be, once any ant on it has left.
var white={0,6,7,8,9}
var black={1,2,3,4,5}
# The ants that will step each way, and all other states.
var south={3,9}
var west={4,6}
var north={5,7}
var east={2,8}
var n={0,1,west,north,east}
var e={0,1,south,north,east}
var s={0,1,south,west,east}
var w={0,1,south,west,north}
var any1={white,black}
var any2=any1
var any3=any1
var any4=any1
white, n,e,north,w, 2
white, n,e,s,east, 3
white, south,e,s,w, 4
white, n,west,s,w, 5
black, n,e,north,w, 6
black, n,e,s,east, 7
black, south,e,s,w, 8
black, n,west,s,w, 9
white, any1,any2,any3,any4, 0
black, any1,any2,any3,any4, 1
@NAMES
0 white
1 black
2 ant on white, facing north
3 ant on white, facing east
4 ant on white, facing south
5 ant on white, facing west
6 ant on black, facing north
7 ant on black, facing east
8 ant on black, facing south
9 ant on black, facing west
@COLORS
2 240 80 60
3 240 80 60
4 240 80 60
5 240 80 60
6 190 40 60
7 190 40 60
8 190 40 60
9 190 40 60
";

/// `name` is one of [`NAMES`].
pub fn read(name: &str) -> Result<Automaton> {
    let text = match name {
        "WireWorld" => WIREWORLD,
        "Langtons-Ant" => LANGTONS_ANT,
        _ => {
            let names = ["ready", "firing", "resting"].map(String::from).into();
            let family = Family::Generations(Rule::parse("B2/S")?);
            return Ok(Automaton { names, ..Automaton::new(name.into(), 3, family) });
        }
    };
    Ok(Automaton { source: None, ..RuleText::new(text).read()? })
}
