//! The player: a body that walks, eyes that look, hands that carry, and a wand.

mod casting;
mod eyes;
mod footing;
mod hands;
mod legs;
mod repertoire;
mod swing;
mod wand;

pub use casting::fire;
pub(crate) use casting::spell_in_hand;
pub use eyes::Eyes;
pub use hands::Hands;
pub use legs::Wizard;
pub use repertoire::{equip, spell_on_key, Repertoire};
pub use wand::Wand;
