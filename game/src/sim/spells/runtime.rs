//! The one loop that runs every spell, whether it came from a page or from a graph.

use super::{
    aftermath,
    flying::{fly, land_trail, SpellContext},
    memory::TriggerState,
    paths,
    queue::{Queue, Start},
    shape::Shape,
    trail::Trail,
    Behaviour, Catalogue, Flight, Hit, Origin, Rules,
};
use crate::prelude::*;
use crate::sim::world::{laws::walls::with_walls_charted, Ward, WorkCounter, World};
use spellcraft::spell::{Event, TRAIL_ORBS};
use spellcraft::words::Mobility;

/// The hint about a fizzle is repeated no sooner than this.
const HINT_TICKS: u64 = 180;

/// The [`WorkCounter`] of one tick, for starting stages and for flying shapes. Past it the rest wait their turn,
/// so the worst spell slows itself down and not the game.
const MOST_WORK: [u64; 2] = [5_000, 16_000];

/// Each live shape adds this much to the second, so that a full swarm in open air never waits.
const WORK_A_SHAPE: u64 = 2;

/// From this many shapes on, charting the walls takes less time than it saves.
const SWARM: usize = 400;

/// Each costs every other shape a test. Past this many, the oldest stop nothing.
const MOST_WARDS: usize = 64;

#[derive(Default)]
pub struct Runtime {
    pub(super) queue: Queue,
    pub(super) flights: Vec<Flight>,
    /// The trails of shapes that have ended.
    pub(super) afterglows: Vec<Trail>,
    /// Shapes and the whole pools of their trails, which is what the limit is held against.
    reserved: usize,
    peak: usize,
    /// The flight whose turn is next, after a tick in which not all had one.
    pub(super) next_flight: usize,
    /// The same for a search, so that the oldest shapes do not use them all.
    pub(super) next_searcher: usize,
    next_hint: u64,
    /// Whether any shape is a ward or has a scripted trigger. In a swarm, each search for one would be a share of the tick.
    has_watchers: bool,
    /// Whether the limit on live shapes has refused one in this tick.
    was_full: bool,
}

impl Runtime {
    pub fn flights(&self) -> &[Flight] {
        &self.flights
    }

    /// The orbs of trails count.
    pub fn live_shapes(&self) -> usize {
        if self.reserved == self.flights.len() {
            return self.reserved;
        }
        let trails = self.flights.iter().filter_map(|flight| flight.trail.as_deref()).chain(&self.afterglows);
        self.flights.len() + trails.map(Trail::orbs).sum::<usize>()
    }

    /// How many stages are yet to start.
    pub fn waiting_stages(&self) -> usize {
        self.queue.count()
    }

    pub fn peak_live_shapes(&self) -> usize {
        self.peak
    }

    /// Whether the command key would set anything off.
    pub(crate) fn awaits_command(&self, catalogue: &Catalogue) -> bool {
        let mut triggers = self.watchers().flat_map(|flight| flight.source.stage.scripted_triggers());
        triggers.any(|trigger| catalogue.watch(&trigger.part.id).is_some_and(|watch| watch.awaits_command()))
    }

    /// One part's failure is reported and stops no other.
    pub(super) fn update(&mut self, setting: SpellContext, world: &mut World) {
        let manager = world.level.magic.manager;
        let now = world.session.clock.world_ticks();
        world.level.magic.splashes.retain(|&(tick, ..)| tick + 1 >= now);
        aftermath::answer(&mut self.queue, setting.rules, world);
        let (mut due, limit) = (self.queue.take_due(world.dt()).into_iter(), work_limit(MOST_WORK[0], world));
        while let Some(start) = (world.level.work.total() < limit).then(|| due.next()).flatten() {
            let result = self.start(start, setting, world);
            world.report(manager, result);
        }
        self.queue.put_back(due);
        self.note_peak();
        self.raise_wards(setting.catalogue, world);
        // The engine tests a ray against every thing on its way, which in a heap is most of them.
        let is_among_a_heap = !self.flights.is_empty() && world.level.parked_count() > 0;
        match self.flights.len() >= SWARM || is_among_a_heap {
            true => with_walls_charted(world, |world| self.fly_all(setting, world)),
            false => self.fly_all(setting, world),
        }
        self.afterglows.retain_mut(|trail| {
            let result = land_trail(trail, setting, world);
            world.report(manager, result);
            let is_gone = trail.fade(setting.rules, world);
            self.reserved -= usize::from(is_gone) * TRAIL_ORBS;
            !is_gone
        });
        self.note_peak();
        for called in self.queue.called.iter_mut().flat_map(std::mem::take) {
            called.note(world, |done| done.calls += 1);
        }
        let result = self.show_refusals(setting.rules, world);
        world.report(manager, result);
    }

