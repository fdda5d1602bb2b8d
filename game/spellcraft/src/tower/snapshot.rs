//! A level at one moment: what a save keeps of it, and what undo goes back to. It lists only what differs from the level's start.

pub use super::{
    saved_magic::*,
    values::{NodeKey, Placing, Quaternion, Real, Vector},
};

use super::values::sparse;
use crate::{glyph::Page, spell::PartId};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Several times the limit on props, since broken and fixed things count too.
const MOST_THINGS: usize = 20_000;
const MOST_STATUSES: usize = 2048;
/// Thousands of years, and far from overflowing.
const MOST_TICKS: u64 = 1 << 44;

/// What a thing that the designer did not place is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    Node(NodeKey),
    /// The id of the prefab's file.
    Prefab(NodeKey),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    #[default]
    Whole,
    /// It can be mended for this many more seconds.
    Broken(Real),
    Gone,
}

/// A number that a script keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Counter {
    Openness,
    Spawned,
    SpawnerWasOn,
    SecondsOn,
    SecondsSinceCast,
    EpilogueShown,
    LeverPulled,
    Ink,
    Casts,
    /// In ticks at normal speed.
    Elapsed,
    Won,
    Spoilt,
    Ringing,
    /// A bit for each input.
    InputsWereOn,
    Count,
    SecondsRested,
    SecondsLost,
    /// How far a mover has got, in seconds at its full pace.
    Progress,
    /// A mover's share of its full speed. Below 0 it runs backward.
    Pace,
    ClipSeconds,
    ClipWasOn,
}

sparse! {
    struct Snapshot {
        /// In the order of their keys.
        things: Vec<SavedThing>,
        /// The wizard's yaw and pitch.
        view: Option<[Real; 2]>,
        held_book: Option<NodeKey>,
        /// The one that the wizard can call back.
        last_book: Option<NodeKey>,
        /// The sensors and gates that are on.
        signals: Vec<NodeKey>,
        counters: Vec<(NodeKey, Counter, Real)>,
        /// How many things have appeared in the level.
        newcomers: u32,
        joints: Vec<SavedJoint>,
        /// The older first.
        portals: Vec<SavedPortal>,
        /// The body that a spring has one end on, and where on it.
        loose_spring: Option<(NodeKey, Vector)>,
        /// Oldest first.
        lures: Vec<SavedLure>,
        /// A checksum of the level's bodies, which tells whether its designer has changed it since. Format 2 had none.
        layout: Option<u32>,
        /// The world's clock: its ticks, and its age in ticks at normal speed.
        time: Option<(u64, f64)>,
        chance: Option<Xoshiro256PlusPlus>,
        carried: Option<NodeKey>,
        stride: SavedStride,
        has_book_strayed: bool,
        /// How often the command key has been pressed, and how many seals have given way to the last cast.
        commands: u32,
        seals_of_deed: u32,
        magic: SavedMagic,
        /// Only while physics is busy.
        load: Option<SavedLoad>,
    }

    /// How hard physics has had to work.
    struct SavedLoad {
        awake: u32,
        contacts: u32,
        /// The things that wait for their turn: since which tick, and with how many contacts and deep ones.
        parked: Vec<(NodeKey, u64, [Real; 2])>,
    }

    /// Glue, unless it is a hinge or a spring. The second end of those can be a wall.
    struct SavedJoint {
        ends: [NodeKey; 2],
        point: Vector,
        /// Where the joint is from each end when nothing strains it. With none, the ends are at rest as they lie.
        frames: Option<[Placing; 2]>,
        is_hinge: bool,
        /// Its length at rest, and its stiffness.
        spring: Option<[Real; 2]>,
    }

    struct SavedLure {
        /// The thing that it is on, and the effect that keeps it there.
        bearer: Option<(NodeKey, PartId)>,
        point: Vector,
        reach: Real,
        seconds_left: Real,
    }

    /// The wizard's feet.
    struct SavedStride {
        is_grounded: bool,
        jump_wish: Real,
        carrier: Vector,
        helm: Option<NodeKey>,
        is_steering: bool,
    }

    /// Whose a book is that the wizard has carried out of its level. Carried back, it is that book again.
    struct Loan {
        level: String,
        book: NodeKey,
        /// What the tower keeps its marks under. With none, they go home with the book.
        shelf: Option<String>,
    }

    struct SavedPortal {
        point: [Real; 3],
        normal: [Real; 3],
        radius: Real,
        seconds_left: Real,
        has_second_colour: bool,
    }

    /// A field with no value is as the thing started.
    struct SavedThing {
        key: NodeKey,
        pattern: Option<Pattern>,
        /// The tick at which a spell made it.
        copied_at: Option<u64>,
        fate: Fate,
        pose: Option<Placing>,
        velocity: [Real; 3],
        spin: [Real; 3],
        health: Option<Real>,
        size: Option<Real>,
        is_lit: Option<bool>,
        seconds_alight: Real,
        statuses: Vec<SavedStatus>,
        /// The marks of a book that the designer did not place. The tower has the others'.
        page: Option<Page>,
        cover: Option<[u8; 3]>,
        /// What it has been transmuted to.
        material: Option<String>,
        loan: Option<Loan>,
        /// Where one that the designer did not place appeared, and the number that staggers its turns.
        home: Option<Placing>,
        turn: Option<u32>,
        /// Whether it has only settled from where it was placed. It then follows a designer's update.
        is_untouched: bool,
        is_awake: bool,
        /// The velocity that it was last known to have, if a knock has changed that since.
        expected_velocity: Option<Vector>,
        skid_seconds: Real,
        seconds_dawdling: Real,
        seconds_down: Option<Real>,
        /// The influence that its body is set to, by the same names as an effect's.
        felt: Vec<(String, Real)>,
        /// The name of each, such as pin or hinge, with the effect that keeps it and the push that a pin or a thrust holds.
        rigs: Vec<(String, PartId, Vector)>,
        /// How much of its leash is let out, how far apart the ends were, and for how long it has been strained.
        leash: Option<[Real; 3]>,
        /// Where it has been, oldest first, each with how many ticks ago.
        history: Vec<(Real, Placing)>,
        /// How many ticks ago the time is that it is being sent back to, and the effect that this ends with.
        rewinding: Option<(Real, Option<PartId>)>,
    }

    /// A lasting effect.
    struct SavedStatus {
        id: Option<PartId>,
        /// Burning, wet, frozen or charged.
        state: Option<String>,
        strength: Option<Real>,
        seconds_left: Real,
        is_toggled: bool,
        /// The name of the spell that toggles it, if that has one.
        toggled_by: Option<String>,
        cause: String,
        /// What it does, by the names of the game's `Influence`.
        numbers: Vec<(String, Real)>,
        /// A leash's holder, peg and length.
        tether: Option<(Option<NodeKey>, [Real; 3], Real)>,
        /// The place among the snapshot's sources of the stage that gave it.
        source: Option<u32>,
    }
}

