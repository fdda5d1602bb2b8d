use super::{BuiltIn, Filter, KeywordCard, Modification, Steering, Watch};
use crate::engine::prelude::*;
use spellcraft::{
    spell::{PartId, Path},
    words::{Keyword, Meaning, Modifier, Word},
};

/// A copy of the script on a keyword's prefab.
pub(crate) enum KeywordScript {
    BuiltIn(Box<BuiltIn>),
    Path(Box<dyn Steering>),
    Modifier(Box<dyn Modification>),
    Filter(Box<Filter>),
    Trigger(Box<dyn Watch>),
}

impl KeywordScript {
    pub fn card(&self) -> &KeywordCard {
        match self {
            Self::BuiltIn(built_in) => &built_in.card,
            Self::Path(steering) => steering.card(),
            Self::Modifier(modification) => modification.card(),
            Self::Filter(filter) => &filter.card,
            Self::Trigger(watch) => watch.card(),
        }
    }

    /// Whether its amounts can be used.
    pub fn check(&self) -> Result<(), String> {
        let least = match self {
            Self::BuiltIn(built_in) => built_in.least_amount(),
            Self::Filter(filter) => filter.least_amount(),
            _ => None,
        };
        let card = self.card();
        match (card.amounts(), least) {
            (None, None) => Ok(()),
            (None, Some(_)) => Err("what it does needs an amount, so choose a Unit".into()),
            (_, Some(least)) if *card.least < least => Err(format!("Least must be {least} or more")),
            (Some(amounts), _) => [*card.unset, *card.suggested]
                .into_iter()
                .all(|amount| {
                    amounts.range.contains(&amount) && amounts.nearest(amount) == amount && amount.is_finite()
                })
                .then_some(())
                .ok_or_else(|| "Unset and Suggested must be amounts from Least to Most".into()),
        }
    }
}

pub(crate) struct KeywordEntry {
    pub id: PartId,
    pub script: KeywordScript,
    /// Its prefab, if that has a Look. Each shape of its stage wears it.
    pub badge: Option<ModelResource>,
}

impl KeywordEntry {
    /// As the compiler knows it.
    pub fn keyword(&self) -> Keyword {
        let (meaning, is_scripted) = match &self.script {
            KeywordScript::BuiltIn(built_in) => (built_in.meaning(), false),
            KeywordScript::Path(path) => {
                (Meaning::Path(path.built_in().unwrap_or(Path::Curve)), path.built_in().is_none())
            }
            KeywordScript::Modifier(modification) => (Meaning::Modifier(modification.is_idle_as()), true),
            KeywordScript::Filter(_) => (Meaning::Modifier(Modifier::Delay), true),
            KeywordScript::Trigger(watch) => (Meaning::Trigger(watch.is_like()), true),
        };
        let card = self.script.card();
        let (name, help) = (card.name.to_string(), card.help.to_string());
        let word = Word { id: self.id.clone(), name, help, meaning, amounts: card.amounts(), dials: Vec::new() };
        let mut keyword = Keyword::new(word, card.phrase.trim(), card.opposite.trim());
        keyword.is_scripted = is_scripted;
        match &self.script {
            KeywordScript::Modifier(own) => (keyword.needs, keyword.employs) = (own.needs(), own.employs()),
            KeywordScript::Filter(_) => keyword.is_filter = true,
            KeywordScript::Trigger(watch) => (keyword.needs, keyword.excuse) = (watch.needs(), watch.excuse().into()),
            KeywordScript::BuiltIn(_) | KeywordScript::Path(_) => {}
        }
        keyword
    }
}
