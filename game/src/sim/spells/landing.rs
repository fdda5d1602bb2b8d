//! What a hit does to its target.

use super::{catalogue::EffectContext, Behaviour, Boost, Catalogue, Hit, Rules};
use crate::prelude::*;
use crate::sim::world::{
    laws::{harm, lures, marks, portals, reactions},
    motion, Bond, Harm, Rig, Source, WorkCounter, World,
};
use spellcraft::spell::{Casting, Element};

/// Of the mark that an element leaves on a wall, in metres.
const MARK_RADIUS: f32 = 0.55;

/// One stage, ready to act on things.
#[derive(Clone, Copy)]
pub struct Landing<'a> {
    pub catalogue: &'a Catalogue,
    pub rules: &'a Rules,
    pub source: &'a Source,
    pub boost: Boost,
}

impl Landing<'_> {
    /// The element comes before the effects, so that arcane strips the old and leaves the new.
    pub fn land(&self, hit: &Hit, is_a_blow: bool, world: &mut World) -> GameResult {
        world.level.work.add(WorkCounter::HIT * (1 + self.source.stage.effects.len() as u64));
        self.source.note(world, |done| *if hit.target.is_some() { &mut done.things } else { &mut done.walls } += 1);
        world.level.magic.tally.hits += 1;
        if let Some(element) = self.source.element {
            hit.splash(element, self.source, world);
            let mark = self.rules.look_of(element).mark.as_ref().filter(|_| hit.target.is_none());
            marks::leave(world, mark, hit.clear_point(), hit.normal, MARK_RADIUS);
        }
        if self.source.element == Some(Element::Arcane) && hit.target.is_none() {
            portals::close_at(world, hit.point)?;
            lures::end_at(world, hit.point);
        }
        if let Some(target) = hit.target {
            if is_a_blow {
                self.strike(target, hit, world)?;
            }
            if let Some(element) = self.source.element {
                reactions::expose(world, target, element.into(), Some(self.source))?;
            }
        }
        match self.source.stage.casting.is_on_self() {
            true => Ok(()),
            false => self.give_effects(hit, None, world),
        }
    }

    /// For the `self-` castings. Only a stage cast with the wand can be held or toggled.
    pub fn land_on_caster(&self, is_first: bool, world: &mut World) -> GameResult {
        let (caster, stage) = (self.source.cast.caster, &self.source.stage);
        let bond = match stage.casting {
            Casting::SelfToggle if is_first => Some(Bond::Toggled(stage.clone())),
            Casting::SelfHold if is_first => Some(Bond::Held),
            _ => None,
        };
        let is_toggle = matches!(bond, Some(Bond::Toggled(_)));
        if is_toggle && world.thing_mut(caster).is_some_and(|wizard| wizard.statuses.end(|status| status.bond == bond))
        {
            return Ok(());
        }
        self.give_effects(&Hit::on(caster, world), bond, world)
    }

    fn strike(&self, target: Handle<Node>, hit: &Hit, world: &mut World) -> GameResult {
        let modifiers = &self.source.stage.modifiers;
        let amount = *self.rules.hit_damage * modifiers.damage * self.boost.strength;
        let cause = self.source.cast.cause();
        harm::hurt(world, target, Harm { amount, cause, source: Some(self.source) });
        // A harmless stage, as every page's is, pushes only if it is given force.
        if let (Some(facing), Some(thing), true) =
            (hit.facing, world.thing(target), amount > 0.0 || modifiers.force != 1.0)
        {
            let push = match world.things().rigged_in_cluster(target, Rig::Pin) {
                Some(_) => facing * *world.level.tuning.mechanics.pinned_hit_speed,
                None => facing * *self.rules.hit_push * (*self.rules.light_mass / thing.mass().max(1e-3)).min(1.0),
            };
            motion::drag(world, target, push * modifiers.force * self.boost.strength)?;
        }
        Ok(())
    }

    fn give_effects(&self, hit: &Hit, bond: Option<Bond>, world: &mut World) -> GameResult {
        for (nth, part) in self.source.stage.effects.iter().enumerate() {
            let entry = self.catalogue.get(&part.id)?;
            let Behaviour::Effect(effect) = &entry.behaviour else {
                return Err(GameError::str(format!("{:?} is a shape, not an effect", part.id)));
            };
            let context = EffectContext {
                part,
                look: &entry.prefab,
                catalogue: self.catalogue,
                source: self.source,
                boost: self.boost,
                bond: bond.clone(),
                default_seconds: *self.rules.effect_seconds,
            };
            self.source.note(world, |done| {
                done.effects.resize(self.source.stage.effects.len(), 0);
                done.effects[nth] += u32::from(hit.target.is_some() || effect.acts_on_walls());
            });
            effect.apply(hit, &context, world)?;
        }
        Ok(())
    }
}
