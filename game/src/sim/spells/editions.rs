//! Which parts each edition has, and the net that reads with them.

use super::{Behaviour, Catalogue, Entry};
use spellcraft::glyph::Glyph;
use spellcraft::net::{Candidate, Grammar, Net, NetSettings};
use spellcraft::tower::Seed;

fn first_edition(entry: &Entry) -> u32 {
    entry.edition.as_ref().map_or(1, |edition| *edition.number)
}

impl Catalogue {
    /// The game's parts as the net of edition 1 sees them.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.candidates_in(1)
    }

    pub fn candidates_in(&self, edition: u32) -> Vec<Candidate> {
        let own = self.entries().filter(|entry| !entry.is_guest && first_edition(entry) <= edition);
        own.map(Entry::candidate).collect()
    }

    pub(super) fn guests(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.entries().filter(|entry| entry.is_guest).map(Entry::candidate)
    }

    /// The glyph without which no page casts a part, from edition 2.
    pub(crate) fn glyph_of(&self, id: &str) -> Option<Glyph> {
        self.get(id).ok()?.edition.as_ref()?.glyph()
    }

    pub(super) fn net(&self, Seed { number, edition }: Seed, settings: &NetSettings, parts: &[Candidate]) -> Net {
        let openers =
            self.entries().filter(|entry| matches!(&entry.behaviour, Behaviour::Shape(shape) if shape.leaves_wand()));
        let cards = self.keywords.iter().map(|entry| (entry.id.clone(), entry.script.card()));
        let flourishes = cards.filter(|(_, card)| (1..=edition).contains(&*card.flourish_from));
        let grammar = Grammar {
            edition,
            shipped: self.entries().filter(|entry| entry.is_shipped).map(|entry| entry.id.clone()).collect(),
            words: self.words.clone(),
            openers: openers.map(|entry| entry.id.clone()).collect(),
            gifts: self.entries().filter_map(|entry| Some((entry.id.clone(), self.glyph_of(&entry.id)?))).collect(),
            flourishes: flourishes.map(|(id, card)| (id, Some(*card.suggested))).collect(),
            safeguard: "spare-caster".into(),
        };
        Net::new(number, settings, parts, Some(&grammar).filter(|_| edition > 1))
    }
}
