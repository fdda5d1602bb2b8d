use crate::make_body::{MakeBody, Refit};
use crate::open_scene::OpenScene;
use crate::{graph_panel, signal_picker, workbench};
use designer::bodies::{Fit, Role};
use fyrox::core::futures::executor::block_on;
use fyrox::plugin::Plugin;
use fyrox::resource::model::Model;
use fyrox::scene::collider::{Collider, ColliderShape};
use fyroxed_base::{message::MessageSender, plugins::inspector::editors::make_property_editors_container};
use marginalia::prelude::*;
use marginalia::sim::{
    gameplay::Loader,
    world::{Health, Material},
};
use marginalia::{check, headless, Game};
use spellcraft::library::Library;
use std::{any::TypeId, sync::Arc};

#[test]
fn every_field_of_every_script_has_an_editor_a_tooltip_and_a_range() {
    let engine = headless::engine().unwrap();
    let sender = MessageSender(std::sync::mpsc::channel().0);
    let editors = Arc::new(make_property_editors_container(sender.clone(), engine.resource_manager.clone()));
    Game::default().register_property_editors(editors.clone());
    workbench::register_editors(&editors, sender);

    fn walk(owner: &str, value: &dyn Reflect, has_editor: &dyn Fn(TypeId) -> bool, faults: &mut Vec<String>) -> usize {
        let mut count = 0;
        value.fields_ref(&mut |fields| {
            for field in fields {
                let (name, mut inner) = (format!("{owner}: {}", field.name), TypeId::of::<()>());
                field.value.field_value_as_reflect().as_any(&mut |value| inner = value.type_id());
                let is_number = [TypeId::of::<f32>(), TypeId::of::<u32>(), TypeId::of::<[f32; 5]>()].contains(&inner);
                let checks = [
                    ("editor", has_editor(field.value.field_value_as_any_ref().type_id()) && has_editor(inner)),
                    ("tooltip", !field.doc.is_empty()),
                    (
                        "range",
                        !is_number || field.min_value.zip(field.max_value).is_some_and(|(least, most)| least < most),
                    ),
                ];
                faults.extend(checks.iter().filter(|check| !check.1).map(|check| format!("{name} has no {}", check.0)));
                count += 1;
                if Reflect::type_name(field.value.field_value_as_reflect()).starts_with("marginalia") {
                    count += walk(&name, field.value.field_value_as_reflect(), has_editor, faults);
                }
            }
        });
        count
    }
    let (mut faults, mut fields) = (Vec::new(), 0);
    for script in engine.serialization_context.script_constructors.map().values_mut() {
        fields +=
            walk(&script.name, &(script.constructor)(), &|id| editors.definitions().contains_key(&id), &mut faults);
    }
    assert!(faults.is_empty() && fields > 200, "{fields} fields:\n{}", faults.join("\n"));
}

#[test]
fn opening_and_saving_any_shipped_scene_or_prefab_loses_nothing() {
    let loader = Loader::of(&headless::engine().unwrap());
    let files = marginalia::assets::prefabs_under(&loader.resources, "data");
    assert!(files.len() > 100);
    for file in files {
        assert_eq!(check::losses(&file, &loader), [""; 0], "{}", file.display());
    }
}

#[test]
fn a_scene_is_written_to_the_letter_as_the_engine_writes_it() {
    let loader = Loader::of(&headless::engine().unwrap());
    for file in ["data/floors/study.rgs", "data/scenes/workshop.rgs", "data/spells/shapes/orb.rgs"] {
        let (mut scene, mut visitor) = (block_on(loader.scene(file.as_ref())).unwrap(), Visitor::new());
        // Leaves free slots, and not in their order.
        let leaves = scene.graph.pair_iter().filter(|(_, node)| node.children().is_empty()).map(|(leaf, _)| leaf);
        let leaves: Vec<_> = leaves.collect();
        for leaf in [leaves[leaves.len() - 1], leaves[0]] {
            scene.graph.remove_node(leaf);
        }
        scene.save("Scene", &mut visitor).unwrap();
        assert!(marginalia::assets::write_scene(scene).unwrap() == visitor.save_ascii_to_string(), "{file}");
    }
}

