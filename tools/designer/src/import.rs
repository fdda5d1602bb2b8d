//! Makes a prefab from a model, or brings one up to date with it.

use crate::bodies::{name_of, transform_of, Fit, Outline, Role};
use crate::files;
use crate::model::{self, Model};
use fyrox::core::futures::executor::block_on;
use fyrox::resource::model::Model as EngineModel;
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    rigidbody::{RigidBody, RigidBodyType},
};
use marginalia::assets::{model_files, write_scene};
use marginalia::check;
use marginalia::prelude::*;
use marginalia::sim::{gameplay::Loader, world::Material};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const NO_MESH_FOR_PROPS: &str = "a mesh collider is for walls and doors; a prop takes a hull";

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// With none, a new prefab is a wooden prop.
    pub role: Option<Role>,
    pub fit: Option<Fit>,
    /// Metres in each of the model's units. With none, it is as it was last given, or else guessed.
    pub scale: Option<f32>,
}

/// What the last import left in the prefab's model.
struct Earlier {
    parts: Vec<String>,
    scale: Option<f32>,
    is_centred: bool,
    size: Option<[f32; 3]>,
}

impl Earlier {
    fn of(file: &Path) -> Option<Self> {
        let model = model_files::read(&fs::read(file).ok()?).ok()?;
        let extras: serde_json::Value = serde_json::from_str(model.as_json().asset.extras.as_ref()?.get()).ok()?;
        Some(Self {
            parts: model.nodes().filter_map(|node| Some(node.name()?.into())).collect(),
            scale: extras["scale"].as_f64().map(|scale| scale as f32),
            is_centred: extras["centred"].as_bool()?,
            size: serde_json::from_value(extras["size"].clone()).ok(),
        })
    }
}

/// The file beside a prefab that holds its model.
pub fn model_of(prefab: &Path) -> PathBuf {
    prefab.with_extension("model.glb")
}

/// Models come in metres, centimetres or millimetres, and do not say which.
fn guess_scale(longest: f32, role: Role) -> f32 {
    let largest = if role == Role::Wall { 100.0 } else { 20.0 };
    match longest {
        _ if longest < 0.005 => 1000.0,
        _ if longest < 0.025 => 100.0,
        _ if longest <= largest => 1.0,
        _ if longest <= largest * 25.0 => 0.01,
        _ => 0.001,
    }
}

fn read(source: &Path, loader: &Loader) -> Result<Model, String> {
    let model = match source.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "glb" | "gltf" => model::read_gltf(source),
        "fbx" => {
            let model = model::read_fbx(source, &loader.resources);
            // To forget the copies that it was read from.
            loader.resources.update_or_load_registry();
            model
        }
        _ => Err("only .glb, .gltf and .fbx can be imported".into()),
    }?;
    (!model.parts.is_empty()).then_some(model).ok_or_else(|| "it has no triangles".into())
}

/// Returns what to tell the designer, a sentence at a time. If it fails, no file has changed.
pub fn import(source: &Path, prefab: &Path, options: Options, loader: &Loader) -> Result<Vec<String>, String> {
    let prefab = files::asset_path(prefab)?;
    let (file, role) = (model_of(&prefab), options.role.unwrap_or(Role::Prop(Material::Wood)));
    let earlier = Earlier::of(&file).filter(|_| prefab.exists());
    match () {
        () if prefab.extension() != Some("rgs".as_ref()) => Err(format!("{} does not end in .rgs", prefab.display())),
        () if prefab.exists() && earlier.is_none() => {
            Err(format!("{} exists, and was not made by an import; choose another name", prefab.display()))
        }
        () if files::asset_path(source).is_ok_and(|source| source == file) => {
            Err("that is the prefab's own model; import the one that it was made from".into())
        }
        () if options.fit == Some(Fit::Mesh) && earlier.is_none() && matches!(role, Role::Prop(_)) => {
            Err(NO_MESH_FOR_PROPS.into())
        }
        () if options.scale.is_some_and(|scale| !(1e-6..=1e6).contains(&scale)) => {
            Err("the scale must be a number above 0".into())
        }
        () => Ok(()),
    }?;
    let mut model = read(source, loader).map_err(|problem| format!("{}: {problem}", source.display()))?;
    let (bounds, given) = (model.bounds(), options.scale.or(earlier.as_ref().and_then(|earlier| earlier.scale)));
    let is_centred = earlier.as_ref().map_or(matches!(role, Role::Prop(_)), |earlier| earlier.is_centred);
    let scale = given
        .unwrap_or_else(|| guess_scale((bounds.max - bounds.min).max(), if is_centred { role } else { Role::Wall }));
    // A prop's origin is under its middle. A wall's or a door's stays where its maker put it.
    let origin = if is_centred { Vec3::new(bounds.center().x, bounds.min.y, bounds.center().z) } else { Vec3::zeros() };
    model.move_points(|point| (point - origin) * scale);
    let size = (bounds.max - bounds.min) * scale;
    let mut notes = vec![format!("It is {:.2} m wide, {:.2} m high and {:.2} m deep.", size.x, size.y, size.z)];
    notes.extend(
        (given.is_none() && scale != 1.0)
            .then(|| format!("It did not look to be in metres, so it is scaled by {scale}.")),
    );
    notes.extend(model.notes.iter().cloned());
    let bytes = model::write_glb(&model, json!({"scale": given, "centred": is_centred, "size": size.as_slice()}))?;
    if let Some(loss) = earlier.as_ref().and_then(|_| check::losses(&prefab, loader).pop()) {
        return Err(format!("saving {} would lose part of it: {loss}", prefab.display()));
    }

    let before = fs::read(&file).ok();
    let made = load_anew(&file, &bytes, loader).and_then(|loaded| match &earlier {
        None => new_prefab(&loaded, &prefab, role, options.fit.unwrap_or(role.usual_fit())),
        Some(earlier) => {
            let lost = earlier.parts.iter().filter(|old| model.parts.iter().all(|(name, _)| name != *old));
            notes.push("The prefab keeps its settings.".into());
            notes.extend(lost.map(|part| {
                format!("The part {part:?} is missing from the new model, and so is all that was set on it.")
            }));
            let is_resized = earlier.size.is_none_or(|old| (Vec3::from(old) - size).norm() > size.norm() * 0.02);
            let mut scene = block_on(loader.scene(&prefab))?;
            notes.extend(refit(&mut scene, options.fit, is_resized)?);
            Ok(scene)
        }
    });
    let written = made.and_then(|scene| files::write(&prefab, write_scene(scene)?.as_bytes()));
    if written.is_err() {
        _ = before.map_or_else(|| fs::remove_file(&file), |before| fs::write(&file, before));
    }
    loader.resources.update_or_load_registry();
    written.map(|()| notes)
}

