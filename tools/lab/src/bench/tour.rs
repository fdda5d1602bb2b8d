use super::findings::{finish, megabytes, Findings};
use crate::{dice::Dice, swarm::Swarm, Outcome};
use marginalia::prelude::*;
use marginalia::screens::Figures;
use marginalia::sim::{
    commands::Command,
    spells::SpellManager,
    wizard,
    world::{motion, Action, InputEvent, World},
};
use spellcraft::{graph::Compiler, library::Library};
use std::{f32::consts::TAU, time::Instant};

/// The tour looks this many ways from beside every so many things.
const WAYS: usize = 4;
const THINGS_APART: usize = 12;
const SWARM_FRAMES: usize = 20;
/// A frame's figures arrive with the frame after it, and the first shows the level before its scripts have run.
const SETTLING_FRAMES: usize = 3;

/// Looks around every floor, into a swarm, around every other listed level, and then plays in the first.
pub struct Tour {
    began: Instant,
    minutes: u64,
    /// Since it came to this level, or began to play.
    frames: usize,
    /// The keys of the levels that are yet to be seen, the next one last. None in the first.
    journey: Option<Vec<String>>,
    stops: Vec<Vec3>,
    swarm: Option<Swarm>,
    /// When play began.
    play: Option<Instant>,
    findings: Findings,
}

impl Tour {
    pub fn new(began: Instant, minutes: u64) -> Self {
        Self {
            began,
            minutes,
            frames: 0,
            journey: None,
            stops: Vec::new(),
            swarm: None,
            play: None,
            findings: Findings::default(),
        }
    }

    pub fn frame(&mut self, world: &mut World, figures: Figures) -> Outcome {
        // A level is loading.
        if world.dt() == 0.0 {
            return Ok(());
        }
        self.frames += 1;
        if self.journey.as_ref().is_some_and(Vec::is_empty) {
            return self.walk_and_cast(world);
        }
        let Some(view) = self.frames.checked_sub(2) else { return Ok(()) };
        if view == 0 {
            self.findings.seconds_to_start.get_or_insert(self.began.elapsed().as_secs_f64());
            self.stops = world
                .things()
                .iter()
                .map(|(_, thing)| thing)
                .step_by(THINGS_APART)
                .map(|thing| thing.last_seen)
                .collect();
            self.stops.push(world.things().foot(world.player().body));
        }
        match view.checked_sub(self.stops.len() * WAYS) {
            None => self.look_around(view, world, figures),
            Some(frame @ ..SWARM_FRAMES) if self.journey.is_none() => self.look_into_a_swarm(frame, world, figures),
            Some(_) => self.move_on(world),
        }
    }

    fn look_around(&mut self, view: usize, world: &mut World, figures: Figures) -> Outcome {
        let most = &mut self.findings.most_draw_calls[usize::from(self.journey.is_some())];
        *most = (*most).max(figures.draw_calls * usize::from(view >= SETTLING_FRAMES));

        motion::move_near(world, world.player().body, self.stops[view / WAYS], Handle::NONE)?;
        world.player_mut().yaw = view as f32 / WAYS as f32 * TAU;
        if self.journey.is_none() {
            self.findings.megabytes = megabytes();
        }
        Ok(())
    }

    fn look_into_a_swarm(&mut self, frame: usize, world: &mut World, figures: Figures) -> Outcome {
        match (frame, &mut self.swarm) {
            (..SETTLING_FRAMES, _) => self.findings.swarm_draw_calls[0] = figures.draw_calls,
            (_, None) => {
                let eye = world.things().centre(world.player().eye);
                self.swarm = Some(Swarm::new(world, (eye, Vec3::repeat(1.0)))?);
            }
            (_, Some(swarm)) => {
                swarm.fill_to(world.level().most_live_shapes(), world)?;
                self.findings.swarm_draw_calls[1] = self.findings.swarm_draw_calls[1].max(figures.draw_calls);
            }
        }
        Ok(())
    }

    fn move_on(&mut self, world: &mut World) -> Outcome {
        let listed = world.levels().all().iter().filter(|level| level.is_listed);
        let journey = self.journey.get_or_insert_with(|| listed.map(|level| level.key.clone()).collect());
        world.sim().send(Command::Travel(journey.pop().ok_or("no level is listed")?));
        self.frames = 0;
        Ok(())
    }

    /// A random spell every few frames, and a tidy after each death.
    fn walk_and_cast(&mut self, world: &mut World) -> Outcome {
        let seconds = self.play.get_or_insert_with(Instant::now).elapsed().as_secs();
        self.findings.megabytes_of_play[usize::from(seconds > 120)] = megabytes();
        if seconds >= self.minutes * 60 {
            finish(&self.findings);
        }
        if world.player().death.is_some() {
            world.sim().send(Command::Tidy);
        }
        world.player_mut().input.send(InputEvent::Press(Action::Forward));
        world.player_mut().yaw += 0.2;
        if self.frames.is_multiple_of(5) {
            let words = SpellManager::of(world)?.catalogue().words().clone();
            let saved = Dice::new(self.frames as u64, &words).spell("Whim");
            Compiler::draft(&words, &Library::default(), &saved)
                .spell
                .map_or(Ok(()), |spell| wizard::fire(world, spell))?;
        }
        Ok(())
    }
}
