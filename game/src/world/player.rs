use crate::engine::prelude::*;
use spellcraft::{glyph::Glyph, spell::Spell};

/// Where the view should settle while the mouse is busy with a page.
#[derive(Clone, Copy, Debug)]
pub struct Gaze {
    pub point: Vec3,
    /// Vertical, in radians.
    pub field_of_view: f32,
}

/// A fixed thing that the wizard can read or use.
#[derive(Clone, Debug, Default)]
pub struct Fixture {
    pub title: String,
    /// Shown while it is looked at.
    pub text: String,
    /// What using it does, if it can be used.
    pub deed: Option<String>,
    /// Set when the wizard uses it, for its script to take.
    pub was_used: bool,
}

/// What the wizard's feet are doing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stride {
    pub is_grounded: bool,
    pub jump_wish: f32,
    /// Metres walked.
    pub distance: f32,
    /// The velocity of the machine last stood on. Walking and jumping are reckoned against it.
    pub carrier: Vec3,
}

/// What the wizard is doing, shared by the scripts that make them up and read by the screens.
#[derive(Debug, Default)]
pub struct Player {
    pub body: Handle<Node>,
    pub eye: Handle<Node>,
    /// Where a book is held.
    pub hand: Handle<Node>,
    pub(crate) wand: Handle<Node>,
    pub(crate) stride: Stride,
    /// Radians to the left of +Z.
    pub yaw: f32,
    /// Radians below the horizon.
    pub pitch: f32,
    /// Vertical, in radians.
    pub field_of_view: f32,
    pub gaze: Option<Gaze>,
    /// The thing under the crosshair, if it is within reach.
    pub looked_at: Option<Handle<Node>>,
    /// The fixture under the crosshair.
    pub reading: Option<Handle<Node>>,
    /// How full a charging spell is, from 0 to 1.
    pub charge: Option<f32>,
    pub carried: Option<Handle<Node>>,
    pub held_book: Option<Handle<Node>>,
    pub open_book: Option<Handle<Node>>,
    /// The glyph that a click on the open page draws.
    pub picked_glyph: Option<Glyph>,
    /// The named spell that a click casts when no book is in hand.
    pub equipped: Option<(String, Spell)>,
    /// What the wizard died of, as it follows "You died of".
    pub death: Option<String>,
}

impl Player {
    /// Whether the wizard can walk, carry and cast.
    pub fn is_free(&self) -> bool {
        self.open_book.is_none() && self.death.is_none()
    }

    /// Opens a book, in place of any other.
    pub fn open(&mut self, book: Handle<Node>) {
        self.open_book = Some(book);
    }

    /// Returns whether one was open.
    pub fn close_book(&mut self) -> bool {
        self.open_book.take().is_some()
    }

    pub fn heading(&self) -> Rotation {
        Rotation::from_axis_angle(&Vec3::y_axis(), self.yaw)
    }

    pub fn view(&self) -> Rotation {
        self.heading() * Rotation::from_axis_angle(&Vec3::x_axis(), self.pitch)
    }

    /// Turns the view a `share` of the way toward a direction.
    pub fn turn_toward(&mut self, direction: Vec3, share: f32) {
        use std::f32::consts::{PI, TAU};
        let level = direction.xz().norm();
        if level > 1e-6 {
            self.yaw += ((direction.x.atan2(direction.z) - self.yaw + PI).rem_euclid(TAU) - PI) * share;
        }
        self.pitch += ((-direction.y).atan2(level) - self.pitch) * share;
    }

    /// Where a direction is in the view, as [`Self::sight_through`] takes it, if it is ahead.
    pub fn view_of(&self, direction: Vec3) -> Option<Vec2> {
        let local = self.view().inverse() * direction;
        (local.z > 0.05).then(|| Vec2::new(-local.x, local.y) / (local.z * (self.field_of_view / 2.0).tan()))
    }

    /// The direction under a point of the view, as [`crate::world::InputEvent::Point`] gives it.
    pub fn sight_through(&self, cursor: Vec2) -> Vec3 {
        let offset = cursor * (self.field_of_view / 2.0).tan();
        self.view() * Vec3::new(-offset.x, offset.y, 1.0).normalize()
    }
}
