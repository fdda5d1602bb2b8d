use serde::{Deserialize, Serialize};
use strum_macros::{IntoStaticStr, VariantArray};

/// One of five steps, which picks a row of a prefab's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "u8")]
pub struct PartLevel(u8);

impl PartLevel {
    pub const ALL: [PartLevel; 5] = [PartLevel(1), PartLevel(2), PartLevel(3), PartLevel(4), PartLevel(5)];

    /// 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// 0 to 4.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl Default for PartLevel {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<f64> for PartLevel {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|level| f64::from(level.0) == number)
            .ok_or_else(|| format!("a level is a whole number from 1 to 5, not {number}"))
    }
}

impl From<PartLevel> for u8 {
    fn from(level: PartLevel) -> u8 {
        level.0
    }
}

/// A part's levels. Speed, range and direction serve shapes only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PartLevels {
    pub size: PartLevel,
    pub power: PartLevel,
    pub duration: PartLevel,
    pub speed: PartLevel,
    pub range: PartLevel,
    pub direction: PartLevel,
}

impl PartLevels {
    pub fn dial(&mut self, dial: Dial) -> &mut PartLevel {
        match dial {
            Dial::Size => &mut self.size,
            Dial::Power => &mut self.power,
            Dial::Duration => &mut self.duration,
            Dial::Speed => &mut self.speed,
            Dial::Range => &mut self.range,
            Dial::Direction => &mut self.direction,
        }
    }
}

/// One of a part's five-step levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Dial {
    Size,
    Power,
    Duration,
    Speed,
    Range,
    Direction,
}
