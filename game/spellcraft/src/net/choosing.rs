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
    let mut best = ArrayVec::<(&Candidate, f32), { 2 * MOST_PARTS + 1 }>::new();
    for (part, score) in scored {
        best.insert(best.partition_point(|better| better.1.total_cmp(&score).is_ge()), (part, score));
        if let Some(surplus) = (0..best.len()).filter(|&place| best[place].0.kind == part.kind).nth(MOST_PARTS) {
            best.remove(surplus);
        }
    }
    best.into_iter().map(|(part, _)| part).collect()
}
