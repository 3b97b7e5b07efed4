//! Notes, the tour and the staging. Their keys are those of the JavaScript objects.

use serde::Deserialize;

use crate::Result;
use crate::base::limits::Limit;
use crate::document::notes::{Annotations, MOST_NOTES, Staging};
use crate::format::text::json::{Object, write_member};
use crate::format::text::output::Output;

/// These keys once meant nothing, so one that holds something of another shape is ignored.
pub fn read(root: &Object) -> Result<Annotations> {
    let staging = root.get("staging").filter(|value| value.text.starts_with('{'));
    let annotations = Annotations {
        notes: records(root, "notes")?,
        tour: records(root, "tour")?,
        staging: staging.map(|value| value.to()).transpose()?.unwrap_or_default(),
        scripted: root.has("scripted", "true"),
    };
    annotations.check().map(|()| annotations)
}

fn records<'a, T: Deserialize<'a>>(root: &Object<'a>, key: &str) -> Result<Vec<T>> {
    let mut records = Vec::new();
    let Some(list) = root.get(key) else { return Ok(records) };
    if list.text.strip_prefix('[').is_some_and(|inside| inside.trim_start().starts_with('{')) {
        list.items(&mut |item| {
            Limit::Notes.check(records.len() < MOST_NOTES)?;
            item.to().map(|record| records.push(record))
        })?;
    }
    Ok(records)
}

pub fn write(out: &mut Output, annotations: &Annotations) -> Result<()> {
    let Annotations { notes, tour, staging, scripted } = annotations;
    if !notes.is_empty() {
        write_member(out, "notes", notes)?;
    }
    if !tour.is_empty() {
        write_member(out, "tour", tour)?;
    }
    if *staging != Staging::default() {
        write_member(out, "staging", staging)?;
    }
    if *scripted {
        write_member(out, "scripted", scripted)?;
    }
    Ok(())
}
