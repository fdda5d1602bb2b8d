//! Whether a pack's files are safe to hand to the engine, which trusts whatever it loads.

use super::PackError;
use crate::assets::{check_samples, check_scene_tree, model_files, samples_kept, scene_text::Survey, SOUNDS};
use crate::prelude::*;
use fyrox::asset::manager::ResourceManager;
use fyrox::fxhash::{FxHashMap, FxHashSet};
use spellcraft::pack::{Manifest, LONGEST_IMAGE_SIDE};
use std::{collections::BTreeMap, io::Cursor, path::Path};

/// The kinds of file that a pack can carry.
pub const CARRIED: [&str; 14] =
    ["rgs", "material", "glb", "png", "jpg", "jpeg", "tga", "bmp", "gif", "ogg", "wav", "mp3", "flac", "json"];
/// Images are small in a file and large in memory. This is eight of the largest.
const MOST_PIXELS: u64 = 8 * (LONGEST_IMAGE_SIDE as u64).pow(2);
/// Prefabs within prefabs multiply.
const MOST_NODES: usize = 200_000;
const DEEPEST: usize = 32;

/// Whether a file is a word of the spell language, by its folder.
pub fn is_part(path: &Path) -> bool {
    let is_there =
        ["shapes", "effects", "keywords"].iter().any(|kind| path.starts_with(Path::new("data/spells").join(kind)));
    is_there && path.extension() == Some("rgs".as_ref())
}

pub(super) fn kind_of(path: &str) -> String {
    path.rsplit('.').next().unwrap_or_default().to_lowercase()
}

/// Returns how many pixels it has, without decoding them.
pub(super) fn check_image(bytes: &[u8], longest_side: u32) -> Result<u64, String> {
    // A TGA has no signature.
    let reader = image::ImageReader::with_format(
        Cursor::new(bytes),
        image::guess_format(bytes).unwrap_or(image::ImageFormat::Tga),
    );
    match reader.into_dimensions().map_err(|_| "an image cannot be read")? {
        (width, height) if width.max(height) <= longest_side => Ok(u64::from(width) * u64::from(height)),
        (width, height) => {
            Err(format!("an image is {width} x {height} pixels, and the limit is {longest_side} a side"))
        }
    }
}

fn check_model(bytes: &[u8]) -> Result<u64, String> {
    let model = model_files::read(bytes)?;
    if !model_files::is_self_contained(&model) {
        return Err("it names files outside itself".into());
    }
    if model_files::has_stray_index(&model) {
        return Err("a triangle names a vertex that its mesh does not have".into());
    }
    model_files::images(&model).map(|image| check_image(image, LONGEST_IMAGE_SIDE)).sum()
}

fn survey(bytes: &[u8]) -> Result<Survey, String> {
    Survey::of(std::str::from_utf8(bytes).unwrap_or_default()).map_err(|error| error.to_string())
}

/// The files of a pack that has passed.
pub(super) struct Contents {
    pub files: BTreeMap<String, Vec<u8>>,
    /// The path of each asset.
    pub paths: FxHashMap<Uuid, String>,
    /// Of each scene, prefab and material.
    pub surveys: BTreeMap<String, Survey>,
}

