//! The untrained net that turns a page into parts and levels.
//!
//! Only IEEE arithmetic and `libm` are used, so a seed reads the same on every platform.

mod chaining;
mod choosing;
mod dealing;
mod flourishing;
mod grammar;
mod linear;
mod maps;
mod neuron;
mod reading;
mod sample;
mod second_edition;
mod settings;
mod sketch;
mod slots;
mod survey;
mod third_edition;

pub use chaining::chain;
pub use choosing::choose;
pub use grammar::Grammar;
pub use reading::{Candidate, Reading, MOST_PARTS};
pub use sample::random_page;
pub use settings::NetSettings;
pub use sketch::Sketch;
pub use slots::{SlotLevels, SLOTS};
pub use survey::PartCount;
pub use third_edition::PartSource;
pub(crate) use {maps::radial, third_edition::page_from};

use crate::glyph::{Features, Page};
use crate::spell::{PartId, Spell};
use flourishing::{Flourish, Flourishes, PlacedFlourishes};
use grammar::FEW_MARKS;
use linear::Linear;
use neuron::Layers;
use serde::Serialize;
use std::sync::Arc;
use third_edition::ThirdEdition;

/// The shape that reaches only the wizard.
const CASTER: &str = "caster";

/// A page and its reading, as tools print them.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Transcript {
    pub marks: Page,
    pub parts: Vec<PartId>,
    pub levels: Vec<u8>,
}

/// The layers that choose parts and levels.
#[derive(Clone, Debug)]
enum Chooser {
    Linear(Box<Linear>),
    Radial(Box<ThirdEdition>),
}

#[derive(Clone, Debug)]
pub struct Net {
    settings: NetSettings,
    layers: Layers,
    chooser: Chooser,
    flourishes: Option<Flourishes>,
    safeguard: Option<Flourish>,
}

impl Net {
    /// With no grammar it is of edition 1.
    pub fn new(seed: u64, settings: &NetSettings, candidates: &[Candidate], grammar: Option<&Grammar>) -> Self {
        let (layers, mut parts) = (Layers::new(seed, settings), candidates.to_vec());
        // Ties then fall the same way however the parts were listed.
        parts.sort_by(|a, b| a.id.cmp(&b.id));
        let chooser = match grammar.filter(|grammar| grammar.edition >= 3) {
            Some(grammar) => Chooser::Radial(ThirdEdition::new(seed, settings, parts, grammar).into()),
            None => Chooser::Linear(Linear::new(&layers, settings, parts, grammar).into()),
        };
        let flourishes = grammar.map(|grammar| Flourishes::new(grammar, &layers, settings.flourish_bar));
        let safeguard = grammar.and_then(|grammar| grammar.words.get(&grammar.safeguard));
        Self {
            settings: settings.clone(),
            layers,
            chooser,
            flourishes,
            safeguard: safeguard.map(|word| Flourish::new(word, None)),
        }
    }

    /// Whether each glyph has a map, and marks that touch make ligatures.
    pub fn has_maps(&self) -> bool {
        matches!(self.chooser, Chooser::Radial(_))
    }

    /// The keywords that it can add to a page. Edition 1 has none.
    pub fn flourishes(&self) -> impl Iterator<Item = &PartId> {
        self.flourishes.iter().flat_map(Flourishes::ids)
    }

    /// Those that it adds to one, best first.
    pub fn flourishes_of(&self, page: &Page) -> Vec<PartId> {
        self.place_flourishes(page, &self.read(page)).iter().map(|(_, flourish)| flourish.keyword.id.clone()).collect()
    }

    /// The filter that it adds to a small page.
    pub fn safeguard(&self) -> Option<&PartId> {
        self.safeguard.as_ref().map(|safeguard| &safeguard.keyword.id)
    }

    pub fn candidates(&self) -> impl Iterator<Item = &Candidate> {
        let (linear, radial) = match &self.chooser {
            Chooser::Linear(linear) => (Some(linear.parts.items()), [].iter()),
            Chooser::Radial(radial) => (None, radial.parts.iter()),
        };
        linear.into_iter().flatten().chain(radial)
    }

