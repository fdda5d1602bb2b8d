//! Reading and writing scenes, models, images and sounds, where the engine's own loaders fall short.

mod added_scripts;
mod checked_files;
mod compression;
mod floors;
mod fluent_files;
mod imported_clips;
mod imported_models;
pub mod model_files;
mod mounts;
mod pixel_formats;
mod prefab_loader;
mod prefabs;
pub mod regions;
pub mod scene_text;
mod scene_tree;
mod scene_writer;
mod shared_textures;
mod shrinking_loader;
mod snug_loader;
mod sound_files;

pub(crate) use added_scripts::inherit_past_added_scripts;
pub(crate) use checked_files::CheckedFiles;
pub(crate) use floors::FLOORS;
pub use fluent_files::{fluent_files, MOST_FLUENT_BYTES};
pub(crate) use fluent_files::{FluentFile, FluentLoader};
pub(crate) use mounts::Mount;
pub(crate) use prefab_loader::{read_scene, PrefabLoader};
pub use prefabs::prefabs_under;
pub(crate) use prefabs::script_in;
pub use scene_tree::check_scene_tree;
pub use scene_writer::write_scene;
pub(crate) use shared_textures::share_textures;
pub(crate) use shrinking_loader::ShrinkingLoader;
pub(crate) use snug_loader::{install_image_loader, install_sound_loader};
pub(crate) use sound_files::check_samples;
pub use sound_files::{samples_kept, SOUNDS};
