//! Which parts each edition has, and the net that reads with them.

use super::{Behaviour, Catalogue};
use spellcraft::{
    glyph::Glyph,
    net::{Candidate, Grammar, Leanings, Net, NetSettings},
};

impl Catalogue {
    /// The game's parts as the net of edition 1 sees them.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.candidates_in(1)
    }

    pub fn candidates_in(&self, edition: u32) -> Vec<Candidate> {
        let all = self.entries().map(|entry| Candidate { id: entry.id.clone(), kind: entry.kind() });
        all.filter(|part| !self.guests.contains(part) && self.came_in(part) <= edition).collect()
    }

    fn came_in(&self, part: &Candidate) -> u32 {
        self.editions.get(&part.id).map_or(1, |edition| *edition.number)
    }

    /// A tower or a shared page records its parts, and is of the edition of the newest.
    pub fn edition_of(&self, parts: &[Candidate]) -> u32 {
        parts.iter().filter(|part| !self.guests.contains(part)).map(|part| self.came_in(part)).max().unwrap_or(1)
    }

    /// The glyph without which no page of edition 2 casts a part.
    pub(crate) fn glyph_of(&self, id: &str) -> Option<Glyph> {
        self.editions.get(id)?.glyph()
    }

    pub(super) fn net(&self, seed: u64, settings: &NetSettings, leanings: Leanings, parts: &[Candidate]) -> Net {
        let edition = self.edition_of(parts);
        let mut grammar = Grammar::new(self.words.clone());
        let openers =
            self.entries().filter(|entry| matches!(&entry.behaviour, Behaviour::Shape(shape) if shape.leaves_wand()));
        grammar.openers = openers.map(|entry| entry.id.clone()).collect();
        grammar.gifts =
            self.entries().filter_map(|entry| Some((entry.id.clone(), self.glyph_of(&entry.id)?))).collect();
        let cards = self.keywords.iter().map(|entry| (entry.id.clone(), entry.script.card()));
        let flourishes = cards.filter(|(_, card)| (1..=edition).contains(&*card.flourish_from));
        grammar.flourishes = flourishes.map(|(id, card)| (id, Some(*card.suggested))).collect();
        grammar.leanings = leanings;
        Net::with_grammar(seed, settings, parts, Some(&grammar).filter(|_| edition > 1))
    }
}
