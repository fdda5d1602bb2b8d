//! Finds the nodes of a stage that will do nothing.

use super::stage_plan::{StagePlan, Triggered};
use crate::library::Idle;
use crate::spell::{Casting, Event, Part, PartId};
use crate::words::{Meaning, Mobility, Modifier, ShapeFacts, Vocabulary};

impl StagePlan {
    /// Each idle node's number, and why.
    pub fn idle_nodes(&self, words: &Vocabulary, is_first: bool) -> Vec<(usize, Idle)> {
        let shape = self.shape.as_ref().and_then(|shape| Some((shape, words.shape(&shape.id)?)));
        let facts = shape.map(|(_, facts)| facts);
        let id = || shape.map(|(shape, _)| shape.id.clone());
        let has_path = self.path.as_ref().is_some_and(|path| path.value.is_some());
        let is_free = facts.is_some_and(|facts| facts.mobility != Mobility::Bound);

        let meaning_of = |part: &Part| words.get(&part.id).map(|word| &word.meaning);
        let lack = |needs: Option<Modifier>| {
            let needed = needs.filter(|&needed| self.modifiers.iter().all(|modified| modified.modifier != needed))?;
            Some(Idle::Lacks(words.meaning(Meaning::Modifier(needed))?.name.clone()))
        };
        let scripted = || {
            self.scripted.iter().filter_map(|(node, part)| match meaning_of(part)? {
                Meaning::ScriptedModifier(facts) => Some((*node, facts)),
                _ => None,
            })
        };
        let mut idle = Vec::new();
        for modified in &self.modifiers {
            let reason = match modified.modifier {
                modifier if is_free && scripted().any(|(_, facts)| facts.employs == Some(modifier)) => None,
                Modifier::CastSpeed if !is_first => Some(Idle::NotCastByWand),
                Modifier::Every if is_first => Some(Idle::NotAfterTrigger),
                modifier => self.why_idle(modifier, facts, has_path, id()),
            };
            idle.extend(reason.map(|reason| (modified.node, reason)));
        }
        for (node, facts) in scripted() {
            let reason = if is_free { lack(facts.needs) } else { Some(Idle::Meaningless(id())) };
            idle.extend(reason.map(|reason| (node, reason)));
        }
        if let Some(path) = self.path.as_ref().filter(|_| has_path && !is_free) {
            idle.push((path.node, Idle::CannotMove(id())));
        }
        if let Some(casting) = &self.casting {
            if casting.value.is_on_self() && self.effects.is_empty() {
                idle.push((casting.node, Idle::NoEffect));
            } else if matches!(casting.value, Casting::SelfToggle | Casting::SelfHold) && !is_first {
                idle.push((casting.node, Idle::ActsAsInstant));
            }
        }
        let life = shape.map_or(0.0, |(shape, facts)| {
            facts.seconds[shape.levels().range.index()] * self.combined_modifiers().duration
        });
        for Triggered { trigger, node, is_empty } in &self.triggers {
            let reason = match (trigger.event, meaning_of(&trigger.part)) {
                _ if *is_empty => Some(Idle::NoChild),
                (Event::Scripted, _) if !is_free => Some(Idle::NeverFires(id())),
                (Event::Scripted, Some(Meaning::Trigger(facts))) => lack(facts.needs),
                (Event::Timer, _) if trigger.period() > life => Some(Idle::TooBrief { shape: id(), life }),
                _ => None,
            };
            idle.extend(reason.map(|reason| (*node, reason)));
        }
        idle.dedup();
        idle
    }

    fn why_idle(
        &self,
        modifier: Modifier,
        shape: Option<&ShapeFacts>,
        has_path: bool,
        id: Option<PartId>,
    ) -> Option<Idle> {
        let mobility = shape.map_or(Mobility::Bound, |shape| shape.mobility);
        match (modifier, mobility) {
            (Modifier::CastSpeed | Modifier::Delay | Modifier::Every, _) => None,
            (Modifier::Duration | Modifier::Force, Mobility::Bound) if !self.effects.is_empty() => None,
            (Modifier::Duration, _) if shape.is_some() => None,
            // This is how a page's spell is written.
            (Modifier::Damage, Mobility::Bound) if shape.is_some() && self.combined_modifiers().damage == 0.0 => None,
            (_, Mobility::Bound) => Some(Idle::Meaningless(id)),
            (Modifier::Piercing, _) if shape.is_some_and(|shape| !shape.hits_once) => Some(Idle::NeverStopped(id)),
            (Modifier::Speed | Modifier::Ricochet | Modifier::Trail, Mobility::Placed) if !has_path => {
                Some(Idle::StaysPut(id))
            }
            _ => None,
        }
    }
}
