//! The plain values that snapshots are made of.

use serde::{Deserialize, Serialize};
use std::{ops::Deref, sync::Arc};

pub type Vector = [Real; 3];
pub type Quaternion = [Real; 4];
/// A position and a rotation.
pub type Placing = (Vector, Quaternion);

/// A number that physics can bear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "f32", into = "f32")]
pub struct Real(f32);

impl Real {
    const MOST: f32 = 1e6;

    /// It is not rounded, or a timer could end a tick early after a reload.
    pub fn of(value: f32) -> Self {
        Self(if value.is_nan() { 0.0 } else { value.clamp(-Self::MOST, Self::MOST) + 0.0 })
    }

    /// To four decimals, which makes its text shorter.
    pub fn rounded(self) -> Self {
        Self::of((self.0 * 1e4).round() / 1e4)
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
/// The empty key names a node that is gone.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct NodeKey(Arc<str>);

impl NodeKey {
    /// For the nth thing that has appeared in a level. These sort by age.
    pub fn of_newcomer(nth: u32) -> Self {
        format!("+{nth:08}").into()
    }

    /// The reverse.
    pub fn newcomer(&self) -> Option<u32> {
        self.strip_prefix('+')?.parse().ok()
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

pub(super) fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares structs whose fields are left out of the text while they have their defaults.
macro_rules! sparse {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $kind:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_doc])* #[serde(skip_serializing_if = "super::values::is_usual")] pub $field: $kind,)*
        }
    )*};
}
pub(super) use sparse;
