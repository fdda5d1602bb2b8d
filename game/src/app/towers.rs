//! Founding, resuming, importing and keeping towers.

use super::{
    deeds::{Deed, Departure},
    sharing::forget_link,
    Application,
};
use crate::{
    engine::prelude::*,
    moments,
    screens::{read_exported_tower, todays_seed, typed_seed, ListedTower, Screen},
    spells::SpellManager,
    world::{Arrival, Mode, World},
};
use fyrox::gui::UserInterface;
use spellcraft::{library::quoted, tower::NEWEST_EDITION};

/// The world never rests while the wizard walks, so it goes into the save this often, in ticks.
const WORLD_EVERY: u32 = 300;
/// In m/s.
const FALLING_SPEED: f32 = 1.0;

impl Application {
    /// Enter on the title screen.
    pub(super) fn take_first_choice(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let has_seed = !self.seed_box().typed(ui).trim().is_empty();
        match has_seed || self.towers.rows.is_empty() {
            true => self.found(Mode::Apprentice, ui, world),
            false => self.resume_last(ui, world),
        }
    }

    pub(super) fn found(&mut self, mode: Mode, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let (seed, edition) = match typed_seed(&self.seed_box().typed(ui)).transpose() {
            Ok(seed) => seed.map(|seed| (seed.number, seed.edition)).unzip(),
            Err(problem) => {
                self.answer_with(Err(problem));
                return Ok(());
            }
        };
        self.towers.edition = edition;
        self.leave_for(Departure::New(Arrival::New { seed, mode }, Box::default()), ui, world)
    }

    /// An Apprentice's tower that has today's seed already goes on.
    pub(super) fn enter_todays_tower(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let seed = todays_seed();
        let is_todays = |row: &&ListedTower| {
            row.edition == seed.edition
                && row.listing.problem.is_none()
                && row
                    .listing
                    .tower
                    .as_ref()
                    .is_some_and(|tower| tower.seed == seed.number && tower.mode == Mode::Apprentice)
        };
        match self.towers.rows.iter().find(is_todays) {
            Some(row) if row.is_current => self.show(Screen::Playing, ui, world),
            Some(row) => self.leave_for(Departure::Stored(row.listing.slot), ui, world),
            None => {
                self.towers.edition = Some(seed.edition);
                let arrival = Arrival::New { seed: Some(seed.number), mode: Mode::Apprentice };
                self.leave_for(Departure::New(arrival, Box::default()), ui, world)
            }
        }
    }

    pub(super) fn resume_last(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        match self.towers.rows.first().filter(|last| last.listing.problem.is_none()) {
            Some(last) if last.is_current => self.show(Screen::Playing, ui, world),
            Some(last) => self.leave_for(Departure::Stored(last.listing.slot), ui, world),
            None => self.show(Screen::Towers, ui, world),
        }
    }

    /// Plays the tower in an exported file, which is saved as a new one.
    pub fn import(&mut self, text: Result<String, String>, ui: &mut UserInterface, world: &mut World) -> GameResult {
        match text.and_then(|text| read_exported_tower(&text)) {
            Ok((tower, travels)) => {
                return self.leave_for(Departure::New(Arrival::Saved(tower.into()), travels.into()), ui, world)
            }
            Err(problem) => self.answer_with(Err(format!("nothing was imported: {problem}"))),
        }
        Ok(())
    }

    /// Saves and goes, or asks first if the tower cannot be saved.
    pub(super) fn leave_for(&mut self, departure: Departure, ui: &mut UserInterface, world: &mut World) -> GameResult {
        self.keep(ui, world, true);
        if self.towers.is_entered && self.keeper.trouble.is_some() {
            let text = "The tower that you are in could not be saved. Leave it, and lose what you have done since its last save?\n\nTo keep it, stay and export it.";
            self.ask(Deed::Abandon(departure), text, "Leave it");
            return Ok(());
        }
        self.depart(departure, ui, world)
    }

    pub(super) fn depart(&mut self, departure: Departure, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let arrival = match departure {
            Departure::Quit => {
                self.wants_quit = true;
                return Ok(());
            }
            Departure::New(arrival, travels) => {
                self.keeper.archive.leave();
                self.keeper.follow(&travels);
                arrival
            }
            Departure::Stored(slot) => match self.keeper.archive.resume(slot) {
                Ok(tower) => Arrival::Saved(tower.into()),
                Err(problem) => {
                    self.answer_with(Err(format!("tower {slot} cannot be opened: {problem}")));
                    self.list_towers(world);
                    return Ok(());
                }
            },
        };
        self.seed_box().set(ui, "");
        self.leave_tower(arrival, world);
        self.towers.is_arriving = true;
        self.show(Screen::Playing, ui, world)
    }

