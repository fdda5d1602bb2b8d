//! Carries out what the elements do to things.

use super::{
    auras,
    harm::{self, Harm},
};
use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{
    context::World,
    things::{Agent, Influence, Reaction, Source, State, Status, Then, When},
};

/// Applies the reactions to a thing, and to those that the agent jumps on to. Returns false if the thing used the agent up.
pub fn expose(world: &mut World, node: Handle<Node>, agent: Agent, source: Option<&Source>) -> Result<bool, GameError> {
    let (mut jumps, mut passed_on) = (Vec::new(), vec![node]);
    let goes_on = react(world, node, agent, source, &mut jumps)?;
    while let Some((from, to)) = jumps.pop() {
        let was_charged = world.things().is_in_state(to, State::Charged);
        let waiting = jumps.len();
        react(world, to, agent, source, &mut jumps)?;
        // Each passes it on once, or a designer's reactions could send it to and fro for ever.
        match passed_on.contains(&to) {
            true => jumps.truncate(waiting),
            false => passed_on.extend((jumps.len() > waiting).then_some(to)),
        }
        if !was_charged && world.things().is_in_state(to, State::Charged) {
            show_arc(world, world.things().centre(from), world.things().centre(to))?;
        }
    }
    Ok(goes_on)
}

fn react(
    world: &mut World,
    node: Handle<Node>,
    agent: Agent,
    source: Option<&Source>,
    jumps: &mut Vec<(Handle<Node>, Handle<Node>)>,
) -> Result<bool, GameError> {
    if harm::is_spared(world, node, source) {
        return Ok(true);
    }
    let mut tried = 0;
    // Each is judged by what the earlier ones have left.
    while let Some((place, reaction)) = next_reaction(world, node, agent, tried) {
        tried = place + 1;
        auras::flash_on(world, reaction.look.as_ref(), node)?;
        for &then in &reaction.then {
            let nature = &world.level.tuning.nature;
            match then {
                Then::Ignite => put_in_state(world, node, State::Burning, source),
                Then::Soak => put_in_state(world, node, State::Wet, source),
                Then::Freeze => put_in_state(world, node, State::Frozen, source),
                Then::Charge => put_in_state(world, node, State::Charged, source),
                Then::Extinguish => end_state(world, node, State::Burning),
                Then::Dry => end_state(world, node, State::Wet),
                Then::Thaw => end_state(world, node, State::Frozen),
                Then::LightFlame | Then::SnuffFlame => set_flame(world, node, then == Then::LightFlame),
                Then::Steam => auras::flash_on(world, (*nature.steam).clone().as_ref(), node)?,
                Then::Melt => harm::hurt(world, node, Harm { amount: *nature.melt_damage, cause: "melting", source }),
                Then::Electrocute => {
                    harm::hurt(world, node, Harm { amount: *nature.shock_damage, cause: "wet-lightning", source })
                }
                Then::Break => {
                    let amount = world.thing(node).map_or(0.0, |thing| thing.health);
                    harm::hurt(world, node, Harm { amount, cause: "elements", source });
                }
                Then::Jump => jumps.extend(
                    world.physics().neighbours(node, *nature.arc_reach).into_iter().rev().map(|other| (node, other)),
                ),
                Then::StripEffects => _ = world.thing_mut(node).map(|thing| thing.statuses.clear()),
                Then::Stop => return Ok(false),
            }
        }
    }
    Ok(true)
}

/// The first that applies, with its place, past those that have been tried.
fn next_reaction(world: &World, node: Handle<Node>, agent: Agent, tried: usize) -> Option<(usize, Reaction)> {
    let own = world.thing(node)?.own_material.iter().flat_map(|own| &own.reactions);
    let mut untried = own.chain(&world.level.tuning.reactions).enumerate().skip(tried);
    let (place, reaction) = untried.find(|(_, reaction)| reaction.agent == agent && applies(reaction, world, node))?;
    Some((place, reaction.clone()))
}

