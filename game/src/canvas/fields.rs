//! The fields on a node: which it has, what they hold, and how they change.

use super::{Board, CanvasSpot, Slot};
use spellcraft::graph::{Compiler, NodeId};
use spellcraft::language::named;
use spellcraft::library::{Amount, Node, Subject};
use spellcraft::spell::{PartLevel, Spell};
use spellcraft::tr;
use spellcraft::words::{Amounts, Dial, Meaning, Modifier, Word};

/// The number of digits after the point that is worth showing.
pub fn rounded(value: f32) -> f32 {
    let scale = if value.abs() < 2.0 { 100.0 } else { 10.0 };
    (value * scale).round() / scale
}

impl Board {
    pub(super) fn word_of(&self, node: &Node) -> Option<&Word> {
        match &node.subject {
            Subject::Part(id) => self.bench.words().get(id),
            Subject::Ref(_) => None,
        }
    }

    pub(super) fn is_locked(&self, node: &Node) -> bool {
        self.word_of(node).is_some_and(|word| self.locked.contains(&word.id))
    }

    /// The first word of the draft's spell that cannot be cast, with the level that stands in for it if one does.
    pub(crate) fn first_locked(&self) -> Option<(&Word, Option<Dial>)> {
        self.first_locked_in(self.bench.verdict().spell.as_ref().filter(|_| !self.locked.is_empty())?)
    }

    /// Whether each spell of the library has such a word.
    pub(crate) fn locked_spells(&self) -> Vec<bool> {
        let library = &self.bench.desk().library;
        let mut compiler = Compiler::new(self.bench.words(), library);
        let mut is_locked =
            |name| compiler.saved(name).spell.is_some_and(|spell| self.first_locked_in(&spell).is_some());
        library.spells().map(|spell| !self.locked.is_empty() && is_locked(&spell.name)).collect()
    }

    fn first_locked_in(&self, spell: &Spell) -> Option<(&Word, Option<Dial>)> {
        let used = spellcraft::graph::words_used(spell, self.bench.words());
        used.into_iter().find(|(word, _)| self.locked.contains(&word.id))
    }

    /// A new node of a word, with an amount that shows what it does.
    pub fn new_node(word: &Word) -> Node {
        Node::suggested(word)
    }

    pub(super) fn slots_of(&self, node: &Node) -> Vec<Slot> {
        let Some(word) = self.word_of(node) else {
            return vec![Slot::Kind];
        };
        if self.is_locked(node) {
            return Vec::new();
        }
        let mut slots = vec![Slot::Kind];
        slots.extend((word.meaning == Meaning::Modifier(Modifier::Size)).then_some(Slot::Axes));
        match (node.amount, &word.amounts) {
            (_, None) => {}
            (Some(Amount::Three(_)), _) => slots.extend([0, 1, 2].map(|axis| Slot::Amount(Some(axis)))),
            _ => slots.push(Slot::Amount(None)),
        }
        // The amount shows what the power level gives.
        slots.extend(word.dials.iter().filter(|&&dial| dial != Dial::Power).map(|&dial| Slot::Level(dial)));
        slots
    }

    /// What an amount's field holds, and what it may.
    pub(super) fn amount_of(&self, id: NodeId, axis: Option<usize>) -> Option<(f32, &Amounts)> {
        let node = self.graph().get(id)?.node.as_ref()?;
        let amounts = self.word_of(node)?.amounts.as_ref()?;
        Some((
            node.amount.map_or(amounts.unset_at(node.levels.unwrap_or_default().power), |amount| {
                amount.by_axis()[axis.unwrap_or(0)]
            }),
            amounts,
        ))
    }

    /// Keeps the amount within its range.
    pub(super) fn set_amount(&mut self, id: NodeId, axis: Option<usize>, value: f32) {
        let Some(value) = self.amount_of(id, axis).map(|(_, amounts)| amounts.nearest(value)) else {
            return;
        };
        self.edit(id, |node| match (&mut node.amount, axis) {
            (Some(Amount::Three(axes)), Some(axis)) => axes[axis] = value,
            (amount, _) => *amount = Some(Amount::One(value)),
        });
    }

