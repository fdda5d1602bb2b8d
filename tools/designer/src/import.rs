//! Makes a prefab from a model, or brings one up to date with it.

use crate::bodies::{name_of, transform_of, Fit, Outline, Role};
use crate::model::{self, Model};
use crate::{files, sizes};
use fyrox::core::futures::executor::block_on;
use fyrox::resource::model::Model as EngineModel;
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    rigidbody::{RigidBody, RigidBodyType},
};
use marginalia::assets::{model_files, write_scene};
use marginalia::check;
use marginalia::prelude::*;
use marginalia::sim::{gameplay::Loader, puzzles::Clip, world::Material};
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
    /// Metres in each of the model's units. With none, it is as it last was. Else a glTF is in metres, and an FBX is guessed.
    pub scale: Option<f32>,
    /// Whether an earlier import's prefab is made anew, and loses its settings.
    pub starts_over: bool,
}

pub struct Imported {
    /// What to tell the designer, a sentence at a time.
    pub notes: Vec<String>,
    /// In metres.
    pub size: Vec3,
    /// If that looks wrong, the scales that may have been meant.
    pub doubts: &'static [(&'static str, f32)],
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
            parts: model.nodes().filter_map(|node| Some(node.mesh().and(node.name())?.into())).collect(),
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

fn kind_of(source: &Path) -> String {
    source.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn read(source: &Path, loader: &Loader) -> Result<Model, String> {
    let model = match kind_of(source).as_str() {
        "glb" | "gltf" => model::read_gltf(source),
        "fbx" => {
            let model = model::read_fbx(source, &loader.resources);
            // To forget the copies that it was read from.
            loader.resources.update_or_load_registry();
            model
        }
        kind => Err(format!("it is a .{kind} file, and a model must be .glb, .gltf or .fbx")),
    }?;
    (!model.parts.is_empty()).then_some(model).ok_or_else(|| "it has no triangles".into())
}

/// If it fails, no file has changed.
pub fn import(source: &Path, prefab: &Path, options: Options, loader: &Loader) -> Result<Imported, String> {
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
    let earlier = earlier.filter(|_| !options.starts_over);
    let mut model = read(source, loader).map_err(|problem| format!("{}: {problem}", source.display()))?;
    let (bounds, given) = (model.bounds(), options.scale.or(earlier.as_ref().and_then(|earlier| earlier.scale)));
    let is_centred = earlier.as_ref().map_or(matches!(role, Role::Prop(_)), |earlier| earlier.is_centred);
    let longest = (bounds.max - bounds.min).max();
    let scale = given.unwrap_or_else(|| match earlier.as_ref().and_then(|earlier| earlier.size) {
        Some(before) => sizes::as_before(longest, Vec3::from(before).max()),
        None if kind_of(source) == "fbx" => sizes::guess(longest, role),
        None => 1.0,
    });
    let doubts = if given.is_none() && earlier.is_none() && scale == 1.0 { sizes::doubts(longest, role) } else { &[] };
    // A prop's origin is under its middle. A wall's or a door's stays where its maker put it.
    let origin = if is_centred { Vec3::new(bounds.center().x, bounds.min.y, bounds.center().z) } else { Vec3::zeros() };
    model.place(origin, scale);
    let size = (bounds.max - bounds.min) * scale;
    let mut notes = vec![format!("It is {:.2} m wide, {:.2} m high and {:.2} m deep.", size.x, size.y, size.z)];
    let reason =
        if earlier.is_some() { "To be about as large as before" } else { "It did not look to be in metres, so" };
    notes.extend((given.is_none() && scale != 1.0).then(|| format!("{reason} it is scaled by {scale}.")));
    notes.extend(model.notes.iter().cloned());
    let bytes = model::write_glb(&model, json!({"scale": given, "centred": is_centred, "size": size.as_slice()}));
    let bytes = bytes.map_err(|problem| format!("{}: {problem}", source.display()))?;
    let clips: Vec<_> =
        model_files::read(&bytes)?.animations().filter_map(|clip| clip.name().map(String::from)).collect();
    notes.extend((!clips.is_empty()).then(|| format!("Its Clip script can play: {}.", clips.join(", "))));
    if let Some(loss) = earlier.as_ref().and_then(|_| check::losses(&prefab, loader).pop()) {
        return Err(format!("saving {} would lose part of it: {loss}", prefab.display()));
    }

    let before = fs::read(&file).ok();
    let made = load_anew(&file, &bytes, loader).and_then(|loaded| match &earlier {
        None => new_prefab(&loaded, &prefab, role, options.fit.unwrap_or(role.usual_fit())),
        Some(earlier) => {
            let lost = earlier.parts.iter().filter(|old| model.parts.iter().all(|part| part.name != **old));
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
    let written = made.and_then(|mut scene| {
        let root = scene.graph.get_root();
        if !clips.is_empty() && !scene.graph.linear_iter().any(|node| node.has_script::<Clip>()) {
            scene.graph[root].add_script(Clip::default());
        }
        files::write(&prefab, write_scene(scene)?.as_bytes())
    });
    if written.is_err() {
        _ = before.map_or_else(|| fs::remove_file(&file), |before| fs::write(&file, before));
    }
    loader.resources.update_or_load_registry();
    written.map(|()| Imported { notes, size, doubts })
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
