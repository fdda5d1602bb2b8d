use super::Candidate;
use crate::spell::PartKind;

/// Picks `count` parts from a ranking: the top effect, then the rest by rank.
pub fn choose<'a>(ranked: &[&'a Candidate], count: usize) -> Vec<&'a Candidate> {
    let is_effect = |part: &&Candidate| part.kind == PartKind::Effect;
    let Some(top_effect) = ranked.iter().position(is_effect) else {
        return Vec::new();
    };
    let mut chosen = ranked.to_vec();
    chosen[..=top_effect].rotate_right(1);
    let passed_over = chosen.split_off(count.min(chosen.len()));

    // A later shape opens a stage, and a last stage with no effect would do nothing.
    let shapes = chosen.iter().filter(|part| !is_effect(part)).count();
    if shapes > 1 && !chosen.last().is_some_and(is_effect) {
        if let Some(next_effect) = passed_over.into_iter().find(is_effect) {
            chosen.pop();
            chosen.push(next_effect);
        } else if let Some(last_effect) = chosen.iter().rposition(is_effect) {
            chosen[last_effect..].rotate_left(1);
        }
    }
    chosen
}
