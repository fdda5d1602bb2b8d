use super::{
    build::Build,
    health::Health,
    history::History,
    influence::{Influence, Tether},
    own_material::OwnMaterial,
    rigging::Rigging,
    status::Statuses,
    substance::Material,
};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::senses::LookId;
use fyrox::scene::{
    collider::{Collider, InteractionGroups},
    graph::{physics::CoefficientCombineRule, Graph},
    rigidbody::{RigidBody, RigidBodyType},
};
use spellcraft::spell::{PartId, Spell};

/// The collision group of a ray that looks for walls. No thing meets it, or in a heap each such ray would be tested against all.
pub(in crate::sim::world) const WALL_RAYS: u32 = 1 << 31;

/// How a collider grips and bounces when no spell is on it.
#[derive(Clone, Copy)]
pub(in crate::sim::world) struct Surface {
    pub friction: f32,
    pub friction_rule: CoefficientCombineRule,
    pub restitution: f32,
    pub restitution_rule: CoefficientCombineRule,
    pub solver_groups: InteractionGroups,
}

impl Surface {
    fn of(collider: &Collider) -> Self {
        Self {
            friction: collider.friction(),
            friction_rule: collider.friction_combine_rule(),
            restitution: collider.restitution(),
            restitution_rule: collider.restitution_combine_rule(),
            solver_groups: collider.solver_groups(),
        }
    }
}

/// A tether as it is now.
pub(in crate::sim::world) struct Leash {
    pub tether: Tether,
    pub look: LookId,
    /// How much is let out, and how far apart its ends were in the last tick.
    pub length: f32,
    pub span: f32,
    pub seconds_strained: f32,
}

/// In an order that a snapshot keeps, since their handles it does not.
pub type ThingMap = indexmap::IndexMap<Handle<Node>, Thing, fyrox::fxhash::FxBuildHasher>;

/// Whether a thing is where its designer's placing has left it.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::sim::world) enum Placement {
    /// It has yet to come to rest.
    Settling,
    Settled(Pose),
    Moved,
}

/// The live state of a body with [`Health`]. It sits in the session, not in the script, so that
/// any script can reach it and a prop at rest runs no code of its own.
pub struct Thing {
    pub spec: Health,
    pub health: f32,
    pub statuses: Statuses,
    /// 1 is normal.
    pub size: f32,
    /// The tick at which it was duplicated, if it is a copy.
    pub copied_at: Option<u64>,
    /// Whether it is loose, and not fixed in place by the designer.
    pub is_loose: bool,
    /// Whether it is in the wizard's hand, out of the reach of physics.
    pub is_held: bool,
    /// Set by a throw, so that the wizard's feet let go of the ground.
    pub was_thrown: bool,
    /// While this is above 0, the wizard's feet cannot hold against a push.
    pub skid_seconds: f32,
    /// Its middle at the start of this tick, for searches that must be quick.
    pub last_seen: Vec3,
    /// The spell that it casts when it breaks.
    pub contents: Option<Spell>,
    /// Where it started.
    pub home: Pose,
    pub(in crate::sim::world) placement: Placement,
    /// Whether its flame started lit.
    pub(in crate::sim::world) was_lit: Option<bool>,
    /// Staggers what things do only now and then.
    pub(in crate::sim::world) turn: u32,
    pub(in crate::sim::world) own_material: Option<OwnMaterial>,
    pub(in crate::sim::world) build: Build,
    pub(in crate::sim::world) normal_gravity: f32,
    /// The velocity that the game last saw or set. Any other sudden change is a knock.
    pub(in crate::sim::world) expected_velocity: Vec3,
    pub(in crate::sim::world) last_harm: String,
    pub(in crate::sim::world) seconds_down: Option<f32>,
    pub(in crate::sim::world) auras: Vec<(PartId, LookId)>,
    pub(in crate::sim::world) leash: Option<Leash>,
    pub(in crate::sim::world) normal_damping: f32,
    pub(in crate::sim::world) turns_freely: bool,
    pub(in crate::sim::world) moves_freely: bool,
    pub(in crate::sim::world) seconds_dawdling: f32,
    /// Where its middle last was, as far as it is known to have got there without passing a wall.
    pub(in crate::sim::world) last_clear: Vec3,
    pub(in crate::sim::world) jumps: u32,
    /// As many as there were after the last step of physics.
    pub(in crate::sim::world) jumps_restrained: u32,
    /// The influence that its body is set to.
    pub(in crate::sim::world) felt: Influence,
    pub(in crate::sim::world) surfaces: Vec<(Handle<Node>, Surface)>,
    pub(in crate::sim::world) seconds_alight: f32,
    pub(in crate::sim::world) history: History,
    pub(crate) rigging: Rigging,
}

