//! Checks that after an undo or a reload, the game goes on as it would have without one.
//!
//! It plays the same ticks three times and compares what happens, so it sees whatever a snapshot leaves out.

use crate::Outcome;
use marginalia::headless::Simulation;
use marginalia::prelude::*;
use marginalia::sim::{
    commands::Command,
    snapshots,
    spells::SpellManager,
    world::{laws::load, Action, Clock, InputEvent, Tally, World},
};
use spellcraft::{graph::MOST_SHAPES, tower::snapshot::NodeKey};
use std::collections::{BTreeMap, BTreeSet};

/// How far a thing may be from where it would have been, in metres.
const TOLERANCE: f32 = 0.02;
/// How far twenty in a row may move a thing beyond what one does, in metres.
const DRIFT: f32 = 0.002;
const IN_A_ROW: usize = 20;
/// A thing that turns faster than this, in radians a second, is in a tumble.
const TUMBLE: f32 = 0.3;
/// So is one that has rolled this many radians, however slowly.
const ROLL: f32 = 0.05;
/// Putting a thing back may turn it this many radians, to a rotation that the engine passes on intact.
const NUDGE: f32 = 0.004;
/// The solver's memory of its contacts cannot be kept, and a tumble magnifies that. Once one is this many metres
/// off its course, it may meet or miss other things, so a later difference proves nothing.
const OFF_COURSE: f32 = 0.001;
/// In this many ticks, not even a tumble can stray.
const STRICT_TICKS: usize = 2;
/// No swing lasts longer once its button is let go.
const LONGEST_SWING: usize = 600;

/// How the comparisons have ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Verdicts {
    /// All went the same to the last tick.
    pub same: u64,
    /// The same until a tumbling or crushed thing took another course.
    pub parted: u64,
}

#[derive(Debug)]
struct Sighting {
    centre: Vec3,
    /// From the point that it is placed by to its centre.
    reach: f32,
    health: f32,
    spin: f32,
    /// Only the solver's memory of its contacts holds it up.
    is_crushed: bool,
}

#[derive(Debug, PartialEq)]
struct Events {
    tally: Tally,
    live_shapes: usize,
    waiting_stages: usize,
    signals: BTreeSet<NodeKey>,
}

/// What a scene had counted when a recording began.
#[derive(Clone, Copy)]
struct Start {
    tally: Tally,
    newcomers: u32,
}

impl Start {
    fn of(world: &World) -> Self {
        Self { tally: world.tally(), newcomers: snapshots::take(world).newcomers }
    }

    /// An undo does not take back the count of newcomers, so those that appear after it are named by their order.
    fn name(self, world: &World, node: Handle<Node>) -> Option<NodeKey> {
        let key = snapshots::key_of(world, node)?;
        let later = key.newcomer().and_then(|nth| nth.checked_sub(self.newcomers)).filter(|&nth| nth > 0);
        Some(later.map_or(key, |nth| format!("new thing {nth}").into()))
    }
}

struct Frame {
    events: Events,
    things: BTreeMap<NodeKey, Sighting>,
}

impl Frame {
    fn of(world: &World, since: Start) -> Outcome<Self> {
        let runtime = SpellManager::of(world)?.runtime();
        let crushed = load::crushed_bodies(world);
        let things = world.things().iter().filter_map(|(node, thing)| {
            let centre = world.things().centre(node);
            Some((
                since.name(world, node)?,
                Sighting {
                    centre,
                    reach: (centre - world.pose(node).translation.vector).norm(),
                    health: thing.health,
                    spin: world.things().spin(node).norm(),
                    is_crushed: crushed.contains(&node),
                },
            ))
        });
        let events = Events {
            tally: Tally {
                stages: world.tally().stages - since.tally.stages,
                hits: world.tally().hits - since.tally.hits,
            },
            live_shapes: runtime.live_shapes(),
            waiting_stages: runtime.waiting_stages(),
            signals: world.signals().filter_map(|node| snapshots::key_of(world, node)).collect(),
        };
        Ok(Self { events, things: things.collect() })
    }

    fn now(world: &World) -> Outcome<Self> {
        Self::of(world, Start::of(world))
    }

    /// How another differs from it, but for the places of the `excused` things.
    fn difference(&self, other: &Self, tolerance: f32, excused: &BTreeSet<NodeKey>) -> Option<String> {
        if self.events != other.events {
            return Some(format!("there are {:?}, not {:?}", other.events, self.events));
        }
        self.things.keys().chain(other.things.keys()).find_map(|key| {
            match (self.things.get(key), other.things.get(key)) {
                (Some(own), Some(theirs))
                    if excused.contains(key)
                        || ((own.centre - theirs.centre).norm() <= tolerance + own.reach * NUDGE
                            && (own.health - theirs.health).abs() < 0.5) =>
                {
                    None
                }
                (own, theirs) => Some(format!("{} is {theirs:?}, not {own:?}", &**key)),
            }
        })
    }
}

