//! The one way into the simulation.

use crate::levels::{Level, Pack, DRAFT};
use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    building::{Site, SiteView},
    snapshots,
    spells::SpellManager,
    trials, wizard,
    world::{
        Action, Arrival, Destination, Extras, Input, InputEvent, Labels, PlaySettings, Playback, PlayerId,
        PreviewSubject, SimEvent, SittingPace, Transition, World, LAYOUTS,
    },
};
use fyrox::scene::camera::Camera;
use spellcraft::blueprint::Proof;
use spellcraft::challenge::Challenge;
use spellcraft::glyph::{Glyph, Page};
use spellcraft::spell::Spell;
use spellcraft::workbench::Desk;
use std::ops::Deref;

/// Those that replace the scene are carried out as the next tick begins, and the rest at once.
pub enum Command {
    /// While a replay plays, the input flies its camera.
    Input(InputEvent),
    ReleaseAll,
    /// Lets go of an action at once, where a release waits for a tick of its own.
    LetGo(Action),
    Pause(bool),
    /// Whether to draw what the wizard sees.
    ShowView(bool),
    Tidy,
    /// Sends the wizard to a level, by its key, to stand where they last stood in it.
    Travel(String),
    /// Leaves this tower for another.
    Enter(Arrival),
    /// Starts the level again, with a replay in the player's place.
    Watch(Box<Playback>),
    /// Plays a challenge's replay unseen, in its own level, and keeps the challenge if that earns its score.
    Check(Box<Challenge>),
    /// The same for one of a blueprint's proofs. It keeps nothing.
    Prove(Proof),
    /// Has a spell cast in all the examination's layouts, as a click does with the one in the wand.
    HandIn(String, Spell),
    /// Casts the spell that was last handed in again, in one layout.
    WatchLayout(usize),
    StopWatching,
    /// Brings the tower up to date with this level, so that it can be saved.
    KeepWorld,
    CloseBook,
    PickGlyph(Option<Glyph>),
    /// Writes over the page of the book in hand.
    WritePage(Page),
    /// Makes a spell the one that a click casts, and puts any book down.
    Equip(String, Spell),
    /// Changes the spell in the wand, and leaves any book in hand.
    Rewire(Option<(String, Spell)>),
    /// Keeps the spell editor's work, and the name of the spell that is in the wand.
    KeepSpells {
        desk: Box<Desk>,
        equipped: Option<String>,
    },
    /// Ends the toggled spells that the editor has changed or deleted.
    EndOrphanedToggles,
    /// What the proving glass is to cast, at a share of normal speed. With nothing, it shuts.
    Preview(Option<PreviewSubject>, f32),
    /// Stars a place in the journal, or takes its star away.
    ToggleStar(usize),
    UpgradeTower,
    AddPack(Box<Pack>),
    RemovePack(String),
    /// Adds, replaces or removes the built level with a key.
    SetLevel(String, Option<Box<Level>>),
    /// Drops what the tower keeps of drafts that have been tried. Their next versions are other levels.
    ForgetDrafts,
    ShowSite(SiteView),
    Configure(PlaySettings),
    Label(Labels),
    /// Whether the player uses the buttons on the screen.
    Touched(bool),
    Extras(Extras),
    /// Plays the sound of a button on a screen.
    Click,
}

/// The simulation as the application has it. It takes commands and gives events, and all else can only be read.
pub struct Sim<'a>(World<'a>);

impl World<'_> {
    pub fn sim(&mut self) -> Sim<'_> {
        Sim(World { scene: self.scene, session: self.session, level: self.level })
    }
}

impl<'a> From<World<'a>> for Sim<'a> {
    fn from(world: World<'a>) -> Self {
        Self(world)
    }
}

impl<'a> Deref for Sim<'a> {
    type Target = World<'a>;

    fn deref(&self) -> &World<'a> {
        &self.0
    }
}

impl Sim<'_> {
    pub fn reborrow(&mut self) -> Sim<'_> {
        self.0.sim()
    }

    pub fn take_events(&mut self) -> Vec<SimEvent> {
        self.0.take_events()
    }

    /// As the local player. A failure goes to the game's faults, as a script's does.
    pub fn send(&mut self, command: Command) {
        self.send_as(PlayerId::LOCAL, command);
    }

    pub fn send_as(&mut self, id: PlayerId, command: Command) {
        let result = carry_out(&mut self.0, id, command);
        self.0.report(self.0.players()[id].body, result);
    }
}

fn controls<'a>(world: &'a mut World, id: PlayerId) -> &'a mut Input {
    world.session.mode.playback().map_or(&mut world.level.players[id].input, |playback| &mut playback.input)
}

