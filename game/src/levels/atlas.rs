use super::{card_of, is_level, Pack};
use crate::engine;
use fyrox::{
    asset::manager::ResourceManager,
    core::futures::future::join_all,
    resource::texture::{Texture, TextureResource},
};
use spellcraft::pack::{id_of, Card};
use std::{path::Path, sync::Arc};

/// It has a card, for New level to copy, but is no level to play.
pub const TEMPLATE: &str = "data/scenes/template.rgs";

/// A level that can be travelled to.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Level {
    /// What saves know it by: its id, after its pack's and a `/`.
    pub key: String,
    pub card: Card,
    /// Whether players see it in the list. One with no card is only for mirrors and tools.
    pub is_listed: bool,
    pub pack: Option<Arc<Pack>>,
    packed_picture: Option<TextureResource>,
}

impl Level {
    /// One that is not in a pack. If its file cannot be read, loading it will say so.
    pub(crate) async fn at(scene: &Path, resources: &ResourceManager) -> Self {
        #[cfg(not(target_arch = "wasm32"))]
        let bytes = fyrox::core::io::load_file(scene).await.unwrap_or_default();
        #[cfg(target_arch = "wasm32")]
        let bytes =
            engine::host::card_text(&scene.to_string_lossy()).await.as_string().unwrap_or_default().into_bytes();
        let (card, has_card) = card_of(scene, &String::from_utf8_lossy(&bytes), resources);
        Self { key: card.id.clone(), card, is_listed: has_card && !scene.ends_with(TEMPLATE), ..Self::default() }
    }

    pub(crate) fn is_in(&self, pack: &str) -> bool {
        self.pack.as_ref().is_some_and(|own| own.manifest.id == pack)
    }

    /// Whether both are one version of one level.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.key == other.key && self.pack.as_ref().map(Arc::as_ptr) == other.pack.as_ref().map(Arc::as_ptr)
    }
}

/// Every level: the game's own, and then each pack's.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Atlas {
    levels: Vec<Level>,
    resources: Option<ResourceManager>,
}

impl Atlas {
    /// The levels under `data/`, after the one that the game starts in.
    pub async fn find(first: &Path, resources: &ResourceManager) -> Self {
        let mut levels = vec![Level::at(first, resources).await];
        let others = engine::prefabs_under(resources, "data");
        let others = others.iter().filter(|scene| is_level(scene) && !first.ends_with(scene));
        levels.extend(join_all(others.map(|scene| Level::at(scene, resources))).await);
        Self { levels, resources: Some(resources.clone()) }
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The level that the game starts in.
    pub(crate) fn home(&self) -> Option<&Level> {
        self.levels.first()
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.key == key)
    }

    /// The level that a mirror means by a name: one of its own pack's, or else the game's, or else any pack's.
    pub fn named(&self, name: &str, from: &Level) -> Option<&Level> {
        let id = id_of(name);
        let with_id = || self.levels.iter().filter(|level| level.card.id == id);
        let sibling = from.pack.as_ref().and_then(|pack| with_id().find(|level| level.is_in(&pack.manifest.id)));
        sibling.or_else(|| self.get(name.trim())).or_else(|| with_id().next())
    }

    /// A level, and those after it in its folder or its pack, as in a wing of trials.
    pub(crate) fn onward<'a>(&'a self, first: &'a Level) -> impl Iterator<Item = &'a Level> {
        let wing = |level: &'a Level| match &level.pack {
            Some(pack) => Err(&pack.manifest.id),
            None => Ok(Path::new(&level.card.scene).parent()),
        };
        let later = self.levels.iter().filter(move |level| {
            level.is_listed
                && wing(level) == wing(first)
                && level.key != first.key
                && (level.pack.is_some() || level.card.scene > first.card.scene)
        });
        let place = |level: &Level| self.levels.iter().position(|own| own.key == level.key);
        std::iter::once(first).chain(later.filter(move |level| level.pack.is_none() || place(level) > place(first)))
    }

    pub(crate) fn pack(&self, id: &str) -> Option<&Arc<Pack>> {
        self.levels.iter().find(|level| level.is_in(id))?.pack.as_ref()
    }

    pub(crate) fn picture(&self, level: &Level) -> Option<TextureResource> {
        match level.pack {
            Some(_) => level.packed_picture.clone(),
            None => self.resources.as_ref()?.try_request::<Texture>(level.card.picture.as_ref()?),
        }
    }

    /// Checks a pack against this release's files.
    pub fn read_pack(&self, bytes: Vec<u8>) -> Result<Pack, String> {
        Pack::read(bytes, self.resources.as_ref().ok_or("no level is running")?)
    }

    /// In place of any other version of it.
    pub fn add(&mut self, pack: Pack) {
        self.remove(&pack.manifest.id);
        let pack = Arc::new(pack);
        self.levels.extend(pack.manifest.levels.iter().zip(pack.pictures()).map(|(card, packed_picture)| Level {
            key: format!("{}/{}", pack.manifest.id, card.id),
            card: card.clone(),
            is_listed: true,
            pack: Some(pack.clone()),
            packed_picture,
        }));
    }

    pub(crate) fn remove(&mut self, pack: &str) {
        self.levels.retain(|level| !level.is_in(pack));
    }
}
