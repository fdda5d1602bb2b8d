//! What the screens say of an examination.

use crate::sim::world::{Action, Grade, LayoutResult, SittingPace, World, LAYOUTS};
use spellcraft::tr;

/// For the task's panel: the layout that shows, and how it goes. None outside an examination.
pub(super) fn progress(world: &World) -> Option<String> {
    let examination = world.examination()?;
    let layout = tr!("examination-layout", layout = examination.layout + 1, layouts = LAYOUTS);
    let result = match (world.sitting(), &examination.grade) {
        _ if world.is_unseen() => None,
        (Some(sitting), _) => sitting.results.get(examination.layout - sitting.layouts.start),
        (None, grade) => grade.as_ref().and_then(|grade| grade.results.get(examination.layout)),
    };
    Some(match result.map(LayoutResult::in_words) {
        None => layout,
        Some(result) if world.sitting().is_none() && !world.is_replay() => tr!("examination-last-time", layout, result),
        Some(result) => format!("{layout} {result}"),
    })
}

/// What the keys do there, besides what they do in any trial.
pub(super) fn keys(world: &World) -> Vec<(Action, &'static str)> {
    match world.sitting().map(|sitting| sitting.pace) {
        _ if world.is_unseen() => Vec::new(),
        Some(SittingPace::Fast) => {
            vec![(Action::Command, tr!("examination-slower")), (Action::Skip, tr!("examination-skip"))]
        }
        Some(_) => vec![(Action::Command, tr!("examination-faster")), (Action::Skip, tr!("examination-skip"))],
        None if world.examination().is_some() && !world.is_replay() => {
            vec![(Action::Cast, tr!("examination-hand")), (Action::Command, tr!("examination-layouts"))]
        }
        None => Vec::new(),
    }
}

/// Why a spell has failed, with the layouts that share a reason together.
pub(super) fn failures(grade: &Grade) -> String {
    let mut reasons: Vec<(&str, Vec<String>)> = Vec::new();
    for (result, number) in grade.results.iter().zip(1_u32..) {
        let LayoutResult::Failed(reason) = result else { continue };
        match reasons.iter_mut().find(|(own, _)| own == reason) {
            Some((_, layouts)) => layouts.push(number.to_string()),
            None => reasons.push((reason, vec![number.to_string()])),
        }
    }
    let line = |(reason, layouts): (&str, Vec<String>)| {
        tr!("examination-failed-layouts", count = layouts.len(), layouts = layouts.join(tr!("list-separator")), reason)
    };
    reasons.into_iter().map(line).collect::<Vec<_>>().join("\n")
}