    /// Call once its shapes have been put back from a snapshot.
    pub(super) fn recount(&mut self, catalogue: &Catalogue, world: &mut World) {
        let trails = self.flights.iter().filter(|flight| flight.trail.is_some()).count() + self.afterglows.len();
        self.reserved = self.flights.len() + trails * TRAIL_ORBS;
        self.sweep_and_show(catalogue, world);
        self.raise_wards(catalogue, world);
        self.note_peak();
    }

    fn watchers(&self) -> impl DoubleEndedIterator<Item = &Flight> {
        let searched = if self.has_watchers { self.flights.as_slice() } else { &[] };
        searched.iter().filter(|flight| is_watcher(flight))
    }

    fn note_peak(&mut self) {
        if self.reserved > self.peak {
            self.peak = self.peak.max(self.live_shapes());
        }
    }

    fn raise_wards(&self, catalogue: &Catalogue, world: &mut World) {
        let wards = self.watchers().rev().filter(|flight| flight.memory.is_ward).filter_map(|flight| {
            let Behaviour::Shape(shape) = &catalogue.at(flight.shape).behaviour else { return None };
            let (at, half_extents) = shape.bulk(flight);
            Some(Ward { at, half_extents, cast: flight.source.cast.clone(), turns_back: flight.modifiers().ricochet })
        });
        world.level.magic.wards = wards.take(MOST_WARDS).collect();
    }

    fn fly_all(&mut self, setting: SpellContext, world: &mut World) {
        let mut flights = std::mem::take(&mut self.flights);
        let limit = work_limit(MOST_WORK[1] + WORK_A_SHAPE * flights.len() as u64, world);
        let [first, first_searcher] = [&mut self.next_flight, &mut self.next_searcher].map(std::mem::take);
        let mut searches_left = paths::SEARCHES_A_TICK;
        for place in (first..flights.len()).chain(0..first) {
            if world.level.work.total() >= limit {
                self.next_flight = place;
                break;
            }
            let flight = &mut flights[place];
            let Behaviour::Shape(shape) = &setting.catalogue.at(flight.shape).behaviour else { continue };
            let (had_searches, none) = (searches_left > 0, &mut 0);
            let searches = if place < first_searcher { none } else { &mut searches_left };
            let result = fly(flight, &**shape, setting, (&mut self.queue, searches), world);
            if had_searches && searches_left == 0 {
                self.next_searcher = place;
            }
            if flight.age >= flight.life {
                self.afterglows.extend(flight.trail.take().map(|trail| *trail));
                self.reserved -= 1;
            }
            world.report(world.level.magic.manager, result);
        }
        self.flights = flights;
        self.sweep_and_show(setting.catalogue, world);
    }

    /// Drops the flights that have ended and moves the looks of the rest, in one pass, since a swarm outgrows the cache.
    fn sweep_and_show(&mut self, catalogue: &Catalogue, world: &mut World) {
        let mut place = 0;
        self.has_watchers = false;
        self.flights.retain(|flight| {
            let lives = flight.age < flight.life;
            if !lives {
                for next in [&mut self.next_flight, &mut self.next_searcher] {
                    *next -= usize::from(place < *next);
                }
                return false;
            }
            place += 1;
            self.has_watchers |= is_watcher(flight);
            if let Behaviour::Shape(shape) = &catalogue.at(flight.shape).behaviour {
                flight.move_looks(&**shape, world);
            }
            true
        });
    }

    fn start(
        &mut self,
        Start { source, boost, mut origin, .. }: Start,
        setting: SpellContext,
        world: &mut World,
    ) -> GameResult {
        let (stage, is_first) = (&source.stage, origin.aim.is_some());
        if !source.can_afford() {
            self.queue.refuse(origin);
            return Ok(());
        }
        source.note(world, |done| done.starts += 1);
        world.level.magic.tally.stages += 1;
        setting.catalogue.modifications(stage).for_each(|(modification, amount)| modification.aim(amount, &mut origin));
        if stage.casting.is_on_self() {
            setting.landing(&source, boost).land_on_caster(is_first, world)?;
        }
        let Some(part) = &stage.shape else {
            source.spend(1);
            let on_parents_target =
                Hit { target: origin.parent_target, point: origin.point, normal: Vec3::zeros(), facing: None };
            let hit = if is_first { Hit::on(source.cast.caster, world) } else { on_parents_target };
            if !setting.catalogue.filters(&source).passes(hit.target, world) {
                return Ok(());
            }
            self.queue.trigger(
                &source,
                |trigger| matches!(trigger.event, Event::Hit | Event::End),
                hit.origin(origin.direction()),
                setting.rules,
            );
            return setting.landing(&source, boost).land(&hit, false, world);
        };
        let (place, shape) = setting.catalogue.shape(&part.id)?;
        let path = setting.catalogue.path_of(stage)?;
        let count = if shape.mobility() == Mobility::Bound { 1 } else { stage.modifiers.split };
        let gap = setting.rules.fan_gap.min(*setting.rules.widest_fan / count as f32).to_radians();
        for nth in 0..count {
            let turn = Rotation::from_axis_angle(&Vec3::y_axis(), (nth as f32 - (count - 1) as f32 / 2.0) * gap);
            let spread =
                setting.catalogue.modifications(stage).find_map(|(own, _)| own.spread(origin.frame, nth, count));
            let frame = spread.unwrap_or(origin.frame * turn);
            let flight = Flight::new(source.clone(), boost, Origin { frame, ..origin }, place);
            if !self.launch(Flight { path, ..flight }, shape, setting, world)? {
                self.queue.refuse(origin);
                break;
            }
        }
        Ok(())
    }

