//! Finds what is wrong with a level, without running it. The editor's panel and `lab check` both use this.

mod bodies;
mod fields;
mod links;
mod losses;
mod magic;
mod models;
mod saved_text;
mod solids;
mod trials;

pub use crate::levels::is_level;
pub use fields::{each_field, handles_in};
pub use losses::losses;

use crate::levels::ProjectRegistry;
use crate::prelude::*;
use crate::sim::{
    gameplay::Loader,
    spells::{magic_files, usual_reactions, Catalogue, SpellManager},
    wizard::Wizard,
};
use fyrox::{core::futures::executor::block_on, scene::graph::Graph};
use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// None if it is about a file, or the level as a whole.
    pub node: Option<Handle<Node>>,
    /// The node's name, or the file's.
    pub place: String,
    pub problem: String,
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.place, self.problem)
    }
}

/// One look over one level.
struct Inspection<'a> {
    graph: &'a Graph,
    /// The level's own nodes. An editor's scene also has the editor's.
    nodes: Vec<Handle<Node>>,
    catalogue: &'a Catalogue,
    findings: Vec<Finding>,
}

impl<'a> Inspection<'a> {
    fn with_script<T: ScriptTrait>(&self) -> Vec<(Handle<Node>, &'a T)> {
        let graph = self.graph;
        self.nodes.iter().filter_map(|&node| Some((node, graph[node].try_get_script::<T>()?))).collect()
    }

    fn report(&mut self, node: Handle<Node>, problem: impl Into<String>) {
        self.findings.push(Finding {
            node: Some(node),
            place: format!("node {:?}", self.graph[node].name()),
            problem: problem.into(),
        });
    }

    fn exactly_one<T: ScriptTrait>(&mut self, what: &str, prefab: &str) {
        let found = self.with_script::<T>();
        if found.is_empty() {
            self.findings.push(Finding {
                node: None,
                place: "the level".into(),
                problem: format!("it has no {what}; add {prefab}"),
            });
        }
        found
            .iter()
            .skip(1)
            .for_each(|&(node, _)| self.report(node, format!("the level already has a {what}; remove one")));
    }
}

/// The problems of the scene below `root`, and of the parts. `path` is its file, if it has one.
pub fn scene(graph: &Graph, root: Handle<Node>, path: Option<&Path>, loader: &Loader) -> Vec<Finding> {
    let mut findings = Vec::new();
    let _loaded = block_on(loader.parts());
    let catalogue = Catalogue::find(&loader.resources, |problem| {
        findings.push(Finding { node: None, place: "a part".into(), problem })
    });
    findings.extend(usual_reactions(&loader.resources).err().map(|problem| Finding {
        node: None,
        place: "the reactions".into(),
        problem,
    }));
    let registry = ProjectRegistry::read().err();
    findings.extend(registry.map(|problem| Finding { node: None, place: "the project".into(), problem }));
    let mut nodes: Vec<_> = graph.traverse_handle_iter(root).collect();
    nodes.sort_by_key(|node| node.index());
    let mut inspection = Inspection { graph, nodes, catalogue: &catalogue, findings };
    if path.is_none_or(is_level) {
        inspection.exactly_one::<SpellManager>("SpellManager", crate::sim::gameplay::MANAGER);
        inspection.exactly_one::<Wizard>("start point", crate::sim::gameplay::WIZARD);
    }
    inspection.check_bodies();
    inspection.check_solids(path.is_none_or(is_level), &loader.resources);
    inspection.check_fields(root, path.is_none_or(is_level));
    inspection.check_links(path, &loader.resources);
    inspection.check_magic();
    inspection.check_trials(path);
    inspection.check_examinations(path);
    inspection.check_riddles(path);
    inspection.findings
}

/// What opening a scene's file, the prefabs in it and the parts silently drops. A save would make that permanent.
pub fn files(graph: &Graph, path: Option<&Path>, loader: &Loader) -> Vec<Finding> {
    let prefabs = graph.linear_iter().filter_map(|node| loader.resources.resource_path(&node.resource()?));
    let parts = magic_files(&loader.resources);
    let mut waiting: Vec<PathBuf> = parts.chain(prefabs).chain(path.map(PathBuf::from)).collect();
    let (mut seen, mut findings) = (BTreeSet::new(), Vec::new());
    while let Some(file) = waiting.pop() {
        if file.extension() == Some("rgs".as_ref()) && seen.insert(file.clone()) {
            let (problems, prefabs) = losses::losses_and_prefabs(&file, loader);
            let place = file.display().to_string();
            findings.extend(problems.into_iter().map(|problem| Finding { node: None, place: place.clone(), problem }));
            waiting.extend(prefabs);
        } else if seen.insert(file.clone()) {
            let place = file.display().to_string();
            findings.extend(models::problems(&file).into_iter().map(|problem| Finding {
                node: None,
                place: place.clone(),
                problem,
            }));
        }
    }
    findings.extend(models::twins(&seen).into_iter().map(|(place, problem)| Finding { node: None, place, problem }));
    findings
}