    /// A page's spell with its parts replaced by `forced`, for testing a level. The levels are still the page's.
    pub fn spell_with(&self, page: &Page, forced: Vec<Candidate>) -> Option<Spell> {
        let reading = Reading { parts: forced.into_iter().take(MOST_PARTS).collect(), ..self.read(page) };
        chain(&reading, &self.settings.default_shape).filter(|_| !page.is_empty())
    }

    /// Every part that a page could have, with its score, best first.
    pub fn ranking(&self, page: &Page) -> Vec<(&Candidate, f32)> {
        let mut ranked = match &self.chooser {
            Chooser::Linear(linear) => {
                linear.scores(page, &self.layers.feed(page)).map(|(_, part, score)| (part, score)).collect()
            }
            Chooser::Radial(radial) => radial.scores(page),
        };
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// Allocates nothing.
    pub fn read(&self, page: &Page) -> Reading {
        match &self.chooser {
            Chooser::Linear(linear) => linear.read(page, &self.layers.feed(page)),
            Chooser::Radial(radial) => radial.read(page),
        }
    }

    /// Which marks give which parts. Before edition 3 the marks are read together, so only a page of one mark tells.
    pub fn sources(&self, page: &Page) -> Vec<(PartSource, PartId)> {
        match (&self.chooser, page.marks()) {
            (Chooser::Radial(radial), _) => {
                radial.sources(page).into_iter().map(|(source, part)| (source, part.id.clone())).collect()
            }
            (_, &[mark]) => {
                self.read(page).parts.into_iter().take(1).map(|lead| (PartSource::Mark(mark), lead.id)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The page's spell. An empty page has none.
    pub fn spell(&self, page: &Page) -> Option<Spell> {
        self.spell_among(page, |_| true)
    }

    /// The same without the parts that a release no longer has. The others keep their places.
    pub fn spell_among(&self, page: &Page, exists: impl Fn(&Candidate) -> bool) -> Option<Spell> {
        let mut reading = self.read(page);
        let mut parts = reading.parts.iter();
        reading.strengths.retain(|_| parts.next().is_some_and(&exists));
        reading.parts.retain(|part| exists(part));
        let mut spell = chain(&reading, &self.settings.default_shape)?;
        flourishing::adorn(&mut spell, self.place_flourishes(page, &reading));
        if let Some(safeguard) = self.safeguard.as_ref().filter(|_| page.marks().len() <= FEW_MARKS) {
            if !self.is_meant_for_caster(&reading) {
                safeguard.apply(Arc::make_mut(&mut spell.first));
            }
        }
        Some(spell)
    }

    /// Such a page would do nothing if it spared its caster.
    fn is_meant_for_caster(&self, reading: &Reading) -> bool {
        let mut ids = reading.parts.iter().map(|part| &part.id);
        self.has_maps()
            && ids.clone().any(|id| **id == *CASTER)
            && !ids.any(|id| self.settings.harsh_effects.contains(id))
    }

    pub fn transcribe(&self, page: Page) -> Transcript {
        let reading = self.read(&page);
        Transcript {
            marks: page,
            parts: reading.parts.into_iter().map(|part| part.id).collect(),
            levels: reading.levels.0.iter().map(|level| level.number()).collect(),
        }
    }

    fn place_flourishes(&self, page: &Page, reading: &Reading) -> PlacedFlourishes<'_> {
        let choose = |flourishes| Flourishes::choose(flourishes, page, || self.flourish_inputs(page), reading);
        self.flourishes.as_ref().map(choose).unwrap_or_default()
    }

    /// With maps, only the glyphs that are drawn more than once count, so that a mark of another leaves a flourish be.
    fn flourish_inputs(&self, page: &Page) -> Features {
        let repeated = || Page::of(page.marks().iter().copied().filter(|mark| page.count(mark.glyph) > 1));
        self.layers.feed(self.has_maps().then(repeated).as_ref().unwrap_or(page))
    }
}
