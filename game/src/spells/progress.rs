use crate::world::Session;
use spellcraft::glyph::Glyph;
use std::ops::Range;

/// How far a wizard has come toward the next glyph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How many glyphs have been earned, the starting ones included.
    pub glyphs: usize,
    /// The counts of discoveries at which the last glyph was earned and the next will be.
    pub discoveries: Option<Range<usize>>,
    /// The same for broken seals.
    pub seals: Option<Range<usize>>,
}

impl Progress {
    /// Thresholds are shares, so that every glyph can be earned however many parts and seals there are.
    pub fn of(session: &Session, starting_glyphs: usize, of_parts: &[f32], of_seals: &[f32]) -> Self {
        let unknown = Glyph::ALL.len().saturating_sub(starting_glyphs);
        // Only the first level's seals teach, or a room with one seal would give all that the tower's twelve do.
        let is_away = session.level.place.is_away;
        let from_seals = if session.level.seals.is_empty() && !is_away { 0 } else { of_seals.len().min(unknown) };
        let of_parts = &of_parts[..of_parts.len().min(unknown - from_seals)];
        let (found, discoveries) = climb(session.tower.parts_found(), session.tower.parts.len(), of_parts);
        let (won, seals) =
            climb(session.broken_seals(), session.level.seals.len(), &of_seals[..if is_away { 0 } else { from_seals }]);
        Self { glyphs: starting_glyphs + found + won, discoveries, seals }
    }
}

/// How many thresholds `count` of `total` has passed, and the stretch that it is in.
fn climb(count: usize, total: usize, shares: &[f32]) -> (usize, Option<Range<usize>>) {
    let mut from = 0;
    for (passed, share) in shares.iter().enumerate() {
        let needed = (share.clamp(0.0, 1.0) * total as f32).ceil() as usize;
        if count < needed {
            return (passed, Some(from..needed));
        }
        from = needed;
    }
    (shares.len(), None)
}
