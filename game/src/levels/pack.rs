use super::{
    contents::{check_image, kind_of, Contents, CARRIED},
    zipped::Zipped,
    PackError,
};
use crate::assets::{scene_text, Mount};
use crate::platform;
use crate::prelude::*;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::parking_lot::Mutex;
use fyrox::fxhash::FxHashSet;
use fyrox::resource::texture::{CompressionOptions, Texture, TextureImportOptions, TextureResource};
use spellcraft::pack::{Card, Identity, Manifest, Release, MANIFEST, MOST_BYTES, MOST_MANIFEST_BYTES};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Weak};

/// Of a card's picture, in pixels. Every installed level's is in memory at once.
const LONGEST_PICTURE_SIDE: u32 = 1024;

/// A card's picture, if it can be read.
pub(crate) fn picture_of(bytes: &[u8]) -> Option<TextureResource> {
    check_image(bytes, LONGEST_PICTURE_SIDE).ok()?;
    let options = TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
    Texture::load_from_memory(bytes, options).ok().map(TextureResource::new_embedded)
}

/// A designer's levels, with all that they use and the game lacks.
pub struct Pack {
    pub manifest: Manifest,
    /// What a player's store and saves know it by: its id, unless a namesake had that first.
    pub key: String,
    pub release: Release,
    bytes: Vec<u8>,
    /// While one of its levels is loaded.
    mount: Mutex<Weak<Mount>>,
}

impl Pack {
    /// With room for the zip's own records.
    pub const MOST_FILE_BYTES: usize = MOST_BYTES + (2 << 20);

