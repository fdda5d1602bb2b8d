//! Casting one spell in each of an examination's layouts, and grading it.

use super::{examination::Examination, script::keep_attempt};
use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    world::{
        Action, Clock, Grade, InputEvent, LayoutClock, LayoutResult, SimEvent, Sitting, SittingPace, Transition, World,
        LAYOUTS,
    },
};
use spellcraft::graph::{ink, nodes_of};
use spellcraft::spell::{Casting, Spell};
use spellcraft::tower::{Attempt, Score};
use spellcraft::{library::SavedSpell, rehearsal::Rehearsal};

/// In ticks from a layout's start: the click, and when a wand that has still not cast is given up.
const CLICK: u32 = 20;
const LATEST_CAST: u32 = 600;
/// A lost layout still shows for this many seconds.
const LINGERING: f32 = 1.0;
/// In m/s.
const STIRRING: f32 = 0.05;

/// Whether a shape is live or to come, or a thing other than the wizard moves or is being hurt.
pub fn is_stirring(world: &World) -> Result<bool, GameError> {
    let runtime = SpellManager::of(world)?.runtime();
    let acts = |(node, thing): (_, &crate::sim::world::Thing)| {
        let suffers = thing.statuses.influence().damage_per_second > 0.0;
        suffers || (node != world.player().body && world.things().velocity(node).norm() > STIRRING)
    };
    Ok(runtime.live_shapes() + runtime.waiting_stages() > 0 || world.things().iter().any(acts))
}

/// Call before each tick. Returns what to tell the player, once the scene is whole again.
pub(crate) fn invigilate(world: &mut World) -> Result<Option<SimEvent>, GameError> {
    let is_ready = world.will_advance();
    let Some(mut sitting) = world.session.examination.sitting.take_if(|_| is_ready) else { return Ok(None) };
    let result = advance(&mut sitting, world);
    if matches!(result, Ok(true)) && !world.session.mode.is_preview() {
        if sitting.results.len() == sitting.layouts.len() {
            return finish(sitting, world);
        }
        sitting.clock = LayoutClock::default();
        world.session.examination.layout += 1;
        world.level.transitions.request(Transition::Tidy);
    }
    world.session.examination.sitting = Some(sitting);
    result.map(|_| None)
}

/// Returns whether the layout is over.
fn advance(sitting: &mut Sitting, world: &mut World) -> Result<bool, GameError> {
    let node = world.trial().map(|trial| trial.node).unwrap_or_default();
    let script = world.scene.graph.try_get_script_of::<Examination>(node)?.clone();
    let (tick, dt) = (sitting.clock.ticks, world.dt());
    sitting.clock.ticks += 1;
    if sitting.layouts.start + sitting.results.len() > world.session.examination.layout {
        sitting.clock.since_decided += dt;
        return Ok(sitting.clock.since_decided >= LINGERING || sitting.pace == SittingPace::Skipped);
    }
    let charge =
        *SpellManager::of(world)?.rules.charge_seconds * f32::from(sitting.spell.1.first.casting == Casting::ChargeUp);
    let player = &mut world.level.players.local;
    if tick == CLICK {
        player.equipped = Some(sitting.spell.clone());
        player.input.send(InputEvent::Press(Action::Cast));
    } else if tick == CLICK + 1 + (charge * 1.1 / Clock::TICK_SECONDS / world.session.clock.speed.max(0.1)) as u32 {
        player.input.send(InputEvent::Release(Action::Cast));
    }
    if world.level.score().is_none_or(|score| score.casts == 0) {
        let is_late = tick as f32 * world.session.clock.speed > LATEST_CAST as f32;
        sitting.results.extend(is_late.then(|| LayoutResult::Failed(tr!("sitting-wand-did-not").into())));
        return script.take_aim(world).map(|()| false);
    }
    world.level.puzzles.signals.insert(node);
    let clock = &mut sitting.clock;
    clock.since_cast += dt;
    clock.since_stirring = if is_stirring(world)? { 0.0 } else { clock.since_stirring + dt };
    clock.since_decided += dt * f32::from(world.level.is_won());
    let Some(result) = judge(&script, *clock, world) else { return Ok(false) };
    clock.since_decided = if result.is_won() { LINGERING } else { 0.0 };
    sitting.results.push(result);
    Ok(false)
}

fn judge(script: &Examination, clock: LayoutClock, world: &World) -> Option<LayoutResult> {
    let level = &world.level;
    let failure = match &world.player().death {
        Some(cause) => tr!("sitting-died", cause = spellcraft::tower::cause_in_words(cause)),
        None if level.is_spoilt() => world.trial()?.spoilt_words().into(),
        None if level.is_won() => {
            let won = LayoutResult::Won { seconds: level.score()?.seconds, shapes: level.magic.wand_shapes };
            return (clock.since_decided >= *script.settle_seconds).then_some(won);
        }
        None if clock.since_cast >= *script.seconds => tr!("sitting-task-not-done", seconds = *script.seconds),
        None if clock.since_stirring >= *script.quiet_seconds => tr!("sitting-spell-ended-task").into(),
        None => return None,
    };
    Some(LayoutResult::Failed(failure))
}

fn finish(sitting: Sitting, world: &mut World) -> Result<Option<SimEvent>, GameError> {
    let (spell, results, is_own) = (sitting.spell.clone(), sitting.results.clone(), sitting.is_own);
    if results.len() == LAYOUTS {
        let words = SpellManager::of(world)?.catalogue().words().clone();
        let most = |(slowest, busiest): (f32, u32), result: &LayoutResult| match *result {
            LayoutResult::Won { seconds, shapes } => (slowest.max(seconds), busiest.max(shapes)),
            LayoutResult::Failed(_) => (slowest, busiest),
        };
        let (seconds, shapes) = results.iter().fold((0.0, 0), most);
        let score = Score::of_examination(ink(&spell.1, &words), seconds, shapes);
        let first_lost = results.iter().position(|result| !result.is_won());
        let victory = (is_own && first_lost.is_none()).then(|| {
            let saved =
                SavedSpell { name: name_of(&spell), nodes: nodes_of(&spell.1, &words), ..SavedSpell::default() };
            let replay = Rehearsal::of_examination(&world.level.place.level.card.scene, saved);
            keep_attempt(world, Attempt::new(score, replay))
        });
        world.session.examination.layout = first_lost.filter(|_| is_own).unwrap_or(world.session.examination.layout);
        world.session.examination.grade = Some(Grade { spell, results, score, victory, is_own });
    }
    if is_own {
        world.session.examination.sitting = Some(sitting);
        world.stop_watching();
    }
    Ok(is_own.then_some(SimEvent::Examined))
}

/// A draft may have none.
fn name_of((name, _): &(String, Spell)) -> String {
    Some(name.trim()).filter(|name| !name.is_empty()).unwrap_or("The answer").into()
}
