//! One live shape, to and from a snapshot.

use super::sources::{node, SourceReader, SourceWriter};
use crate::prelude::*;
use crate::sim::{
    spells::{
        flying::SpellContext,
        memory::{Memory, TriggerState},
        trail::Trail,
        Boost, Flight, Origin,
    },
    world::{
        laws::keeping::{quaternion, reals, rotation, vector},
        World,
    },
};
use spellcraft::spell::TRAIL_ORBS;
use spellcraft::tower::snapshot::{NodeKey, Real, SavedBoost, SavedOrigin, SavedShape, SavedTrail};

/// The least of a shape's half sides, in metres. Physics cannot sweep one with no size.
const THINNEST: f32 = 1e-4;

fn nodes(keys: &[NodeKey], world: &World) -> Vec<Handle<Node>> {
    keys.iter().map(|key| node(key, world)).collect()
}

/// None for one that adds nothing.
pub(super) fn write_boost(Boost { strength, speed, levels }: Boost) -> Option<SavedBoost> {
    let saved = SavedBoost { strength: Real::of(strength), speed: Real::of(speed), levels: levels as u8 };
    (strength != 1.0 || speed != 1.0 || levels != 0).then_some(saved)
}

pub(super) fn read_boost(saved: &Option<SavedBoost>) -> Boost {
    let read = |saved: &SavedBoost| Boost {
        strength: saved.strength.get(),
        speed: saved.speed.get(),
        levels: saved.levels.into(),
    };
    saved.as_ref().map(read).unwrap_or_default()
}

pub(super) fn write_origin(Origin { point, frame, aim, parent_target }: Origin, writer: &SourceWriter) -> SavedOrigin {
    SavedOrigin {
        point: reals(point),
        frame: quaternion(frame),
        aim: aim.map(Real::of),
        parent_target: parent_target.map(|target| writer.key(target)),
    }
}

pub(super) fn read_origin(saved: &SavedOrigin, world: &World) -> Origin {
    Origin {
        point: vector(saved.point),
        frame: rotation(saved.frame),
        aim: saved.aim.map(Real::get),
        parent_target: saved.parent_target.as_ref().map(|target| node(target, world)),
    }
}

pub(super) fn write_trail(trail: &Trail, writer: &mut SourceWriter) -> Option<SavedTrail> {
    Some(SavedTrail {
        source: writer.source(&trail.source)?,
        boost: write_boost(trail.boost),
        orbs: trail.positions().map(reals).collect(),
        dropped: (trail.dropped % TRAIL_ORBS) as u32,
        idle: Real::of(trail.idle),
        struck: writer.keys(&trail.struck),
    })
}

pub(super) fn read_trail(
    saved: &SavedTrail,
    sources: &SourceReader,
    setting: SpellContext,
    world: &mut World,
) -> Result<Option<Trail>, GameError> {
    let Some(source) = sources.source(saved.source) else { return Ok(None) };
    let filters = setting.catalogue.filters(&source);
    let mut trail = Trail::new(source, read_boost(&saved.boost), filters);
    saved.orbs.iter().take(TRAIL_ORBS).try_for_each(|&orb| trail.add_orb(vector(orb), setting.rules, world))?;
    trail.dropped = (saved.dropped as usize).min(trail.orbs());
    trail.idle = saved.idle.get();
    trail.struck = nodes(&saved.struck, world);
    Ok(Some(trail))
}

/// Against the limit on live shapes.
pub(super) fn cost(saved: &SavedShape) -> usize {
    1 + usize::from(saved.trail.is_some()) * TRAIL_ORBS
}

