//! The saved spells on the number keys.

use crate::prelude::*;
use crate::screens::emblems;
use crate::sim::{spells::SpellManager, wizard::spell_on_key, world::World};
use crate::widgets::{widgets, Button, Click, Label, List, Picture, Widget};
use fyrox::gui::UserInterface;
use spellcraft::library::{same_name, KEYS};
use spellcraft::spell::PartId;
use spellcraft::tower::Mode;

widgets! {
    pub(crate) struct HotbarSlot: Widget { key: Label, icon: Picture, picked: Widget, choose: Button }
}

#[derive(Default)]
pub struct Hotbar {
    /// The tower's mode, and its counts of discoveries and of keys in use, when the slots were filled. Compiling nine spells is too much for each tick.
    filled_at: Option<(Mode, usize, usize)>,
    /// The key, name and emblem of each spell that can be cast.
    slots: Vec<(usize, String, Option<PartId>)>,
}

impl Hotbar {
    pub fn clicked_key(&self, bar: &List<HotbarSlot>, click: &Click) -> Option<usize> {
        bar.find(|place, slot| click.pick([(&slot.choose, self.slots.get(place)?.0)]))
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, bar: &mut List<HotbarSlot>, world: &World) -> GameResult {
        let (player, tower, manager) = (world.player(), world.tower(), SpellManager::of(world)?);
        // A new tower takes the place of the title's some ticks after play begins.
        let found = (tower.mode, tower.discoveries.len(), tower.keys.iter().flatten().count());
        if self.filled_at.replace(found) != Some(found) {
            let keyed: Vec<_> = (0..KEYS).filter_map(|key| Some((key, spell_on_key(world, key).ok()?))).collect();
            let spells: Vec<_> = keyed.iter().map(|(_, (_, spell))| spell).collect();
            let emblems = emblems::for_all(&spells, manager.catalogue().words());
            self.slots = keyed.into_iter().zip(emblems).map(|((key, (name, _)), emblem)| (key, name, emblem)).collect();
        }
        let equipped = player.equipped.as_ref().filter(|_| player.held_book.is_none());
        bar.fill(ui, &self.slots, |ui, slot, (key, name, emblem)| {
            let (icon, colour) = emblem.as_ref().map_or((None, Color::TRANSPARENT), |id| emblems::picture(id, manager));
            slot.choose.show(ui, world.is_touched());
            slot.key.set(ui, &(key + 1).to_string());
            slot.icon.set_tinted(ui, icon.as_ref(), colour);
            slot.picked.show(ui, equipped.is_some_and(|equipped| same_name(&equipped.0, name)));
        });
        Ok(())
    }
}
