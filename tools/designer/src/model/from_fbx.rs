//! FBX has no open standard, so it is read as far as the engine reads it.

use super::{
    colours::to_linear,
    shape::{Corner, Material, Model, Surface, Texture},
};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::{futures::executor::block_on, log::Log};
use fyrox::material::MaterialProperty;
use fyrox::resource::model;
use fyrox::scene::mesh::{
    buffer::{VertexAttributeUsage, VertexReadTrait},
    surface, Mesh,
};
use marginalia::prelude::*;
use std::{fs, io, path::Path, sync::mpsc};

pub fn read(file: &Path, resources: &ResourceManager) -> Result<Model, String> {
    let (listener, log) = mpsc::channel();
    Log::add_listener(listener);
    let (_copies, copy) = copy_into_project(file).map_err(|error| format!("it cannot be read: {error}"))?;
    let loaded = block_on(resources.request::<model::Model>(copy));
    let model = loaded
        .map_err(|error| format!("the engine cannot read it; export it as .glb. {error:.200}"))
        .and_then(|loaded| flatten(&loaded, resources));
    let lacking =
        |line: String| Some(line.split_once("Unable to find a texture ")?.1.split_once(" for 3D model")?.0.to_owned());
    match log.try_iter().find_map(|line| lacking(line.content)) {
        Some(texture) => Err(format!("its image {texture} is not beside it")),
        None => model,
    }
}

/// The engine reads nothing outside the project's folder, and keeps what it has read by its path.
fn copy_into_project(file: &Path) -> io::Result<(tempfile::TempDir, std::path::PathBuf)> {
    let (copies, file) = (tempfile::Builder::new().prefix("import-").tempdir_in(".")?, std::path::absolute(file)?);
    let folder = file.parent().unwrap_or(&file);
    let (copy, named) = (Path::new(copies.path().file_name().unwrap_or_default()).join("model.fbx"), fs::read(&file)?);
    fs::write(&copy, &named)?;
    let named = String::from_utf8_lossy(&named);
    for folder in [folder.into(), folder.join("textures"), file.with_extension("fbm")] {
        let beside = fs::read_dir(folder).into_iter().flatten().flatten();
        for image in beside.filter(|other| {
            image::ImageFormat::from_path(other.path()).is_ok() && named.contains(&*other.file_name().to_string_lossy())
        }) {
            fs::copy(image.path(), copies.path().join(image.file_name()))?;
        }
    }
    Ok((copies, copy))
}

fn flatten(loaded: &ModelResource, resources: &ResourceManager) -> Result<Model, String> {
    let (mut scene, mut model) = (Scene::new(), Model::default());
    loaded.instantiate(&mut scene);
    scene.graph.update_hierarchical_data();
    for mesh in scene.graph.linear_iter().filter_map(|node| node.cast::<Mesh>()) {
        let read = |surface: &surface::Surface| {
            Ok(Surface::new(triangles(surface), |_| mesh.global_transform(), material(surface, &mut model, resources)?))
        };
        let surfaces = mesh.surfaces().iter().map(read).collect::<Result<_, String>>()?;
        model.add_part(mesh.name(), surfaces, None);
    }
    model.notes.insert(
        "From an FBX come only shapes, colours and their textures. A .glb also brings clips, transparency and other maps."
            .into(),
    );
    Ok(model)
}

fn triangles(surface: &surface::Surface) -> Vec<[Corner; 3]> {
    let data = surface.data_ref().data_ref();
    let corner = |index: u32| {
        let vertex = data.vertex_buffer.get(index as usize)?;
        Some(Corner {
            position: vertex.read_3_f32(VertexAttributeUsage::Position).ok()?,
            normal: vertex.read_3_f32(VertexAttributeUsage::Normal).unwrap_or_default(),
            uvs: [vertex.read_2_f32(VertexAttributeUsage::TexCoord0).unwrap_or_default().into(); 2],
            ..Corner::default()
        })
    };
    let all =
        data.geometry_buffer.iter().filter_map(|three| Some([corner(three[0])?, corner(three[1])?, corner(three[2])?]));
    all.collect()
}

fn material(surface: &surface::Surface, model: &mut Model, resources: &ResourceManager) -> Result<Material, String> {
    let written = surface.material().data_ref();
    if let Some(file) = written.texture("diffuseTexture").and_then(|texture| resources.resource_path(&texture)) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let bytes = fs::read(&file).map_err(|error| format!("its image {name} cannot be read: {error}"))?;
        let base = Texture {
            image: model.add_image(&name, bytes, true)?.0,
            sampler: serde_json::json!({}),
            ..Texture::default()
        };
        return Ok(Material { colour: [1.0; 3], base: Some(base), ..Material::default() });
    }
    Ok(match written.property_group_ref("properties").and_then(|group| group.property_ref("diffuseColor")) {
        Some(&MaterialProperty::Color(colour)) => Material { colour: to_linear(colour), ..Material::default() },
        _ => Material::default(),
    })
}
