//! Drawing in fewer calls, and the faults of the engine's renderer, each with its reason.

mod ambient;
mod coat;
mod drawing_node;
mod drawing_root;
mod dropped_meshes;
mod glow_batch;
mod lettering;
mod merged;
mod model_shader;
mod portal_camera;
mod render_targets;
mod ripples;
mod screen_shader;
mod still_batch;
mod strip;
mod warm;

pub use ambient::mend_ambient_light;
pub use coat::Coat;
pub use drawing_root::{DrawingRoot, Ripple};
pub(crate) use dropped_meshes::FreeDroppedMeshes;
pub use glow_batch::{GlowBatch, LooseSprite};
pub use lettering::Lettering;
pub(crate) use model_shader::mend_model_shader;
pub(crate) use portal_camera::{PortalCamera, PortalMouth};
pub(crate) use render_targets::TargetOwner;
pub use ripples::add_ripples;
pub(crate) use screen_shader::ScreenShader;
pub use still_batch::StillBatch;
pub use strip::{Strip, StripPath};
pub(crate) use warm::KeepWarm;
