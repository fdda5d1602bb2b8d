//! Lasting effects, to and from a snapshot. Which cast gave one is not kept, so a later kill starts no trigger.

use crate::{
    engine::prelude::*,
    spells::SpellManager,
    world::{
        laws::{
            harm,
            keeping::{reals, vector},
            machines,
        },
        Bond, Influence, Rig, State, Status, Tether, Thing, World, TOP_SPEED,
    },
};
use spellcraft::{
    graph::Compiler,
    spell::Spell,
    tower::snapshot::{Real, SavedStatus},
};

const LIFT: &str = "lift";
const INVINCIBLE: &str = "invincible";

fn numbers(influence: &mut Influence) -> [(&'static str, &mut f32); 11] {
    let Influence {
        size,
        gravity,
        pace,
        time,
        damage_per_second,
        healing_per_second,
        thorns,
        bounce,
        grip,
        spin,
        hop,
        ..
    } = influence;
    [
        ("size", size),
        ("gravity", gravity),
        ("pace", pace),
        ("time", time),
        ("damage", damage_per_second),
        ("healing", healing_per_second),
        ("thorns", thorns),
        ("bounce", bounce),
        ("grip", grip),
        ("spin", spin),
        ("hop", hop),
    ]
}

/// The spell in the wand and the saved ones, as far as one that is wanted.
fn find_spell(world: &World, is_wanted: impl Fn(&str, &Spell) -> bool) -> Option<(String, Spell)> {
    let library = &world.session.tower.library;
    let mut compiler = Compiler::new(SpellManager::of(world).ok()?.catalogue().words(), library);
    let saved = library.spells().filter_map(|spell| Some((spell.name.clone(), compiler.saved(&spell.name).spell?)));
    world.session.level.player.equipped.clone().into_iter().chain(saved).find(|(name, spell)| is_wanted(name, spell))
}

/// None for one that ends with the moment: a held spell's.
pub(super) fn written(world: &World, bearer: &Thing, status: &Status) -> Option<SavedStatus> {
    let (mut saved, mut influence, mut plain) = (SavedStatus::default(), status.influence, Influence::default());
    saved.toggled_by = match &status.bond {
        None => None,
        Some(Bond::Held) => return None,
        Some(Bond::Toggled(stage)) => Some(find_spell(world, |_, spell| spell.first == *stage)?.0),
    };
    let others = [influence.lift.map(|lift| (LIFT, lift)), influence.is_invincible.then_some((INVINCIBLE, 1.0))];
    let changed = numbers(&mut influence).into_iter().zip(numbers(&mut plain)).filter(|(own, plain)| own != plain);
    let all = changed.map(|((name, value), _)| (name, *value)).chain(others.into_iter().flatten());
    saved.numbers = all.map(|(name, value)| (name.into(), Real::of(value))).collect();
    if let Some(Tether { holder, peg, length }) = influence.tether {
        let holder = holder.and_then(|holder| world.session.level.roster.key(holder)).cloned();
        saved.tether = Some((holder, reals(peg), Real::of(length)));
    }
    (saved.id, saved.cause) = (Some(status.id.clone()), status.cause.clone());
    saved.rig = bearer.rigging.of_effect(&status.id).map(|(rig, push)| (rig.as_ref().into(), reals(push)));
    saved.state = status.state.map(|state| state.as_ref().into());
    (saved.strength, saved.seconds_left) = (status.strength.map(Real::of), Real::of(status.seconds_left));
    Some(saved)
}

pub(super) fn put_back(world: &mut World, bearer: Handle<Node>, saved: &SavedStatus) -> GameResult {
    let Some(status) = read(world, saved) else { return Ok(()) };
    match saved.rig.as_ref().and_then(|(rig, push)| Some((rig.parse().ok()?, vector(*push)))) {
        Some((rig, push)) => return machines::rig(world, bearer, rig, push.cap_magnitude(TOP_SPEED), status),
        None => harm::afflict(world, Some(bearer), status),
    }
    Ok(())
}

/// None for one that nothing could end, since its spell is gone.
fn read(world: &World, saved: &SavedStatus) -> Option<Status> {
    let (id, level) = (saved.id.clone()?, &world.session.level);
    let number = |name: &str| saved.numbers.iter().find(|(own, _)| own == name).map(|(_, value)| value.get());
    let mut influence =
        Influence { lift: number(LIFT), is_invincible: number(INVINCIBLE).is_some(), ..Influence::default() };
    for (name, value) in numbers(&mut influence) {
        *value = number(name).map_or(*value, |saved| if name == "gravity" { saved } else { saved.max(0.0) });
    }
    influence.tether = saved.tether.as_ref().map(|(holder, peg, length)| Tether {
        holder: holder.as_ref().and_then(|holder| level.roster.node(holder)),
        peg: vector(*peg),
        length: length.get().max(0.0),
    });
    let bond = match &saved.toggled_by {
        Some(name) => Some(Bond::Toggled(find_spell(world, |own, _| own == name)?.1.first)),
        None => None,
    };
    let state = saved.state.as_ref().and_then(|state| state.parse().ok());
    let aura = match state {
        Some(State::Burning) => level.nature.burning.clone_inner(),
        Some(State::Wet) => level.nature.wet.clone_inner(),
        Some(State::Frozen) => level.nature.frozen.clone_inner(),
        Some(State::Charged) => level.nature.charged.clone_inner(),
        None if saved.rig.as_ref().is_some_and(|(rig, _)| rig == Rig::Conjured.as_ref()) => None,
        None => SpellManager::of(world).ok()?.catalogue().get(&id).ok().map(|entry| entry.prefab.clone()),
    };
    Some(Status {
        id,
        influence,
        state,
        strength: saved.strength.map(Real::get),
        seconds_left: saved.seconds_left.seconds(),
        bond,
        cause: spellcraft::pack::plain(&saved.cause, 80),
        source: None,
        // With no look it is the same effect, under a look that never arrives.
        aura: aura.unwrap_or_else(crate::engine::no_prefab),
    })
}
