use super::KeywordCard;
use crate::prelude::*;
use crate::sim::{
    spells::filters::{Passes, Test},
    world::{Material, State},
};

/// Makes a prefab a filter: its stage ignores every thing that fails it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "b82e6a14-90cd-4f37-a1b5-3c7d58e9f026")]
#[visit(optional)]
pub(crate) struct Filter {
    /// Its id, name, icon and amounts.
    pub card: KeywordCard,
    /// Which things pass.
    pub passes: Field<Passes>,
    /// Counts only for MadeOf.
    pub material: Field<Material>,
    /// Counts only for InState.
    pub state: Field<State>,
}

impl ScriptTrait for Filter {}

impl Filter {
    pub(in crate::sim::spells) fn test(&self, amount: f32) -> Test {
        Test { passes: *self.passes, material: *self.material, state: *self.state, amount }
    }

    pub(super) fn least_amount(&self) -> Option<f32> {
        matches!(*self.passes, Passes::Lighter | Passes::Heavier | Passes::Nearest).then_some(0.0)
    }
}
