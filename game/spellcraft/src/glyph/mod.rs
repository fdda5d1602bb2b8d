//! Glyphs, and the pages that they are drawn on.

mod features;
mod page;
mod spot;

pub use features::{features, Features, INPUTS, INPUTS_PER_GLYPH};
pub use page::{Mark, Page, PageError, MARKS_PER_GLYPH};
pub use spot::Spot;

use crate::language::named;
use strum::VariantArray as _;
use strum_macros::{FromRepr, IntoStaticStr, VariantArray};

/// How many glyphs a new wizard knows.
pub const STARTING_GLYPHS: usize = 3;

/// The ten glyphs, in the order in which they are learnt. Files name one by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, FromRepr, IntoStaticStr, VariantArray)]
pub enum Glyph {
    Ember,
    Tide,
    Gale,
    Root,
    Moon,
    Eye,
    Thorn,
    Key,
    Coil,
    Crown,
}

impl Glyph {
    pub const ALL: &'static [Glyph] = Self::VARIANTS;

    pub fn from_index(index: usize) -> Option<Self> {
        Self::from_repr(index)
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// In the player's language.
    pub fn shown_name(self) -> &'static str {
        named("glyph", self.name())
    }
}
