use crate::nodes::facing;
use crate::sim::spells::prelude::*;
use spellcraft::words::{Modifier, ModifierFacts};
use std::f32::consts::TAU;

/// A stage that faces more steeply than this (1 is straight up or down) makes a level ring, since its shapes would all go one way.
const STEEPEST: f32 = 0.95;

/// Spreads a split round the vertical. The first shape goes where the stage faces.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0e7a4c85-d391-46fb-a2c8-6b5f90d3e174")]
#[visit(optional)]
pub(crate) struct Ring {
    /// Its id, name and icon.
    pub card: KeywordCard,
}

impl Modification for Ring {
    fn facts(&self) -> ModifierFacts {
        ModifierFacts { needs: Some(Modifier::Split), employs: None }
    }

    fn spread(&self, frame: Rotation, nth: u32, count: u32) -> Option<Rotation> {
        let way = frame * Vec3::z();
        let frame = if way.y.abs() > STEEPEST { facing(Vec3::new(way.x, 0.0, way.z)) } else { frame };
        (count > 1).then(|| Rotation::from_axis_angle(&Vec3::y_axis(), TAU * nth as f32 / count as f32) * frame)
    }
}
