//! The paths, elements and modifiers that a page's extra marks bring.

use super::{
    neuron::{Bank, Layers},
    sample, Grammar, Reading, MOST_PARTS,
};
use crate::glyph::{Features, Page};
use crate::spell::{PartId, PartKind, Spell, Stage};
use crate::words::{Category, Meaning, Mobility, Modifier, ShapeFacts, Vocabulary, Word};
use arrayvec::ArrayVec;
use std::sync::Arc;

const MOST_FLOURISHES: usize = 3;
/// How far each extra mark after the first lowers the bar, in standard deviations.
const BAR_STEP: f32 = 0.25;

#[derive(Clone, Debug)]
pub(super) struct Flourish {
    pub keyword: Word,
    amount: Option<f32>,
}

/// Each with the number of its stage, from 0.
pub(super) type PlacedFlourishes<'a> = ArrayVec<(usize, &'a Flourish), MOST_FLOURISHES>;

impl Flourish {
    pub fn new(keyword: &Word, amount: Option<f32>) -> Self {
        let allowed = keyword.amounts.as_ref();
        Self {
            amount: allowed.map(|allowed| allowed.nearest(amount.unwrap_or(allowed.unset[0]))),
            keyword: keyword.clone(),
        }
    }

    /// Whether it makes a difference to a stage with this shape. What a seed casts depends on this, so it never changes.
    fn suits(&self, shape: &ShapeFacts) -> bool {
        let (is_free, travels) = (shape.mobility != Mobility::Bound, shape.mobility == Mobility::Travels);
        match self.keyword.meaning {
            Meaning::Element(_) => true,
            Meaning::Straight
            | Meaning::Path
            | Meaning::Modifier(Modifier::Speed | Modifier::Ricochet | Modifier::Trail) => travels,
            Meaning::Modifier(Modifier::Piercing) => travels && shape.hits_once,
            Meaning::Modifier(_) | Meaning::ScriptedModifier(_) | Meaning::Filter(_) => is_free,
            _ => false,
        }
    }

    /// Whether it would undo another in the same stage.
    fn clashes_with(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.keyword, &other.keyword);
        own.id == theirs.id
            || (own.category() == theirs.category() && !matches!(own.category(), Category::Modifier | Category::Filter))
    }

    pub fn apply(&self, stage: &mut Stage) {
        let part = || self.keyword.used_with(self.amount);
        let (modifiers, amount) = (&mut stage.modifiers, self.amount.unwrap_or(1.0));
        match &self.keyword.meaning {
            &Meaning::Element(element) => stage.element = Some(element),
            Meaning::Straight => stage.path = None,
            Meaning::Path => stage.path = Some(part()),
            Meaning::ScriptedModifier(_) => modifiers.scripted.push(part()),
            Meaning::Filter(_) => stage.filters.push(part()),
            Meaning::Modifier(modifier) => match modifier {
                Modifier::Damage => modifiers.damage = amount,
                Modifier::CastSpeed => modifiers.cast_speed = amount,
                Modifier::Speed => modifiers.speed = amount,
                Modifier::Duration => modifiers.duration = amount,
                Modifier::Force => modifiers.force = amount,
                Modifier::Size => modifiers.size = [amount; 3],
                Modifier::Delay => modifiers.delay = amount,
                Modifier::Split => modifiers.split = amount as u32,
                Modifier::Every => modifiers.every = amount as u32,
                Modifier::Piercing => modifiers.piercing = true,
                Modifier::Ghost => modifiers.ghost = true,
                Modifier::Ricochet => modifiers.ricochet = true,
                Modifier::Trail => modifiers.trail = true,
            },
            _ => {}
        }
    }
}

/// A node for each flourish.
#[derive(Clone, Debug)]
pub(super) struct Flourishes {
    outputs: Bank<Flourish>,
    words: Arc<Vocabulary>,
    first_bar: f32,
}

impl Flourishes {
    pub fn new(grammar: &Grammar, layers: &Layers, first_bar: f32) -> Self {
        let sample = layers.sample(sample::calibration_pages());
        let flourish = |(id, amount): &(PartId, _)| {
            Some((Flourish::new(grammar.words.get(id)?, *amount), layers.output(&format!("flourish/{id}"), &sample)))
        };
        let mut outputs: Vec<_> = grammar.flourishes.iter().filter_map(flourish).collect();
        outputs.sort_by(|a, b| a.0.keyword.id.cmp(&b.0.keyword.id));
        Self { outputs: Bank::new(outputs), words: grammar.words.clone(), first_bar }
    }

    pub fn ids(&self) -> impl Iterator<Item = &PartId> {
        self.outputs.items().map(|flourish| &flourish.keyword.id)
    }

    /// The best that pass the bar, each in the first stage that it suits.
    pub fn choose(&self, page: &Page, inputs: impl FnOnce() -> Features, reading: &Reading) -> PlacedFlourishes<'_> {
        let (extra, mut placed) = (page.marks().len() - page.kinds(), PlacedFlourishes::new());
        if extra == 0 {
            return placed;
        }
        let bar = self.first_bar - BAR_STEP * (extra - 1) as f32;
        let mut ranked: Vec<_> = self.outputs.scores(&inputs()).filter(|&(_, score)| score > bar).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        let shapes =
            reading.parts.iter().filter(|part| part.kind == PartKind::Shape).map(|part| self.words.shape(&part.id));
        let shapes: ArrayVec<_, MOST_PARTS> = shapes.collect();
        for (flourish, _) in ranked {
            let is_open = |stage| placed.iter().all(|&(own, other)| own != stage || !flourish.clashes_with(other));
            let suits = |&stage: &usize| shapes[stage].is_some_and(|shape| flourish.suits(shape)) && is_open(stage);
            placed.extend((0..shapes.len()).find(suits).map(|stage| (stage, flourish)));
            if placed.len() == extra.min(MOST_FLOURISHES) {
                break;
            }
        }
        placed
    }
}

pub(super) fn adorn(spell: &mut Spell, placed: PlacedFlourishes) {
    let (mut next, mut nth) = (Some(&mut spell.first), 0);
    while let Some(stage) = next.map(Arc::make_mut) {
        placed.iter().filter(|(own, _)| *own == nth).for_each(|(_, flourish)| flourish.apply(stage));
        (next, nth) = (stage.triggers.first_mut().map(|trigger| &mut trigger.child), nth + 1);
    }
}
