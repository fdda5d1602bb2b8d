//! Reading the language, and the game's reactions, from their prefabs.

use super::{
    edition::Edition,
    effects,
    keywords::{BuiltIn, Filter, KeywordEntry, KeywordScript},
    modifiers,
    part_script::{Found, PartScript},
    paths, shapes, triggers, Behaviour, Catalogue, Entry,
};
use crate::assets;
use crate::levels::Shipped;
use crate::sim::world::{Look, Matter, Matters, Reaction, Reactions};
use fyrox::{asset::manager::ResourceManager, resource::model::Model};
use spellcraft::spell::{PartId, PartLevel};
use spellcraft::words::{Meaning, ShapeFacts, Vocabulary, Word};
use std::path::{Path, PathBuf};

/// Every prefab in these folders is a shape or an effect.
const PART_FOLDERS: [&str; 2] = ["data/spells/shapes", "data/spells/effects"];
/// Every prefab in this one is another word. They are read first, so that no part can take one's id.
const KEYWORD_FOLDER: &str = "data/spells/keywords";
const REACTIONS: &str = "data/spells/reactions.rgs";

const MATTERS: &str = "data/spells/matters.rgs";

const FILTER: PartScript = PartScript::new::<Filter>("Filter", |script| {
    Some(Found::Keyword(KeywordScript::Filter(script.cast::<Filter>()?.clone().into())))
});

const BUILT_IN: PartScript = PartScript::new::<BuiltIn>("Keyword: Built In", |script| {
    Some(Found::Keyword(KeywordScript::BuiltIn(script.cast::<BuiltIn>()?.clone().into())))
});

pub(crate) fn part_scripts() -> impl Iterator<Item = &'static PartScript> {
    [shapes::SCRIPTS, effects::SCRIPTS, paths::SCRIPTS, modifiers::SCRIPTS, triggers::SCRIPTS, &[BUILT_IN, FILTER]]
        .into_iter()
        .flatten()
}

/// The prefabs of the words that are below a pack's root, or with an empty one, the game's own.
pub(crate) fn word_files(resources: &ResourceManager, root: &Path) -> Vec<PathBuf> {
    let folders = [KEYWORD_FOLDER].into_iter().chain(PART_FOLDERS);
    folders.flat_map(|folder| assets::prefabs_under(resources, &root.join(folder).to_string_lossy())).collect()
}

/// The prefabs that every level's magic needs.
pub(crate) fn magic_files(resources: &ResourceManager) -> impl Iterator<Item = PathBuf> + '_ {
    word_files(resources, "".as_ref()).into_iter().chain([REACTIONS.into(), MATTERS.into()])
}

pub(crate) fn usual_reactions(resources: &ResourceManager) -> Result<Vec<Reaction>, String> {
    let script = assets::script_in::<Reactions>(&resources.request::<Model>(REACTIONS));
    script.map(|script| script.list.take()).map_err(|problem| format!("{REACTIONS} {problem}"))
}

pub(super) fn matters(resources: &ResourceManager) -> Result<Vec<Matter>, String> {
    let script = assets::script_in::<Matters>(&resources.request::<Model>(MATTERS));
    script.map(|script| script.list.take()).map_err(|problem| format!("{MATTERS} {problem}"))
}

impl Catalogue {
    /// Reads the words' prefabs, which must have finished loading. A faulty one is reported and left out.
    pub fn find(resources: &ResourceManager, report: impl FnMut(String)) -> Self {
        Self::find_with_pack(resources, None, report)
    }