    /// Takes a typed amount. With nothing typed, it goes back to the word's own.
    pub(super) fn enter_amount(&mut self, id: NodeId, axis: Option<usize>, typed: &str) {
        let Some(range) = self.amount_of(id, axis).map(|(_, amounts)| amounts.range.clone()) else {
            return;
        };
        match typed.trim().replace(',', ".").parse::<f32>() {
            Ok(value) if value.is_finite() => {
                self.set_amount(id, axis, value);
                if !range.contains(&value) {
                    self.complain(tr!("canvas-amount-runs", least = range.start(), most = range.end()));
                }
            }
            _ if typed.is_empty() && axis.is_none() => self.edit(id, |node| node.amount = None),
            _ => self.complain(tr!("canvas-not-number", typed = format!("{:?}", typed))),
        }
    }

    /// A click on a choice or a level, `share` of the way across.
    pub(super) fn click_field(&mut self, id: NodeId, slot: Slot, share: f32) {
        match slot {
            Slot::Kind => {
                if let Some(other) =
                    self.graph().get(id).and_then(|placed| self.sibling(placed.node.as_ref()?, share >= 0.5))
                {
                    self.edit(id, |node| *node = other);
                }
            }
            Slot::Axes => self.edit(id, |node| {
                let axes = node.amount.map_or([1.0; 3], Amount::by_axis);
                node.amount = Some(if matches!(node.amount, Some(Amount::Three(_))) {
                    Amount::One(axes[0])
                } else {
                    Amount::Three(axes)
                });
            }),
            // The five pips take up the right half.
            Slot::Level(dial) if share >= 0.5 => {
                let level = PartLevel::ALL[(((share - 0.5) * 10.0) as usize).min(4)];
                self.edit(id, |node| *node.levels.get_or_insert_default().dial(dial) = level);
            }
            Slot::Level(_) | Slot::Amount(_) => {}
        }
    }

    fn sibling(&self, node: &Node, is_next: bool) -> Option<Node> {
        let siblings: Vec<Node> = match self.word_of(node) {
            Some(own) => self
                .bench
                .words()
                .words()
                .iter()
                .filter(|word| word.category() == own.category() && !self.locked.contains(&word.id))
                .map(Self::new_node)
                .collect(),
            None => {
                self.bench.desk().library.spells().map(|spell| Node::new(Subject::Ref(spell.name.clone()))).collect()
            }
        };
        let place = siblings.iter().position(|sibling| sibling.subject == node.subject).unwrap_or(0);
        let step = if is_next { 1 } else { siblings.len().checked_sub(1)? };
        siblings.get((place + step).checked_rem(siblings.len())?).cloned()
    }

    fn edit(&mut self, id: NodeId, edit: impl FnOnce(&mut Node)) {
        self.amend(|desk, _| Ok(desk.graph.node_mut(id).map(edit)));
    }

    /// A line about whatever is under the cursor.
    pub fn help(&self) -> Option<String> {
        let spot = self.spot_at(self.to_graph(self.cursor))?;
        let Some(node) = &self.graph().get(spot.node())?.node else {
            return Some(tr!("canvas-start-spell-whatever").into());
        };
        let Some(word) = self.word_of(node) else {
            return Some(match node.subject {
                Subject::Ref(_) => tr!("canvas-saved-spell-cast", name = node.label()),
                Subject::Part(_) => tr!("canvas-release-no-such", name = node.label()),
            });
        };
        Some(match (spot, &word.amounts) {
            _ if self.barred.contains(&word.id) => tr!("canvas-trial-does-not", name = word.shown_name()),
            _ if self.is_locked(node) => tr!("canvas-locked-discover-casting", name = word.shown_name()),
            (CanvasSpot::Field(_, Slot::Amount(_), _), Some(Amounts { range, unit, .. })) => {
                tr!("canvas-drag-sideways-click", least = range.start(), most = range.end(), unit = named("unit", unit))
            }
            (CanvasSpot::Field(_, Slot::Level(Dial::Duration), _), _) => tr!("canvas-no-level-chosen").into(),
            _ => word.explained(),
        })
    }
}
