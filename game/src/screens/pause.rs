use super::panel::Panel;
use crate::{
    engine::prelude::*,
    spells::SpellManager,
    world::{Action, World},
};
use spellcraft::glyph::Glyph;

pub fn refresh(mut pause: Panel, world: &World, has_links: bool) -> GameResult {
    use Action::*;
    let tower = &world.session.tower;
    pause.shown_if("quit", cfg!(not(target_arch = "wasm32")))?;
    pause.set_text("seed", &format!("This tower's seed is {}", tower.seed))?;
    pause.child("copy-seed")?.set_text("label", if has_links { "Copy a link" } else { "Copy" })?;
    let new_parts = tower.parts_to_accept(&SpellManager::of(world)?.catalogue().candidates()).count();
    if let Some(mut button) = pause.shown_if("accept", new_parts > 0)? {
        button.set_text("label", &format!("Accept new parts ({new_parts})"))?;
    }
    let controls: [(&[Action], &str); 11] = [
        (&[Forward, Left, Back, Right], "Walk"),
        (&[Jump], "Jump"),
        (&[Run], "Run"),
        (&[Cast], "Cast"),
        (&[Carry], "Carry"),
        (&[Open], "Open or close a book"),
        (&[Take], "Take up or put down a book"),
        (&[Draw(Glyph::Ember), Draw(Glyph::Tide), Draw(Glyph::Gale)], "Draw a glyph on the open page"),
        (&[Editor], "Spell editor"),
        (&[Journal], "Journal"),
        (&[PreviousSpell, NextSpell], "Choose a saved spell"),
    ];
    let keys = |actions: &[Action]| actions.iter().map(|&action| world.label(action)).collect::<Vec<_>>().join(" ");
    let bound =
        controls.map(|(actions, deed)| (keys(actions), deed)).into_iter().filter(|(keys, _)| !keys.trim().is_empty());
    pause.child("controls")?.rows(bound, |mut row, (keys, deed)| {
        row.set_text("key", &keys)?;
        row.set_text("deed", deed)
    })
}