fn carry_out(world: &mut World, id: PlayerId, command: Command) -> GameResult {
    match command {
        Command::Input(InputEvent::Press(action @ (Action::Command | Action::Skip))) if world.sitting().is_some() => {
            for sitting in
                world.session.examination.sitting.iter_mut().filter(|sitting| sitting.pace != SittingPace::Skipped)
            {
                sitting.pace = match (action, sitting.pace) {
                    (Action::Skip, _) => SittingPace::Skipped,
                    (_, SittingPace::Usual) => SittingPace::Fast,
                    _ => SittingPace::Usual,
                };
            }
        }
        Command::Input(InputEvent::Press(action)) if action.is_immediate() => match world.is_replay() {
            true if action == Action::Restart => world.stop_watching(),
            true => {}
            false => world.act_now(id, action),
        },
        Command::Input(InputEvent::Release(action)) if action.is_immediate() => {}
        Command::Input(event) => controls(world, id).send(event),
        Command::ReleaseAll => controls(world, id).release_all(),
        Command::LetGo(action) => controls(world, id).let_go(action),
        Command::Pause(is_paused) => world.session.clock.paused = is_paused,
        Command::ShowView(is_shown) => {
            let (eye, is_shown) =
                (world.player().eye, is_shown && !world.is_replay() && !world.place().level.is_site());
            if let Ok(camera) = world.scene.graph.try_get_mut_of_type::<Camera>(eye) {
                camera.set_enabled(is_shown);
            }
        }
        Command::Tidy => {
            world.stop_watching();
            world.level.transitions.request(Transition::Tidy);
        }
        Command::Travel(level) => {
            world.level.transitions.request(Transition::Travel(Destination { level, arrival: None }))
        }
        Command::Enter(arrival) => world.level.transitions.request(Transition::Enter(arrival)),
        Command::Watch(playback) => world.watch(*playback),
        Command::HandIn(name, spell) => match SpellManager::objection(world, &spell)? {
            _ if world.examination().is_none() => return Err(GameError::str("the level is not an examination")),
            Some(objection) => world.hint(objection),
            None => world.sit((name, spell), 0..LAYOUTS, true),
        },
        Command::WatchLayout(layout) => {
            if let Some(grade) = world.session.examination.grade.clone().filter(|_| layout < LAYOUTS) {
                world.sit(grade.spell, layout..layout + 1, true);
            }
        }
        Command::Check(challenge) => trials::begin_check(world, *challenge),
        Command::Prove(proof) => trials::begin_proof(world, proof),
        Command::StopWatching => world.stop_watching(),
        Command::KeepWorld => snapshots::keep(world),
        Command::CloseBook => _ = world.level.players[id].close_book(),
        Command::PickGlyph(glyph) => world.level.players[id].picked_glyph = glyph,
        Command::WritePage(page) => {
            if let Some(book) = world.players()[id].held_book {
                Spellbook::write(world, book, page)?;
                world.hint(tr!("commands-page-copied-into"));
            }
        }
        Command::Equip(name, spell) => wizard::equip(world, id, name, spell)?,
        Command::Rewire(equipped) => {
            world.session.tower.equipped.take_if(|_| equipped.is_none());
            world.level.players[id].equipped = equipped;
        }
        Command::KeepSpells { desk, equipped } => {
            desk.keep_in(&mut world.session.tower);
            world.session.tower.equipped = equipped;
        }
        Command::EndOrphanedToggles => SpellManager::end_orphaned_toggles(world)?,
        Command::Preview(wanted, speed) => {
            world.session.glass.wanted = wanted;
            world.session.glass.speed = speed;
        }
        Command::ToggleStar(place) => {
            let stars = &mut world.session.tower.stars;
            _ = stars.remove(&place) || stars.insert(place);
        }
        Command::UpgradeTower => SpellManager::upgrade_tower(world)?,
        Command::AddPack(pack) => world.session.registry.add(*pack),
        Command::RemovePack(key) => world.session.registry.remove(&key),
        Command::SetLevel(key, level) => world.session.registry.replace(&key, level.map(|level| *level)),
        Command::ForgetDrafts => world.session.tower.visits.retain(|key, _| !key.starts_with(DRAFT)),
        Command::ShowSite(view) => Site::show(world, &view)?,
        Command::Configure(settings) => world.session.settings = settings,
        Command::Label(labels) => world.session.labels = labels,
        Command::Extras(extras) => world.session.extras = extras,
        Command::Touched(is_touched) => world.session.is_touched = is_touched,
        Command::Click => {
            let sound = SpellManager::of(world)?.click_sound.clone_inner();
            world.sounds().play_here(&sound);
        }
    }
    Ok(())
}
