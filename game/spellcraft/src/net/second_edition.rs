//! What edition 2 changes in the choice of parts: a first shape on every page, and parts that belong to one glyph.

use super::{
    choosing::{choose, shortlist},
    grammar::FEW_MARKS,
    Candidate, Grammar, NetSettings, MOST_PARTS,
};
use crate::glyph::{Glyph, Page};
use crate::spell::PartKind;
use arrayvec::ArrayVec;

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
    settings: NetSettings,
}

impl SecondEdition {
    pub fn new(grammar: &Grammar, parts: &[Candidate], settings: &NetSettings) -> Self {
        let role = |part: &Candidate| Role {
            glyph: grammar.glyph_of(&part.id),
            is_opener: grammar.openers.contains(&part.id),
            is_default: part.id == settings.default_shape,
        };
        Self { roles: parts.iter().map(role).collect(), settings: settings.clone() }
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
}
