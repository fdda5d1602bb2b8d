//! The spells that a kill, a trap or a broken potion starts.

use super::{queue::Queue, Boost, Origin, Rules};
use crate::prelude::*;
use crate::sim::world::{Aftermath, Cast, Source, World};
use spellcraft::spell::{Event, Part, PartLevel, PartLevels, Stage};
use spellcraft::tower::snapshot::Blame;

pub(super) fn answer(queue: &mut Queue, rules: &Rules, world: &mut World) {
    for aftermath in std::mem::take(&mut world.level.magic.aftermath) {
        match aftermath {
            Aftermath::Kill { victim, point, source } => {
                let away = point - world.things().centre(source.cast.caster);
                queue.trigger(
                    &source,
                    |trigger| trigger.event == Event::Kill,
                    Origin::of_child(point, away, Some(victim)),
                    rules,
                );
            }
            Aftermath::Release { spell, at, caster } => {
                // A potion's spell is the wizard's, so that it can move or heal them.
                let blame = if world.is_wizard(caster) { Blame::Potion } else { Blame::Trap };
                let source = Source::first(spell.first, Cast { blame: Some(blame), ..Cast::new(caster, None) });
                queue.push(
                    source,
                    Boost::default(),
                    Origin { frame: at.rotation, ..Origin::of_child(at.translation.vector, Vec3::z(), None) },
                    0.0,
                );
            }
            Aftermath::Spill { effect, point } => {
                let (mechanics, mut stage) = (&world.level.tuning.mechanics, Stage::default());
                let size = PartLevel::try_from(f64::from((*mechanics.spill_size).clamp(1, 5))).unwrap_or_default();
                stage.shape = Some(Part::at_levels(
                    mechanics.spill_shape.as_str().into(),
                    PartLevels { size, ..PartLevels::default() },
                ));
                stage.effects.push(Part { id: effect.into(), levels: None, amount: None });
                stage.modifiers.damage = 0.0;
                let cast = Cast { blame: Some(Blame::Potion), ..Cast::new(world.level.players.local.body, None) };
                let source = Source::first(stage.into(), cast);
                queue.push(source, Boost::default(), Origin::of_child(point, Vec3::y(), None), 0.0);
            }
        }
    }
}
