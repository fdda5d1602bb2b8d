use super::{BuiltIn, Filter, KeywordCard, Modification, Steering, Watch};
use crate::prelude::*;
use spellcraft::spell::PartId;
use spellcraft::words::{Meaning, Word};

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
    pub fn word(&self) -> Word {
        let meaning = match &self.script {
            KeywordScript::BuiltIn(built_in) => built_in.meaning(),
            KeywordScript::Path(_) => Meaning::Path,
            KeywordScript::Modifier(modification) => Meaning::ScriptedModifier(modification.facts()),
            KeywordScript::Filter(filter) => Meaning::Filter(filter.passes.kind()),
            KeywordScript::Trigger(watch) => Meaning::Trigger(watch.facts()),
        };
        let card = self.script.card();
        Word {
            id: self.id.clone(),
            name: card.name.to_string(),
            help: card.help.to_string(),
            meaning,
            amounts: card.amounts(),
            dials: Vec::new(),
            phrase: card.phrase.trim().into(),
            opposite: card.opposite.trim().into(),
        }
    }
}
