//! What a change to a page has done to its spell.

use crate::language::named;
use crate::spell::{PartLevels, Spell};
use crate::tr;
use crate::words::{Vocabulary, Word};

/// Each word of a spell once, with its levels.
fn words_in<'a>(spell: &Spell, words: &'a Vocabulary) -> Vec<(&'a Word, PartLevels)> {
    let parts = spell.parts().filter_map(|part| Some((words.get(&part.id)?, part.levels())));
    let keywords = spell.stages().into_iter().flat_map(|stage| words.keywords_in(stage));
    let mut found: Vec<(&Word, PartLevels)> = Vec::new();
    for (word, levels) in parts.chain(keywords.map(|(keyword, _)| (keyword, PartLevels::default()))) {
        if found.iter().all(|(other, _)| other.id != word.id) {
            found.push((word, levels));
        }
    }
    found
}

/// Such as "Orb became Lance" and "Grow: power 2 to 3". Of a word that `is_known` denies, it tells only that it is there.
pub fn contrast(before: &Spell, after: &Spell, words: &Vocabulary, is_known: impl Fn(&Word) -> bool) -> Vec<String> {
    let (old, new) = (words_in(before, words), words_in(after, words));
    let levels_in = |all: &[(&Word, PartLevels)], word: &Word| Some(all.iter().find(|(own, _)| own.id == word.id)?.1);
    let name = |word: &Word| {
        if is_known(word) {
            word.shown_name().to_owned()
        } else {
            tr!("contrast-something-unknown").into()
        }
    };
    let mut lost: Vec<_> = old.iter().map(|old| old.0).filter(|word| levels_in(&new, word).is_none()).collect();
    let (mut swaps, mut shifts) = (Vec::new(), Vec::new());
    for &(word, mut now) in &new {
        let Some(mut was) = levels_in(&old, word) else {
            let like = lost.iter().position(|other| other.category() == word.category());
            swaps.push(match like.map(|place| lost.remove(place)).filter(|other| is_known(other)) {
                Some(other) => tr!("contrast-became", old = other.shown_name(), new = name(word)),
                None => tr!("contrast-gained", word = name(word)),
            });
            continue;
        };
        let moved = word.dials.iter().filter(|_| is_known(word)).filter_map(|&dial| {
            let (from, to) = (was.dial(dial).number(), now.dial(dial).number());
            (from != to).then(|| tr!("contrast-level", dial = named("dial", dial.into()), from, to))
        });
        let moved: Vec<_> = moved.collect();
        shifts.extend(
            (!moved.is_empty())
                .then(|| tr!("name-and-text", name = word.shown_name(), text = moved.join(tr!("list-separator")))),
        );
    }
    swaps
        .into_iter()
        .chain(lost.into_iter().map(|word| tr!("contrast-lost", word = name(word))))
        .chain(shifts)
        .collect()
}