impl Contents {
    pub fn check(
        manifest: &Manifest,
        files: BTreeMap<String, Vec<u8>>,
        resources: &ResourceManager,
    ) -> Result<Self, PackError> {
        let (mut paths, mut surveys, mut pixels) = (FxHashMap::default(), BTreeMap::new(), 0);
        for (path, id) in &manifest.assets {
            let id = id.parse().map_err(|_| PackError::NoId(path.clone()))?;
            if paths.insert(id, path.clone()).is_some() {
                return Err(PackError::SameId(path.clone()));
            }
        }
        let mut samples = 0;
        for (path, bytes) in &files {
            let checked = match kind_of(path).as_str() {
                "rgs" | "material" => {
                    surveys.insert(path.clone(), Survey::skim(&String::from_utf8_lossy(bytes)));
                    Ok(())
                }
                "glb" => check_model(bytes).map(|count| pixels += count),
                kind if SOUNDS.contains(&kind) => {
                    let options = files.get(&format!("{path}.options")).map(Vec::as_slice);
                    samples_kept(bytes, options).map(|count| samples = count.saturating_add(samples))
                }
                "json" | "options" => Ok(()),
                _ => check_image(bytes, LONGEST_IMAGE_SIDE).map(|count| pixels += count),
            };
            checked.map_err(|detail| PackError::BadFile { path: path.clone(), detail })?;
        }
        check_samples(samples).map_err(|detail| PackError::BreaksRule { detail })?;
        if pixels > MOST_PIXELS {
            return Err(PackError::TooManyPixels { found: pixels, most: MOST_PIXELS });
        }
        // First what is quick to see, so that a large pack with a common fault is refused at once.
        let mut contents = Self { files, paths, surveys };
        contents.check_surveys(resources)?;
        for (path, own) in &mut contents.surveys {
            let bytes = &contents.files[path];
            let whole = survey(bytes).and_then(|survey| check_scene_tree(bytes).map(|()| survey));
            *own =
                whole.map_err(|detail| PackError::BadFile { path: path.clone(), detail: format!("{detail:.300}") })?;
        }
        contents.check_surveys(resources).map(|()| contents)
    }

    fn check_surveys(&self, resources: &ResourceManager) -> Result<(), PackError> {
        let mut sizes = BTreeMap::new();
        self.surveys.iter().try_for_each(|(path, survey)| {
            self.check_uses(path, survey, resources)?;
            self.size_of(path, &mut Vec::new(), &mut sizes).map(drop)
        })
    }

    fn check_uses(&self, path: &str, survey: &Survey, resources: &ResourceManager) -> Result<(), PackError> {
        if survey.has_shader {
            return Err(PackError::HoldsShader(path.into()));
        }
        let games = |id: Uuid| resources.uuid_to_resource_path(id).filter(|path| path.starts_with("data"));
        let is_built_in = |id: Uuid| resources.state().built_in_resources.find_by_uuid(id).is_some();
        let mut assets = survey.assets.iter().copied().collect::<FxHashSet<_>>().into_iter();
        if let Some(id) = assets.find(|id| !self.paths.contains_key(id) && games(*id).is_none() && !is_built_in(*id)) {
            return Err(PackError::MissingAsset(path.into(), id));
        }
        let path_of = |id: &Uuid| self.paths.get(id).cloned().or_else(|| Some(games(*id)?.to_string_lossy().into()));
        let is_model = |id| path_of(id).is_some_and(|path| matches!(kind_of(&path).as_str(), "rgs" | "glb"));
        survey.instances.iter().all(is_model).then_some(()).ok_or_else(|| PackError::NoPrefab(path.into()))
    }

    /// How many nodes a file has once its instances are whole. The engine would wait for ever on one that uses itself.
    fn size_of<'a>(
        &'a self,
        path: &'a str,
        within: &mut Vec<&'a str>,
        sizes: &mut BTreeMap<&'a str, usize>,
    ) -> Result<usize, PackError> {
        let Some(survey) = self.surveys.get(path) else { return Ok(1) };
        if let Some(&size) = sizes.get(path) {
            return Ok(size);
        }
        if within.contains(&path) {
            return Err(PackError::ContainsItself(path.into()));
        }
        if within.len() > DEEPEST {
            return Err(PackError::TooDeep { path: path.into(), most: DEEPEST });
        }
        within.push(path);
        let mut sum = |ids: &'a [Uuid]| -> Result<usize, PackError> {
            let mut used = ids.iter().filter_map(|id| self.paths.get(id));
            used.try_fold(0_usize, |sum, used| Ok(sum.saturating_add(self.size_of(used, within, sizes)?)))
        };
        let size = sum(&survey.assets).and_then(|_| sum(&survey.instances))?.saturating_add(survey.nodes);
        within.pop();
        sizes.insert(path, size);
        (size <= MOST_NODES)
            .then_some(size)
            .ok_or_else(|| PackError::TooManyNodes { path: path.into(), most: MOST_NODES })
    }
}
