//! The one loop that runs every spell, whether it came from a page or from a graph.

use super::{
    aftermath,
    landing::Landing,
    paths,
    queue::{Queue, Start},
    shapes::Shape,
    trail::Trail,
    Behaviour, Boost, Catalogue, Flight, Hit, Origin, Rules,
};
use crate::{
    engine::prelude::*,
    world::{Source, WorkCounter, World},
};
use spellcraft::{
    graph::MOST_SHAPES,
    spell::{Event, TRAIL_ORBS},
    words::Mobility,
};

/// The hint about a fizzle is repeated no sooner than this.
const HINT_TICKS: u64 = 180;

/// The [`WorkCounter`] of one tick, for starting stages and for flying shapes. Past it the rest wait their turn,
/// so the worst spell slows itself down and not the game.
const MOST_EFFORT: [u64; 2] = [6_000, 24_000];

/// What every spell is run against.
#[derive(Clone, Copy)]
pub(super) struct Setting<'a> {
    pub catalogue: &'a Catalogue,
    pub rules: &'a Rules,
}

impl<'a> Setting<'a> {
    fn landing(self, source: &'a Source, boost: Boost) -> Landing<'a> {
        Landing { catalogue: self.catalogue, rules: self.rules, source, boost }
    }
}

#[derive(Default)]
pub struct Runtime {
    pub(super) queue: Queue,
    flights: Vec<Flight>,
    /// The trails of shapes that have ended.
    afterglows: Vec<Trail>,
    /// Shapes and the whole pools of their trails, which is what the limit is held against.
    reserved: usize,
    peak: usize,
    /// The flight whose turn is next, after a tick in which not all had one.
    next_flight: usize,
    searches_left: usize,
    next_hint: u64,
}

impl Runtime {
    pub fn flights(&self) -> &[Flight] {
        &self.flights
    }

    /// The orbs of trails count.
    pub fn live_shapes(&self) -> usize {
        let trails = self.flights.iter().filter_map(|flight| flight.trail.as_ref()).chain(&self.afterglows);
        self.flights.len() + trails.map(Trail::orbs).sum::<usize>()
    }

    /// How many stages are yet to start.
    pub fn waiting_stages(&self) -> usize {
        self.queue.count()
    }

    pub fn peak_live_shapes(&self) -> usize {
        self.peak
    }

    /// One part's failure is reported and stops no other.
    pub(super) fn update(&mut self, setting: Setting, world: &mut World) {
        let manager = world.session.level.manager;
        aftermath::answer(&mut self.queue, setting.rules, world);
        let (mut due, limit) =
            (self.queue.take_due(world.dt()).into_iter(), world.session.level.effort.total() + MOST_EFFORT[0]);
        while let Some(start) = (world.session.level.effort.total() < limit).then(|| due.next()).flatten() {
            let result = self.start(start, setting, world);
            world.report(manager, result);
        }
        self.queue.put_back(due);
        self.peak = self.peak.max(self.live_shapes());
        self.fly_all(setting, world);
        self.afterglows.retain_mut(|trail| {
            let result = land_trail(trail, setting, world);
            world.report(manager, result);
            let is_gone = trail.fade(setting.rules, world);
            self.reserved -= usize::from(is_gone) * TRAIL_ORBS;
            !is_gone
        });
        self.peak = self.peak.max(self.live_shapes());
        let result = self.show_refusals(setting.rules, world);
        world.report(manager, result);
    }

    fn fly_all(&mut self, setting: Setting, world: &mut World) {
        let (mut flights, limit) =
            (std::mem::take(&mut self.flights), world.session.level.effort.total() + MOST_EFFORT[1]);
        let first = std::mem::take(&mut self.next_flight);
        self.searches_left = paths::SEARCHES_A_TICK;
        for place in (first..flights.len()).chain(0..first) {
            if world.session.level.effort.total() >= limit {
                self.next_flight = flights[..place].iter().filter(|flight| flight.age < flight.life).count();
                break;
            }
            let result = self.fly(&mut flights[place], setting, world);
            world.report(world.session.level.manager, result);
        }
        flights.retain(|flight| flight.age < flight.life);
        self.flights = flights;
    }

