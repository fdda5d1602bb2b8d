//! Spells as wired nodes: wiring them, compiling them, and reading them back.

mod compiler;
mod count;
mod idle;
mod layout;
mod limits;
mod sentence;
mod stage_plan;
mod wiring;

pub use crate::{compat::graph::*, library::DEEPEST_TRIGGER};
pub use compiler::{Compiler, Verdict};
pub use count::{most_shapes, ShapeCount};
pub use limits::{MOST_NODES, MOST_SHAPES};
pub use sentence::sentence;
pub use wiring::{Graph, NodeId, Outlet, Pin, Placed};
