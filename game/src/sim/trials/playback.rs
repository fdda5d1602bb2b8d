//! Playing a replay in the level that it was recorded in.

use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    wizard,
    world::{Action, Claim, InputEvent, Playback, PlayerId, SittingPace, Transition, World, LAYOUTS},
};
use spellcraft::rehearsal::{Rehearsal, Step, Ticks};
use spellcraft::{blueprint::Proof, graph::Compiler, library::Library, spell::Spell};

/// This many ticks before the first cast, it slows to its own speed.
const RUN_UP: u64 = 120;
/// A replay may win this much later than it did, in ticks.
const GRACE: u64 = 180;
/// How many times as fast as usual a lead-in runs, and an examination that is sped up or skipped.
const LEAD_IN_PACE: f32 = 5.0;
const FAST_PACE: f32 = 3.0;
const UNSEEN_PACE: f32 = 10.0;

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

/// How many ticks should run in the time of one. A replay hurries while its wizard is still thinking.
pub(crate) fn hurry(world: &World) -> f32 {
    let is_thinking = world.playback().is_some_and(|playback| playback.has_begun && playback.lead_in > RUN_UP);
    match world.sitting().map(|sitting| sitting.pace) {
        _ if world.dt() <= 0.0 => 1.0,
        Some(_) if world.is_unseen() => UNSEEN_PACE,
        Some(SittingPace::Fast) => FAST_PACE,
        None if is_thinking => LEAD_IN_PACE,
        _ => 1.0,
    }
}

fn spell_named(world: &World, name: String) -> Result<Option<(String, Spell)>, GameError> {
    let words = SpellManager::of(world)?.catalogue().words();
    let spell = world.playback().and_then(|playback| Compiler::new(words, &playback.spells).saved(&name).spell);
    Ok(spell.map(|spell| (name, spell)))
}

/// Call before each tick.
pub(crate) fn feed(world: &mut World) -> GameResult {
    let is_ready = world.will_advance() && world.sitting().is_none();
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
            Step::Hold { .. } if let Some(Claim::Proof(Proof::Page(page))) = &playback.claim => {
                let page = page.clone();
                if let Some(spell) = SpellManager::of(world)?.spell_of(&page)? {
                    wizard::fire(world, spell)?;
                }
            }
            Step::Hold { hold } => world.level.players.local.input.send(InputEvent::Press(hold)),
            Step::Release { release } => world.level.players.local.input.send(InputEvent::Release(release)),
            Step::Equip { equip } => world.level.players.local.equipped = spell_named(world, equip)?,
            Step::Examine { examine } => {
                if let Some(spell) = spell_named(world, examine)?.filter(|_| world.examination().is_some()) {
                    world.sit(spell, 0..LAYOUTS, false);
                    break;
                }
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
