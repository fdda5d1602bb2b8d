//! The engine's text form of a scene, as a tree.

use crate::assets::regions::{regions, Region};

#[derive(Default)]
pub struct RegionTree<'a> {
    pub region: Region<'a>,
    pub children: Vec<RegionTree<'a>>,
}

impl<'a> RegionTree<'a> {
    /// The text must be one that the engine has just written.
    pub fn read(text: &'a str) -> Self {
        let mut root = Self::default();
        for region in regions(text).flatten() {
            root.adopt(region, region.depth);
        }
        root
    }

    fn adopt(&mut self, region: Region<'a>, depth: usize) {
        match self.children.last_mut().filter(|_| depth > 0) {
            Some(last) => last.adopt(region, depth - 1),
            None => self.children.push(Self { region, children: Vec::new() }),
        }
    }

    pub fn name(&self) -> &'a str {
        self.region.name
    }

    pub fn field(&self, name: &str) -> Option<&'a str> {
        self.region.field(name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name() == name)
    }

    /// The ids of the assets, in files of their own, that it and all below it use.
    pub fn assets(&self) -> Vec<&'a str> {
        let own = self.field("Uuid").filter(|_| self.children.is_empty());
        own.into_iter().chain(self.children.iter().flat_map(Self::assets)).collect()
    }

    /// The outermost regions, here or below, that have a field.
    pub fn find_with(&self, field: &str) -> Vec<&Self> {
        match self.field(field) {
            Some(_) => vec![self],
            None => self.children.iter().flat_map(|child| child.find_with(field)).collect(),
        }
    }
}