#[test]
fn make_prop_fits_a_body_round_a_model_and_can_be_undone() {
    let loader = Loader::of(&headless::engine().unwrap());
    let mut scene = block_on(loader.scene(marginalia::levels::TEMPLATES[0].1.as_ref())).unwrap();
    let model = block_on(loader.resources.request::<Model>("data/models/crate.glb")).unwrap().instantiate(&mut scene);
    let (graph, at) = (&mut scene.graph, Vec3::new(2.0, 0.0, 1.0));
    graph[model].local_transform_mut().set_position(at).set_scale(Vec3::repeat(2.0));
    graph.update_hierarchical_data();

    let mut command = MakeBody::new(graph, graph.get_root(), model, Role::Prop(Material::Metal)).unwrap();
    command.apply(graph);
    command.undo(graph);
    assert_eq!((graph[model].parent(), **graph[model].local_transform().position()), (graph.get_root(), at));
    command.apply(graph);
    let body = &graph[graph[model].parent()];
    assert_eq!(
        (*body.try_get_script::<Health>().unwrap().material, **body.local_transform().position()),
        (Material::Metal, at)
    );
    let ColliderShape::Cuboid(shape) = graph[body.children()[0]].cast::<Collider>().unwrap().shape() else {
        panic!("not a box")
    };
    assert!((shape.half_extents - Vec3::repeat(0.5)).norm() < 0.05);
    assert!(MakeBody::new(graph, graph.get_root(), model, Role::Prop(Material::Wood))
        .unwrap_err()
        .contains("already has a body"));
    assert_eq!(check::scene(graph, graph.get_root(), None, &loader), []);
}

#[test]
fn the_spell_graph_never_overwrites_another_programs_change() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut bytes) = (folder.path().join("spells.json"), Vec::new());
    let library = Library::read(r#"{"format": 1, "spells": [{"name": "Dart", "nodes": [{"part": "orb"}]}]}"#).unwrap();
    graph_panel::write(&path, &mut bytes, &library).unwrap();
    assert_eq!(Library::read(&std::fs::read_to_string(&path).unwrap()), Ok(library));
    std::fs::write(&path, "theirs").unwrap();
    assert!(graph_panel::write(&path, &mut bytes, &Library::default()).is_err());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "theirs");
}

#[test]
fn in_a_package_every_profile_builds_and_plays_without_cargo() {
    let mut settings = fyroxed_base::settings::build::BuildSettings::default();
    let listed = settings.profiles.len();
    crate::play_prebuilt_game(&mut settings, "game".as_ref());
    assert_eq!(settings.profiles.len(), listed);
    for profile in settings.profiles {
        let commands: Vec<_> = profile.build_and_run_queue().iter().map(ToString::to_string).collect();
        assert_eq!(commands, ["game --version", "game"]);
    }
}

#[test]
fn a_model_whose_mesh_loaded_empty_is_refused_by_name() {
    let mut scene = Scene::new();
    let empty = fyrox::scene::mesh::MeshBuilder::new(fyrox::scene::base::BaseBuilder::new().with_name("Ghost"));
    let (empty, root) = (empty.build(&mut scene.graph).to_base(), scene.graph.get_root());
    for role in [Role::Prop(Material::Wood), Role::Wall, Role::Door] {
        assert!(MakeBody::new(&scene.graph, root, empty, role).unwrap_err().contains("\"Ghost\" has no mesh"));
    }
}

#[test]
fn a_body_takes_each_kind_of_collider_and_gets_its_old_one_back() {
    let loader = Loader::of(&headless::engine().unwrap());
    let mut scene = block_on(loader.scene(marginalia::levels::TEMPLATES[0].1.as_ref())).unwrap();
    let model = block_on(loader.resources.request::<Model>("data/models/barrel.glb")).unwrap().instantiate(&mut scene);
    let graph = &mut scene.graph;
    graph[model].local_transform_mut().set_position(Vec3::new(2.0, 0.0, 1.0));
    MakeBody::new(graph, graph.get_root(), model, Role::Wall).unwrap().apply(graph);
    let fits = |graph: &fyrox::scene::graph::Graph| -> Vec<_> {
        graph[graph[model].parent()].children().iter().filter_map(|&child| Fit::of(graph[child].cast()?)).collect()
    };
    for &fit in <Fit as strum::VariantArray>::VARIANTS {
        let mut command = Refit::new(graph, model, fit).unwrap();
        command.apply(graph);
        assert_eq!((fits(graph), check::scene(graph, graph.get_root(), None, &loader)), (vec![fit], vec![]));
        command.apply(graph);
        assert_eq!(fits(graph), [Fit::Mesh]);
        // The graph insists on having back what it has lent.
        command.take_leftovers().into_iter().for_each(|nodes| graph.forget_sub_graph(nodes));
    }
}

