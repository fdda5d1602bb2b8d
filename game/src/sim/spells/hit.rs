//! Where a stage starts, and where it lands.

use crate::nodes::facing;
use crate::prelude::*;
use crate::sim::world::{Source, Touch, World};
use spellcraft::spell::Element;

/// How far from a surface the things that start on it are put, in metres.
pub const CLEARANCE: f32 = 0.03;

/// Where and how a stage starts.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub point: Vec3,
    /// Its Z axis is the way that the stage faces. A path takes its axes from this.
    pub frame: Rotation,
    /// How far off the thing under the crosshair is. Only a first stage is aimed.
    pub aim: Option<f32>,
    /// What the parent stage hit.
    pub parent_target: Option<Handle<Node>>,
}

impl Origin {
    pub fn of_child(point: Vec3, direction: Vec3, parent_target: Option<Handle<Node>>) -> Self {
        Self { point, frame: facing(direction), aim: None, parent_target }
    }

    pub fn direction(&self) -> Vec3 {
        self.frame * Vec3::z()
    }
}

/// What charging adds to a stage. The default adds nothing.
#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct Boost {
    /// Multiplies damage and force.
    #[default(1.0)]
    pub strength: f32,
    #[default(1.0)]
    pub speed: f32,
    /// Added to each effect's power level.
    pub levels: usize,
}

/// A shape meeting a thing or a wall.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// None for a wall.
    pub target: Option<Handle<Node>>,
    pub point: Vec3,
    /// Out of the surface, or zero where there is none.
    pub normal: Vec3,
    /// The way the spell faces, if it has one.
    pub facing: Option<Vec3>,
}

impl Hit {
    pub fn of(touch: Touch, facing: Vec3) -> Self {
        Self { target: touch.thing, point: touch.point, normal: touch.normal, facing: Some(facing) }
    }

    /// A hit on a thing as a whole, from no side.
    pub fn on(target: Handle<Node>, world: &World) -> Self {
        Self { target: Some(target), point: world.things().centre(target), normal: Vec3::zeros(), facing: None }
    }

    /// The point, lifted just clear of the surface, so that what starts here is not inside it.
    pub fn clear_point(&self) -> Vec3 {
        self.point + self.normal * CLEARANCE
    }

    /// Lets the puddles know that an element has landed here.
    pub(super) fn splash(&self, element: Element, source: &Source, world: &mut World) {
        /// In two ticks. A swarm's first few say as much as all of it.
        const MOST_SPLASHES: usize = 64;
        if world.level.magic.splashes.len() < MOST_SPLASHES {
            let point = self.target.map_or(self.point, |target| world.things().foot(target));
            world.level.magic.splashes.push((world.session.clock.world_ticks(), point, element, source.clone()));
        }
    }

    /// Where a child starts, facing the way that `heading` would bounce.
    pub fn origin(&self, heading: Vec3) -> Origin {
        Origin::of_child(self.clear_point(), reflected(self.facing.unwrap_or(heading), self.normal), self.target)
    }
}

/// A motion after meeting a surface. One that is already leaving it is not turned back.
pub fn reflected(motion: Vec3, normal: Vec3) -> Vec3 {
    motion - normal * 2.0 * motion.dot(&normal).min(0.0)
}
