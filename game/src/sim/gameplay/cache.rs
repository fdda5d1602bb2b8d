//! The levels that are loaded or loading, other than the one that runs.

use super::loader::{LoadedLevel, Loader};
use crate::levels::Level;
use fyrox::core::parking_lot::Mutex;
use std::sync::Arc;

type CacheEntry = Arc<Mutex<Option<Result<LoadedLevel, String>>>>;

#[derive(Default)]
pub(super) struct LevelCache {
    levels: Vec<(Level, CacheEntry)>,
    /// The key of the level that is being waited for.
    wanted: Option<String>,
}

impl LevelCache {
    /// Starts to load a level, unless it is here. Returns its place.
    pub fn fetch(&mut self, level: &Level, loader: &Loader) -> usize {
        let known = self.levels.iter().position(|(own, _)| own.is_same(level));
        known.unwrap_or_else(|| {
            let (slot, loading) = (self.add(level), loader.clone().visit(level.clone()));
            loader.resources.task_pool().spawn_task(async move {
                let loaded = loading.await.map(LoadedLevel::with_spare);
                *slot.lock() = Some(loaded);
            });
            self.levels.len() - 1
        })
    }

    fn add(&mut self, level: &Level) -> CacheEntry {
        self.levels.push_mut((level.clone(), CacheEntry::default())).1.clone()
    }

    /// None until it has loaded, or failed to.
    pub fn take(&mut self, level: &Level, loader: &Loader) -> Option<Result<LoadedLevel, String>> {
        // What failed to load ahead may load now, as when a connection has come back.
        if self.wanted.replace(level.key.clone()).as_ref() != Some(&level.key) {
            self.levels.retain(|(_, slot)| !matches!(*slot.lock(), Some(Err(_))));
        }
        let place = self.fetch(level, loader);
        let loaded = self.levels[place].1.lock().take()?;
        self.levels.remove(place);
        self.wanted = None;
        Some(loaded)
    }

    pub fn put(&mut self, loaded: LoadedLevel) {
        let slot = self.add(&loaded.level);
        loaded.loader.resources.task_pool().spawn_task(async move {
            let loaded = loaded.with_spare();
            *slot.lock() = Some(Ok(loaded));
        });
    }

    pub fn keep_only(&mut self, wanted: &[&Level]) {
        self.levels.retain(|(own, _)| wanted.iter().any(|level| own.is_same(level)));
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_loading(&self) -> bool {
        self.levels.iter().any(|(_, slot)| slot.lock().is_none())
    }
}
