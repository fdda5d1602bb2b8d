//! The player: a body that walks, eyes that look, hands that carry, and a wand.

mod casting;
mod eyes;
mod footing;
mod guests;
mod hands;
mod left_hand;
mod legs;
mod repertoire;
mod sway;
mod swing;
mod wand;

pub(crate) use casting::spell_in_hand;
pub use casting::{fire, fire_page};
pub use eyes::Eyes;
pub use guests::add_guest;
pub(crate) use hands::Hands;
pub(crate) use left_hand::LeftHand;
pub use legs::Wizard;
pub(super) use repertoire::equip;
pub(crate) use repertoire::{spell_on_key, Repertoire};
pub use wand::Wand;
