//! Writes a pack: some levels, and every file that they use and the game does not ship.

use crate::{files, lineage, metadata, playtest};
use fyrox::{asset::manager::ResourceManager, core::futures::executor::block_on};
use marginalia::assets::{self, scene_text::Survey};
use marginalia::levels::{is_level, is_part, LevelRegistry, Pack, ProjectRegistry, Shipped, CARRIED};
use marginalia::prelude::*;
use marginalia::sim::{gameplay::Loader, puzzles::Mirror, trials::replay_file};
use marginalia::{check, platform};
use spellcraft::pack::{id_of, plain, Card, Manifest, EXTENSION, MANIFEST};
use spellcraft::rehearsal;
use spellcraft::tower::Measure;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

/// Of a card's picture, in pixels.
pub const PICTURE_SIZE: [u32; 2] = [480, 270];

/// The files of the levels that a level's mirrors lead to, other than the game's own.
fn beyond(level: &Path, loader: &Loader, shipped: &Shipped) -> Result<Vec<PathBuf>, String> {
    let (scene, registry) = (block_on(loader.scene(level))?, block_on(LevelRegistry::find(level, &loader.resources)));
    let mirrors = scene.graph.linear_iter().filter_map(|node| node.try_get_script::<Mirror>());
    let files = mirrors
        .filter_map(|mirror| Some(PathBuf::from(&registry.named(&mirror.level, registry.all().first()?)?.card.scene)));
    Ok(files.filter(|file| !id_of_file(file, &loader.resources).is_some_and(|id| shipped.has(id))).collect())
}

/// A level, and each of the designer's that mirrors lead to from it.
pub fn joined_levels(first: &Path, loader: &Loader) -> Result<Vec<PathBuf>, String> {
    let (shipped, mut levels, mut next) = (Shipped::read()?, vec![first.to_owned()], 0);
    while let Some(level) = levels.get(next) {
        for other in beyond(level, loader, &shipped)? {
            levels.extend((!levels.contains(&other)).then_some(other));
        }
        next += 1;
    }
    Ok(levels)
}

fn id_of_file(file: &Path, resources: &ResourceManager) -> Option<Uuid> {
    resources.state().resource_registry.lock().path_to_uuid(file)
}

/// Every problem of some levels that are to go in one pack, a line for each.
pub fn check_levels(levels: &[PathBuf], loader: &Loader) -> Result<(), String> {
    let (shipped, mut problems) = (Shipped::read()?, Vec::new());
    for level in levels {
        if !is_level(level) || level.extension() != Some("rgs".as_ref()) {
            return Err(format!("{} is not a level", level.display()));
        }
        let graph = block_on(loader.scene(level))?.graph;
        let findings =
            [check::files(&graph, Some(level), loader), check::scene(&graph, graph.get_root(), Some(level), loader)];
        problems.extend(findings.concat().iter().map(|finding| format!("{}: {finding}", level.display())));
        let left_out = beyond(level, loader, &shipped)?.into_iter().filter(|other| !levels.contains(other));
        problems.extend(left_out.map(|other| {
            format!("{}: a mirror leads to {}, which is not in the pack", level.display(), other.display())
        }));
    }
    problems.is_empty().then_some(()).ok_or_else(|| problems.join("\n"))
}

struct Packer<'a> {
    resources: &'a ResourceManager,
    shipped: Shipped,
    manifest: Manifest,
    files: BTreeMap<String, Vec<u8>>,
    /// The path in the pack of each file that is in it.
    packed: BTreeMap<PathBuf, String>,
    seen: BTreeSet<Uuid>,
    notes: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// With none, it is one more than the pack's last.
    pub version: Option<u32>,
    /// Makes it a pack of its own, and no update of any that these levels or this file have been.
    pub is_new: bool,
}

/// A level's card, with the key that its project has given it.
pub fn card_of(level: &Path, resources: &ResourceManager) -> Card {
    block_on(LevelRegistry::find(level, resources)).all().first().map(|level| level.card.clone()).unwrap_or_default()
}

