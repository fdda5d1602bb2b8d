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
            Self::Edition => tr!("upgrade-release-books-can"),
            Self::Parts(_) => tr!("upgrade-release-new-parts"),
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Edition => tr!("upgrade-move-edition", newest_edition = NEWEST_EDITION),
            Self::Parts(count) => tr!("upgrade-accept-new-parts", count),
        }
    }

    pub fn question(self) -> String {
        let gain = match self {
            Self::Edition => {
                tr!("upgrade-edition-each-mark", newest_edition = NEWEST_EDITION)
            }
            Self::Parts(_) => tr!("upgrade-new-parts-need").into(),
        };
        tr!("upgrade-every-page-read", gain)
    }
}
