use super::{effects::Effect, shapes::Shape, PartCard};
use crate::engine::{self, prelude::*};
use fyrox::{asset::manager::ResourceManager, resource::model::Model, script::Script};
use spellcraft::{
    net::Candidate,
    spell::{Level, PartId, PartKind},
    words::{Meaning, ShapeFacts, Vocabulary, Word},
};
use std::{path::Path, sync::Arc};

/// Every prefab in these folders is a part.
pub const PART_FOLDERS: [&str; 2] = ["data/spells/shapes", "data/spells/effects"];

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
}

impl Entry {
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

    fn word(&self) -> Word {
        let card = self.card();
        let (meaning, amounts, dials) = match &self.behaviour {
            Behaviour::Effect(effect) => (Meaning::Effect, effect.amounts(), effect.dials()),
            Behaviour::Shape(shape) => {
                let noun = if card.noun.is_empty() { card.name.to_lowercase() } else { card.noun.to_string() };
                let facts = ShapeFacts {
                    noun,
                    mobility: shape.mobility(),
                    hits_once: shape.hits_once(),
                    seconds: Level::ALL.map(|range| shape.seconds(range)),
                };
                (Meaning::Shape(facts), None, shape.dials())
            }
        };
        Word { id: self.id.clone(), name: card.name.to_string(), help: card.help.to_string(), meaning, amounts, dials }
    }
}

/// All shapes and effects, in the order of their ids.
#[derive(Default)]
pub struct Catalogue {
    entries: Vec<Entry>,
    words: Arc<Vocabulary>,
}

impl Catalogue {
    /// Reads the part prefabs, which must have finished loading. A faulty one is reported and left out.
    pub fn find(resources: &ResourceManager, mut report: impl FnMut(String)) -> Self {
        let mut catalogue = Self::default();
        for path in PART_FOLDERS.iter().flat_map(|folder| engine::prefabs_under(resources, folder)) {
            if let Err(problem) = catalogue.add(resources, &path) {
                report(format!("{}: {problem}", path.display()));
            }
        }
        for entry in catalogue.entries() {
            if let Behaviour::Effect(effect) = &entry.behaviour {
                effect
                    .check(&catalogue)
                    .unwrap_or_else(|problem| report(format!("the effect {:?}: {problem}", entry.id)));
            }
        }
        catalogue.words = Vocabulary::new(catalogue.entries().map(Entry::word)).into();
        catalogue
    }

    fn add(&mut self, resources: &ResourceManager, path: &Path) -> Result<(), String> {
        let prefab = resources.try_request::<Model>(path).filter(|prefab| prefab.is_ok()).ok_or("it did not load")?;
        let behaviour =
            prefab.data_ref().get_scene().graph.linear_iter().flat_map(|node| node.scripts()).find_map(behaviour_of);
        let mut entry =
            Entry { id: "".into(), behaviour: behaviour.ok_or("it has no shape or effect script")?, prefab };
        entry.id = entry.card().id.as_str().into();
        if entry.id.is_empty() {
            return Err("its card has no id".into());
        }
        if self.words.get(&entry.id).is_some() {
            return Err(format!("the id {:?} is a word of the spell language", entry.id));
        }
        let Err(place) = self.place_of(&entry.id) else {
            return Err(format!("another prefab already has the part id {:?}", entry.id));
        };
        self.entries.insert(place, entry);
        Ok(())
    }

    fn place_of(&self, id: &str) -> Result<usize, usize> {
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

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    /// The parts as the net sees them.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.entries().map(|entry| Candidate { id: entry.id.clone(), kind: entry.kind() }).collect()
    }

    /// The whole language: these parts and the keywords.
    pub fn words(&self) -> &Arc<Vocabulary> {
        &self.words
    }
}

fn behaviour_of(script: &Script) -> Option<Behaviour> {
    super::shapes::SCRIPTS.iter().chain(super::effects::SCRIPTS).find_map(|kind| (kind.read)(script))
}

/// A script that makes a prefab a part.
pub struct PartScript {
    pub name: &'static str,
    pub register: fn(&fyrox::script::constructor::ScriptConstructorContainer, &str),
    read: fn(&Script) -> Option<Behaviour>,
}

impl PartScript {
    pub const fn shape<T: Shape + ScriptTrait + TypeUuidProvider + Default + Clone>(name: &'static str) -> Self {
        Self {
            name,
            register: |scripts, name| _ = scripts.add::<T>(name),
            read: |script| Some(Behaviour::Shape(Box::new(script.cast::<T>()?.clone()))),
        }
    }

    pub const fn effect<T: Effect + ScriptTrait + TypeUuidProvider + Default + Clone>(name: &'static str) -> Self {
        Self {
            name,
            register: |scripts, name| _ = scripts.add::<T>(name),
            read: |script| Some(Behaviour::Effect(Box::new(script.cast::<T>()?.clone()))),
        }
    }
}
