//! Your towers: listing, exporting, deleting and bringing back.

use super::{
    deeds::{Deed, Departure},
    Application,
};
use crate::{
    engine::prelude::*,
    saves::Listing,
    screens::{ListedTower, Screen, TowersRequest},
    spells::SpellManager,
    world::{Arrival, Mode, TowerState, World},
};
use fyrox::gui::UserInterface;
use spellcraft::tower::MOST_SAVE_BYTES;
use std::time::Duration;

/// A name to know a seed by.
fn nickname(seed: u64) -> String {
    const KINDS: [&str; 13] = [
        "Crooked",
        "Draughty",
        "Whistling",
        "Mossy",
        "Leaning",
        "Inky",
        "Sleepless",
        "Singed",
        "Damp",
        "Humming",
        "Dusty",
        "Starlit",
        "Creaking",
    ];
    const BUILDINGS: [&str; 11] =
        ["Spire", "Turret", "Keep", "Folly", "Belfry", "Steeple", "Roost", "Pinnacle", "Chimney", "Needle", "Perch"];
    let pick = |words: &[&'static str]| words[(seed % words.len() as u64) as usize];
    format!("The {} {}", pick(&KINDS), pick(&BUILDINGS))
}

fn ago(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    match [("day", 1440), ("hour", 60), ("minute", 1)].into_iter().find(|&(_, length)| minutes >= length) {
        Some((unit, length)) => {
            format!("{} {unit}{} ago", minutes / length, if minutes / length > 1 { "s" } else { "" })
        }
        None => "just now".into(),
    }
}

impl Application {
    pub(super) fn list_towers(&mut self, world: &World) {
        let archive = &self.keeper.archive;
        let open = archive.open_slot().filter(|_| self.towers.is_entered);
        let tower = &world.session.tower;
        let edition_of =
            |tower: &TowerState| SpellManager::of(world).map_or(1, |manager| manager.seed_of(tower).edition);
        let current = self.towers.is_entered.then(|| ListedTower {
            edition: edition_of(tower),
            listing: Listing {
                slot: open.unwrap_or(0),
                tower: Some(tower.clone()),
                problem: None,
                text: tower.write_with(&world.session.travels).ok(),
            },
            is_current: true,
            title: format!("{}, where you are", open.map_or("An unsaved tower".into(), |slot| format!("Tower {slot}"))),
            when: nickname(tower.seed),
        });
        let stored = archive.list().map_err(|error| self.keeper.trouble = Some(error.to_string())).unwrap_or_default();
        let others = stored.into_iter().filter(|listing| Some(listing.slot) != open).map(|listing| {
            let played = archive.since_played(listing.slot).map(|time| format!("played {}", ago(time)));
            let when: Vec<_> = listing.tower.iter().map(|tower| nickname(tower.seed)).chain(played).collect();
            let edition = listing.tower.as_ref().map_or(1, edition_of);
            ListedTower {
                edition,
                title: format!("Tower {}", listing.slot),
                when: when.join(", "),
                is_current: false,
                listing,
            }
        });
        (self.towers.rows, self.towers.has_deleted) =
            (current.into_iter().chain(others).collect(), archive.has_deleted());
    }

    pub(super) fn manage_towers(
        &mut self,
        request: TowersRequest,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        let rows = &self.towers.rows;
        match request {
            TowersRequest::Back => return self.show(Screen::Title, ui, world),
            TowersRequest::Import => self.towers.dialogs.open(MOST_SAVE_BYTES),
            TowersRequest::Undelete => {
                let slot =
                    self.keeper.archive.undelete().map_err(|error| format!("it cannot be brought back: {error}"));
                self.answer_with(slot.map(|slot| format!("It is back, as tower {slot}.")));
                self.list_towers(world);
            }
            TowersRequest::Play(place) => match rows.get(place) {
                Some(row) if row.is_current => return self.show(Screen::Playing, ui, world),
                Some(row) => return self.leave_for(Departure::Stored(row.listing.slot), ui, world),
                None => {}
            },
            TowersRequest::Export(place) => {
                if let Some(Listing { text: Some(text), tower, .. }) = rows.get(place).map(|row| row.listing.clone()) {
                    self.export(Ok(text), tower.map(|tower| tower.seed));
                }
            }
            TowersRequest::Delete(place) => {
                rows.get(place).cloned().into_iter().for_each(|row| self.ask_to_delete(row))
            }
        }
        Ok(())
    }

    fn ask_to_delete(&mut self, row: ListedTower) {
        let about = row
            .listing
            .tower
            .as_ref()
            .zip(row.summary())
            .map(|(tower, summary)| format!("\n{}. {summary}.", nickname(tower.seed)));
        let text = format!(
            "Delete this tower?\n\n{}{}\n\nOnly the last tower that you delete can be brought back.",
            row.title,
            about.unwrap_or_default()
        );
        self.ask(Deed::DeleteTower((!row.is_current).then_some(row.listing.slot)), text, "Delete it");
    }

    pub(super) fn delete_tower(&mut self, slot: Option<u32>, world: &mut World) {
        let archive = &mut self.keeper.archive;
        let result = match slot {
            Some(slot) => archive.delete(slot),
            None => archive.delete_open(&world.session.tower),
        };
        let outlook = if archive.has_deleted() {
            "It can be brought back until you delete another, or its room is needed."
        } else {
            "There was no room to keep it for bringing back."
        };
        if slot.is_none() && result.is_ok() {
            self.keeper.archive.leave();
            self.leave_tower(Arrival::New { seed: None, mode: Mode::default() }, world);
            (self.keeper.trouble, world.session.clock.paused) = (None, false);
        }
        self.answer_with(
            result
                .map(|()| format!("The tower is deleted. {outlook}"))
                .map_err(|error| format!("it cannot be deleted: {error}")),
        );
        self.list_towers(world);
    }

    pub(super) fn export(&mut self, text: Result<String, String>, seed: Option<u64>) {
        let name = seed.map_or("marginalia-tower.json".into(), |seed| format!("marginalia-tower-{seed}.json"));
        let result = text.and_then(|text| self.towers.dialogs.hand_over(&name, text));
        self.answer_with(result.map_err(|problem| format!("nothing was exported: {problem}")));
    }
}
