use super::substance::Material;
use crate::prelude::*;
use smart_default::SmartDefault;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What becomes of a thing whose health runs out, or that falls out of the world.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "f991fa16-fa90-4170-929c-aee661c3706b")]
pub enum OutOfHealth {
    /// It is gone.
    #[default]
    Breaks,
    /// It reappears where and as it started, as a spellbook does.
    Returns,
    /// It falls over and stands up again, as a dummy does.
    GetsUp,
    /// It is the wizard. Anything else breaks.
    Dies,
}

/// Makes a rigid body a thing that spells act on: it can be hurt, moved, resized and copied.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "af7d11c9-192a-4af6-8ca2-35812082a1cf")]
#[visit(optional)]
pub struct Health {
    /// What the player sees it called.
    pub title: Field<String>,
    /// What it is made of, which decides how it sounds, burns and breaks.
    pub material: Field<Material>,
    /// A prefab with a Substance script, such as those in data/substances. It serves in place of Material.
    pub own_material: Field<Option<ModelResource>>,
    /// Health when whole.
    #[reflect(min_value = 1.0, max_value = 10000.0)]
    #[default(40.0.into())]
    pub maximum: Field<f32>,
    /// What happens when its health runs out.
    pub ending: Field<OutOfHealth>,
    /// The hardest knock that does no harm, as a sudden change of speed in m/s.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[default(10.0.into())]
    pub safe_knock: Field<f32>,
    /// Damage for each m/s beyond the safe knock.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    #[default(5.0.into())]
    pub knock_damage: Field<f32>,
    /// Seconds that a thing which gets up lies still first.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    #[default(3.0.into())]
    pub recovery_seconds: Field<f32>,
    /// The damage that it starts with.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub starting_damage: Field<f32>,
    /// Whether numbers rise from it when it is hurt, as from a training dummy.
    pub shows_damage: Field<bool>,
    /// The id of an effect that it releases where it breaks, as a potion does.
    pub releases: Field<String>,
    /// The node that is its flame, if it has a wick or coals. It is lit while that node is enabled.
    #[reflect(tag = "optional")]
    pub flame: Field<Handle<Node>>,
    /// Heard when it is knocked, in place of its material's sound.
    pub knock_sound: SoundField,
    /// Heard when it loses more than a point of health at once.
    pub hurt_sound: SoundField,
    /// The look shown where it breaks, in place of its material's.
    pub debris: Field<Option<ModelResource>>,
    /// Set once it has started. A duplicate inherits it, and so knows that it is one.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::sim::world) has_started: bool,
    /// Whether its material is no longer its designer's. A duplicate inherits that too.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(in crate::sim::world) is_transmuted: bool,
}

impl Health {
    pub(in crate::sim::world) fn starting_health(&self) -> f32 {
        (*self.maximum - self.starting_damage.max(0.0)).max(1.0)
    }
}
