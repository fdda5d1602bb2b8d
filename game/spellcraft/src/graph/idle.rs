//! Finds the nodes of a stage that will do nothing.

use super::stage_plan::{Occasion, StagePlan};
use crate::{
    spell::{Casting, Event, Part, Path},
    words::{Meaning, Mobility, Modifier, ShapeFacts, Vocabulary},
};

impl StagePlan {
    /// Each idle node's number, and why.
    pub fn idle_nodes(&self, words: &Vocabulary, is_first: bool) -> Vec<(usize, String)> {
        let shape = self.shape.as_ref().and_then(|shape| Some((shape, words.shape(&shape.id)?)));
        let facts = shape.map(|(_, facts)| facts);
        let subject =
            shape.map_or("a stage with no shape".to_owned(), |(shape, _)| format!("the shape {:?}", shape.id));
        let has_path = self.path.as_ref().is_some_and(|path| path.value != Path::Straight);
        let is_free = facts.is_some_and(|facts| facts.mobility != Mobility::Bound);

        let has =
            |wanted| self.modifiers.iter().any(|modified| modified.scripted.is_none() && modified.modifier == wanted);
        let lack = |part: &Part| {
            let needed = words.keyword(&part.id)?.needs.filter(|&needed| !has(needed))?;
            Some(format!("it does nothing without {}; add that", words.meaning(Meaning::Modifier(needed))?.word.name))
        };
        let scripted = || self.modifiers.iter().filter_map(|modified| words.keyword(&modified.scripted.as_ref()?.id));
        let mut idle = Vec::new();
        for modified in &self.modifiers {
            let reason = match modified.modifier {
                modifier if is_free && scripted().any(|keyword| keyword.employs == Some(modifier)) => None,
                Modifier::CastSpeed if !is_first => {
                    Some("only the first stage is cast with the wand, so it does nothing here".to_owned())
                }
                modifier => {
                    self.why_idle(modifier, facts, has_path).map(|fix| format!("it means nothing for {subject}{fix}"))
                }
            };
            let reason = reason.or_else(|| lack(modified.scripted.as_ref()?));
            idle.extend(reason.map(|reason| (modified.node, reason)));
        }
        if let Some(path) = self.path.as_ref().filter(|_| has_path && !is_free) {
            idle.push((path.node, format!("it means nothing for {subject}, which cannot move")));
        }
        if let Some(casting) = &self.casting {
            if casting.value.is_on_self() && self.effects.is_empty() {
                idle.push((casting.node, "this stage has no effect to give you; add one".into()));
            } else if matches!(casting.value, Casting::SelfToggle | Casting::SelfHold) && !is_first {
                idle.push((casting.node, "after a trigger, it acts as self-instant".into()));
            }
        }
        let life = shape.map_or(0.0, |(shape, facts)| {
            facts.seconds[shape.levels().range.index()] * self.combined_modifiers().duration
        });
        for triggered in &self.triggers {
            match &triggered.occasion {
                _ if triggered.is_empty => {
                    idle.push((triggered.node, "nothing follows it, so it starts nothing".into()))
                }
                Occasion::Scripted(_) if !is_free => idle
                    .push((triggered.node, format!("it never fires for {subject}, which does not stay in the world"))),
                Occasion::Scripted(part) => idle.extend(lack(part).map(|reason| (triggered.node, reason))),
                &Occasion::BuiltIn(Event::OnTimer { seconds }) if seconds > life => {
                    idle.push((
                        triggered.node,
                        format!("{subject} lasts {life:.1} s, so it never fires; shorten the timer or add duration"),
                    ));
                }
                _ => {}
            }
        }
        idle.dedup();
        idle
    }

    /// If a modifier is idle: what to add to the message.
    fn why_idle(&self, modifier: Modifier, shape: Option<&ShapeFacts>, has_path: bool) -> Option<&'static str> {
        let mobility = shape.map_or(Mobility::Bound, |shape| shape.mobility);
        match (modifier, mobility) {
            (Modifier::CastSpeed | Modifier::Delay, _) => None,
            (Modifier::Duration | Modifier::Force, Mobility::Bound) if !self.effects.is_empty() => None,
            (Modifier::Duration, _) if shape.is_some() => None,
            // This is how a page's spell is written.
            (Modifier::Damage, Mobility::Bound) if shape.is_some() && self.combined_modifiers().damage == 0.0 => None,
            (_, Mobility::Bound) => Some(""),
            (Modifier::Piercing, _) if shape.is_some_and(|shape| !shape.hits_once) => Some(", which no thing stops"),
            (Modifier::Speed | Modifier::Ricochet | Modifier::Trail, Mobility::Placed) if !has_path => {
                Some(", which stays put; give it a path")
            }
            _ => None,
        }
    }
}
