//! All that the spell editor changes, with undo. It has no widgets, so any screen can drive it.

use crate::graph::{Compiler, Graph, Verdict, DEEPEST_TRIGGER};
use crate::library::{same_name, Cause, Library, Problem, SavedSpell, Subject, KEYS, LONGEST_NAME};
use crate::tower::{Draft, Tower};
use crate::tr;
use crate::words::Vocabulary;
use std::sync::Arc;

const MOST_UNDOS: usize = 500;

/// The state that undo restores.
#[derive(Clone, Debug, PartialEq)]
pub struct Desk {
    pub graph: Graph,
    /// The name that the draft would be saved under.
    pub name: String,
    /// The saved spell that the draft was opened from.
    pub opened: Option<String>,
    pub library: Arc<Library>,
    /// The name of the spell on each number key.
    pub keys: [Option<String>; KEYS],
}

#[derive(Clone, Debug)]
pub struct Workbench {
    words: Arc<Vocabulary>,
    desk: Desk,
    verdict: Verdict,
    undos: Vec<Desk>,
    redos: Vec<Desk>,
    /// Whether the last change may still be added to, as a drag is until the button comes up.
    is_amending: bool,
}

impl Default for Workbench {
    fn default() -> Self {
        Self::new(Arc::default(), Library::default(), Default::default())
    }
}

impl Workbench {
    pub fn new(words: Arc<Vocabulary>, library: Library, keys: [Option<String>; KEYS]) -> Self {
        let name = library.free_name(tr!("editor-untitled"), |_| true);
        let desk = Desk { graph: Graph::default(), name, opened: None, library: library.into(), keys };
        Self { verdict: desk.compile(&words), words, desk, undos: Vec::new(), redos: Vec::new(), is_amending: false }
    }

    /// As a tower's wizard left it.
    pub fn of_tower(words: Arc<Vocabulary>, tower: &Tower) -> Result<Self, Problem> {
        let mut bench = Self::new(words, tower.library.clone(), tower.keys.clone());
        if let Some(Draft { spell, opened }) = tower.draft.clone() {
            let graph = Graph::of_saved(&spell, &bench.words)?;
            bench.restore(Desk { graph, name: spell.name, opened, ..bench.desk.clone() });
        }
        Ok(bench)
    }

    pub fn words(&self) -> &Arc<Vocabulary> {
        &self.words
    }

    pub fn desk(&self) -> &Desk {
        &self.desk
    }

    /// Of the draft as it stands.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// Makes one change that can be undone. If it fails, nothing changes.
    pub fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        self.settle();
        let result = self.amend(change);
        self.settle();
        result
    }

    /// As [`Self::change`], but all amendments until [`Self::settle`] are undone as one.
    pub fn amend<T>(
        &mut self,
        change: impl FnOnce(&mut Desk, &Vocabulary) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let mut desk = self.desk.clone();
        let result = change(&mut desk, &self.words)?;
        if desk != self.desk {
            // No file could hold such a draft, so it would be lost.
            if desk.draft().nesting() > DEEPEST_TRIGGER {
                return Err(Cause::TooDeep { with_references: false }.into());
            }
            let before = self.restore(desk);
            if !std::mem::replace(&mut self.is_amending, true) {
                self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS - 1));
                self.undos.push(before);
            }
            self.redos.clear();
        }
        Ok(result)
    }

    pub fn settle(&mut self) {
        self.is_amending = false;
    }

    /// Takes back the amendments since the last [`Self::settle`].
    pub fn cancel(&mut self) {
        if self.is_amending {
            self.undo();
            self.redos.pop();
        }
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.settle();
        let undone = self.undos.pop().map(|desk| self.restore(desk));
        undone.map(|desk| self.redos.push(desk)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.settle();
        let redone = self.redos.pop().map(|desk| self.restore(desk));
        redone.map(|desk| self.undos.push(desk)).is_some()
    }

    fn restore(&mut self, desk: Desk) -> Desk {
        self.verdict = desk.compile(&self.words);
        std::mem::replace(&mut self.desk, desk)
    }
}

impl Desk {
    pub fn keep_in(&self, tower: &mut Tower) {
        tower.library = (*self.library).clone();
        tower.keys = self.keys.clone();
        tower.draft = Some(Draft { spell: self.draft(), opened: self.opened.clone() });
    }

    pub fn draft(&self) -> SavedSpell {
        self.graph.to_saved(self.name.trim())
    }

    fn compile(&self, words: &Vocabulary) -> Verdict {
        Compiler::draft(words, &self.library, &self.draft())
    }

    /// Whether the draft casts something that the library does not hold under its name.
    pub fn is_unsaved(&self, words: &Vocabulary) -> bool {
        let saved = self.library.get(&self.name).and_then(|saved| Graph::of_saved(saved, words).ok());
        !saved.unwrap_or_default().to_saved("").casts_as(&self.draft())
    }

    /// Whether the canvas has any node, wired or loose, that the library does not hold under its name.
    pub fn has_unsaved_nodes(&self, words: &Vocabulary) -> bool {
        let saved = self.library.get(&self.name).and_then(|saved| Graph::of_saved(saved, words).ok());
        let draft = self.draft();
        !(draft.has_nodes_of(&SavedSpell::default())
            || saved.is_some_and(|saved| saved.to_saved("").has_nodes_of(&draft)))
    }