pub(super) fn write(flight: &Flight, writer: &mut SourceWriter) -> Option<SavedShape> {
    // Every field is named, so that a new one cannot be forgotten. Those left out are looks, or follow from the stage.
    let Flight {
        source,
        boost,
        origin,
        position,
        velocity,
        rotation,
        course,
        extent,
        age,
        life,
        struck,
        spares_caster,
        has_met_wall,
        pace,
        quarry,
        shape: _,
        path,
        looks: _,
        trail,
        memory,
    } = flight;
    let Memory {
        filters: _,
        span,
        is_placed,
        is_still,
        hub,
        stuck,
        is_ward,
        bounces: _,
        commands,
        next_beat,
        next_shock,
        reached,
        trigger_states,
        badges: _,
        beyond: _,
    } = memory;
    Some(SavedShape {
        source: writer.source(source)?,
        boost: write_boost(*boost),
        origin: write_origin(*origin, writer),
        position: reals(*position),
        velocity: reals(*velocity),
        rotation: quaternion(*rotation),
        course: quaternion(*course),
        extent: reals(*extent),
        age: Real::of(*age),
        life: Real::of(*life),
        span: Real::of(*span),
        pace: Real::of(*pace),
        struck: writer.keys(struck),
        spares_caster: *spares_caster,
        has_met_wall: *has_met_wall,
        has_path: path.is_some(),
        is_placed: *is_placed,
        is_still: *is_still,
        is_ward: *is_ward,
        quarry: (quarry.1 > f32::MIN).then(|| (quarry.0.map(|node| writer.key(node)), Real::of(quarry.1))),
        hub: (hub.0.map(|node| writer.key(node)), reals(hub.1), Real::of(hub.2)),
        stuck: stuck.map(|(body, place)| (writer.key(body), reals(place))),
        commands: *commands,
        next_beat: Real::of(*next_beat),
        next_shock: Real::of(*next_shock),
        reached: *reached,
        lookouts: trigger_states.iter().map(|state| (writer.keys(&state.noticed), state.has_left_caster)).collect(),
        trail: trail.as_deref().and_then(|trail| write_trail(trail, writer)).map(Box::new),
    })
}

pub(super) fn read(
    saved: &SavedShape,
    sources: &SourceReader,
    setting: SpellContext,
    world: &mut World,
) -> Result<Option<Flight>, GameError> {
    let Some(source) = sources.source(saved.source).filter(|_| saved.age.get() < saved.life.get()) else {
        return Ok(None);
    };
    let (catalogue, stage) = (setting.catalogue, source.stage.clone());
    let Some(part) = &stage.shape else { return Ok(None) };
    let (place, shape) = catalogue.shape(&part.id)?;
    let trigger_states =
        stage.scripted_triggers().zip(&saved.lookouts).map(|(trigger, (noticed, has_left_caster))| TriggerState {
            noticed: nodes(noticed, world),
            has_left_caster: *has_left_caster,
            starts_a_shape: trigger.child.shape.is_some(),
        });
    let memory = Memory {
        filters: catalogue.filters(&source),
        span: saved.span.get(),
        is_placed: saved.is_placed,
        is_still: saved.is_still,
        hub: (saved.hub.0.as_ref().map(|hub| node(hub, world)), vector(saved.hub.1), saved.hub.2.get()),
        stuck: saved.stuck.as_ref().map(|(body, place)| (node(body, world), vector(*place))),
        is_ward: saved.is_ward,
        commands: saved.commands,
        next_beat: saved.next_beat.get(),
        next_shock: saved.next_shock.get(),
        reached: saved.reached,
        trigger_states: trigger_states.collect(),
        ..Memory::default()
    };
    let fresh = Flight::new(source, read_boost(&saved.boost), read_origin(&saved.origin, world), place);
    let quarry = |(quarry, age): &(Option<NodeKey>, Real)| (quarry.as_ref().map(|key| node(key, world)), age.get());
    let mut flight = Flight {
        position: vector(saved.position),
        velocity: vector(saved.velocity),
        rotation: rotation(saved.rotation),
        course: rotation(saved.course),
        extent: vector(saved.extent).map(|half| half.max(THINNEST)),
        age: saved.age.get().max(0.0),
        life: saved.life.get(),
        struck: nodes(&saved.struck, world),
        spares_caster: saved.spares_caster,
        has_met_wall: saved.has_met_wall,
        pace: saved.pace.get(),
        quarry: saved.quarry.as_ref().map_or(fresh.quarry, quarry),
        path: catalogue.path_of(&stage)?.filter(|_| saved.has_path),
        memory,
        ..fresh
    };
    if let Some(trail) = &saved.trail {
        flight.trail = read_trail(trail, sources, setting, world)?.map(Box::new);
    }
    flight.dress(shape, catalogue, setting.rules, world)?;
    flight.pin_on_badges(catalogue, world)?;
    Ok(Some(flight))
}
