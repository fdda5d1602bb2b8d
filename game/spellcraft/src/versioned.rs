//! JSON that says which format it is in. The format is read first: a newer file may differ in any other way.

use serde::{
    de::{DeserializeOwned, IgnoredAny},
    Deserialize,
};
use serde_json::Value;
use std::borrow::Cow;

#[derive(Deserialize)]
#[serde(expecting = "{\"format\": 1, ...}")]
struct Heading {
    format: Option<f64>,
}

/// Rewrites a file of one format as the next, all but its number.
pub type Migration = fn(&mut Value) -> Result<(), String>;

/// A kind of file, with the way from each of its earlier formats to today's.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Format {
    what: &'static str,
    most_bytes: usize,
    migrations: &'static [Migration],
}

impl Format {
    /// The first migration takes format 1 to 2, and so on. A new format is one more at the end.
    pub const fn new(what: &'static str, most_bytes: usize, migrations: &'static [Migration]) -> Self {
        Self { what, most_bytes, migrations }
    }

    /// Today's.
    pub const fn number(&self) -> u32 {
        self.migrations.len() as u32 + 1
    }

    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, String> {
        read(&self.upgraded(text)?, self.what, self.number(), self.most_bytes)
    }

    /// A text of an earlier format, in today's. Any other is left as it is, for [`read`] to judge.
    pub fn upgraded<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, String> {
        let is_in = |format: &u32| read::<IgnoredAny>(text, self.what, *format, self.most_bytes).is_ok();
        let Some(found) = (1..self.number()).find(is_in) else { return Ok(text.into()) };
        let mut file: Value = read(text, self.what, found, self.most_bytes)?;
        for (migrate, next) in self.migrations.iter().zip(2_u32..).skip(found as usize - 1) {
            migrate(&mut file)
                .map_err(|cause| format!("it cannot be brought from format {} to {next}: {cause}", next - 1))?;
            file.as_object_mut().map(|fields| fields.insert("format".into(), next.into()));
        }
        Ok(file.to_string().into())
    }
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
        false if ["//", "/*"].iter().any(|mark| text.trim_start().starts_with(mark)) => {
            "it begins with a comment, which JSON does not allow".into()
        }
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
