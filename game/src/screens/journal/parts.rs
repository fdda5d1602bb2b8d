//! The journal's badges: one for each part that has been discovered, and one for all the rest.

use super::layout::PartBadge;
use crate::prelude::*;
use crate::screens::emblems;
use crate::sim::{spells::SpellManager, world::Tower};
use crate::widgets::List;
use fyrox::{gui::UserInterface, resource::texture::TextureResource};
use spellcraft::spell::{PartId, PartKind};
use spellcraft::words::Word;
use std::collections::BTreeSet;

const UNKNOWN: Color = Color::opaque(130, 115, 110);

/// The shapes, the effects and the flourishes, those that are known first. An older tower does not list the parts that it has yet to accept.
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
    let mut lists: [Vec<&Word>; 3] = [
        of_kind(PartKind::Shape),
        of_kind(PartKind::Effect),
        catalogue.words().words().iter().filter(is_flourish).collect(),
    ];
    lists.iter_mut().for_each(|words| words.sort_by_key(|word| !tower.knows(&word.id)));
    lists
}

pub fn about(word: &Word) -> String {
    word.explained()
}

pub struct Badges<'a> {
    pub manager: &'a SpellManager,
    pub tower: &'a Tower,
    pub picked: Option<&'a PartId>,
    pub unknown: Option<&'a TextureResource>,
}

impl Badges<'_> {
    /// Returns what to say of the one under the cursor.
    pub fn fill(&self, ui: &mut UserInterface, list: &mut List<PartBadge>, words: &[&Word]) -> Option<String> {
        let (known, mut said) = (words.partition_point(|word| self.tower.knows(&word.id)), None);
        list.fill(ui, words.iter().take(known + 1), |ui, badge, word| {
            let is_known = self.tower.knows(&word.id);
            if badge.is_pointed_at(ui) {
                said = Some(if is_known { about(word) } else { self.about_the_rest(&words[known..]) });
            }
            let (icon, colour) =
                if is_known { emblems::picture(&word.id, self.manager) } else { (self.unknown.cloned(), UNKNOWN) };
            badge.icon.set_tinted(ui, icon.as_ref(), colour);
            badge.picked.show(ui, self.picked == Some(&word.id));
        });
        said
    }

    fn about_the_rest(&self, words: &[&Word]) -> String {
        let glyphs: BTreeSet<_> = words.iter().filter_map(|word| self.manager.catalogue().glyph_of(&word.id)).collect();
        let names: Vec<_> = glyphs.into_iter().map(|glyph| glyph.shown_name()).collect();
        let hint = match words.iter().any(|word| word.is_shape_or_effect()) {
            false => tr!("journal-glyph-drawn-more").into(),
            true if names.is_empty() => String::new(),
            true => tr!("journal-some-need-glyph", names = names.join(tr!("list-separator"))),
        };
        tr!("journal-not-discovered-yet", count = words.len(), hint)
    }
}
