//! Which file of a crate names something that another defines. Re-exports are followed to their source.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::{Item, UseTree, Visibility};

/// The names that lead to a module from its crate's root.
pub type Route = Vec<String>;

#[derive(Default)]
struct Module {
    /// What each `use` brings in, by the name that it gets.
    aliases: BTreeMap<String, Route>,
    /// Every path in its code and its private `use` lines.
    mentions: Vec<Route>,
}

pub struct Crate(BTreeMap<Route, Module>);

impl Crate {
    pub fn read(root: &Path) -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add(root, Route::new());
        modules
    }

    fn add(&mut self, file: &Path, route: Route) {
        let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        let mut module = Module::default();
        for item in syn::parse_file(&text).unwrap().items {
            match item {
                // Unit tests are no part of the game.
                Item::Mod(child) if child.ident == "tests" => {}
                // Another crate's file.
                Item::Mod(child) if child.attrs.iter().any(|mark| mark.path().is_ident("path")) => {}
                Item::Mod(child) if child.content.is_none() => {
                    let place = file.with_file_name(child.ident.to_string());
                    let file = if place.is_dir() { place.join("mod.rs") } else { place.with_extension("rs") };
                    self.add(&file, [route.clone(), vec![child.ident.to_string()]].concat());
                }
                Item::Use(line) => {
                    for (name, path) in flatten(&line.tree, Route::new()) {
                        module.mentions.extend(matches!(line.vis, Visibility::Inherited).then(|| path.clone()));
                        module.aliases.insert(name, path);
                    }
                }
                item => paths_in(item.to_token_stream(), &mut module.mentions),
            }
        }
        self.0.insert(route, module);
    }

    /// The module that defines what a path names. None for another crate's.
    fn source(&self, from: &[String], path: &[String], is_inside: bool) -> Option<Route> {
        let Some((first, rest)) = path.split_first() else { return Some(from.to_vec()) };
        let child = [from, std::slice::from_ref(first)].concat();
        match (first.as_str(), self.0[from].aliases.get(first)) {
            ("crate", _) => self.source(&[], rest, true),
            ("super", _) => self.source(from.split_last()?.1, rest, true),
            ("self", _) if !rest.is_empty() || is_inside => self.source(from, rest, true),
            _ if self.0.contains_key(&child) && (!rest.is_empty() || is_inside) => self.source(&child, rest, true),
            (name, Some(alias)) if name != "*" && alias[0] != name => self.source(from, &[alias, rest].concat(), false),
            _ => is_inside.then(|| from.to_vec()),
        }
    }

    /// Each module with one that it needs.
    pub fn needs(&self) -> BTreeSet<(Route, Route)> {
        let of = |(route, module): (&Route, &Module)| {
            let sources = module.mentions.iter().filter_map(|path| self.source(route, path, false));
            sources.filter(|source| source != route).map(|source| (route.clone(), source)).collect::<Vec<_>>()
        };
        self.0.iter().flat_map(of).collect()
    }

    pub fn modules_in(&self, folder: &[String]) -> BTreeSet<String> {
        self.0.keys().filter_map(|route| route.strip_prefix(folder)?.first().cloned()).collect()
    }
}

fn flatten(tree: &UseTree, above: Route) -> Vec<(String, Route)> {
    let below = |name: &dyn ToString| [above.clone(), vec![name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, below(&path.ident)),
        UseTree::Group(group) => group.items.iter().flat_map(|tree| flatten(tree, above.clone())).collect(),
        UseTree::Name(name) if name.ident == "self" => vec![(above[above.len() - 1].clone(), above)],
        UseTree::Name(name) => vec![(name.ident.to_string(), below(&name.ident))],
        UseTree::Rename(name) => vec![(name.rename.to_string(), below(&name.ident))],
        UseTree::Glob(_) => vec![("*".into(), below(&"*"))],
    }
}

/// By tokens, so that the insides of macros count.
fn paths_in(code: TokenStream, paths: &mut Vec<Route>) {
    let mut before = String::new();
    for token in code {
        match token {
            TokenTree::Punct(mark) => {
                before.push(mark.as_char());
                continue;
            }
            TokenTree::Ident(name) if before == "::" => paths.last_mut().unwrap().push(name.to_string()),
            // A field or a method.
            TokenTree::Ident(_) if before.ends_with('.') && !before.ends_with("..") => paths.push(vec![".".into()]),
            TokenTree::Ident(name) => paths.push(vec![name.to_string()]),
            // Visibility is no need.
            TokenTree::Group(_) if before.is_empty() && paths.last().is_some_and(|last| *last == ["pub"]) => {}
            TokenTree::Group(group) => paths_in(group.stream(), paths),
            TokenTree::Literal(_) => {}
        }
        before.clear();
    }
}
