use super::{Group, Keyword, Meaning, Modifier, ShapeFacts, Word};
use crate::spell::{Casting, Part, PartId, Path, Stage};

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
        words.sort_by_key(|word| group_among(&keywords, word));
        let scripted =
            keywords.iter().filter(|keyword| keyword.is_scripted).map(|keyword| keyword.word.id.clone()).collect();
        Self { words, keywords, scripted }
    }

    pub fn keyword(&self, id: &str) -> Option<&Keyword> {
        self.keywords.iter().find(|keyword| &*keyword.word.id == id)
    }

    pub fn group_of(&self, word: &Word) -> Group {
        group_among(&self.keywords, word)
    }

    /// A stage's element, path, casting, modifiers and filters, where they are not the usual, each with its amount.
    /// A size is given by its width.
    pub fn keywords_in(&self, stage: &Stage) -> Vec<(&Keyword, Option<f32>)> {
        let modifiers = &stage.modifiers;
        let built_in = |meaning, amount| Some((self.meaning(meaning)?, amount));
        let scripted = |part: &Part| Some((self.keyword(&part.id)?, part.amount));
        let path = match &stage.scripted_path {
            Some(path) => scripted(path),
            None => built_in(Meaning::Path(stage.path), None).filter(|_| stage.path != Path::Straight),
        };
        let manner = [
            stage.element.and_then(|element| built_in(Meaning::Element(element), None)),
            path,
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
        ]
        .map(|(modifier, amount, usual)| {
            (amount != usual).then(|| built_in(Meaning::Modifier(modifier), Some(amount)))?
        });
        let flagged = [Modifier::Piercing, Modifier::Ghost, Modifier::Ricochet, Modifier::Trail]
            .into_iter()
            .zip([modifiers.piercing, modifiers.ghost, modifiers.ricochet, modifiers.trail])
            .map(|(modifier, is_so)| is_so.then(|| built_in(Meaning::Modifier(modifier), None))?);
        manner
            .into_iter()
            .chain(graded)
            .chain(flagged)
            .chain(modifiers.scripted.iter().map(scripted))
            .flatten()
            .collect()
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
            let (name, category) = (plain(&word.name), <&str>::from(self.group_of(word)));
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

fn group_among(keywords: &[Keyword], word: &Word) -> Group {
    match keywords.iter().any(|keyword| keyword.is_filter && keyword.word.id == word.id) {
        true => Group::Filter,
        false => word.category().into(),
    }
}
