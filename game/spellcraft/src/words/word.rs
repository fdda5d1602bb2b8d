use super::{Dial, Mobility};
use crate::spell::{Casting, Element, Level, PartId, Path};
use std::ops::RangeInclusive;
use strum_macros::{IntoStaticStr, VariantArray};

/// In the order in which a palette lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Category {
    Shape,
    Effect,
    Element,
    Path,
    Modifier,
    Trigger,
    Casting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    Damage,
    CastSpeed,
    Speed,
    Duration,
    Force,
    Size,
    Delay,
    Split,
    Piercing,
    Ghost,
    Ricochet,
    Trail,
}

impl Modifier {
    /// The one whose work a level does, if any does.
    pub fn matching(dial: Dial) -> Option<Self> {
        match dial {
            Dial::Size => Some(Self::Size),
            Dial::Speed => Some(Self::Speed),
            // A shape's range is how long it lasts.
            Dial::Duration | Dial::Range => Some(Self::Duration),
            Dial::Power | Dial::Direction => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Hit,
    End,
    Timer,
    Kill,
}

/// What the compiler needs to know of a shape, to warn of idle nodes and to count and describe a spell.
#[derive(Clone, Debug, PartialEq)]
pub struct ShapeFacts {
    /// What it is called in a sentence, such as "gravity well".
    pub noun: String,
    pub mobility: Mobility,
    /// Whether its first hit is its last, unless it pierces or ricochets.
    pub hits_once: bool,
    /// Its life in seconds, by range level.
    pub seconds: [f32; 5],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Shape(ShapeFacts),
    Effect,
    Element(Element),
    Path(Path),
    Modifier(Modifier),
    Trigger(Cue),
    Casting(Casting),
}

/// The amounts that a word takes.
#[derive(Clone, Debug, PartialEq)]
pub struct Amounts {
    pub range: RangeInclusive<f32>,
    /// What a node with no amount gets, by power level.
    pub unset: [f32; 5],
    /// What a new node starts with, where being neutral would show nothing.
    pub suggested: Option<f32>,
    /// Follows the number, as in "3 m/s".
    pub unit: &'static str,
    pub is_whole: bool,
}

impl Amounts {
    pub fn unset_at(&self, power: Level) -> f32 {
        self.unset[power.index()]
    }

    /// The nearest amount that is allowed.
    pub fn nearest(&self, amount: f32) -> f32 {
        let amount = if self.is_whole { amount.round() } else { amount };
        amount.max(*self.range.start()).min(*self.range.end())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub id: PartId,
    pub name: String,
    pub help: String,
    /// For a scripted keyword, the built-in one that it is most like.
    pub meaning: Meaning,
    pub amounts: Option<Amounts>,
    /// The levels that make a difference to it.
    pub dials: Vec<Dial>,
}

impl Word {
    pub fn category(&self) -> Category {
        match self.meaning {
            Meaning::Shape(_) => Category::Shape,
            Meaning::Effect => Category::Effect,
            Meaning::Element(_) => Category::Element,
            Meaning::Path(_) => Category::Path,
            Meaning::Modifier(_) => Category::Modifier,
            Meaning::Trigger(_) => Category::Trigger,
            Meaning::Casting(_) => Category::Casting,
        }
    }

    /// What to call it where a level may stand in for it.
    pub fn name_as(&self, dial: Option<Dial>) -> String {
        dial.map_or_else(|| self.name.clone(), |dial| format!("a {} level other than 3", <&str>::from(dial)))
    }

    /// Whether it is a shape or an effect, which a wizard has to discover.
    pub fn is_prefab(&self) -> bool {
        matches!(self.meaning, Meaning::Shape(_) | Meaning::Effect)
    }
}
