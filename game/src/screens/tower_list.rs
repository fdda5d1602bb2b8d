//! Your towers: the list, and exporting, deleting and bringing back.

use super::{
    click::Click,
    panel::Panel,
    question::Deed,
    towers::{summary, Departure},
    Screen, Screens,
};
use crate::{
    engine::prelude::*,
    saves::Listing,
    world::{Arrival, Mode, World},
};
use fyrox::gui::UserInterface;
use spellcraft::tower::MOST_SAVE_BYTES;
use std::time::Duration;

/// A tower as the list shows it.
#[derive(Clone)]
pub(super) struct Row {
    pub listing: Listing,
    /// Whether it is the game in progress, which may be newer than its save or have none.
    pub is_current: bool,
    title: String,
    when: String,
}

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

impl Screens {
    pub(super) fn list_towers(&mut self, world: &World) {
        let archive = &self.keeper.archive;
        let open = archive.open_slot().filter(|_| self.towers.is_entered);
        let tower = &world.session.tower;
        let current = self.towers.is_entered.then(|| Row {
            listing: Listing {
                slot: open.unwrap_or(0),
                tower: Some(tower.clone()),
                problem: None,
                text: tower.write().ok(),
            },
            is_current: true,
            title: format!("{}, where you are", open.map_or("An unsaved tower".into(), |slot| format!("Tower {slot}"))),
            when: nickname(tower.seed),
        });
        let stored = archive.list().map_err(|error| self.keeper.trouble = Some(error.to_string())).unwrap_or_default();
        let others = stored.into_iter().filter(|listing| Some(listing.slot) != open).map(|listing| {
            let played = archive.since_played(listing.slot).map(|time| format!("played {}", ago(time)));
            let when: Vec<_> = listing.tower.iter().map(|tower| nickname(tower.seed)).chain(played).collect();
            Row { title: format!("Tower {}", listing.slot), when: when.join(", "), is_current: false, listing }
        });
        (self.towers.rows, self.towers.has_deleted) =
            (current.into_iter().chain(others).collect(), archive.has_deleted());
    }

    pub(super) fn refresh_towers(&self, mut screen: Panel) -> GameResult {
        screen.set_text("place", &format!("Towers are kept in {}.", self.keeper.archive.store().place()))?;
        screen.shown_if("none", self.towers.rows.is_empty())?;
        screen.shown_if("undelete", self.towers.has_deleted)?;
        screen.child("list")?.rows(&self.towers.rows, |mut row, Row { listing, title, when, .. }| {
            row.set_text("name", title)?;
            row.set_text("when", when)?;
            let about = match (&listing.problem, &listing.tower) {
                (Some(problem), _) => format!("Its save is kept as it is, but cannot be read: {problem}"),
                (None, tower) => tower.as_ref().map(summary).unwrap_or_default(),
            };
            row.set_text("about", &about)?;
            if let Some(mut button) = row.shown_if("play", listing.tower.is_some())? {
                button.set_text("label", if listing.problem.is_some() { "Play the last good copy" } else { "Play" })?;
            }
            row.shown_if("export", listing.text.is_some()).map(|_| ())
        })
    }

    pub(super) fn click_towers(&mut self, click: &Click, ui: &mut UserInterface, world: &mut World) -> GameResult {
        match (click.name.as_str(), self.towers.rows.get(click.row).cloned()) {
            ("import", _) => self.towers.dialogs.open(MOST_SAVE_BYTES),
            ("undelete", _) => {
                let slot =
                    self.keeper.archive.undelete().map_err(|error| format!("it cannot be brought back: {error}"));
                self.answer_with(slot.map(|slot| format!("It is back, as tower {slot}.")));
                self.list_towers(world);
            }
            ("play", Some(Row { is_current: true, .. })) => return self.show(Screen::Playing, ui, world),
            ("play", Some(row)) => return self.leave_for(Departure::Stored(row.listing.slot), ui, world),
            ("export", Some(Row { listing: Listing { text: Some(text), tower, .. }, .. })) => {
                self.export(Ok(text), tower.map(|tower| tower.seed))
            }
            ("delete", Some(row)) => {
                let about =
                    row.listing.tower.as_ref().map(|tower| format!("\n{}. {}.", nickname(tower.seed), summary(tower)));
                let text = format!(
                    "Delete this tower?\n\n{}{}\n\nOnly the last tower that you delete can be brought back.",
                    row.title,
                    about.unwrap_or_default()
                );
                self.ask(Deed::DeleteTower((!row.is_current).then_some(row.listing.slot)), text, "Delete it");
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn delete_tower(&mut self, slot: Option<u32>, world: &mut World) {
        let archive = &mut self.keeper.archive;
        let result = match slot {
            Some(slot) => archive.delete(slot),
            None => archive.delete_open(&world.session.tower),
        };
        let outlook = if archive.has_deleted() {
            "It can be brought back until you delete another."
        } else {
            "There was no room to keep it for bringing back."
        };
        if slot.is_none() && result.is_ok() {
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
