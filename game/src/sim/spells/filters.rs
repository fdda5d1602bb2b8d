//! Which things a stage's filters let it heed.

use crate::prelude::*;
use crate::sim::world::{Material, State, World};
use spellcraft::words::FilterKind;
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
    /// Those that fail the stage's other filters.
    Except,
    /// As many as its amount, of those that a shape reaches at once.
    Nearest,
}

/// One filter as a stage uses it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Test {
    pub passes: Passes,
    pub material: Material,
    pub state: State,
    pub amount: f32,
}

impl Passes {
    pub(super) fn kind(self) -> FilterKind {
        match self {
            Self::AllButCaster => FilterKind::Caster,
            Self::Except => FilterKind::Except,
            Self::Nearest => FilterKind::Nearest,
            Self::Creatures | Self::MadeOf | Self::InState | Self::Lighter | Self::Heavier => FilterKind::Test,
        }
    }
}

/// All of a stage's filters.
#[derive(Clone, Debug, Default)]
pub(super) struct Filters {
    /// Those that ask what a thing is.
    tests: Vec<Test>,
    nearest: Option<u32>,
    spared: Option<Handle<Node>>,
    /// Only one kind, so that "the nearest thing that is not wood, and never me" can be said.
    inverted: Option<FilterKind>,
}

impl Filters {
    pub fn new(mut tests: Vec<Test>, caster: Handle<Node>) -> Self {
        let mut take = |kind| tests.extract_if(.., |test| test.passes == kind).map(|test| test.amount as u32).min();
        let [nearest, spared, except] = [Passes::Nearest, Passes::AllButCaster, Passes::Except].map(&mut take);
        let inverted = except.map(|_| match (tests.is_empty(), nearest) {
            (false, _) => FilterKind::Test,
            (true, Some(_)) => FilterKind::Nearest,
            (true, None) => FilterKind::Caster,
        });
        Self { tests, nearest, spared: spared.map(|_| caster), inverted }
    }

    /// A wall always does.
    pub fn passes(&self, target: impl Into<Option<Handle<Node>>>, world: &World) -> bool {
        let Some(node) = target.into().filter(|_| !self.tests.is_empty() || self.spared.is_some()) else { return true };
        let Some(thing) = world.thing(node) else { return false };
        let is_caster = |caster| node == caster || node == world.players().of_caster(caster).body;
        let passes = |test: &Test| match test.passes {
            Passes::Creatures => world.things().is_creature(node),
            Passes::MadeOf => thing.material() == test.material,
            Passes::InState => world.things().is_in_state(node, test.state),
            Passes::Lighter => thing.mass() < test.amount,
            Passes::Heavier => thing.mass() > test.amount,
            Passes::AllButCaster | Passes::Except | Passes::Nearest => true,
        };
        self.spared.is_none_or(|caster| is_caster(caster) == (self.inverted == Some(FilterKind::Caster)))
            && self.tests.iter().all(passes) != (self.inverted == Some(FilterKind::Test))
    }

    /// Applies Nearest to what a shape at a point has reached. `reached` counts the things, and may start above 0.
    pub fn keep_nearest<T>(
        &self,
        found: &mut Vec<T>,
        thing_of: impl Fn(&T) -> Option<Handle<Node>>,
        (from, reached): (Vec3, &mut u32),
        world: &World,
    ) {
        let Some(most) = self.nearest else { return };
        let gap = |item: &T| thing_of(item).map(|thing| (world.things().nearest_point(thing, from) - from).norm());
        found.sort_by(|one, other| gap(one).unwrap_or(f32::MAX).total_cmp(&gap(other).unwrap_or(f32::MAX)));
        found.retain(|item| {
            *reached = reached.saturating_add(thing_of(item).is_some().into());
            thing_of(item).is_none() || (*reached <= most) != (self.inverted == Some(FilterKind::Nearest))
        });
    }
}