    /// Reads no more of a file than it takes to tell that it is too large.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn bytes_of(file: &std::path::Path) -> std::io::Result<Vec<u8>> {
        use std::io::Read;
        let file = std::fs::File::open(file)?;
        let most = Self::MOST_FILE_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(file.metadata()?.len().min(most) as usize);
        file.take(most).read_to_end(&mut bytes).map(|_| bytes)
    }

    /// Checks every file.
    pub fn read(bytes: Vec<u8>, resources: &ResourceManager) -> Result<Self, PackError> {
        let pack = Self::skim(bytes)?;
        pack.contents(resources).map(drop).map(|()| pack)
    }

    /// Reads only the manifest. The rest is checked when a level is entered.
    pub fn skim(bytes: Vec<u8>) -> Result<Self, PackError> {
        if bytes.len() > Self::MOST_FILE_BYTES {
            return Err(PackError::TooLarge);
        }
        let mut zipped = Zipped::open(&bytes)?;
        let text = platform::read_text(&zipped.read(MANIFEST)?[..], MOST_MANIFEST_BYTES);
        let manifest = text.map_err(|error| error.to_string()).and_then(|text| Manifest::read(&text));
        let manifest = manifest.map_err(|detail| PackError::BadFile { path: MANIFEST.into(), detail })?;
        let checksum = zipped.checksum(manifest.levels.iter().map(|level| &level.scene).chain(manifest.assets.keys()));
        let release = Release { version: manifest.version, checksum };
        Ok(Self { key: manifest.id.clone(), manifest, release, bytes, mount: Mutex::default() })
    }

    pub(crate) fn identity(&self) -> Identity {
        Identity::new(&self.manifest, self.release)
    }

    /// What saves know one of its levels by.
    pub fn key_of(&self, level: &Card) -> String {
        format!("{}/{}", self.key, level.key)
    }

    /// One of its files, by its path in the pack.
    pub fn file(&self, path: &str) -> Result<Vec<u8>, PackError> {
        Zipped::open(&self.bytes)?.read(path)
    }

    /// Where it keeps its words in a language.
    pub fn words_path(tag: &str) -> String {
        format!("languages/{tag}.ftl")
    }

    /// Its Fluent file for a language, if it has one.
    pub fn words(&self, tag: &str) -> Result<Option<String>, PackError> {
        /// Fluent's parser recurses at each, and a stranger must not be able to fill the stack.
        const MOST_BRACKETS: usize = 500;
        let (mut zipped, path) = (Zipped::open(&self.bytes)?, Self::words_path(tag));
        if !zipped.has(&path) {
            return Ok(None);
        }
        let text = platform::read_text(&zipped.read(&path)?[..], crate::assets::MOST_FLUENT_BYTES)
            .map_err(|error| error.to_string());
        let is_tame = |text: &String| text.matches(['{', '(']).count() <= MOST_BRACKETS;
        let text =
            text.and_then(|text| Some(text).filter(is_tame).ok_or(format!("it has over {MOST_BRACKETS} brackets")));
        text.map(Some).map_err(|detail| PackError::BadFile { path, detail })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// For each level, its picture, if it has one that can be read.
    pub(super) fn pictures(&self) -> Vec<Option<TextureResource>> {
        let mut zipped = Zipped::open(&self.bytes).ok();
        let picture = |path: &Option<String>| picture_of(&zipped.as_mut()?.read(path.as_ref()?).ok()?);
        self.manifest.levels.iter().map(|level| &level.picture).map(picture).collect()
    }

    fn contents(&self, resources: &ResourceManager) -> Result<Contents, PackError> {
        let (mut zipped, levels) = (Zipped::open(&self.bytes)?, &self.manifest.levels);
        if let Some(shader) = zipped.paths().find(|path| kind_of(path) == "shader") {
            return Err(PackError::Shader(shader.into()));
        }
        if let Some(level) = levels.iter().find(|level| kind_of(&level.scene) != "rgs") {
            return Err(PackError::LevelIsNoScene(level.id.clone()));
        }
        let mut files = BTreeMap::new();
        let of_levels = levels.iter().flat_map(|level| level.picture.iter().chain([&level.scene]));
        for path in self.manifest.assets.keys().chain(of_levels) {
            let (kind, options) = (kind_of(path), format!("{path}.options"));
            if !CARRIED.contains(&kind.as_str()) {
                return Err(PackError::StrangeFile(path.clone()));
            }
            // A model's options can name a folder.
            let has_options = zipped.has(&options) && !matches!(kind.as_str(), "rgs" | "glb");
            for path in [path.clone()].into_iter().chain(has_options.then_some(options)) {
                if let std::collections::btree_map::Entry::Vacant(place) = files.entry(path) {
                    let bytes = zipped.read(place.key())?;
                    place.insert(bytes);
                }
            }
        }
        Contents::check(&self.manifest, files, resources)
    }

    /// Lets the engine read its files. They get ids of their own, so they replace none of the game's, another pack's or an older version's.
    pub(crate) fn mount(&self, resources: &ResourceManager) -> Result<Arc<Mount>, PackError> {
        let mut held = self.mount.lock();
        if let Some(mount) = held.upgrade() {
            return Ok(mount);
        }
        let (Contents { mut files, paths, surveys }, mut hasher) = (self.contents(resources)?, DefaultHasher::new());
        self.bytes.hash(&mut hasher);
        let digest = hasher.finish();
        let own = |id: Uuid| Uuid::from_u128(id.as_u128() ^ u128::from(digest | 1));
        let embedded: FxHashSet<_> = surveys.values().flat_map(|survey| &survey.embedded).collect();
        for (_, bytes) in files.iter_mut().filter(|(path, _)| surveys.contains_key(*path)) {
            let change = |id| (paths.contains_key(&id) || embedded.contains(&id)).then(|| own(id));
            *bytes = scene_text::with_ids(&String::from_utf8_lossy(bytes), change).into_bytes();
        }
        let (mount, registry) =
            (Mount::new(&format!("{digest:016x}"), files), resources.state().resource_registry.clone());
        let mut registry = registry.lock();
        let mut changes = registry.modify();
        paths.iter().for_each(|(&id, path)| _ = changes.register(own(id), mount.path_of(path)));
        // Dropping it would write the pack's files into the game's own registry on the disk.
        std::mem::forget(changes);
        *held = Arc::downgrade(&mount);
        Ok(mount)
    }
}
