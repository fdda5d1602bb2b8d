//! Which things a stage's filters let it heed.

use crate::prelude::*;
use crate::sim::world::{Material, State, World};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Which things pass a filter.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "7f1c5d28-a3e6-4b70-9d84-e2605c1b39fa")]
pub enum Passes {
    /// Any but the wizard, and the trap that cast it.
    #[default]
    AllButCaster,
    Creatures,
    MadeOf,
    InState,
    /// Than its amount, in kilograms.
    Lighter,
    Heavier,
}

/// One filter as a stage uses it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Test {
    pub passes: Passes,
    pub material: Material,
    pub state: State,
    pub amount: f32,
}

/// All of a stage's filters.
#[derive(Clone, Debug, Default)]
pub(super) struct Filters {
    pub tests: Vec<Test>,
    pub caster: Handle<Node>,
}

impl Filters {
    /// A wall always does.
    pub fn passes(&self, target: impl Into<Option<Handle<Node>>>, world: &World) -> bool {
        let Some(node) = target.into().filter(|_| !self.tests.is_empty()) else { return true };
        let Some(thing) = world.thing(node) else { return false };
        self.tests.iter().all(|test| match test.passes {
            Passes::AllButCaster => node != self.caster && node != world.players().of_caster(self.caster).body,
            Passes::Creatures => world.things().is_creature(node),
            Passes::MadeOf => thing.material() == test.material,
            Passes::InState => world.things().is_in_state(node, test.state),
            Passes::Lighter => thing.mass() < test.amount,
            Passes::Heavier => thing.mass() > test.amount,
        })
    }
}
