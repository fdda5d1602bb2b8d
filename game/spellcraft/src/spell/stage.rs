use super::Part;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The orbs in a trail's pool.
pub const TRAIL_ORBS: usize = 10;
/// The gap between the casts of a continuous stage.
pub const PULSE_SECONDS: f32 = 0.2;
/// How often a continuous child repeats.
pub const CHILD_PULSES: usize = 15;

/// One step of a spell: a shape, what it does to the things it hits, and the stages it starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    /// With none, the effects go to what the parent stage hit or, in a first stage, to the caster.
    pub shape: Option<Part>,
    /// With none, the shape keeps its course.
    pub path: Option<Part>,
    /// With none, the stage has its parent's.
    pub element: Option<Element>,
    pub casting: Casting,
    pub modifiers: Modifiers,
    /// The stage ignores every thing that fails one.
    pub filters: Vec<Part>,
    pub effects: Vec<Part>,
    pub triggers: Vec<Trigger>,
}

impl Stage {
    /// The stages that it starts.
    pub fn children(&self) -> impl DoubleEndedIterator<Item = &Arc<Stage>> {
        self.triggers.iter().map(|trigger| &trigger.child)
    }

    /// The triggers that a script watches for.
    pub fn scripted_triggers(&self) -> impl Iterator<Item = &Trigger> {
        self.triggers.iter().filter(|trigger| trigger.event == Event::Scripted)
    }

    /// Whether a shape with this mobility moves in this stage.
    pub fn moves(&self, mobility: Mobility) -> bool {
        mobility == Mobility::Travels || (mobility == Mobility::Placed && self.path.is_some())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    /// Its word. A timer's amount is its seconds.
    pub part: Part,
    pub event: Event,
    pub child: Arc<Stage>,
}

impl Trigger {
    /// The seconds between a timer's beats.
    pub fn period(&self) -> f32 {
        self.part.amount.unwrap_or(1.0)
    }
}

/// What a trigger waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Hit,
    End,
    Timer,
    Kill,
    /// Whatever the script on its prefab says.
    Scripted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Element {
    Fire,
    Ice,
    Lightning,
    Arcane,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Casting {
    #[default]
    Burst,
    Continuous,
    ChargeUp,
    SelfInstant,
    SelfToggle,
    SelfHold,
}

impl Casting {
    /// Whether the stage's effects go to the caster.
    pub fn is_on_self(self) -> bool {
        matches!(self, Self::SelfInstant | Self::SelfToggle | Self::SelfHold)
    }
}

/// The default changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Modifiers {
    pub damage: f32,
    pub cast_speed: f32,
    pub speed: f32,
    pub duration: f32,
    pub force: f32,
    pub size: [f32; 3],
    /// Seconds.
    pub delay: f32,
    /// How many shapes fan out.
    pub split: u32,
    /// After a trigger, the stage starts once in this many events.
    pub every: u32,
    pub piercing: bool,
    pub ghost: bool,
    pub ricochet: bool,
    pub trail: bool,
    /// Those that a script carries out, in the order of their nodes.
    pub scripted: Vec<Part>,
}

impl Default for Modifiers {
    fn default() -> Self {
        Self {
            damage: 1.0,
            cast_speed: 1.0,
            speed: 1.0,
            duration: 1.0,
            force: 1.0,
            size: [1.0; 3],
            delay: 0.0,
            split: 1,
            every: 1,
            piercing: false,
            ghost: false,
            ricochet: false,
            trail: false,
            scripted: Vec::new(),
        }
    }
}

/// How a shape gets about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mobility {
    /// It goes straight to its target, wherever that is.
    Bound,
    /// It stays put unless it has a path.
    Placed,
    Travels,
}
