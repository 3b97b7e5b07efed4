//! Themes and colours, as scripts spell them.

use super::tokens::Arguments;
use crate::document::notes::Staging;

/// What LifeViewer draws notes in until it is told otherwise. It stands for no colour here.
pub const PLAIN: &str = "#f0ffff";

/// LifeViewer's themes in the order of their numbers: the nearest palette, and whether the theme
/// shows where cells have been.
const THEMES: [(&str, &str, bool); 20] = [
    ("Mono", "print", false),
    ("Blues", "ocean", true),
    ("Fire", "ember", true),
    ("Poison", "forest", true),
    ("Yellow", "ember", true),
    ("Gray", "print", true),
    ("Inverse", "print", false),
    ("Day", "default", true),
    ("Occupied", "print", true),
    ("Red", "ember", true),
    ("LifeHistory", "forest", true),
    ("Generations", "ember", true),
    ("Golly", "default", false),
    ("MCell", "ember", false),
    ("Catagolue", "forest", false),
    ("Caterer", "default", false),
    ("Life32", "ocean", false),
    ("Margolus", "ember", true),
    ("PCA", "ocean", true),
    ("Book", "default", true),
];

/// `name` may be a number.
pub fn set_theme(name: &str, staging: &mut Staging) -> Option<()> {
    if name.eq_ignore_ascii_case("CUSTOM") {
        return Some(());
    }
    let by_name = || THEMES.iter().find(|theme| theme.0.eq_ignore_ascii_case(name));
    let (_, palette, history) =
        name.parse().map_or_else(|_| by_name(), |n: usize| THEMES.get(n))?;
    staging.palette = Some((*palette).into());
    staging.history = Some(*history);
    Some(())
}

/// The first theme that reads as this staging's palette.
pub fn theme_of(staging: &Staging) -> Option<&'static str> {
    let wanted = (staging.palette.as_deref()?, staging.history?);
    THEMES.iter().find(|theme| (theme.1, theme.2) == wanted).map(|theme| theme.0)
}

/// The colour of cells that `COLOR` sets by this name.
pub fn of_cells<'a>(name: &str, staging: &'a mut Staging) -> Option<&'a mut Option<String>> {
    Some(match name {
        "BACKGROUND" | "OFF" | "0" => &mut staging.background,
        "ALIVE" | "ON" | "1" => &mut staging.live,
        "ALIVERAMP" => &mut staging.old,
        "DEAD" => &mut staging.trail,
        "DEADRAMP" | "HISTORY" => &mut staging.envelope,
        _ => return None,
    })
}

/// Colours for cells were chosen against LifeViewer's black, and those for the past ask to see it.
pub fn settle(staging: &mut Staging) {
    let shows_past = staging.old.is_some() || staging.trail.is_some() || staging.envelope.is_some();
    if shows_past {
        staging.history = Some(true);
    }
    if shows_past || staging.live.is_some() {
        staging.background.get_or_insert_with(|| "#000000".into());
    }
}

/// Three numbers, `#rrggbb` or a name, as CSS spells it.
pub fn read(rest: &mut Arguments) -> Option<String> {
    let is_colour = |word: &str| match word.strip_prefix('#') {
        Some(digits) => digits.len() == 6 && digits.bytes().all(|byte| byte.is_ascii_hexdigit()),
        None => word.len() <= 24 && word.bytes().all(|byte| byte.is_ascii_alphabetic()),
    };
    if let Some(word) = rest.word_if(is_colour) {
        return Some(word.to_ascii_lowercase());
    }
    let [red, green, blue] = rest.numbers()?.map(|part| part as u8);
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}

/// A note's colour as a script can say it. Other colour spaces than RGB come out plain.
pub fn spell(colour: Option<&str>) -> String {
    let colour = colour.unwrap_or(PLAIN);
    if let Some(parts) = colour.strip_prefix("rgb") {
        let parts: Vec<_> =
            parts.split(['a', '(', ',', ' ', ')']).filter(|p| !p.is_empty()).collect();
        return read(&mut Arguments(&parts)).unwrap_or(PLAIN.into());
    }
    match (colour, colour.strip_prefix('#')) {
        (_, Some(digits)) if matches!(digits.len(), 3 | 4) => {
            digits.chars().take(3).fold("#".into(), |hex, digit| format!("{hex}{digit}{digit}"))
        }
        (_, Some(digits)) if digits.len() == 8 => colour[..7].into(),
        ("transparent" | "currentcolor" | "currentColor", _) => PLAIN.into(),
        ("accent", _) => "turquoise".into(),
        ("gate", _) => "hotpink".into(),
        ("good", _) => "limegreen".into(),
        ("bad", _) => "tomato".into(),
        _ => read(&mut Arguments(&[colour])).unwrap_or(PLAIN.into()),
    }
}
