//! Rays and sweeps find a collider only after a step of physics, so in a new scene they find nothing.

use super::prelude::*;
use fyrox::scene::graph::{Graph, GraphUpdateSwitches};

/// Takes a step of no time, after which queries find every collider where its node is. Nothing moves or changes speed.
pub(crate) fn fill_queries(graph: &mut Graph) {
    let (was_enabled, usual) = (*graph.physics.enabled, graph.physics.integration_parameters.clone_inner());
    graph.physics.enabled.set_value_silent(true);
    // Even in no time, the solver would stop what is about to touch.
    let solver = graph.physics.integration_parameters.get_value_mut_silent();
    solver.num_internal_pgs_iterations = 0;
    solver.num_internal_stabilization_iterations = 0;
    solver.warmstart_coefficient = 0.0;
    solver.max_ccd_substeps = 0;
    // Only these are updated, so no body reads its pose back. A sound that was left out would be stopped.
    let sounds = graph.pair_iter().filter(|(_, node)| node.is_sound()).map(|(sound, _)| sound).collect();
    let switches = GraphUpdateSwitches {
        physics_dt: false,
        physics2d: false,
        node_overrides: Some(sounds),
        delete_dead_nodes: false,
        ..GraphUpdateSwitches::default()
    };
    graph.update(Vec2::repeat(1.0), 0.0, switches);
    graph.physics.enabled.set_value_silent(was_enabled);
    graph.physics.integration_parameters.set_value_silent(usual);
}
