//! How large an imported model is meant to be.

use crate::bodies::Role;

/// In metres.
pub const WIZARD_HEIGHT: f32 = 1.75;
/// A model that is shorter than this would be a speck.
const SMALLEST: f32 = 0.025;
const SHRINKING: [(&str, f32); 2] = [("In centimetres", 0.01), ("In millimetres", 0.001)];
const GROWING: [(&str, f32); 2] = [("100 times as large", 100.0), ("1,000 times as large", 1000.0)];

/// The scales that a model may have been meant for, each with its name, if its longest side looks wrong in metres.
pub fn doubts(longest: f32, role: Role) -> &'static [(&'static str, f32)] {
    match longest {
        _ if longest < SMALLEST => &GROWING,
        _ if longest > if role == Role::Wall { 100.0 } else { 20.0 } => &SHRINKING,
        _ => &[],
    }
}

/// For a format that does not say: the first scale at which its size raises no doubt.
pub(crate) fn guess(longest: f32, role: Role) -> f32 {
    let scales = || doubts(longest, role).iter().map(|doubt| doubt.1);
    scales().find(|scale| doubts(longest * scale, role).is_empty()).or(scales().next_back()).unwrap_or(1.0)
}

/// The usual scale that brings a new version of a model nearest to the `earlier` one's longest side.
pub(crate) fn as_before(longest: f32, earlier: f32) -> f32 {
    let miss = |scale: &f32| (longest * scale / earlier).ln().abs();
    let others = SHRINKING.iter().chain(&GROWING).map(|own| own.1);
    std::iter::once(1.0).chain(others).min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or(1.0)
}