    /// Saves unsaved nodes as a new spell, before another takes the canvas. Returns its name.
    pub fn shelve(&mut self, words: &Vocabulary) -> Result<Option<String>, Problem> {
        if !self.has_unsaved_nodes(words) {
            return Ok(None);
        }
        let mut draft = self.draft();
        let stem: String = draft.name.chars().take(LONGEST_NAME - 10).collect();
        let wanted = match self.library.get(&stem) {
            _ if stem.is_empty() => tr!("editor-untitled").into(),
            Some(_) => tr!("workbench-draft", stem),
            None => stem,
        };
        draft.name = self.library.free_name(&wanted, |_| true);
        let name = draft.name.clone();
        let saved = Arc::make_mut(&mut self.library).save(draft);
        saved.map(|()| Some(name)).map_err(|problem| Cause::CannotShelve(problem.cause).into())
    }

    /// Replaces the draft with a spell that is not in the library.
    pub fn begin(&mut self, spell: &SavedSpell, words: &Vocabulary) -> Result<(), Problem> {
        self.graph = Graph::of_saved(spell, words)?;
        self.name =
            self.library.free_name(if spell.name.is_empty() { tr!("editor-untitled") } else { &spell.name }, |_| true);
        self.opened = None;
        Ok(())
    }

    pub fn load(&mut self, name: &str, words: &Vocabulary) -> Result<(), Problem> {
        let spell = self.library.get(name).ok_or_else(|| Cause::NoSuchSpell { name: name.into(), near: None })?;
        (self.graph, self.name, self.opened) =
            (Graph::of_saved(spell, words)?, spell.name.clone(), Some(spell.name.clone()));
        Ok(())
    }

    /// The spell that saving would replace, unless that is the one opened.
    pub fn in_the_way(&self) -> Option<&SavedSpell> {
        self.library
            .get(&self.name)
            .filter(|_| !self.opened.as_ref().is_some_and(|opened| same_name(opened, &self.name)))
    }

    /// Saves the draft under its name.
    pub fn save(&mut self) -> Result<(), Problem> {
        let draft = self.draft();
        self.opened = Some(draft.name.clone());
        Arc::make_mut(&mut self.library).save(draft)
    }

    /// Gives the opened spell the draft's name. References and keys follow.
    pub fn rename(&mut self) -> Result<(), Problem> {
        let (old, new) = (self.opened.take().ok_or(Cause::NoneIsOpen)?, self.name.trim().to_owned());
        if old == new {
            return Err(Cause::SameName.into());
        }
        Arc::make_mut(&mut self.library).rename(&old, &new)?;
        self.keys.iter_mut().flatten().filter(|name| same_name(name, &old)).for_each(|name| name.clone_from(&new));
        for id in self.graph.nodes().map(|(id, _)| id).collect::<Vec<_>>() {
            if let Some(node) = self
                .graph
                .node_mut(id)
                .filter(|node| matches!(&node.subject, Subject::Ref(name) if same_name(name, &old)))
            {
                node.subject = Subject::Ref(new.clone());
            }
        }
        self.opened = Some(new);
        Ok(())
    }

    /// Removes the opened spell from the library. The draft stays on the canvas.
    pub fn delete(&mut self) -> Result<(), Problem> {
        let name = self.opened.take().ok_or(Cause::NoneIsOpen)?;
        Arc::make_mut(&mut self.library).remove(&name);
        self.keys.iter_mut().for_each(|key| _ = key.take_if(|held| same_name(held, &name)));
        Ok(())
    }

    pub fn key_of(&self, name: &str) -> Option<usize> {
        self.keys.iter().position(|key| key.as_ref().is_some_and(|held| same_name(held, name)))
    }

    /// Puts the opened spell on a number key, or takes it off if it is there.
    pub fn toggle_key(&mut self, key: usize) -> Result<(), Problem> {
        let name = self.opened.clone().ok_or(Cause::Unsaved)?;
        let had = self.key_of(&name).inspect(|&had| self.keys[had] = None);
        if let Some(slot) = self.keys.get_mut(key).filter(|_| had != Some(key)) {
            *slot = Some(name);
        }
        Ok(())
    }

    /// The draft as a spell file, with the spells that it refers to.
    pub fn copy(&self) -> Result<String, Problem> {
        self.library.bundle(self.draft()).map(|bundle| bundle.write())
    }

    /// Adds a spell file's spells to the library, and opens the first that no other refers to.
    /// Returns how many there were. One with an error comes too, so that it can be put right.
    pub fn paste(&mut self, text: &str, words: &Vocabulary) -> Result<usize, Problem> {
        let pasted = Library::read(text)?;
        let names = Arc::make_mut(&mut self.library).merge(&pasted)?;
        let used: std::collections::HashSet<_> =
            pasted.spells().flat_map(SavedSpell::references).filter_map(|name| pasted.place_of(name)).collect();
        let main = (0..names.len()).find(|place| !used.contains(place)).unwrap_or(0);
        self.load(names.get(main).ok_or(Cause::NoSpells)?, words)?;
        Ok(names.len())
    }
}
