//! What the screens say of an examination.

use crate::sim::world::{Action, Grade, LayoutResult, SittingPace, World, LAYOUTS};

/// For the task's panel: the layout that shows, and how it goes. None outside an examination.
pub(super) fn progress(world: &World) -> Option<String> {
    let examination = world.examination()?;
    let layout = format!("Layout {} of {LAYOUTS}.", examination.layout + 1);
    let result = match (world.sitting(), &examination.grade) {
        _ if world.is_unseen() => None,
        (Some(sitting), _) => sitting.results.get(examination.layout - sitting.layouts.start),
        (None, grade) => grade.as_ref().and_then(|grade| grade.results.get(examination.layout)),
    };
    let lead = if world.sitting().is_none() && !world.is_replay() { " Last time:" } else { "" };
    Some(result.map_or(layout.clone(), |result| format!("{layout}{lead} {}", result.in_words())))
}

/// What the keys do there, besides what they do in any trial.
pub(super) fn keys(world: &World) -> Vec<(Action, &'static str)> {
    match world.sitting().map(|sitting| sitting.pace) {
        _ if world.is_unseen() => Vec::new(),
        Some(SittingPace::Fast) => vec![(Action::Command, "Slower"), (Action::Skip, "Skip")],
        Some(_) => vec![(Action::Command, "Faster"), (Action::Skip, "Skip")],
        None if world.examination().is_some() && !world.is_replay() => {
            vec![(Action::Cast, "Hand in"), (Action::Command, "Layouts")]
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
        format!("Layout{} {}: {reason}", if layouts.len() > 1 { "s" } else { "" }, layouts.join(", "))
    };
    reasons.into_iter().map(line).collect::<Vec<_>>().join("\n")
}
