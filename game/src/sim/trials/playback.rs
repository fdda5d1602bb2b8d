//! Playing a replay in the level that it was recorded in.

use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    world::{Action, InputEvent, PlayMode, Playback, PlayerId, Transition, World},
};
use spellcraft::graph::Compiler;
use spellcraft::rehearsal::{Rehearsal, Step, Ticks};

/// This many ticks before the first cast, it slows to its own speed.
const RUN_UP: u64 = 120;
/// A replay may win this much later than it did, in ticks.
const GRACE: u64 = 180;

/// Carries out a step that only sets the input, and takes no time. It leaves any other alone.
pub fn set_input(world: &mut World, step: Step) {
    let input = &mut world.level.players.local.input;
    match step {
        Step::Aim { aim } => input.views = aim.into(),
        Step::Stick { stick } => input.send(InputEvent::Walk(stick.into())),
        Step::Pace { pace } => input.pace = Some(pace),
        Step::Drop { drop } => input.let_go(drop),
        _ => {}
    }
}

/// How many ticks a step takes. None for one that recording never gives.
fn ticks_of(step: &Step) -> Option<u64> {
    match *step {
        Step::Wait { wait } => Some(wait.0),
        Step::Hold { hold: action } | Step::Release { release: action } if !action.is_immediate() => Some(1),
        Step::Press { press: Action::Command | Action::Undo, ticks: Some(Ticks(0)) } => Some(0),
        Step::Equip { .. } | Step::Report { .. } | Step::Reload { reload: true } => Some(0),
        Step::Aim { .. } | Step::Stick { .. } | Step::Pace { .. } | Step::Drop { .. } => Some(0),
        _ => None,
    }
}

/// Refuses a rehearsal with a step that play does not record, so that a replay does nothing that a player could not.
pub fn read_replay(replay: &str) -> Result<Playback, String> {
    let rehearsal = Rehearsal::read(replay)?;
    let steps = rehearsal.steps()?;
    if let Some(place) = steps.iter().position(|step| ticks_of(step).is_none()) {
        return Err(format!("step {} is not one that play records", place + 1));
    }
    let before_cast = steps.iter().take_while(|step| !matches!(step, Step::Hold { hold: Action::Cast }));
    let lead_in = before_cast.filter_map(ticks_of).sum();
    let steps = steps.into_iter().chain([Step::Wait { wait: Ticks(GRACE) }]).collect();
    Ok(Playback { spells: rehearsal.spells, steps, lead_in, ..Playback::default() })
}

/// The wand then takes up the player's own spell again.
pub(crate) fn stop_watching(world: &mut World) {
    if world.is_replay() {
        world.session.mode = PlayMode::Trial(None);
        world.level.players.local.equipped = None;
        world.level.transitions.request(Transition::Tidy);
    }
}

/// Whether ticks should be run as fast as they can, since the replay's wizard is still thinking.
pub(crate) fn hurry(world: &World) -> bool {
    world.dt() > 0.0 && world.playback().is_some_and(|playback| playback.has_begun && playback.lead_in > RUN_UP)
}

/// Call before each tick.
pub(crate) fn feed(world: &mut World) -> GameResult {
    let is_ready = world.is_running() && !world.clock().paused && !world.level.transitions.has(Transition::Tidy);
    while let Some(playback) = world.session.mode.playback().filter(|_| is_ready) {
        playback.has_begun = true;
        if playback.ticks_left > 0 {
            playback.ticks_left -= 1;
            playback.lead_in = playback.lead_in.saturating_sub(1);
            break;
        }
        let Some(step) = playback.steps.pop_front() else {
            world.level.players.local.input.release_all();
            break;
        };
        playback.ticks_left = ticks_of(&step).unwrap_or(0);
        match step {
            Step::Hold { hold } => world.level.players.local.input.send(InputEvent::Press(hold)),
            Step::Release { release } => world.level.players.local.input.send(InputEvent::Release(release)),
            Step::Equip { equip } => {
                let words = SpellManager::of(world)?.catalogue().words();
                let spell =
                    world.playback().and_then(|playback| Compiler::new(words, &playback.spells).saved(&equip).spell);
                world.level.players.local.equipped = spell.map(|spell| (equip, spell));
            }
            Step::Press { press, .. } => world.act_now(PlayerId::LOCAL, press),
            Step::Report { .. } => {
                let state = crate::sim::snapshots::state_hash(world);
                if let Some(playback) = world.session.mode.playback() {
                    playback.reported_state = Some(state);
                }
            }
            Step::Reload { .. } => world.level.transitions.request(Transition::Reload),
            other => set_input(world, other),
        }
        if world.level.transitions.has(Transition::Undo) || world.level.transitions.has(Transition::Reload) {
            break;
        }
    }
    Ok(())
}
