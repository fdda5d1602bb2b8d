//! Where things are, laid out for quick searches. Each part is built only in a tick that asks for it.

use super::{middles::Middles, Boxes};
use crate::prelude::*;
use std::cell::OnceCell;

#[derive(Default)]
pub struct Index {
    pub(super) boxes: OnceCell<Boxes>,
    /// The middles of the loose props, and of the dummies.
    pub(super) middles: [OnceCell<Middles>; 2],
    /// The boxes of the walls' colliders, while a swarm flies.
    pub(in crate::sim::world) walls: Option<Boxes>,
    /// The things that have appeared or jumped in this tick, which the others may have elsewhere.
    pub(super) strays: Vec<Handle<Node>>,
}

impl Index {
    pub(in crate::sim::world) fn note_jump(&mut self, node: Handle<Node>) {
        if !self.strays.contains(&node) {
            self.strays.push(node);
        }
    }
}
