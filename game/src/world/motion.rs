//! Every way that the game moves a body. One non-finite number can panic the physics step much
//! later, so all of them are checked here.

use super::World;
use crate::engine::{self, prelude::*};
use fyrox::scene::{
    collider::Collider,
    rigidbody::{RigidBody, RigidBodyType},
};

/// In m/s.
pub const TOP_SPEED: f32 = 60.0;
/// How far in front of the eye a book leaves the hand, in metres at normal size.
const DROP_DISTANCE: f32 = 0.8;
/// How long the wizard slides after a push.
const SKID_SECONDS: f32 = 0.2;

impl World<'_> {
    pub(super) fn body_mut(&mut self, node: Handle<Node>) -> Result<&mut RigidBody, GameError> {
        Ok(self.scene.graph.try_get_mut_of_type::<RigidBody>(node)?)
    }

    pub fn velocity(&self, node: Handle<Node>) -> Vec3 {
        self.scene.graph.try_get_of_type::<RigidBody>(node).map(RigidBody::lin_vel).unwrap_or_default()
    }

    pub fn set_velocity(&mut self, node: Handle<Node>, velocity: Vec3) -> GameResult {
        if !velocity.norm().is_finite() {
            return Err(GameError::str("a velocity is not a finite number"));
        }
        let Some(thing) = self.thing_mut(node).filter(|thing| thing.is_loose && !thing.is_held) else {
            return Ok(());
        };
        let velocity = velocity.cap_magnitude(TOP_SPEED);
        thing.expected_velocity = velocity;
        self.body_mut(node)?.set_lin_vel(velocity);
        Ok(())
    }

    /// Sets how a thing tumbles, in radians a second. One that is locked upright does not.
    pub fn set_spin(&mut self, node: Handle<Node>, spin: Vec3) -> GameResult {
        let body = self.body_mut(node)?;
        if body.body_type() == RigidBodyType::Dynamic && !body.is_x_rotation_locked() && spin.norm().is_finite() {
            body.set_ang_vel(spin);
        }
        Ok(())
    }

    /// Adds to a thing's velocity, tearing it from the wizard's grip and from the ground.
    pub fn throw(&mut self, node: Handle<Node>, velocity: Vec3) -> GameResult {
        self.let_go(node)?;
        self.session.player.carried.take_if(|carried| *carried == node);
        if let Some(thing) = self.thing_mut(node) {
            thing.was_thrown = true;
        }
        self.drag(node, velocity)
    }

    /// Adds to a thing's velocity, so that the wizard's feet slide.
    pub fn drag(&mut self, node: Handle<Node>, velocity: Vec3) -> GameResult {
        if let Some(thing) = self.thing_mut(node) {
            thing.skid_seconds = SKID_SECONDS;
        }
        self.set_velocity(node, self.velocity(node) + velocity)
    }

    /// Puts a thing's origin at a pose, at rest.
    pub fn teleport(&mut self, node: Handle<Node>, to: Pose) -> GameResult {
        if !to.translation.vector.norm().is_finite() {
            return Err(GameError::str("a position is not a finite number"));
        }
        self.let_go(node)?;
        engine::place(&mut self.scene.graph, node, to)?;
        self.note_jump(node);
        self.body_mut(node)?.wake_up();
        self.set_spin(node, Vec3::zeros())?;
        self.set_velocity(node, Vec3::zeros())
    }

    fn note_jump(&mut self, node: Handle<Node>) {
        let centre = self.centre(node);
        if let Some(thing) = self.thing_mut(node) {
            (thing.last_seen, thing.last_clear, thing.jumps) = (centre, centre, thing.jumps.wrapping_add(1));
        }
        self.session.index.note_jump(node);
    }

    /// The book in the wizard's hand, or else the last that was.
    pub(crate) fn own_book(&self) -> Option<Handle<Node>> {
        self.session.last_book.filter(|&book| self.thing(book).is_some())
    }

    /// Brings a book to the wizard's hand, rid of whatever would tear it away again.
    pub(crate) fn call_back(&mut self, book: Handle<Node>) -> GameResult {
        self.thing_mut(book).into_iter().for_each(|thing| thing.statuses.clear());
        self.set_size(book, 1.0)?;
        self.hold(book)
    }

    /// How much of a blast's speed a thing takes. One of `light_mass` kilograms or less takes it all.
    pub(crate) fn lightness(&self, node: Handle<Node>, light_mass: f32) -> f32 {
        let mass = self.thing(node).map_or(f32::INFINITY, |thing| match node == self.session.player.body {
            true => *self.session.mechanics.wizard_blast_mass * thing.size.powi(3),
            false => thing.mass(),
        });
        (light_mass / mass.max(1e-3)).min(1.0)
    }

    /// Puts a book in the wizard's hand, in place of any other.
    pub fn hold(&mut self, node: Handle<Node>) -> GameResult {
        self.put_down()?;
        let hand = self.require("hand", self.session.player.hand)?;
        self.set_held(node, true, hand)?;
        self.scene.graph[node].local_transform_mut().set_position(Vec3::zeros()).set_rotation(Rotation::identity());
        self.session.player.carried.take_if(|carried| *carried == node);
        (self.session.player.held_book, self.session.last_book) = (Some(node), Some(node));
        Ok(())
    }

    /// Lets go of the held book on purpose.
    pub(crate) fn put_down(&mut self) -> GameResult {
        self.session.player.held_book.map_or(Ok(()), |book| self.let_go(book))?;
        self.session.has_book_strayed = false;
        Ok(())
    }

    /// Drops a thing in front of the wizard, if it is in their hand.
    pub fn let_go(&mut self, node: Handle<Node>) -> GameResult {
        if self.session.player.held_book.take_if(|held| *held == node).is_none() {
            return Ok(());
        }
        self.session.has_book_strayed = true;
        let at = self.drop_pose(node);
        self.set_held(node, false, self.scene.graph.get_root())?;
        engine::place(&mut self.scene.graph, node, at)?;
        self.note_jump(node);
        self.set_velocity(node, self.velocity(self.session.player.body))
    }

    /// Where a thing would be if it left the hand now: ahead, but short of any wall.
    pub(super) fn drop_pose(&self, node: Handle<Node>) -> Pose {
        let player = &self.session.player;
        let eye = self.pose(player.eye).translation.vector;
        let ahead = player.heading() * Vec3::new(0.0, -0.3, 1.0).normalize();
        let radius = self.thing(node).map_or(0.0, |thing| thing.radius());
        let reach = DROP_DISTANCE * self.thing(player.body).map_or(1.0, |wizard| wizard.size);
        let blocked = self.sweep(radius, eye, ahead, reach, |thing| thing != Some(player.body));
        Pose::from_parts((eye + ahead * blocked.map_or(reach, |touch| touch.distance)).into(), player.heading())
    }

    /// A held body is static and has no colliders, so that the hand alone moves it.
    pub(super) fn set_held(&mut self, node: Handle<Node>, is_held: bool, parent: Handle<Node>) -> GameResult {
        self.body_mut(node)?.set_body_type(if is_held { RigidBodyType::Static } else { RigidBodyType::Dynamic });
        for child in self.scene.graph[node].children().to_vec() {
            if let Some(collider) = self.scene.graph[child].cast_mut::<Collider>() {
                collider.set_enabled(!is_held);
            }
        }
        self.scene.graph.link_nodes(node, parent);
        if let Some(thing) = self.thing_mut(node) {
            thing.is_held = is_held;
        }
        Ok(())
    }
}
