//! Lasting effects, to and from a snapshot.

use crate::sim::{
    spells::{
        saving::{SourceReader, SourceWriter},
        SpellManager,
    },
    world::{
        laws::keeping::{reals, vector},
        Bond, Influence, Rig, State, Status, Tether, World,
    },
};
use spellcraft::graph::Compiler;
use spellcraft::spell::Spell;
use spellcraft::tower::snapshot::{Real, SavedStatus, SavedThing};

/// The spell in the wand and the saved ones, as far as one that is wanted.
fn find_spell(world: &World, is_wanted: impl Fn(&str, &Spell) -> bool) -> Option<(String, Spell)> {
    let library = &world.session.tower.library;
    let mut compiler = Compiler::new(SpellManager::of(world).ok()?.catalogue().words(), library);
    let saved = library.spells().filter_map(|spell| Some((spell.name.clone(), compiler.saved(&spell.name).spell?)));
    world.level.players.local.equipped.clone().into_iter().chain(saved).find(|(name, spell)| is_wanted(name, spell))
}

/// None for one that ends with the moment: a held spell's.
pub(super) fn written(world: &World, status: &Status, sources: &mut SourceWriter) -> Option<SavedStatus> {
    let toggled_by = match &status.bond {
        None => None,
        Some(Bond::Held) => return None,
        Some(Bond::Toggled(stage)) => find_spell(world, |_, spell| spell.first == *stage).map(|(name, _)| name),
    };
    let tether = |Tether { holder, peg, length }| {
        let key = |holder| world.level.node_ids.key(holder).cloned().unwrap_or_default();
        (Option::map(holder, key), reals(peg), Real::of(length))
    };
    Some(SavedStatus {
        id: Some(status.id.clone()),
        state: status.state.map(|state| state.as_ref().into()),
        strength: status.strength.map(Real::of),
        seconds_left: Real::of(status.seconds_left),
        is_toggled: status.bond.is_some(),
        toggled_by,
        cause: status.cause.clone(),
        numbers: status.influence.numbers(),
        tether: status.influence.tether.map(tether),
        source: status.source.as_ref().and_then(|source| sources.source(source)),
    })
}

/// None for one that nothing could end, since its spell is gone.
pub(super) fn read(world: &World, bearer: &SavedThing, saved: &SavedStatus, sources: &SourceReader) -> Option<Status> {
    let (id, level) = (saved.id.clone()?, &world.level);
    let source = saved.source.and_then(|source| sources.source(source));
    let tether = saved.tether.as_ref().map(|(holder, peg, length)| Tether {
        holder: holder.as_ref().map(|holder| level.node_ids.node(holder).unwrap_or_default()),
        peg: vector(*peg),
        length: length.get().max(0.0),
    });
    let bond = match &saved.toggled_by {
        Some(name) => Some(Bond::Toggled(find_spell(world, |own, _| own == name)?.1.first)),
        None if saved.is_toggled => Some(Bond::Toggled(source.as_ref()?.stage.clone())),
        None => None,
    };
    let state = saved.state.as_ref().and_then(|state| state.parse().ok());
    let aura = match state {
        Some(State::Burning) => level.tuning.nature.burning.clone_inner(),
        Some(State::Wet) => level.tuning.nature.wet.clone_inner(),
        Some(State::Frozen) => level.tuning.nature.frozen.clone_inner(),
        Some(State::Charged) => level.tuning.nature.charged.clone_inner(),
        None if bearer.rigs.iter().any(|(rig, effect, _)| rig == Rig::Conjured.as_ref() && *effect == id) => None,
        None => SpellManager::of(world).ok()?.catalogue().get(&id).ok().map(|entry| entry.prefab.clone()),
    };
    Some(Status {
        id,
        influence: Influence { tether, ..Influence::of_numbers(&saved.numbers) },
        state,
        strength: saved.strength.map(Real::get),
        seconds_left: saved.seconds_left.seconds(),
        bond,
        cause: spellcraft::pack::plain(&saved.cause, 80),
        source,
        // With no look it is the same effect, under a look that never arrives.
        aura: aura.unwrap_or_else(crate::nodes::no_prefab),
    })
}
