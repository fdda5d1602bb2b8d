use super::{
    hit::{reflected, Boost, Origin},
    memory::Memory,
    trail::Trail,
    wards::Wards,
};
use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{LookId, Source, Touch, World};
use spellcraft::spell::{Modifiers, PartLevels};
use spellcraft::words::Mobility;

/// A child leaves its parent's target alone for this long, so that it can get clear of it.
const GRACE_SECONDS: f32 = 0.2;

/// One live shape.
#[derive(Debug)]
pub struct Flight {
    pub source: Source,
    pub boost: Boost,
    pub origin: Origin,
    pub position: Vec3,
    pub velocity: Vec3,
    /// The way it points, whether or not it moves.
    pub rotation: Rotation,
    /// The axes of its path: those of its origin, turned by each bounce.
    pub course: Rotation,
    /// Half its width, height and length.
    pub extent: Vec3,
    pub age: f32,
    /// It ends when its age reaches this.
    pub life: f32,
    /// The things that it has hit, each of which it hits only once.
    pub struck: Vec<Handle<Node>>,
    /// Whether it leaves the caster alone for now.
    pub spares_caster: bool,
    /// Whether it has hit a wall.
    pub has_met_wall: bool,
    /// Its speed at the start.
    pub(super) pace: f32,
    /// What it is homing on, and its age when it chose.
    pub(super) quarry: (Option<Handle<Node>>, f32),
    /// Its shape's place in the catalogue.
    pub(super) shape: usize,
    /// Its path's place there, unless it goes straight.
    pub(super) path: Option<usize>,
    pub(super) looks: [LookId; 2],
    pub(super) trail: Option<Box<Trail>>,
    pub(super) memory: Memory,
}

impl Flight {
    pub(super) fn new(source: Source, boost: Boost, origin: Origin, shape: usize) -> Self {
        Self {
            source,
            boost,
            origin,
            position: origin.point,
            velocity: Vec3::zeros(),
            rotation: origin.frame,
            course: origin.frame,
            extent: Vec3::repeat(1.0),
            age: 0.0,
            life: 0.0,
            struck: Vec::new(),
            spares_caster: origin.aim.is_some(),
            has_met_wall: false,
            pace: 0.0,
            quarry: (None, f32::MIN),
            shape,
            path: None,
            looks: [LookId::NONE; 2],
            trail: None,
            memory: Memory::default(),
        }
    }

    pub fn levels(&self) -> PartLevels {
        self.source.stage.shape.as_ref().map(|shape| shape.levels()).unwrap_or_default()
    }

    pub fn modifiers(&self) -> &Modifiers {
        &self.source.stage.modifiers
    }

    pub fn caster(&self) -> Handle<Node> {
        self.source.cast.caster
    }

    /// Half sides, multiplied by the stage's `size`.
    pub fn sized(&self, extent: Vec3) -> Vec3 {
        extent.component_mul(&Vec3::from(self.modifiers().size))
    }

    /// Sets it going the way it points, at a speed that the stage's `speed` and charge multiply.
    pub fn set_off(&mut self, speed: f32) {
        self.pace = speed * self.modifiers().speed * self.boost.speed;
        self.velocity = self.heading() * self.pace;
    }

    pub fn heading(&self) -> Vec3 {
        self.rotation * Vec3::z()
    }

    pub fn pose(&self) -> Pose {
        Pose::from_parts(self.position.into(), self.rotation)
    }

    /// Whether a thing is one that it leaves alone for now.
    pub fn spares(&self, thing: Handle<Node>) -> bool {
        (self.spares_caster && thing == self.caster()) || self.spares_parents_target(thing)
    }

    pub(super) fn spares_parents_target(&self, thing: Handle<Node>) -> bool {
        self.age < GRACE_SECONDS && self.origin.parent_target == Some(thing)
    }

    /// Where a child starts that no hit has placed. What it is stuck to counts as what it hit.
    pub(super) fn child_origin(&self, world: &World) -> Origin {
        let bearer = self.memory.stuck.map(|(body, _)| body).filter(|&body| world.thing(body).is_some());
        Origin::of_child(self.position, self.heading(), bearer)
    }

    /// Whether it has yet to leave the caster: with all its girth if it travels, and otherwise with its middle.
    pub(super) fn is_in_caster(&self, mobility: Mobility, world: &World) -> bool {
        let gap = (world.things().nearest_point(self.caster(), self.position) - self.position).norm();
        gap < if mobility == Mobility::Travels { self.extent.norm() * 1.2 + 0.3 } else { 1e-3 }
    }

    pub fn can_hit(&self, thing: Handle<Node>) -> bool {
        !self.spares(thing) && !self.struck.contains(&thing)
    }

    /// Whether a thing passes its stage's filters.
    pub fn heeds(&self, thing: Handle<Node>, world: &World) -> bool {
        self.memory.filters.passes(thing, world)
    }

    /// Whether it can hit a thing that is within its bounds: that passes its filters, and no wall or ward is in the way.
    pub fn can_reach(&self, thing: Handle<Node>, from: Vec3, world: &World) -> bool {
        self.can_hit(thing) && self.can_see(thing, from, world)
    }

    /// The same, for a thing that it may have hit already.
    pub(super) fn can_see(&self, thing: Handle<Node>, from: Vec3, world: &World) -> bool {
        self.heeds(thing, world)
            && (self.modifiers().ghost || world.physics().is_exposed_to(thing, from))
            && !self.wards(world).shelter(thing, from)
    }

    /// The first wall along a line, unless it is a ghost. Another cast's ward is a wall even then.
    pub fn wall_along(&self, from: Vec3, direction: Vec3, length: f32, world: &World) -> Option<Touch> {
        let wall = (!self.modifiers().ghost).then(|| world.physics().wall_along(from, direction, length)).flatten();
        self.wards(world).or_solid(wall, from, direction, length)
    }

    pub(super) fn wards<'a>(&'a self, world: &'a World) -> Wards<'a> {
        Wards::against(&self.source, self.origin.point, world)
    }

    /// Turns its motion and its axes together.
    pub(super) fn swing(&mut self, turn: Rotation) {
        (self.velocity, self.rotation, self.course) = (turn * self.velocity, turn * self.rotation, turn * self.course);
    }

    pub fn bounce(&mut self, normal: Vec3) {
        let after = reflected(self.velocity, normal);
        self.course = Rotation::rotation_between(&self.velocity, &after)
            .map_or(facing(after), |turn| facing(turn * self.course * Vec3::z()));
        self.velocity = after;
        self.memory.bounces.push(Origin::of_child(self.position, after, None));
    }

    pub fn end(&mut self) {
        self.life = 0.0;
    }
}
