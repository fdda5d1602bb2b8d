//! Whether a node of a level plays as one of a prefab does. What is only seen or heard may differ.

use fyrox::scene::{collider::Collider, graph::Graph, joint::Joint, rigidbody::RigidBody};
use marginalia::check::{each_field, handles_in};
use marginalia::prelude::*;
use marginalia::sim::{puzzles::Note, world::Flicker};

/// The fields that change nothing in play, by how their names end.
const COSMETIC: [&str; 2] = ["sound", "needle"];

/// A node in its graph.
pub type Member<'a> = (&'a Graph, Handle<Node>);

fn is_physical(node: &Node) -> bool {
    node.cast::<RigidBody>().is_some() || node.cast::<Collider>().is_some() || node.cast::<Joint>().is_some()
}

fn scripts(node: &Node) -> impl Iterator<Item = &fyrox::script::Script> {
    node.scripts().filter(|script| script.cast::<Note>().is_none() && script.cast::<Flicker>().is_none())
}

/// Whether it and all below it are only seen or heard.
pub fn is_dressing((graph, top): Member) -> bool {
    graph.traverse_iter(top).all(|(_, node)| !is_physical(node) && scripts(node).next().is_none())
}

/// Adds the paths of the fields that differ. Those that name nodes are left out.
fn compare(own: &dyn Reflect, other: &dyn Reflect, path: &str, found: &mut Vec<String>) {
    own.fields_ref(&mut |mine| {
        other.fields_ref(&mut |theirs| {
            for (mine, theirs) in mine.iter().zip(theirs) {
                if mine.name == "base"
                    || handles_in(mine).is_some()
                    || COSMETIC.iter().any(|end| mine.name.ends_with(end))
                {
                    continue;
                }
                let [own, other] = [mine, theirs].map(|field| field.value.field_value_as_reflect());
                let (path, mut is_same) = (format!("{path}.{}", mine.name), None);
                own.as_inheritable_variable(&mut |own| {
                    other.as_inheritable_variable(&mut |other| {
                        is_same = own.zip(other).map(|(own, other)| own.value_equals(other))
                    })
                });
                match is_same {
                    Some(is_same) => found.extend((!is_same).then_some(path)),
                    None => compare(own, other, &path, found),
                }
            }
        })
    });
}

fn compare_nodes(own: Member, other: Member, prefix: &str, found: &mut Vec<String>) {
    let (mine, theirs) = (&own.0[own.1], &other.0[other.1]);
    let kinds = |node| scripts(node).map(|script| script.id()).collect::<Vec<_>>();
    if mine.id() != theirs.id() || kinds(mine) != kinds(theirs) {
        return found.push(format!("{prefix}scripts"));
    }
    for (mine, theirs) in scripts(mine).zip(scripts(theirs)) {
        compare(
            mine,
            theirs,
            &format!("{prefix}{}", Reflect::type_name(mine).rsplit("::").next().unwrap_or_default()),
            found,
        );
    }
    if is_physical(mine) {
        compare(mine, theirs, &format!("{prefix}physics"), found);
    }
    let [here, there] = [mine, theirs].map(|node| node.local_transform());
    let is_placed = is_physical(mine) && !prefix.is_empty();
    let differences = [
        ("enabled", mine.is_enabled() != theirs.is_enabled()),
        ("scale", (is_physical(mine) || prefix.is_empty()) && here.scale() != there.scale()),
        ("position", is_placed && (here.position() != there.position() || here.rotation() != there.rotation())),
    ];
    found.extend(differences.into_iter().filter(|own| own.1).map(|own| format!("{prefix}{}", own.0)));
    let mut spare = theirs.children().to_vec();
    for &child in mine.children() {
        let name = own.0[child].name();
        match spare.iter().position(|&twin| other.0[twin].name() == name) {
            Some(nth) => compare_nodes((own.0, child), (other.0, spare.remove(nth)), &format!("{name}/"), found),
            None => found.extend((!is_dressing((own.0, child))).then(|| format!("{name}/"))),
        }
    }
    found.extend(spare.into_iter().map(|lacking| format!("{}/", other.0[lacking].name())));
}

/// The paths of the fields in which a node and those below it differ from a prefab, as the palette writes them.
pub fn differences(own: Member, prefab: &Graph) -> Vec<String> {
    let mut found = Vec::new();
    compare_nodes(own, (prefab, prefab.get_root()), "", &mut found);
    found
}

/// The names of the fields, on a node or below it, that name a node outside it.
pub fn outward_fields((graph, top): Member) -> Vec<String> {
    let (inside, mut found): (Vec<_>, _) = (graph.traverse_handle_iter(top).collect(), Vec::new());
    for &node in &inside {
        each_field(&graph[node], |field| {
            let leads_out = handles_in(field).into_iter().flatten().any(|own| own.is_some() && !inside.contains(&own));
            let counts = leads_out && !COSMETIC.iter().any(|end| field.name.ends_with(end));
            found.extend(counts.then(|| {
                if node == top {
                    field.name.into()
                } else {
                    format!("{}/{}", graph[node].name(), field.name)
                }
            }));
        });
    }
    found
}