/// The levels must have passed [`check_levels`]. The pack is called after its file, and is written only if it plays.
///
/// Returns what to tell the designer.
pub fn export(
    levels: &[PathBuf],
    to: &Path,
    options: Options,
    resources: &ResourceManager,
) -> Result<Vec<String>, String> {
    let name = to.file_stem().unwrap_or_default().to_string_lossy();
    if to.extension() != Some(EXTENSION.as_ref()) || id_of(&name).is_empty() {
        return Err(format!("a pack's file is called NAME.{EXTENSION}, with a letter or a digit in the name"));
    }
    let (manifest, files, packed, seen, notes) = Default::default();
    let mut packer = Packer { resources, shipped: Shipped::read()?, manifest, files, packed, seen, notes };
    levels.iter().try_for_each(|level| packer.add_level(level))?;
    // They are in every level that the designer has played.
    for part in assets::prefabs_under(resources, "data/spells").iter().filter(|file| is_part(file)) {
        id_of_file(part, resources).map_or(Ok(()), |id| packer.add_asset(id))?;
    }
    let Packer { mut manifest, mut files, mut notes, .. } = packer;
    // Only those that are named after this pack, since the others may tell of levels that are not out yet.
    let mut tags = Vec::new();
    for (tag, paths) in assets::fluent_files(resources) {
        let is_own =
            |path: &&PathBuf| path.file_stem().is_some_and(|stem| id_of(&stem.to_string_lossy()) == id_of(&name));
        if let Some(path) = paths.iter().find(is_own) {
            files.insert(
                Pack::words_path(&tag),
                std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?,
            );
            tags.push(tag);
        }
    }
    manifest.author =
        manifest.levels.iter().map(|card| &card.author).find(|author| !author.is_empty()).cloned().unwrap_or_default();
    manifest.title = plain(&name, 60);
    let project = ProjectRegistry::read()?;
    let earlier = lineage::earlier(Some(to), &manifest.levels, &project).filter(|_| !options.is_new);
    if let Some(earlier) = earlier.as_ref().filter(|earlier| earlier.title != manifest.title) {
        notes.push(format!("Players get it as an update of {}, unless you export it as a new pack.", earlier.title));
    }
    lineage::identify(&mut manifest, earlier, options.version, options.is_new, &project);
    let bytes = zipped(&manifest, &files).map_err(|error| error.to_string())?;
    let read = Pack::read(bytes.clone(), resources);
    read.and_then(|pack| tags.iter().try_for_each(|tag| pack.words(tag).map(drop)))
        .map_err(|reason| format!("the game would refuse the pack: {reason}"))?;
    playtest::pack(bytes.clone())?;
    files::write(to, &bytes)?;
    notes.extend(ProjectRegistry::note_pack(&manifest).err());
    let (count, size) = (manifest.levels.len(), bytes.len() as f32 / 1e6);
    notes
        .insert(0, format!("version {} (levels: {count}, files: {}, {size:.2} MB)", manifest.version, files.len() + 1));
    Ok(notes)
}

