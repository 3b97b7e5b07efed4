//! Reads a `@TABLE` section: three descriptors, then variables and transitions.

use hashbrown::HashMap;

use super::file::{RuleText, Section, shortened};
use super::table::{RuleTable, Symmetry, Transition, Variable};
use crate::Result;
use crate::base::memory::Buffer;

const MOST_TRANSITIONS: usize = 1 << 18;
const MOST_VARIABLES: usize = 1 << 14;
/// The variables that stand for the states themselves.
const STATES: usize = 256;

/// Each neighbourhood's name, its inputs' places in a square, and the symmetries that it has
/// besides `none` and `permute`. All but the last list their neighbours clockwise from north.
const NEIGHBOURHOODS: [(&str, &[usize], &[&str]); 4] = [
    ("vonNeumann", &[4, 1, 5, 7, 3], &["rotate4", "rotate4reflect", "reflect_horizontal"]),
    (
        "Moore",
        &[4, 1, 2, 5, 8, 7, 6, 3, 0],
        &["rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal"],
    ),
    ("hexagonal", &[4, 1, 5, 8, 7, 3, 0], &["rotate2", "rotate3", "rotate6", "rotate6reflect"]),
    ("oneDimensional", &[4, 3, 5], &["reflect"]),
];

struct TableReader<'a> {
    file: RuleText<'a>,
    states: usize,
    inputs: usize,
    variables: Buffer<Variable>,
    numbers: HashMap<&'a str, u16>,
}

impl RuleTable {
    /// Also returns the number of states.
    pub fn read(section: Section) -> Result<(usize, Self)> {
        let file = section.file;
        let states = descriptor(section, &["n_states"])?;
        let Ok(states @ 2..=256) = states.parse() else {
            return Err(file.fault(states, "n_states must be from 2 to 256."));
        };
        let name = descriptor(section, &["neighborhood", "neighbourhood"])?;
        let known = NEIGHBOURHOODS.into_iter().find(|known| known.0.eq_ignore_ascii_case(name));
        let Some((_, places, symmetries)) = known else {
            let expected =
                "the neighborhood must be Moore, vonNeumann, hexagonal or oneDimensional";
            return Err(file.fault(name, format_args!("{expected}, not \"{}\".", shortened(name))));
        };
        let name = descriptor(section, &["symmetries"])?;
        let symmetry = match name.to_ascii_lowercase().as_str() {
            "permute" => Symmetry::Permute,
            name if name == "none" || symmetries.contains(&name) => images(name, places.len() - 1),
            _ => {
                let known = symmetries.join(", ");
                let message = format_args!("the symmetries must be none, {known} or permute.");
                return Err(file.fault(name, message));
            }
        };

        let mut reader = TableReader::new(file, states, places.len())?;
        let mut transitions = Buffer::new();
        for line in section.lines().skip_while(|line| as_descriptor(line).is_some()) {
            match line.split_once([' ', '\t']) {
                Some(("var", definition)) => reader.define(definition)?,
                _ if transitions.len() == MOST_TRANSITIONS => {
                    return Err(file.fault(line, "the limit is 2^18 transitions."));
                }
                _ => transitions.push(reader.transition(line)?)?,
            }
        }
        Ok((states, Self::new(states, places, symmetry, reader.variables, transitions)?))
    }
}

fn as_descriptor(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').filter(|_| !line.starts_with("var "))
}

/// The value of the descriptor that has one of these names.
fn descriptor<'a>(section: Section<'a>, keys: &[&str]) -> Result<&'a str> {
    let mut descriptors = section.lines().map_while(as_descriptor);
    let found =
        descriptors.find(|(key, _)| keys.contains(&key.trim().to_ascii_lowercase().as_str()));
    found.map(|(_, value)| value.trim()).ok_or_else(|| {
        let first_other = section.lines().find(|line| as_descriptor(line).is_none());
        let message = format_args!("\"{}:\" must come before variables and transitions.", keys[0]);
        section.file.fault(first_other.unwrap_or(section.heading), message)
    })
}

/// The turns and reflections of a ring of `neighbours` that a symmetry's name stands for.
fn images(name: &str, neighbours: usize) -> Symmetry {
    let turns = match name.as_bytes() {
        // Swapping a line's two neighbours is half a turn of their ring.
        b"reflect" => 2,
        [b'r', b'o', b't', b'a', b't', b'e', digit, ..] => usize::from(digit - b'0'),
        _ => 1,
    };
    let directions: &[usize] = if name.contains("reflect") { &[1, neighbours - 1] } else { &[1] };
    let mut images = Vec::new();
    for direction in directions {
        for start in (0..neighbours).step_by(neighbours / turns) {
            let ring = (0..neighbours).map(|step| 1 + (start + step * direction) % neighbours);
            images.push(std::iter::once(0).chain(ring).collect());
        }
    }
    Symmetry::Images(images)
}

