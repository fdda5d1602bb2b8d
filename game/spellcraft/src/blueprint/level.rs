//! The stored form of a blueprint.

use super::palette::{BuildPalette, PaletteEntry, Room};
use crate::challenge::Challenge;
use crate::glyph::Page;
use crate::pack::plain;
use crate::tower::{Measure, Score};
use crate::tr;
use crate::versioned::Format;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub const MOST_BYTES: usize = 1 << 20;
pub(super) const FORMAT: Format = Format::new("a blueprint", MOST_BYTES, &[]);
pub const LAYOUTS: u8 = 5;
const MOST_CREDITS: usize = 8;

/// The ids of the marks. A blueprint has one of each, but a plain trial has no aim.
pub const START: &str = "start";
pub const GOAL: &str = "goal";
pub const FORBID: &str = "forbid";
pub const AIM: &str = "aim";

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Trial,
    Riddle,
    Examination,
}

/// What a player reads. None of it changes how the level plays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BlueprintCard {
    pub title: String,
    pub author: String,
    pub task: String,
    #[serde(skip_serializing_if = "is_default")]
    pub hints: [String; 2],
    /// What the player is told when an attempt is spoilt.
    #[serde(skip_serializing_if = "is_default")]
    pub spoilt: String,
    /// The levels that it was copied from, the first one first.
    #[serde(skip_serializing_if = "is_default")]
    pub credits: Vec<String>,
}

impl BlueprintCard {
    pub(super) fn make_plain(&mut self) {
        let [first, second] = &mut self.hints;
        let texts = [(&mut self.title, 60), (&mut self.author, 40), (&mut self.task, 160), (&mut self.spoilt, 160)];
        for (text, most) in texts.into_iter().chain([(first, 240), (second, 240)]) {
            *text = plain(text, most);
        }
        // The first author's is the one to keep.
        if self.credits.len() > MOST_CREDITS {
            self.credits.drain(1..=self.credits.len() - MOST_CREDITS);
        }
        self.credits.iter_mut().for_each(|credit| *credit = plain(credit, 104));
    }

    /// Empty if it is no copy.
    pub fn credit(&self) -> String {
        if self.credits.is_empty() {
            return String::new();
        }
        tr!("building-credit", credits = self.credits.join(tr!("list-separator")))
    }

    pub fn shown_title(&self) -> &str {
        if self.title.is_empty() {
            tr!("building-untitled")
        } else {
            &self.title
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelRules {
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// The only shapes and effects that can be cast. In a riddle, they are the parts that it names.
    pub lent: Vec<String>,
    /// Whether the player may also cast those that they know.
    #[serde(skip_serializing_if = "is_default")]
    pub allows_others: bool,
    pub barred: Vec<String>,
    /// At 0 there is no cap.
    #[serde(skip_serializing_if = "is_default")]
    pub most_casts: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub dais: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub ties_hands: bool,
    /// Of a riddle's book.
    #[serde(skip_serializing_if = "is_default")]
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a setting that is true, false, a number or a text")]
pub enum Value {
    Flag(bool),
    Number(f32),
    Text(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlacedThing {
    /// Of its entry in the palette.
    pub id: String,
    /// In metres from the middle of the room's floor.
    pub at: [f32; 3],
    /// In degrees about x, then y, then z.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: [f32; 3],
    /// From 1. At 0 it is in all of an examination's layouts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub layout: u8,
    /// The settings that differ from its prefab's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub set: BTreeMap<String, Value>,
}

impl PlacedThing {
    pub fn new(id: &str, at: [f32; 3]) -> Self {
        Self { id: id.into(), at, ..Self::default() }
    }

    /// A blueprint that has been read has no unknown id.
    pub fn entry(&self) -> &'static PaletteEntry {
        BuildPalette::get().entry(&self.id).unwrap_or(&BuildPalette::get().unknown)
    }

    /// Whether both are there in some layout.
    pub fn meets(&self, other: &Self) -> bool {
        self.layout == 0 || other.layout == 0 || self.layout == other.layout
    }
}

/// What shows that a level can be won.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Proof {
    /// Its mark is one of the level's pars.
    Replay(Box<Challenge>),
    /// One cast of it at the aim solves the riddle.
    Page(Page),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    format: u32,
    pub card: BlueprintCard,
    pub rules: LevelRules,
    pub room: String,
    pub things: Vec<PlacedThing>,
    /// From one place among the things to another.
    pub wires: Vec<[usize; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub proofs: Vec<Proof>,
}

fn digest(of: &impl Serialize) -> String {
    sha1_smol::Sha1::from(serde_json::to_vec(of).unwrap_or_default()).digest().to_string()[..24].into()
}

impl Blueprint {
    /// An empty room.
    pub fn new(room: &Room) -> Self {
        let [x, y, z] = room.start;
        let marks = [(START, room.start), (GOAL, [x + 1.0, y + 3.0, z + 6.0]), (FORBID, [x - 1.5, y + 3.0, z + 6.0])];
        Self {
            format: FORMAT.number(),
            card: BlueprintCard::default(),
            rules: LevelRules { lent: vec!["orb".into()], barred: vec!["ghost".into()], ..LevelRules::default() },
            room: room.id.clone(),
            things: marks.map(|(id, at)| PlacedThing::new(id, at)).into(),
            wires: Vec::new(),
            proofs: Vec::new(),
        }
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// What saves know it by. It comes from all but its proofs, so two levels of one name never meet.
    pub fn key(&self) -> String {
        format!("built-{}", digest(&(&self.card, self.fingerprint())))
    }

    /// Of all that decides how it plays.
    pub fn fingerprint(&self) -> String {
        digest(&(&self.rules, &self.room, &self.things, &self.wires))
    }

    pub fn mark(&self, id: &str) -> Option<usize> {
        self.things.iter().position(|thing| thing.id == id)
    }

    /// The places of the things that are wired into one, in the order of their wires.
    pub fn inputs(&self, place: usize) -> impl Iterator<Item = usize> + '_ {
        self.wires.iter().filter(move |wire| wire[1] == place).map(|wire| wire[0])
    }

    /// Such as "Gong 2", in the player's language. The first of its kind has no number.
    pub fn name_of(&self, place: usize) -> String {
        self.numbered(place, PaletteEntry::shown_name)
    }

    /// The same in English, since saves know nodes by their names.
    pub fn node_name(&self, place: usize) -> String {
        self.numbered(place, |entry| &entry.name)
    }

    fn numbered(&self, place: usize, name: fn(&PaletteEntry) -> &str) -> String {
        let Some(thing) = self.things.get(place) else { return String::new() };
        match self.things[..place].iter().filter(|other| other.id == thing.id).count() {
            0 => name(thing.entry()).into(),
            before => format!("{} {}", name(thing.entry()), before + 1),
        }
    }

    pub fn par(&self) -> Score {
        let replays =
            || self.proofs.iter().filter_map(|own| if let Proof::Replay(own) = own { Some(own) } else { None });
        let of = |measure| replays().find(|replay| replay.measure == measure).map_or(0.0, |replay| replay.mark);
        match self.rules.kind {
            Kind::Examination => {
                Score::of_examination(of(Measure::Ink) as u32, of(Measure::Seconds), of(Measure::Shapes) as u32)
            }
            _ => Score::new(of(Measure::Ink) as u32, of(Measure::Casts) as u32, of(Measure::Seconds)),
        }
    }
}
