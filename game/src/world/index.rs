//! Where things are, for searches that must not visit them all. A tree is built only in a tick that asks for it.

use super::{Effort, Ending, Thing, World};
use crate::engine::prelude::*;
use rstar::{
    primitives::{GeomWithData, Rectangle},
    RTree, AABB,
};
use std::cell::OnceCell;

/// A thing's box is widened by this many metres, and by as far as it moves in this many seconds.
const MARGIN: (f32, f32) = (0.05, 0.04);

type Tree<Geometry> = OnceCell<RTree<GeomWithData<Geometry, Handle<Node>>>>;

#[derive(Default)]
pub struct Index {
    boxes: Tree<Rectangle<[f32; 3]>>,
    /// The middles of the loose props, and of the dummies.
    middles: [Tree<[f32; 3]>; 2],
    /// The things that have appeared or jumped in this tick, which the trees may have elsewhere.
    strays: Vec<Handle<Node>>,
}

impl Index {
    pub(super) fn note_jump(&mut self, node: Handle<Node>) {
        if !self.strays.contains(&node) {
            self.strays.push(node);
        }
    }
}

impl World<'_> {
    /// Every thing that has some part within `radius` of a point, and a few that just miss.
    pub fn things_around(&self, point: Vec3, radius: f32) -> impl Iterator<Item = Handle<Node>> + '_ {
        let index = &self.session.index;
        let boxes = index.boxes.get_or_init(|| {
            self.tree(|thing| {
                let reach =
                    Vec3::repeat(thing.half_extents().norm() + MARGIN.0 + thing.expected_velocity.norm() * MARGIN.1);
                Some(Rectangle::from_corners((thing.last_seen - reach).into(), (thing.last_seen + reach).into()))
            })
        });
        let zone = AABB::from_corners(point.add_scalar(-radius).into(), point.add_scalar(radius).into());
        let settled = boxes.locate_in_envelope_intersecting(&zone).map(|entry| entry.data);
        let all = settled.filter(|node| !index.strays.contains(node)).chain(index.strays.iter().copied());
        all.inspect(|_| self.session.effort.add(Effort::GLANCE))
    }

    /// The dummies, or else the other loose things, whose middles are within `reach` of a point, nearest first.
    pub fn nearest_loose(
        &self,
        point: Vec3,
        reach: f32,
        dummies: bool,
    ) -> impl Iterator<Item = (Handle<Node>, &Thing)> {
        let is_wanted = |thing: &Thing| thing.is_loose && (*thing.spec.ending == Ending::GetsUp) == dummies;
        let middles = self.session.index.middles[usize::from(dummies)]
            .get_or_init(|| self.tree(|thing| is_wanted(thing).then(|| thing.last_seen.into())));
        let nearest = middles.nearest_neighbor_iter_with_distance_2(&point.into());
        nearest.take_while(move |(_, squared)| *squared <= reach * reach).filter_map(|(entry, _)| {
            self.session.effort.add(Effort::GLANCE);
            Some((entry.data, self.thing(entry.data)?))
        })
    }

    fn tree<Geometry: rstar::RTreeObject>(
        &self,
        place: impl Fn(&Thing) -> Option<Geometry>,
    ) -> RTree<GeomWithData<Geometry, Handle<Node>>> {
        let things = self.session.things.iter();
        RTree::bulk_load(things.filter_map(|(&node, thing)| Some(GeomWithData::new(place(thing)?, node))).collect())
    }
}
