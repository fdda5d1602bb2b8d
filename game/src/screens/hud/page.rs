//! The palette of glyphs beside an open page.

use crate::prelude::*;
use crate::screens::prompts::Prompt;
use crate::sim::{
    books::Spellbook,
    spells::SpellManager,
    world::{Action, World},
};
use crate::widgets::{widgets, Button, Click, Label, List, Widget};
use fyrox::gui::UserInterface;
use spellcraft::glyph::{Glyph, MARKS_PER_GLYPH};

widgets! {
    pub(crate) struct PageTools: Widget { heading: Label, palette: List<GlyphButton>, help: List<Prompt> }
    struct GlyphButton: Button { key: Label, name: Label, left: Label, picked: Widget }
}

impl PageTools {
    pub fn clicked_glyph(&self, click: &Click) -> Option<Glyph> {
        self.palette.find(|place, button| click.pick([(button, place)])).and_then(Glyph::from_index)
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, world: &World) -> GameResult {
        let player = world.player();
        let page = Spellbook::of(world, player.open_book.unwrap_or_default())?.page();
        if let Some((glyph, pointed)) = &player.charted {
            let words = SpellManager::of(world)?.catalogue().words();
            let part = pointed.as_ref().and_then(|id| words.get(id));
            let (glyph, part) = (glyph.shown_name(), part.map(|word| word.shown_name()));
            self.heading
                .set(ui, &part.map_or(tr!("hud-chart", glyph), |part| tr!("name-and-text", name = glyph, text = part)));
        }
        self.palette.fill(ui, world.glyphs(), |ui, row, &glyph: &Glyph| {
            row.key.set(ui, Some(world.label(Action::Draw(glyph))).filter(|key| !key.is_empty()).unwrap_or("-"));
            row.name.set(ui, glyph.shown_name());
            row.left.set(ui, &tr!("hud-left", count = MARKS_PER_GLYPH - page.count(glyph)));
            row.picked.show(ui, player.picked_glyph == Some(glyph));
        });
        let click = if player.picked_glyph.is_some() { tr!("hud-draw-drag-mark") } else { tr!("hud-drag-mark") };
        let help = [
            (Action::NextSpell, tr!("hud-pick-glyph")),
            (Action::Cast, click),
            (Action::Carry, tr!("hud-erase")),
            (Action::Open, tr!("hud-close-seal")),
        ];
        let has_glyph_keys = !world.label(Action::Draw(Glyph::Ember)).is_empty();
        self.help.prompt(ui, &help[usize::from(has_glyph_keys)..], world);
        Ok(())
    }
}
