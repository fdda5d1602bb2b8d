//! Your towers: listing, exporting, deleting and bringing back.

use super::{context::Context, messages::PendingAction, towers::Towers};
use crate::prelude::*;
use crate::saves::Listing;
use crate::screens::{ListedTower, Screen, TowersRequest};
use crate::sim::{
    commands::Command,
    world::{Arrival, Mode, SeedChoice},
};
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

impl Towers {
    pub(super) fn list(&mut self, cx: &Context) {
        let archive = &self.autosave.archive;
        let open = archive.open_slot().filter(|_| cx.nav.is_entered());
        let tower = cx.sim.tower();
        let current = cx.nav.is_entered().then(|| ListedTower {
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
        let stored =
            archive.list().map_err(|error| self.autosave.trouble = Some(error.to_string())).unwrap_or_default();
        let others = stored.into_iter().filter(|listing| Some(listing.slot) != open).map(|listing| {
            let played = archive.since_played(listing.slot).map(|time| format!("played {}", ago(time)));
            let when: Vec<_> = listing.tower.iter().map(|tower| nickname(tower.seed)).chain(played).collect();
            ListedTower { title: format!("Tower {}", listing.slot), when: when.join(", "), is_current: false, listing }
        });
        self.rows = current.into_iter().chain(others).collect();
        self.has_deleted = archive.has_deleted();
    }

    pub(super) fn manage(&mut self, request: TowersRequest, cx: &mut Context) -> GameResult {
        let rows = &self.rows;
        match request {
            TowersRequest::Back => return cx.show(Screen::Title),
            TowersRequest::Import => self.dialogs.open(MOST_SAVE_BYTES),
            TowersRequest::Undelete => {
                let slot =
                    self.autosave.archive.undelete().map_err(|error| format!("it cannot be brought back: {error}"));
                cx.messages.say(slot.map(|slot| format!("It is back, as tower {slot}.")));
                self.list(cx);
            }
            TowersRequest::Play(place) => return self.play(place, cx),
            TowersRequest::Export(place) => {
                if let Some(Listing { text: Some(text), tower, .. }) = rows.get(place).map(|row| row.listing.clone()) {
                    self.export(Ok(text), tower.map(|tower| tower.seed), cx);
                }
            }
            TowersRequest::Delete(place) => {
                if let Some(row) = rows.get(place) {
                    Self::ask_to_delete(row, cx);
                }
            }
        }
        Ok(())
    }

    fn ask_to_delete(row: &ListedTower, cx: &mut Context) {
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
        cx.messages.ask(PendingAction::DeleteTower((!row.is_current).then_some(row.listing.slot)), text, "Delete it");
    }

    pub(super) fn delete(&mut self, slot: Option<u32>, cx: &mut Context) {
        let archive = &mut self.autosave.archive;
        let result = match slot {
            Some(slot) => archive.delete(slot),
            None => archive.delete_open(cx.sim.tower()),
        };
        let outlook = if archive.has_deleted() {
            "It can be brought back until you delete another, or its room is needed."
        } else {
            "There was no room to keep it for bringing back."
        };
        if slot.is_none() && result.is_ok() {
            self.autosave.archive.leave();
            self.leave(Arrival::New { seed: SeedChoice::by_chance(), mode: Mode::default() }, cx);
            self.autosave.trouble = None;
            cx.sim.send(Command::Pause(false));
        }
        cx.messages.say(
            result
                .map(|()| format!("The tower is deleted. {outlook}"))
                .map_err(|error| format!("it cannot be deleted: {error}")),
        );
        self.list(cx);
    }

    pub(super) fn export(&mut self, text: Result<String, String>, seed: Option<u64>, cx: &mut Context) {
        let name = seed.map_or("marginalia-tower.json".into(), |seed| format!("marginalia-tower-{seed}.json"));
        let result = text.and_then(|text| self.dialogs.hand_over(&name, text));
        cx.messages.say(result.map_err(|problem| format!("nothing was exported: {problem}")));
    }
}