/// Writes the model, and has the engine read it even if it holds an older one.
fn load_anew(file: &Path, bytes: &[u8], loader: &Loader) -> Result<ModelResource, String> {
    let resources = &loader.resources;
    files::write(file, bytes)?;
    resources.update_or_load_registry();
    let held = resources.state().find_by_path(file).cloned();
    if let Some(held) = held {
        // Reloading keeps the old data in place until the new is there, with no sign of when that is.
        let (sender, events) = std::sync::mpsc::channel();
        resources.state().event_broadcaster.add(sender);
        resources.state().reload_resource(held.clone());
        let mut events = std::iter::from_fn(|| events.recv_timeout(Duration::from_secs(60)).ok());
        events
            .find(|event| matches!(event, fyrox::asset::event::ResourceEvent::Reloaded(done) if *done == held))
            .ok_or("the engine did not read the new model")?;
    }
    block_on(resources.request::<EngineModel>(file))
        .map_err(|error| format!("the engine cannot read {}: {error}", file.display()))
}

fn new_prefab(model: &ModelResource, prefab: &Path, role: Role, fit: Fit) -> Result<Scene, String> {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let (instance, empty_root) = (model.instantiate(&mut scene), scene.graph.get_root());
    let graph = &mut scene.graph;
    graph[instance].set_name("Model");
    let outline = Outline::of(graph, instance, transform_of(graph, empty_root))?;
    graph.change_root_node(outline.body(role, &name_of(&prefab.file_name().unwrap_or_default().to_string_lossy())));
    for child in [outline.collider(fit, graph), instance] {
        graph.link_nodes(child, graph.get_root());
    }
    graph.remove_node(empty_root);
    Ok(scene)
}

/// Fits the collider again if it has to be. It keeps its node, which levels know it by. Returns what to say of that.
fn refit(scene: &mut Scene, wanted: Option<Fit>, is_resized: bool) -> Result<Option<String>, String> {
    let (root, graph) = (scene.graph.get_root(), &mut scene.graph);
    let is_loose = graph[root].cast::<RigidBody>().is_some_and(|body| body.body_type() == RigidBodyType::Dynamic);
    if is_loose && wanted == Some(Fit::Mesh) {
        return Err(NO_MESH_FOR_PROPS.into());
    }
    let colliders: Vec<_> =
        graph[root].children().iter().filter_map(|&child| Some((child, Fit::of(graph[child].cast()?)))).collect();
    let [(old, fit)] = colliders[..] else {
        return Ok(is_resized.then(|| "Its size has changed, and its colliders have not.".into()));
    };
    let Some(fit) = wanted.or(fit) else {
        return Ok(is_resized.then(|| "Its size has changed, and its collider has not.".into()));
    };
    if wanted.is_none() && !is_resized && !matches!(fit, Fit::Hull | Fit::Mesh) {
        return Ok(None);
    }
    let new = Outline::of(graph, root, transform_of(graph, root))?.collider(fit, graph);
    graph[old].children().to_vec().into_iter().for_each(|hull| graph.remove_node(hull));
    graph[new].children().to_vec().into_iter().for_each(|hull| graph.link_nodes(hull, old));
    let (shape, middle): (Option<ColliderShape>, _) =
        (graph[new].cast::<Collider>().map(|new| new.shape().clone()), **graph[new].local_transform().position());
    graph[old].local_transform_mut().set_position(middle);
    graph[old]
        .cast_mut::<Collider>()
        .into_iter()
        .zip(shape)
        .for_each(|(collider, shape)| _ = collider.set_shape(shape));
    graph.remove_node(new);
    Ok(Some("Its collider is fitted to the new model.".into()))
}
