//! The game with no window, stepped by hand, for `lab` and for tests.

use crate::levels::{LevelRegistry, Pack};
use crate::prelude::*;
use crate::sim::{
    commands::{Command, Sim},
    gameplay::{Gameplay, LoadedLevel, Loader},
    world::{Arrival, Clock, Mode, SeedChoice, Session, Tower, World},
};
use crate::Game;
use fyrox::core::{
    futures::executor::block_on,
    log::{Log, LogMessage, MessageKind},
};
use fyrox::engine::{executor::Executor, ApplicationLoopController};
use fyrox::resource::model::Model;
use spellcraft::tower::Seed;
use std::{cell::Cell, path::Path, sync::mpsc, thread, time::Duration};

pub use spellcraft::rehearsal::RANGE;

type Outcome<T = ()> = Result<T, String>;

/// An engine that knows the game's scripts and assets. It moves to the project's folder.
pub fn engine() -> Outcome<Executor> {
    crate::find_data()?;
    Log::enable_writing_to_stdout(false);
    Log::set_log_info(false);
    let mut engine = Executor::new(None);
    engine.add_plugin(Game::default());
    engine.resource_manager.update_or_load_registry();
    Ok(engine)
}

fn find_level(scene: &Path) -> Outcome {
    crate::find_data()?;
    let is_there = scene.extension() == Some("rgs".as_ref()) && scene.is_file();
    is_there.then_some(()).ok_or_else(|| format!("there is no level {}", scene.display()))
}

/// An engine with a level running in it.
pub struct Simulation {
    engine: Executor,
    /// Lent to the plugin for each update: the engine will not lend its plugins and scenes together.
    gameplay: Gameplay,
    engine_log: mpsc::Receiver<LogMessage>,
    /// The scenes whose scripts the engine has been told to run.
    scripted: Vec<Handle<Scene>>,
}

impl Simulation {
    /// Loads a level and starts its scripts. With no seed, the level's own serves, or else 0.
    pub fn open(scene: &Path, seed: Option<u64>, mode: Mode) -> Outcome<Self> {
        find_level(scene)?;
        Self::start(seed, mode, |loader| block_on(loader.level(scene.into())))
    }

    /// As [`Self::open`], with a pack installed. `scene` may be the file or the id of one of its levels.
    pub fn open_with_pack(pack: Vec<u8>, scene: &Path, seed: Option<u64>, mode: Mode) -> Outcome<Self> {
        Self::start(seed, mode, |loader| {
            let pack = Pack::read(pack, &loader.resources)?;
            let own = pack
                .manifest
                .levels
                .iter()
                .find(|card| [&card.scene, &card.id].iter().any(|name| scene == Path::new(name)))
                .or_else(|| {
                    pack.manifest.levels.iter().find(|card| card.former_ids.iter().any(|id| scene == Path::new(id)))
                });
            let key = own.map(|card| pack.key_of(card));
            let first =
                key.as_ref().map_or_else(|| find_level(scene).map(|()| scene), |_| Ok(crate::TOWER.as_ref()))?;
            let mut registry = block_on(LevelRegistry::find(first, &loader.resources));
            registry.add(pack);
            let level = key.and_then(|key| registry.get(&key)).or(registry.home()).cloned().unwrap_or_default();
            let mut level = block_on(loader.visit(level))?;
            level.registry = registry;
            Ok(level)
        })
    }

    /// As [`Self::open`], in the engine that it has. That is far quicker than starting another.
    pub fn reopen(&mut self, scene: &Path, seed: u64, mode: Mode) -> Outcome {
        find_level(scene)?;
        let level = block_on(Loader::of(&self.engine).level(scene.into()))?;
        self.gameplay.replace_session(Session::new(SeedChoice::Chosen(Seed::new(seed, 1)), mode));
        self.gameplay.begin(level, &mut self.engine.scenes);
        self.settle()
    }

