//! Making the scene of one of an examination's layouts.

use super::{examination::ExaminationLayout, script::Trial};
use crate::prelude::*;
use crate::sim::world::{ExaminationState, Health};
use fyrox::scene::graph::Graph;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// In metres.
const NUDGE: f32 = 0.01;

/// In the order in which the editor lists them.
fn layouts_below(graph: &Graph, node: Handle<Node>) -> Vec<Handle<Node>> {
    match graph[node].has_script::<ExaminationLayout>() {
        true => vec![node],
        false => graph[node].children().iter().flat_map(|&child| layouts_below(graph, child)).collect(),
    }
}

/// Leaves only the layout that is to show. Call before the scene's scripts start.
pub(crate) fn lay_out(graph: &mut Graph, state: &ExaminationState) {
    for (place, node) in layouts_below(graph, graph.get_root()).into_iter().enumerate() {
        let Some(layout) = graph[node].try_get_script::<ExaminationLayout>().filter(|_| place == state.layout).cloned()
        else {
            graph.remove_node(node);
            continue;
        };
        // A designer hides those that they are not working on.
        graph[node].set_enabled(true);
        graph[node].set_visibility(true);
        for trial in graph.linear_iter_mut().filter_map(|node| node.try_get_script_mut::<Trial>()) {
            for (shared, own) in [(&mut trial.input, *layout.input), (&mut trial.unless, *layout.unless)] {
                **shared = if own.is_some() { own } else { **shared };
            }
        }
    }
    let Some(mut random) = state.nudge.map(Xoshiro256PlusPlus::seed_from_u64) else { return };
    for thing in graph.linear_iter_mut().filter(|node| node.has_script::<Health>()) {
        let (sin, cos) = libm::sincosf(random.gen_range(0.0..std::f32::consts::TAU));
        thing.local_transform_mut().offset(Vec3::new(sin, 0.0, cos) * NUDGE);
    }
}
