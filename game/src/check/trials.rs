//! Checks of a trial's card. `lab check` also plays its replays, and casts a riddle's answer.

use super::{
    fields::{each_field, handles_in},
    Inspection,
};
use crate::levels::is_level;
use crate::prelude::*;
use crate::sim::trials::{par_on, replay_file, DailyRiddle, Examination, ExaminationLayout, Riddle, Trial};
use crate::sim::world::LAYOUTS;
use spellcraft::{spell::PartId, words::Word};
use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    path::Path,
};

const RIDDLE_PARTS: RangeInclusive<usize> = 2..=4;

impl Inspection<'_> {
    pub(super) fn check_trials(&mut self, path: Option<&Path>) {
        let (trials, words) = (self.with_script::<Trial>(), self.catalogue.words());
        trials.iter().skip(1).for_each(|&(node, _)| self.report(node, "the level already has a Trial; remove one"));
        let Some(&(node, trial)) = trials.first() else { return };
        for id in
            trial.lent.iter().chain(trial.barred.iter()).filter(|id| words.get(&PartId::from(id.as_str())).is_none())
        {
            self.report(node, format!("it lends or bars {id:?}, which is not a part"));
        }
        for measure in par_on(&self.graph[node])
            .unwrap_or_default()
            .set_measures()
            .filter(|&measure| path.is_some_and(|path| !replay_file(path, measure).is_file()))
        {
            self.report(
                node,
                format!("its par for {} has no replay; meet it in Play, and keep the replay", measure.as_ref()),
            );
        }
    }

    pub(super) fn check_examinations(&mut self, path: Option<&Path>) {
        let (graph, layouts) = (self.graph, self.with_script::<ExaminationLayout>());
        let Some(&(node, _)) = self.with_script::<Examination>().first().filter(|_| path.is_none_or(is_level)) else {
            if let Some(&(layout, _)) = layouts.first().filter(|_| path.is_none_or(is_level)) {
                self.report(layout, "a layout needs an Examination; add fixtures/examination.rgs");
            }
            return;
        };
        if layouts.len() != LAYOUTS {
            self.report(node, format!("an examination has {LAYOUTS} layouts, and this has {}", layouts.len()));
        }
        let has_goal = graph[node].try_get_script::<Trial>().is_some_and(|trial| trial.input.is_some());
        let owners: BTreeMap<_, _> = layouts
            .iter()
            .flat_map(|&(layout, _)| graph.traverse_handle_iter(layout).map(move |below| (below, layout)))
            .collect();
        for (layout, _) in layouts.into_iter().filter(|(_, script)| !has_goal && script.input.is_none()) {
            self.report(layout, "it has no goal; set its Input, or the Trial's");
        }
        for user in self.nodes.clone() {
            each_field(&graph[user], |field| {
                let is_foreign = |named| owners.get(&named).is_some_and(|owner| owners.get(&user) != Some(owner));
                if handles_in(field).into_iter().flatten().any(is_foreign) {
                    self.report(
                        user,
                        format!("the field \"{}\" names a node that is only in another layout", field.display_name),
                    );
                }
            });
        }
    }

    pub(super) fn check_riddles(&mut self, path: Option<&Path>) {
        let is_filled_in_later = !self.with_script::<DailyRiddle>().is_empty();
        if is_filled_in_later || path.is_some_and(|path| !is_level(path)) {
            return;
        }
        for (node, riddle) in self.with_script::<Riddle>() {
            let question = riddle.question();
            let is_part = |id| self.catalogue.words().get(id).is_some_and(Word::is_shape_or_effect);
            if let Some(id) = question.parts.iter().find(|id| !is_part(id)) {
                self.report(node, format!("it names {:?}, which is not a shape or an effect", &**id));
            } else if !RIDDLE_PARTS.contains(&question.parts.iter().collect::<BTreeSet<_>>().len()) {
                self.report(node, "a riddle names two to four different Parts");
            }
        }
    }
}
