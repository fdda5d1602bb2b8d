//! The title screen and the list of towers: founding, resuming, importing and keeping them.

use super::{click::Click, editor::capitalised, panel::Panel, Screen, Screens};
use crate::{
    engine::{prelude::*, Dialogs},
    saves::Listing,
    spells::SpellManager,
    world::{Arrival, Mode, TowerState, World},
};
use fyrox::gui::UserInterface;
use spellcraft::{library::quoted, tower::MOST_SAVE_BYTES};

#[derive(Default)]
pub struct Towers {
    /// Whether the world's tower is the player's, and not the one behind the title screen.
    pub is_entered: bool,
    /// Set from entering a tower until its scene runs.
    pub is_arriving: bool,
    listings: Vec<Listing>,
    /// The slot whose deletion has been warned of.
    warned_of: Option<u32>,
    dialogs: Dialogs,
}

fn summary(tower: &TowerState) -> String {
    format!(
        "{:?}, seed {}. Discoveries: {}, seals: {}, spells: {}",
        tower.mode,
        tower.seed,
        tower.discoveries.len(),
        tower.seals.len(),
        tower.library.spells().len()
    )
}

impl Screens {
    pub(super) fn list_towers(&mut self) {
        match self.keeper.archive.list() {
            Ok(listings) => self.towers.listings = listings,
            Err(error) => self.keeper.trouble = Some(error.to_string()),
        }
    }

    pub(super) fn refresh_title(&self, mut choices: Panel, world: &World) -> GameResult {
        let last = self.towers.listings.first();
        let about = match last {
            _ if self.towers.is_entered => Some(summary(&world.session.tower)),
            Some(Listing { tower: Some(tower), problem: None, .. }) => Some(summary(tower)),
            Some(_) => Some("Its save cannot be read. See what can be done".into()),
            None => None,
        };
        if let Some((mut button, about)) = choices.shown_if("continue", about.is_some())?.zip(about) {
            button.set_text("about", &about)?;
        }
        choices.shown_if("prompt", choices.typed("seed-box")?.is_empty())?;
        choices.shown_if("quit", cfg!(not(target_arch = "wasm32"))).map(|_| ())
    }

    pub(super) fn refresh_towers(&self, mut screen: Panel) -> GameResult {
        screen.set_text("place", &format!("Towers are kept in {}.", self.keeper.archive.store().place()))?;
        screen.shown_if("none", self.towers.listings.is_empty())?;
        screen.child("list")?.rows(&self.towers.listings, |mut row, listing| {
            let is_open = self.keeper.archive.open_slot() == Some(listing.slot);
            row.set_text("name", &format!("Tower {}{}", listing.slot, if is_open { ", where you are" } else { "" }))?;
            let about = match (&listing.problem, &listing.tower) {
                (Some(problem), _) => format!("Its save is kept as it is, but cannot be read: {problem}"),
                (None, tower) => tower.as_ref().map(summary).unwrap_or_default(),
            };
            row.set_text("about", &about)?;
            if let Some(mut button) = row.shown_if("play", listing.tower.is_some())? {
                button.set_text("label", if listing.problem.is_some() { "Play the last good copy" } else { "Play" })?;
            }
            row.shown_if("export", listing.text.is_some())?;
            row.shown_if("delete", !is_open).map(|_| ())
        })
    }

    /// Enter on the title screen.
    pub(super) fn take_first_choice(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let has_seed = !Panel::root(ui).child("title")?.typed("seed-box")?.trim().is_empty();
        match has_seed || (self.towers.listings.is_empty() && !self.towers.is_entered) {
            true => self.found(Mode::Apprentice, ui, world),
            false => self.resume_last(ui, world),
        }
    }

    pub(super) fn found(&mut self, mode: Mode, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let typed = Panel::root(ui).child("title")?.typed("seed-box")?;
        let Ok(seed) = Some(typed.trim()).filter(|seed| !seed.is_empty()).map(str::parse).transpose() else {
            self.answer_with(Err(format!("a seed is a whole number of up to 19 digits, not {}", quoted(&typed))));
            return Ok(());
        };
        Panel::root(ui).child("title")?.set_typed("seed-box", "")?;
        self.keeper.archive.leave();
        self.enter(Arrival::New { seed, mode }, ui, world)
    }

    pub(super) fn resume_last(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        match self.towers.listings.first().filter(|last| last.problem.is_none()) {
            _ if self.towers.is_entered => self.show(Screen::Playing, ui, world),
            Some(last) => self.resume(last.slot, ui, world),
            None => self.show(Screen::Towers, ui, world),
        }
    }

    fn resume(&mut self, slot: u32, ui: &mut UserInterface, world: &mut World) -> GameResult {
        match self.keeper.archive.resume(slot) {
            Ok(tower) => return self.enter(Arrival::Saved(tower.into()), ui, world),
            Err(problem) => self.answer_with(Err(format!("tower {slot} cannot be opened: {problem}"))),
        }
        self.list_towers();
        Ok(())
    }

