use crate::prelude::*;
use smart_default::SmartDefault;
use spellcraft::tower::snapshot::Real;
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

const LIFT: &str = "lift";
const INVINCIBLE: &str = "invincible";

impl Influence {
    fn fields(&mut self) -> [(&'static str, &mut f32); 11] {
        [
            ("size", &mut self.size),
            ("gravity", &mut self.gravity),
            ("pace", &mut self.pace),
            ("time", &mut self.time),
            ("damage", &mut self.damage_per_second),
            ("healing", &mut self.healing_per_second),
            ("thorns", &mut self.thorns),
            ("bounce", &mut self.bounce),
            ("grip", &mut self.grip),
            ("spin", &mut self.spin),
            ("hop", &mut self.hop),
        ]
    }

    /// All that it changes but for a tether, by the names that saves use.
    pub(crate) fn numbers(mut self) -> Vec<(String, Real)> {
        let mut plain = Self::default();
        let others = [self.lift.map(|lift| (LIFT, lift)), self.is_invincible.then_some((INVINCIBLE, 1.0))];
        let changed = self.fields().into_iter().zip(plain.fields()).filter(|(own, plain)| *own.1 != *plain.1);
        let all = changed.map(|((name, value), _)| (name, *value)).chain(others.into_iter().flatten());
        all.map(|(name, value)| (name.into(), Real::of(value))).collect()
    }

    pub(crate) fn of_numbers(numbers: &[(String, Real)]) -> Self {
        let number = |name: &str| numbers.iter().find(|(own, _)| own == name).map(|(_, value)| value.get());
        let mut influence = Self { lift: number(LIFT), is_invincible: number(INVINCIBLE).is_some(), ..Self::default() };
        for (name, value) in influence.fields() {
            *value = number(name).map_or(*value, |saved| if name == "gravity" { saved } else { saved.max(0.0) });
        }
        influence
    }

    pub(in crate::sim::world) fn and(self, other: Self) -> Self {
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
