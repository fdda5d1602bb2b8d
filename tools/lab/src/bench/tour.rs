use super::findings::{finish, megabytes, Findings};
use crate::{soak::Dice, swarm::Swarm, Outcome};
use marginalia::{
    engine::prelude::*,
    screens::Figures,
    spells::SpellManager,
    wizard,
    world::{motion, Action, InputEvent, World},
};
use spellcraft::{
    graph::{Compiler, MOST_SHAPES},
    library::Library,
};
use std::{f32::consts::TAU, time::Instant};

/// The tour looks this many ways from beside every so many things.
const WAYS: usize = 4;
const THINGS_APART: usize = 12;
const SWARM_FRAMES: usize = 20;
/// A frame's figures arrive with the frame after it, and the first shows the level before its scripts have run.
const SETTLING_FRAMES: usize = 3;

/// LookPool around every floor, then into a swarm, and then plays.
pub struct Tour {
    began: Instant,
    minutes: u64,
    frames: usize,
    stops: Vec<Vec3>,
    swarm: Option<Swarm>,
    /// When play began.
    play: Option<Instant>,
    findings: Findings,
}

impl Tour {
    pub fn new(began: Instant, minutes: u64) -> Self {
        Self { began, minutes, frames: 0, stops: Vec::new(), swarm: None, play: None, findings: Findings::default() }
    }

    pub fn frame(&mut self, world: &mut World, figures: Figures) -> Outcome {
        self.frames += 1;
        if self.frames == 2 {
            self.findings.seconds_to_start = self.began.elapsed().as_secs_f64();
            self.stops =
                world.session.level.things.values().step_by(THINGS_APART).map(|thing| thing.last_seen).collect();
            self.stops.push(world.things().foot(world.session.level.player.body));
        }
        let Some(view) = self.frames.checked_sub(2) else { return Ok(()) };
        if let Some(&stop) = self.stops.get(view / WAYS) {
            self.findings.most_draw_calls =
                self.findings.most_draw_calls.max(figures.draw_calls * usize::from(view >= SETTLING_FRAMES));
            motion::move_near(world, world.session.level.player.body, stop, Handle::NONE)?;
            world.session.level.player.yaw = view as f32 / WAYS as f32 * TAU;
            self.findings.megabytes = megabytes();
            return Ok(());
        }
        match (view - self.stops.len() * WAYS, &mut self.swarm) {
            (..SETTLING_FRAMES, _) => self.findings.swarm_draw_calls[0] = figures.draw_calls,
            (_, None) => {
                self.swarm =
                    Some(Swarm::new(world, (world.things().centre(world.session.level.player.eye), Vec3::repeat(1.0)))?)
            }
            (..SWARM_FRAMES, Some(swarm)) => {
                swarm.fill_to(MOST_SHAPES, world)?;
                self.findings.swarm_draw_calls[1] = self.findings.swarm_draw_calls[1].max(figures.draw_calls);
            }
            _ => self.walk_and_cast(world)?,
        }
        Ok(())
    }

    /// A random spell every few frames, and a tidy after each death.
    fn walk_and_cast(&mut self, world: &mut World) -> Outcome {
        let seconds = self.play.get_or_insert_with(Instant::now).elapsed().as_secs();
        self.findings.megabytes_of_play[usize::from(seconds > 120)] = megabytes();
        if seconds >= self.minutes * 60 {
            finish(&self.findings);
        }
        world.session.level.wants_tidy = world.session.level.player.death.is_some();
        world.session.level.input.send(InputEvent::Press(Action::Forward));
        world.session.level.player.yaw += 0.2;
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