/// It ends early if the wizard leaves the scene, as through a mirror.
fn record(simulation: &mut Simulation, ticks: u64) -> Outcome<Vec<Frame>> {
    let (scene, since) = (simulation.scene(), Start::of(&simulation.world()?));
    let mut frames = Vec::new();
    for _ in 0..ticks {
        simulation.tick()?;
        if simulation.scene() != scene {
            break;
        }
        frames.push(Frame::of(&simulation.world()?, since)?);
    }
    Ok(frames)
}

impl Verdicts {
    fn compare(&mut self, what: &str, expected: &[Frame], found: &[Frame]) -> Outcome {
        let (mut unsteady, mut is_off_course) = (BTreeSet::new(), false);
        let mut rolled = BTreeMap::<_, f32>::new();
        for (tick, (expected, found)) in expected.iter().zip(found).enumerate() {
            for (run, frame) in [expected, found].into_iter().enumerate() {
                for (key, thing) in &frame.things {
                    let angle = rolled.entry((run, key)).or_default();
                    *angle += thing.spin * Clock::TICK_SECONDS;
                    let is_tumbling = (thing.spin > TUMBLE || *angle > ROLL) && tick >= STRICT_TICKS;
                    unsteady.extend((thing.is_crushed || is_tumbling).then(|| key.clone()));
                }
            }
            let gap = |key| Some((expected.things.get(key)?.centre - found.things.get(key)?.centre).norm());
            is_off_course |= unsteady.iter().filter_map(gap).any(|gap| gap > OFF_COURSE);
            match expected.difference(found, TOLERANCE, &unsteady) {
                None => {}
                Some(_) if is_off_course => {
                    self.parted += 1;
                    return Ok(());
                }
                Some(difference) => return Err(format!("{} ticks after {what}, {difference}", tick + 1).into()),
            }
        }
        self.same += 1;
        Ok(())
    }

    /// Plays `ticks` as they come, again after an undo, and again after twenty reloads. The game is then as it was at first.
    pub fn recheck(&mut self, simulation: &mut Simulation, ticks: u64) -> Outcome {
        simulation.send(Command::ReleaseAll)?;
        // No snapshot keeps the hand, so the release must be heard first.
        simulation.tick()?;
        for _ in 0..LONGEST_SWING {
            if simulation.world()?.player().is_swinging {
                simulation.tick()?;
            }
        }
        let world = simulation.world()?;
        // An examination has no undo, and keeps no world.
        let is_dead = world.thing(world.player().body).is_none_or(|wizard| wizard.health <= 0.0);
        if is_dead || world.examination().is_some() {
            return Ok(());
        }
        let (tower, at_first) = (world.tower().clone(), Frame::now(&world)?);
        let (save, scene) = (simulation.save()?, simulation.scene());
        snapshots::add_undo_point(&mut simulation.world()?);
        let expected = record(simulation, ticks)?;

        if simulation.scene() == scene {
            // A seal that has broken since is knowledge, which no undo takes back.
            *simulation.world()?.tower_mut() = tower;
            simulation.send(Command::Input(InputEvent::Press(Action::Undo)))?;
            simulation.settle()?;
            self.compare("an undo", &expected, &record(simulation, ticks)?)?;
        }

        simulation.continue_from(&save)?;
        let after_one = Frame::now(&simulation.world()?)?;
        for _ in 1..IN_A_ROW {
            simulation.reload()?;
        }
        let after_all = Frame::now(&simulation.world()?)?;
        if let Some(difference) = after_one.difference(&after_all, DRIFT, &BTreeSet::new()) {
            return Err(format!("after {IN_A_ROW} reloads, {difference}").into());
        }
        // Only a save with more than a trial can hold may drop shapes.
        if after_one.events == at_first.events
            || at_first.events.live_shapes + at_first.events.waiting_stages <= MOST_SHAPES
        {
            self.compare("a reload", &expected, &record(simulation, ticks)?)?;
        }
        Ok(simulation.continue_from(&save)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two seconds of a pot that goes along at a speed, in metres a second.
    fn pot(speed: f32, spin: f32) -> Vec<Frame> {
        let frame = |tick: u8| {
            let centre = Vec3::x() * speed * f32::from(tick) * Clock::TICK_SECONDS;
            let pot = Sighting { centre, reach: 0.15, health: 25.0, spin, is_crushed: false };
            let events =
                Events { tally: Tally::default(), live_shapes: 0, waiting_stages: 0, signals: BTreeSet::new() };
            Frame { events, things: [("pot".to_owned().into(), pot)].into() }
        };
        (0..120).map(frame).collect()
    }

    #[test]
    fn a_thing_may_roll_off_its_course_slowly_but_not_slide() {
        let strays = |spin| Verdicts::default().compare("an undo", &pot(0.0, 0.0), &pot(0.03, spin)).is_err();
        assert!(strays(0.0));
        assert!(!strays(0.2));
    }
}
