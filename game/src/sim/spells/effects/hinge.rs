use crate::nodes::facing;
use crate::sim::spells::prelude::*;
use crate::sim::world::{
    laws::machines,
    motion::{self, joints},
    Influence, JointKind, Rig, Touch,
};
use spellcraft::tr;

/// Between a hinged thing and its wall, in metres.
const GAP: f32 = 0.01;

/// Joins a thing by a free axle to the thing or the wall that touches it nearest to that axle.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ab6e90fe-8a49-4608-b07d-726c3fe76f53")]
#[visit(optional)]
pub(crate) struct Hinge {
    /// Its id, name and icon.
    pub card: PartCard,
    /// How long it lasts, by duration level. With no level and no Duration, it lasts until it is stripped.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// An axle that is this near to a thing's middle goes through it, so that a wheel runs true. It is a share of the thing's size.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub hub: Field<f32>,
    /// A thing that is hinged to a wall is lifted off it by up to this many metres, so that its short end can swing past.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub most_lift: Field<f32>,
    /// A wheel that stands beside a thing is set so low that it holds the thing this many metres off the ground.
    #[reflect(min_value = 0.0, max_value = 0.5)]
    pub ground_clearance: Field<f32>,
    /// A wheel that is less than this many degrees out of line with that thing is set straight.
    #[reflect(min_value = 0.0, max_value = 45.0)]
    pub most_skew: Field<f32>,
}

/// A thing's box.
struct Bulk {
    at: Pose,
    half: Vec3,
}

impl Bulk {
    fn of(node: Handle<Node>, world: &World) -> Self {
        let at = Pose::from_parts(world.things().centre(node).into(), world.pose(node).rotation);
        Self { at, half: world.thing(node).map(|thing| thing.half_extents()).unwrap_or_default() }
    }

    fn offset(&self, point: Vec3) -> Vec3 {
        self.at.inverse_transform_point(&point.into()).coords
    }

    /// The one of its own six directions that is nearest to a direction.
    fn axis_toward(&self, way: Vec3) -> Vec3 {
        let own = self.at.rotation.inverse() * way;
        self.at.rotation * Vec3::ith(own.iamax(), own[own.iamax()].signum())
    }

    /// The normal of the face that a point is beyond.
    fn face_toward(&self, point: Vec3) -> Vec3 {
        self.axis_toward(self.at.rotation * self.offset(point).component_div(&self.half.add_scalar(1e-4)))
    }

    fn reach_along(&self, way: Vec3) -> f32 {
        (self.at.rotation.inverse() * way).abs().dot(&self.half)
    }

    /// How far from an axle through a point the corners of its shorter end are.
    fn short_swing(&self, point: Vec3, axle: Vec3) -> f32 {
        let (offset, mut across) = (self.offset(point).abs(), self.half);
        let along = (self.at.rotation.inverse() * axle).iamax();
        across[along] = 0.0;
        let (longest, mut corner) = (across.imax(), across + offset);
        (corner[longest], corner[along]) = (across[longest] - offset[longest], 0.0);
        corner.norm()
    }
}

/// Where a hit meets its thing's surface. None for a shape that acts on the thing as a whole, as an area or a wave does.
fn surface(hit: &Hit, target: Handle<Node>, bulk: &Bulk, world: &World) -> Option<Touch> {
    let inward = hit.normal.try_normalize(1e-3).map(|normal| -normal).or(hit.facing)?;
    let reach = bulk.half.norm() * 2.0;
    let touch = world.physics().ray(hit.point - inward * reach, inward, reach * 2.0, |thing| thing == Some(target))?;
    let is_on_it = if hit.normal == Vec3::zeros() {
        hit.point != bulk.at.translation.vector
    } else {
        touch.normal.dot(&inward) < -0.99
    };
    is_on_it.then_some(touch)
}

/// What touches a thing nearest to a point in it. What lies along the axle is preferred, and a thing to a wall.
fn bearer(target: Handle<Node>, bulk: &Bulk, point: Vec3, axle: Option<Vec3>, world: &World) -> Option<Touch> {
    let (things, reach) = (world.things(), *world.level.tuning.mechanics.glue_reach);
    let can_bear = |&other: &Handle<Node>| {
        let is_fit = things.get(other).is_some_and(|thing| thing.health > 0.0 && !thing.is_held);
        is_fit && !world.is_wizard(other) && things.assembly(target).all(|own| own != other)
    };
    let others = world.physics().neighbours(target, reach).into_iter().filter(can_bear).map(|other| {
        let nearest = things.nearest_point(other, point);
        let normal = (point - nearest).try_normalize(1e-4).unwrap_or_else(Vec3::y);
        Touch { thing: Some(other), body: other, point: nearest, normal, distance: (point - nearest).norm() }
    });
    let sides = (0..3).flat_map(|axis| [1.0, -1.0].map(|sign| (axis, sign)));
    let sides = sides.map(|(axis, sign)| {
        (bulk.at.rotation * Vec3::ith(axis, sign), bulk.half[axis] - bulk.offset(point)[axis] * sign)
    });
    let ways = sides.chain([(-Vec3::y(), point.y - things.foot(target).y)]);
    let walls = ways.filter_map(|(way, depth)| world.physics().wall_along(point, way, depth.max(0.0) + reach));
    let rank = |touch: &Touch| {
        let is_along = axle.is_some_and(|axle| axle.dot(&touch.normal).abs() > 0.7);
        touch.distance * if is_along { 0.5 } else { 1.0 } + reach * f32::from(touch.thing.is_none())
    };
    others.chain(walls).min_by(|one, other| rank(one).total_cmp(&rank(other)))
}

