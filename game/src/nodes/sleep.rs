//! A collider that comes from a prefab while the game runs is marked as having a new density. The engine
//! never clears that mark, so it touches the collider in every tick, and its body can never sleep.

use crate::prelude::*;
use fyrox::scene::{collider::Collider, graph::Graph};

pub(crate) fn let_sleep(graph: &Graph, body: Handle<Node>) {
    for collider in graph[body].children().iter().filter_map(|&child| graph[child].cast::<Collider>()) {
        collider.fields_ref(&mut |fields| {
            let values = fields.iter().map(|field| field.value.field_value_as_any_ref());
            values
                .filter_map(|value| value.downcast_ref::<Field<Option<f32>>>())
                .for_each(|density| _ = density.try_sync_model(drop));
        });
    }
}
