//! JSON that says which format it is in. The format is read first: a newer file may differ in any other way.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(expecting = "{\"format\": 1, ...}")]
struct Heading {
    format: Option<f64>,
}

/// Reads `what`, such as "a spell file", if it is within `most_bytes` and in this `format`.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str, what: &str, format: u32, most_bytes: usize) -> Result<T, String> {
    if text.len() > most_bytes {
        return Err(format!("it is larger than {} MB, the limit for {what}", most_bytes >> 20));
    }
    let text = unfenced(text.trim_start_matches('\u{feff}'));
    if text.trim().is_empty() {
        return Err("it is empty".into());
    }
    let unreadable = |error: serde_json::Error| match error.is_eof() {
        true => format!("it is cut short, at line {}. Some of it was not copied or saved", error.line()),
        false if !text.trim_start().starts_with(['{', '[']) => format!("it is not {what}, but some other text"),
        false => format!("it is not {what}: {}", on_one_line(&error.to_string())),
    };
    match serde_json::from_str::<Heading>(text).map_err(unreadable)?.format {
        Some(found) if found == f64::from(format) => serde_json::from_str(text).map_err(unreadable),
        Some(found) if found > f64::from(format) => {
            Err(format!("it has format {found}, from a newer release; this one reads format {format}"))
        }
        _ => Err(format!("it is not {what}: it lacks \"format\": {format}")),
    }
}

/// What is between the backticks, if a chat has put some round the text.
fn unfenced(text: &str) -> &str {
    let fenced = text.split_once('`').filter(|(before, _)| !before.contains('{'));
    let inside = fenced.and_then(|(_, rest)| Some(&rest[rest.find('{')?..]));
    inside.map_or(text, |inside| {
        inside
            .rsplit_once('`')
            .filter(|(_, after)| !after.contains('}'))
            .map_or(inside, |(body, _)| body.trim_end_matches('`'))
    })
}

/// serde's messages quote the text at fault, however long it is and whatever it holds.
pub(crate) fn on_one_line(message: &str) -> String {
    message.chars().take(400).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
