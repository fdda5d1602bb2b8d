use spellcraft::{glyph::Glyph, tower::Tower};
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
    pub(super) fn of(
        tower: &Tower,
        seals: Option<[usize; 2]>,
        starting_glyphs: usize,
        of_parts: &[f32],
        of_seals: &[f32],
    ) -> Self {
        let unknown = Glyph::ALL.len().saturating_sub(starting_glyphs);

        let from_seals = if seals.is_some_and(|[_, all]| all == 0) { 0 } else { of_seals.len().min(unknown) };
        let of_parts = &of_parts[..of_parts.len().min(unknown - from_seals)];
        let (found, discoveries) = climb(tower.parts_found(), tower.parts.len(), of_parts);
        let (won, seals) = seals.map_or((0, None), |[broken, all]| climb(broken, all, &of_seals[..from_seals]));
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
