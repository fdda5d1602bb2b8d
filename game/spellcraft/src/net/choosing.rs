use super::{Candidate, MOST_PARTS};
use crate::spell::PartKind;
use arrayvec::ArrayVec;

/// Picks `count` parts from a ranking: the top effect, then the rest by rank.
pub fn choose<'a>(ranked: &[&'a Candidate], count: usize) -> ArrayVec<&'a Candidate, MOST_PARTS> {
    let is_effect = |part: &&Candidate| part.kind == PartKind::Effect;
    let Some(top_effect) = ranked.iter().position(is_effect) else {
        return ArrayVec::new();
    };
    let mut in_order =
        ranked[top_effect..=top_effect].iter().chain(&ranked[..top_effect]).chain(&ranked[top_effect + 1..]).copied();
    let mut chosen: ArrayVec<_, MOST_PARTS> = in_order.by_ref().take(count.min(MOST_PARTS)).collect();

    // A later shape opens a stage, and a last stage with no effect would do nothing.
    let shapes = chosen.iter().filter(|part| !is_effect(part)).count();
    if shapes > 1 && !chosen.last().is_some_and(is_effect) {
        if let Some(next_effect) = in_order.find(is_effect) {
            chosen.pop();
            chosen.push(next_effect);
        } else if let Some(last_effect) = chosen.iter().rposition(is_effect) {
            chosen[last_effect..].rotate_left(1);
        }
    }
    chosen
}

/// The best shapes and the best effects in one ranking: all that [`choose`] can reach, found without the heap.
pub(super) fn shortlist<'a>(
    scored: impl Iterator<Item = (&'a Candidate, f32)>,
) -> ArrayVec<&'a Candidate, { 2 * MOST_PARTS }> {
    let mut by_kind: [ArrayVec<(f32, usize, &Candidate), MOST_PARTS>; 2] = Default::default();
    scored.enumerate().for_each(|(nth, (part, score))| {
        let best = &mut by_kind[usize::from(part.kind == PartKind::Effect)];
        // Counted, since a search would guess its branches wrong.
        let place = best.iter().filter(|better| better.0.total_cmp(&score).is_ge()).count();
        if place < MOST_PARTS {
            best.truncate(MOST_PARTS - 1);
            best.insert(place, (score, nth, part));
        }
    });
    let [mut shapes, mut effects] = by_kind.each_ref().map(|best| best.iter().peekable());
    let next = || match (shapes.peek(), effects.peek()) {
        (Some(shape), Some(effect)) if effect.0.total_cmp(&shape.0).then(shape.1.cmp(&effect.1)).is_gt() => {
            effects.next()
        }
        _ => shapes.next().or_else(|| effects.next()),
    };
    std::iter::from_fn(next).map(|&(.., part)| part).collect()
}
