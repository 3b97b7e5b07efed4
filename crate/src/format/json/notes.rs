//! Notes, the tour and the staging. Their keys are those of the JavaScript objects.

use crate::Result;
use crate::document::notes::{Annotations, MOST_NOTES, Note, NoteKind, Staging, Stop, Track, View};
use crate::format::text::json::{Object, Value, write_string};
use crate::format::text::number::parse_decimal;
use crate::format::text::output::Output;

const KINDS: [NoteKind; 5] =
    [NoteKind::Label, NoteKind::Mark, NoteKind::Arrow, NoteKind::Caption, NoteKind::Polygon];
const KIND_NAMES: [&str; 5] = ["\"label\"", "\"mark\"", "\"arrow\"", "\"caption\"", "\"polygon\""];

/// A type with a JSON spelling.
trait Stored: Sized {
    fn read(value: Value) -> Result<Self>;
    fn write(&self, out: &mut Output) -> Result<()>;
}

impl Stored for f64 {
    fn read(value: Value) -> Result<Self> {
        parse_decimal(value.text).ok_or_else(|| value.expected("a number"))
    }

    fn write(&self, out: &mut Output) -> Result<()> {
        write!(out, "{self}")
    }
}

impl Stored for bool {
    fn read(value: Value) -> Result<Self> {
        value.boolean()
    }

    fn write(&self, out: &mut Output) -> Result<()> {
        write!(out, "{self}")
    }
}

impl Stored for String {
    fn read(value: Value) -> Result<Self> {
        Ok(value.string()?.to_owned())
    }

    fn write(&self, out: &mut Output) -> Result<()> {
        write_string(out, self)
    }
}

impl Stored for NoteKind {
    fn read(value: Value) -> Result<Self> {
        Ok(KINDS[value.choice(&KIND_NAMES)?])
    }

    fn write(&self, out: &mut Output) -> Result<()> {
        out.push(KIND_NAMES[*self as usize])
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn read(value: Value) -> Result<Self> {
        let mut items = Vec::new();
        value.items(&mut |item| {
            if items.len() == MOST_NOTES {
                return Err(item.fault(format_args!("Too large: the limit is {MOST_NOTES} notes.")));
            }
            items.push(T::read(item)?);
            Ok(())
        })?;
        Ok(items)
    }

    fn write(&self, out: &mut Output) -> Result<()> {
        out.push("[")?;
        for (index, item) in self.iter().enumerate() {
            out.push(if index == 0 { "" } else { "," })?;
            item.write(out)?;
        }
        out.push("]")
    }
}

impl Stored for [f64; 2] {
    fn read(value: Value) -> Result<Self> {
        Vec::<f64>::read(value)?.try_into().map_err(|_| value.expected("a point, as [x, y]"))
    }

    fn write(&self, out: &mut Output) -> Result<()> {
        self.to_vec().write(out)
    }
}

fn optional<T: Stored>(object: &Object, key: &str) -> Result<Option<T>> {
    object.get(key).map(T::read).transpose()
}

/// Writes a member, if there is a value, after a comma unless it is the object's first.
fn member<T: Stored>(out: &mut Output, start: usize, key: &str, value: Option<&T>) -> Result<()> {
    let Some(value) = value else { return Ok(()) };
    let comma = if out.len() == start { "" } else { "," };
    write!(out, "{comma}\"{key}\":")?;
    value.write(out)
}

/// Spells a struct as an object. A key is its field's name, unless another is given.
macro_rules! stored {
    ($name:ident { $($field:ident),* } optional { $($option:ident $(as $key:literal)?),* }) => {
        impl Stored for $name {
            fn read(value: Value) -> Result<Self> {
                let object = value.object()?;
                Ok(Self {
                    $($field: Stored::read(object.require(stringify!($field))?)?,)*
                    $($option: optional(&object, [$($key,)? stringify!($option)][0])?,)*
                })
            }

            fn write(&self, out: &mut Output) -> Result<()> {
                out.push("{")?;
                let start = out.len();
                $(member(out, start, stringify!($field), Some(&self.$field))?;)*
                $(member(out, start, [$($key,)? stringify!($option)][0], self.$option.as_ref())?;)*
                out.push("}")
            }
        }
    };
}

stored!(Note { kind } optional {
    x, y, width, height, to_x as "toX", to_y as "toY", points,
    text, colour, from, until, size, zoom, dx, dy
});
stored!(View { x, y, width, height } optional { zoom });
stored!(Stop { generation } optional { view, follow, wavefront, caption, pause, rate, step });
stored!(Track { since, east, south, west, north } optional {});
stored!(Staging {} optional {
    view, follow, track, rate, step, autoplay, guided, restart, halt,
    grid, history, palette, background, live, old, trail, envelope
});

pub fn read(root: &Object) -> Result<Annotations> {
    let annotations = Annotations {
        notes: optional(root, "notes")?.unwrap_or_default(),
        tour: optional(root, "tour")?.unwrap_or_default(),
        staging: optional(root, "staging")?.unwrap_or_default(),
        scripted: optional(root, "scripted")?.unwrap_or_default(),
    };
    annotations.check().map(|()| annotations)
}

/// Adds members to the object that is being written, which is all of `out`.
pub fn write(out: &mut Output, annotations: &Annotations) -> Result<()> {
    let Annotations { notes, tour, staging, scripted } = annotations;
    member(out, 0, "notes", Some(notes).filter(|notes| !notes.is_empty()))?;
    member(out, 0, "tour", Some(tour).filter(|tour| !tour.is_empty()))?;
    member(out, 0, "staging", Some(staging).filter(|staging| **staging != Staging::default()))?;
    member(out, 0, "scripted", scripted.then_some(&true))
}
