//! Sprites and particles with no Glow Batch above them, as the renderer is handed them.

use fyrox::core::algebra::Matrix4;
use fyrox::renderer::{
    bundle::{RenderDataBundleStorage, RenderDataBundleStorageOptions},
    cache::DynamicSurfaceCache,
    observer::ObserverPosition,
};
use fyrox::scene::{
    base::{BaseBuilder, LevelOfDetail, LodGroup},
    collider::BitMask,
    graph::Graph,
    particle_system::ParticleSystemBuilder,
    pivot::PivotBuilder,
    sprite::SpriteBuilder,
};
use marginalia::{prelude::*, render::StillBatch};
use std::collections::BTreeMap;

/// Ten of each. With levels of detail, the first sprite shows only from nearby.
fn strays(has_lods: bool) -> Graph {
    let (mut graph, mut sprites) = (Graph::new(), Vec::new());
    for nth in 0..10 {
        let sprite = SpriteBuilder::new(BaseBuilder::new()).build(&mut graph).to_base::<Node>();
        let particles = ParticleSystemBuilder::new(BaseBuilder::new()).build(&mut graph).to_base::<Node>();
        for (node, depth) in [(sprite, 0.0), (particles, 0.5)] {
            graph[node].local_transform_mut().set_position(Vec3::z() * ((nth * 7 % 10) as f32 + depth));
        }
        sprites.push(sprite);
    }
    if has_lods {
        let levels = vec![LevelOfDetail::new(0.0, 0.05, vec![sprites[0]])];
        PivotBuilder::new(BaseBuilder::new().with_lod_group(LodGroup { levels })).build(&mut graph);
    }
    graph.update_hierarchical_data();
    graph
}

type Draws = Vec<(Handle<Node>, usize)>;

/// Walks 10 m. Returns how many buffers were used, and each frame's batches in order, as their nodes and triangles.
fn walk(graph: &Graph) -> (usize, Vec<Draws>) {
    let (mut cache, mut buffers, mut frames) = (DynamicSurfaceCache::new(), BTreeMap::new(), Vec::new());
    for step in 0..50 {
        let translation = Vec3::z() * step as f32 * 0.203;
        let observer = ObserverPosition {
            translation,
            z_far: 100.0,
            view_matrix: Matrix4::new_translation(&-translation),
            projection_matrix: Matrix4::new_orthographic(-99.0, 99.0, -99.0, 99.0, -99.0, 99.0),
            ..Default::default()
        };
        cache.clear();
        let passes = ["GBuffer", "PointShadow"].map(|pass| {
            let options = RenderDataBundleStorageOptions { collect_lights: false };
            RenderDataBundleStorage::from_graph(graph, BitMask::all(), 0.0, &observer, pass.into(), options, &mut cache)
        });
        buffers.extend(
            passes.iter().flat_map(|pass| &pass.bundles).map(|bundle| (bundle.data.key(), bundle.data.clone())),
        );
        let view = passes[0].bundles.iter();
        frames.push(
            view.map(|bundle| (bundle.instances[0].node_handle, bundle.data.data_ref().geometry_buffer.len()))
                .collect(),
        );
    }
    (buffers.len(), frames)
}

#[test]
fn a_walk_among_them_takes_no_more_buffers_than_one_frame_and_keeps_their_order() {
    for has_lods in [false, true] {
        let mut graph = strays(has_lods);
        let (leaked, plain) = walk(&graph);
        StillBatch::crown(&mut graph);
        graph.update_hierarchical_data();
        let (used, crowned) = walk(&graph);
        assert!(leaked > 500, "{leaked}");
        assert!(used <= 40, "{used}");
        let order =
            |frames: &[Vec<(Handle<Node>, usize)>]| -> Vec<_> { frames.concat().iter().map(|batch| batch.0).collect() };
        assert_eq!(order(&crowned), order(&plain));
        assert_eq!(crowned[0].iter().filter(|batch| batch.1 == 2).count(), 10);
    }
}
