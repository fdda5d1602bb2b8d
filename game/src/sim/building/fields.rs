//! A prefab's fields by the names that the palette gives them, so that a new setting needs no new code.

use crate::prelude::*;
use crate::render::Lettering;
use crate::sim::puzzles::Watched;
use fyrox::scene::graph::Graph;
use spellcraft::blueprint::{Setting, Value};

type Act<'a> = &'a mut dyn FnMut(&mut dyn Reflect);

/// As the Inspector would, so that what it reaches no longer follows its prefab.
fn descend(value: &mut dyn Reflect, path: &str, act: Act) {
    value.as_inheritable_variable_mut(&mut |field| field.into_iter().for_each(|field| field.mark_modified()));
    let (step, rest) = path.split_once('.').unwrap_or((path, ""));
    match ["x", "y", "z"].iter().position(|axis| *axis == step) {
        Some(axis) => value.downcast_mut::<Vec3>(&mut |own| own.into_iter().for_each(|own| act(&mut own[axis]))),
        None if step.is_empty() => act(value),
        None => value.fields_mut(&mut |fields| {
            for field in fields.iter_mut().filter(|field| field.name == step) {
                descend(field.value.field_value_as_reflect_mut(), rest, act);
            }
        }),
    }
}

fn reach(node: &mut Node, path: &str, act: Act) {
    let (head, rest) = path.split_once('.').unwrap_or((path, ""));
    let (mut position, mut scale) = (**node.local_transform().position(), **node.local_transform().scale());
    match head {
        "position" => {
            descend(&mut position, rest, act);
            node.local_transform_mut().set_position(position);
        }
        "scale" => {
            descend(&mut scale, rest, act);
            node.local_transform_mut().set_scale(scale);
        }
        "enabled" => {
            let mut is_enabled = node.is_enabled();
            act(&mut is_enabled);
            node.set_enabled(is_enabled);
        }
        "text" => node.cast_mut::<Lettering>().into_iter().for_each(|sign| act(&mut *sign.text)),
        script => {
            let own = node.scripts_mut().filter(|own| Reflect::type_name(&**own).rsplit("::").next() == Some(script));
            own.for_each(|own| descend(own, rest, act));
        }
    }
}

/// The node of an instance that has a field, and the field's path on it.
fn owner<'a>(graph: &Graph, root: Handle<Node>, field: &'a str) -> Option<(Handle<Node>, &'a str)> {
    match field.split_once('/') {
        Some((child, path)) => Some((graph.find_by_name(root, child)?.0, path)),
        None => Some((root, field)),
    }
}

fn read(graph: &Graph, root: Handle<Node>, field: &str, act: Act) {
    if let Some((node, path)) = owner(graph, root, field) {
        reach(&mut graph[node].clone(), path, act);
    }
}

/// Calls back with a field if it is of a type.
fn if_of<T: Reflect>(field: &mut dyn Reflect, mut act: impl FnMut(&mut T)) {
    field.downcast_mut::<T>(&mut |own| own.into_iter().for_each(&mut act));
}

pub fn setting_of(graph: &Graph, root: Handle<Node>, setting: &Setting) -> Option<Value> {
    let mut value = None;
    read(graph, root, &setting.field, &mut |field| {
        if_of(field, |own: &mut f32| value = Some(Value::Number(*own)));
        if_of(field, |own: &mut u32| value = Some(Value::Number(*own as f32)));
        if_of(field, |own: &mut bool| value = Some(Value::Flag(*own)));
        if_of(field, |own: &mut String| value = Some(Value::Text(own.clone())));
        if_of(field, |own: &mut Watched| value = Some(Value::Text(own.as_ref().into())));
    });
    value
}

pub(super) fn set(graph: &mut Graph, root: Handle<Node>, setting: &Setting, value: &Value) {
    let Some((node, path)) = owner(graph, root, &setting.field) else { return };
    reach(&mut graph[node], path, &mut |field| match value {
        &Value::Flag(flag) => if_of(field, |own| *own = flag),
        &Value::Number(number) => {
            if_of(field, |own| *own = number);
            if_of(field, |own| *own = number as u32);
        }
        Value::Text(text) => {
            if_of(field, |own: &mut String| own.clone_from(text));
            if_of(field, |own: &mut Watched| *own = text.parse().unwrap_or(*own));
        }
    });
}

/// The nodes that a field names, and whether it is a list of them.
pub fn inputs_of(graph: &Graph, root: Handle<Node>, field: &str) -> (Vec<Handle<Node>>, bool) {
    let mut found = (Vec::new(), false);
    read(graph, root, field, &mut |field| {
        if_of(field, |own: &mut Handle<Node>| found.0.extend(Some(*own).filter(|own| own.is_some())));
        if_of(field, |own: &mut Vec<Handle<Node>>| found = (own.clone(), true));
    });
    found
}

/// A field that is no list takes the first.
pub(super) fn connect(node: &mut Node, field: &str, inputs: &[Handle<Node>]) {
    reach(node, field, &mut |field| {
        if_of(field, |own| *own = inputs.first().copied().unwrap_or_default());
        if_of(field, |own| *own = inputs.to_vec());
    });
}
