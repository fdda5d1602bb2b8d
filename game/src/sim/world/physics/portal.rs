use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::senses::LookId;

/// What a portal was opened on. A snapshot does not hold it, since it is found again from where the portal is.
#[derive(Clone, Copy)]
pub(in crate::sim::world) enum PortalSurface {
    Unknown,
    Air,
    Body {
        body: Handle<Node>,
        /// The body's pose and size when it was found, with the portal's point and normal at that time.
        pose: Pose,
        size: f32,
        point: Vec3,
        normal: Vec3,
    },
}

/// One end of a pair. Only its front can be entered.
#[derive(Clone, Copy)]
pub(crate) struct Portal {
    pub point: Vec3,
    pub normal: Vec3,
    pub radius: f32,
    pub seconds_left: f32,
    pub has_second_colour: bool,
    pub(in crate::sim::world) surface: PortalSurface,
    /// Its rim and its heart.
    pub(in crate::sim::world) looks: [LookId; 2],
}

impl Portal {
    pub fn new(point: Vec3, normal: Vec3, radius: f32, seconds_left: f32) -> Self {
        let normal = normal.try_normalize(1e-6).unwrap_or_else(Vec3::y);
        Self {
            point,
            normal,
            radius,
            seconds_left,
            has_second_colour: false,
            surface: PortalSurface::Unknown,
            looks: [LookId::NONE; 2],
        }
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

    /// Where a point would be if it were taken through. One that is behind this is before the other.
    pub fn image_of(&self, point: Vec3, exit: &Self) -> Vec3 {
        exit.point + self.turn_to(exit) * (point - self.point)
    }

    /// Whether it is on a wall, and not on a floor or a ceiling.
    pub fn is_upright(&self) -> bool {
        self.normal.y.abs() < 0.7
    }

    pub fn pose(&self) -> Pose {
        Pose::from_parts(self.point.into(), facing(self.normal))
    }

    /// Where a step goes in, as an offset across it.
    pub fn entered_by(&self, from: Vec3, step: Vec3) -> Option<Vec3> {
        let (height, descent) = (self.place_of(from).0, -step.dot(&self.normal));
        let offset = (height >= 0.0 && descent > height).then(|| self.place_of(from + step * height / descent).1);
        offset.filter(|offset| offset.norm() <= self.radius)
    }
}
