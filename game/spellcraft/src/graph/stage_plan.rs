//! A stage while its nodes are being gathered.

use super::MOST_SHAPES;
use crate::{
    library::Node,
    spell::{Casting, Element, Event, Modifiers, Part, PartId, Path, ScriptedTrigger, Stage, Trigger},
    words::{Meaning, Modifier, Word},
};
use std::{ops::RangeInclusive, sync::Arc};

/// Where repeated multipliers stop.
const PRODUCTS: RangeInclusive<f64> = 0.01..=100.0;
const SIZES: RangeInclusive<f64> = 0.1..=8.0;
const MOST_DAMAGE: f64 = 1e6;

/// An element, a path or a casting, of which a stage has one.
#[derive(Clone, Debug)]
pub(super) struct Choice<T> {
    pub value: T,
    pub node: usize,
    /// The part that brought it, if a script carries it out.
    scripted: Option<Part>,
    id: PartId,
    /// One that came through a reference gives way to a later one.
    is_borrowed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Modified {
    pub modifier: Modifier,
    pub node: usize,
    amount: [f32; 3],
    pub scripted: Option<Part>,
}

/// What a trigger waits for.
#[derive(Clone, Debug)]
pub(super) enum Occasion {
    BuiltIn(Event),
    Scripted(Part),
}

#[derive(Clone, Debug)]
pub(super) struct Triggered {
    pub occasion: Occasion,
    child: Arc<Stage>,
    pub node: usize,
    pub is_empty: bool,
}

/// Each piece remembers the number of the node that brought it, for messages.
#[derive(Clone, Debug, Default)]
pub(super) struct StagePlan {
    pub shape: Option<Part>,
    pub effects: Vec<Part>,
    pub element: Option<Choice<Element>>,
    pub path: Option<Choice<Path>>,
    pub casting: Option<Choice<Casting>>,
    pub modifiers: Vec<Modified>,
    pub triggers: Vec<Triggered>,
}

impl StagePlan {
    pub fn add(
        &mut self,
        number: usize,
        word: &Word,
        is_scripted: bool,
        node: &Node,
        amount: [f32; 3],
    ) -> Result<(), String> {
        fn own<T>(value: T, node: usize, word: &Word) -> Choice<T> {
            Choice { value, node, scripted: None, id: word.id.clone(), is_borrowed: false }
        }
        let part = || Part { id: word.id.clone(), levels: node.levels, amount: node.amount.map(|_| amount[0]) };
        let scripted = is_scripted.then(|| Part { amount: word.amounts.as_ref().map(|_| amount[0]), ..part() });
        match word.meaning {
            Meaning::Shape(_) => return self.set_shape(part()),
            Meaning::Element(element) => return choose(&mut self.element, own(element, number, word), "element"),
            Meaning::Path(path) => {
                return choose(&mut self.path, Choice { scripted, ..own(path, number, word) }, "path")
            }
            Meaning::Casting(casting) => return choose(&mut self.casting, own(casting, number, word), "casting"),
            Meaning::Effect => self.effects.push(part()),
            Meaning::Modifier(modifier) => self.modifiers.push(Modified { modifier, node: number, amount, scripted }),
            Meaning::Trigger(_) => {}
        }
        Ok(())
    }

    pub fn add_trigger(&mut self, node: usize, occasion: Occasion, child: Stage, is_empty: bool) {
        self.triggers.push(Triggered { occasion, child: child.into(), node, is_empty });
    }

    /// Takes in the first stage of the spell that the node with this number refers to.
    pub fn merge(&mut self, node: usize, other: &Self) -> Result<(), String> {
        fn borrow<T: Clone>(
            own: &mut Option<Choice<T>>,
            other: &Option<Choice<T>>,
            node: usize,
            kind: &str,
        ) -> Result<(), String> {
            other.clone().map_or(Ok(()), |other| choose(own, Choice { node, is_borrowed: true, ..other }, kind))
        }
        other.shape.clone().map_or(Ok(()), |shape| self.set_shape(shape))?;
        borrow(&mut self.element, &other.element, node, "element")?;
        borrow(&mut self.path, &other.path, node, "path")?;
        borrow(&mut self.casting, &other.casting, node, "casting")?;
        self.effects.extend_from_slice(&other.effects);
        self.modifiers.extend(other.modifiers.iter().map(|modified| Modified { node, ..modified.clone() }));
        self.triggers.extend(other.triggers.iter().map(|triggered| Triggered { node, ..triggered.clone() }));
        Ok(())
    }

    pub fn finish(&self) -> Stage {
        let (mut triggers, mut scripted_triggers) = (Vec::new(), Vec::new());
        for Triggered { occasion, child, .. } in self.triggers.iter().cloned() {
            match occasion {
                Occasion::BuiltIn(event) => triggers.push(Trigger { event, child }),
                Occasion::Scripted(part) => scripted_triggers.push(ScriptedTrigger { part, child }),
            }
        }
        Stage {
            shape: self.shape.clone(),
            path: self.path.as_ref().map(|path| path.value).unwrap_or_default(),
            scripted_path: self.path.as_ref().and_then(|path| path.scripted.clone()),
            element: self.element.as_ref().map(|element| element.value),
            casting: self.casting.as_ref().map(|casting| casting.value).unwrap_or_default(),
            modifiers: self.combined_modifiers(),
            effects: self.effects.clone(),
            triggers,
            scripted_triggers,
        }
    }

    pub fn combined_modifiers(&self) -> Modifiers {
        let all = |wanted| {
            self.modifiers.iter().filter(move |modified| modified.modifier == wanted && modified.scripted.is_none())
        };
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
            piercing: all(Modifier::Piercing).count() > 0,
            ghost: all(Modifier::Ghost).count() > 0,
            ricochet: all(Modifier::Ricochet).count() > 0,
            trail: all(Modifier::Trail).count() > 0,
            scripted: self.modifiers.iter().filter_map(|modified| modified.scripted.clone()).collect(),
        }
    }

    fn set_shape(&mut self, shape: Part) -> Result<(), String> {
        if let Some(first) = &self.shape {
            return Err(format!(
                "this stage already has the shape {:?}; remove one, or put a trigger between them",
                first.id
            ));
        }
        self.shape = Some(shape);
        Ok(())
    }
}

fn choose<T>(slot: &mut Option<Choice<T>>, choice: Choice<T>, kind: &str) -> Result<(), String> {
    if let Some(first) = slot.as_ref().filter(|first| !first.is_borrowed) {
        return Err(format!(
            "this stage already has the {kind} {:?}; remove one, or put a trigger between them",
            first.id
        ));
    }
    *slot = Some(choice);
    Ok(())
}
