use super::input::Input;
use crate::prelude::*;
use spellcraft::{
    glyph::Glyph,
    spell::{PartId, Spell},
};
use std::ops::{Index, IndexMut};

/// Where the view should settle while the mouse is busy with a page.
#[derive(Clone, Copy, Debug)]
pub struct Gaze {
    pub point: Vec3,
    /// Vertical, in radians.
    pub field_of_view: f32,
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
    /// The helm of the machine underfoot, and whether the walking keys go to that.
    pub helm: Option<Handle<Node>>,
    pub is_steering: bool,
}

/// All of one player. The scripts on their wizard share it, and the screens read it.
#[derive(Debug, Default)]
pub struct Player {
    pub input: Input,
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
    /// The glyph whose chart is on the open page, and the part that it has under the cursor.
    pub charted: Option<(Glyph, Option<PartId>)>,
    /// The named spell that a click casts when no book is in hand.
    pub equipped: Option<(String, Spell)>,
    /// What the wizard died of, as it follows "You died of".
    pub death: Option<String>,
    /// Whether the wand has been asked for a cast that it has not finished.
    pub is_swinging: bool,
    /// The book that was last in hand, and whether magic took it from there.
    pub last_book: Option<Handle<Node>>,
    pub has_book_strayed: bool,
    /// How often the command key has been pressed.
    pub(crate) commands: u32,
}

impl Player {
    /// Whether the wizard can walk, carry and cast.
    pub fn is_free(&self) -> bool {
        self.open_book.is_none() && self.death.is_none()
    }

    /// What the use key would do with the helm underfoot, if there is one.
    pub fn helm_deed(&self) -> Option<&'static str> {
        self.stride
            .helm
            .map(|_| if self.stride.is_steering { tr!("player-leave-helm") } else { tr!("player-take-helm") })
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
            self.yaw += ((libm::atan2f(direction.x, direction.z) - self.yaw + PI).rem_euclid(TAU) - PI) * share;
        }
        self.pitch += (libm::atan2f(-direction.y, level) - self.pitch) * share;
    }

    /// Where a direction is in the view, as [`Self::sight_through`] takes it, if it is ahead.
    pub fn view_of(&self, direction: Vec3) -> Option<Vec2> {
        let local = self.view().inverse() * direction;
        (local.z > 0.05).then(|| Vec2::new(-local.x, local.y) / (local.z * libm::tanf(self.field_of_view / 2.0)))
    }

    /// The direction under a point of the view, as [`crate::sim::world::InputEvent::Point`] gives it.
    pub fn sight_through(&self, cursor: Vec2) -> Vec3 {
        let offset = cursor * libm::tanf(self.field_of_view / 2.0);
        self.view() * Vec3::new(-offset.x, offset.y, 1.0).normalize()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerId(usize);

impl PlayerId {
    /// The one whose tower it is, and who has the screen and the speakers.
    pub const LOCAL: Self = Self(0);
}

/// Everyone who plays in a level. A snapshot holds only the local player.
#[derive(Debug, Default)]
pub struct Players {
    pub local: Player,
    guests: Vec<Player>,
}

impl Players {
    pub(crate) fn add(&mut self, body: Handle<Node>) -> PlayerId {
        self.guests.push(Player { body, ..Player::default() });
        PlayerId(self.guests.len())
    }

    pub fn iter(&self) -> impl Iterator<Item = &Player> {
        std::iter::once(&self.local).chain(&self.guests)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        std::iter::once(&mut self.local).chain(&mut self.guests)
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = PlayerId> {
        (0..=self.guests.len()).map(PlayerId)
    }

    pub fn find(&self, is_wanted: impl FnMut(&Player) -> bool) -> Option<PlayerId> {
        self.iter().position(is_wanted).map(PlayerId)
    }

    pub fn with_body(&self, body: Handle<Node>) -> Option<PlayerId> {
        self.find(|player| player.body == body)
    }

    pub fn is_wizard(&self, node: Handle<Node>) -> bool {
        self.with_body(node).is_some()
    }

    pub fn is_carried(&self, node: Handle<Node>) -> bool {
        self.iter().any(|player| player.carried == Some(node))
    }

    /// The player who guides and commands a caster's spells. For a trap, that is the local one.
    pub fn of_caster(&self, caster: Handle<Node>) -> &Player {
        &self[self.with_body(caster).unwrap_or(PlayerId::LOCAL)]
    }

    /// Takes a thing from whoever carries it.
    pub(crate) fn drop_carried(&mut self, node: Handle<Node>) {
        for player in self.iter_mut() {
            player.carried.take_if(|carried| *carried == node);
        }
    }
}

impl Index<PlayerId> for Players {
    type Output = Player;

    fn index(&self, id: PlayerId) -> &Player {
        id.0.checked_sub(1).map_or(&self.local, |guest| &self.guests[guest])
    }
}

impl IndexMut<PlayerId> for Players {
    fn index_mut(&mut self, id: PlayerId) -> &mut Player {
        id.0.checked_sub(1).map_or(&mut self.local, |guest| &mut self.guests[guest])
    }
}
