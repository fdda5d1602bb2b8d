//! Putting each tick of an attempt on the session's tape.

use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    wizard,
    world::{Action, PlayerId, World},
};
use spellcraft::graph::nodes_of;

/// The most that all of a tower's replays may take, which leaves most of a save for the rest.
const MOST_KEPT_BYTES: usize = spellcraft::tower::MOST_SAVE_BYTES * 3 / 8;

fn is_recorded(action: Action, world: &World) -> bool {
    let level = &world.level;
    let is_usable = |fixture| level.puzzles.fixtures.get(&fixture).is_some_and(|fixture| fixture.deed.is_some());
    level.players.local.is_free()
        && action.is_recorded()
        && (action != Action::Open
            || level.players.local.stride.helm.is_some()
            || level.players.local.reading.is_some_and(is_usable))
}

/// Call once a tick has taken in its input.
pub(crate) fn note_keys(world: &mut World) {
    if !world.session.mode.is_recording() || world.dt() <= 0.0 {
        return;
    }
    let (input, is_free) = (&world.level.players.local.input, world.level.players.local.is_free());
    let held: Vec<_> = input.all_held().iter().copied().filter(|&action| is_recorded(action, world)).collect();
    let (pressed, stick) = (input.pressed().filter(|action| held.contains(action)), input.stick() * f32::from(is_free));
    if let Some(tape) = world.session.mode.tape() {
        tape.tick(&held, pressed, stick.into(), world.session.clock.speed);
    }
}

/// Call between ticks.
pub(crate) fn note_outcome(world: &mut World) -> GameResult {
    if !world.session.mode.is_recording() || !world.is_running() {
        return Ok(());
    }
    let (level, manager) = (&world.level, SpellManager::of(world)?);
    let (player, runtime) = (&level.players.local, manager.runtime());
    let is_charmed = world.thing(player.body).is_some_and(|wizard| !wizard.statuses.is_empty());
    let needs_view =
        level.players.local.is_swinging || is_charmed || runtime.live_shapes() + runtime.waiting_stages() > 0;
    // In a pause, the editor may put a spell in the wand that the last tick did not have.
    let spell = (level.players.local.is_swinging && world.dt() > 0.0)
        .then(|| wizard::spell_in_hand(world, PlayerId::LOCAL))
        .transpose()?;
    let nodes =
        spell.map(|choice| choice.spell.map(|spell| nodes_of(&spell, manager.catalogue().words())).unwrap_or_default());
    let name = player.equipped.as_ref().filter(|_| player.held_book.is_none()).map(|equipped| equipped.0.trim());
    let (name, view) =
        (name.filter(|name| !name.is_empty()).unwrap_or("A page").to_owned(), [player.yaw, player.pitch]);
    if let Some(tape) = world.session.mode.tape() {
        tape.see(view, needs_view);
        if let Some(nodes) = nodes {
            tape.wield(&name, nodes);
        }
    }
    Ok(())
}

/// The replay of the last win, if it has one.
pub fn last_replay<'a>(world: &'a World) -> Option<&'a str> {
    world.victory()?.attempt.replay.as_deref()
}

/// Whether the tower's save has room for the replays that it now holds.
pub(super) fn is_within_budget(world: &World) -> bool {
    world.session.tower.visits.values().map(|visit| visit.bests.replay_bytes()).sum::<usize>() <= MOST_KEPT_BYTES
}

/// The attempt's replay, if it has one.
pub(super) fn finish(world: &mut World) -> Result<Option<String>, GameError> {
    note_outcome(world)?;
    Ok(world.session.mode.tape().and_then(|tape| tape.write(&world.level.place.level.card.scene)))
}