    pub(super) fn leave_tower(&mut self, next: Arrival, world: &mut World) {
        // Until the world has the new tower, the old one must not be saved into its slot.
        (self.towers.is_entered, self.screens.editor.has_opened) = (false, false);
        self.towers.is_founding = matches!(next, Arrival::New { .. });
        (world.session.level.next_tower, world.session.level.next_edition) = (Some(next), self.towers.edition.take());
        world.session.level.next_travels = (*self.keeper.archive.travels).clone();
        self.keeper.forget();
        self.screens.toasts.leave_tower();
        self.screens.hud.leave_level();
    }

    /// Call each tick while a scene runs.
    pub(super) fn follow_towers(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let mut result = self.towers.dialogs.take_opened().map_or(Ok(()), |text| self.import(text, ui, world));
        if self.towers.is_arriving && world.session.level.next_tower.is_none() {
            (self.towers.is_entered, self.towers.is_arriving, self.has_ended) =
                (true, false, world.session.tower.is_free);
            result = result.and(self.tell_of_changed_parts(world));
            self.keep(ui, world, true);
            forget_link();
            let chosen = self.levels.chosen.take().filter(|key| *key != world.session.level.place.level.key);
            chosen.into_iter().for_each(|key| world.travel(&key));
        }
        self.levels.ticks += 1;
        if !world.session.level.place.level.is_same(&self.levels.seen) {
            // Its language may have other words.
            if self.current == Screen::Editor {
                result = result.and(self.show(Screen::Playing, ui, world));
            }
            self.screens.hud.leave_level();
            self.screens.toasts.leave_level();
            self.last_cast = None;
            self.screens.editor.has_opened = false;
            (self.levels.seen, self.levels.ticks) = (world.session.level.place.level.clone(), WORLD_EVERY);
            if self.levels.rows.is_some() {
                self.list_levels(world);
            }
        }
        if self.keeper.is_due() {
            self.keep(ui, world, false);
        }
        result
    }

    /// It cannot fail for a fault of the screens. A failure to write is the keeper's `trouble`.
    pub(super) fn keep(&mut self, ui: &UserInterface, world: &mut World, is_urgent: bool) {
        if !self.towers.is_entered {
            return;
        }
        // A fall may be a last one, and no moment to continue from.
        let is_falling = world.things().velocity(world.session.level.player.body).y < -FALLING_SPEED;
        if is_urgent || (self.levels.ticks >= WORLD_EVERY && !is_falling) {
            self.levels.ticks = 0;
            moments::keep(world);
        }
        self.keeper.follow(&world.session.travels);
        let tower = &mut world.session.tower;
        if self.current == Screen::Editor && self.screens.editor.has_opened {
            self.screens.editor.board(ui).into_iter().for_each(|board| self.screens.editor.keep_in(board, tower));
        }
        if if is_urgent { self.keeper.keep(tower) } else { self.keeper.look(tower) } {
            let slot = self.keeper.archive.open_slot().unwrap_or_default();
            self.screens.toasts.announce("Now two towers", &format!("Another window has changed this tower's save. That is kept, and you go on in a copy, tower {slot}."));
        }
    }

    fn tell_of_changed_parts(&mut self, world: &World) -> GameResult {
        let (tower, catalogue) = (&world.session.tower, SpellManager::of(world)?.catalogue());
        let missing: Vec<_> = tower.parts_missing_from(catalogue.words()).iter().take(8).map(|id| quoted(id)).collect();
        if !missing.is_empty() {
            let text = format!(
                "This level has no {}. The save keeps them. Pages cast without them, and wired spells wait for them.",
                missing.join(", ")
            );
            self.screens.toasts.announce("Some parts are missing", &text);
        }
        if !self.towers.is_founding && tower.parts_to_accept(&catalogue.candidates_in(NEWEST_EDITION)).next().is_some()
        {
            self.screens.toasts.announce(
                "This release has new parts",
                "Your pages cast what they did. Accept the new parts on the pause screen when you want them: pages then cast other spells.",
            );
        }
        Ok(())
    }
}
