//! A level at one moment: what a save keeps of it, and what undo goes back to. It lists only what differs from the level's start.

use crate::{glyph::Page, spell::PartId};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, ops::Deref, sync::Arc};

/// Several times the limit on props, since broken and fixed things count too.
const MOST_THINGS: usize = 20_000;
const MOST_STATUSES: usize = 2048;

/// A number that physics can bear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f32", into = "f32")]
#[non_exhaustive]
pub struct Real(f32);

impl Real {
    const MOST: f32 = 1e6;

    /// To four decimals, which keeps saves short, and the same while nothing moves.
    pub fn of(value: f32) -> Self {
        Self(if value.is_nan() { 0.0 } else { ((value * 1e4).round() / 1e4).clamp(-Self::MOST, Self::MOST) + 0.0 })
    }

    /// As a time, where the largest stands for "for ever".
    pub fn seconds(self) -> f32 {
        if self.0 >= Self::MOST {
            f32::INFINITY
        } else {
            self.0
        }
    }

    pub fn get(self) -> f32 {
        self.0
    }
}

impl TryFrom<f32> for Real {
    type Error = String;

    fn try_from(value: f32) -> Result<Self, String> {
        (value.abs() <= Self::MOST).then_some(Self(value)).ok_or_else(|| format!("{value} is too large a number"))
    }
}

impl From<Real> for f32 {
    fn from(real: Real) -> Self {
        real.0
    }
}

/// Names a node from one run to the next. For one that a designer placed, it is the node's id.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
#[non_exhaustive]
pub struct NodeKey(Arc<str>);

impl NodeKey {
    /// For the nth thing that has appeared in a level. These sort by age.
    pub fn of_newcomer(nth: u32) -> Self {
        format!("+{nth:08}").into()
    }
}

impl From<String> for NodeKey {
    fn from(key: String) -> Self {
        Self(key.into())
    }
}

impl From<NodeKey> for String {
    fn from(key: NodeKey) -> Self {
        key.to_string()
    }
}

impl Deref for NodeKey {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// What a thing that the designer did not place is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Pattern {
    Node(NodeKey),
    /// The id of the prefab's file.
    Prefab(NodeKey),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    #[default]
    Whole,
    /// It can be mended for this many more seconds.
    Broken(Real),
    Gone,
}

/// A number that a puzzle's script keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
}

fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares structs whose fields are left out of the text while they have their defaults.
macro_rules! sparse {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $name {
            $($(#[$field_doc])* #[serde(skip_serializing_if = "is_usual")] pub $field: $kind,)*
        }
    )*};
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
        /// Two things that are glued, and the point between them.
        joints: Vec<([NodeKey; 2], [Real; 3])>,
        /// The older first.
        portals: Vec<SavedPortal>,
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
        is_copy: bool,
        fate: Fate,
        /// Its position, and its rotation as a quaternion.
        pose: Option<([Real; 3], [Real; 4])>,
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
    }

    /// A lasting effect.
    struct SavedStatus {
        id: Option<PartId>,
        /// Burning, wet, frozen or charged.
        state: Option<String>,
        strength: Option<Real>,
        seconds_left: Real,
        /// The name of the spell that toggles it.
        toggled_by: Option<String>,
        cause: String,
        /// What it does, by the names of the game's `Influence`.
        numbers: Vec<(String, Real)>,
        /// A leash's holder, peg and length.
        tether: Option<(Option<NodeKey>, [Real; 3], Real)>,
        /// Pin, thrust, glue or conjured, and the push that the first two hold.
        rig: Option<(String, [Real; 3])>,
    }
}

impl Snapshot {
    pub(super) fn check(&self) -> Result<(), String> {
        if self.things.len().max(self.joints.len()) > MOST_THINGS
            || self.portals.len() > 2
            || self.things.iter().any(|thing| thing.statuses.len() > MOST_STATUSES)
        {
            return Err("it has more things or effects than a level can hold".into());
        }
        let mut keys = BTreeSet::new();
        self.things.iter().try_for_each(|thing| match thing.pose {
            _ if !keys.insert(&thing.key) => Err("it lists one thing twice".into()),
            Some((_, rotation)) if rotation.iter().all(|part| part.0.abs() < 0.1) => {
                Err("a thing's rotation is not a rotation".into())
            }
            _ => Ok(()),
        })
    }
}
