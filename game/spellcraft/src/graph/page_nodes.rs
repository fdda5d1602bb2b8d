use crate::library::{Amount, Node, SavedSpell};
use crate::spell::Spell;
use crate::words::Vocabulary;

/// The nodes that cast exactly what a page does.
pub fn nodes_of_page(name: &str, spell: &Spell, words: &Vocabulary) -> SavedSpell {
    let mut nodes = Vec::new();
    // A page's stages form one line, each starting where the last hits.
    for (nth, stage) in spell.stages().into_iter().enumerate() {
        nodes.extend((nth > 0).then(|| Node::part("on-hit")));
        let parts = stage.shape.iter().chain(&stage.effects);
        nodes.extend(parts.map(|part| Node { levels: part.levels, ..Node::part(&part.id) }));
        let keywords = words.keywords_in(stage).into_iter();
        nodes.extend(
            keywords.map(|(keyword, amount)| Node { amount: amount.map(Amount::One), ..Node::part(&keyword.id) }),
        );
    }
    SavedSpell { name: name.into(), nodes, ..SavedSpell::default() }
}
