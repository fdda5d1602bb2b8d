//! The format of a rehearsal. docs/lab.md describes it.

use crate::Outcome;
use marginalia::{
    engine::prelude::*,
    world::{Action, Mode},
};
use serde::Deserialize;
use serde_json::{Map, Number, Value};
use spellcraft::{glyph::Page, library::Library};
use std::path::PathBuf;

/// An hour of play.
const LONGEST_STEP: u64 = 216_000;
/// In metres from the origin.
const FARTHEST_POINT: f32 = 10_000.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rehearsal {
    #[serde(default = "range")]
    pub scene: PathBuf,
    pub seed: Option<Whole>,
    #[serde(default = "archmage")]
    pub mode: Mode,
    #[serde(default)]
    pub spells: Library,
    steps: Vec<Value>,
}

fn range() -> PathBuf {
    marginalia::headless::RANGE.into()
}

fn archmage() -> Mode {
    Mode::Archmage
}

impl Rehearsal {
    /// Every step is read before any is run, so that a slip at the end wastes no time.
    pub fn steps(&self) -> Outcome<Vec<Step>> {
        let read = |(step, number): (&Value, usize)| {
            Step::read(step).map_err(|error| format!("step {number}: {error}").into())
        };
        self.steps.iter().zip(1..).map(read).collect()
    }
}

#[derive(Deserialize, strum_macros::VariantNames)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[strum(serialize_all = "lowercase")]
pub enum Step {
    Spawn {
        spawn: String,
        name: Option<String>,
        at: Point,
    },
    /// Names a node that the level already has, for reports.
    Watch {
        watch: String,
    },
    Stand {
        stand: Point,
        look: Option<Point>,
    },
    Look {
        look: Point,
    },
    /// Turns toward a point and walks until there.
    Walk {
        walk: Point,
    },
    Equip {
        equip: String,
    },
    Book {
        book: Page,
    },
    Press {
        press: Action,
        ticks: Option<Ticks>,
    },
    Hold {
        hold: Action,
    },
    Release {
        release: Action,
    },
    /// Moves the free cursor, as `InputEvent::Point` does.
    Cursor {
        cursor: [f32; 2],
    },
    Wait {
        wait: Ticks,
    },
    Report {
        report: String,
    },
}

impl Step {
    /// A step is told by its verb. With that as a tag, serde's messages name the field at fault.
    fn read(written: &Value) -> Result<Self, String> {
        use strum::VariantNames;
        let verb = Self::VARIANTS.iter().find(|verb| written.get(verb).is_some());
        let verb =
            verb.ok_or_else(|| format!("{written} is not a step; a step has one of {}", Self::VARIANTS.join(", ")))?;
        let tagged = Map::from_iter([((*verb).to_owned(), written.clone())]);
        serde_json::from_value(tagged.into()).map_err(|error| format!("{verb}: {error}"))
    }
}

/// A whole number, which may be written as `3` or `3.0`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Number")]
pub struct Whole(pub u64);

impl TryFrom<Number> for Whole {
    type Error = String;

    fn try_from(number: Number) -> Result<Self, String> {
        let exact = || {
            number
                .as_f64()
                .filter(|value| value.fract() == 0.0 && (0.0..9e15).contains(value))
                .map(|value| value as u64)
        };
        number
            .as_u64()
            .or_else(exact)
            .map(Self)
            .ok_or_else(|| format!("expected a whole number from 0 up, not {number}"))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Whole")]
pub struct Ticks(pub u64);

impl TryFrom<Whole> for Ticks {
    type Error = String;

    fn try_from(Whole(ticks): Whole) -> Result<Self, String> {
        (ticks <= LONGEST_STEP)
            .then_some(Self(ticks))
            .ok_or_else(|| format!("a step lasts at most {LONGEST_STEP} ticks, not {ticks}"))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<f32>")]
pub struct Point(pub Vec3);

impl TryFrom<Vec<f32>> for Point {
    type Error = String;

    fn try_from(numbers: Vec<f32>) -> Result<Self, String> {
        match numbers[..] {
            [x, y, z] if Vec3::new(x, y, z).norm() <= FARTHEST_POINT => Ok(Self(Vec3::new(x, y, z))),
            _ => Err(format!("a point is [x, y, z], within {FARTHEST_POINT} m of the origin, not {numbers:?}")),
        }
    }
}
