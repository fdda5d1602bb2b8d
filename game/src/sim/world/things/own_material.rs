use super::{
    health::Health,
    reaction::{Reaction, Reactions},
    substance::Substance,
};
use crate::assets;

/// A designer's material, as read from its prefab.
pub(crate) struct OwnMaterial {
    pub substance: Substance,
    pub reactions: Vec<Reaction>,
}

impl OwnMaterial {
    /// None if the thing is of one of the game's own.
    pub fn of(health: &Health) -> Result<Option<Self>, String> {
        let Some(prefab) = health.own_material.as_ref() else { return Ok(None) };
        let substance =
            assets::script_in::<Substance>(prefab).map_err(|problem| format!("its Own Material {problem}"))?;
        let reactions = assets::script_in::<Reactions>(prefab).unwrap_or_default().list.take();
        Ok(Some(Self { substance, reactions }))
    }
}