fn words<'a>(text: &'a str, separators: &'static str) -> impl Iterator<Item = &'a str> {
    let separates = |symbol: char| symbol.is_whitespace() || separators.contains(symbol);
    text.split(separates).filter(|word| !word.is_empty())
}

impl<'a> TableReader<'a> {
    fn new(file: RuleText<'a>, states: usize, inputs: usize) -> Result<Self> {
        let mut variables = Buffer::with_capacity(STATES)?;
        (0..=u8::MAX).try_for_each(|state| variables.push(Variable::of([state])))?;
        Ok(Self { file, states, inputs, variables, numbers: HashMap::new() })
    }

    /// The number of the variable or state that a word names.
    fn term(&self, word: &str) -> Result<u16> {
        if let Some(&number) = self.numbers.get(word) {
            return Ok(number);
        }
        let (shown, last) = (shortened(word), self.states - 1);
        match word.parse::<u64>() {
            Ok(state) if state <= last as u64 => Ok(state as u16),
            Ok(_) => {
                Err(self.file.fault(word, format_args!("state {shown} is past the last, {last}.")))
            }
            Err(_) => {
                let message =
                    format_args!("\"{shown}\" is neither a state nor a variable defined above.");
                Err(self.file.fault(word, message))
            }
        }
    }

    /// Reads `a={1,2,b}`.
    fn define(&mut self, definition: &'a str) -> Result<()> {
        let mut words = words(definition, "={,}");
        let name = words.next();
        let mut terms = Vec::new();
        let mut seen = hashbrown::HashSet::new();
        for word in words {
            terms.extend(Some(self.term(word)?).filter(|&term| seen.insert(term)));
        }
        let (Some(name), 1..=1024) = (name, terms.len()) else {
            let message = "a variable is written like var a={1,2}, with up to 1024 members.";
            return Err(self.file.fault(definition, message));
        };
        if self.variables.len() == STATES + MOST_VARIABLES {
            return Err(self.file.fault(name, "the limit is 2^14 variables."));
        }
        let variable = Variable::of(terms.into_iter().flat_map(|term| self.states_of(term)));
        self.numbers.insert(name, self.variables.len() as u16);
        self.variables.push(variable)
    }

    fn states_of(&self, term: u16) -> Vec<u8> {
        match u8::try_from(term) {
            Ok(state) => vec![state],
            Err(_) => self.variables[usize::from(term)].states(),
        }
    }

    fn transition(&self, line: &str) -> Result<Transition> {
        let count = self.inputs + 1;
        // Like Golly, this takes whatever follows the output for a remark.
        let is_unspaced = line.bytes().take_while(u8::is_ascii_digit).count() >= count;
        let names: Vec<&str> = if is_unspaced && !line.contains(',') {
            (0..count).map(|index| &line[index..=index]).collect()
        } else {
            words(line, ",").take(count).collect()
        };
        let terms = names.iter().map(|name| self.term(name)).collect::<Result<Vec<_>>>()?;
        if terms.len() < count {
            let message = format_args!("a transition has {count} entries, not {}.", terms.len());
            return Err(self.file.fault(line, message));
        }

        let is_bound = |&(_, term): &(&str, u16)| {
            usize::from(term) >= STATES && terms.iter().filter(|&&other| other == term).count() > 1
        };
        let mut bound: Vec<_> =
            names.iter().copied().zip(terms.iter().copied()).filter(is_bound).collect();
        // Golly's expansion varies the last name of the alphabet most slowly.
        bound.sort_unstable_by(|one, other| other.cmp(one));
        bound.dedup();

        let mut transition = Transition { output: terms[self.inputs], ..Transition::default() };
        transition.inputs[..self.inputs].copy_from_slice(&terms[..self.inputs]);
        for (slot, &(_, term)) in transition.bound.iter_mut().zip(&bound) {
            *slot = term;
        }
        if !transition.bound.contains(&transition.output) {
            let [state] = self.states_of(transition.output)[..] else {
                let message = "the output must be a state, or a variable that is among the inputs.";
                return Err(self.file.fault(names[self.inputs], message));
            };
            transition.output = state.into();
        }
        Ok(transition)
    }
}