impl Snapshot {
    /// About how many bytes its text takes.
    pub(super) fn weight(&self) -> usize {
        let of_thing = |thing: &SavedThing| 250 + 170 * thing.statuses.len() + 65 * thing.history.len();
        let of_load = self.load.as_ref().map_or(0, |load| 60 * load.parked.len());
        self.things.iter().map(of_thing).sum::<usize>() + 350 * self.joints.len() + self.magic.weight() + of_load
    }

    /// Drops what matters least until it weighs at most `room`: shapes in flight, then where things have been, then all shapes.
    pub(super) fn lighten(&mut self, room: usize) {
        let steps: [fn(&mut Self); 3] = [
            |snapshot| snapshot.magic.drop_flying(),
            |snapshot| {
                snapshot.things.iter_mut().for_each(|thing| (thing.history, thing.rewinding) = (Vec::new(), None))
            },
            |snapshot| snapshot.magic.drop_shapes(),
        ];
        for step in steps {
            if self.weight() > room {
                step(self);
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        if self.things.len().max(self.joints.len()).max(self.lures.len()) > MOST_THINGS
            || self.portals.len() > 2
            || self.things.iter().any(|thing| thing.statuses.len() > MOST_STATUSES)
        {
            return Err("it has more things or effects than a level can hold".into());
        }
        let is_sound = |&(ticks, age): &(u64, f64)| ticks < MOST_TICKS && (0.0..MOST_TICKS as f64).contains(&age);
        if !self.time.iter().all(is_sound) || self.magic.splashes.iter().any(|splash| splash.0 >= MOST_TICKS) {
            return Err("its clock is out of range".into());
        }
        self.magic.check()?;
        let mut keys = BTreeSet::new();
        self.things.iter().try_for_each(|thing| match thing.pose {
            _ if !keys.insert(&thing.key) => Err("it lists one thing twice".into()),
            Some((_, rotation)) if rotation.iter().all(|part| part.get().abs() < 0.1) => {
                Err("a thing's rotation is not a rotation".into())
            }
            _ => Ok(()),
        })
    }
}
