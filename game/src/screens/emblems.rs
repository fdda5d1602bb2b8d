//! The words of a spell as icons: all of them for its card, and the most telling for its key.

use crate::prelude::*;
use crate::sim::{spells::SpellManager, world::Tower};
use fyrox::resource::texture::TextureResource;
use spellcraft::spell::{Casting, PartId, Spell, Stage};
use spellcraft::words::{Meaning, Modifier, Vocabulary, Word};

const PLAIN: Color = Color::opaque(240, 226, 190);

fn id_of(meaning: Meaning, words: &Vocabulary) -> Option<PartId> {
    words.meaning(meaning).map(|keyword| keyword.id.clone())
}

/// A stage's element, path and casting, where they are not the usual.
fn manner(stage: &Stage, words: &Vocabulary) -> Vec<PartId> {
    let element = stage.element.and_then(|element| words.meaning(Meaning::Element(element)));
    let path = stage.path.as_ref().and_then(|path| words.get(&path.id));
    let casting = words.meaning(Meaning::Casting(stage.casting)).filter(|_| stage.casting != Casting::Burst);
    [element, path, casting].into_iter().flatten().map(|keyword| keyword.id.clone()).collect()
}

/// Whether a word is hidden on a page until it has been cast: a shape, an effect, or one of the net's flourishes.
pub fn is_secret(word: &Word, manager: &SpellManager, tower: &Tower) -> bool {
    let is_flourish = || manager.net().is_ok_and(|net| net.flourishes().any(|id| *id == word.id));
    !tower.knows(&word.id) && (word.is_shape_or_effect() || is_flourish())
}

/// A word's icon and its colour.
pub fn picture(id: &PartId, manager: &SpellManager) -> (Option<TextureResource>, Color) {
    let catalogue = manager.catalogue();
    let colour = match (catalogue.get(id), catalogue.words().get(id).map(|word| &word.meaning)) {
        (Ok(entry), _) => *entry.card().colour,
        (_, Some(&Meaning::Element(element))) => *manager.rules.look_of(element).tint,
        _ => PLAIN,
    };
    (catalogue.icon(id), colour)
}

/// The words that could stand for a spell, the best first. What it starts with says most about it.
fn candidates(spell: &Spell, words: &Vocabulary) -> Vec<PartId> {
    let of_stage = |stage: &Stage| {
        let modifiers = &stage.modifiers;
        let tricks = [
            (modifiers.split > 1, Modifier::Split),
            (modifiers.ricochet, Modifier::Ricochet),
            (modifiers.trail, Modifier::Trail),
            (modifiers.ghost, Modifier::Ghost),
        ];
        let tricks =
            tricks.into_iter().filter(|trick| trick.0).filter_map(|trick| id_of(Meaning::Modifier(trick.1), words));
        let parts = stage.effects.iter().chain(&stage.shape).map(|part| part.id.clone());
        parts.chain(tricks).chain(manner(stage, words)).collect::<Vec<_>>()
    };
    spell.stages().into_iter().flat_map(of_stage).collect()
}

/// An emblem for each spell, no two alike while there is any choice.
pub fn for_all(spells: &[&Spell], words: &Vocabulary) -> Vec<Option<PartId>> {
    let (lists, mut taken): (Vec<_>, Vec<Option<PartId>>) =
        (spells.iter().map(|spell| candidates(spell, words)).collect(), Vec::new());
    // A shape that several spells start with tells none of them apart.
    let is_common = |id: &PartId| {
        spells.iter().filter(|spell| spell.first.shape.as_ref().is_some_and(|shape| shape.id == *id)).count() > 1
    };
    for list in &lists {
        let best = list.iter().min_by_key(|&id| (taken.contains(&Some(id.clone())), is_common(id)));
        taken.push(best.cloned());
    }
    taken
}
