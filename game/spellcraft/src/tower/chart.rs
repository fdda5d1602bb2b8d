//! What a wizard has learnt of a net, from the pages that they have cast.

use super::{JournalEntry, Tower};
use crate::glyph::{Glyph, Mark, Page};
use crate::net::{Net, PartSource};
use crate::spell::PartId;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    /// The part that a mark gives by itself.
    pub spots: BTreeMap<Mark, PartId>,
    /// The part that two glyphs give where they touch, with the two marks that first did.
    pub ligatures: BTreeMap<[Glyph; 2], (PartId, [Mark; 2])>,
}

impl Chart {
    /// A page that cast something else, under another seed or edition, tells nothing of this net.
    pub fn of(net: &Net, journal: &[JournalEntry]) -> Self {
        let mut chart = Self::default();
        for JournalEntry { page, parts } in journal {
            if !net.spell(page).is_some_and(|spell| spell.parts().map(|part| &part.id).eq(parts)) {
                continue;
            }
            for (source, id) in net.sources(page).into_iter().filter(|(_, id)| parts.contains(id)) {
                match source {
                    PartSource::Mark(mark) => _ = chart.spots.insert(mark, id),
                    PartSource::Ligature(marks) => {
                        chart.ligatures.entry(marks.map(|mark| mark.glyph)).or_insert((id, marks));
                    }
                }
            }
        }
        chart
    }

    pub fn spots_of(&self, glyph: Glyph) -> impl Iterator<Item = (&Mark, &PartId)> {
        self.spots.iter().filter(move |(mark, _)| mark.glyph == glyph)
    }

    /// The smallest page that it shows to give a part.
    pub fn page_of(&self, id: &PartId) -> Option<Page> {
        let alone = self.spots.iter().find(|(_, own)| *own == id).map(|(&mark, _)| Page::of([mark]));
        alone.or_else(|| self.ligatures.values().find(|(own, _)| own == id).map(|&(_, marks)| Page::of(marks)))
    }
}

impl Tower {
    /// A small page that casts a part or a flourish: from the chart, or else from the journal, or else any of the known glyphs.
    pub fn page_casting(&self, net: &Net, id: &PartId) -> Option<Page> {
        let (journal, known) = (&self.journal, self.known_glyphs().len());
        let casts = |page: &&Page| {
            net.spell(page).is_some_and(|spell| spell.parts().any(|part| part.id == *id))
                || net.flourishes_of(page).contains(id)
        };
        let cast =
            || journal.iter().map(|entry| &entry.page).filter(casts).min_by_key(|page| page.marks().len()).cloned();
        let found = || match net.flourishes().any(|own| own == id) {
            true => net.find_flourish(known, id),
            false => net.find_page(known, std::slice::from_ref(id)),
        };
        Chart::of(net, journal).page_of(id).or_else(cast).or_else(found)
    }
}
