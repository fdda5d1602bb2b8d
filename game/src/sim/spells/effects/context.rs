use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::{wards::Wards, Row},
    world::{laws::auras, Influence, Status, Touch},
};
use spellcraft::tr;

impl EffectContext<'_> {
    pub fn caster(&self) -> Handle<Node> {
        self.source.cast.caster
    }

    /// The spell's exact amount, or else the table's at its power level, which a charge raises.
    pub fn amount(&self, table: &Table) -> f32 {
        let power =
            PartLevel::ALL[(self.part.levels().power.index() + self.boost.levels).min(PartLevel::ALL.len() - 1)];
        self.part.amount.unwrap_or_else(|| table.at(power))
    }

    /// What the stage multiplies a throw by.
    pub fn force(&self) -> f32 {
        self.source.stage.modifiers.force
    }

    /// How long it lasts, by the table if the node has levels.
    pub fn seconds(&self, table: &Table) -> f32 {
        self.stretched(self.part.levels.map_or(self.default_seconds, |levels| table.at(levels.duration)))
    }

    /// The same, but for ever if neither levels nor a `duration` say how long.
    pub(super) fn seconds_or_ever(&self, table: &Table) -> f32 {
        let is_timed = self.part.levels.is_some() || self.source.stage.modifiers.duration != 1.0;
        if is_timed {
            self.seconds(table)
        } else {
            f32::INFINITY
        }
    }

    /// Whether a thing passes the stage's filters. For one that the effect reaches by itself: the hit's target already has.
    pub fn heeds(&self, thing: Handle<Node>, world: &World) -> bool {
        self.catalogue.filters(self.source).passes(thing, world)
    }

    /// What a blast or a splash reaches besides the hit's target, nearest first. Walls and wards give shelter.
    pub(super) fn bystanders(&self, hit: &Hit, radius: f32, world: &World) -> Vec<Touch> {
        if radius <= 0.0 {
            return Vec::new();
        }
        let heart = hit.clear_point();
        let mut near = world.physics().things_within(heart, radius);
        near.retain(|touch| {
            touch.thing != hit.target
                && self.heeds(touch.body, world)
                && world.physics().is_exposed_to(touch.body, heart)
                && !Wards::against(self.source, heart, world).shelter(touch.body, heart)
        });
        near
    }

    /// Takes one from the cast's budget, for a slab, a portal or a dab of glue. With none left, the effect fizzles.
    pub(super) fn can_build(&self, hit: &Hit, world: &mut World) -> bool {
        let can_afford = self.source.spend(1);
        if !can_afford {
            world.fizzle(hit.clear_point(), tr!("fizzle-cast-is-spent"));
        }
        can_afford
    }

    /// Call as the cast makes a thing.
    pub(super) fn mark_first_copy(&self, world: &World) {
        self.source.cast.first_copy.get_or_init(|| world.session.clock.world_ticks());
    }

    /// Whether a thing has appeared since this cast first made one. A shape that lingers would otherwise build on its own work for ever.
    pub(super) fn has_made(&self, thing: Handle<Node>, world: &World) -> bool {
        let began = self.source.cast.first_copy.get().copied();
        began.is_some() && world.thing(thing).is_some_and(|thing| thing.copied_at >= began)
    }

    /// A time, multiplied by the stage's `duration`.
    pub fn stretched(&self, seconds: f32) -> f32 {
        (seconds * self.source.stage.modifiers.duration).max(0.01)
    }

    /// A lasting effect with this one's id and look.
    pub fn status(&self, strength: f32, seconds_left: f32, influence: Influence) -> Status {
        Status {
            id: self.part.id.clone(),
            influence,
            state: None,
            strength: Some(strength),
            seconds_left,
            bond: self.bond.clone(),
            cause: self.part.id.to_string(),
            source: Some(self.source.clone()),
            aura: self.look.clone(),
        }
    }

    /// The thing that a hit is on, if it can be moved. On a fixed one, the effect fizzles.
    pub fn movable(&self, hit: &Hit, world: &mut World) -> Option<Handle<Node>> {
        let is_loose = world.thing(hit.target?)?.is_loose;
        if !is_loose {
            world.fizzle(hit.clear_point(), tr!("fizzle-fixed-place-no"));
        }
        hit.target.filter(|_| is_loose)
    }

    /// The same, for a rig that no wizard and no broken thing can have.
    pub(super) fn riggable(&self, hit: &Hit, world: &mut World) -> Option<Handle<Node>> {
        let target = self.movable(hit, world)?;
        if world.is_wizard(target) {
            world.fizzle(hit.clear_point(), tr!("fizzle-wizard-cannot-part"));
            return None;
        }
        world.thing(target).is_some_and(|thing| thing.health > 0.0).then_some(target)
    }

    /// Shows the effect's look around a thing, for a moment.
    pub fn flash_on(&self, target: Handle<Node>, world: &mut World) -> GameResult {
        auras::flash_on(world, Some(self.look), target)
    }
}
