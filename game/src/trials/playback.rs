//! Playing a replay in the level that it was recorded in.

use crate::{
    engine::prelude::*,
    spells::SpellManager,
    world::{Action, InputEvent, Screening, World},
};
use spellcraft::{
    action::Order,
    graph::Compiler,
    rehearsal::{Cue, Rehearsal, Step},
};

/// This many ticks before the first cast, it slows to its own speed.
const RUN_UP: u64 = 120;
/// A replay may win this much later than it did, in ticks.
const GRACE: u64 = 180;

/// Carries out a cue that takes no time. Returns whether it is such a one.
pub fn prompt(world: &mut World, cue: &Cue) -> bool {
    let input = &mut world.session.level.input;
    match *cue {
        Cue::Aim(ref views) => input.views = views.iter().copied().collect(),
        Cue::Stick(stick) => input.send(InputEvent::Walk(stick.into())),
        Cue::Pace(pace) => input.pace = Some(pace),
        Cue::LetGo(action) => input.let_go(action),
        _ => return false,
    }
    true
}

/// How many ticks a cue takes. None for one that recording never gives.
fn ticks_of(cue: &Cue) -> Option<u64> {
    match *cue {
        Cue::Step(Step::Wait { wait }) => Some(wait.0),
        Cue::Step(Step::Hold { .. } | Step::Release { .. }) => Some(1),
        Cue::Step(Step::Equip { .. } | Step::Report { .. }) | Cue::Order(Order::Command | Order::Undo, 0) => Some(0),
        Cue::Aim(_) | Cue::Stick(_) | Cue::Pace(_) | Cue::LetGo(_) | Cue::Reload(true) => Some(0),
        _ => None,
    }
}

/// Refuses a rehearsal with a step that play does not record, so that a replay does nothing that a player could not.
pub fn read_replay(replay: &str) -> Result<Rehearsal, String> {
    let rehearsal = Rehearsal::read(replay)?;
    let odd = rehearsal.cues()?.iter().position(|cue| ticks_of(cue).is_none());
    odd.map_or(Ok(rehearsal), |place| Err(format!("step {} is not one that play records", place + 1)))
}

/// Starts the trial again, with a replay in the player's place.
pub fn watch(world: &mut World, replay: &str) -> Result<(), String> {
    let rehearsal = read_replay(replay)?;
    let cues = rehearsal.cues()?;
    let before_cast = cues.iter().take_while(|cue| !matches!(cue, Cue::Step(Step::Hold { hold: Action::Cast })));
    let lead_in = before_cast.filter_map(ticks_of).sum();
    let grace = Cue::Step(Step::Wait { wait: spellcraft::rehearsal::Ticks(GRACE) });
    let cues = cues.into_iter().chain([grace]).collect();
    world.session.screening = Some(Screening { spells: rehearsal.spells, cues, lead_in, ..Screening::default() });
    world.session.level.wants_tidy = true;
    Ok(())
}

/// Whether a replay has yet to reach its end.
pub fn is_replaying(world: &World) -> bool {
    world.session.screening.as_ref().is_some_and(|screening| !screening.is_over())
}

/// The wand then takes up the player's own spell again.
pub(crate) fn stop_watching(world: &mut World) {
    if world.session.screening.take().is_some() {
        (world.session.level.player.equipped, world.session.level.wants_tidy) = (None, true);
    }
}

/// Whether ticks should be run as fast as they can, since the replay's wizard is still thinking.
pub(crate) fn hurry(world: &World) -> bool {
    world.dt() > 0.0
        && world.session.screening.as_ref().is_some_and(|screening| screening.has_begun && screening.lead_in > RUN_UP)
}

/// Call before each tick.
pub(crate) fn feed(world: &mut World) -> GameResult {
    let session = &world.session;
    let is_ready = session.is_running() && !session.clock.paused && !session.level.wants_tidy;
    while let Some(screening) = world.session.screening.as_mut().filter(|_| is_ready) {
        screening.has_begun = true;
        if screening.ticks_left > 0 {
            (screening.ticks_left, screening.lead_in) = (screening.ticks_left - 1, screening.lead_in.saturating_sub(1));
            break;
        }
        let Some(cue) = screening.cues.pop_front() else {
            world.session.level.input.release_all();
            break;
        };
        screening.ticks_left = ticks_of(&cue).unwrap_or(0);
        match cue {
            Cue::Step(Step::Hold { hold }) => world.session.level.input.send(InputEvent::Press(hold)),
            Cue::Step(Step::Release { release }) => world.session.level.input.send(InputEvent::Release(release)),
            Cue::Step(Step::Equip { equip }) => {
                let (words, spells) = (SpellManager::of(world)?.catalogue().words(), world.session.screening.iter());
                let spell =
                    spells.filter_map(|screening| Compiler::new(words, &screening.spells).saved(&equip).spell).next();
                world.session.level.player.equipped = spell.map(|spell| (equip, spell));
            }
            Cue::Order(order, _) => world.order(order),
            Cue::Reload(_) => world.session.level.wants_reload = true,
            other => _ = prompt(world, &other),
        }
        if world.session.level.wants_undo || world.session.level.wants_reload {
            break;
        }
    }
    Ok(())
}
