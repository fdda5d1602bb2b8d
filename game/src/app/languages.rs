//! Which language the player reads, and loading it.

use crate::assets::{fluent_files, FluentFile};
use crate::levels::{Level, Pack};
use crate::prelude::*;
use fyrox::asset::{manager::ResourceManager, state::ResourceState, Resource};
use spellcraft::language::{self, messages_in, negotiate, Language, Sources, ENGLISH, PSEUDO};
use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

/// A language's own texts, and the problem of each file that has one.
type Loaded = (Vec<String>, Vec<(String, String)>);

#[derive(Default)]
pub struct Languages {
    pub resources: Option<ResourceManager>,
    /// The tags of those that the system or the browser prefers, the first one first.
    pub preferred: Vec<String>,
    files: BTreeMap<String, Vec<PathBuf>>,
    /// Of those that there are, with English first.
    pub(super) tags: Vec<String>,
    /// The files that have been asked for, until all have come.
    coming: Vec<Resource<FluentFile>>,
    /// None for English.
    spoken: Option<Arc<Language>>,
    /// Those whose words it has.
    packs: Vec<Arc<Pack>>,
}

impl Languages {
    pub fn is_loading(&self) -> bool {
        !self.coming.is_empty()
    }

    /// Call each tick. Once another language is spoken, returns what is wrong with its files.
    pub(super) fn follow(&mut self, setting: &str, levels: &[Level]) -> Option<Vec<String>> {
        let change = self.load(setting, levels);
        language::choose(self.spoken.clone());
        change.map(|(texts, problems)| {
            crate::gui::add_letters(&texts);
            #[cfg(target_arch = "wasm32")]
            crate::platform::host::speak(&language::chosen_tag());
            problems.into_iter().map(|(file, problem)| tr!("language-unreadable", file, problem)).collect()
        })
    }

    fn load(&mut self, setting: &str, levels: &[Level]) -> Option<Loaded> {
        let resources = self.resources.as_ref()?;
        if self.files.is_empty() {
            self.files = fluent_files(resources);
            self.tags = self.files.keys().cloned().collect();
            self.tags.sort_by_key(|tag| tag != ENGLISH);
        }
        let wants = [setting.trim()].into_iter().chain(self.preferred.iter().map(String::as_str));
        let tag = if setting == PSEUDO { PSEUDO } else { negotiate(wants, &self.tags).map_or(ENGLISH, |tag| tag) };
        if tag == ENGLISH {
            self.coming.clear();
            return self.spoken.take().map(|_| Default::default());
        }
        let mut packs: Vec<_> = levels.iter().filter_map(|level| level.pack.clone()).collect();
        packs.dedup_by(|one, other| Arc::ptr_eq(one, other));
        let has_packs = packs.iter().map(Arc::as_ptr).eq(self.packs.iter().map(Arc::as_ptr));
        if has_packs && self.spoken.as_ref().is_some_and(|spoken| spoken.tag == tag) {
            self.coming.clear();
            return None;
        }
        let [own, english] = [tag, ENGLISH].map(|tag| self.files.get(tag).map_or(&[][..], Vec::as_slice));
        self.coming = own.iter().chain(english).map(|path| resources.request(path)).collect();
        if self.coming.iter().any(Resource::is_loading) {
            return None;
        }
        let (mut texts, mut problems) = (Vec::new(), Vec::new());
        for (path, file) in own.iter().chain(english).zip(self.coming.drain(..)) {
            let failure = match &file.header().state {
                ResourceState::LoadError { error, .. } => Some(error.to_string()),
                _ => None,
            };
            let text = file.state().data().map(|file| file.text.clone()).unwrap_or_default();
            problems.extend(
                failure.or(messages_in(&text).1.into_iter().next()).map(|own| (path.display().to_string(), own)),
            );
            texts.push(text);
        }
        let english = texts.split_off(own.len());
        let of_pack = |pack: &Arc<Pack>| {
            let [own, english] = [tag, ENGLISH].map(|tag| pack.words(tag).into_iter().flatten().collect());
            Sources { own, english }
        };
        let layers: Vec<_> =
            [Sources { own: texts.clone(), english }].into_iter().chain(packs.iter().map(of_pack)).collect();
        (self.spoken, self.packs) = (Some(Language::new(tag, &layers).into()), packs);
        Some((texts, problems))
    }
}
