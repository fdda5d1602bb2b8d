//! One tick of one shape.

use super::{
    barriers, landing::Landing, paths, queue::Queue, shape::Shape, trail::Trail, Boost, Catalogue, Flight, Hit, Rules,
};
use crate::prelude::*;
use crate::sim::world::{Source, World};
use spellcraft::{spell::Event, words::Mobility};

/// What every spell is run against.
#[derive(Clone, Copy)]
pub(super) struct SpellContext<'a> {
    pub catalogue: &'a Catalogue,
    pub rules: &'a Rules,
}

impl<'a> SpellContext<'a> {
    pub fn landing(self, source: &'a Source, boost: Boost) -> Landing<'a> {
        Landing { catalogue: self.catalogue, rules: self.rules, source, boost }
    }
}

/// Moves a shape, lands its hits and calls its children. One step's failure stops no other. The looks of one that lives on are left to its caller.
pub(super) fn fly(
    flight: &mut Flight,
    shape: &dyn Shape,
    setting: SpellContext,
    (queue, searches_left): (&mut Queue, &mut usize),
    world: &mut World,
) -> GameResult {
    let (rules, dt, mobility, element) = (setting.rules, world.dt(), shape.mobility(), flight.source.element);
    let (planned_life, mut hits) = (flight.life, Vec::new());
    flight.age += dt;
    let path = flight.path.and_then(|path| setting.catalogue.steering(path));
    paths::steer(flight, path, mobility, rules, searches_left, world);
    let mut result = barriers::meet(flight, world).and(shape.advance(flight, world, &mut hits));
    hits.retain(|hit| flight.memory.filters.passes(hit.target, world));
    if !hits.is_empty() {
        let mut reached = if shape.is_spreading(flight) { flight.memory.reached } else { 0 };
        flight.memory.filters.keep_nearest(&mut hits, |hit| hit.target, (flight.position, &mut reached), world);
        flight.memory.reached = reached;
        result = result.and(shape.strike(flight, &hits, world));
    }
    if !flight.modifiers().scripted.is_empty() {
        for (modification, amount) in setting.catalogue.modifications(&flight.source.stage.clone()) {
            result = result.and(modification.advance(amount, flight, mobility, world, &mut hits));
        }
    }
    if flight.spares_caster && flight.origin.aim.is_none() && mobility == Mobility::Placed {
        flight.spares_caster = flight.is_in_caster(Mobility::Placed, world);
    }
    for hit in &hits {
        queue.trigger(&flight.source, |trigger| trigger.event == Event::Hit, hit.origin(flight.heading()), rules);
        result = result.and(land(flight, hit, mobility, setting, world));
    }
    let has_children = flight.source.stage.triggers.iter().any(|trigger| trigger.event != Event::Scripted);
    let here = has_children.then(|| flight.child_origin(world));
    if let Some(here) = here {
        // Half a tick ahead, so that rounding cannot put a beat just past the end of a life.
        let beats = |age: f32, seconds: f32| ((age + dt / 2.0).min(planned_life + 1e-3) / seconds).floor();
        let is_beat = |seconds| beats(flight.age, seconds) > beats(flight.age - dt, seconds);
        queue.trigger(
            &flight.source,
            |trigger| trigger.event == Event::Timer && is_beat(trigger.period()),
            here,
            rules,
        );
    }
    keep_watch(flight, setting, queue, world);
    if let Some(trail) = &mut flight.trail {
        result = result.and(trail.follow(flight.position, rules, world)).and(land_trail(trail, setting, world));
    }
    if flight.source.element != element {
        result = result.and(flight.dress(shape, setting.catalogue, rules, world));
    }
    if flight.memory.beyond.is_some() {
        result = result.and(flight.show_beyond(shape, setting.catalogue, rules, world));
    }
    if flight.age >= flight.life {
        flight.move_looks(shape, world);
        if let Some(here) = here {
            let last = hits.last().filter(|_| flight.life == 0.0).map_or(here, |hit| hit.origin(flight.heading()));
            queue.trigger(&flight.source, |trigger| trigger.event == Event::End, last, rules);
        }
        flight.undress(world);
    }
    result
}

fn land(flight: &Flight, hit: &Hit, mobility: Mobility, setting: SpellContext, world: &mut World) -> GameResult {
    let landed = setting.landing(&flight.source, flight.boost).land(hit, mobility != Mobility::Bound, world);
    // An effect shows its own look on its target.
    let is_plain = hit.target.is_none() || flight.source.stage.effects.is_empty();
    let impact = setting.rules.impact.as_ref().filter(|_| is_plain && mobility == Mobility::Travels);
    let (at, size) = (Pose::from(hit.clear_point()), flight.extent.min().clamp(0.12, 0.4));
    landed.and(impact.map_or(Ok(()), |impact| world.sights().flash(impact, at, size)))
}

/// Asks the scripted triggers.
fn keep_watch(flight: &mut Flight, setting: SpellContext, queue: &mut Queue, world: &mut World) {
    if !flight.memory.trigger_states.is_empty() {
        let (stage, mut trigger_states) =
            (flight.source.stage.clone(), std::mem::take(&mut flight.memory.trigger_states));
        for (trigger, state) in stage.scripted_triggers().zip(&mut trigger_states) {
            let Some(watch) = setting.catalogue.watch(&trigger.part.id) else { continue };
            for origin in watch.watch(trigger.part.amount.unwrap_or_default(), state, flight, world) {
                queue.call(&flight.source, trigger, origin, setting.rules);
            }
        }
        flight.memory.trigger_states = trigger_states;
    }
    if !flight.memory.bounces.is_empty() {
        let bounces = flight.memory.bounces.drain(..).count() as u32;
        flight.source.note(world, |done| done.bounces += bounces);
    }
}

/// A trail's orbs do the stage's damage and effects, but start no children.
pub(super) fn land_trail(trail: &mut Trail, setting: SpellContext, world: &mut World) -> GameResult {
    let hits = trail.touch(setting.rules, world);
    hits.iter().try_for_each(|hit| setting.landing(&trail.source, trail.boost).land(hit, true, world))
}
