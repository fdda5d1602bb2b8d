use super::{bot, Sighting, Warmth};
use crate::glyph::{Mark, Page, STARTING_GLYPHS};
use crate::net::{Net, PartSource};
use crate::spell::PartId;
use crate::tower::RiddleScore;

/// The parts of one way to a riddle's deed. They are drawn with the starting glyphs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RiddleQuestion {
    pub parts: Vec<PartId>,
    /// How many marks the first part's glyph needs, which sets that part's level.
    pub emphasis: usize,
}

impl RiddleQuestion {
    /// What a player learns by casting a page.
    pub fn sighting(&self, net: &Net, page: &Page) -> Sighting {
        Sighting { warmth: Warmth::of_page(net, page, &self.parts), sources: net.sources(page) }
    }

    /// A page with all the parts and no mark to spare. None if they cannot be drawn together.
    pub fn answer(&self, net: &Net) -> Option<Page> {
        let has_all = |page: &Page| Warmth::of_page(net, page, &self.parts).iter().all(|&own| own == Warmth::Found);
        let mut page = net.find_page(STARTING_GLYPHS, &self.parts)?;
        // The net gives a shape and an effect for nothing.
        for place in (0..page.marks().len()).rev() {
            let mut shorter = page.clone();
            shorter.erase(place);
            if has_all(&shorter) {
                page = shorter;
            }
        }
        let first = net.sources(&page).into_iter().find(|(_, id)| Some(id) == self.parts.first());
        if let Some(&Mark { glyph, spot }) = first.as_ref().and_then(|(source, _)| source.marks().first()) {
            while page.count(glyph) < self.emphasis {
                page.place(glyph, spot).ok()?;
            }
        }
        Some(page)
    }

    /// Whether each part takes one mark, and no two share a glyph. Wherever those stand apart, they then cast the same spell.
    pub fn is_plain(&self, net: &Net) -> bool {
        self.answer(net).is_some_and(|page| {
            let is_single = |(source, _): &(PartSource, _)| matches!(source, PartSource::Mark(_));
            [page.kinds(), page.marks().len()] == [self.parts.len(); 2] && net.sources(&page).iter().all(is_single)
        })
    }

    /// The pages that the bot casts until one has all the parts. None if it gives up.
    pub fn search(&self, net: &Net) -> Option<Vec<Page>> {
        bot::solve(&self.parts, |page| self.sighting(net, page))
    }

    /// The bot's pages, with one more for any emphasis, and the answer's marks.
    pub fn par(&self, net: &Net) -> Option<RiddleScore> {
        let pages = self.search(net)?.len() + usize::from(self.emphasis > 1);
        Some(RiddleScore { pages, marks: self.answer(net)?.marks().len() })
    }
}
