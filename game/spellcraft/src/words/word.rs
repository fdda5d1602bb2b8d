use super::{Dial, Mobility};
use crate::language::{named, translated};
use crate::spell::{Casting, Element, Event, Part, PartId, PartLevel};
use crate::tr;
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
    Filter,
    Trigger,
    Casting,
}

/// The modifiers that the runtime carries out by itself.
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
    Every,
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

/// What the compiler needs to know of a modifier that a script carries out. It is idle in a stage whose shape cannot move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ModifierFacts {
    /// The modifier without which it does nothing.
    pub needs: Option<Modifier>,
    /// A modifier that it gives a use to, in any stage.
    pub employs: Option<Modifier>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TriggerFacts {
    pub event: Event,
    /// The rest are for [`Event::Scripted`]. This one is the modifier without which it never fires.
    pub needs: Option<Modifier>,
    pub fires_once: bool,
    /// Why it may not have fired, where `#` stands for its stage's shape.
    pub excuse: &'static str,
}

impl TriggerFacts {
    pub const fn of(event: Event) -> Self {
        Self { event, needs: None, fires_once: false, excuse: "" }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    Shape(ShapeFacts),
    Effect,
    Element(Element),
    /// The path that a stage has when it names none.
    Straight,
    Path,
    Modifier(Modifier),
    ScriptedModifier(ModifierFacts),
    Filter(FilterKind),
    Trigger(TriggerFacts),
    Casting(Casting),
}

/// Except turns round the first of the other kinds that its stage has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FilterKind {
    /// It asks what a thing is.
    Test,
    Nearest,
    Caster,
    Except,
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
    pub fn unset_at(&self, power: PartLevel) -> f32 {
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

    pub meaning: Meaning,
    pub amounts: Option<Amounts>,
    /// The levels that make a difference to it.
    pub dials: Vec<Dial>,
    /// A keyword's words in a spell's sentence, where `#` stands for the amount.
    pub phrase: String,
    /// The same for a multiplier under 1.
    pub opposite: String,
}

impl Word {
    pub fn category(&self) -> Category {
        match self.meaning {
            Meaning::Shape(_) => Category::Shape,
            Meaning::Effect => Category::Effect,
            Meaning::Element(_) => Category::Element,
            Meaning::Straight | Meaning::Path => Category::Path,
            Meaning::Modifier(_) | Meaning::ScriptedModifier(_) => Category::Modifier,
            Meaning::Filter(_) => Category::Filter,
            Meaning::Trigger(_) => Category::Trigger,
            Meaning::Casting(_) => Category::Casting,
        }
    }

    /// A keyword as a stage holds it, with its usual amount if it is given none.
    pub(crate) fn used_with(&self, amount: Option<f32>) -> Part {
        let amount = self.amounts.as_ref().map(|amounts| amount.unwrap_or(amounts.unset[0]));
        Part { id: self.id.clone(), levels: None, amount }
    }

    /// In the player's language.
    pub fn shown_name(&self) -> &str {
        translated("part", &self.name)
    }

    pub fn shown_help(&self) -> &str {
        translated("part", &self.help)
    }

    /// Its name, and then its help.
    pub fn explained(&self) -> String {
        tr!("name-and-text", name = self.shown_name(), text = self.shown_help())
    }

    /// Its words for an amount in English, if it has any.
    pub(crate) fn phrase_for(&self, amount: f32) -> Option<&str> {
        let phrase = if amount < 1.0 && !self.opposite.is_empty() { &self.opposite } else { &self.phrase };
        Some(phrase.as_str()).filter(|phrase| !phrase.is_empty())
    }

    /// What to call it where a level may stand in for it.
    pub fn name_as(&self, dial: Option<Dial>) -> String {
        dial.map_or_else(
            || self.shown_name().into(),
            |dial| tr!("library-level-other-than-3", dial = named("dial", dial.into())),
        )
    }

    /// A wizard has to discover these. Every other word is a keyword.
    pub fn is_shape_or_effect(&self) -> bool {
        matches!(self.meaning, Meaning::Shape(_) | Meaning::Effect)
    }
}
