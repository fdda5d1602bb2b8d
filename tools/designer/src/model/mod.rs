//! Reads a model as its format means it, and writes a `.glb` that the engine cannot get wrong.

mod accessors;
mod clips;
mod colours;
mod from_fbx;
mod from_gltf;
mod materials;
mod shape;
mod to_glb;
mod unpacking;

pub(crate) use from_fbx::read as read_fbx;
pub(crate) use from_gltf::read as read_gltf;
pub(crate) use shape::Model;
pub(crate) use to_glb::write as write_glb;
