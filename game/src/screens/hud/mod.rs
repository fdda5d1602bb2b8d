//! All that is drawn over the world during play.

mod aim;
mod hotbar;
mod markers;
mod page;
mod revision;
mod screen;
mod spell_card;
mod vitals;

pub(crate) use screen::{Hud, HudRequest};
