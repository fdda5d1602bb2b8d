//! Where things are, for searches that must not visit them all. A tree is built only in a tick that asks for it.

use crate::engine::prelude::*;
use rstar::{
    primitives::{GeomWithData, Rectangle},
    RTree,
};
use std::cell::OnceCell;

pub(super) type Tree<Geometry> = OnceCell<RTree<GeomWithData<Geometry, Handle<Node>>>>;

#[derive(Default)]
pub struct Index {
    pub(super) boxes: Tree<Rectangle<[f32; 3]>>,
    /// The middles of the loose props, and of the dummies.
    pub(super) middles: [Tree<[f32; 3]>; 2],
    /// The things that have appeared or jumped in this tick, which the trees may have elsewhere.
    pub(super) strays: Vec<Handle<Node>>,
}

impl Index {
    pub(in crate::world) fn note_jump(&mut self, node: Handle<Node>) {
        if !self.strays.contains(&node) {
            self.strays.push(node);
        }
    }
}
