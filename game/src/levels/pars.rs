//! A trial's pars, from its level's text. The list of levels must not wait for a level to load.

use super::{contents::kind_of, Pack};
use crate::assets::scene_text::ScriptText;
use crate::prelude::*;
use spellcraft::tower::Score;

/// The ids of the scripts `Trial`, `Examination` and `Riddle`.
const TRIAL: Uuid = uuid!("a3c97e15-60d4-4b82-9f3a-5e18d7c04b6f");
const EXAMINATION: Uuid = uuid!("7c1e94b2-5a08-4d6f-b3c7-92e0a4f815d3");
const RIDDLE: Uuid = uuid!("c41e7a52-9d36-4f08-b7a1-63e0d58f2b94");

/// A riddle's pars are not in its text.
pub(super) fn has_riddle(text: &str) -> bool {
    text.contains(&RIDDLE.to_string())
}

/// Each par is that of the first of the texts to set it. A text that is not needed is not asked for.
pub(super) fn par_in(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Option<Score> {
    let mut pars = [None; 3];
    let mut shapes = None;
    for text in texts {
        let Some(trial) = ScriptText::find(TRIAL, text.as_ref()) else { continue };
        let examination = ScriptText::find(EXAMINATION, text.as_ref());
        shapes = shapes.or_else(|| examination.map(|script| script.number("ParShapes").unwrap_or_default()));
        for (par, field) in pars.iter_mut().zip(["ParInk", "ParCasts", "ParSeconds"]) {
            *par = par.or_else(|| trial.number(field));
        }
        if pars.iter().all(Option::is_some) {
            break;
        }
    }
    let [ink, casts, seconds] = pars.map(Option::unwrap_or_default);
    match shapes {
        Some(shapes) => Some(Score::of_examination(ink as u32, seconds, shapes as u32)),
        None => pars.iter().any(Option::is_some).then(|| Score::new(ink as u32, casts as u32, seconds)),
    }
}

/// A par that the level does not set may come from one of the pack's prefabs.
pub(super) fn packed_par(pack: &Pack, scene: &str) -> Score {
    let text_of = |path: &str| String::from_utf8_lossy(&pack.file(path).unwrap_or_default()).into_owned();
    let level = text_of(scene);
    let assets = pack.manifest.assets.iter();
    let prefabs = assets.filter(|(path, id)| kind_of(path) == "rgs" && level.contains(id.as_str()));
    par_in(std::iter::once(level.clone()).chain(prefabs.map(|(path, _)| text_of(path)))).unwrap_or_default()
}
