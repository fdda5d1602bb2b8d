//! The names that nearly every script needs.

pub use fyrox::{
    core::{
        color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::{GameError, GameResult},
    resource::model::{ModelResource, ModelResourceExtension},
    scene::{node::Node, Scene},
    script::{ScriptContext, ScriptTrait},
};
pub use smart_default::SmartDefault;
pub use spellcraft::language::{english, folded, listed, named, translated, written, Fixed};
pub use spellcraft::tr;

pub type Vec2 = fyrox::core::algebra::Vector2<f32>;
pub type Vec3 = fyrox::core::algebra::Vector3<f32>;
pub type Rotation = fyrox::core::algebra::UnitQuaternion<f32>;
pub type Pose = fyrox::core::algebra::Isometry3<f32>;

/// A field that a designer can set, and that instances inherit from their prefab.
pub type Field<T> = InheritableVariable<T>;

/// A sound that a designer can choose.
pub type SoundField = Field<Option<fyrox::scene::sound::SoundBufferResource>>;
