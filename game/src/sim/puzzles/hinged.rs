use super::{thing_beside, watch};
use crate::prelude::*;
use crate::sim::spells::SpellManager;
use crate::sim::world::{
    laws::{hinges, machines},
    motion::joints,
    Influence, JointKind, Rig, Status, World,
};
use spellcraft::tower::snapshot::Counter;

/// The id of the effect that keeps a hinge.
const EFFECT: &str = "hinge";

/// Starts a thing with a hinge on it, as the spell makes one, and has it tip under a wizard. It needs a Health script beside it.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "96b2e0f5-48ad-4371-9c6e-a5d17f30c82b")]
#[visit(optional)]
pub struct Hinged {
    /// The body that it hangs on.
    pub bearer: Field<Handle<Node>>,
    /// A point of its axle, in metres from its origin. The axle runs along its X axis.
    pub hinge: Field<Vec3>,
    /// What a wizard who stands on it weighs, in kilograms.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    #[default(60.0.into())]
    pub wizard_mass: Field<f32>,
}

impl Hinged {
    fn hang(&self, world: &mut World, node: Handle<Node>) -> GameResult {
        let (bearer, at) = (world.require("Bearer", *self.bearer)?, world.pose(node) * Pose::from(*self.hinge));
        if !world.scene.graph[bearer].is_rigid_body() || !joints::join(world, JointKind::Hinge, [node, bearer], at)? {
            return Err(GameError::str("it cannot be hinged to its Bearer, which must be another rigid body"));
        }
        let status = Status {
            id: EFFECT.into(),
            influence: Influence::default(),
            state: None,
            strength: Some(0.0),
            seconds_left: f32::INFINITY,
            bond: None,
            cause: EFFECT.into(),
            source: None,
            aura: SpellManager::of(world)?.catalogue().get(EFFECT)?.prefab.clone(),
        };
        machines::rig(world, node, Rig::Hinge, Vec3::zeros(), status)
    }
}

impl ScriptTrait for Hinged {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        watch(ctx, |world, node| {
            let Some(thing) = thing_beside(world, node)? else { return Ok(()) };
            // From then on the hinge is the world's, and snapshots have it.
            if thing.copied_at.is_none() && std::mem::replace(world.counter(node, Counter::Spawned), 1.0) == 0.0 {
                self.hang(world, node)?;
            }
            match world.things().rigged_in_cluster(node, Rig::Hinge) {
                Some(_) => hinges::bear_wizards(world, node, self.wizard_mass.max(0.0)),
                None => Ok(()),
            }
        })
    }
}
