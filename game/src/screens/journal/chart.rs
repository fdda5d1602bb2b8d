//! One glyph's chart, and the ligatures that have been found.

use super::layout::ChartLeaf;
use crate::prelude::*;
use crate::screens::emblems;
use crate::sim::spells::SpellManager;
use crate::widgets::Click;
use fyrox::{fxhash::FxHashMap, gui::UserInterface, resource::texture::TextureResource};
use spellcraft::glyph::{Glyph, Mark, Spot};
use spellcraft::{spell::PartId, tower::Chart};

const BLANK: Color = Color::from_rgba(104, 76, 52, 28);
const DARK: Color = Color::opaque(46, 32, 44);
/// How much of its part's colour a spot takes, so that a patch can be seen as one.
const TINT: f32 = 0.3;

pub struct OpenChart {
    pub chart: Chart,
    pub glyph: Glyph,
}

impl OpenChart {
    fn part_at(&self, spot: Spot) -> Option<&PartId> {
        self.chart.spots.get(&Mark { glyph: self.glyph, spot })
    }

    /// Turns to a glyph that has a part, unless this one does.
    pub fn turn_to(&mut self, part: &PartId) {
        let owners = self.chart.spots.iter().filter(|(_, own)| *own == part).map(|(mark, _)| mark.glyph);
        self.glyph = owners.min_by_key(|&glyph| glyph != self.glyph).unwrap_or(self.glyph);
    }
}

impl ChartLeaf {
    pub fn clicked_glyph(&self, click: &Click) -> Option<Glyph> {
        self.glyphs.find(|nth, badge| click.pick([(&badge.pick, nth)])).and_then(Glyph::from_index)
    }

    pub fn clicked_part<'a>(&self, click: &Click, open: &'a OpenChart) -> Option<&'a PartId> {
        let of_spot =
            || open.part_at(Spot::all().nth(self.spots.find(|nth, badge| click.pick([(&badge.pick, nth)]))?)?);
        let ligature = self.ligatures.find(|nth, row| click.pick([(&row.pick, nth)]));
        ligature.and_then(|nth| open.chart.ligatures.values().nth(nth)).map(|(part, _)| part).or_else(of_spot)
    }

    /// Returns the part under the cursor.
    pub fn refresh<'a>(
        &mut self,
        ui: &mut UserInterface,
        (open, picked): (&'a OpenChart, Option<&PartId>),
        pictures: &FxHashMap<PartId, TextureResource>,
        (manager, glyphs): (&SpellManager, &[Glyph]),
    ) -> Option<&'a PartId> {
        let (picture_of, mut pointed) = (|glyph: Glyph| pictures.get(&PartId::from(glyph.name())), None);
        let charted = open.chart.spots_of(open.glyph).count();
        self.heading.set(ui, &tr!("journal-chart-spots", name = open.glyph.shown_name(), charted, count = Spot::COUNT));
        self.glyphs.fill(ui, glyphs, |ui, badge, &glyph| {
            badge.icon.set(ui, picture_of(glyph));
            badge.picked.show(ui, glyph == open.glyph);
        });
        self.spots.fill(ui, Spot::all(), |ui, badge, spot| {
            let part = open.part_at(spot);
            let (icon, colour) = part.map(|id| emblems::picture(id, manager)).unwrap_or_default();
            badge.set_colour(ui, if part.is_some() { DARK.lerp(colour, TINT) } else { BLANK });
            badge.icon.set_tinted(ui, icon.as_ref(), colour);
            badge.icon.show(ui, icon.is_some());
            badge.pick.show(ui, part.is_some());
            badge.picked.show(ui, part.is_some() && part == picked);
            pointed = part.filter(|_| badge.is_pointed_at(ui)).or(pointed);
        });
        let has_maps = manager.net().is_ok_and(|net| net.has_maps());
        self.legend.set(
            ui,
            match (has_maps, open.chart.ligatures.is_empty()) {
                (false, _) => tr!("journal-page-one-mark"),
                (true, true) => tr!("journal-mark-charts-spot"),
                (true, false) => tr!("journal-marks-stand-apart"),
            },
        );
        self.ligatures.fill(ui, &open.chart.ligatures, |ui, row, (&[one, other], (part, _))| {
            row.one.set(ui, picture_of(one));
            row.other.set(ui, picture_of(other));
            row.pick.label.set(ui, manager.catalogue().words().get(part).map_or(part, |word| word.shown_name()));
            pointed = row.is_pointed_at(ui).then_some(part).or(pointed);
        });
        pointed
    }
}
