use crate::{
    engine::{facing, prelude::*},
    world::senses::LookId,
};

/// One end of a pair. Only its front can be entered.
#[derive(Clone, Copy)]
pub(crate) struct Portal {
    pub point: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    pub seconds_left: f32,
    pub has_second_colour: bool,
    /// Its rim and its heart.
    pub(in crate::world) looks: [LookId; 2],
}

impl Portal {
    pub fn new(point: Vec3, normal: Vec3, radius: f32, seconds_left: f32) -> Self {
        let normal = normal.try_normalize(1e-6).unwrap_or_else(Vec3::y);
        Self { point, normal, radius, seconds_left, has_second_colour: false, looks: [LookId::NONE; 2] }
    }

    /// How far a point is before it, and the point's offset across it.
    pub fn place_of(&self, point: Vec3) -> (f32, Vec3) {
        let height = (point - self.point).dot(&self.normal);
        (height, point - self.point - self.normal * height)
    }

    /// What turns a way into this one to the way out of the other.
    pub fn turn_to(&self, exit: &Self) -> Rotation {
        facing(exit.normal) * facing(-self.normal).inverse()
    }

    /// Where a step goes in, as an offset across it.
    pub fn entered_by(&self, from: Vec3, step: Vec3) -> Option<Vec3> {
        let (height, descent) = (self.place_of(from).0, -step.dot(&self.normal));
        let offset = (height >= 0.0 && descent > height).then(|| self.place_of(from + step * height / descent).1);
        offset.filter(|offset| offset.norm() <= self.radius)
    }
}