impl Thing {
    pub(in crate::sim::world) fn new(
        graph: &mut Graph,
        node: Handle<Node>,
        spec: Health,
        copied_at: Option<u64>,
    ) -> Result<Self, GameError> {
        let body =
            graph.try_get_of_type::<RigidBody>(node).map_err(|_| GameError::str("Health must be on a rigid body"))?;
        nodes::let_sleep(graph, node);
        let mut thing = Self {
            health: spec.starting_health(),
            own_material: OwnMaterial::of(&spec).map_err(GameError::str)?,
            normal_damping: body.ang_damping(),
            turns_freely: !(body.is_x_rotation_locked() || body.is_y_rotation_locked() || body.is_z_rotation_locked()),
            moves_freely: !body.is_translation_locked(),
            seconds_dawdling: 0.0,
            last_clear: Vec3::zeros(),
            jumps: 0,
            jumps_restrained: 0,
            surfaces: body
                .children()
                .iter()
                .filter_map(|&child| Some((child, Surface::of(graph[child].cast()?))))
                .collect(),
            placement: Placement::Settling,
            was_lit: graph.try_get_node(*spec.flame).ok().map(|flame| flame.is_enabled()),
            turn: 0,
            spec,
            statuses: Statuses::default(),
            size: 1.0,
            copied_at,
            is_loose: body.body_type() == RigidBodyType::Dynamic,
            is_held: false,
            was_thrown: false,
            normal_gravity: body.gravity_scale(),
            expected_velocity: body.lin_vel(),
            home: nodes::pose(graph, node),
            last_seen: nodes::pose(graph, node).translation.vector,
            build: Build::measure(graph, node)?,
            last_harm: String::new(),
            seconds_down: None,
            auras: Vec::new(),
            leash: None,
            contents: None,
            felt: Influence::default(),
            seconds_alight: 0.0,
            skid_seconds: 0.0,
            history: History::default(),
            rigging: Rigging::default(),
        };
        for &(collider, _) in &thing.surfaces {
            let collider = graph.try_get_mut_of_type::<Collider>(collider)?;
            let mut groups = collider.collision_groups();
            groups.filter.0 &= !WALL_RAYS;
            collider.set_collision_groups(groups);
        }
        thing.last_clear = thing.home.translation.vector + thing.home.rotation * thing.centre_offset();
        Ok(thing)
    }

    /// The game's material that it is of, or counts as.
    pub fn material(&self) -> Material {
        self.own_material.as_ref().map_or(*self.spec.material, |own| *own.substance.material)
    }

    /// How often it has been put somewhere, and has not got there by moving.
    pub fn jumps(&self) -> u32 {
        self.jumps
    }

    /// Whether a spell keeps it turning or sliding.
    pub(in crate::sim::world) fn is_driven(&self) -> bool {
        let felt = &self.felt;
        felt.spin != 0.0 || felt.hop > 0.0 || felt.lift.is_some() || felt.grip < 1.0
    }

    /// Whether no spell is on it, or is still wearing off.
    pub(in crate::sim::world) fn is_plain(&self) -> bool {
        self.statuses.is_empty()
            && self.auras.is_empty()
            && self.rigging.is_empty()
            && self.size == 1.0
            && self.felt == Influence::default()
    }

    /// Half the sides of the box around it, along its own axes.
    pub fn half_extents(&self) -> Vec3 {
        self.build.half_extents * self.size
    }

    /// From its origin to the middle of that box.
    pub fn centre_offset(&self) -> Vec3 {
        self.build.centre * self.size
    }

    /// Half its longest side.
    pub fn radius(&self) -> f32 {
        self.half_extents().max()
    }

    pub fn mass(&self) -> f32 {
        self.build.mass * self.size.powi(3)
    }
}

/// A broken thing. Its node is only switched off, so that mending brings the same thing back.
pub(in crate::sim::world) struct Remains {
    pub node: Handle<Node>,
    pub thing: Thing,
    pub seconds_left: f32,
}