fn zipped(manifest: &Manifest, files: &BTreeMap<String, Vec<u8>>) -> zip::result::ZipResult<Vec<u8>> {
    let (mut zip, text) = (zip::ZipWriter::new(Cursor::new(Vec::new())), manifest.write().into_bytes());
    for (path, bytes) in [(MANIFEST, &text)].into_iter().chain(files.iter().map(|(path, bytes)| (path.as_str(), bytes)))
    {
        zip.start_file(path, zip::write::SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A replay that names its level as the pack does, and no path of the designer's.
fn replay_in(file: &Path, scene: &str) -> Result<String, String> {
    let text = fs::File::open(file).and_then(|file| platform::read_text(file, rehearsal::MOST_BYTES));
    let text = text.map_err(|error| error.to_string())?;
    let mut replay: serde_json::Map<_, _> = serde_json::from_str(&text).map_err(|error| error.to_string())?;
    replay.retain(|field, _| !matches!(field.as_str(), "pack" | "save"));
    replay.insert("scene".into(), scene.into());
    Ok(serde_json::Value::from(replay).to_string())
}

impl Packer<'_> {
    fn add_level(&mut self, level: &Path) -> Result<(), String> {
        let scene = self.add_file(level)?;
        let mut card = card_of(level, self.resources);
        for measure in Measure::ALL {
            let packed = replay_file(scene.as_ref(), measure).to_string_lossy().into_owned();
            let file = replay_file(level, measure);
            if file.is_file() {
                let replay = replay_in(&file, &scene).map_err(|problem| format!("{}: {problem}", file.display()))?;
                self.files.insert(packed, replay.into_bytes());
            }
        }
        card.scene = scene;
        card.picture = card.picture.map(|picture| self.add_picture(&picture)).transpose()?;
        if card.picture.is_none() {
            self.notes.push(format!("{} has no picture. Export pack, in the editor, takes one.", card.title));
        }
        self.manifest.levels.push(card);
        Ok(())
    }

    fn add_picture(&mut self, file: &str) -> Result<String, String> {
        let (path, mut bytes) = (format!("pictures/{}.jpg", self.manifest.levels.len() + 1), Cursor::new(Vec::new()));
        let small = image::open(file).map(|picture| {
            picture.resize_to_fill(PICTURE_SIZE[0], PICTURE_SIZE[1], image::imageops::FilterType::Triangle)
        });
        small
            .and_then(|small| small.into_rgb8().write_to(&mut bytes, image::ImageFormat::Jpeg))
            .map_err(|error| format!("{file}: {error}"))?;
        self.files.insert(path.clone(), bytes.into_inner());
        Ok(path)
    }

    fn add_asset(&mut self, id: Uuid) -> Result<(), String> {
        // One with no file is the engine's own, or the level check has named it.
        let Some(file) = self.resources.uuid_to_resource_path(id).filter(|file| file.is_file() && self.seen.insert(id))
        else {
            return Ok(());
        };
        if self.shipped.has(id) {
            if self.shipped.is_changed(id, &file) {
                self.notes.push(format!(
                    "{} has been changed here, but players have the game's own. Use a duplicate of it.",
                    file.display()
                ));
            }
            // Only to find more that have been changed.
            let survey = fs::read_to_string(&file).ok().and_then(|text| Survey::of(&text).ok()).unwrap_or_default();
            let inner: Vec<_> = survey.assets.into_iter().filter(|&id| self.shipped.has(id)).collect();
            return inner.into_iter().try_for_each(|id| self.add_asset(id));
        }
        let path = self.add_file(&file)?;
        self.manifest.assets.insert(path, id.to_string());
        Ok(())
    }

    /// With all that it uses. Returns its path in the pack.
    fn add_file(&mut self, file: &Path) -> Result<String, String> {
        if let Some(path) = self.packed.get(file) {
            return Ok(path.clone());
        }
        let kind = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let named = |problem: &dyn std::fmt::Display| format!("{}: {problem}", file.display());
        match kind.as_str() {
            "gltf" | "fbx" => Err(named(&"a pack carries models as .glb; use Import a model")),
            kind if !CARRIED.contains(&kind) => Err(named(&format!("a pack cannot carry a .{kind} file"))),
            _ => Ok(()),
        }?;
        let (mut bytes, path) = (fs::read(file).map_err(|error| named(&error))?, self.free_path(file, &kind));
        let mut uses = Vec::new();
        if matches!(kind.as_str(), "rgs" | "material") {
            // The engine also has a binary form, and a file may have been laid out anew by hand.
            let text = Visitor::load_from_memory(&bytes).map_err(|error| named(&error))?.save_ascii_to_string();
            uses = Survey::of(&text).map_err(|problem| named(&problem))?.assets;
            bytes = text.into_bytes();
        } else if kind == "glb" {
            // Its options are left out: they can name a folder, and the game does not read them.
            bytes = metadata::bare_model(&bytes).map_err(|problem| named(&problem))?;
        } else {
            if image::ImageFormat::from_extension(&kind).is_some() {
                bytes = metadata::bare_image(bytes).map_err(|problem| named(&problem))?;
            }
            let options = fs::read(format!("{}.options", file.display()));
            self.files.extend(options.ok().map(|options| (format!("{path}.options"), options)));
        }
        self.files.insert(path.clone(), bytes);
        self.packed.insert(file.into(), path.clone());
        uses.into_iter().try_for_each(|id| self.add_asset(id)).map(|()| path)
    }

    /// In plain letters, and unlike any other whatever its case, so that it survives being zipped again on any system.
    fn free_path(&self, file: &Path, kind: &str) -> String {
        let inner = files::asset_path(file)
            .unwrap_or_else(|_| Path::new("data/scenes").join(file.file_name().unwrap_or_default()));
        let letter = |letter: char| match letter {
            '\\' => '/',
            _ if letter.is_ascii_alphanumeric() || "/-_. ".contains(letter) => letter,
            _ => '_',
        };
        let stem: String = inner.with_extension("").to_string_lossy().chars().map(letter).collect();
        let mut paths =
            (1..).map(|nth| if nth == 1 { format!("{stem}.{kind}") } else { format!("{stem}-{nth}.{kind}") });
        paths.find(|path| self.files.keys().all(|taken| !taken.eq_ignore_ascii_case(path))).unwrap_or_default()
    }
}
