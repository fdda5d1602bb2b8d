//! How a net with a [`Grammar`] reads.

use super::{
    choosing::{choose, shortlist},
    flourishing::{self, Flourish, PlacedFlourishes},
    neuron::{Bank, Output},
    Candidate, Grammar, NetSettings, Reading, MOST_PARTS,
};
use crate::glyph::{Features, Glyph, Page};
use crate::spell::{PartId, PartKind, Spell};
use crate::words::Vocabulary;
use arrayvec::ArrayVec;
use std::sync::Arc;

/// A page with no more marks than this is a beginner's: it leaves the wand, and spares its caster.
const FEW_MARKS: usize = 2;

/// What the grammar says of one of the net's parts.
#[derive(Clone, Copy, Debug)]
struct Role {
    glyph: Option<Glyph>,
    is_opener: bool,
    is_default: bool,
}

#[derive(Clone, Debug)]
pub(super) struct SecondEdition {
    /// In the order of the net's parts.
    roles: Vec<Role>,
    flourishes: Bank<Flourish>,
    safeguard: Option<Flourish>,
    words: Arc<Vocabulary>,
    settings: NetSettings,
}

impl SecondEdition {
    pub fn new<'a>(
        grammar: &Grammar,
        parts: impl Iterator<Item = &'a Candidate>,
        settings: &NetSettings,
        output: impl Fn(&str) -> Output,
    ) -> Self {
        let role = |part: &Candidate| Role {
            glyph: grammar.gifts.iter().find(|(id, _)| *id == part.id).map(|&(_, glyph)| glyph),
            is_opener: grammar.openers.contains(&part.id),
            is_default: part.id == settings.default_shape,
        };
        let flourish = |(id, amount): &(PartId, _)| {
            Some((Flourish::new(grammar.words.get(id)?, *amount), output(&format!("flourish/{id}"))))
        };
        let mut flourishes: Vec<_> = grammar.flourishes.iter().filter_map(flourish).collect();
        flourishes.sort_by(|a, b| a.0.keyword.id.cmp(&b.0.keyword.id));
        Self {
            roles: parts.map(role).collect(),
            flourishes: Bank::new(flourishes),
            safeguard: grammar.words.get(&grammar.safeguard).map(|keyword| Flourish::new(keyword, None)),
            words: grammar.words.clone(),
            settings: settings.clone(),
        }
    }

    /// What is added to the score of the net's `nth` part. None if the page lacks the part's glyph.
    pub fn bias(&self, nth: usize, page: &Page) -> Option<f32> {
        self.roles[nth].glyph.map_or(Some(0.0), |glyph| (page.count(glyph) > 0).then_some(self.settings.glyph_bias))
    }

    /// The top effect, a first shape, and then a part for each further kind of glyph.
    pub fn choose<'a>(
        &self,
        scored: impl Iterator<Item = (usize, &'a Candidate, f32)>,
        page: &Page,
    ) -> ArrayVec<&'a Candidate, MOST_PARTS> {
        let (is_small, mut first) = (page.marks().len() <= FEW_MARKS, None::<(&Candidate, f32)>);
        let mut ranked = shortlist(scored.map(|(nth, part, score)| {
            let role = self.roles[nth];
            let may_open = !is_small || role.is_opener || role.is_default || role.glyph.is_some();
            let merit = score + self.settings.opener_bias * f32::from(role.is_opener);
            if part.kind == PartKind::Shape && may_open && first.is_none_or(|(_, best)| merit > best) {
                first = Some((part, merit));
            }
            (part, score)
        }));
        if let Some((first, _)) = first {
            ranked.retain(|part| part.id != first.id);
            ranked.truncate(ranked.capacity() - 1);
            ranked.insert(0, first);
        }
        choose(&ranked, page.kinds() + usize::from(first.is_some() && !page.is_empty()))
    }

    pub fn flourish_ids(&self) -> impl Iterator<Item = &PartId> {
        self.flourishes.items().map(|flourish| &flourish.keyword.id)
    }

    pub fn flourishes(&self, page: &Page, inputs: &Features, reading: &Reading) -> PlacedFlourishes<'_> {
        flourishing::choose(&self.flourishes, (page, inputs, reading), &self.words, self.settings.flourish_bar)
    }

    pub fn adorn(&self, spell: &mut Spell, page: &Page, inputs: &Features, reading: &Reading) {
        flourishing::adorn(spell, self.flourishes(page, inputs, reading));
        if let Some(safeguard) = self.safeguard.as_ref().filter(|_| page.marks().len() <= FEW_MARKS) {
            safeguard.apply(Arc::make_mut(&mut spell.first));
        }
    }
}
