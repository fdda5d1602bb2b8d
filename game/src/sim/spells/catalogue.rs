//! Every word of the language, with its script. An effect can be made of others, so what an effect is stands here too.

use super::{
    edition::Edition,
    filters::Filters,
    keywords::{KeywordEntry, KeywordScript, Modification, Steering, Watch},
    shape::Shape,
    Boost, HasCard, Hit, PartCard,
};
use crate::prelude::*;
use crate::sim::world::{Bond, Source, World};
use fyrox::resource::texture::TextureResource;
use spellcraft::net::Candidate;
use spellcraft::spell::{Part, PartId, PartKind, Stage};
use spellcraft::words::{Amounts, Dial, Vocabulary};
use std::sync::Arc;

pub trait Effect: HasCard<PartCard> + Send {
    /// The amounts that a spell may give it, if it takes any.
    fn amounts(&self) -> Option<Amounts>;

    /// The levels that make a difference to it.
    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power]
    }

    /// Whether it does anything where its shape hits no thing.
    fn acts_on_walls(&self) -> bool {
        false
    }

    /// Whether it is made of other effects.
    fn is_composite(&self) -> bool {
        false
    }

    /// Whether what it names among the other parts exists.
    fn check(&self, _: &Catalogue) -> Result<(), String> {
        Ok(())
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult;
}

/// An effect as one stage of one cast delivers it.
pub struct EffectContext<'a> {
    pub part: &'a Part,
    /// The effect's own prefab.
    pub look: &'a ModelResource,
    pub source: &'a Source,
    pub(super) catalogue: &'a Catalogue,
    pub(super) boost: Boost,
    pub(super) bond: Option<Bond>,
    pub(super) default_seconds: f32,
}

/// A copy of the script on a part's prefab.
pub enum Behaviour {
    Shape(Box<dyn Shape>),
    Effect(Box<dyn Effect>),
}

pub struct Entry {
    pub id: PartId,
    pub behaviour: Behaviour,
    /// Its children are the part's look. Holding it also keeps it loaded.
    pub prefab: ModelResource,
    /// For a part that is not in every edition.
    pub(super) edition: Option<Edition>,
    /// Whether every player has it.
    pub(super) is_shipped: bool,
    /// Whether it comes from the level's pack, and so never becomes a tower's.
    pub(super) is_guest: bool,
}

impl Entry {
    pub fn candidate(&self) -> Candidate {
        Candidate { id: self.id.clone(), kind: self.kind() }
    }

    pub fn card(&self) -> &PartCard {
        match &self.behaviour {
            Behaviour::Shape(shape) => shape.card(),
            Behaviour::Effect(effect) => effect.card(),
        }
    }

    pub fn kind(&self) -> PartKind {
        match self.behaviour {
            Behaviour::Shape(_) => PartKind::Shape,
            Behaviour::Effect(_) => PartKind::Effect,
        }
    }
}

/// The shapes and effects in the order of their ids, and the keywords in their own.
#[derive(Default)]
pub struct Catalogue {
    pub(super) entries: Vec<Entry>,
    pub(super) keywords: Vec<KeywordEntry>,
    pub(super) words: Arc<Vocabulary>,
}

impl Catalogue {
    pub(super) fn filters_of(&self, kind: super::Passes) -> Vec<PartId> {
        let is_so =
            |entry: &&KeywordEntry| matches!(&entry.script, KeywordScript::Filter(filter) if *filter.passes == kind);
        self.keywords.iter().filter(is_so).map(|entry| entry.id.clone()).collect()
    }

    pub(super) fn place_of(&self, id: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| (*entry.id).cmp(id))
    }

    pub(super) fn at(&self, place: usize) -> &Entry {
        &self.entries[place]
    }

    pub fn get(&self, id: &str) -> Result<&Entry, GameError> {
        self.place_of(id)
            .map(|place| self.at(place))
            .map_err(|_| GameError::str(format!("no prefab has the part id {id:?}")))
    }

    pub fn has(&self, part: &Candidate) -> bool {
        self.place_of(&part.id).is_ok_and(|place| self.at(place).kind() == part.kind)
    }

    /// A shape, and its place for [`Self::at`].
    pub(super) fn shape(&self, id: &str) -> Result<(usize, &dyn Shape), GameError> {
        match (self.place_of(id), &self.get(id)?.behaviour) {
            (Ok(place), Behaviour::Shape(shape)) => Ok((place, &**shape)),
            _ => Err(GameError::str(format!("{id:?} is an effect, not a shape"))),
        }
    }

    /// The place for [`Self::steering`] of a stage's path, unless that is straight.
    pub(super) fn path_of(&self, stage: &Stage) -> Result<Option<usize>, GameError> {
        let Some(path) = &stage.path else { return Ok(None) };
        let place = self.keywords.iter().position(|entry| entry.id == path.id);
        place.map(Some).ok_or_else(|| GameError::str("no prefab has the spell's path"))
    }

    pub(super) fn steering(&self, place: usize) -> Option<&dyn Steering> {
        let KeywordScript::Path(steering) = &self.keywords[place].script else { return None };
        Some(&**steering)
    }

    /// The scripts of a stage's scripted modifiers, each with its amount.
    pub(super) fn modifications<'a>(&'a self, stage: &'a Stage) -> impl Iterator<Item = (&'a dyn Modification, f32)> {
        stage.modifiers.scripted.iter().filter_map(|part| match &self.keyword(&part.id)?.script {
            KeywordScript::Modifier(modification) => Some((&**modification, part.amount.unwrap_or_default())),
            _ => None,
        })
    }

    pub(super) fn filters(&self, source: &Source) -> Filters {
        let tests = source.stage.filters.iter().filter_map(|part| match &self.keyword(&part.id)?.script {
            KeywordScript::Filter(filter) => Some(filter.test(part.amount.unwrap_or_default())),
            _ => None,
        });
        Filters::new(tests.collect(), source.cast.caster)
    }

    pub(super) fn watch(&self, id: &str) -> Option<&dyn Watch> {
        let KeywordScript::Trigger(watch) = &self.keyword(id)?.script else { return None };
        Some(&**watch)
    }

    pub(super) fn keyword(&self, id: &str) -> Option<&KeywordEntry> {
        self.keywords.iter().find(|entry| &*entry.id == id)
    }

    /// The picture of any word.
    pub fn icon(&self, id: &str) -> Option<TextureResource> {
        let of_part = self.place_of(id).ok().map(|place| &self.at(place).card().icon);
        of_part.or_else(|| Some(&self.keyword(id)?.script.card().icon))?.clone_inner()
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    /// The whole language: these parts and the keywords.
    pub fn words(&self) -> &Arc<Vocabulary> {
        &self.words
    }
}
