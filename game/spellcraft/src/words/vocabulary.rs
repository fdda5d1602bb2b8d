use super::{Meaning, Modifier, ShapeFacts, Word};
use crate::language::{folded, named};
use crate::spell::{Casting, Part, Stage};

/// Every word, by category.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vocabulary {
    words: Vec<Word>,
}

impl Vocabulary {
    /// Within a category, words keep their order.
    pub fn new(words: impl IntoIterator<Item = Word>) -> Self {
        let mut words: Vec<_> = words.into_iter().collect();
        words.sort_by_key(Word::category);
        Self { words }
    }

    /// A stage's element, path, casting, modifiers and filters, where they are not the usual, each with its amount.
    /// A size is given by its width.
    pub fn keywords_in(&self, stage: &Stage) -> Vec<(&Word, Option<f32>)> {
        let modifiers = &stage.modifiers;
        let built_in = |meaning, amount| Some((self.meaning(meaning)?, amount));
        let named = |part: &Part| Some((self.get(&part.id)?, part.amount));
        let manner = [
            stage.element.and_then(|element| built_in(Meaning::Element(element), None)),
            stage.path.as_ref().and_then(named),
            built_in(Meaning::Casting(stage.casting), None).filter(|_| stage.casting != Casting::Burst),
        ];
        let graded = [
            (Modifier::Damage, modifiers.damage, 1.0),
            (Modifier::CastSpeed, modifiers.cast_speed, 1.0),
            (Modifier::Speed, modifiers.speed, 1.0),
            (Modifier::Duration, modifiers.duration, 1.0),
            (Modifier::Force, modifiers.force, 1.0),
            (Modifier::Size, modifiers.size[0], 1.0),
            (Modifier::Delay, modifiers.delay, 0.0),
            (Modifier::Split, modifiers.split as f32, 1.0),
            (Modifier::Every, modifiers.every as f32, 1.0),
        ]
        .map(|(modifier, amount, usual)| {
            (amount != usual).then(|| built_in(Meaning::Modifier(modifier), Some(amount)))?
        });
        let flagged = [
            (Modifier::Piercing, modifiers.piercing),
            (Modifier::Ghost, modifiers.ghost),
            (Modifier::Ricochet, modifiers.ricochet),
            (Modifier::Trail, modifiers.trail),
        ]
        .map(|(modifier, is_on)| is_on.then(|| built_in(Meaning::Modifier(modifier), None))?);
        let others = modifiers.scripted.iter().chain(&stage.filters).map(named);
        manner.into_iter().chain(graded).chain(flagged).chain(others).flatten().collect()
    }

    /// The first word that has a meaning.
    pub fn meaning(&self, meaning: Meaning) -> Option<&Word> {
        self.words.iter().find(|word| word.meaning == meaning)
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn get(&self, id: &str) -> Option<&Word> {
        self.words.iter().find(|word| &*word.id == id)
    }

    pub fn shape(&self, id: &str) -> Option<&ShapeFacts> {
        match &self.get(id)?.meaning {
            Meaning::Shape(facts) => Some(facts),
            _ => None,
        }
    }

    /// The words that match what was typed, in the player's language or in English. The best are first: by name, then by category or help.
    pub fn search(&self, typed: &str) -> Vec<&Word> {
        let typed = folded(typed);
        let rank = |word: &Word| {
            let category = <&str>::from(word.category());
            let names = [word.shown_name(), &word.name, &word.id].map(folded);
            [
                names.contains(&typed),
                names.iter().any(|name| name.starts_with(&typed)),
                names.iter().any(|name| name.contains(&typed)),
                [named("category", category), category].iter().any(|own| folded(own).starts_with(&typed)),
                [word.shown_help(), &word.help].iter().any(|own| folded(own).contains(&typed)),
            ]
            .iter()
            .position(|&matches| matches)
        };
        if typed.is_empty() {
            return self.words.iter().collect();
        }
        let mut found: Vec<_> = self.words.iter().filter(|word| rank(word).is_some()).collect();
        found.sort_by_cached_key(|word| rank(word));
        found
    }
}
