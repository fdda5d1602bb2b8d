use crate::nodes::{self, ease, Transient};
use crate::prelude::*;
use crate::sim::world::World;
use std::f32::consts::PI;

/// The hand that shows while a book is held. When that book opens, it holds it up and turns a page.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b7e19c4-2f60-4d8a-a3c1-96e04d7f8b25")]
#[visit(optional)]
pub struct LeftHand {
    /// The node, below the camera, where the hand and its book are drawn.
    pub holding_place: Field<Handle<Node>>,
    /// The same while the book is open.
    pub reading_place: Field<Handle<Node>>,
    /// The page that turns about its Z axis.
    pub leaf: Field<Handle<Node>>,
    /// The node that flicks that page over, about its Z axis.
    pub thumb: Field<Handle<Node>>,
    /// How far the leaf turns, and how far the thumb lifts, in degrees.
    #[default(Vec2::new(-170.0, -70.0).into())]
    pub angles: Field<Vec2>,
    /// How long the book is open before the page turns, and how long that takes, in seconds.
    #[default(Vec2::new(0.3, 0.6).into())]
    pub turn_seconds: Field<Vec2>,
    /// How far it is raised, from 0 to 1, before the last tick and after it.
    #[visit(skip)]
    #[reflect(hidden)]
    raised: Transient<[f32; 2]>,
    #[visit(skip)]
    #[reflect(hidden)]
    open_for: Transient<f32>,
}

impl LeftHand {
    /// The nodes between which the hand is drawn, and how far toward the second, a `share` of the way through the last tick.
    pub(crate) fn raised(&self, share: f32) -> ([Handle<Node>; 2], f32) {
        let [before, now] = *self.raised;
        ([*self.holding_place, *self.reading_place], before + (now - before) * share)
    }

    fn hold(&mut self, world: &mut World, node: Handle<Node>) -> GameResult {
        let (player, dt) = (&world.level.players[world.owner_of(node)], world.session.clock.real_dt());
        let (has_book, is_still) = (player.held_book.is_some(), world.settings().reduced_motion);
        let is_open = has_book && player.open_book == player.held_book;
        let share = if is_still { 1.0 } else { ease(10.0, dt) };
        *self.raised = [self.raised[1], self.raised[1] + (f32::from(is_open) - self.raised[1]) * share];
        *self.open_for = if is_open { *self.open_for + dt } else { 0.0 };
        nodes::set_visible(&mut world.scene.graph[node], has_book);

        let turned = ((*self.open_for - self.turn_seconds.x) / self.turn_seconds.y.max(1e-3)).clamp(0.0, 1.0);
        let turned = if is_still { 0.0 } else { turned * turned * (3.0 - 2.0 * turned) };
        let (leaf, thumb) = (world.require("Leaf", *self.leaf)?, world.require("Thumb", *self.thumb)?);
        nodes::set_visible(&mut world.scene.graph[leaf], turned > 0.0 && turned < 1.0);
        // The thumb keeps clear of the cover while that opens and shuts.
        let swinging = 4.0 * self.raised[1] * (1.0 - self.raised[1]);
        let lift = libm::sinf(turned * PI).max(swinging);
        for (piece, degrees) in [(leaf, self.angles.x * turned), (thumb, self.angles.y * lift)] {
            let turn = Rotation::from_axis_angle(&Vec3::z_axis(), degrees.to_radians());
            if **world.scene.graph[piece].local_transform().rotation() != turn {
                world.scene.graph[piece].local_transform_mut().set_rotation(turn);
            }
        }
        Ok(())
    }
}

impl ScriptTrait for LeftHand {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| self.hold(world, node))
    }
}
