use super::{Keyword, Meaning, ShapeFacts, Word};
use crate::spell::{PartId, Stage};

/// Every word, by category.
#[derive(Clone, Debug, PartialEq)]
pub struct Vocabulary {
    words: Vec<Word>,
    keywords: Vec<Keyword>,
    /// The ids of the scripted ones, since the compiler asks for each node.
    scripted: Vec<PartId>,
}

impl Vocabulary {
    /// `parts` are the shapes and the effects. Within a category, words keep their order.
    pub fn of(keywords: Vec<Keyword>, parts: impl IntoIterator<Item = Word>) -> Self {
        let mut words: Vec<_> = keywords.iter().map(|keyword| keyword.word.clone()).chain(parts).collect();
        words.sort_by_key(Word::category);
        let scripted =
            keywords.iter().filter(|keyword| keyword.is_scripted).map(|keyword| keyword.word.id.clone()).collect();
        Self { words, keywords, scripted }
    }

    pub fn keyword(&self, id: &str) -> Option<&Keyword> {
        self.keywords.iter().find(|keyword| &*keyword.word.id == id)
    }

    pub(crate) fn is_scripted(&self, id: &str) -> bool {
        self.scripted.iter().any(|scripted| &**scripted == id)
    }

    /// The first keyword that has a built-in meaning.
    pub fn meaning(&self, meaning: Meaning) -> Option<&Keyword> {
        self.keywords.iter().find(|keyword| !keyword.is_scripted && keyword.word.meaning == meaning)
    }

    pub fn path_of(&self, stage: &Stage) -> Option<&Keyword> {
        stage
            .scripted_path
            .as_ref()
            .map_or_else(|| self.meaning(Meaning::Path(stage.path)), |path| self.keyword(&path.id))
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

    /// The words that match what was typed, best first: by name, then by category or help.
    pub fn search(&self, typed: &str) -> Vec<&Word> {
        let plain = |text: &str| text.trim().to_lowercase().replace('-', " ");
        let typed = plain(typed);
        let rank = |word: &Word| {
            let (name, category) = (plain(&word.name), <&str>::from(word.category()));
            let in_name = name.contains(&typed) || plain(&word.id).contains(&typed);
            [
                name == typed,
                name.starts_with(&typed),
                in_name,
                category.starts_with(&typed),
                plain(&word.help).contains(&typed),
            ]
            .iter()
            .position(|&matches| matches)
        };
        let mut found: Vec<_> = self.words.iter().filter(|word| rank(word).is_some()).collect();
        found.sort_by_key(|word| rank(word));
        found
    }
}
