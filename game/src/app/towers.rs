//! Founding, resuming, importing and saving towers.

use super::{
    context::{Context, Presence},
    messages::{Departure, PendingAction},
};
use crate::levels::Day;
use crate::platform::Dialogs;
use crate::prelude::*;
use crate::saves::Autosave;
use crate::screens::Upgrade;
use crate::screens::{read_exported_tower, typed_seed, ListedTower, Screen};
use crate::sim::{
    commands::Command,
    spells::SpellManager,
    world::{Arrival, Mode, SeedChoice},
};
use spellcraft::library::quoted;
use spellcraft::tower::{Seed, NEWEST_EDITION};

/// The world never rests while the wizard walks, so it goes into the save this often, in ticks.
const WORLD_EVERY: u32 = 300;
/// In m/s.
const FALLING_SPEED: f32 = 1.0;

/// The player's towers.
#[derive(Default)]
pub(super) struct Towers {
    pub autosave: Autosave,
    pub dialogs: Dialogs,
    /// As the title screen and the list know them.
    pub rows: Vec<ListedTower>,
    pub has_deleted: bool,
    /// Whether the tower that is being entered is a new one.
    is_founding: bool,
    /// The key of the level to go to once it has been entered.
    chosen_level: Option<String>,
    /// Since the world was last put in the save.
    ticks: u32,
}

impl Towers {
    /// Enter on the title screen.
    pub fn take_first_choice(&mut self, cx: &mut Context) -> GameResult {
        let has_seed = !cx.seed_box().typed(cx.ui).trim().is_empty();
        match has_seed || self.rows.is_empty() {
            true => self.found(Mode::Apprentice, cx),
            false => self.resume_last(cx),
        }
    }

    pub fn found(&mut self, mode: Mode, cx: &mut Context) -> GameResult {
        let seed = match typed_seed(&cx.seed_box().typed(cx.ui)) {
            None => SeedChoice::by_chance(),
            Some(Ok(seed)) => SeedChoice::Chosen(seed),
            Some(Err(problem)) => {
                cx.messages.say(Err(problem));
                return Ok(());
            }
        };
        self.leave_for(Departure::New(Arrival::New { seed, mode }), cx)
    }

    /// An Apprentice's tower that has today's seed already goes on.
    pub fn enter_todays(&mut self, cx: &mut Context) -> GameResult {
        let (seed, mode) = (Seed::new(Day::today().digits(), NEWEST_EDITION), Mode::Apprentice);
        let is_todays = |row: &ListedTower| {
            let tower = row.listing.tower.as_ref().filter(|_| row.listing.problem.is_none());
            tower.is_some_and(|tower| tower.full_seed() == seed && tower.mode == mode)
        };
        match self.rows.iter().position(is_todays) {
            Some(place) => self.play(place, cx),
            None => self.leave_for(Departure::New(Arrival::New { seed: SeedChoice::Chosen(seed), mode }), cx),
        }
    }

    pub fn resume_last(&mut self, cx: &mut Context) -> GameResult {
        match self.rows.first().is_some_and(|last| last.listing.problem.is_none()) {
            true => self.play(0, cx),
            false => cx.show(Screen::Towers),
        }
    }

    /// Goes on with the tower at a place in the list.
    pub fn play(&mut self, place: usize, cx: &mut Context) -> GameResult {
        match self.rows.get(place) {
            Some(row) if row.is_current => cx.show(Screen::Playing),
            Some(row) => self.leave_for(Departure::Stored(row.listing.slot), cx),
            None => Ok(()),
        }
    }

    /// From the title screen, that is in the last tower, or else in a new one.
    pub fn play_level(&mut self, key: String, cx: &mut Context) -> GameResult {
        if cx.nav.is_entered() {
            cx.sim.send(Command::StopWatching);
            if key != cx.sim.place().level.key {
                cx.sim.send(Command::Travel(key));
            }
            return cx.show(Screen::Playing);
        }
        let entered = if self.rows.is_empty() { self.found(Mode::Apprentice, cx) } else { self.resume_last(cx) };
        self.chosen_level = (cx.nav.presence == Presence::Arriving).then_some(key);
        entered
    }

    /// Plays the tower in an exported file, which is saved as a new one.
    pub fn import(&mut self, text: Result<String, String>, cx: &mut Context) -> GameResult {
        match text.and_then(|text| read_exported_tower(&text)) {
            Ok(tower) => return self.leave_for(Departure::New(Arrival::Saved(tower.into())), cx),
            Err(problem) => cx.messages.say(Err(tr!("towers-nothing-imported", problem))),
        }
        Ok(())
    }

