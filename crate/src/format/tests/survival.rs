//! What every save promises. The fuzz targets hold their inputs to it too, so it uses only the
//! crate's front door, which the module above calls `lifegate`.

use serde_json::Value;

use super::lifegate::format::{Format, ReadOptions};
use super::lifegate::{Board, ErrorCode, Result};

/// Panics unless the board reopens from this format with the same future and the same notes.
/// Returns the reopened board; or the refusal, if saving is refused or memory runs out.
pub fn check_survival(saved: &Board, format: Format) -> Result<Board> {
    let text = saved.save(format)?;
    let read = match Board::parse(&text, &ReadOptions::default()) {
        Err(error) if error.code() == ErrorCode::OutOfMemory => return Err(error),
        other => other.unwrap_or_else(|error| panic!("{error}\n{text}")),
    };
    assert_eq!(essence(&read, format)?, essence(saved, format)?, "{text}");
    Ok(read)
}

/// The board as JSON, without what this format need not keep.
fn essence(board: &Board, format: Format) -> Result<Value> {
    let mut json: Value = serde_json::from_str(&board.save(Format::Json)?).unwrap();
    let members = json.as_object_mut().unwrap();
    let mut leave_out = |keys: &[&str]| members.retain(|key, _| !keys.contains(&key.as_str()));
    if format != Format::Json {
        leave_out(&["name", "comments", "field", "scripted", "staging"]);
    }
    let has_notes = !board.annotations().notes.is_empty();
    if !matches!(format, Format::Json | Format::Rle | Format::Macrocell) && !has_notes {
        leave_out(&["generation"]);
    }
    // Plaintext moves a pattern without notes to the origin.
    if format == Format::Cells && !board.topology().is_bounded() && !has_notes {
        leave_out(&["x", "y"]);
        let rows = board.save(format)?.lines().filter(|line| !line.starts_with('!')).collect();
        members.insert("live".into(), rows);
    }
    if let Some(Value::String(file)) = members.get_mut("ruleFile") {
        *file = file
            .split(['\r', '\n'])
            .filter(|line| !line.trim().is_empty())
            .map(str::trim)
            .collect();
    }
    Ok(json)
}
