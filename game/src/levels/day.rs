//! A day in UTC, so that the whole world has the same one.

use spellcraft::library::quoted;
use spellcraft::tr;
use std::{fmt, str::FromStr};
use time::{Date, Month, OffsetDateTime};
use web_time::{SystemTime, UNIX_EPOCH};

/// Before the date, in the key of a day's riddle.
const KEY_PREFIX: &str = "day-";

/// It is written `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub Date);

impl Day {
    pub fn today() -> Self {
        Self::at(SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |age| age.as_secs()))
    }

    fn at(seconds: u64) -> Self {
        Self(OffsetDateTime::from_unix_timestamp(seconds as i64).unwrap_or(OffsetDateTime::UNIX_EPOCH).date())
    }

    /// Its digits, such as 20270131.
    pub fn digits(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + u64::from(self.0.day())
    }

    /// This one, and each after it.
    pub fn onward(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.0), |date| date.next_day()).map(Self)
    }

    /// What saves know its riddle by.
    pub fn key(self) -> String {
        format!("{KEY_PREFIX}{self}")
    }

    pub(super) fn of_key(key: &str) -> Option<Self> {
        key.strip_prefix(KEY_PREFIX)?.parse().ok().filter(|day: &Self| day.key() == key)
    }

    /// Such as "31 January 2027".
    pub fn in_words(self) -> String {
        tr!("date-day", day = self.0.day(), month = u8::from(self.0.month()), year = self.0.year())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let date = || {
            let [year, month, day] = typed.trim().split('-').collect::<Vec<_>>().try_into().ok()?;
            let year = year.parse().ok().filter(|&year| year >= 1970)?;
            Date::from_calendar_date(year, Month::try_from(month.parse::<u8>().ok()?).ok()?, day.parse().ok()?).ok()
        };
        date().map(Self).ok_or_else(|| tr!("day-day-written-like", typed = quoted(typed)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_day_turns_at_midnight_in_utc() {
        assert_eq!([1_835_395_199, 1_835_395_200].map(|seconds| Day::at(seconds).digits()), [20280228, 20280229]);
    }

    #[test]
    fn only_a_real_date_is_a_day() {
        assert_eq!(" 2028-2-29 ".parse::<Day>().map(Day::key), Ok("day-2028-02-29".into()));
        for typed in ["2027-02-29", "31-01-2027", "27-01-31", "2027-01", "2027-01-31-1", "", "99999-01-01"] {
            assert!(typed.parse::<Day>().is_err(), "{typed}");
        }
    }
}
