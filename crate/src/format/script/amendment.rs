//! What a script cannot say exactly, such as a colour in `hsl(…)` or a stop in the past.
//!
//! It is JSON, in comments that LifeViewer passes over. Its lists are made of runs of the script's
//! own items, as `[first, count]`, and of whole items in between:
//!
//! ```text
//! lifegate-notes:{"script":1234,"notes":[[0,2],{"kind":"mark","x":1,"y":1,"colour":"accent"}]}
//! ```

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use crate::document::notes::{Annotations, MOST_NOTES, Note, Staging, Stop};
use crate::format::text::json::spell;

const LABEL: &str = "lifegate-notes:";
const LINE_CHARS: usize = 1000;

/// What is left out is as the script says.
#[derive(Serialize, Deserialize)]
struct Amendment {
    /// The checksum of the script that this amends.
    script: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    notes: Option<Vec<Entry<Note>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tour: Option<Vec<Entry<Stop>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    staging: Option<Staging>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Entry<T> {
    Run(usize, usize),
    Item(T),
}

pub fn is_line(comment: &str) -> bool {
    comment.starts_with(LABEL)
}

/// The comments that turn what a script has `said` into what is `wanted`. None, if they are alike.
pub fn lines(script: u32, said: &Annotations, wanted: &Annotations) -> Vec<String> {
    let amendment = Amendment {
        script,
        notes: entries(&said.notes, &wanted.notes),
        tour: entries(&said.tour, &wanted.tour),
        staging: (said.staging != wanted.staging).then(|| wanted.staging.clone()),
    };
    if let Amendment { notes: None, tour: None, staging: None, .. } = amendment {
        return Vec::new();
    }
    // Without white space, a line can be broken anywhere, and holds no word that opens a script.
    let mut symbols = Vec::new();
    for symbol in spell(&amendment).chars() {
        if symbol.is_whitespace() || symbol.is_control() {
            symbols.extend(format!("\\u{:04x}", u32::from(symbol)).chars());
        } else {
            symbols.push(symbol);
        }
    }
    symbols
        .chunks(LINE_CHARS)
        .map(|line| LABEL.chars().chain(line.iter().copied()).collect())
        .collect()
}

fn entries<T: Clone + PartialEq + Serialize>(said: &[T], wanted: &[T]) -> Option<Vec<Entry<T>>> {
    (said != wanted).then_some(())?;
    let places: HashMap<_, _> = said.iter().map(spell).zip(0..).collect();
    let mut entries = Vec::new();
    for item in wanted {
        match (entries.last_mut(), places.get(&spell(item))) {
            (Some(Entry::Run(first, count)), _) if said.get(*first + *count) == Some(item) => {
                *count += 1
            }
            (_, Some(&place)) => entries.push(Entry::Run(place, 1)),
            (_, None) => entries.push(Entry::Item(item.clone())),
        }
    }
    Some(entries)
}

/// None if the lines are damaged, or were written for another script.
pub fn apply(lines: &[String], script: u32, said: &Annotations) -> Option<Annotations> {
    let json: String = lines.iter().map(|line| &line[LABEL.len()..]).collect();
    let amendment: Amendment = serde_json::from_str(&json).ok()?;
    (amendment.script == script).then_some(())?;
    let exact = Annotations {
        notes: items(amendment.notes, &said.notes)?,
        tour: items(amendment.tour, &said.tour)?,
        staging: amendment.staging.unwrap_or_else(|| said.staging.clone()),
        scripted: true,
    };
    exact.check().is_ok().then_some(exact)
}

fn items<T: Clone>(entries: Option<Vec<Entry<T>>>, said: &[T]) -> Option<Vec<T>> {
    let Some(entries) = entries else { return Some(said.to_vec()) };
    let mut items = Vec::new();
    for entry in entries {
        match entry {
            Entry::Run(first, count) => items.extend_from_slice(said.get(first..)?.get(..count)?),
            Entry::Item(item) => items.push(item),
        }
        (items.len() <= MOST_NOTES).then_some(())?;
    }
    Some(items)
}
