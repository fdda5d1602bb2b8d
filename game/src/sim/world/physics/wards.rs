use crate::prelude::*;
use crate::sim::world::things::Cast;
use parry3d::query::{Ray, RayCast};
use std::sync::Arc;

/// A box that the shapes of other casts cannot enter.
#[derive(Clone)]
pub(crate) struct Ward {
    pub at: Pose,
    pub half_extents: Vec3,
    pub cast: Arc<Cast>,
    pub turns_back: bool,
}

impl Ward {
    pub fn contains(&self, point: Vec3) -> bool {
        self.at.inverse_transform_point(&point.into()).coords.abs() <= self.half_extents
    }

    /// How far along a unit direction it is met, and its normal there.
    pub fn met_along(&self, from: Vec3, direction: Vec3, length: f32) -> Option<(f32, Vec3)> {
        let own = [self.at.inverse_transform_point(&from.into()).coords, self.at.inverse_transform_vector(&direction)];
        let [start, way] = own.map(<[f32; 3]>::from);
        let met = super::casts::cuboid(self.half_extents).cast_local_ray_and_get_normal(
            &Ray::new(start.into(), way.into()),
            length,
            true,
        )?;
        let normal = self.at.rotation * Vec3::from(<[f32; 3]>::from(met.normal));
        Some((met.time_of_impact, normal.try_normalize(1e-6).unwrap_or(-direction)))
    }
}
