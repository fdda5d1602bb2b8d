use super::{Modifier, Word};

/// A word that is not a shape or an effect.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Keyword {
    pub word: Word,
    /// Its words in a spell's sentence, where `#` stands for the amount.
    pub phrase: String,
    /// The same for a multiplier under 1.
    pub opposite: String,
    /// Whether it is a path, a modifier or a trigger that the compiler knows only by its id, and passes on for a script to carry out.
    /// Its meaning then gives only its category, and the stages in which it would be idle.
    pub is_scripted: bool,
    /// Whether it is a scripted modifier that chooses which things its stage heeds.
    pub is_filter: bool,
    /// The modifier without which it does nothing.
    pub needs: Option<Modifier>,
    /// A modifier that it gives a use to, in any stage.
    pub employs: Option<Modifier>,
    /// Why a scripted trigger may not have fired, where `#` stands for its stage's shape.
    pub excuse: String,
}

impl Keyword {
    pub fn new(word: Word, phrase: &str, opposite: &str) -> Self {
        Self {
            word,
            phrase: phrase.into(),
            opposite: opposite.into(),
            is_scripted: false,
            is_filter: false,
            needs: None,
            employs: None,
            excuse: String::new(),
        }
    }

    /// Its words for an amount, if it has any.
    pub(crate) fn phrase_for(&self, amount: f32) -> Option<String> {
        let phrase = if amount < 1.0 && !self.opposite.is_empty() { &self.opposite } else { &self.phrase };
        (!phrase.is_empty()).then(|| phrase.replace('#', &amount.to_string()))
    }
}
