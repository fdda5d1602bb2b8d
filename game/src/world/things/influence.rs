use crate::engine::prelude::*;
use smart_default::SmartDefault;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What the elements leave a thing as.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "7b2a0f36-0601-486f-94e4-4544b1a78802")]
pub enum State {
    #[default]
    Burning,
    Wet,
    Frozen,
    Charged,
}

/// A leash.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tether {
    /// The thing at its other end. With none, it is pegged at `peg`.
    pub holder: Option<Handle<Node>>,
    pub peg: Vec3,
    pub length: f32,
}

/// What a lasting effect does to its bearer. The default does nothing.
#[derive(Clone, Copy, Debug, PartialEq, SmartDefault)]
pub struct Influence {
    #[default(1.0)]
    pub size: f32,
    /// Weightless, and drifting up at this speed.
    pub lift: Option<f32>,
    #[default(1.0)]
    pub gravity: f32,
    /// Multiplies how fast it moves.
    #[default(1.0)]
    pub pace: f32,
    /// How fast the whole world runs.
    #[default(1.0)]
    pub time: f32,
    pub damage_per_second: f32,
    pub healing_per_second: f32,
    /// The share of any harm that it gives back.
    pub thorns: f32,
    pub is_invincible: bool,
    /// The share of its speed that it keeps in a bounce.
    pub bounce: f32,
    /// Multiplies its friction.
    #[default(1.0)]
    pub grip: f32,
    /// About the vertical, in radians a second.
    pub spin: f32,
    /// It hops after the wizard at this speed.
    pub hop: f32,
    pub tether: Option<Tether>,
}

impl Influence {
    pub(in crate::world) fn and(self, other: Self) -> Self {
        Self {
            size: self.size * other.size,
            lift: self.lift.into_iter().chain(other.lift).reduce(f32::max),
            gravity: self.gravity * other.gravity,
            pace: self.pace * other.pace,
            time: self.time.min(other.time),
            damage_per_second: self.damage_per_second + other.damage_per_second,
            healing_per_second: self.healing_per_second + other.healing_per_second,
            thorns: self.thorns.max(other.thorns),
            is_invincible: self.is_invincible || other.is_invincible,
            bounce: self.bounce.max(other.bounce),
            grip: self.grip.min(other.grip),
            spin: self.spin + other.spin,
            hop: self.hop.max(other.hop),
            tether: other.tether.or(self.tether),
        }
    }
}
