//! Shapes, stages and lasting effects share their casts, and casts their spells. A snapshot lists each once.

use crate::prelude::*;
use crate::sim::world::{Cast, Source, World};
use fyrox::fxhash::FxHashMap;
use spellcraft::graph::{nodes_of, Compiler};
use spellcraft::library::{Library, SavedSpell};
use spellcraft::spell::{Element, Spell, Stage, Trigger};
use spellcraft::tower::snapshot::{NodeKey, SavedCast, SavedMagic, SavedSource};
use spellcraft::words::Vocabulary;
use std::sync::{atomic::Ordering, Arc};

/// A spell needs one, and nobody sees it.
const NAME: &str = "Cast";

/// Each map leads from an address to a place in its list.
pub(crate) struct SourceWriter<'a> {
    world: &'a World<'a>,
    words: &'a Vocabulary,
    pub(super) lists: SavedMagic,
    spells: FxHashMap<*const Stage, u32>,
    casts: FxHashMap<*const Cast, u32>,
    sources: FxHashMap<(*const Cast, *const Stage, Option<Element>), u32>,
}

fn add<T>(list: &mut Vec<T>, item: T) -> u32 {
    list.push(item);
    list.len() as u32 - 1
}

fn triggers<'a>(stages: &'a [&Arc<Stage>]) -> impl Iterator<Item = &'a Trigger> {
    stages.iter().flat_map(|stage| &stage.triggers)
}

/// A node that is gone has a handle that leads nowhere, as it had before the snapshot.
pub(super) fn node(key: &NodeKey, world: &World) -> Handle<Node> {
    world.level.node_ids.node(key).unwrap_or_default()
}

impl<'a> SourceWriter<'a> {
    pub fn new(world: &'a World<'a>, words: &'a Vocabulary) -> Self {
        let (spells, casts, sources) = Default::default();
        Self { world, words, lists: SavedMagic::default(), spells, casts, sources }
    }

    pub(super) fn key(&self, node: Handle<Node>) -> NodeKey {
        self.world.level.node_ids.key(node).cloned().unwrap_or_default()
    }

    pub(super) fn keys(&self, nodes: &[Handle<Node>]) -> Vec<NodeKey> {
        let is_there = |node: &&Handle<Node>| self.world.scene.graph.is_valid_handle(**node);
        nodes.iter().filter(is_there).map(|&node| self.key(node)).collect()
    }

    pub(super) fn spell(&mut self, first: &Arc<Stage>) -> u32 {
        *self.spells.entry(Arc::as_ptr(first)).or_insert_with(|| {
            let nodes = nodes_of(&Spell { first: first.clone() }, self.words);
            add(&mut self.lists.spells, SavedSpell { name: NAME.into(), nodes, ..SavedSpell::default() })
        })
    }

    fn cast(&mut self, cast: &Arc<Cast>) -> u32 {
        if let Some(&place) = self.casts.get(&Arc::as_ptr(cast)) {
            return place;
        }
        let events = |(trigger, passed): &(Trigger, u32)| {
            let spell = Spell { first: cast.first.clone() };
            let place = triggers(&spell.shared_stages()).position(|own| own == trigger)?;
            Some([place as u32, *passed])
        };
        let saved = SavedCast {
            spell: self.spell(&cast.first),
            caster: self.key(cast.caster),
            book: cast.book.map(|book| self.key(book)),
            spent: cast.spent.each_ref().map(|spent| spent.load(Ordering::Relaxed) as u32),
            first_copy: cast.first_copy.get().copied(),
            has_opened_portal: cast.has_opened_portal.load(Ordering::Relaxed),
            blame: cast.blame,
            events: cast.events.lock().iter().filter_map(events).collect(),
        };
        *self.casts.entry(Arc::as_ptr(cast)).or_insert(add(&mut self.lists.casts, saved))
    }

    /// None for a stage that is not of its cast's spell.
    pub fn source(&mut self, source: &Source) -> Option<u32> {
        let address = (Arc::as_ptr(&source.cast), Arc::as_ptr(&source.stage), source.element);
        if let Some(&place) = self.sources.get(&address) {
            return Some(place);
        }
        let spell = Spell { first: source.cast.first.clone() };
        let stage = spell.shared_stages().iter().position(|stage| Arc::ptr_eq(stage, &source.stage))? as u32;
        let saved = SavedSource { cast: self.cast(&source.cast), stage, element: source.element };
        Some(*self.sources.entry(address).or_insert(add(&mut self.lists.sources, saved)))
    }
}

/// A spell that does not compile here, as when its pack has lost a part, is none. So are its sources.
pub(crate) struct SourceReader {
    spells: Vec<Option<Spell>>,
    sources: Vec<Option<Source>>,
}

impl SourceReader {
    /// Call once the snapshot's things are there.
    pub fn new(saved: &SavedMagic, words: &Vocabulary, world: &World) -> Self {
        let spells: Vec<_> =
            saved.spells.iter().map(|spell| Compiler::draft(words, &Library::default(), spell).spell).collect();
        let stages: Vec<_> = spells.iter().map(|spell| spell.as_ref().map(Spell::shared_stages)).collect();
        let cast = |cast: &SavedCast| {
            let stages = stages.get(cast.spell as usize)?.as_ref()?;
            let events = |&[place, passed]: &[u32; 2]| Some((triggers(stages).nth(place as usize)?.clone(), passed));
            let cast = Cast {
                first: Arc::clone(stages.first()?),
                caster: node(&cast.caster, world),
                book: cast.book.as_ref().map(|book| node(book, world)),
                spent: cast.spent.map(|spent| (spent as usize).min(spellcraft::graph::MOST_SHAPES).into()),
                first_copy: cast.first_copy.map(Into::into).unwrap_or_default(),
                has_opened_portal: cast.has_opened_portal.into(),
                blame: cast.blame,
                events: cast.events.iter().filter_map(events).collect::<Vec<_>>().into(),
            };
            Some((Arc::new(cast), stages))
        };
        let casts: Vec<_> = saved.casts.iter().map(cast).collect();
        let source = |source: &SavedSource| {
            let (cast, stages) = casts.get(source.cast as usize)?.as_ref()?;
            Some(Source {
                cast: cast.clone(),
                stage: Arc::clone(stages.get(source.stage as usize)?),
                element: source.element,
            })
        };
        let sources = saved.sources.iter().map(source).collect();
        Self { spells, sources }
    }

    pub(super) fn spell(&self, place: u32) -> Option<Spell> {
        self.spells.get(place as usize)?.clone()
    }

    pub fn source(&self, place: u32) -> Option<Source> {
        self.sources.get(place as usize)?.clone()
    }
}
