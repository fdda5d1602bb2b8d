//! Between a scene for the editor and a blueprint.

mod from_scene;
mod likeness;
mod to_scene;

pub use from_scene::from_scene;
pub use to_scene::to_scene;