impl Hinge {
    /// The point of the axle that is level with the thing's middle.
    fn pivot(&self, surface: Touch, bulk: &Bulk) -> Vec3 {
        let (middle, half) = (bulk.at.translation.vector, bulk.half);
        let aside = surface.point - middle - surface.normal * (surface.point - middle).dot(&surface.normal);
        let median = half.sum() - half.min() - half.max();
        middle + aside * f32::from(aside.norm() > median * *self.hub)
    }

    /// Where a bearer holds a wheel that has been stood beside it by hand, and so not quite true. Any other axle stays as it is.
    fn seat(&self, wheel: &Bulk, bearer: &Bulk, axle: Pose) -> Pose {
        let (pivot, way) = (axle.translation.vector, axle.rotation * Vec3::x());
        let (true_way, down) = (bearer.axis_toward(way), bearer.axis_toward(-Vec3::y()));
        let is_near_true = true_way.dot(&way) >= libm::cosf(self.most_skew.to_radians());
        if pivot != wheel.at.translation.vector || !is_near_true || true_way.dot(&down).abs() > 0.5 {
            return axle;
        }
        let to_underside = bearer.reach_along(down) - (pivot - bearer.at.translation.vector).dot(&down);
        let drop = to_underside + *self.ground_clearance - wheel.reach_along(wheel.axis_toward(down));
        let is_beside_it = (0.0..*self.ground_clearance * 3.0).contains(&drop);
        let turn = Rotation::rotation_between(&way, &true_way).unwrap_or_default();
        Pose::from_parts((pivot + down * drop * f32::from(is_beside_it)).into(), turn * axle.rotation)
    }

    /// How far a thing must come off its wall to turn.
    fn lift(&self, wall: Touch, bulk: &Bulk, pivot: Vec3, axle: Vec3) -> Vec3 {
        let needed =
            if wall.normal.dot(&axle).abs() > 0.7 { 0.0 } else { bulk.short_swing(pivot, axle) - wall.distance };
        wall.normal * (needed.min(*self.most_lift).max(0.0) + GAP)
    }
}

impl Effect for Hinge {
    fn amounts(&self) -> Option<Amounts> {
        None
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Duration]
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = context.riggable(hit, world).filter(|_| context.can_build(hit, world)) else {
            return Ok(());
        };
        joints::cut_where(world, |joint| joint.is_kept_by(target, Rig::Hinge))?;
        let bulk = Bulk::of(target, world);
        let surface = surface(hit, target, &bulk, world);
        let mut pivot = surface.map_or(bulk.at.translation.vector, |surface| self.pivot(surface, &bulk));
        let axle = surface.map(|surface| -surface.normal);
        let Some(bearer) = bearer(target, &bulk, pivot, axle, world) else {
            world.fizzle(hit.clear_point(), tr!("fizzle-hinge-needs-thing"));
            return Ok(());
        };
        let axle = axle.unwrap_or_else(|| bulk.face_toward(bearer.point));
        if bearer.thing.is_none() && !world.things().is_moored(target) {
            let lift = self.lift(bearer, &bulk, pivot, axle);
            let lifted = Pose::from(lift) * world.pose(target);
            if motion::followers(world, target, lifted).is_some() {
                motion::teleport(world, target, lifted)?;
                pivot += lift;
            }
        }
        let x_to_z = Rotation::from_axis_angle(&Vec3::y_axis(), -std::f32::consts::FRAC_PI_2);
        let at = Pose::from_parts(pivot.into(), facing(axle) * x_to_z);
        let chassis = bearer
            .thing
            .filter(|&thing| world.thing(thing).is_some_and(|own| own.is_loose) && !world.things().is_moored(target));
        let seat = chassis.map_or(at, |chassis| self.seat(&bulk, &Bulk::of(chassis, world), at));
        let frames = [world.pose(target).inv_mul(&at), world.pose(bearer.body).inv_mul(&seat)];
        if !joints::join_by(world, JointKind::Hinge, [target, bearer.body], frames)? {
            world.fizzle(hit.clear_point(), tr!("fizzle-too-many-joints"));
            return Ok(());
        }
        let status = context.status(0.0, context.seconds_or_ever(&self.seconds), Influence::default());
        machines::rig(world, target, Rig::Hinge, Vec3::zeros(), status)
    }
}
