use super::{
    branch,
    document::{short_type, Document, Id, Sheet},
    fields,
    values::{self, Names},
};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::executor::block_on;
use fyrox::resource::model::Model;
use fyrox::scene::graph::Graph;
use marginalia::prelude::*;
use marginalia::sim::{gameplay::Loader, world};
use marginalia::{assets, check, nodes};
use std::path::{Path, PathBuf};

/// A level or a prefab.
pub struct SceneFile {
    scene: Scene,
    loader: Loader,
    path: PathBuf,
}

impl SceneFile {
    pub fn open(path: &Path, loader: Loader) -> Result<Self, String> {
        Ok(Self { scene: block_on(loader.scene(path))?, loader, path: path.into() })
    }

    /// The same, to be changed and saved.
    pub fn open_to_edit(path: &Path, loader: Loader) -> Result<Self, String> {
        let mut file = Self::open(path, loader)?;
        if check::is_level(path) {
            world::unshare_ids(&mut file.scene);
        }
        Ok(file)
    }

    fn give_new_ids(&mut self, top: Handle<Node>) {
        let graph = &mut self.scene.graph;
        for node in graph.traverse_handle_iter(top).collect::<Vec<_>>() {
            world::give_new_id(&mut graph[node]);
        }
    }

    fn check_whole(&self) -> Result<(), String> {
        let losses = check::losses(&self.path, &self.loader);
        losses.first().map_or(Ok(()), |loss| Err(format!("saving would lose part of the file: {loss}")))
    }

    fn node(&self, node: Id) -> &Node {
        &self.scene.graph[Handle::<Node>::from(node)]
    }
}

fn parts_of(node: &Node) -> Vec<(String, &dyn Reflect)> {
    let scripts = node.scripts().map(|script| (short_type(script), script as _));
    std::iter::once((String::new(), node as _)).chain(scripts).collect()
}

/// Another graph's names: a prefab's handles are its own.
struct NamesIn<'a>(&'a Graph, &'a ResourceManager);

impl Names for NamesIn<'_> {
    fn node(&self, node: Id) -> Option<String> {
        self.0.try_get_node(node.into()).ok().map(|node| node.name_owned())
    }

    fn assets(&self) -> &ResourceManager {
        self.1
    }
}

impl Document for SceneFile {
    const PLACE: &'static str = "position";

    fn resources(&self) -> &ResourceManager {
        &self.loader.resources
    }

    fn root(&self) -> Id {
        self.scene.graph.get_root().into()
    }

    fn name(&self, node: Id) -> Option<&str> {
        self.scene.graph.try_get_node(node.into()).ok().map(|node| node.name())
    }

    fn parent(&self, node: Id) -> Id {
        self.node(node).parent().into()
    }

    fn children(&self, node: Id) -> Vec<Id> {
        self.node(node).children().iter().map(|&child| child.into()).collect()
    }

    fn kind(&self, node: Id) -> String {
        let prefab = self.node(node).resource().filter(|_| !self.is_inherited(node));
        let path = prefab.and_then(|prefab| self.resources().resource_path(&prefab));
        path.map_or_else(|| short_type(self.node(node)), |path| path.to_string_lossy().replace('\\', "/"))
    }

    fn is_inherited(&self, node: Id) -> bool {
        self.node(node).resource().is_some() && !self.node(node).is_resource_instance_root()
    }

    fn parts(&self, node: Id) -> Vec<(String, &dyn Reflect)> {
        parts_of(self.node(node))
    }

    fn part_mut(&mut self, node: Id, place: usize) -> Option<&mut dyn Reflect> {
        let node = self.scene.graph.try_get_node_mut(node.into()).ok()?;
        match place.checked_sub(1) {
            None => Some(node),
            Some(place) => node.scripts_mut().nth(place).map(|script| script as _),
        }
    }

