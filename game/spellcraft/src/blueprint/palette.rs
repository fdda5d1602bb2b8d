//! The rooms and the things that a blueprint can name. `palette.json` lists them, and an id there never changes.

use crate::language::{folded, translated};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub id: String,
    pub name: String,
    pub prefab: String,
    /// Where a new blueprint's wizard stands.
    pub start: [f32; 3],
}

/// A field of a prefab that a builder can change. With no range and no choices, it is a flag or a text.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setting {
    pub name: String,
    /// Such as `Door.seconds`, or `Stop/position.y` on a child.
    pub field: String,
    /// The least, the most and the step.
    pub range: Option<[f32; 3]>,
    pub unit: String,
    /// Each value, with its name.
    pub choices: Vec<(String, String)>,
    /// Above 0, it is a text of up to this many letters.
    pub letters: usize,
}

/// What a thing does with no wire into it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unwired {
    /// The level cannot be played.
    #[default]
    Refused,
    /// As its prefab does.
    Allowed,
    /// It is given a beat.
    Beat,
}

/// The field that a thing's wires go into.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Inlet {
    pub field: String,
    /// Whether it takes things to watch, and not signals.
    pub watches: bool,
    /// Whether it takes only one.
    pub is_single: bool,
    pub unwired: Unwired,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PaletteEntry {
    pub id: String,
    pub name: String,
    pub help: String,
    /// The heading that it is listed under. A mark has none.
    pub group: String,
    pub prefab: String,
    /// What stands for it in the palette, if it has nothing to show.
    pub sign: String,
    pub gives_signal: bool,
    /// Whether a sensor can watch it.
    pub is_watchable: bool,
    /// Whether it is a loose prop. Those cost the most.
    pub is_loose: bool,
    pub inlet: Option<Inlet>,
    /// The mark that a new one is wired to.
    pub serves: Option<String>,
    /// Whether it stays on a wall, and does not drop to the floor.
    pub hangs: bool,
    /// How far above a floor a new one floats, in metres.
    pub lift: f32,
    /// The grid that it snaps to, in metres, if that is not the usual one.
    pub grid: Option<f32>,
    /// How many a blueprint can have, if that is limited.
    pub most: Option<usize>,
    pub settings: Vec<String>,
}

impl PaletteEntry {
    /// In the player's language.
    pub fn shown_name(&self) -> &str {
        translated("palette", &self.name)
    }

    pub fn is_mark(&self) -> bool {
        self.group.is_empty()
    }

    /// Each with its id.
    pub fn settings(&self) -> impl Iterator<Item = (&str, &'static Setting)> {
        self.settings.iter().filter_map(|id| Some((id.as_str(), BuildPalette::get().settings.get(id)?)))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BuildPalette {
    pub rooms: Vec<Room>,
    pub settings: BTreeMap<String, Setting>,
    pub entries: Vec<PaletteEntry>,
    #[serde(skip)]
    pub(super) unknown: PaletteEntry,
    #[serde(skip)]
    places: BTreeMap<String, usize>,
}

impl BuildPalette {
    pub fn get() -> &'static Self {
        static PALETTE: LazyLock<BuildPalette> = LazyLock::new(|| {
            let mut palette: BuildPalette = serde_json::from_str(include_str!("palette.json")).expect("palette.json");
            palette.places = palette.entries.iter().map(|entry| entry.id.clone()).zip(0..).collect();
            palette
        });
        &PALETTE
    }

    pub fn entry(&self, id: &str) -> Option<&PaletteEntry> {
        self.entries.get(*self.places.get(id)?)
    }

    pub fn room(&self, id: &str) -> Option<&Room> {
        self.rooms.iter().find(|room| room.id == id)
    }

    /// The entries that can be placed and that have every typed word, each with its place.
    pub fn search(&self, typed: &str) -> Vec<(usize, &PaletteEntry)> {
        let typed = folded(typed);
        let has = |own: &PaletteEntry, word: &str| {
            [&own.name, &own.group, &own.help]
                .into_iter()
                .flat_map(|text| [text, translated("palette", text)])
                .any(|text| folded(text).contains(word))
        };
        let listed = self.entries.iter().enumerate().filter(|(_, entry)| !entry.is_mark());
        listed.filter(|(_, own)| typed.split_whitespace().all(|word| has(own, word))).collect()
    }
}
