//! Spells as wired nodes: editing them, compiling them, and reading them back.

mod compiler;
mod count;
mod idle;
mod layout;
mod sentence;
mod stage_plan;
mod wiring;
mod workbench;

pub use compiler::{Compiler, Verdict};
pub use count::{most_shapes, ShapeCount};
pub use sentence::sentence;
pub use wiring::{Graph, NodeId, Outlet, Pin, Placed};
pub use workbench::{Desk, Workbench, KEYS};

/// In a spell with its references inlined.
pub const MOST_NODES: usize = 512;
pub const DEEPEST_TRIGGER: usize = 16;
/// The most shapes that one cast may spawn, and the most that may be alive at once.
pub const MOST_SHAPES: usize = 2000;
