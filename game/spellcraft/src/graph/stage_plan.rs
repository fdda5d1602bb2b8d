//! A stage while its nodes are being gathered.

use super::MOST_SHAPES;
use crate::library::{Cause, Exclusive, Node};
use crate::spell::{Casting, Element, Modifiers, Part, PartId, Stage, Trigger};
use crate::words::{Meaning, Modifier, Word};
use std::ops::RangeInclusive;

/// Where repeated multipliers stop.
const PRODUCTS: RangeInclusive<f64> = 0.01..=100.0;
const SIZES: RangeInclusive<f64> = 0.1..=8.0;
const MOST_DAMAGE: f64 = 1e6;

/// An element, a path or a casting, of which a stage has one.
#[derive(Clone, Debug)]
pub(super) struct Choice<T> {
    pub value: T,
    pub node: usize,

    id: PartId,
    /// One that came through a reference gives way to a later one.
    is_borrowed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Modified {
    pub modifier: Modifier,
    pub node: usize,
    amount: [f32; 3],
}

#[derive(Clone, Debug)]
pub(super) struct Triggered {
    pub trigger: Trigger,
    pub node: usize,
    pub is_empty: bool,
}

/// Each piece remembers the number of the node that brought it, for messages.
#[derive(Clone, Debug, Default)]
pub(super) struct StagePlan {
    pub shape: Option<Part>,
    pub effects: Vec<Part>,
    pub element: Option<Choice<Element>>,
    /// A choice of none is the straight path.
    pub path: Option<Choice<Option<Part>>>,
    pub casting: Option<Choice<Casting>>,
    pub modifiers: Vec<Modified>,
    pub scripted: Vec<(usize, Part)>,
    pub filters: Vec<Part>,
    pub triggers: Vec<Triggered>,
}

impl StagePlan {
    pub fn add(&mut self, number: usize, word: &Word, node: &Node, amount: [f32; 3]) -> Result<(), Cause> {
        fn own<T>(value: T, node: usize, word: &Word) -> Choice<T> {
            Choice { value, node, id: word.id.clone(), is_borrowed: false }
        }
        let part = || Part { id: word.id.clone(), levels: node.levels, amount: node.amount.map(|_| amount[0]) };
        let keyword = || word.used_with(Some(amount[0]));
        match word.meaning {
            Meaning::Shape(_) => return self.set_shape(part()),
            Meaning::Element(element) => {
                return choose(&mut self.element, own(element, number, word), Exclusive::Element)
            }
            Meaning::Straight => return choose(&mut self.path, own(None, number, word), Exclusive::Path),
            Meaning::Path => return choose(&mut self.path, own(Some(keyword()), number, word), Exclusive::Path),
            Meaning::Casting(casting) => {
                return choose(&mut self.casting, own(casting, number, word), Exclusive::Casting)
            }
            Meaning::Effect => self.effects.push(part()),
            Meaning::Modifier(modifier) => self.modifiers.push(Modified { modifier, node: number, amount }),
            Meaning::ScriptedModifier(_) => self.scripted.push((number, keyword())),
            Meaning::Filter(_) => self.filters.push(keyword()),
            Meaning::Trigger(_) => {}
        }
        Ok(())
    }

    pub fn add_trigger(&mut self, node: usize, trigger: Trigger, is_empty: bool) {
        self.triggers.push(Triggered { trigger, node, is_empty });
    }

    /// Takes in the first stage of the spell that the node with this number refers to.
    pub fn merge(&mut self, node: usize, other: &Self) -> Result<(), Cause> {
        fn borrow<T: Clone>(
            own: &mut Option<Choice<T>>,
            other: &Option<Choice<T>>,
            node: usize,
            kind: Exclusive,
        ) -> Result<(), Cause> {
            other.clone().map_or(Ok(()), |other| choose(own, Choice { node, is_borrowed: true, ..other }, kind))
        }
        other.shape.clone().map_or(Ok(()), |shape| self.set_shape(shape))?;
        borrow(&mut self.element, &other.element, node, Exclusive::Element)?;
        borrow(&mut self.path, &other.path, node, Exclusive::Path)?;
        borrow(&mut self.casting, &other.casting, node, Exclusive::Casting)?;
        self.effects.extend_from_slice(&other.effects);
        self.modifiers.extend(other.modifiers.iter().map(|modified| Modified { node, ..modified.clone() }));
        self.scripted.extend(other.scripted.iter().map(|(_, part)| (node, part.clone())));
        self.filters.extend_from_slice(&other.filters);
        self.triggers.extend(other.triggers.iter().map(|triggered| Triggered { node, ..triggered.clone() }));
        Ok(())
    }

    pub fn finish(&self) -> Stage {
        Stage {
            shape: self.shape.clone(),
            path: self.path.as_ref().and_then(|path| path.value.clone()),
            element: self.element.as_ref().map(|element| element.value),
            casting: self.casting.as_ref().map(|casting| casting.value).unwrap_or_default(),
            modifiers: self.combined_modifiers(),
            filters: self.filters.clone(),
            effects: self.effects.clone(),
            triggers: self.triggers.iter().map(|triggered| triggered.trigger.clone()).collect(),
        }
    }

    pub fn combined_modifiers(&self) -> Modifiers {
        let all = |wanted| self.modifiers.iter().filter(move |modified| modified.modifier == wanted);
        // Capped on the way too, since infinity times 0 is no number.
        let product = |wanted, axis: usize, limits: RangeInclusive<f64>| {
            let product =
                all(wanted).fold(1.0, |product: f64, modified| (product * f64::from(modified.amount[axis])).min(1e100));
            product.clamp(*limits.start(), *limits.end()) as f32
        };
        Modifiers {
            damage: product(Modifier::Damage, 0, 0.0..=MOST_DAMAGE),
            cast_speed: product(Modifier::CastSpeed, 0, PRODUCTS),
            speed: product(Modifier::Speed, 0, PRODUCTS),
            duration: product(Modifier::Duration, 0, PRODUCTS),
            force: product(Modifier::Force, 0, PRODUCTS),
            size: [0, 1, 2].map(|axis| product(Modifier::Size, axis, SIZES)),
            delay: all(Modifier::Delay).fold(0.0, |sum, modified| sum + modified.amount[0]),
            split: product(Modifier::Split, 0, 1.0..=MOST_SHAPES as f64) as u32,
            every: product(Modifier::Every, 0, 1.0..=MOST_SHAPES as f64) as u32,
            piercing: all(Modifier::Piercing).count() > 0,
            ghost: all(Modifier::Ghost).count() > 0,
            ricochet: all(Modifier::Ricochet).count() > 0,
            trail: all(Modifier::Trail).count() > 0,
            scripted: self.scripted.iter().map(|(_, part)| part.clone()).collect(),
        }
    }

    fn set_shape(&mut self, shape: Part) -> Result<(), Cause> {
        if let Some(first) = &self.shape {
            return Err(Cause::SecondOfKind { kind: Exclusive::Shape, first: first.id.clone() });
        }
        self.shape = Some(shape);
        Ok(())
    }
}

fn choose<T>(slot: &mut Option<Choice<T>>, choice: Choice<T>, kind: Exclusive) -> Result<(), Cause> {
    if let Some(first) = slot.as_ref().filter(|first| !first.is_borrowed) {
        return Err(Cause::SecondOfKind { kind, first: first.id.clone() });
    }
    *slot = Some(choice);
    Ok(())
}
