//! The format of a rehearsal. docs/lab.md describes it.

use crate::{
    action::Action,
    glyph::Page,
    library::{Library, SavedSpell},
    packed_steps,
    tower::Mode,
    view_track::LARGEST_ANGLE,
};
use serde::Deserialize;
use serde_json::{json, Map, Number, Value};

use std::path::PathBuf;

pub const MOST_BYTES: usize = 4 << 20;
/// The newest, which adds `packed`. A replay says its format, and a rehearsal need not.
const FORMAT: u64 = 2;
/// An empty hall, with the same `SpellManager` prefab as the tower.
pub const RANGE: &str = "data/scenes/range.rgs";
/// An hour of play.
const LONGEST_STEP: u64 = 216_000;
/// In metres from the origin.
const FARTHEST_POINT: f32 = 10_000.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rehearsal {
    #[serde(rename = "format")]
    _format: Option<Whole>,
    #[serde(default = "range")]
    pub scene: PathBuf,
    pub seed: Option<Whole>,
    /// The seed's.
    pub edition: Option<Whole>,
    #[serde(default = "archmage")]
    pub mode: Mode,
    #[serde(default)]
    pub spells: Library,
    /// Whether each tick is checked against the limits, as `lab soak` does.
    #[serde(default)]
    pub audit: bool,
    /// A pack to install first. `scene` may be one of its levels.
    pub pack: Option<PathBuf>,
    /// A save to go on from.
    pub save: Option<PathBuf>,
    steps: Vec<Value>,
    /// More steps, which come after those.
    packed: Option<String>,
}

fn range() -> PathBuf {
    RANGE.into()
}

fn archmage() -> Mode {
    Mode::Archmage
}

impl Rehearsal {
    pub fn read(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct FormatOnly {
            format: Whole,
        }
        match serde_json::from_str(text) {
            Ok(FormatOnly { format: Whole(format) }) if format > FORMAT => {
                Err(format!("it has format {format}, from a newer release; this one reads up to format {FORMAT}"))
            }
            _ => serde_json::from_str(text).map_err(|error| error.to_string()),
        }
    }

    /// The replay of an examination, which is only its spell. None if that cannot be written.
    pub fn of_examination(scene: &str, spell: SavedSpell) -> Option<String> {
        let (steps, mut spells) = (json!([{"examine": spell.name}, {"report": "end"}]), Library::default());
        spells.save(spell).ok()?;
        let (scene, spells) = (json!(scene), serde_json::to_string(&spells).ok()?);
        Some(format!("{{\"format\":1,\"scene\":{scene},\n\"spells\":{spells},\n\"steps\":{steps}}}\n"))
    }

    /// Every step is read before any is run, so that a slip at the end wastes no time.
    pub fn steps(&self) -> Result<Vec<Step>, String> {
        Step::read_all(&self.written_steps()?)
    }

    pub(crate) fn written_steps(&self) -> Result<Vec<Value>, String> {
        let lines = self.packed.as_deref().map(packed_steps::unpack).transpose()?.unwrap_or_default();
        let all = self.steps.iter().cloned().map(Ok).chain(lines.lines().map(serde_json::from_str)).zip(1..);
        all.map(|(step, number)| step.map_err(|error| format!("step {number}: {error}"))).collect()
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
    /// Casts at once, with no swing of the wand.
    Fire {
        fire: Shot,
        ticks: Option<Ticks>,
    },
    Tidy {
        tidy: bool,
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
    /// Saves, leaves and continues.
    Reload {
        reload: bool,
    },
    /// Writes the save to a file.
    Save {
        save: PathBuf,
    },
    /// Checks that so many ticks go the same after an undo and after a reload.
    Recheck {
        recheck: Ticks,
    },
    Travel {
        travel: String,
    },
    /// Hands a spell in to the examination, and waits for all its layouts.
    Examine {
        examine: String,
    },
    /// The yaw and pitch for each of the next ticks, in radians. It and those below take no time.
    Aim {
        aim: Vec<[f32; 2]>,
    },
    Stick {
        stick: [f32; 2],
    },
    /// In place of the setting for game speed.
    Pace {
        pace: f32,
    },
    /// Lets go of an action at once.
    Drop {
        drop: Action,
    },
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a spell's name, or a page of [glyph, x, y]")]
pub enum Shot {
    Named(String),
    Page(Page),
}

impl Step {
    /// How many ticks it takes. None for one that recording never gives.
    pub fn recorded_ticks(&self) -> Option<u64> {
        match *self {
            Self::Wait { wait } => Some(wait.0),
            Self::Hold { hold: action } | Self::Release { release: action } if !action.is_immediate() => Some(1),
            Self::Press { press: Action::Command | Action::Undo, ticks: Some(Ticks(0)) } => Some(0),
            Self::Equip { .. } | Self::Examine { .. } | Self::Report { .. } | Self::Reload { reload: true } => Some(0),
            Self::Aim { .. } | Self::Stick { .. } | Self::Pace { .. } | Self::Drop { .. } => Some(0),
            _ => None,
        }
    }

    /// The ticks of each. It refuses a step that play does not record, so that a replay does nothing that a player could not.
    pub fn recorded_lengths(steps: &[Self]) -> Result<Vec<u64>, String> {
        let length = |(step, number): (&Self, usize)| {
            step.recorded_ticks().ok_or_else(|| format!("step {number} is not one that play records"))
        };
        steps.iter().zip(1..).map(length).collect()
    }

    pub(crate) fn read_all(written: &[Value]) -> Result<Vec<Self>, String> {
        let read = |(step, number): (_, usize)| Self::read(step).map_err(|error| format!("step {number}: {error}"));
        written.iter().zip(1..).map(read).collect()
    }

    fn read(written: &Value) -> Result<Self, String> {
        use strum::VariantNames;
        let verb = Self::VARIANTS.iter().find(|verb| written.get(verb).is_some());
        let verb =
            verb.ok_or_else(|| format!("{written} is not a step; a step has one of {}", Self::VARIANTS.join(", ")))?;
        // With the verb as a tag, serde's messages name the field at fault.
        let tagged = Map::from_iter([(verb.to_string(), written.clone())]);
        match serde_json::from_value(tagged.into()).map_err(|error| format!("{verb}: {error}"))? {
            Self::Aim { aim } if aim.iter().flatten().any(|angle| angle.abs() >= LARGEST_ANGLE) => {
                Err("aim: an angle is too large".into())
            }
            Self::Stick { stick } if stick.iter().any(|tilt| tilt.abs() > 2.0) => {
                Err("stick: it tilts from -1 to 1".into())
            }
            Self::Pace { pace } if !(0.1..=1.0).contains(&pace) => Err("pace: it runs from 0.1 to 1".into()),
            step => Ok(step),
        }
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
pub struct Point(pub [f32; 3]);

impl TryFrom<Vec<f32>> for Point {
    type Error = String;

    fn try_from(numbers: Vec<f32>) -> Result<Self, String> {
        match numbers[..] {
            [x, y, z] if libm::hypotf(libm::hypotf(x, y), z) <= FARTHEST_POINT => Ok(Self([x, y, z])),
            _ => Err(format!("a point is [x, y, z], within {FARTHEST_POINT} m of the origin, not {numbers:?}")),
        }
    }
}
