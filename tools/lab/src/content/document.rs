//! What a scene and a screen have in common: a tree of named nodes with fields.

use fyrox::{asset::manager::ResourceManager, core::pool::ErasedHandle};
use marginalia::prelude::*;

pub type Id = ErasedHandle;

#[derive(Clone)]
pub enum Step {
    Field(String),
    Item(usize),
}

/// A field, or a group of them.
pub struct Slot {
    pub name: String,
    /// The node or script that it is in, as [`Document::parts`] counts them.
    pub part: usize,
    pub steps: Vec<Step>,
    /// None for a group.
    pub text: Option<String>,
}

pub type Sheet = Vec<Slot>;

pub trait Document {
    /// The field that `move` sets.
    const PLACE: &'static str;

    fn resources(&self) -> &ResourceManager;
    fn root(&self) -> Id;
    /// None for a node that is not there.
    fn name(&self, node: Id) -> Option<&str>;
    fn parent(&self, node: Id) -> Id;
    fn children(&self, node: Id) -> Vec<Id>;
    /// Its type, or the prefab that it is an instance of.
    fn kind(&self, node: Id) -> String;
    /// Whether it is in the file only because an instance above it brings it.
    fn is_inherited(&self, node: Id) -> bool;
    /// The node itself and then each of its scripts, with the prefix of their fields.
    fn parts(&self, node: Id) -> Vec<(String, &dyn Reflect)>;
    fn part_mut(&mut self, node: Id, place: usize) -> Option<&mut dyn Reflect>;
    /// The fields of its prefab's node, or else of a new one of its kind, and of the scripts that it adds.
    fn usual_fields(&self, node: Id) -> Sheet;

    /// Makes a node of a type, or an instance of a prefab, at the end of a parent's children.
    fn add(&mut self, what: &str, parent: Id) -> Result<Id, String>;
    fn copy(&mut self, node: Id, parent: Id) -> Id;
    fn link(&mut self, node: Id, parent: Id);
    fn remove(&mut self, node: Id);
    fn add_script(&mut self, node: Id, name: &str) -> Result<(), String>;
    /// The text of a file that holds a node and all below it, with their ids.
    fn text_of_branch(&self, node: Id) -> Result<String, String>;
    /// Has a node come from the file that [`Self::text_of_branch`] has written.
    fn take_from(&mut self, node: Id, file: &str) -> Result<(), String>;
    fn into_text(self) -> Result<String, String>;

    /// Its name or, with none, its kind.
    fn label(&self, node: Id) -> Option<String> {
        self.name(node).map(|name| if name.is_empty() { self.kind(node) } else { name.to_owned() })
    }

    fn ancestors(&self, node: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(node), |&node| Some(self.parent(node)).filter(|parent| parent.is_some()))
    }

    /// The node that a path such as `Study/Lectern` or `Crate#2` names. Each name is the nearest
    /// below the last, and `/` alone is the root.
    fn find(&self, path: &str) -> Result<Id, String> {
        // An Include is named after its file, slashes and all.
        if let [whole] = self.nearest_named(self.root(), path)[..] {
            return Ok(whole);
        }
        path.split('/').filter(|step| !step.is_empty()).try_fold(self.root(), |above, step| {
            let numbered = step.rsplit_once('#').and_then(|(name, number)| Some((name, number.parse::<usize>().ok()?)));
            let found = self.nearest_named(above, numbered.map_or(step, |(name, _)| name));
            match (numbered, &found[..]) {
                (None, [only]) => Ok(*only),
                (None, [_, _, ..]) => Err(format!(
                    "{} nodes are named {step:?}; name a parent too, or add #1 to #{}",
                    found.len(),
                    found.len()
                )),
                _ => numbered
                    .and_then(|(_, number)| found.get(number.checked_sub(1)?).copied())
                    .ok_or_else(|| format!("there is no node {path:?}")),
            }
        })
    }

    fn nearest_named(&self, above: Id, name: &str) -> Vec<Id> {
        let mut level = self.children(above);
        loop {
            let found: Vec<_> =
                level.iter().copied().filter(|&node| self.label(node).as_deref() == Some(name)).collect();
            if !found.is_empty() || level.is_empty() {
                return found;
            }
            level = level.into_iter().flat_map(|node| self.children(node)).collect();
        }
    }
}

/// `fyrox::scene::mesh::Mesh` is `Mesh`.
pub fn short_type(value: &dyn Reflect) -> String {
    let path = Reflect::type_name(value).split('<').next().unwrap_or_default();
    path.rsplit("::").next().unwrap_or_default().to_owned()
}
