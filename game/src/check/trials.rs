//! Checks of a trial's card. `lab check` also plays its replays.

use super::Inspection;
use crate::sim::trials::{replay_file, Trial};
use spellcraft::spell::PartId;
use std::path::Path;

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
}