#[test]
fn an_inputs_picker_lists_only_signals() {
    let loader = Loader::of(&headless::engine().unwrap());
    let graph = &block_on(loader.scene("data/scenes/workshop.rgs".as_ref())).unwrap().graph;
    let listed = signal_picker::signals(&OpenScene { graph, root: graph.get_root(), path: None, selected: &[] });
    let mut names: Vec<_> = listed.children.iter().map(|row| row.name.as_str()).collect();
    names.sort();
    assert_eq!(names, ["Chalk circle", "Crown Taken", "Delay"]);
}

#[test]
fn each_instance_that_is_added_gets_an_id_of_its_own_and_keeps_it() {
    let engine = headless::engine().unwrap();
    let prefab = block_on(engine.resource_manager.request::<Model>("data/props/crate.rgs")).unwrap();
    let (mut ids, mut scene) = (crate::instance_ids::InstanceIds::default(), Scene::new());
    let first = prefab.instantiate(&mut scene);
    let of_prefab = scene.graph[first].instance_id();
    ids.follow(Handle::NONE, &mut scene, None);
    let second = prefab.instantiate(&mut scene);
    ids.follow(Handle::NONE, &mut scene, None);
    let own = scene.graph[second].instance_id();
    ids.follow(Handle::NONE, &mut scene, None);
    assert_ne!(own, of_prefab);
    assert_eq!([first, second].map(|node| scene.graph[node].instance_id()), [of_prefab, own]);
}

#[test]
fn a_dropped_prefab_rests_on_the_floor_and_gets_a_name_of_its_own() {
    let loader = Loader::of(&headless::engine().unwrap());
    let mut scene = block_on(loader.scene("data/scenes/template-trial.rgs".as_ref())).unwrap();
    let prefab = block_on(loader.resources.request::<Model>("data/fixtures/gong.rgs")).unwrap();
    let (gong, root) = (prefab.instantiate(&mut scene), scene.graph.get_root());
    scene.graph.update_hierarchical_data();
    // From above the ceiling, at the floor and then at a wall.
    for aim in [Vec3::new(1.0, 0.0, 1.0), Vec3::new(0.0, 2.0, 30.0)] {
        let eye = if aim.y > 0.0 { Vec3::y() * 2.0 } else { Vec3::new(0.0, 30.0, -4.0) };
        let sight = fyrox::core::math::ray::Ray::new(eye + Vec3::x() * 2.0, aim - eye);
        let place = crate::dropping::resting_place(&scene.graph, [root, gong], sight, false, |own| own).unwrap();
        assert!((0.2..1.2).contains(&place.y) && place.z < 9.0, "{place}");
    }
    scene.graph[gong].set_name("Gong");
    assert!(crate::dropping::name_apart(&mut scene.graph, root, gong));
    assert!(scene.graph[gong].name() == "Gong 2" && !crate::dropping::name_apart(&mut scene.graph, root, gong));
}

#[test]
fn the_search_for_cheap_wins_shows_its_progress_and_its_finds() {
    let mut findings = crate::cheap_wins::Findings::default();
    let win = r#"{"nodes": [{"part": "orb"}, {"part": "fire"}], "at": ["Gong"]}"#;
    ["   Compiling lab", win, r#"{"tried": 3, "of": 9}"#].iter().for_each(|line| findings.take_in(line));
    assert_eq!(findings.summary(), "Spells tried: 3 of 9. Wins: 1. \n\norb fire, cast at Gong");
}
