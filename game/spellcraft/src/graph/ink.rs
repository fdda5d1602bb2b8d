//! A compiled spell as nodes again, and what those cost in a trial.

use crate::library::{in_order, Amount, Node};
use crate::spell::{Part, PartLevel, Spell, Stage};
use crate::words::{Amounts, Dial, Meaning, Modifier, Vocabulary, Word};

/// Nodes that cast a spell, with its references inlined and without what changes nothing.
pub fn nodes_of(spell: &Spell, words: &Vocabulary) -> Vec<Node> {
    of_stage(&spell.first, words)
}

/// The words that a spell uses, in the order of its nodes. A level that is not the usual one does the work of the modifier
/// that it matches, so it counts as that word, and comes with it.
pub fn words_used<'a>(spell: &Spell, words: &'a Vocabulary) -> Vec<(&'a Word, Option<Dial>)> {
    let mut used = Vec::new();
    for node in in_order(&nodes_of(spell, words)) {
        let Some(word) = words.get(node.label()) else { continue };
        used.push((word, None));
        let mut levels = node.levels.unwrap_or_default();
        for &dial in word.dials.iter().filter(|&&dial| *levels.dial(dial) != PartLevel::default()) {
            let keyword = Modifier::matching(dial).and_then(|modifier| words.meaning(Meaning::Modifier(modifier)));
            used.extend(keyword.map(|keyword| (keyword, Some(dial))));
        }
    }
    used
}

/// One for each node, and one more for each doubling, or part of one, of a stage's size, damage, force and split.
pub fn ink(spell: &Spell, words: &Vocabulary) -> u32 {
    let doublings = |stage: &Stage| {
        let modifiers = &stage.modifiers;
        let factors =
            [modifiers.size.into_iter().fold(0.0, f32::max), modifiers.damage, modifiers.force, modifiers.split as f32];
        factors.map(|factor| libm::log2f(factor.max(1.0)).ceil() as u32).into_iter().sum::<u32>()
    };
    in_order(&nodes_of(spell, words)).count() as u32 + spell.stages().into_iter().map(doublings).sum::<u32>()
}

fn of_stage(stage: &Stage, words: &Vocabulary) -> Vec<Node> {
    let of_part =
        |part: &Part| Node { levels: part.levels, amount: part.amount.map(Amount::One), ..Node::part(&part.id) };
    let mut nodes: Vec<_> = stage.shape.iter().chain(&stage.effects).map(of_part).collect();
    let (size, sizer) = (stage.modifiers.size, words.meaning(Meaning::Modifier(Modifier::Size)));
    let is_uneven = size != [size[0]; 3];
    for (keyword, amount) in
        words.keywords_in(stage).into_iter().filter(|(keyword, _)| !is_uneven || Some(*keyword) != sizer)
    {
        let amounts = amount.map_or(vec![None], |amount| in_steps(keyword, amount).into_iter().map(Some).collect());
        nodes.extend(
            amounts.into_iter().map(|amount| Node { amount: amount.map(Amount::One), ..Node::part(&keyword.id) }),
        );
    }
    nodes.extend(
        sizer
            .filter(|_| is_uneven)
            .map(|size_word| Node { amount: Some(Amount::Three(size)), ..Node::part(&size_word.id) }),
    );

    for trigger in &stage.triggers {
        nodes.push(Node { then: Some(of_stage(&trigger.child, words)), ..of_part(&trigger.part) });
    }
    nodes
}

/// Repeated nodes multiply, or as delays add, to more than one node can hold.
fn in_steps(keyword: &Word, mut amount: f32) -> Vec<f32> {
    /// A designer's narrow range could otherwise need any number.
    const MOST_STEPS: usize = 64;
    let Some(allowed @ Amounts { range, .. }) =
        keyword.amounts.as_ref().filter(|_| matches!(keyword.meaning, Meaning::Modifier(_)))
    else {
        return vec![amount];
    };
    let mut steps = Vec::new();
    while !range.contains(&amount) && steps.len() < MOST_STEPS {
        let divisor = || (2..=*range.end() as u32).rev().map(|step| step as f32).find(|step| amount % step == 0.0);
        let step = allowed.is_whole.then(divisor).flatten().unwrap_or(allowed.nearest(amount));
        amount = if keyword.meaning == Meaning::Modifier(Modifier::Delay) { amount - step } else { amount / step };
        amount = if (allowed.nearest(amount) - amount).abs() < 1e-5 { allowed.nearest(amount) } else { amount };
        steps.push(step);
    }
    steps.push(amount);
    steps
}
