//! What the canvas asks for.

use crate::prelude::*;
use spellcraft::graph::{NodeId, OutputPin};

/// The end of a wire that is waiting for a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LooseEnd {
    From(OutputPin),
    To(NodeId),
}

/// Where a node is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    /// On the graph.
    pub at: Vec2,
    pub wire: Option<LooseEnd>,
}

/// What the canvas asks of the screen around it.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Offer(Offer),
    Copy,
    /// Copy as a link.
    Link,
    Paste,
    Save,
    /// Why something was refused.
    Complain(String),
}
