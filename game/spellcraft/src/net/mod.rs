//! The untrained net that turns a page into parts and levels.
//!
//! Only IEEE arithmetic and `libm` are used, so a seed reads the same on every platform.

mod chaining;
mod choosing;
mod neuron;
mod reading;
mod sample;
mod settings;
mod slots;
mod survey;

pub use chaining::chain;
pub use choosing::choose;
pub use reading::{Candidate, Reading, MOST_PARTS};
pub use sample::random_page;
pub use settings::NetSettings;
pub use slots::{SlotLevels, SLOTS};
pub use survey::Tally;

use crate::{
    glyph::{features, Features, Page},
    spell::{PartId, PartKind, Spell},
};
use neuron::{Neuron, Output};
use serde::Serialize;
use slots::Slot;

/// A page and its reading, as tools print them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Transcript {
    pub marks: Page,
    pub parts: Vec<PartId>,
    pub levels: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Net {
    hidden: Vec<Vec<Neuron>>,
    parts: Vec<(Candidate, Output)>,
    slots: [Slot; SLOTS.len()],
    shape_bias: f32,
    default_shape: PartId,
}

impl Net {
    pub fn new(seed: u64, settings: &NetSettings, candidates: &[Candidate]) -> Self {
        let hidden = neuron::hidden_layers(seed, settings);
        let sample: Vec<Features> =
            sample::calibration_pages().map(|page| neuron::feed(&hidden, features(&page))).collect();
        let output = |name: &str| Output::new(Neuron::new(seed, name, settings, hidden.is_empty()), &sample);

        let mut parts: Vec<_> =
            candidates.iter().map(|part| (part.clone(), output(&format!("part/{}", part.id)))).collect();
        // Ties then fall the same way however the parts were listed.
        parts.sort_by(|a, b| a.0.id.cmp(&b.0.id));
        let slots = SLOTS.map(|name| Slot::new(name, settings.independent_level_nodes, output));
        Self { hidden, parts, slots, shape_bias: settings.shape_bias, default_shape: settings.default_shape.clone() }
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.parts.iter().map(|(part, _)| part)
    }

    /// A page's spell with its parts replaced by `forced`, for testing a level. The levels are still the page's.
    pub fn spell_with(&self, page: &Page, forced: Vec<Candidate>) -> Option<Spell> {
        chain(&Reading { parts: forced.into_iter().take(MOST_PARTS).collect(), ..self.read(page) }, &self.default_shape)
            .filter(|_| !page.is_empty())
    }

    /// Every part with its score for a page, best first.
    pub fn ranking(&self, page: &Page) -> Vec<(&Candidate, f32)> {
        let mut ranked: Vec<_> = self.scores(neuron::feed(&self.hidden, features(page))).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// Allocates nothing.
    pub fn read(&self, page: &Page) -> Reading {
        let inputs = neuron::feed(&self.hidden, features(page));
        let ranked = choosing::shortlist(self.scores(inputs));
        Reading {
            parts: choose(&ranked, page.kinds()).into_iter().cloned().collect(),
            levels: SlotLevels(self.slots.each_ref().map(|slot| slot.level(&inputs))),
        }
    }

    /// The page's spell. An empty page has none.
    pub fn spell(&self, page: &Page) -> Option<Spell> {
        chain(&self.read(page), &self.default_shape)
    }

    /// The same without the parts that a release no longer has. The others keep their places.
    pub fn spell_among(&self, page: &Page, exists: impl Fn(&Candidate) -> bool) -> Option<Spell> {
        let mut reading = self.read(page);
        reading.parts.retain(|part| exists(part));
        chain(&reading, &self.default_shape)
    }

    pub fn transcribe(&self, page: Page) -> Transcript {
        let reading = self.read(&page);
        Transcript {
            marks: page,
            parts: reading.parts.into_iter().map(|part| part.id).collect(),
            levels: reading.levels.0.iter().map(|level| level.number()).collect(),
        }
    }

    fn scores(&self, inputs: Features) -> impl Iterator<Item = (&Candidate, f32)> {
        self.parts.iter().map(move |(part, output)| {
            let bias = if part.kind == PartKind::Shape { self.shape_bias } else { 0.0 };
            (part, output.score(&inputs) + bias)
        })
    }
}