    /// Saves and goes, or asks first if the tower cannot be saved.
    pub fn leave_for(&mut self, departure: Departure, cx: &mut Context) -> GameResult {
        self.save_now(cx);
        if cx.nav.is_entered() && self.autosave.trouble.is_some() {
            let text = tr!("towers-tower-could-not");
            cx.messages.ask(PendingAction::Abandon(departure), text, tr!("towers-leave"));
            return Ok(());
        }
        self.depart(departure, cx)
    }

    pub fn depart(&mut self, departure: Departure, cx: &mut Context) -> GameResult {
        let arrival = match departure {
            Departure::Quit => {
                cx.nav.wants_quit = true;
                return Ok(());
            }
            Departure::New(arrival) => {
                self.autosave.archive.leave();
                arrival
            }
            Departure::Stored(slot) => match self.autosave.archive.resume(slot) {
                Ok(tower) => Arrival::Saved(tower.into()),
                Err(problem) => {
                    cx.messages.say(Err(tr!("towers-tower-cannot-opened", slot, problem)));
                    self.list(cx);
                    return Ok(());
                }
            },
        };
        cx.seed_box().set(cx.ui, "");
        self.leave(arrival, cx);
        cx.nav.presence = Presence::Arriving;
        cx.show(Screen::Playing)
    }

    pub fn leave(&mut self, next: Arrival, cx: &mut Context) {
        // Until the world has the new tower, the old one must not be saved into its slot.
        cx.nav.presence = Presence::Outside;
        cx.screens.editor.has_opened = false;
        self.is_founding = matches!(next, Arrival::New { .. });
        cx.sim.send(Command::Enter(next));
        self.autosave.forget();
        cx.screens.toasts.leave_tower();
        cx.screens.hud.leave_level();
    }

    /// Call once the tower that is being entered runs.
    pub fn arrive(&mut self, cx: &mut Context) -> GameResult {
        cx.nav.presence = Presence::Entered;
        let told = self.tell_of_changed_parts(cx);
        self.save_now(cx);
        if let Some(key) = self.chosen_level.take().filter(|key| *key != cx.sim.place().level.key) {
            cx.sim.send(Command::Travel(key));
        }
        told
    }

    /// Call each tick while a scene runs.
    pub fn autosave(&mut self, is_new_level: bool, cx: &mut Context) {
        self.ticks = if is_new_level { WORLD_EVERY } else { self.ticks + 1 };
        if self.autosave.is_due() {
            self.save(false, cx);
        }
    }

    /// It cannot fail for a fault of the screens. A failure to write is the keeper's `trouble`.
    pub fn save_now(&mut self, cx: &mut Context) {
        self.save(true, cx);
    }

    fn save(&mut self, is_urgent: bool, cx: &mut Context) {
        if !cx.nav.is_entered() {
            return;
        }
        // A fall may be a last one, and no moment to continue from.
        let is_falling = cx.sim.things().velocity(cx.sim.player().body).y < -FALLING_SPEED;
        if is_urgent || (self.ticks >= WORLD_EVERY && !is_falling) {
            self.ticks = 0;
            cx.sim.send(Command::KeepWorld);
        }
        let editor = &cx.screens.editor;
        if let Some(board) = editor.board(cx.ui).ok().filter(|_| cx.screen() == Screen::Editor && editor.has_opened) {
            cx.sim.send(editor.keep(board, &cx.sim));
        }
        let has_moved = if is_urgent { self.autosave.keep(cx.sim.tower()) } else { self.autosave.look(cx.sim.tower()) };
        if has_moved {
            let slot = self.autosave.archive.open_slot().unwrap_or_default();
            cx.screens.toasts.announce(tr!("towers-now-two-towers"), &tr!("towers-another-window-changed", slot));
        }
    }

    fn tell_of_changed_parts(&self, cx: &mut Context) -> GameResult {
        let (tower, catalogue) = (cx.sim.tower(), SpellManager::of(&cx.sim)?.catalogue());
        let missing: Vec<_> = tower.parts_missing_from(catalogue.words()).iter().take(8).map(|id| quoted(id)).collect();
        if !missing.is_empty() {
            let text = tr!("towers-level-no-save", missing = missing.join(tr!("list-separator")));
            cx.screens.toasts.announce(tr!("towers-some-parts-missing"), &text);
        }
        if let Some(upgrade) = Upgrade::of(&cx.sim)?.filter(|_| !self.is_founding) {
            let text = tr!("towers-pages-cast-what", button = upgrade.label());
            cx.screens.toasts.announce(upgrade.news(), &text);
        }
        Ok(())
    }
}
