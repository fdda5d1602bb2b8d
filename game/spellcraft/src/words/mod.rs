//! The vocabulary of the spell language: its own keywords, and the shapes and effects that the game finds as prefabs.

mod keywords;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Hit,
    End,
    Timer,
    Kill,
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

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub id: PartId,
    pub name: String,
    pub help: String,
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

    /// Whether it is a shape or an effect, which a wizard has to discover.
    pub fn is_prefab(&self) -> bool {
        matches!(self.meaning, Meaning::Shape(_) | Meaning::Effect)
    }
}

/// Every word, by category.
#[derive(Clone, Debug, PartialEq)]
pub struct Vocabulary(Vec<Word>);

impl Default for Vocabulary {
    fn default() -> Self {
        Self::new([])
    }
}

impl Vocabulary {
    pub fn new(prefabs: impl IntoIterator<Item = Word>) -> Self {
        let mut words: Vec<_> = keywords::all().chain(prefabs).collect();
        words.sort_by_key(Word::category);
        Self(words)
    }

    pub fn words(&self) -> &[Word] {
        &self.0
    }

    pub fn get(&self, id: &str) -> Option<&Word> {
        self.0.iter().find(|word| &*word.id == id)
    }

    pub fn shape(&self, id: &str) -> Option<&ShapeFacts> {
        match &self.get(id)?.meaning {
            Meaning::Shape(facts) => Some(facts),
            _ => None,
        }
    }

    /// The words that match what was typed, best first: by name, then by category or help.
    pub fn search(&self, typed: &str) -> Vec<&Word> {
        let plain = |text: &str| text.trim().to_lowercase().replace('-', " ");
        let typed = plain(typed);
        let rank = |word: &Word| {
            let (name, category) = (plain(&word.name), <&str>::from(word.category()));
            let in_name = name.contains(&typed) || plain(&word.id).contains(&typed);
            [
                name == typed,
                name.starts_with(&typed),
                in_name,
                category.starts_with(&typed),
                plain(&word.help).contains(&typed),
            ]
            .iter()
            .position(|&matches| matches)
        };
        let mut found: Vec<_> = self.0.iter().filter(|word| rank(word).is_some()).collect();
        found.sort_by_key(|word| rank(word));
        found
    }
}

/// The likeliest thing that was meant, if any is near enough to be a slip.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// Comparing costs the product of the lengths, and nobody mistypes at this length.
    const LONGEST: usize = 64;
    let typed = Some(typed).filter(|typed| typed.len() <= LONGEST)?.to_lowercase();
    let distances = known
        .into_iter()
        .filter(|known| known.len().abs_diff(typed.len()) <= 3)
        .map(|known| (strsim::osa_distance(&typed, &known.to_lowercase()), known));
    distances
        .min_by_key(|(distance, _)| *distance)
        .filter(|(distance, _)| *distance <= typed.len().div_ceil(3))
        .map(|(_, known)| known)
}
