//! What a soak has really done, as seen in the world after each tick.

use crate::recheck::Verdicts;
use marginalia::sim::{
    spells::SpellManager,
    world::{Clock, SimEvent, World},
};
use serde::Serialize;
use spellcraft::graph::nodes_of;
use spellcraft::library::in_order;
use spellcraft::spell::{Spell, Stage};
use spellcraft::words::Vocabulary;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

type Counts = BTreeMap<String, u64>;

#[derive(Default, Serialize)]
pub struct Coverage {
    pub casts: u64,
    pub rounds: u64,
    pub rechecks: Verdicts,
    ticks: u64,
    deaths: u64,
    /// The stages that were still waiting when their round ended, for a delay or for their turn.
    unstarted: u64,
    #[serde(skip)]
    waiting: u64,
    carrying_ticks: u64,
    /// The ticks in each level.
    levels: Counts,
    /// The casts that had each part.
    parts: Counts,
    /// The casts in which each trigger was seen to start a shape.
    triggers: Counts,
    /// How often each lasting effect ran out.
    expiries: Counts,
    /// The parts that no cast had.
    never_cast: Vec<String>,
    /// The stages that have yet to be seen, by their address, with their trigger. Holding one keeps its address its own.
    #[serde(skip)]
    awaited: HashMap<*const Stage, (Arc<Stage>, String)>,
    #[serde(skip)]
    was_dead: bool,
}

fn count(counts: &mut Counts, id: &str) {
    *counts.entry(id.into()).or_default() += 1;
}

impl Coverage {
    /// It takes the world's news.
    pub fn watch(&mut self, world: &mut World) {
        let events = world.take_events();
        let Ok(manager) = SpellManager::of(world) else { return };
        self.ticks += 1;
        self.waiting = manager.runtime().waiting_stages() as u64;
        count(&mut self.levels, world.level_id());
        self.deaths +=
            u64::from(!std::mem::replace(&mut self.was_dead, world.player().death.is_some()) && self.was_dead);
        self.carrying_ticks += u64::from(world.player().carried.is_some());
        for event in events {
            if let SimEvent::Cast(spell) = event {
                self.note_cast(&spell, manager.catalogue().words());
            }
        }
        for flight in manager.runtime().flights() {
            self.awaited
                .remove(&Arc::as_ptr(&flight.source.stage))
                .into_iter()
                .for_each(|(_, id)| count(&mut self.triggers, &id));
        }
        let last_tick = Clock::TICK_SECONDS * world.clock().scale;
        for statuses in world.things().iter().map(|(_, thing)| &thing.statuses) {
            statuses
                .ids()
                .iter()
                .filter(|id| statuses.seconds_left(id) <= last_tick)
                .for_each(|id| count(&mut self.expiries, id));
        }
    }

    fn note_cast(&mut self, spell: &Spell, words: &Vocabulary) {
        self.casts += 1;
        let nodes = nodes_of(spell, words);
        let mut ids: Vec<_> = in_order(&nodes).map(|node| node.label()).collect();
        ids.sort_unstable();
        ids.dedup();
        ids.into_iter().for_each(|id| count(&mut self.parts, id));
        for trigger in spell.stages().into_iter().flat_map(|stage| &stage.triggers) {
            self.awaited.insert(Arc::as_ptr(&trigger.child), (trigger.child.clone(), trigger.part.id.to_string()));
        }
    }

    pub fn end_round(&mut self, words: &Vocabulary) {
        self.rounds += 1;
        self.unstarted += self.waiting;
        self.awaited.clear();
        let ids = words.words().iter().map(|word| word.id.to_string());
        // A stage has these two unless it says otherwise, so no compiled spell names them.
        self.never_cast = ids.filter(|id| !self.parts.contains_key(id) && id != "straight" && id != "burst").collect();
    }
}
