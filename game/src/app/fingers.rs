//! What each finger on the screen is doing.

use crate::prelude::*;
use crate::screens::{Grip, Thumb};
use crate::widgets::Scroll;
use smart_default::SmartDefault;

/// In the display's units: how far a tap may wander, and how far a thumb goes for full tilt, and then to run.
const SLOP: f32 = 9.0;
const STICK_REACH: f32 = 42.0;
const RUNNING_REACH: f32 = 68.0;

#[derive(Clone, Copy)]
pub enum FingerRole {
    Stick,
    Look,
    Button(Thumb),
    Page,
    Canvas,
    /// In the room that is being built.
    Room,
    /// It clicks what it is on, or else drags that one's list.
    Pointer(Option<Scroll>),
}

#[derive(Clone, Copy)]
pub struct Finger {
    pub id: u64,
    pub job: FingerRole,
    /// In pixels.
    pub began: Vec2,
    pub at: Vec2,
    pub has_moved: bool,
}

#[derive(SmartDefault)]
pub struct Fingers {
    /// The pixels in one of the display's units.
    #[default(1.0)]
    pub density: f32,
    /// Whether a finger has pointed since a mouse last did, so that the screens are laid out for it.
    pub have_screens: bool,
    /// Whether one has since any key or button was used, so that the stick and the buttons show.
    pub are_in_use: bool,
    pub down: Vec<Finger>,
    /// Whether a tap on the page erases.
    pub erases: bool,
    pub gliding: Option<Scroll>,
    /// The ticks until a tap's click has been read, and the cursor can be put away.
    pub lifting: u8,
}

impl Fingers {
    /// Has the screens laid out for fingers, and their buttons shown.
    pub fn take_over(&mut self) {
        self.have_screens = true;
        self.are_in_use = true;
    }

    /// Returns the finger, and how far it has moved in pixels.
    pub fn shift(&mut self, id: u64, to: Vec2) -> Option<(&mut Finger, Vec2)> {
        let finger = self.down.iter_mut().find(|finger| finger.id == id)?;
        finger.has_moved |= (to - finger.began).norm() > SLOP * self.density;
        let step = to - std::mem::replace(&mut finger.at, to);
        Some((finger, step))
    }

    /// A finger taps as it lifts, so one that landed on the last screen would tap this one.
    pub fn forget_taps(&mut self) {
        self.down.retain(|finger| !matches!(finger.job, FingerRole::Pointer(_)));
    }

    fn stick(&self) -> Option<(&Finger, Vec2)> {
        let thumb = self.down.iter().find(|finger| matches!(finger.job, FingerRole::Stick))?;
        Some((thumb, Vec2::new(thumb.at.x - thumb.began.x, thumb.began.y - thumb.at.y) / self.density))
    }

    /// Up to 1 to the right and ahead.
    pub fn tilt(&self) -> Vec2 {
        let moved = self.stick().filter(|(thumb, _)| thumb.has_moved);
        moved.map_or(Vec2::zeros(), |(_, reach)| (reach / STICK_REACH).cap_magnitude(1.0))
    }

    pub fn runs(&self) -> bool {
        self.stick().is_some_and(|(_, reach)| reach.norm() > RUNNING_REACH)
    }

    pub fn on_canvas(&self) -> Vec<Vec2> {
        self.down.iter().filter(|finger| matches!(finger.job, FingerRole::Canvas)).map(|finger| finger.at).collect()
    }

    /// `scale` is the screens'.
    pub fn grip(&self, scale: f32) -> Grip {
        let pressed =
            self.down
                .iter()
                .filter_map(|finger| if let FingerRole::Button(thumb) = finger.job { Some(thumb) } else { None });
        let stick = self.stick().map(|(thumb, _)| (thumb.began / scale, self.tilt()));
        Grip { pressed: pressed.collect(), erases: self.erases, stick }
    }
}
