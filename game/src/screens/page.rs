//! The palette of glyphs beside an open page.

use super::{panel::Panel, prompts};
use crate::{
    books::Spellbook,
    engine::prelude::*,
    world::{Action, World},
};
use spellcraft::glyph::{Glyph, MARKS_PER_GLYPH};

pub fn refresh(mut screen: Panel, world: &World) -> GameResult {
    let player = &world.session.player;
    let page = Spellbook::of(world, player.open_book.unwrap_or_default())?.page();
    screen.child("palette")?.rows(world.session.tower.known_glyphs(), |mut row, &glyph: &Glyph| {
        row.set_text("key", Some(world.label(Action::Draw(glyph))).filter(|key| !key.is_empty()).unwrap_or("-"))?;
        row.set_text("name", glyph.name())?;
        row.set_text("left", &format!("{} left", MARKS_PER_GLYPH - page.count(glyph)))?;
        row.shown_if("picked", player.picked_glyph == Some(glyph)).map(|_| ())
    })?;

    let click = if player.picked_glyph.is_some() { "Draw, or drag a mark" } else { "Drag a mark" };
    let help = [
        (Action::NextSpell, "Pick a glyph"),
        (Action::Cast, click),
        (Action::Carry, "Erase"),
        (Action::Open, "Close and seal"),
    ];
    let has_glyph_keys = !world.label(Action::Draw(Glyph::Ember)).is_empty();
    prompts::list(screen.child("help")?, &help[usize::from(has_glyph_keys)..], world)
}
