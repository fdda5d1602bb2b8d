use super::watch;
use crate::prelude::*;
use crate::sim::world::{EndingText, Fixture, SimEvent, Transition, World};
use spellcraft::tower::snapshot::Counter;

/// Words that show while the wizard looks at the rigid body that this is on.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "805cf623-126b-473d-9435-b294d9afdc85")]
#[visit(optional)]
pub struct Note {
    /// Its heading.
    pub title: Field<String>,
    /// What it says.
    pub text: Field<String>,
}

impl ScriptTrait for Note {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            world.level.puzzles.fixtures.insert(
                node,
                Fixture { title: self.title.to_string(), text: self.text.to_string(), ..Fixture::default() },
            );
            Ok(())
        })
    }
}

/// Pulling the rigid body that this is on tidies the tower.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a043927b-0190-45ca-9f14-7f2013350062")]
#[visit(optional)]
pub struct BellPull {
    /// Heard when it is pulled.
    pub sound: SoundField,
    /// How long the bell rings before the tower is tidied.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[default(1.2.into())]
    pub seconds: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    seconds_left: Option<f32>,
}

impl ScriptTrait for BellPull {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let described = || Fixture {
                title: english("level-bell-pull").into(),
                deed: Some(english("level-tidy-the-tower").into()),
                ..Fixture::default()
            };
            if std::mem::take(&mut world.level.puzzles.fixtures.entry(node).or_insert_with(described).was_used)
                && self.seconds_left.is_none()
            {
                self.seconds_left = Some(*self.seconds);
                world.sounds().play_here(&self.sound);
                world.hint(tr!("puzzle-somewhere-below-something"));
            }
            self.seconds_left = self.seconds_left.map(|seconds| seconds - world.dt());
            if self.seconds_left.is_some_and(|seconds| seconds <= 0.0) {
                world.level.transitions.request(Transition::Tidy);
            }
            Ok(())
        })
    }
}

/// Shows the ending the first time that its input is on, and marks the level as finished. Play goes on after it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "80adba18-bd42-4e35-a441-5ce953f42dbc")]
#[visit(optional)]
pub struct Finale {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
    /// Heard at the ending.
    pub sound: SoundField,
}

fn end_with(world: &mut World, ending: EndingText) {
    world.level.puzzles.ending = Some(ending.clone());
    world.emit(SimEvent::Ended(ending));
}

impl ScriptTrait for Finale {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        watch(ctx, |world, _| {
            if !world.is_on("Input", *self.input)? {
                return Ok(());
            }
            let was_finished = std::mem::replace(&mut world.visit().is_finished, true);
            let level = &mut world.level;
            let is_new = match level.place.is_away {
                true => !was_finished,
                false => !std::mem::replace(&mut world.session.tower.is_free, true),
            };
            if is_new && level.place.is_away {
                let text = tr!("puzzle-finished-2", title = level.place.level.shown_title());
                end_with(world, EndingText { title: tr!("puzzle-finished").into(), text });
            }
            if is_new {
                world.sounds().play_here(&self.sound);
            }
            Ok(())
        })
    }
}

/// Shows an ending in its own words when its input turns on, once until the next tidy. Play goes on after it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c3e1a7d4-6b28-4f95-8d0a-72f45b9e1c63")]
#[visit(optional)]
pub struct Epilogue {
    /// A sensor, a gate or a seal.
    pub input: Field<Handle<Node>>,
    /// It does not show while this one is on.
    #[reflect(tag = "optional")]
    pub unless: Field<Handle<Node>>,
    /// Its heading.
    pub title: Field<String>,
    /// What it says.
    pub text: Field<String>,
    /// Heard at the ending.
    pub sound: SoundField,
}

impl ScriptTrait for Epilogue {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        watch(ctx, |world, node| {
            let is_barred =
                world.level.puzzles.signals.contains(&self.unless) || world.level.players.local.death.is_some();
            if world.is_on("Input", *self.input)?
                && !is_barred
                && std::mem::replace(world.counter(node, Counter::EpilogueShown), 1.0) == 0.0
            {
                // The tower has endings besides its door, and only that finishes it.
                let is_away = world.level.place.is_away;
                world.visit().is_finished |= is_away;
                end_with(
                    world,
                    EndingText {
                        title: translated("level", &self.title).into(),
                        text: translated("level", &self.text).into(),
                    },
                );
                world.sounds().play_here(&self.sound);
            }
            Ok(())
        })
    }
}
