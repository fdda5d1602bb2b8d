use crate::sim::spells::prelude::*;

/// Turns the way that a stage faces by its amount, in degrees.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9011faa7-f53b-4e68-94e0-9041c5db54f2")]
#[visit(optional)]
pub(crate) struct Turn {
    /// Its id, name, icon and amounts.
    pub card: KeywordCard,
    /// Whether it turns up, and not to the right.
    pub is_upward: Field<bool>,
}

impl Modification for Turn {
    fn aim(&self, degrees: f32, origin: &mut Origin) {
        let axis = if *self.is_upward { Vec3::x_axis() } else { Vec3::y_axis() };
        origin.frame *= Rotation::from_axis_angle(&axis, -degrees.to_radians());
    }
}
