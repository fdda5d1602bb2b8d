//! One seed for everyone, from the date.

use spellcraft::tower::{Seed, NEWEST_EDITION};
use time::{Date, OffsetDateTime};
use web_time::{SystemTime, UNIX_EPOCH};

/// In UTC, so that the whole world has one.
pub(super) fn today() -> Date {
    date_at(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_secs()))
}

fn date_at(seconds: u64) -> Date {
    OffsetDateTime::from_unix_timestamp(seconds as i64).unwrap_or(OffsetDateTime::UNIX_EPOCH).date()
}

fn seed_of(date: Date) -> Seed {
    Seed::new(date.year() as u64 * 10_000 + date.month() as u64 * 100 + u64::from(date.day()), NEWEST_EDITION)
}

pub(crate) fn todays_seed() -> Seed {
    seed_of(today())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seed_reads_as_the_date_and_turns_at_midnight_in_utc() {
        let seeds = [1_835_395_199, 1_835_395_200].map(|seconds| seed_of(date_at(seconds)).to_string());
        assert_eq!(seeds, ["20280228-3", "20280229-3"]);
    }
}
