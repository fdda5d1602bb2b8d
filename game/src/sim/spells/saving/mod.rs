//! The spells that are under way, to and from a snapshot.

mod shapes;
mod sources;

pub(crate) use sources::{SourceReader, SourceWriter};

use super::{
    flying::SpellContext,
    queue::{Start, MOST_WAITING},
    Runtime,
};
use crate::prelude::*;
use crate::sim::world::{
    laws::keeping::{placing, pose, reals, vector},
    Aftermath, World,
};
use spellcraft::tower::snapshot::{Real, SavedAftermath, SavedMagic, SavedStart};

/// Call last, since the lists of spells, casts and sources go into the result.
pub(crate) fn write(runtime: &Runtime, mut writer: SourceWriter, world: &World) -> SavedMagic {
    let shapes = runtime.flights.iter().filter_map(|flight| shapes::write(flight, &mut writer)).collect();
    let afterglows = runtime.afterglows.iter().filter_map(|trail| shapes::write_trail(trail, &mut writer)).collect();
    // The wand's button is the player's, and no part of the world.
    let waiting = runtime.queue.waiting.iter().filter(|start| !start.is_held()).filter_map(|start| {
        Some(SavedStart {
            source: writer.source(&start.source)?,
            boost: shapes::write_boost(start.boost),
            origin: shapes::write_origin(start.origin, &writer),
            wait: Real::of(start.wait),
        })
    });
    let waiting = waiting.collect();
    let aftermath = world.level.magic.aftermath.iter().filter_map(|aftermath| {
        Some(match aftermath {
            Aftermath::Kill { victim, point, source } => SavedAftermath::Kill {
                victim: writer.key(*victim),
                point: reals(*point),
                source: writer.source(source)?,
            },
            Aftermath::Spill { effect, point } => {
                SavedAftermath::Spill { effect: effect.clone(), point: reals(*point) }
            }
            Aftermath::Release { spell, at, caster } => SavedAftermath::Release {
                spell: writer.spell(&spell.first),
                at: placing(*at),
                caster: writer.key(*caster),
            },
        })
    });
    let aftermath = aftermath.collect();
    let splashes = world.level.magic.splashes.iter();
    let splashes =
        splashes.filter_map(|(tick, at, element, source)| Some((*tick, reals(*at), *element, writer.source(source)?)));
    let splashes = splashes.collect();
    let turns = [runtime.next_flight, runtime.next_searcher].map(|place| place as u32);
    SavedMagic { shapes, afterglows, waiting, aftermath, splashes, turns, ..writer.lists }
}

/// What is of a spell that this level cannot compile is left out, and so is what is over its limits.
pub(super) fn read(
    saved: &SavedMagic,
    sources: &SourceReader,
    setting: SpellContext,
    world: &mut World,
) -> Result<Runtime, GameError> {
    let (mut runtime, mut room) = (Runtime::default(), world.level.most_live_shapes());
    let mut fits = |cost: usize| room.checked_sub(cost).map(|left| room = left).is_some();
    for shape in saved.shapes.iter().filter(|shape| fits(shapes::cost(shape))) {
        runtime.flights.extend(shapes::read(shape, sources, setting, world)?);
    }
    for trail in saved.afterglows.iter().filter(|_| fits(spellcraft::spell::TRAIL_ORBS)) {
        runtime.afterglows.extend(shapes::read_trail(trail, sources, setting, world)?);
    }
    let start = |saved: &SavedStart| {
        Some(Start {
            source: sources.source(saved.source)?,
            boost: shapes::read_boost(&saved.boost),
            origin: shapes::read_origin(&saved.origin, world),
            wait: saved.wait.get(),
        })
    };
    runtime.queue.waiting = saved.waiting.iter().filter_map(start).take(MOST_WAITING).collect();
    let aftermath = |saved: &SavedAftermath| {
        Some(match saved {
            SavedAftermath::Kill { victim, point, source } => Aftermath::Kill {
                victim: sources::node(victim, world),
                point: vector(*point),
                source: sources.source(*source)?,
            },
            SavedAftermath::Spill { effect, point } => {
                Aftermath::Spill { effect: effect.clone(), point: vector(*point) }
            }
            SavedAftermath::Release { spell, at, caster } => Aftermath::Release {
                spell: sources.spell(*spell)?,
                at: pose(*at),
                caster: sources::node(caster, world),
            },
        })
    };
    world.level.magic.aftermath = saved.aftermath.iter().filter_map(aftermath).collect();
    let splash = |&(tick, at, element, source)| Some((tick, vector(at), element, sources.source(source)?));
    world.level.magic.splashes = saved.splashes.iter().filter_map(splash).collect();
    [runtime.next_flight, runtime.next_searcher] = saved.turns.map(|place| (place as usize).min(runtime.flights.len()));
    runtime.recount(setting.catalogue, world);
    Ok(runtime)
}