    fn start(
        &mut self,
        Start { source, boost, mut origin, .. }: Start,
        setting: Setting,
        world: &mut World,
    ) -> GameResult {
        let (stage, is_first) = (&source.stage, origin.aim.is_some());
        if !source.can_afford() {
            self.queue.refuse(origin);
            return Ok(());
        }
        setting.catalogue.modifications(stage).for_each(|(modification, amount)| modification.aim(amount, &mut origin));
        if stage.casting.is_on_self() {
            setting.landing(&source, boost).land_on_caster(is_first, world)?;
        }
        let Some(part) = &stage.shape else {
            source.spend(1);
            let on_parents_target =
                Hit { target: origin.parent_target, point: origin.point, normal: Vec3::zeros(), facing: None };
            let hit = if is_first { Hit::on(source.cast.caster, world) } else { on_parents_target };
            self.queue.trigger(
                &source,
                |event| matches!(event, Event::OnHit | Event::OnEnd),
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
            let flight = Flight::new(source.clone(), boost, Origin { frame: origin.frame * turn, ..origin }, place);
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
        setting: Setting,
        world: &mut World,
    ) -> Result<bool, GameError> {
        let has_trail = flight.modifiers().trail && flight.source.stage.moves(shape.mobility());
        let cost = 1 + usize::from(has_trail) * TRAIL_ORBS;
        if self.reserved + cost > MOST_SHAPES || !flight.source.spend(cost) {
            return Ok(false);
        }
        flight.life = shape.seconds(flight.levels().range).max(0.05) * flight.modifiers().duration;
        flight.trail = has_trail.then(|| Trail::new(flight.source.clone(), flight.boost));
        shape.begin(&mut flight, world);
        // One that its parent aimed at the caster is meant for them.
        if flight.origin.aim.is_none() && flight.origin.parent_target != Some(flight.caster()) {
            flight.spares_caster |= flight.is_in_caster(shape.mobility(), world);
        }

        let (element, (at, size)) = (flight.source.element, (flight.pose(), flight.extent));
        flight.looks[0] =
            world.sights().show(&setting.catalogue.at(flight.shape).prefab, setting.rules.tint(element), at, size)?;
        if let Some(dress) = element.and_then(|element| setting.rules.look_of(element).look.as_ref()) {
            let (at, size) = shape.element_pose(&flight);
            flight.looks[1] = world.sights().show(dress, None, at, size)?;
        }
        world.session.level.effort.add(WorkCounter::LAUNCH);
        self.reserved += cost;
        self.flights.push(flight);
        Ok(true)
    }

    /// One tick of one shape.
    fn fly(&mut self, flight: &mut Flight, setting: Setting, world: &mut World) -> GameResult {
        let Behaviour::Shape(shape) = &setting.catalogue.at(flight.shape).behaviour else {
            return Ok(());
        };
        let (rules, dt, planned_life, mut hits) = (setting.rules, world.dt(), flight.life, Vec::new());
        flight.age += dt;
        paths::steer(
            flight,
            flight.path.and_then(|path| setting.catalogue.steering(path)),
            rules,
            &mut self.searches_left,
            world,
        );
        let mut result = shape.advance(flight, world, &mut hits);
        if !flight.modifiers().scripted.is_empty() {
            for (modification, amount) in setting.catalogue.modifications(&flight.source.stage.clone()) {
                result = result.and(modification.advance(amount, flight, world, &mut hits));
            }
        }

        if flight.spares_caster && flight.origin.aim.is_none() && shape.mobility() == Mobility::Placed {
            flight.spares_caster = flight.is_in_caster(Mobility::Placed, world);
        }

        for hit in &hits {
            self.queue.trigger(&flight.source, |event| event == Event::OnHit, hit.origin(flight.heading()), rules);
            result = result.and(setting.landing(&flight.source, flight.boost).land(
                hit,
                shape.mobility() != Mobility::Bound,
                world,
            ));
            // An effect shows its own look on its target.
            let is_plain = hit.target.is_none() || flight.source.stage.effects.is_empty();
            if let Some(impact) = rules.impact.as_ref().filter(|_| is_plain && shape.mobility() == Mobility::Travels) {
                result = result.and(world.sights().flash(
                    impact,
                    Pose::from(hit.clear_point()),
                    flight.extent.min().clamp(0.12, 0.4),
                ));
            }
        }
        let here = Origin::of_child(flight.position, flight.heading(), None);
        // Half a tick ahead, so that rounding cannot put a beat just past the end of a life.
        let beats = |age: f32, seconds: f32| ((age + dt / 2.0).min(planned_life + 1e-3) / seconds).floor();
        let is_due = |event| matches!(event, Event::OnTimer { seconds } if beats(flight.age, seconds) > beats(flight.age - dt, seconds));
        self.queue.trigger(&flight.source, is_due, here, rules);
        if let Some(trail) = &mut flight.trail {
            result = result.and(trail.follow(flight.position, rules, world)).and(land_trail(trail, setting, world));
        }

        let (at, size) = shape.look_pose(flight);
        world.sights().move_look(flight.looks[0], at, size);
        if flight.looks[1].is_some() {
            let (at, size) = shape.element_pose(flight);
            world.sights().move_look(flight.looks[1], at, size);
        }
        if flight.age >= flight.life {
            let last = hits.last().filter(|_| flight.life == 0.0).map_or(here, |hit| hit.origin(flight.heading()));
            self.queue.trigger(&flight.source, |event| event == Event::OnEnd, last, rules);
            flight.looks.into_iter().for_each(|look| world.sights().release(look));
            self.afterglows.extend(flight.trail.take());
            self.reserved -= 1;
        }
        result
    }

    fn show_refusals(&mut self, rules: &Rules, world: &mut World) -> GameResult {
        if !self.queue.refused.is_empty() && world.session.clock.ticks() >= self.next_hint {
            self.next_hint = world.session.clock.ticks() + HINT_TICKS;
            world.hint(format!("The air holds only {MOST_SHAPES} shapes. The rest fizzle."));
        }
        let refused = self.queue.refused.drain(..).map(|origin| origin.point + origin.direction() * 0.3);
        let points = refused.chain(std::mem::take(&mut world.session.level.fizzles)).map(Pose::from);
        points.zip(rules.fizzle.iter().cycle()).try_for_each(|(at, look)| world.sights().flash(look, at, 0.2))
    }
}

/// A trail's orbs do the stage's damage and effects, but start no children.
fn land_trail(trail: &mut Trail, setting: Setting, world: &mut World) -> GameResult {
    let hits = trail.touch(setting.rules, world);
    hits.iter().try_for_each(|hit| setting.landing(&trail.source, trail.boost).land(hit, true, world))
}