    /// Returns false if a limit forbids it.
    fn launch(
        &mut self,
        mut flight: Flight,
        shape: &dyn Shape,
        setting: SpellContext,
        world: &mut World,
    ) -> Result<bool, GameError> {
        let has_trail = flight.modifiers().trail && flight.source.stage.moves(shape.mobility());
        let cost = 1 + usize::from(has_trail) * TRAIL_ORBS;
        let is_full = self.reserved + cost > world.level.most_live_shapes();
        self.was_full |= is_full;
        if is_full || !flight.source.spend(cost) {
            return Ok(false);
        }
        flight.life = shape.seconds(flight.levels().range).max(0.05) * flight.modifiers().duration;
        let (stage, memory) = (flight.source.stage.clone(), &mut flight.memory);
        memory.filters = setting.catalogue.filters(&flight.source);
        memory.span = flight.life;
        memory.commands = world.players().of_caster(flight.source.cast.caster).commands;
        let state = |starts_a_shape| TriggerState { starts_a_shape, ..TriggerState::default() };
        memory.trigger_states = stage.scripted_triggers().map(|trigger| state(trigger.child.shape.is_some())).collect();
        flight.trail =
            has_trail.then(|| Trail::new(flight.source.clone(), flight.boost, memory.filters.clone()).into());
        let path = flight
            .path
            .and_then(|path| setting.catalogue.steering(path))
            .filter(|_| shape.mobility() != Mobility::Bound);
        flight.path = flight.path.filter(|_| path.is_some());
        if let Some(path) = path {
            path.prepare(&mut flight, world);
        }
        shape.begin(&mut flight, world);
        if let Some(path) = path {
            path.begin(&mut flight, world);
        }
        setting.catalogue.modifications(&stage).for_each(|(modification, _)| modification.begin(&mut flight));
        // One that its parent aimed at the caster is meant for them.
        if flight.origin.aim.is_none() && flight.origin.parent_target != Some(flight.caster()) {
            flight.spares_caster |= flight.is_in_caster(shape.mobility(), world);
        }

        flight.dress(shape, setting.catalogue, setting.rules, world)?;
        flight.pin_on_badges(setting.catalogue, world)?;
        flight.source.note(world, |done| done.shapes += 1);
        world.level.magic.wand_shapes += cost as u32 * u32::from(flight.source.cast.blame.is_none());
        world.level.work.add(WorkCounter::LAUNCH * (1 + flight.memory.badges.len() as u64));
        self.reserved += cost;
        self.has_watchers |= is_watcher(&flight);
        self.flights.push(flight);
        Ok(true)
    }

    fn show_refusals(&mut self, rules: &Rules, world: &mut World) -> GameResult {
        let was_full = std::mem::take(&mut self.was_full);
        if !self.queue.refused.is_empty() && world.session.clock.ticks() >= self.next_hint {
            self.next_hint = world.session.clock.ticks() + HINT_TICKS;
            world.hint(match () {
                () if was_full => {
                    tr!("runtime-air-holds-only", most_live_shapes = world.level.most_live_shapes())
                }
                () if self.queue.is_full() => tr!("runtime-too-many-stages").into(),
                () => tr!("fizzle-cast-is-spent").into(),
            });
        }
        let refused = self.queue.refused.drain(..).map(|origin| origin.point + origin.direction() * 0.3);
        let points = refused.chain(std::mem::take(&mut world.level.magic.fizzles)).map(Pose::from);
        points.zip(rules.fizzle.iter().cycle()).try_for_each(|(at, look)| world.sights().flash(look, at, 0.2))
    }
}

fn is_watcher(flight: &Flight) -> bool {
    flight.memory.is_ward || !flight.memory.trigger_states.is_empty()
}

fn work_limit(usual: u64, world: &World) -> u64 {
    world.level.work.total() + (usual as f32 * world.level.magic.limits.magic) as u64
}
