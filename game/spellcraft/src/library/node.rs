//! A spell as it is written down.

use crate::spell::{PartId, PartLevels};
use crate::words::Word;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SavedSpell {
    pub name: String,
    pub nodes: Vec<Node>,
    /// Where the Start node is on the canvas.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<[f32; 2]>,
    /// Chains that are on the canvas but not wired to Start. They are kept, and not cast.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub loose: Vec<Vec<Node>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Part(PartId),
    /// The name of a saved spell.
    Ref(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "an amount is a number, without quotes (\"size\" also takes a list of three)")]
pub enum Amount {
    One(f32),
    /// Width, height and length.
    Three([f32; 3]),
}

impl Amount {
    pub fn by_axis(self) -> [f32; 3] {
        match self {
            Self::One(amount) => [amount; 3],
            Self::Three(amounts) => amounts,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node {
    #[serde(flatten)]
    pub subject: Subject,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub levels: Option<PartLevels>,
    /// A trigger's child. Without it, the rest of the list is the child.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub then: Option<Vec<Node>>,
    /// Where it is on the canvas.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[f32; 2]>,
}

impl Node {
    pub fn new(subject: Subject) -> Self {
        Self { subject, amount: None, levels: None, then: None, at: None }
    }

    pub fn part(id: &str) -> Self {
        Self::new(Subject::Part(id.into()))
    }

    /// A new node of a word, with an amount that shows what it does.
    pub fn suggested(word: &Word) -> Self {
        Self {
            amount: word.amounts.as_ref().and_then(|amounts| amounts.suggested).map(Amount::One),
            ..Self::part(&word.id)
        }
    }

    /// The id or the name that it was written with.
    pub fn label(&self) -> &str {
        match &self.subject {
            Subject::Part(id) => id,
            Subject::Ref(name) => name,
        }
    }
}

/// Every node of a list, in the order of writing.
pub fn in_order(nodes: &[Node]) -> impl Iterator<Item = &Node> {
    let mut waiting = vec![nodes.iter()];
    std::iter::from_fn(move || loop {
        match waiting.last_mut()?.next() {
            Some(node) => {
                waiting.extend(node.then.as_ref().map(|child| child.iter()));
                return Some(node);
            }
            None => _ = waiting.pop(),
        }
    })
}

impl SavedSpell {
    /// How deep its `then` lists nest, wired or loose.
    pub fn nesting(&self) -> usize {
        fn of(chain: &[Node]) -> usize {
            chain.iter().filter_map(|node| node.then.as_deref()).map(|child| 1 + of(child)).max().unwrap_or(0)
        }
        std::iter::once(&self.nodes).chain(&self.loose).map(|chain| of(chain)).max().unwrap_or(0)
    }

    /// The names that its references give, wired or loose.
    pub fn references(&self) -> impl Iterator<Item = &str> {
        let nodes = std::iter::once(&self.nodes).chain(&self.loose).flat_map(|chain| in_order(chain));
        nodes.filter(|node| matches!(node.subject, Subject::Ref(_))).map(Node::label)
    }

    /// Points each reference at the name that `renamed` gives for it, if it gives one.
    pub fn redirect(&mut self, renamed: &impl Fn(&str) -> Option<String>) {
        let mut chains: Vec<_> = std::iter::once(&mut self.nodes).chain(&mut self.loose).collect();
        while let Some(chain) = chains.pop() {
            for node in chain {
                if let Subject::Ref(name) = &mut node.subject {
                    *name = renamed(name).unwrap_or_else(|| std::mem::take(name));
                }
                chains.extend(&mut node.then);
            }
        }
    }
}
