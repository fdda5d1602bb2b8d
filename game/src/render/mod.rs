//! Drawing in fewer calls, and the faults of the engine's renderer, each with its reason.

mod ambient;
mod coat;
mod drawing_node;
mod drawing_root;
mod dropped_meshes;
mod glow_batch;
mod merged;
mod render_targets;
mod still_batch;
mod strip;
mod warm;

pub use ambient::mend_ambient_light;
pub use coat::Coat;
pub use drawing_root::DrawingRoot;
pub(crate) use dropped_meshes::FreeDroppedMeshes;
pub use glow_batch::{GlowBatch, LooseSprite};
pub(crate) use render_targets::TargetOwner;
pub use still_batch::StillBatch;
pub use strip::{Strip, StripPath};
pub(crate) use warm::KeepWarm;
