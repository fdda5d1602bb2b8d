//! What each node of a spell has done in one cast, from what its stages have.

use super::Compiler;
use crate::language::{named, translated};
use crate::library::{Library, Node, SavedSpell, Subject};
use crate::spell::{Event, Spell, Stage};
use crate::tr;
use crate::words::{Meaning, Modifier, TriggerFacts, Vocabulary};

/// How often one stage has done each thing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StageStats {
    /// Its parent's trigger has fired, though a delay may yet hold it back.
    pub calls: u32,
    pub starts: u32,
    pub shapes: u32,
    /// Hits on things, and on walls.
    pub things: u32,
    pub walls: u32,
    pub bounces: u32,
    /// By each effect's place in the stage.
    pub effects: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeOutcome {
    pub count: u32,
    /// Why it has not acted. Only the first cause is given, so the nodes of a stage that never started have none.
    pub excuse: Option<String>,
}

/// An outcome for each of a spell's nodes, in the order of writing. `stats` are in the order of [`Spell::stages`].
pub fn outcomes(
    saved: &SavedSpell,
    spell: &Spell,
    library: &Library,
    words: &Vocabulary,
    stats: &[StageStats],
) -> Vec<NodeOutcome> {
    let compiler = Compiler::new(words, library);
    let mut walk = Walk { words, compiler, stages: spell.stages(), stats, found: Vec::new() };
    walk.stage(&saved.nodes, &spell.first);
    walk.found
}

struct Walk<'a> {
    words: &'a Vocabulary,
    compiler: Compiler<'a>,
    stages: Vec<&'a Stage>,
    stats: &'a [StageStats],
    found: Vec<NodeOutcome>,
}

impl Walk<'_> {
    fn stats_of(&self, stage: &Stage) -> StageStats {
        let place = self.stages.iter().position(|other| std::ptr::eq(*other, stage));
        place.and_then(|place| self.stats.get(place)).cloned().unwrap_or_default()
    }

    fn stage(&mut self, mut nodes: &[Node], stage: &Stage) {
        let (done, words) = (self.stats_of(stage), self.words);
        let noun = stage
            .shape
            .as_ref()
            .and_then(|shape| words.shape(&shape.id))
            .map_or(tr!("proof-stage"), |shape| translated("noun", &shape.noun));
        let miss = miss(stage, &done, noun);
        let (mut effects, mut triggers) = (0, 0);
        let next = |counter: &mut usize| std::mem::replace(counter, *counter + 1);
        while let Some((node, rest)) = nodes.split_first() {
            nodes = rest;
            let word = match &node.subject {
                Subject::Part(id) => words.get(id),
                Subject::Ref(name) => {
                    if let Some(Spell { first }) = self.compiler.saved(name).spell {
                        effects += first.effects.len();
                        triggers += first.triggers.len();
                    }
                    None
                }
            };
            let mut child = None;
            let (count, excuse) = match word.map(|word| &word.meaning) {
                Some(Meaning::Shape(_)) => (done.shapes, tr!("proof-no-room-another").into()),
                Some(Meaning::Effect) => {
                    (done.effects.get(next(&mut effects)).copied().unwrap_or_default(), miss.clone())
                }
                Some(Meaning::Trigger(facts)) => {
                    child = stage.triggers.get(next(&mut triggers)).map(|trigger| &trigger.child);
                    let excuse = match child.map_or(1, |child| child.modifiers.every) {
                        1 => silence(facts, noun, &miss),
                        every => tr!("proof-did-not-fire", every),
                    };
                    (child.map_or(0, |child| self.stats_of(child).calls), excuse)
                }
                Some(Meaning::Filter(_)) => (done.things, miss.clone()),
                Some(Meaning::Modifier(modifier)) => match modifier {
                    Modifier::Ricochet => (done.bounces, tr!("proof-never-bounced", noun)),
                    Modifier::Damage | Modifier::Piercing => (done.things, miss.clone()),
                    Modifier::Delay if done.starts == 0 && done.calls > 0 => {
                        self.found
                            .push(NodeOutcome { count: 0, excuse: Some(tr!("proof-glass-began-again-before").into()) });
                        continue;
                    }
                    _ => (done.starts, String::new()),
                },
                _ => (done.starts, String::new()),
            };
            self.found.push(NodeOutcome { count, excuse: (count == 0 && done.starts > 0).then_some(excuse) });
            if let Some(child) = child {
                self.stage(node.then.as_deref().unwrap_or_else(|| std::mem::take(&mut nodes)), child);
            }
        }
    }
}

/// Why a stage has reached no thing.
fn miss(stage: &Stage, done: &StageStats, noun: &str) -> String {
    let is_filtered = !stage.filters.is_empty();
    match (is_filtered, done.walls > 0) {
        (true, _) => tr!("proof-met-nothing-passes", noun),
        (false, _) if stage.shape.is_none() => tr!("proof-no-thing-where").into(),
        (false, true) => tr!("proof-hit-only-walls", noun),
        (false, false) => tr!("proof-hit-nothing", noun),
    }
}

/// Why a trigger has not fired.
fn silence(facts: &TriggerFacts, noun: &str, miss: &str) -> String {
    match facts.event {
        Event::Scripted => named("excuse", facts.excuse).replace('#', noun),
        Event::Hit => miss.into(),
        Event::End => tr!("proof-glass-began-again", noun),
        Event::Timer => tr!("proof-ended-before-timer", noun),
        Event::Kill => tr!("proof-broke-nothing", noun),
    }
}
