//! What a designer's project remembers of its own levels, files and packs, so that each stays itself when it is renamed.

use super::{is_level, level::is_template, shipped::checksum, Level, Shipped};
use crate::platform;
use crate::prelude::*;
use fyrox::asset::manager::ResourceManager;
use serde::{Deserialize, Serialize};
use spellcraft::pack::{id_of, Manifest};
use spellcraft::versioned::Format;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

const MOST_BYTES: usize = 16 << 20;
const FORMAT: Format = Format::new("a project's registry", MOST_BYTES, &[]);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct KnownLevel {
    /// The id in its `.meta` file.
    file: String,
    key: String,
    /// Each id that it has had, ending with today's.
    ids: Vec<String>,
    /// These two find it again if it is renamed without its `.meta` file.
    title: String,
    checksum: u32,
}

/// The game's own files are not in it, so a player's game never writes one.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ProjectRegistry {
    format: Option<serde_json::Number>,
    /// A deleted level stays, so that no other is given its key.
    levels: Vec<KnownLevel>,
    /// The last path of each asset, by its id. The engine forgets that of a file that is gone.
    files: BTreeMap<String, String>,
    /// The last manifest of each pack, oldest first.
    packs: Vec<serde_json::Value>,
}

impl ProjectRegistry {
    pub const FILE: &'static str = "data/project.registry";

    pub fn read() -> Result<Self, String> {
        let text = match fs::File::open(Self::FILE).and_then(|file| platform::read_text(file, MOST_BYTES)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Self::default()),
            text => text.map_err(|error| error.to_string()),
        };
        text.and_then(|text| Ok(FORMAT.read(&text)?))
            .map_err(|problem| format!("{} cannot be read: {problem}", Self::FILE))
    }

    /// Writes only if something has changed, and never over a file that cannot be read.
    fn change(change: impl FnOnce(&mut Self)) -> Result<(), String> {
        let before = Self::read()?;
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            return Ok(());
        }
        after.format = Some(FORMAT.number().into());
        let text = serde_json::to_string_pretty(&after).unwrap_or_default() + "\n";
        let unfinished = format!("{}.{}", Self::FILE, Uuid::new_v4());
        fs::write(&unfinished, text).and_then(|()| fs::rename(&unfinished, Self::FILE)).map_err(|error| {
            _ = fs::remove_file(&unfinished);
            format!("{} cannot be written: {error}", Self::FILE)
        })
    }

    /// Notes the paths in the engine's registry. Call it before an engine starts, since that drops those that are gone.
    pub fn note_files() {
        let (Ok(shipped), Ok(text)) = (Shipped::read(), fs::read_to_string("data/resources.registry")) else { return };
        let own_file = |line: &str| {
            let mut quoted = line.split('"').skip(1).step_by(2);
            let (id, path) = quoted.next().zip(quoted.next())?;
            (!shipped.has(id.parse().ok()?)).then(|| (id.to_owned(), path.replace("\\\\", "/")))
        };
        // It only words a message better, and the level check reports a registry that cannot be read.
        _ = Self::change(|registry| registry.files.extend(text.lines().filter_map(own_file)));
    }

    pub fn last_path(&self, file: Uuid) -> Option<PathBuf> {
        self.files.get(&file.to_string()).map(PathBuf::from)
    }

    /// Whether any level, even a deleted one, has had this key or id.
    pub fn has_name(&self, name: &str) -> bool {
        self.levels.iter().any(|level| level.key == name || level.ids.iter().any(|id| id == name))
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.levels.iter().any(|level| level.key == key)
    }

    /// Oldest first.
    pub fn packs(&self) -> impl DoubleEndedIterator<Item = Manifest> + '_ {
        self.packs.iter().filter_map(|manifest| Manifest::read(&manifest.to_string()).ok())
    }

    pub fn note_pack(manifest: &Manifest) -> Result<(), String> {
        let written: serde_json::Value = serde_json::from_str(&manifest.write()).map_err(|error| error.to_string())?;
        Self::change(|registry| {
            registry.packs.retain(|other| other["uuid"] != written["uuid"]);
            registry.packs.push(written);
        })
    }

    /// Gives each level under `data/` the key that it was first given, and the ids that it has had.
    pub(super) fn identify(levels: &mut [Level], resources: &ResourceManager) -> Result<(), String> {
        let shipped = Shipped::read()?;
        let registry = resources.state().resource_registry.clone();
        let file_of = |level: &Level| registry.lock().path_to_uuid(level.card.scene.as_ref());
        let files: Vec<_> = levels.iter().map(file_of).collect();
        let templates = levels.iter().filter(|level| is_template(level.card.scene.as_ref()));
        let usual_titles: Vec<_> = templates.map(|level| level.card.title.clone()).collect();
        Self::change(|registry| {
            let is_gone = |known: &KnownLevel| !files.contains(&known.file.parse().ok());
            let games: Vec<_> = shipped.files().filter_map(KnownLevel::shipped).collect();
            for (level, file) in levels.iter_mut().zip(&files).filter_map(|(level, file)| Some((level, (*file)?))) {
                let (card, name) = (&mut level.card, file.to_string());
                let is_known = |known: &KnownLevel| known.file == name;
                let is_in_place = shipped.path(file).is_some_and(|path| path == Path::new(&card.scene));
                if is_in_place && !registry.levels.iter().any(is_known) {
                    continue;
                }
                let sum = checksum(card.scene.as_ref());
                let has_own_title = !usual_titles.contains(&card.title);
                let signs: [&dyn Fn(&KnownLevel) -> bool; 4] = [
                    &is_known,
                    &|known| is_gone(known) && known.ids.last() == Some(&card.id),
                    &|known| is_gone(known) && known.checksum == sum,
                    &|known| is_gone(known) && has_own_title && known.title == card.title,
                ];
                let unmoved = games.iter().filter(|game| !registry.has_key(&game.key));
                let candidates = || registry.levels.iter().rev().chain(unmoved.clone());
                let found = signs.iter().find_map(|sign| candidates().find(|known| sign(known))).cloned();
                let mut known = found.unwrap_or_else(|| {
                    let is_taken = candidates().any(|other| other.key == card.id);
                    let key = if is_taken { id_of(&format!("{:.55}-{name:.8}", card.id)) } else { card.id.clone() };
                    KnownLevel { key, ..KnownLevel::default() }
                });
                known.ids.retain(|id| *id != card.id);
                card.former_ids.clone_from(&known.ids);
                card.key.clone_from(&known.key);
                level.key.clone_from(&known.key);
                known.ids.push(card.id.clone());
                let known = KnownLevel { file: name, title: card.title.clone(), checksum: sum, ..known };
                match registry.levels.iter_mut().find(|other| other.key == known.key) {
                    Some(earlier) => *earlier = known,
                    None => registry.levels.push(known),
                }
            }
        })
    }
}

impl KnownLevel {
    /// One of the game's files as it was shipped, if it is a level.
    fn shipped((file, checksum, path): (Uuid, u32, &Path)) -> Option<Self> {
        let key = id_of(&path.file_stem()?.to_string_lossy());
        let level = Self { file: file.to_string(), ids: vec![key.clone()], key, title: String::new(), checksum };
        (is_level(path) && path.extension()? == "rgs").then_some(level)
    }
}
