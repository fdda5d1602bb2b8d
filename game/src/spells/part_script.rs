use super::{
    catalogue::Effect,
    keywords::{KeywordScript, Modification, Steering, Watch},
    shape::Shape,
    Behaviour,
};
use crate::engine::prelude::*;
use fyrox::script::{constructor::ScriptConstructorContainer, Script};

/// A copy of the script on a word's prefab.
pub(super) enum Found {
    Part(Behaviour),
    Keyword(KeywordScript),
}

/// A kind of script that makes a prefab a word of the language.
pub(crate) struct PartScript {
    pub name: &'static str,
    pub register: fn(&ScriptConstructorContainer, &str),
    pub(super) read: fn(&Script) -> Option<Found>,
}

/// What the engine asks of a script.
pub(super) trait Placeable: ScriptTrait + TypeUuidProvider + Default + Clone {}

impl<T: ScriptTrait + TypeUuidProvider + Default + Clone> Placeable for T {}

impl PartScript {
    pub(super) const fn new<T: Placeable>(name: &'static str, read: fn(&Script) -> Option<Found>) -> Self {
        Self { name, register: |scripts, name| _ = scripts.add::<T>(name), read }
    }

    pub(super) const fn shape<T: Shape + Placeable>(name: &'static str) -> Self {
        Self::new::<T>(name, |script| Some(Found::Part(Behaviour::Shape(Box::new(script.cast::<T>()?.clone())))))
    }

    pub(super) const fn effect<T: Effect + Placeable>(name: &'static str) -> Self {
        Self::new::<T>(name, |script| Some(Found::Part(Behaviour::Effect(Box::new(script.cast::<T>()?.clone())))))
    }

    pub(super) const fn path<T: Steering + Placeable>(name: &'static str) -> Self {
        Self::new::<T>(name, |script| Some(Found::Keyword(KeywordScript::Path(Box::new(script.cast::<T>()?.clone())))))
    }

    pub(super) const fn trigger<T: Watch + Placeable>(name: &'static str) -> Self {
        Self::new::<T>(name, |script| {
            Some(Found::Keyword(KeywordScript::Trigger(Box::new(script.cast::<T>()?.clone()))))
        })
    }

    pub(super) const fn modifier<T: Modification + Placeable>(name: &'static str) -> Self {
        Self::new::<T>(name, |script| {
            Some(Found::Keyword(KeywordScript::Modifier(Box::new(script.cast::<T>()?.clone()))))
        })
    }
}