    fn start(seed: Option<u64>, mode: Mode, load: impl FnOnce(Loader) -> Outcome<LoadedLevel>) -> Outcome<Self> {
        let (listener, engine_log) = mpsc::channel();
        Log::add_listener(listener);
        let choice = if seed.is_some() { SeedChoice::Chosen } else { SeedChoice::Fallback };
        let mut gameplay = Gameplay::new(Session::new(choice(Seed::new(seed.unwrap_or_default(), 1)), mode));
        let mut engine = engine()?;
        gameplay.begin(load(Loader::of(&engine))?, &mut engine.scenes);
        let mut simulation = Self { engine, gameplay, engine_log, scripted: Vec::new() };
        simulation.settle()?;
        Ok(simulation)
    }

    /// The text of the save that the game would write now.
    pub fn save(&mut self) -> Outcome<String> {
        self.send(Command::KeepWorld)?;
        self.world()?.tower().write()
    }

    /// Saves, leaves and continues, through the text of the save, which it returns.
    pub fn reload(&mut self) -> Outcome<String> {
        let text = self.save()?;
        self.continue_from(&text).map(|()| text)
    }

    /// Goes on from a save.
    pub fn continue_from(&mut self, save: &str) -> Outcome {
        self.send(Command::Enter(Arrival::Saved(Tower::read(save)?.into())))?;
        self.settle()
    }

    /// Starts the level afresh, exactly as [`Self::open`] would with this seed. The edition stays.
    pub fn restart(&mut self, seed: u64, mode: Mode) -> Outcome {
        let edition = self.world()?.tower().edition;
        self.found(Seed::new(seed, edition), mode)
    }

    /// The same, with a seed of any edition.
    pub fn found(&mut self, seed: Seed, mode: Mode) -> Outcome {
        let seed = SeedChoice::Chosen(seed);
        self.gameplay.replace_session(Session::new(seed, mode));
        self.send(Command::Enter(Arrival::New { seed, mode }))?;
        self.settle()
    }

    /// An undo, a tidy or a journey gives it another.
    pub fn scene(&self) -> Handle<Scene> {
        self.gameplay.scene()
    }

