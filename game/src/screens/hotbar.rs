//! The saved spells on the number keys.

use super::panel::Panel;
use crate::{engine::prelude::*, spells::SpellManager, wizard::spell_on_key, world::World};
use spellcraft::{
    graph::KEYS,
    library::same_name,
    spell::{PartId, Spell},
};

#[derive(Default)]
pub struct Hotbar {
    /// The count of discoveries when the slots were filled. Compiling nine spells is too much for each tick.
    filled_at: Option<usize>,
    /// The key, name and emblem of each spell that can be cast.
    slots: Vec<(usize, String, Option<PartId>)>,
}

/// Its first effect, or else its last shape.
fn emblem(spell: &Spell) -> Option<PartId> {
    spell.stages().iter().find_map(|stage| stage.effects.first()).or(spell.parts().last()).map(|part| part.id.clone())
}

impl Hotbar {
    pub fn refresh(&mut self, mut bar: Panel, world: &World) -> GameResult {
        let (player, found) = (&world.session.player, world.session.tower.discoveries.len());
        if self.filled_at.replace(found) != Some(found) {
            self.slots = (0..KEYS)
                .filter_map(|key| spell_on_key(world, key).ok().map(|(name, spell)| (key, name, emblem(&spell))))
                .collect();
        }
        let (catalogue, equipped) =
            (SpellManager::of(world)?.catalogue(), player.equipped.as_ref().filter(|_| player.held_book.is_none()));
        bar.rows(&self.slots, |mut slot, (key, name, emblem)| {
            let card = emblem.as_ref().and_then(|id| catalogue.get(id).ok()).map(|entry| entry.card());
            slot.set_text("key", &(key + 1).to_string())?;
            slot.set_picture("icon", card.and_then(|card| card.icon.as_ref()))?;
            slot.set_colour("icon", card.map_or(Color::TRANSPARENT, |card| *card.colour))?;
            slot.shown_if("picked", equipped.is_some_and(|equipped| same_name(&equipped.0, name))).map(|_| ())
        })
    }
}
