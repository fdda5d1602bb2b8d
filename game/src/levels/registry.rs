use super::{is_level, Day, Level, Pack};
use crate::assets;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::future::join_all;
use fyrox::resource::texture::{Texture, TextureResource};
use spellcraft::pack::id_of;
use std::path::Path;
use std::sync::Arc;

/// Every level: the game's own, and then each pack's.
#[derive(Clone, Default)]
pub struct LevelRegistry {
    levels: Vec<Level>,
    resources: Option<ResourceManager>,
}

impl LevelRegistry {
    /// The levels under `data/`, after the one that the game starts in.
    pub async fn find(first: &Path, resources: &ResourceManager) -> Self {
        // A replay names its level's file, and must not name the folder that the project is in.
        let project = std::env::current_dir().unwrap_or_default();
        let first = first.strip_prefix(project).unwrap_or(first);
        let mut levels = vec![Level::at(first, resources).await];
        let others = assets::prefabs_under(resources, "data");
        let others = others.iter().filter(|scene| is_level(scene) && !first.ends_with(scene));
        levels.extend(join_all(others.map(|scene| Level::at(scene, resources))).await);
        #[cfg(not(target_arch = "wasm32"))]
        super::ProjectRegistry::identify(&mut levels, resources).unwrap_or_else(fyrox::core::log::Log::warn);
        Self { levels, resources: Some(resources.clone()) }
    }

    pub fn all(&self) -> &[Level] {
        &self.levels
    }

    /// The level that the game starts in.
    pub(crate) fn home(&self) -> Option<&Level> {
        self.levels.first()
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.key == key)
    }

    /// There is no end to the days, so a day's riddle is added when its key is first asked for.
    pub(crate) fn add_day(&mut self, key: &str) {
        let new = Day::of_key(key).filter(|_| self.get(key).is_none());
        self.levels.extend(new.map(Level::of_day));
    }

    /// The level that a mirror or a rehearsal means by a name: one of its own pack's, or else the game's.
    ///
    /// From outside a pack it may be any pack's. From inside one, another pack's level must be named as `pack/level`.
    pub fn named(&self, name: &str, from: &Level) -> Option<&Level> {
        let find = |id: &str, is_eligible: &dyn Fn(&Level) -> bool| {
            let (id, levels) = (id_of(id), || self.levels.iter().filter(|level| is_eligible(level)));
            let renamed = || levels().find(|level| level.card.former_ids.contains(&id));
            levels().find(|level| level.card.id == id).or_else(renamed)
        };
        let in_named_pack = || {
            let (pack, id) = name.split_once('/')?;
            find(id, &|level| level.pack.as_ref().is_some_and(|own| id_of(&own.manifest.title) == id_of(pack)))
        };
        find(name, &|level| level.owner() == from.owner())
            .or_else(|| find(name, &|level| level.pack.is_none()))
            .or_else(|| self.get(name.trim()))
            .or_else(in_named_pack)
            .or_else(|| find(name, &|_| from.pack.is_none()))
    }

    /// A level, and those after it in its folder or its pack, as in a wing of trials.
    pub(crate) fn onward<'a>(&'a self, first: &'a Level) -> impl Iterator<Item = &'a Level> {
        let wing = |level: &'a Level| match &level.pack {
            Some(pack) => Err(&pack.key),
            None => Ok(Path::new(&level.card.scene).parent()),
        };
        let later = self.levels.iter().filter(move |level| {
            level.is_listed
                && level.blueprint.is_none()
                && first.blueprint.is_none()
                && wing(level) == wing(first)
                && level.key != first.key
                && (level.pack.is_some() || level.card.scene > first.card.scene)
        });
        let place = |level: &Level| self.levels.iter().position(|own| own.key == level.key);
        std::iter::once(first).chain(later.filter(move |level| level.pack.is_none() || place(level) > place(first)))
    }

    pub(crate) fn pack(&self, key: &str) -> Option<&Arc<Pack>> {
        self.levels.iter().find(|level| level.is_in(key))?.pack.as_ref()
    }

    pub(crate) fn picture(&self, level: &Level) -> Option<TextureResource> {
        let own = level.card.picture.as_ref().filter(|_| level.pack.is_none());
        own.map_or(level.packed_picture.clone(), |own| self.resources.as_ref()?.try_request::<Texture>(own))
    }

    pub(crate) fn resources(&self) -> Option<&ResourceManager> {
        self.resources.as_ref()
    }

    /// With no level, only removes the one with that key.
    pub(crate) fn replace(&mut self, key: &str, level: Option<Level>) {
        self.levels.retain(|own| own.key != key);
        self.levels.extend(level);
    }

    /// Checks a pack against this release's files.
    pub fn read_pack(&self, bytes: Vec<u8>) -> Result<Pack, String> {
        Ok(Pack::read(bytes, self.resources.as_ref().ok_or("no level is running")?)?)
    }

    /// In place of any other version of it.
    pub fn add(&mut self, pack: Pack) {
        self.remove(&pack.key);
        let pack = Arc::new(pack);
        self.levels.extend(pack.manifest.levels.iter().zip(pack.pictures()).map(|(card, packed_picture)| Level {
            key: pack.key_of(card),
            card: card.clone(),
            is_listed: true,
            pack: Some(pack.clone()),
            packed_picture,
            ..Level::default()
        }));
    }

    pub(crate) fn remove(&mut self, pack: &str) {
        self.levels.retain(|level| !level.is_in(pack));
    }
}