    fn usual_fields(&self, node: Id) -> Sheet {
        let (node, constructors) = (self.node(node), &self.loader.constructors);
        let inherited = node.resource().filter(|prefab| prefab.is_ok()).and_then(|prefab| {
            let prefab = prefab.data_ref();
            let graph = &prefab.get_scene().graph;
            let original = graph.try_get_node(node.original_handle_in_resource()).ok()?;
            Some(fields::sheet(&parts_of(original), &NamesIn(graph, self.resources())))
        });
        let new = || Some(fields::sheet(&parts_of(&constructors.node_constructors.try_create(&node.id())?), self));
        let mut sheet = inherited.or_else(new).unwrap_or_default();
        for script in node.scripts().filter_map(|script| constructors.script_constructors.try_create(&script.id())) {
            if sheet.iter().all(|slot| slot.name != short_type(&script)) {
                // Without its first slot, which stands for the script itself.
                sheet.extend(fields::sheet(&[(short_type(&script), &script)], self).into_iter().skip(1));
            }
        }
        sheet
    }

    fn add(&mut self, what: &str, parent: Id) -> Result<Id, String> {
        let node = if what.contains('.') {
            if std::fs::canonicalize(what).is_ok_and(|prefab| self.path.canonicalize().ok() == Some(prefab)) {
                return Err("a prefab cannot hold itself".into());
            }
            values::asset::<Model>(what, self.resources())?.instantiate(&mut self.scene)
        } else {
            let kinds = self.loader.constructors.node_constructors.map();
            // The 2D bodies have the same short names.
            let mut nodes =
                kinds.values().map(|kind| (kind.default)()).filter(|node| !Reflect::type_name(node).contains("dim2"));
            let node = nodes.find(|node| short_type(node).eq_ignore_ascii_case(what));
            self.scene.graph.add_node(node.ok_or_else(|| format!("there is no kind of node named {what:?}"))?)
        };
        self.give_new_ids(node);
        self.link(node.into(), parent);
        Ok(node.into())
    }

    fn copy(&mut self, node: Id, parent: Id) -> Id {
        let copy = nodes::copy_subtree(&mut self.scene.graph, node.into());
        self.give_new_ids(copy);
        self.link(copy.into(), parent);
        copy.into()
    }

    fn link(&mut self, node: Id, parent: Id) {
        self.scene.graph.link_nodes(Handle::<Node>::from(node), Handle::<Node>::from(parent));
    }

    fn remove(&mut self, node: Id) {
        self.scene.graph.remove_node(Handle::<Node>::from(node));
    }

    fn add_script(&mut self, node: Id, name: &str) -> Result<(), String> {
        let mut kinds = self.loader.constructors.script_constructors.map();
        let mut scripts = kinds.values_mut().map(|kind| (kind.name.clone(), (kind.constructor)()));
        let found = scripts
            .find(|(title, script)| [title, &short_type(script)].iter().any(|own| own.eq_ignore_ascii_case(name)));
        let (_, script) = found.ok_or_else(|| format!("there is no script named {name:?}"))?;
        // The engine adds only a script whose type is known here, so one such holds the place.
        let node = &mut self.scene.graph[Handle::<Node>::from(node)];
        node.add_script(marginalia::sim::world::Look::default());
        node.scripts_mut().last().into_iter().zip([script]).for_each(|(place, script)| *place = script);
        Ok(())
    }

    fn text_of_branch(&self, node: Id) -> Result<String, String> {
        self.check_whole()?;
        branch::prefab_of(&self.scene, node.into()).and_then(assets::write_scene)
    }

    fn take_from(&mut self, node: Id, file: &str) -> Result<(), String> {
        let prefab = values::asset::<Model>(file, self.resources())?;
        branch::make_instance(&mut self.scene.graph, node.into(), &prefab);
        Ok(())
    }

    fn into_text(self) -> Result<String, String> {
        self.check_whole()?;
        assets::write_scene(self.scene)
    }
}