    /// Plays the tower in an exported file, which is saved as a new one.
    pub fn import(&mut self, text: Result<String, String>, ui: &mut UserInterface, world: &mut World) -> GameResult {
        match text.and_then(|text| TowerState::read(&text)) {
            Ok(tower) => {
                self.keeper.archive.leave();
                return self.enter(Arrival::Saved(tower.into()), ui, world);
            }
            Err(problem) => self.answer_with(Err(format!("nothing was imported: {problem}"))),
        }
        Ok(())
    }

    pub(super) fn export(&mut self, text: Result<String, String>, seed: Option<u64>) {
        let name = seed.map_or("marginalia-tower.json".into(), |seed| format!("marginalia-tower-{seed}.json"));
        let result = text.and_then(|text| Dialogs::save(&name, &text));
        self.answer_with(result.map_err(|problem| format!("nothing was exported: {problem}")));
    }

    fn enter(&mut self, arrival: Arrival, ui: &mut UserInterface, world: &mut World) -> GameResult {
        // Until the world has the new tower, the old one must not be saved into its slot.
        (self.towers.is_entered, self.towers.is_arriving, self.editor.has_opened) = (false, true, false);
        world.session.next_tower = Some(arrival);
        self.keeper.forget();
        self.show(Screen::Playing, ui, world)
    }

    pub(super) fn click_towers(&mut self, click: &Click, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let warned_of = self.towers.warned_of.take();
        match (click.name.as_str(), self.towers.listings.get(click.row).cloned()) {
            ("import", _) => self.towers.dialogs.open(MOST_SAVE_BYTES),
            ("play", Some(listing)) => return self.resume(listing.slot, ui, world),
            ("export", Some(Listing { text: Some(text), tower, .. })) => {
                self.export(Ok(text), tower.map(|tower| tower.seed))
            }
            ("delete", Some(Listing { slot, .. })) if warned_of != Some(slot) => {
                self.towers.warned_of = Some(slot);
                self.answer_with(Err(format!("press Delete again to delete tower {slot} and its spells for good.")));
            }
            ("delete", Some(Listing { slot, .. })) => {
                let result = self.keeper.archive.delete(slot).map_err(|error| format!("it cannot be deleted: {error}"));
                self.answer_with(result.map(|()| format!("Tower {slot} is deleted.")));
                self.list_towers();
            }
            _ => {}
        }
        Ok(())
    }

    /// Call each tick while a scene runs.
    pub(super) fn follow_towers(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if let Some(text) = self.towers.dialogs.take_opened() {
            self.import(text, ui, world)?;
        }
        if self.towers.is_arriving && world.session.next_tower.is_none() {
            (self.towers.is_entered, self.towers.is_arriving, self.has_ended) =
                (true, false, world.session.tower.is_free);
            self.tell_of_changed_parts(world)?;
            self.keep(ui, world, true)?;
            self.linked_spell.take().into_iter().for_each(|text| self.editor.clipboard.give(Ok(text)));
        }
        if self.keeper.is_due() {
            self.keep(ui, world, false)?;
        }
        Ok(())
    }

    pub(super) fn keep(&mut self, ui: &mut UserInterface, world: &mut World, is_urgent: bool) -> GameResult {
        if !self.towers.is_entered {
            return Ok(());
        }
        let tower = &mut world.session.tower;
        if self.current == Screen::Editor && self.editor.has_opened {
            Panel::root(ui).child("editor")?.board()?.bench.keep_in(tower);
        }
        if if is_urgent { self.keeper.keep(tower) } else { self.keeper.look(tower) } {
            let slot = self.keeper.archive.open_slot().unwrap_or_default();
            self.toasts.announce("Now two towers", &format!("Another window has changed this tower's save. That is kept, and you go on in a copy, tower {slot}."));
        }
        Ok(())
    }

    fn tell_of_changed_parts(&mut self, world: &World) -> GameResult {
        let (tower, catalogue) = (&world.session.tower, SpellManager::of(world)?.catalogue());
        let missing: Vec<_> = tower.parts_missing_from(catalogue.words()).iter().take(8).map(|id| quoted(id)).collect();
        if !missing.is_empty() {
            let text = format!(
                "This release has no {}. The save keeps them. Pages cast without them, and wired spells wait for them.",
                missing.join(", ")
            );
            self.toasts.announce("Some parts are missing", &text);
        }
        if tower.parts_to_accept(&catalogue.candidates()).next().is_some() {
            self.toasts.announce(
                "This release has new parts",
                "Your pages cast what they did. Accept the new parts on the pause screen when you want them.",
            );
        }
        Ok(())
    }

    /// Shows the answer to what was just done on a screen.
    pub(super) fn answer_with(&mut self, answer: Result<String, String>) {
        self.notice = Some(answer.unwrap_or_else(|refusal| capitalised(&refusal)));
    }
}