fn applies(reaction: &Reaction, world: &World, node: Handle<Node>) -> bool {
    let (things, is) = (world.things(), |state| world.things().is_in_state(node, state));
    things.get(node).is_some_and(|thing| match reaction.when {
        When::Always => true,
        When::Burning => is(State::Burning),
        When::Wet => is(State::Wet),
        When::Frozen => is(State::Frozen),
        When::Charged => is(State::Charged),
        When::Flammable => {
            !is(State::Burning) && things.substance_of(node).is_some_and(|substance| *substance.burn_seconds > 0.0)
        }
        When::FlameLit => things.is_lit(node) == Some(true),
        When::FlameOut => things.is_lit(node) == Some(false),
        When::MadeOf => thing.material() == reaction.material,
    })
}

fn end_state(world: &mut World, node: Handle<Node>, state: State) {
    if let Some(thing) = world.thing_mut(node) {
        thing.statuses.end(|status| status.state == Some(state));
    }
}

/// A state goes by the id of the effect that causes it outright.
pub(crate) fn put_in_state(world: &mut World, node: Handle<Node>, state: State, source: Option<&Source>) {
    let (nature, plain) = (&world.level.tuning.nature, Influence::default());
    let burn = world
        .things()
        .substance_of(node)
        .map_or((0.0, 0.0), |substance| (*substance.burn_seconds, *substance.burn_damage));
    let (id, look, seconds_left, influence) = match state {
        State::Burning => ("fireball", &nature.burning, burn.0, Influence { damage_per_second: burn.1, ..plain }),
        State::Wet => ("soak", &nature.wet, *nature.state_seconds, plain),
        State::Frozen => {
            ("freeze", &nature.frozen, *nature.state_seconds, Influence { pace: *nature.frozen_pace, ..plain })
        }
        State::Charged => ("shock", &nature.charged, *world.level.tuning.mechanics.charge_seconds, plain),
    };
    let status = Status {
        id: id.into(),
        influence,
        state: Some(state),
        strength: Some(influence.damage_per_second),
        seconds_left,
        bond: None,
        cause: "burning".into(),
        source: source.cloned(),
        // With its look cleared it is the same state, under a look that never arrives.
        aura: (**look).clone().unwrap_or_else(crate::nodes::no_prefab),
    };
    harm::afflict(world, Some(node), status);
}

fn set_flame(world: &mut World, node: Handle<Node>, is_lit: bool) {
    let flame = world.thing(node).map(|thing| *thing.spec.flame).unwrap_or_default();
    if let Ok(flame) = world.scene.graph.try_get_node_mut(flame) {
        flame.set_enabled(is_lit);
    }
}

/// Lets a burning thing light its neighbours, and an open flame light what is held in it.
pub(super) fn spread_fire(world: &mut World, node: Handle<Node>) -> GameResult {
    let (dt, period) = (world.dt(), *world.level.tuning.nature.spread_seconds);
    let Some(thing) = world.thing_mut(node).filter(|thing| !thing.is_held) else {
        return Ok(());
    };
    let fire = thing.statuses.in_state(State::Burning).map(|fire| fire.source.clone());
    thing.seconds_alight = if fire.is_some() { thing.seconds_alight + dt } else { 0.0 };
    let mut reached = Vec::new();
    if thing.seconds_alight >= period {
        thing.seconds_alight = 0.0;
        reached = world.physics().neighbours(node, *world.level.tuning.nature.fire_reach);
    }
    // A few times a second is enough, and each flame takes its own turn.
    if world.is_turn_of(node, 10) && world.things().is_lit(node) == Some(true) {
        let flame = world.thing(node).map(|thing| *thing.spec.flame).unwrap_or_default();
        let in_flame = world.physics().things_in_box(
            Pose::from(world.things().centre(flame)),
            Vec3::repeat(*world.level.tuning.mechanics.flame_reach),
        );
        reached.extend(in_flame.into_iter().filter(|&other| other != node));
    }
    let source = fire.flatten();
    reached.into_iter().try_for_each(|other| expose(world, other, Agent::Fire, source.as_ref()).map(|_| ()))
}

fn show_arc(world: &mut World, from: Vec3, to: Vec3) -> GameResult {
    let at = Pose::from_parts(from.into(), facing(to - from));
    (*world.level.tuning.nature.arc)
        .clone()
        .map_or(Ok(()), |arc| world.sights().flash_stretched(&arc, at, Vec3::new(0.25, 0.25, (to - from).norm())))
}
