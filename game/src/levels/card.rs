use crate::assets::scene_text::ScriptText;
use crate::prelude::*;
use fyrox::{asset::manager::ResourceManager, resource::texture::TextureResource};
use spellcraft::pack::{id_of, Card};
use std::path::Path;

/// Puts a level in the list of levels. A level has one, on a node of its own.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "6d1f0b52-8a47-4c39-b6e3-2f95c7a1d840")]
#[visit(optional)]
pub struct LevelCard {
    /// The name by which mirrors know the level. With none, its file's name serves.
    pub id: Field<String>,
    /// What the player sees it called.
    pub title: Field<String>,
    /// Who made it.
    pub author: Field<String>,
    /// A line about it.
    pub text: Field<String>,
    /// Shown in the list. With none, Export pack takes one from the start point.
    pub picture: Field<Option<TextureResource>>,
}

impl ScriptTrait for LevelCard {}

/// Whether a file is a level, which must have a start point and a `SpellManager`. A prefab need not.
pub fn is_level(path: &Path) -> bool {
    let folder = path.components().rev().map(|part| part.as_os_str()).take_while(|part| *part != "data").last();
    !["books", "fixtures", "floors", "kit", "looks", "props", "spells", "substances", "wizard"]
        .iter()
        .any(|prefabs| folder == Some(prefabs.as_ref()))
}

/// The card of the level with this file and text, and whether its designer gave it one.
///
/// The list must not wait for every level to load, so this reads the text.
pub(super) fn card_of(scene: &Path, text: &str, resources: &ResourceManager) -> (Card, bool) {
    let (written, mut card) = (ScriptText::find(<LevelCard as TypeUuidProvider>::type_uuid(), text), Card::default());
    let slashed = |path: &Path| path.to_string_lossy().replace('\\', "/");
    if let Some(written) = &written {
        [card.id, card.title, card.author, card.text] =
            ["Id", "Title", "Author", "Text"].map(|field| written.words(field));
    }
    let names = [id_of(&card.id), id_of(&scene.file_stem().unwrap_or_default().to_string_lossy())];
    card.id = names.into_iter().find(|id| !id.is_empty()).unwrap_or("level".into());
    card.key.clone_from(&card.id);
    let chosen = written.as_ref().and_then(|written| resources.uuid_to_resource_path(written.first_asset()?));
    let taken = Some(scene.with_extension("jpg"))
        .filter(|beside| resources.state().resource_registry.lock().is_registered(beside));
    (card.scene, card.picture) = (slashed(scene), chosen.or(taken).as_deref().map(slashed));
    card.make_plain();
    (card, written.is_some())
}
