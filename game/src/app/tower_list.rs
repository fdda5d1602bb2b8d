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
    tr!("tower-list-nickname", kind = seed % 13, building = seed % 11)
}

fn ago(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    match minutes {
        0 => tr!("tower-list-just-now").into(),
        1..60 => tr!("tower-list-minutes-ago", count = minutes),
        60..1440 => tr!("tower-list-hours-ago", count = minutes / 60),
        _ => tr!("tower-list-days-ago", count = minutes / 1440),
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
            title: tr!(
                "tower-list-where",
                tower = open.map_or(tr!("tower-list-unsaved-tower").into(), |slot| tr!("tower-list-tower", slot))
            ),
            when: nickname(tower.seed),
        });
        let stored =
            archive.list().map_err(|error| self.autosave.trouble = Some(error.to_string())).unwrap_or_default();
        let others = stored.into_iter().filter(|listing| Some(listing.slot) != open).map(|listing| {
            let played = archive.since_played(listing.slot).map(|time| tr!("tower-list-played", time = ago(time)));
            let when: Vec<_> = listing.tower.iter().map(|tower| nickname(tower.seed)).chain(played).collect();
            ListedTower {
                title: tr!("tower-list-tower", slot = listing.slot),
                when: when.join(tr!("list-separator")),
                is_current: false,
                listing,
            }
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
                    self.autosave.archive.undelete().map_err(|error| tr!("tower-list-cannot-brought-back", error));
                cx.messages.say(slot.map(|slot| tr!("tower-list-back-tower", slot)));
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
        let about = row.listing.tower.as_ref().zip(row.summary()).map(|(tower, summary)| {
            format!("\n{} {}", tr!("full-stop", text = nickname(tower.seed)), tr!("full-stop", text = summary))
        });
        let text = tr!("tower-list-delete-tower-only", title = row.title, summary = about.unwrap_or_default());
        cx.messages.ask(
            PendingAction::DeleteTower((!row.is_current).then_some(row.listing.slot)),
            text,
            tr!("tower-list-delete"),
        );
    }

    pub(super) fn delete(&mut self, slot: Option<u32>, cx: &mut Context) {
        let archive = &mut self.autosave.archive;
        let result = match slot {
            Some(slot) => archive.delete(slot),
            None => archive.delete_open(cx.sim.tower()),
        };
        let outlook =
            if archive.has_deleted() { tr!("tower-list-can-brought-back") } else { tr!("tower-list-no-room-keep") };
        if slot.is_none() && result.is_ok() {
            self.autosave.archive.leave();
            self.leave(Arrival::New { seed: SeedChoice::by_chance(), mode: Mode::default() }, cx);
            self.autosave.trouble = None;
            cx.sim.send(Command::Pause(false));
        }
        cx.messages.say(
            result
                .map(|()| tr!("tower-list-tower-deleted", outlook))
                .map_err(|error| tr!("tower-list-cannot-deleted", error)),
        );
        self.list(cx);
    }

    pub(super) fn export(&mut self, text: Result<String, String>, seed: Option<u64>, cx: &mut Context) {
        let name = seed.map_or("marginalia-tower.json".into(), |seed| format!("marginalia-tower-{seed}.json"));
        let result = text.and_then(|text| self.dialogs.hand_over(&name, text));
        cx.messages.say(result.map_err(|problem| tr!("tower-list-nothing-exported", problem)));
    }
}
