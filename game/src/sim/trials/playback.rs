//! Playing a replay in the level that it was recorded in.

use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    world::{Action, InputEvent, PlayMode, Playback, PlayerId, Transition, World},
};
use spellcraft::rehearsal::{Rehearsal, Step, Ticks};
use spellcraft::{graph::Compiler, library::Library};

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

/// Refuses a rehearsal with a step that play does not record.
pub fn read_replay(replay: &str) -> Result<Playback, String> {
    let rehearsal = Rehearsal::read(replay)?;
    let steps = rehearsal.steps()?;
    of(rehearsal.spells, steps)
}

pub(super) fn of(spells: Library, steps: Vec<Step>) -> Result<Playback, String> {
    let before_cast = steps.iter().take_while(|step| !matches!(step, Step::Hold { hold: Action::Cast })).count();
    let lead_in = Step::recorded_lengths(&steps)?.iter().take(before_cast).sum();
    let steps = steps.into_iter().chain([Step::Wait { wait: Ticks(GRACE) }]).collect();
    Ok(Playback { spells, steps, lead_in, ..Playback::default() })
}

pub(crate) fn watch(world: &mut World, playback: Playback) {
    world.session.mode = PlayMode::Replay(playback.into());
    world.level.transitions.request(Transition::Tidy);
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
        playback.ticks_left = step.recorded_ticks().unwrap_or(0);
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
