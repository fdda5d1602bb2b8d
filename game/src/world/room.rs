//! Finding free space for a thing.

use super::World;
use crate::engine::prelude::*;
use std::f32::consts::TAU;

/// How far from the wanted point a search goes, in rings this many metres apart.
const RINGS: u8 = 14;
const RING_GAP: f32 = 0.22;
/// A spot with no floor this near below it is outside the level.
const DEEPEST_DROP: f32 = 12.0;

/// The box, around its node, that a teleport never leaves. A level needs one if a spell can reach ground outside it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ea6bd28e-1914-42c2-ab02-528e8d1a2e8a")]
#[visit(optional)]
pub struct Bounds {
    /// Half its sides, in metres.
    #[default(Vec3::repeat(10.0).into())]
    pub half_extents: Field<Vec3>,
}

impl ScriptTrait for Bounds {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            world.session.bounds = Some([-1.0, 1.0].map(|side| world.centre(node) + self.half_extents.abs() * side));
            Ok(())
        })
    }
}

impl World<'_> {
    /// Whether a thing, upright with its middle at `middle`, would touch nothing but `ignored`, and be over a floor.
    pub fn fits(&self, node: Handle<Node>, middle: Vec3, ignored: Handle<Node>) -> bool {
        let Some(half_extents) = self.thing(node).map(|thing| thing.half_extents()) else {
            return false;
        };
        self.session.bounds.is_none_or(|[low, high]| middle.sup(&low).inf(&high) == middle)
            && self.is_free(Pose::from(middle), half_extents, |other| other != Some(node) && other != Some(ignored))
            && self.wall_along(middle, -Vec3::y(), DEEPEST_DROP + half_extents.y).is_some()
    }

    /// Moves a thing to the free spot nearest to standing on `point`, on this side of any wall. Returns whether there was one.
    pub fn move_near(&mut self, node: Handle<Node>, point: Vec3, ignored: Handle<Node>) -> Result<bool, GameError> {
        let Some(thing) = self.thing(node).filter(|thing| thing.is_loose) else {
            return Ok(false);
        };
        let margin = Vec3::repeat(0.05);
        let point = self.session.bounds.map_or(point, |[low, high]| point.sup(&(low + margin)).inf(&(high - margin)));
        let (half_height, scale) = (thing.half_extents().y + 0.02, thing.size.max(1.0));
        let ring = |ring: u8| {
            let count = (ring * 6).clamp(1, 18);
            (0..count).map(move |nth| {
                let (sin, cos) = (f32::from(nth) * TAU / f32::from(count)).sin_cos();
                Vec3::new(sin, 0.0, cos) * f32::from(ring) * RING_GAP * scale
            })
        };
        let mut spots = (0..RINGS).flat_map(ring).flat_map(|offset| {
            [1.0, 0.5, 0.0, -0.5, -1.0, 1.5].map(|lift| point + offset + Vec3::y() * lift * half_height)
        });
        let Some(middle) =
            spots.find(|&middle| self.fits(node, middle, ignored) && self.wall_between(point, middle).is_none())
        else {
            return Ok(false);
        };
        self.stand_at(node, middle).map(|()| true)
    }

    /// Puts a thing upright, at rest, with its middle at a point.
    pub fn stand_at(&mut self, node: Handle<Node>, middle: Vec3) -> GameResult {
        let offset = self.thing(node).map(|thing| thing.centre_offset()).unwrap_or_default();
        self.teleport(node, Pose::from(middle - offset))
    }
}
