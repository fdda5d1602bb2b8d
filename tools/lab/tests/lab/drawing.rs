//! What the renderer is handed. It needs no window.

use fyrox::core::algebra::Matrix4;
use fyrox::gui::font::BUILT_IN_BOLD;
use fyrox::renderer::{
    bundle::{RenderDataBundleStorage, RenderDataBundleStorageOptions},
    observer::ObserverPosition,
};
use fyrox::scene::{
    collider::BitMask,
    graph::Graph,
    mesh::{buffer::*, Mesh},
};
use marginalia::{headless::Simulation, prelude::*, render::StillBatch, sim::world::Mode};
use seat::Seat;

/// The count of calls, the count of triangles and the middle of their corners, with the whole tower in view.
fn drawn(graph: &Graph, pass: &str, seconds: f32) -> (usize, usize, Vec3) {
    let projection_matrix = Matrix4::new_orthographic(-999.0, 999.0, -999.0, 999.0, -999.0, 999.0);
    let observer = ObserverPosition { view_matrix: Matrix4::identity(), projection_matrix, ..Default::default() };
    let options = RenderDataBundleStorageOptions { collect_lights: false };
    let cache = &mut Default::default();
    let storage =
        RenderDataBundleStorage::from_graph(graph, BitMask::all(), seconds, &observer, pass.into(), options, cache);
    let (mut calls, mut corners) = (0, Vec::new());
    for bundle in &storage.bundles {
        let data = bundle.data.data_ref();
        for instance in &bundle.instances {
            calls += 1;
            corners.extend(data.geometry_buffer.iter().flat_map(|triangle| triangle.0).map(|corner| {
                let point = data.vertex_buffer.get(corner as usize).unwrap().read_3_f32(VertexAttributeUsage::Position);
                instance.world_transform.transform_point(&point.unwrap().into()).coords.cast::<f64>()
            }));
        }
    }
    let sum = corners.iter().fold(Vec3::zeros().cast(), |sum, corner| sum + corner);
    (calls, corners.len() / 3, (sum / corners.len() as f64).cast())
}

#[test]
fn merging_halves_the_calls_and_draws_the_same_as_things_move_and_go() {
    let mut stage = Simulation::open(marginalia::TOWER.as_ref(), Some(7), Mode::Archmage).unwrap();
    stage.tick().unwrap();
    let mut graphs = [(); 2].map(|()| stage.world().unwrap().scene.clone_one_to_one().0.graph);
    StillBatch::crown(&mut graphs[1]);
    let crates = graphs[0].pair_iter().filter(|(_, node)| node.name().starts_with("crate") && node.is_rigid_body());
    let crates: Vec<_> = crates.filter(|(_, node)| node.visibility()).map(|(handle, _)| handle).collect();
    let changes: [&dyn Fn(&mut Graph); 5] = [
        &|_| {},
        &|graph| _ = graph[crates[0]].local_transform_mut().offset(Vec3::new(50.0, 0.0, 0.0)),
        &|_| {},
        &|graph| _ = graph[crates[1]].set_visibility(false),
        &|graph| graph.remove_node(crates[2]),
    ];
    for (second, change) in changes.into_iter().enumerate() {
        for graph in &mut graphs {
            change(graph);
            graph.update_hierarchical_data();
        }
        for (pass, most_calls) in [("GBuffer", 0.6), ("PointShadow", 0.7)] {
            let [plain, merged] = graphs.each_ref().map(|graph| drawn(graph, pass, second as f32));
            assert!((merged.0 as f32) < plain.0 as f32 * most_calls, "{pass}: {merged:?}, {plain:?}");
            assert_eq!(merged.1, plain.1, "{pass} at {second}");
            assert!((merged.2 - plain.2).norm() < 1e-4, "{pass} at {second}: {merged:?}, {plain:?}");
        }
    }
}

#[test]
fn the_walls_of_the_kit_share_their_stone() {
    let mut stage = Simulation::open(marginalia::TOWER.as_ref(), Some(7), Mode::Archmage).unwrap();
    let graph = &stage.world().unwrap().scene.graph;
    let textures = |piece: &str| -> Vec<_> {
        let root = graph.find_from_root(&mut |node| node.name().starts_with(piece)).unwrap().0;
        let meshes = graph.traverse_iter(root).filter_map(|(_, node)| node.cast::<Mesh>());
        let materials = meshes.flat_map(Mesh::surfaces).map(|surface| surface.material().data_ref().clone());
        materials.filter_map(|material| Some(material.texture("diffuseTexture")?.key())).collect()
    };
    let (plain, window, deck) = (textures("wall-plain"), textures("wall-window"), textures("deck"));
    assert!(plain.iter().any(|texture| window.contains(texture)), "{plain:?}, {window:?}");
    assert!(!plain.iter().any(|texture| deck.contains(texture)), "{plain:?}, {deck:?}");
}

#[test]
fn dragging_the_edge_of_the_window_does_not_pile_up_letters() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    (0..200).for_each(|step| seat.resize([1280.0, 500.0 + step as f32]));
    // The font is shared with the other tests, which may be holding some sizes too.
    let sizes = BUILT_IN_BOLD.resource.data_ref().atlases.len();
    assert!(sizes < 150, "{sizes}");
}

#[test]
fn a_crowd_of_looks_with_no_sprite_gets_its_nodes_over_several_ticks() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let nodes = |seat: &mut Seat| seat.simulation.world().unwrap().scene.graph.node_count();
    let before = nodes(&mut seat);
    seat.fire("rune split=16 split=16");
    let at_once = nodes(&mut seat) - before;
    seat.wait(20);
    let in_the_end = nodes(&mut seat) - before;
    assert!(at_once > 16 && in_the_end > at_once * 5, "{at_once} and then {in_the_end}");
}