    /// With the words of the pack that has this root, too.
    pub(crate) fn find_with_pack(
        resources: &ResourceManager,
        pack: Option<&Path>,
        mut report: impl FnMut(String),
    ) -> Self {
        let mut catalogue = Self::default();
        let guests = pack.map(|root| word_files(resources, root)).unwrap_or_default();
        let mut own = word_files(resources, "".as_ref());
        let listed = Shipped::read().ok();
        // The web has no list, and no loose files either.
        let is_shipped = |path: &Path| {
            let id = resources.state().resource_registry.lock().path_to_uuid(path);
            listed.as_ref().is_none_or(|listed| id.is_some_and(|id| listed.has(id)))
        };
        // In a designer's project, the pack's words are also there as loose files, which no player has.
        own.retain(|path| guests.is_empty() || is_shipped(path));
        for (path, root) in own.iter().map(|path| (path, None)).chain(guests.iter().map(|path| (path, pack))) {
            if let Err(problem) = catalogue.add(resources, path, root.is_some(), root.is_none() && is_shipped(path)) {
                let shown = root.and_then(|root| path.strip_prefix(root).ok()).unwrap_or(path);
                report(format!("{}: {problem}", shown.display()));
            }
        }
        for entry in catalogue.entries() {
            if let Behaviour::Effect(effect) = &entry.behaviour {
                effect
                    .check(&catalogue)
                    .unwrap_or_else(|problem| report(format!("the effect {:?}: {problem}", entry.id)));
            }
        }
        catalogue.keywords.sort_by_key(|entry| *entry.script.card().order);
        let keywords = catalogue.keywords.iter().map(KeywordEntry::word);
        catalogue.words = Vocabulary::new(keywords.chain(catalogue.entries().map(word_of))).into();
        catalogue
    }

    fn add(
        &mut self,
        resources: &ResourceManager,
        path: &Path,
        is_guest: bool,
        is_shipped: bool,
    ) -> Result<(), String> {
        let prefab = resources.try_request::<Model>(path).filter(|prefab| prefab.is_ok()).ok_or("it did not load")?;
        let found = prefab
            .data_ref()
            .get_scene()
            .graph
            .linear_iter()
            .flat_map(|node| node.scripts())
            .find_map(|script| part_scripts().find_map(|kind| (kind.read)(script)));
        match found.ok_or("it has no script of a shape, an effect or a keyword")? {
            Found::Part(behaviour) => {
                let edition = assets::script_in::<Edition>(&prefab).ok();
                let mut entry = Entry { id: "".into(), behaviour, prefab, edition, is_guest, is_shipped };
                entry.id = self.free_id(&entry.card().id)?;
                self.entries.insert(self.entries.partition_point(|other| other.id < entry.id), entry);
            }
            Found::Keyword(script) => {
                script.check()?;
                let badge = assets::script_in::<Look>(&prefab).is_ok().then_some(prefab);
                self.keywords.push(KeywordEntry { id: self.free_id(&script.card().id)?, script, badge });
            }
        }
        Ok(())
    }

    fn free_id(&self, typed: &str) -> Result<PartId, String> {
        match PartId::from(typed) {
            id if id.is_empty() => Err("its card has no id".into()),
            id if self.keyword(&id).is_some() => Err(format!("the id {id:?} is a word of the spell language")),
            id if self.place_of(&id).is_ok() => Err(format!("another prefab already has the part id {id:?}")),
            id => Ok(id),
        }
    }
}

fn word_of(entry: &Entry) -> Word {
    let card = entry.card();
    let (meaning, amounts, dials) = match &entry.behaviour {
        Behaviour::Effect(effect) => (Meaning::Effect, effect.amounts(), effect.dials()),
        Behaviour::Shape(shape) => {
            let noun = if card.noun.is_empty() { card.name.to_lowercase() } else { card.noun.to_string() };
            let facts = ShapeFacts {
                noun,
                mobility: shape.mobility(),
                hits_once: shape.hits_once(),
                seconds: PartLevel::ALL.map(|range| shape.seconds(range)),
            };
            (Meaning::Shape(facts), None, shape.dials())
        }
    };
    Word {
        id: entry.id.clone(),
        name: card.name.to_string(),
        help: card.help.to_string(),
        meaning,
        amounts,
        dials,
        phrase: String::new(),
        opposite: String::new(),
    }
}