    pub fn world(&mut self) -> Outcome<World<'_>> {
        self.gameplay.world(&mut self.engine.scenes).ok_or_else(|| "no level is running".into())
    }

    pub fn sim(&mut self) -> Outcome<Sim<'_>> {
        self.world().map(Sim::from)
    }

    pub fn send(&mut self, command: Command) -> Outcome {
        self.sim()?.send(command);
        Ok(())
    }

    /// Starts another world in the same engine. Each tick moves both, and pausing the first does not pause this one.
    pub fn open_beside(&mut self, scene: &Path, seed: u64, mode: Mode) -> Outcome {
        find_level(scene)?;
        let level = block_on(Loader::of(&self.engine).level(scene.into()))?;
        self.gameplay.begin_beside(
            level,
            Session::new(SeedChoice::Chosen(Seed::new(seed, 1)), mode),
            &mut self.engine.scenes,
        );
        Ok(())
    }

    /// The `nth` world that was opened beside the first, from 0.
    pub fn world_beside(&mut self, nth: usize) -> Outcome<World<'_>> {
        let world = self.gameplay.beside().get_mut(nth).and_then(|other| other.world(&mut self.engine.scenes));
        world.ok_or_else(|| "no such world is running".into())
    }

    pub fn prefab(&self, path: &Path) -> Outcome<ModelResource> {
        let loaded = block_on(self.engine.resource_manager.request::<Model>(path));
        loaded.map_err(|error| format!("cannot load {}: {error}", path.display()))
    }

    pub fn engine(&self) -> &fyrox::engine::Engine {
        &self.engine
    }

    /// For a tool that gives the engine a window or screens.
    pub fn engine_mut(&mut self) -> &mut fyrox::engine::Engine {
        &mut self.engine
    }

    /// Poses the world for a frame, a `share` of a tick after the last one.
    pub fn present(&mut self, share: f32, frame_size: Vec2) {
        self.gameplay.present(&mut self.engine.scenes, share, frame_size);
    }

    pub fn prefabs_under(&self, folder: &str) -> Vec<std::path::PathBuf> {
        crate::assets::prefabs_under(&self.engine.resource_manager, folder)
    }

    /// Lets new scripts start and input arrive, while no time passes.
    pub fn settle(&mut self) -> Outcome {
        self.send(Command::Pause(true))?;
        let result = self.tick();
        result.and(self.send(Command::Pause(false)))
    }

    /// Fails if a script or the engine did. A journey or an undo that begins in it is also ended, while no time passes.
    pub fn tick(&mut self) -> Outcome {
        self.tick_with(|_| {})
    }

    /// The same, with something done just before the scripts run, which is when a window's screens answer a click.
    pub fn tick_with(&mut self, meanwhile: impl FnOnce(Sim)) -> Outcome {
        /// Far more than any takes, unless its level cannot start.
        const MOST_STEPS: usize = 60;
        self.step(meanwhile)?;
        for _ in 0..MOST_STEPS {
            if !self.gameplay.is_busy() {
                return Ok(());
            }
            while self.gameplay.is_loading() {
                thread::sleep(Duration::from_millis(1));
            }
            let was_paused = self.world()?.clock().paused;
            self.send(Command::Pause(true))?;
            let result = self.step(|_| {});
            self.send(Command::Pause(was_paused))?;
            result?;
        }
        Err("the level does not start".into())
    }

    fn step(&mut self, meanwhile: impl FnOnce(Sim)) -> Outcome {
        // The proving glass would otherwise open after a different number of ticks each run.
        while self.gameplay.is_loading() && self.world()?.preview().wanted.is_some() {
            thread::sleep(Duration::from_millis(1));
        }
        self.gameplay.tick(&mut self.engine.scenes);
        let mut scenes = vec![self.gameplay.scene()];
        scenes.extend(self.gameplay.others().map(|other| other.scene()).filter(|scene| scene.is_some()));
        let known = std::mem::replace(&mut self.scripted, scenes.clone());
        for scene in scenes.into_iter().filter(|scene| !known.contains(scene)) {
            // The engine holds scripts back while anything is loading, for a different number of ticks each run.
            while self.engine.resource_manager.state().count_pending_resources() > 0 {
                thread::sleep(Duration::from_millis(1));
            }
            self.engine.register_scripted_scene(scene);
        }
        meanwhile(self.sim()?);
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.swap_gameplay()?;
        self.engine.update(Clock::TICK_SECONDS, controller, &mut 0.0, Default::default());
        self.swap_gameplay()?;
        self.gameplay.end_tick(&mut self.engine.scenes);

        let mut faults = self.gameplay.faults().take_new().to_vec();
        self.gameplay.beside().iter_mut().for_each(|other| faults.extend_from_slice(other.faults().take_new()));
        faults
            .extend(self.engine_log.try_iter().filter(|line| line.kind == MessageKind::Error).map(|line| line.content));
        if faults.is_empty() {
            Ok(())
        } else {
            Err(faults.join("\n"))
        }
    }

    fn swap_gameplay(&mut self) -> Outcome {
        let game = self.engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut::<Game>());
        std::mem::swap(&mut game.ok_or("the game is not loaded")?.gameplay, &mut self.gameplay);
        Ok(())
    }
}

impl Drop for Simulation {
    /// The engine's loaders hold the manager that holds them, so it would keep every asset for good.
    fn drop(&mut self) {
        let loaders = self.engine.resource_manager.state().loaders.clone();
        drop(std::mem::take(&mut *loaders.lock()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_clock_waits_for_scripts_that_the_engine_holds_back() {
        let mut simulation = Simulation::open(RANGE.as_ref(), Some(7), Mode::Archmage).unwrap();
        let ticks = |simulation: &mut Simulation| simulation.world().unwrap().clock().ticks();
        let before = ticks(&mut simulation);
        simulation.send(Command::Tidy).unwrap();
        (0..10).for_each(|_| simulation.gameplay.tick(&mut simulation.engine.scenes));
        assert_eq!(ticks(&mut simulation), before);
        (0..3).try_for_each(|_| simulation.tick()).unwrap();
        assert_eq!(ticks(&mut simulation), before + 2);
    }
}
