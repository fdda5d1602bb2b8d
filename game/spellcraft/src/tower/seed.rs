use crate::library::quoted;
use crate::tr;
use std::{fmt, str::FromStr};

/// The set of parts, and the way of reading, that a new tower gets.
pub const NEWEST_EDITION: u32 = 3;

/// All that a player needs to found a tower that reads as another does. It is written `7-2`, or in edition 1 as `7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed {
    pub number: u64,
    pub edition: u32,
}

impl Seed {
    pub fn new(number: u64, edition: u32) -> Self {
        Self { number, edition }
    }
}

/// Fails for one that this release does not have.
pub fn known_edition(edition: u64) -> Result<u32, String> {
    let known = u32::try_from(edition).ok().filter(|edition| (1..=NEWEST_EDITION).contains(edition));
    known.ok_or_else(|| tr!("seed-no-edition-release", edition, newest_edition = NEWEST_EDITION))
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.edition {
            1 => write!(formatter, "{}", self.number),
            edition => write!(formatter, "{}-{edition}", self.number),
        }
    }
}

impl FromStr for Seed {
    type Err = String;

    /// Also takes `7, edition 2`, and the dashes that a word processor puts for a hyphen.
    fn from_str(typed: &str) -> Result<Self, String> {
        let plain = typed.to_lowercase().replace("edition", "-").replace(['\u{2011}', '\u{2013}', '\u{2014}'], "-");
        let (number, edition) = plain.split_once('-').unwrap_or((&plain, "1"));
        match (number.trim().trim_end_matches(',').parse(), edition.trim().parse()) {
            (Ok(number), Ok(edition)) => Ok(Self { number, edition: known_edition(edition)? }),
            _ => Err(tr!("seed-seed-whole-number", typed = quoted(typed))),
        }
    }
}
