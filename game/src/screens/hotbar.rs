//! The saved spells on the number keys.

use super::{
    emblems::{self, Icons},
    panel::Panel,
};
use crate::{engine::prelude::*, spells::SpellManager, wizard::spell_on_key, world::World};
use spellcraft::{graph::KEYS, library::same_name, spell::PartId};

#[derive(Default)]
pub struct Hotbar {
    /// The count of discoveries when the slots were filled. Compiling nine spells is too much for each tick.
    filled_at: Option<usize>,
    /// The key, name and emblem of each spell that can be cast.
    slots: Vec<(usize, String, Option<PartId>)>,
}

impl Hotbar {
    pub fn refresh(&mut self, mut bar: Panel, world: &World, icons: &Icons) -> GameResult {
        let (player, found, manager) =
            (&world.session.player, world.session.tower.discoveries.len(), SpellManager::of(world)?);
        if self.filled_at.replace(found) != Some(found) {
            let keyed: Vec<_> = (0..KEYS).filter_map(|key| Some((key, spell_on_key(world, key).ok()?))).collect();
            let spells: Vec<_> = keyed.iter().map(|(_, (_, spell))| spell).collect();
            let emblems = emblems::for_all(&spells, manager.catalogue().words());
            self.slots = keyed.into_iter().zip(emblems).map(|((key, (name, _)), emblem)| (key, name, emblem)).collect();
        }
        let equipped = player.equipped.as_ref().filter(|_| player.held_book.is_none());
        bar.rows(&self.slots, |mut slot, (key, name, emblem)| {
            let (icon, colour) =
                emblem.as_ref().map_or((None, Color::TRANSPARENT), |id| emblems::picture(id, manager, icons));
            slot.set_text("key", &(key + 1).to_string())?;
            slot.set_picture("icon", icon.as_ref())?;
            slot.set_colour("icon", colour)?;
            slot.shown_if("picked", equipped.is_some_and(|equipped| same_name(&equipped.0, name))).map(|_| ())
        })
    }
}
