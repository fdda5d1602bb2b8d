//! What a release offers an older tower, and how that is put to the player.

use crate::prelude::*;
use crate::sim::{spells::SpellManager, world::World};
use spellcraft::tower::NEWEST_EDITION;

#[derive(Clone, Copy)]
pub(crate) enum Upgrade {
    Edition,
    /// This many parts, in the edition that the tower has.
    Parts(usize),
}

impl Upgrade {
    pub fn of(world: &World) -> Result<Option<Self>, GameError> {
        let released = SpellManager::of(world)?.catalogue().candidates_in(NEWEST_EDITION);
        Ok(match world.tower().parts_to_accept(&released).count() {
            // It would put the tower's net in the place of the riddle's.
            _ if world.riddle().is_some() => None,
            _ if world.tower().edition < NEWEST_EDITION => Some(Self::Edition),
            0 => None,
            count => Some(Self::Parts(count)),
        })
    }

    pub fn news(self) -> &'static str {
        match self {
            Self::Edition => "This release has books that can be learnt",
            Self::Parts(_) => "This release has new parts",
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Edition => format!("Move to edition {NEWEST_EDITION}"),
            Self::Parts(count) => format!("Accept new parts ({count})"),
        }
    }

    pub fn question(self) -> String {
        let gain = match self {
            Self::Edition => {
                format!("In edition {NEWEST_EDITION}, each mark keeps its meaning, so what you learn adds up.")
            }
            Self::Parts(_) => "The new parts need room on the glyphs' maps.".into(),
        };
        format!(
            "{gain}\n\nEvery page is read afresh, in your books and your journal, so your chart starts again. \
             Your discoveries, glyphs, seals and wired spells stay. This cannot be undone."
        )
    }
}
