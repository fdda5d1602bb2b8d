//! The untrained net that turns a page into parts and levels.
//!
//! Only IEEE arithmetic and `libm` are used, so a seed reads the same on every platform.

mod chaining;
mod choosing;
mod flourishing;
mod grammar;
mod neuron;
mod reading;
mod sample;
mod second_edition;
mod settings;
mod sketch;
mod slots;
mod survey;

pub use chaining::chain;
pub use choosing::choose;
pub use grammar::Grammar;
pub use reading::{Candidate, Reading, MOST_PARTS};
pub use sample::random_page;
pub use settings::NetSettings;
pub use sketch::Sketch;
pub use slots::{SlotLevels, SLOTS};
pub use survey::PartCount;

use crate::glyph::{features, Features, Page};
use crate::spell::{PartId, PartKind, Spell};
use neuron::{Bank, Neuron, Output};
use second_edition::SecondEdition;
use serde::Serialize;
use slots::Slots;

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
    parts: Bank<Candidate>,
    slots: Slots,
    shape_bias: f32,
    default_shape: PartId,
    second: Option<SecondEdition>,
}

impl Net {
    /// With a grammar it is of edition 2, and with none of edition 1.
    pub fn new(seed: u64, settings: &NetSettings, candidates: &[Candidate], grammar: Option<&Grammar>) -> Self {
        let hidden = neuron::hidden_layers(seed, settings);
        let sample: Vec<Features> =
            sample::calibration_pages().map(|page| neuron::feed(&hidden, features(&page))).collect();
        let output = |name: &str| Output::new(Neuron::new(seed, name, settings, hidden.is_empty()), &sample);

        // A glyph's own part is scored among that glyph's pages, or on some seeds it would hardly ever win.
        let output_of = |part: &Candidate| {
            let name = format!("part/{}", part.id);
            let Some(&(_, glyph)) = grammar.and_then(|grammar| grammar.gifts.iter().find(|(id, _)| *id == part.id))
            else {
                return output(&name);
            };
            let own: Vec<_> = sample::pages_with(glyph).map(|page| neuron::feed(&hidden, features(&page))).collect();
            Output::new(Neuron::new(seed, &name, settings, hidden.is_empty()), &own)
        };
        let mut parts: Vec<_> = candidates.iter().map(|part| (part.clone(), output_of(part))).collect();
        // Ties then fall the same way however the parts were listed.
        parts.sort_by(|a, b| a.0.id.cmp(&b.0.id));
        let slots = Slots::new(settings.independent_level_nodes, output);
        let default_shape = settings.default_shape.clone();
        let second =
            grammar.map(|grammar| SecondEdition::new(grammar, parts.iter().map(|part| &part.0), settings, output));
        Self { hidden, parts: Bank::new(parts), slots, shape_bias: settings.shape_bias, default_shape, second }
    }

    /// The keywords that it can add to a page. Edition 1 has none.
    pub fn flourishes(&self) -> impl Iterator<Item = &PartId> {
        self.second.iter().flat_map(SecondEdition::flourish_ids)
    }

    /// Those that it adds to one, best first.
    pub fn flourishes_of(&self, page: &Page) -> Vec<PartId> {
        let inputs = self.inputs(page);
        let placed =
            self.second.iter().flat_map(|second| second.flourishes(page, &inputs, &self.read_by(page, &inputs)));
        placed.map(|(_, flourish)| flourish.keyword.id.clone()).collect()
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        self.parts.items()
    }

    /// A page's spell with its parts replaced by `forced`, for testing a level. The levels are still the page's.
    pub fn spell_with(&self, page: &Page, forced: Vec<Candidate>) -> Option<Spell> {
        chain(&Reading { parts: forced.into_iter().take(MOST_PARTS).collect(), ..self.read(page) }, &self.default_shape)
            .filter(|_| !page.is_empty())
    }

    /// Every part that a page could have, with its score, best first.
    pub fn ranking(&self, page: &Page) -> Vec<(&Candidate, f32)> {
        let mut ranked: Vec<_> = self.scores(page, &self.inputs(page)).map(|(_, part, score)| (part, score)).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// Allocates nothing.
    pub fn read(&self, page: &Page) -> Reading {
        self.read_by(page, &self.inputs(page))
    }

    fn read_by(&self, page: &Page, inputs: &Features) -> Reading {
        let scored = self.scores(page, inputs);
        let chosen = match &self.second {
            Some(second) => second.choose(scored, page),
            None => choose(&choosing::shortlist(scored.map(|(_, part, score)| (part, score))), page.kinds()),
        };
        Reading { parts: chosen.into_iter().cloned().collect(), levels: self.slots.levels(inputs) }
    }

    /// The page's spell. An empty page has none.
    pub fn spell(&self, page: &Page) -> Option<Spell> {
        self.spell_among(page, |_| true)
    }

    /// The same without the parts that a release no longer has. The others keep their places.
    pub fn spell_among(&self, page: &Page, exists: impl Fn(&Candidate) -> bool) -> Option<Spell> {
        let inputs = self.inputs(page);
        let mut reading = self.read_by(page, &inputs);
        reading.parts.retain(|part| exists(part));
        let mut spell = chain(&reading, &self.default_shape)?;
        if let Some(second) = &self.second {
            second.adorn(&mut spell, page, &inputs, &reading);
        }
        Some(spell)
    }

    pub fn transcribe(&self, page: Page) -> Transcript {
        let reading = self.read(&page);
        Transcript {
            marks: page,
            parts: reading.parts.into_iter().map(|part| part.id).collect(),
            levels: reading.levels.0.iter().map(|level| level.number()).collect(),
        }
    }

    fn inputs(&self, page: &Page) -> Features {
        neuron::feed(&self.hidden, features(page))
    }

    /// Each with its place among the parts.
    fn scores<'a: 'p, 'p>(
        &'a self,
        page: &'p Page,
        inputs: &'p Features,
    ) -> impl Iterator<Item = (usize, &'a Candidate, f32)> + use<'a, 'p> {
        self.parts.scores(inputs).enumerate().filter_map(move |(nth, (part, score))| {
            let gift = self.second.as_ref().map_or(Some(0.0), |second| second.bias(nth, page))?;
            let bias = if part.kind == PartKind::Shape { self.shape_bias } else { 0.0 };
            Some((nth, part, score + (bias + gift)))
        })
    }
}
