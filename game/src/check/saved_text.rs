//! The engine's text form of a scene, as a tree. Its own reader keeps its tree private.

/// A line such as `Base[Name<str:"Crate">]`, with the lines indented under it.
pub struct Region<'a> {
    pub line: &'a str,
    pub children: Vec<Region<'a>>,
}

impl<'a> Region<'a> {
    /// The text must be as the engine writes it, with a tab for each level.
    pub fn read(text: &'a str) -> Self {
        let mut open = vec![(0, Self { line: "", children: Vec::new() })];
        let close_to = |open: &mut Vec<(usize, Self)>, depth| {
            while let Some((_, done)) = (open.len() > 1).then(|| open.pop_if(|last| last.0 >= depth)).flatten() {
                open.last_mut().into_iter().zip([done]).for_each(|(parent, done)| parent.1.children.push(done));
            }
        };
        for line in text.lines().filter(|line| !matches!(line.trim(), "{" | "}" | "")) {
            let depth = line.len() - line.trim_start_matches('\t').len();
            close_to(&mut open, depth);
            open.push((depth, Self { line: line.trim(), children: Vec::new() }));
        }
        close_to(&mut open, 0);
        open.swap_remove(0).1
    }

    pub fn name(&self) -> &'a str {
        self.line.split('[').next().unwrap_or_default()
    }

    /// A field's value, as it is written.
    pub fn field(&self, name: &str) -> Option<&'a str> {
        let typed = self.line.split_once(&format!("{name}<"))?.1;
        Some(typed.split_once(':')?.1.split_once('>')?.0)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name() == name)
    }

    /// The ids of the assets, in files of their own, that it and all below it use.
    pub fn assets(&self) -> Vec<&'a str> {
        let own = self.field("Uuid").filter(|_| self.children.is_empty() && !self.line.contains("TypeUuid"));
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
