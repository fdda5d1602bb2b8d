//! Spells as wired nodes: wiring them, compiling them, and reading them back.

mod compiler;
mod contrast;
mod count;
mod idle;
mod ink;
mod layout;
mod limits;
mod page_nodes;
mod proof;
mod sentence;
mod stage_plan;
mod wiring;

pub use crate::library::DEEPEST_TRIGGER;
pub use compiler::{Compiler, Verdict};
pub use contrast::contrast;
pub use count::{most_shapes, ShapeCount};
pub use ink::{ink, nodes_of, words_used};
pub use limits::{MOST_NODES, MOST_SHAPES};
pub use page_nodes::nodes_of_page;
pub use proof::{outcomes, NodeOutcome, StageStats};
pub use sentence::sentence;
pub use wiring::{Graph, NodeId, Outlet, OutputPin, Placed};
