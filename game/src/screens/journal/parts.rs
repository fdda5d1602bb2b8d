//! The journal's badges, one for each part that a page can have.

use super::layout::PartBadge;
use crate::prelude::*;
use crate::screens::emblems;
use crate::sim::{spells::SpellManager, world::Tower};
use crate::widgets::List;
use fyrox::{gui::UserInterface, resource::texture::TextureResource};
use spellcraft::spell::{PartId, PartKind};
use spellcraft::words::Word;

const UNKNOWN: Color = Color::opaque(130, 115, 110);

/// The shapes, the effects and the flourishes. An older tower does not show the parts that it has yet to accept.
pub fn listed<'a>(manager: &'a SpellManager, tower: &Tower) -> [Vec<&'a Word>; 3] {
    let (catalogue, net) = (manager.catalogue(), manager.net().ok());
    let is_read = |id: &PartId| {
        net.is_some_and(|net| net.candidates().any(|part| part.id == *id)) || tower.discoveries.contains(id)
    };
    let of_kind = |kind| {
        let entries = catalogue.entries().filter(|entry| entry.kind() == kind && is_read(&entry.id));
        entries.filter_map(|entry| catalogue.words().get(&entry.id)).collect()
    };
    let is_flourish = |word: &&Word| net.is_some_and(|net| net.flourishes().any(|id| *id == word.id));
    [
        of_kind(PartKind::Shape),
        of_kind(PartKind::Effect),
        catalogue.words().words().iter().filter(is_flourish).collect(),
    ]
}

pub struct Badges<'a> {
    pub manager: &'a SpellManager,
    pub tower: &'a Tower,
    pub picked: Option<&'a PartId>,
    pub unknown: Option<&'a TextureResource>,
}

impl Badges<'_> {
    /// Returns what to say of the one under the cursor.
    pub fn fill(&self, ui: &mut UserInterface, list: &mut List<PartBadge>, words: Vec<&Word>) -> Option<String> {
        let mut about = None;
        list.fill(ui, words, |ui, badge, word| {
            let is_known = self.tower.knows(&word.id);
            if badge.is_pointed_at(ui) {
                about = Some(match (is_known, self.manager.catalogue().glyph_of(&word.id)) {
                    (true, _) => format!("{}: {} Click for its pages.", word.name, word.help),
                    (false, Some(glyph)) => {
                        format!("Not discovered yet. Only a page with {} can cast it.", glyph.name())
                    }
                    (false, None) if word.is_shape_or_effect() => "Not discovered yet.".into(),
                    (false, None) => {
                        "Not discovered yet. A glyph that is drawn more than once can bring a flourish.".into()
                    }
                });
            }
            let (icon, colour) =
                if is_known { emblems::picture(&word.id, self.manager) } else { (self.unknown.cloned(), UNKNOWN) };
            badge.icon.set_tinted(ui, icon.as_ref(), colour);
            badge.picked.show(ui, self.picked == Some(&word.id));
        });
        about
    }
}
