//! How many shapes a spell can spawn.

use super::MOST_SHAPES;
use crate::spell::{Casting, Event, Spell, Stage, CHILD_PULSES, TRAIL_ORBS};
use crate::tr;
use crate::words::{Meaning, Mobility, Vocabulary};
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShapeCount {
    /// If each shape hits or kills one thing. It stops one past the limit.
    pub shapes: usize,
    /// Whether a shape can hit many things, each of which starts more.
    pub grows_with_targets: bool,
}

pub fn most_shapes(spell: &Spell, words: &Vocabulary) -> ShapeCount {
    count(&spell.first, words)
}

fn count(stage: &Stage, words: &Vocabulary) -> ShapeCount {
    let shape = stage.shape.as_ref().and_then(|shape| Some((shape.levels(), words.shape(&shape.id)?)));
    let life = shape.map_or(0.0, |(levels, facts)| facts.seconds[levels.range.index()] * stage.modifiers.duration);
    let free = shape.map(|(_, facts)| facts).filter(|facts| facts.mobility != Mobility::Bound);
    let hits_many = free.is_some_and(|facts| !facts.hits_once || stage.modifiers.piercing || stage.modifiers.ricochet);
    let has_trail = stage.modifiers.trail && free.is_some_and(|facts| stage.moves(facts.mobility));

    let mut total = ShapeCount {
        shapes: usize::from(shape.is_some()) + usize::from(has_trail) * TRAIL_ORBS,
        grows_with_targets: false,
    };
    for trigger in &stage.triggers {
        // How often it fires for one target, and whether more targets fire it more.
        let (times, is_open) = match trigger.event {
            Event::Timer => ((life / trigger.period() + 1e-3) as usize, false),
            Event::End => (1, false),
            Event::Hit => (1, hits_many),
            // An effect such as a fireball can kill more than the shape hit.
            Event::Kill => (1, hits_many || has_trail || !stage.effects.is_empty()),
            Event::Scripted => {
                let meaning = words.get(&trigger.part.id).map(|word| &word.meaning);
                (usize::from(free.is_some()), !matches!(meaning, Some(Meaning::Trigger(facts)) if facts.fires_once))
            }
        };
        let child = &trigger.child;
        let pulses = if child.casting == Casting::Continuous { CHILD_PULSES } else { 1 };
        // Rounded up, since the shapes of a fan count their events together.
        let times = times.div_ceil(child.modifiers.every.max(1) as usize);
        let child = count(child, words);
        total.shapes = total.shapes.saturating_add(child.shapes.saturating_mul(times).saturating_mul(pulses));
        total.grows_with_targets |= times > 0 && (child.grows_with_targets || (is_open && child.shapes > 0));
    }
    let fan = if free.is_some() { stage.modifiers.split as usize } else { 1 };
    ShapeCount { shapes: total.shapes.saturating_mul(fan).min(MOST_SHAPES + 1), ..total }
}

impl fmt::Display for ShapeCount {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.shapes, self.grows_with_targets) {
            (0, _) => formatter.write_str(tr!("count-no-shapes")),
            (1, _) => formatter.write_str(tr!("count-most-1-shape")),
            (shapes, _) if shapes > MOST_SHAPES => {
                formatter.write_str(&tr!("count-most-shapes-cast-rest", most_shapes = MOST_SHAPES))
            }
            (shapes, false) => formatter.write_str(&tr!("count-most-shapes-cast", shapes)),
            (shapes, true) => formatter.write_str(&tr!("count-shapes-cast-one", shapes, most_shapes = MOST_SHAPES)),
        }
    }
}
