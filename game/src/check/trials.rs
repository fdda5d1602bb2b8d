//! Checks of a trial's card. `lab check` also plays its replays, and casts a riddle's answer.

use super::Inspection;
use crate::levels::is_level;
use crate::sim::trials::{replay_file, DailyRiddle, Riddle, Trial};
use spellcraft::{spell::PartId, words::Word};
use std::{collections::BTreeSet, ops::RangeInclusive, path::Path};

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
        for measure in
            trial.measures().filter(|&measure| path.is_some_and(|path| !replay_file(path, measure).is_file()))
        {
            self.report(
                node,
                format!("its par for {} has no replay; meet it in Play, and keep the replay", measure.as_ref()),
            );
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
