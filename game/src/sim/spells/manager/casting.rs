//! Where a spell enters the runtime, and where one that lasts is ended.

use super::{missing, SpellManager};
use crate::prelude::*;
use crate::sim::{
    spells::Origin,
    world::{Bond, Cast, Mode, SimEvent, Source, World},
};
use spellcraft::graph::{words_used, Compiler};
use spellcraft::spell::{Casting, PartId, Spell, Stage};
use std::sync::Arc;

impl SpellManager {
    /// Answers the wand's signal. Casting a part discovers it. `charge` runs from 0 to 1, and counts only for `charge-up`.
    pub fn spell_cast(world: &mut World, spell: &Spell, cast: Cast, origin: Origin, charge: f32) -> GameResult {
        let manager =
            world.scene.graph.try_get_script_of_mut::<Self>(world.level.magic.manager).map_err(|_| missing())?;
        let has_book = world.level.players.of_caster(cast.caster).held_book.is_some();
        let source = Source::first(spell.first.clone(), cast);
        let charge = if spell.first.casting == Casting::ChargeUp { charge } else { 0.0 };
        if world.session.mode.is_preview() {
            manager.runtime.queue.called.get_or_insert_default();
        }
        manager.runtime.queue.push(source, manager.rules.boost(charge), origin, 0.0);

        // What a trial lends is not found by it, and a replay or a riddle finds nothing.
        let is_lent = world.level.trial.as_ref().is_some_and(|trial| !has_book || trial.riddle.is_some());
        let (tower, events, sound) =
            (&mut world.session.tower, &mut world.level.events, (*manager.discovery_sound).clone());
        events.push(SimEvent::Cast(spell.clone()));
        let cast = spell.parts().map(|part| part.id.clone()).chain(manager.flourishes_in(spell));
        let discoveries: Vec<_> =
            cast.filter(|id| !is_lent && tower.discoveries.insert(id.clone())).map(SimEvent::Discovered).collect();
        if tower.mode == Mode::Apprentice && !discoveries.is_empty() {
            events.extend(discoveries);
            world.sounds().play_here(&sound);
        }
        Ok(())
    }

    /// Why the trial forbids a spell, if it does.
    pub fn objection(world: &World, spell: &Spell) -> Result<Option<String>, GameError> {
        let (Some(trial), words) = (&world.level.trial, Self::of(world)?.catalogue().words()) else {
            return Ok(None);
        };
        let barred = words_used(spell, words).into_iter().find(|(word, _)| trial.bars(word));
        Ok(barred.map(|(word, dial)| tr!("casting-trial-does-not", name = word.name_as(dial))))
    }

    /// Answers the release of the button: ends what a held spell gave the wizard, or was yet to.
    pub fn spell_stop(world: &mut World, caster: Handle<Node>) -> GameResult {
        let manager =
            world.scene.graph.try_get_script_of_mut::<Self>(world.level.magic.manager).map_err(|_| missing())?;
        manager.runtime.queue.forget_held(caster);
        if let Some(wizard) = world.thing_mut(caster) {
            wizard.statuses.end(|status| status.bond == Some(Bond::Held));
        }
        Ok(())
    }

    /// Ends the toggled spells that no longer exist, since nothing could cast them again to end them.
    pub fn end_orphaned_toggles(world: &mut World) -> GameResult {
        let words = Self::of(world)?.catalogue().words().clone();
        let (session, level) = (&*world.session, &mut *world.level);
        let is_orphan = |stage: &Arc<Stage>| {
            let mut compiler = Compiler::new(&words, &session.tower.library);
            let saved = session.tower.library.spells().filter_map(|spell| compiler.saved(&spell.name).spell);
            !level
                .players
                .local
                .equipped
                .iter()
                .map(|equipped| equipped.1.clone())
                .chain(saved)
                .any(|spell| spell.first == *stage)
        };
        if let Some(wizard) = level.things.get_mut(&level.players.local.body) {
            wizard.statuses.end(|status| matches!(&status.bond, Some(Bond::Toggled(stage)) if is_orphan(stage)));
        }
        Ok(())
    }

    /// Shows that a cast came to nothing.
    pub fn fizzle(world: &mut World, point: Vec3) -> GameResult {
        let look = (*Self::of(world)?.rules.fizzle).clone();
        look.map_or(Ok(()), |look| world.sights().flash(&look, Pose::from(point), 0.1))
    }

    /// The keywords of a spell that this tower's pages can have.
    fn flourishes_in(&self, spell: &Spell) -> Vec<PartId> {
        let Some(net) = self.net.as_ref().filter(|net| net.flourishes().next().is_some()) else { return Vec::new() };
        let used = spell.stages().into_iter().flat_map(|stage| self.catalogue.words().keywords_in(stage));
        used.map(|(keyword, _)| keyword.id.clone()).filter(|id| net.flourishes().any(|own| own == id)).collect()
    }
}
