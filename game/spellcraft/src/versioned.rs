//! JSON that says which format it is in. The format is read first: a newer file may differ in any other way.

use crate::language::named;
use crate::tr;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::Deserialize;
use serde_json::Value;
use std::borrow::Cow;

#[derive(Deserialize)]
#[serde(expecting = "{\"format\": 1, ...}")]
struct Heading {
    format: Option<f64>,
}

/// Why a file cannot be read. `what` is its kind, such as "a spell file".
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReadError {
    #[error("{}", tr!("versioned-larger-than-mb", megabytes, what = named("file", .what)))]
    TooLarge { what: &'static str, megabytes: usize },
    #[error("{}", tr!("versioned-empty"))]
    Empty,
    #[error("{}", tr!("versioned-cut-short-line", line))]
    CutShort { line: usize },
    #[error("{}", tr!("versioned-begins-comment-which"))]
    Comment,
    #[error("{}", tr!("versioned-chats-backticks-round"))]
    Fenced,
    #[error("{}", tr!("versioned-not-but-some", what = named("file", .what)))]
    NotJson { what: &'static str },
    #[error("{}", tr!("versioned-not-lacks-format", what = named("file", .what), format))]
    NoFormat { what: &'static str, format: u32 },
    /// `detail` is the JSON reader's own account of some field.
    #[error("{}", tr!("versioned-not", what = named("file", .what), detail))]
    Malformed { what: &'static str, detail: String },
    #[error("{}", tr!("versioned-format-newer-release", found, format))]
    Newer { found: f64, format: u32 },
    #[error("{}", tr!("versioned-cannot-brought-format", from, to, cause))]
    Migration { from: u32, to: u32, cause: String },
    /// It has the right fields, and a value that breaks a rule.
    #[error("{0}")]
    Invalid(String),
}

impl From<ReadError> for String {
    fn from(error: ReadError) -> Self {
        error.to_string()
    }
}

/// Rewrites a file of one format as the next, all but its number.
pub type Migration = fn(&mut Value) -> Result<(), String>;

/// A kind of file, with the way from each of its earlier formats to today's.
#[derive(Clone, Copy, Debug)]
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

    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, ReadError> {
        match read(text, self.what, self.number(), self.most_bytes) {
            Err(ReadError::NoFormat { .. }) => read(&self.upgraded(text)?, self.what, self.number(), self.most_bytes),
            result => result,
        }
    }

    /// A text of an earlier format, in today's. Any other is left as it is, for [`read`] to judge.
    pub fn upgraded<'a>(&self, text: &'a str) -> Result<Cow<'a, str>, ReadError> {
        let is_in = |format: &u32| read::<IgnoredAny>(text, self.what, *format, self.most_bytes).is_ok();
        let Some(found) = (1..self.number()).find(is_in) else { return Ok(text.into()) };
        let mut file: Value = read(text, self.what, found, self.most_bytes)?;
        for (migrate, next) in self.migrations.iter().zip(2_u32..).skip(found as usize - 1) {
            migrate(&mut file).map_err(|cause| ReadError::Migration { from: next - 1, to: next, cause })?;
            file.as_object_mut().map(|fields| fields.insert("format".into(), next.into()));
        }
        Ok(file.to_string().into())
    }
}

/// Reads `what`, such as "a spell file", if it is within `most_bytes` and in this `format`.
pub fn read<'a, T: Deserialize<'a>>(
    text: &'a str,
    what: &'static str,
    format: u32,
    most_bytes: usize,
) -> Result<T, ReadError> {
    if text.len() > most_bytes {
        return Err(ReadError::TooLarge { what, megabytes: most_bytes >> 20 });
    }
    let text = text.trim_start_matches('\u{feff}');
    let start = text.trim_start();
    let unreadable = |error: serde_json::Error| {
        if start.is_empty() {
            ReadError::Empty
        } else if error.is_eof() {
            ReadError::CutShort { line: error.line() }
        } else if start.starts_with("//") || start.starts_with("/*") {
            ReadError::Comment
        } else if start.starts_with('`') {
            ReadError::Fenced
        } else if !start.starts_with(['{', '[']) {
            ReadError::NotJson { what }
        } else {
            ReadError::Malformed { what, detail: on_one_line(&error.to_string()) }
        }
    };
    match serde_json::from_str::<Heading>(text).map_err(unreadable)?.format {
        Some(found) if found == f64::from(format) => serde_json::from_str(text).map_err(unreadable),
        Some(found) if found > f64::from(format) => Err(ReadError::Newer { found, format }),
        _ => Err(ReadError::NoFormat { what, format }),
    }
}
/// serde's messages quote the text at fault, however long it is and whatever it holds.
pub(crate) fn on_one_line(message: &str) -> String {
    message.chars().take(400).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}
