use crate::{
    engine::prelude::*,
    spells::{Boost, Catalogue, Hit, Row, Table},
    world::{Bond, Influence, Source, Status, World},
};
use spellcraft::spell::{Level, Part};

/// An effect as one stage of one cast delivers it.
pub struct Dose<'a> {
    pub part: &'a Part,
    /// The effect's own prefab.
    pub look: &'a ModelResource,
    pub source: &'a Source,
    pub(in crate::spells) catalogue: &'a Catalogue,
    pub(in crate::spells) boost: Boost,
    pub(in crate::spells) bond: Option<Bond>,
    pub(in crate::spells) default_seconds: f32,
}

impl Dose<'_> {
    pub fn caster(&self) -> Handle<Node> {
        self.source.cast.caster
    }

    /// The spell's exact amount, or else the table's at its power level, which a charge raises.
    pub fn amount(&self, table: &Table) -> f32 {
        let power = Level::ALL[(self.part.levels().power.index() + self.boost.levels).min(Level::ALL.len() - 1)];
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
            world.fizzle(hit.clear_point(), "That is fixed in place, so no spell can move, resize or copy it.");
        }
        hit.target.filter(|_| is_loose)
    }

    /// Shows the effect's look around a thing, for a moment.
    pub fn flash_on(&self, target: Handle<Node>, world: &mut World) -> GameResult {
        world.flash_on(Some(self.look), target)
    }
}
