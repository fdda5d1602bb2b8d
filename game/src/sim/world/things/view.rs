use super::{
    boxes::Boxes,
    build::upright_extents,
    health::OutOfHealth,
    index::Index,
    influence::{Influence, State},
    rigging::Rig,
    substance::{Material, Substance},
    thing::{Thing, ThingMap},
};
use crate::nodes;
use crate::prelude::*;
use crate::sim::world::{player::Players, work::WorkCounter};
use fyrox::fxhash::FxHashMap;
use fyrox::scene::{graph::Graph, rigidbody::RigidBody};

/// A thing's box is widened by this many metres, and by as far as it moves in this many seconds.
const MARGIN: (f32, f32) = (0.05, 0.04);

/// Answers questions about things. It changes nothing.
#[derive(Clone, Copy)]
pub struct Things<'a> {
    pub(in crate::sim::world) graph: &'a Graph,
    pub(in crate::sim::world) all: &'a ThingMap,
    pub(in crate::sim::world) index: &'a Index,
    pub(in crate::sim::world) substances: &'a FxHashMap<Material, Substance>,
    pub(in crate::sim::world) work: &'a WorkCounter,
    pub(in crate::sim::world) players: &'a Players,
}

impl<'a> Things<'a> {
    pub fn get(self, node: Handle<Node>) -> Option<&'a Thing> {
        self.all.get(&node)
    }

    /// The middle of a thing, or the origin of any other node.
    pub fn centre(self, node: Handle<Node>) -> Vec3 {
        let pose = nodes::pose(self.graph, node);
        pose.translation.vector + pose.rotation * self.get(node).map(Thing::centre_offset).unwrap_or_default()
    }

    /// The point under a thing.
    pub fn foot(self, node: Handle<Node>) -> Vec3 {
        let half_extents = self.get(node).map(Thing::half_extents).unwrap_or_default();
        self.centre(node) - Vec3::y() * upright_extents(nodes::pose(self.graph, node).rotation, half_extents).y
    }

    /// The point of a thing's box that is nearest to `point`.
    pub fn nearest_point(self, node: Handle<Node>, point: Vec3) -> Vec3 {
        self.centre_and_nearest_point(node, point).1
    }

    pub(in crate::sim::world) fn centre_and_nearest_point(self, node: Handle<Node>, point: Vec3) -> (Vec3, Vec3) {
        let (offset, half) = self.get(node).map(|own| (own.centre_offset(), own.half_extents())).unwrap_or_default();
        let Pose { translation, rotation } = nodes::pose(self.graph, node);
        let centre = translation.vector + rotation * offset;
        (centre, centre + rotation * (rotation.inverse() * (point - centre)).inf(&half).sup(&-half))
    }

    pub fn velocity(self, node: Handle<Node>) -> Vec3 {
        self.graph.try_get_of_type::<RigidBody>(node).map(RigidBody::lin_vel).unwrap_or_default()
    }

    /// Of the piece of a body that is at a point.
    pub(crate) fn velocity_at(self, node: Handle<Node>, point: Vec3) -> Vec3 {
        self.velocity(node) + self.spin(node).cross(&(point - self.centre(node)))
    }

    pub(in crate::sim::world) fn is_awake(self, node: Handle<Node>) -> bool {
        self.graph.try_get_of_type::<RigidBody>(node).is_ok_and(|body| !body.is_sleeping())
    }

    /// A thing, and all that is glued or hinged to it, however indirectly.
    pub(crate) fn assembly(self, node: Handle<Node>) -> impl Iterator<Item = Handle<Node>> + 'a {
        let members = self.get(node).map_or(&[][..], |thing| &thing.rigging.assembly);
        members.iter().copied().chain(members.is_empty().then_some(node))
    }

    /// A thing, and all that is glued to it.
    pub(crate) fn cluster(self, node: Handle<Node>) -> impl Iterator<Item = Handle<Node>> + 'a {
        let members = self.get(node).map_or(&[][..], |thing| &thing.rigging.cluster);
        members.iter().copied().chain(members.is_empty().then_some(node))
    }

    /// What a push on a thing moves: its assembly or, if that is moored, only its cluster.
    pub(crate) fn moved_with(self, node: Handle<Node>) -> Vec<Handle<Node>> {
        match self.has_hinges(node) && self.is_moored(node) {
            true => self.cluster(node).collect(),
            false => self.assembly(node).collect(),
        }
    }

    pub(crate) fn has_hinges(self, node: Handle<Node>) -> bool {
        let rigging = self.get(node).map(|thing| &thing.rigging);
        rigging.is_some_and(|own| own.hangs_on_wall || own.assembly.len() != own.cluster.len())
    }

    /// A member of its assembly that turns on no hinge: the thing itself, if it can be.
    pub(crate) fn chassis(self, node: Handle<Node>) -> Handle<Node> {
        let is_root = |&member: &Handle<Node>| self.rigged_in_cluster(member, Rig::Hinge).is_none();
        std::iter::once(node).chain(self.assembly(node)).find(is_root).unwrap_or(node)
    }

    pub(crate) fn mass_of(self, members: impl IntoIterator<Item = Handle<Node>>) -> f32 {
        members.into_iter().filter_map(|member| self.get(member)).map(Thing::mass).sum()
    }

    pub(crate) fn assembly_mass(self, node: Handle<Node>) -> f32 {
        self.mass_of(self.assembly(node))
    }

    /// The first member of its assembly that has a rig.
    pub(crate) fn rigged(self, node: Handle<Node>, rig: Rig) -> Option<Handle<Node>> {
        self.assembly(node).find(|&member| self.get(member).is_some_and(|thing| thing.rigging.has(rig)))
    }

    pub(crate) fn rigged_in_cluster(self, node: Handle<Node>, rig: Rig) -> Option<Handle<Node>> {
        self.cluster(node).find(|&member| self.get(member).is_some_and(|thing| thing.rigging.has(rig)))
    }

    fn holds_still(self, node: Handle<Node>) -> bool {
        self.get(node).is_some_and(|thing| !thing.is_loose || thing.rigging.has(Rig::Pin))
    }

    /// Whether its assembly cannot leave its place, though a part of it may turn.
    pub(crate) fn is_moored(self, node: Handle<Node>) -> bool {
        let rigging = self.get(node).map(|thing| &thing.rigging).filter(|rigging| !rigging.is_empty());
        rigging.is_some_and(|own| own.hangs_on_wall || self.assembly(node).any(|member| self.holds_still(member)))
    }

    /// Whether a pin, or glue to something fixed, holds a loose thing still.
    pub(crate) fn is_anchored(self, node: Handle<Node>) -> bool {
        self.get(node).is_some_and(|thing| !thing.rigging.is_empty())
            && self.cluster(node).any(|member| self.holds_still(member))
    }

    pub(in crate::sim::world) fn gravity_scale(self, node: Handle<Node>) -> f32 {
        self.graph.try_get_of_type::<RigidBody>(node).map_or(0.0, RigidBody::gravity_scale)
    }

    pub fn spin(self, node: Handle<Node>) -> Vec3 {
        self.graph.try_get_of_type::<RigidBody>(node).map(RigidBody::ang_vel).unwrap_or_default()
    }

    /// The wizard, a dummy, anything of flesh, and whatever a spell has brought to life.
    pub(crate) fn is_creature(self, node: Handle<Node>) -> bool {
        self.get(node).is_some_and(|thing| {
            matches!(*thing.spec.ending, OutOfHealth::GetsUp | OutOfHealth::Dies)
                || thing.material() == Material::Flesh
                || thing.statuses.influence().hop > 0.0
        })
    }

    pub fn influence_on(self, node: Handle<Node>) -> Influence {
        self.get(node).map(|thing| thing.statuses.influence()).unwrap_or_default()
    }

    pub fn is_in_state(self, node: Handle<Node>, state: State) -> bool {
        self.get(node).is_some_and(|thing| thing.statuses.in_state(state).is_some())
    }

    /// None for a thing with no wick or coals.
    pub fn is_lit(self, node: Handle<Node>) -> Option<bool> {
        self.graph.try_get_node(*self.get(node)?.spec.flame).ok().map(|flame| flame.is_enabled())
    }

    pub fn substance_of(self, node: Handle<Node>) -> Option<&'a Substance> {
        let thing = self.get(node)?;
        thing.own_material.as_ref().map(|own| &own.substance).or_else(|| self.substances.get(&*thing.spec.material))
    }

    pub fn iter(self) -> impl Iterator<Item = (Handle<Node>, &'a Thing)> {
        self.all.iter().map(|(&node, thing)| (node, thing))
    }

    /// How many loose things there are, not counting wizards.
    pub fn loose_props(self) -> usize {
        self.all.iter().filter(|(&node, thing)| thing.is_loose && !self.players.is_wizard(node)).count()
    }

    fn boxes(self) -> &'a Boxes {
        self.index.boxes.get_or_init(|| {
            let boxes = self.all.iter().map(|(&node, thing)| {
                let reach = reach_of(thing);
                ([thing.last_seen.add_scalar(-reach), thing.last_seen.add_scalar(reach)], node)
            });
            Boxes::new(boxes.collect())
        })
    }

    /// How many things are in the box round a ball's way between two points.
    pub(in crate::sim::world) fn count_along(self, from: Vec3, to: Vec3, radius: f32) -> usize {
        self.boxes().touching([from.inf(&to).add_scalar(-radius), from.sup(&to).add_scalar(radius)]).count()
    }

    /// Every thing that has some part within `radius` of a point, and a few that just miss.
    pub fn around(self, point: Vec3, radius: f32) -> impl Iterator<Item = Handle<Node>> + 'a {
        let index = self.index;
        let settled = self.boxes().touching([point.add_scalar(-radius), point.add_scalar(radius)]);
        let is_near =
            move |thing: &Thing| (thing.last_seen - point).norm_squared() <= (reach_of(thing) + radius).powi(2);
        let near = settled.filter(move |node| !index.strays.contains(node) && self.get(*node).is_some_and(is_near));
        let all = near.chain(index.strays.iter().copied());
        all.inspect(move |_| self.work.add(WorkCounter::GLANCE))
    }

    /// The same, but with a `way` only those that lie ahead.
    pub(crate) fn nearest_ahead(
        self,
        point: Vec3,
        reach: f32,
        dummies: bool,
        way: Option<Vec3>,
    ) -> impl Iterator<Item = (Handle<Node>, &'a Thing)> {
        let is_wanted = |thing: &Thing| thing.is_loose && (*thing.spec.ending == OutOfHealth::GetsUp) == dummies;
        let middles = self.index.middles[usize::from(dummies)].get_or_init(|| {
            self.all
                .iter()
                .filter(|(_, thing)| is_wanted(thing))
                .map(|(&node, thing)| (thing.last_seen, node))
                .collect()
        });
        middles.nearest(point, reach, way).filter_map(move |node| {
            self.work.add(WorkCounter::GLANCE);
            Some((node, self.get(node)?))
        })
    }
}

/// How far from where it was last seen a part of a thing can be.
fn reach_of(thing: &Thing) -> f32 {
    thing.half_extents().norm() + MARGIN.0 + thing.expected_velocity.norm() * MARGIN.1
}
