//! Placing nodes and bodies, and the engine's faults in doing so, each with its reason.

mod free_slots;
mod half_turns;
mod joints;
mod loops;
mod placing;
mod poses;
mod priming;
mod sleep;
mod sound_nodes;
mod transient;

pub(crate) use free_slots::FreeSlots;
pub(crate) use half_turns::mend_half_turns;
pub(crate) use joints::joint;
pub(crate) use loops::turn_loops;
pub use placing::{copy_subtree, place, set_visible, spawn};
pub(crate) use placing::{mend_step, no_prefab};
pub(crate) use poses::pose_before_step;
pub use poses::{ease, facing, pose};
pub(crate) use priming::prime_physics;
pub(crate) use sleep::let_sleep;
pub(crate) use sound_nodes::{is_playable, repair_sounds};
pub(crate) use transient::Transient;
