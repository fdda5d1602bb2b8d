//! The words that are part of the language itself, not prefabs.

use super::{Amounts, Cue, Meaning, Modifier, Word};
use crate::spell::{Casting, Element, Path};

const ELEMENTS: [(&str, Element, &str); 4] = [
    ("fire", Element::Fire, "Wreathes the stage and its children in flame."),
    ("ice", Element::Ice, "Sheathes the stage and its children in frost."),
    ("lightning", Element::Lightning, "Charges the stage and its children with lightning."),
    ("arcane", Element::Arcane, "Fills the stage and its children with raw runes."),
];

const CASTINGS: [(&str, Casting, &str); 6] = [
    ("burst", Casting::Burst, "Casts once for each click. This is the default."),
    (
        "continuous",
        Casting::Continuous,
        "Casts five times a second while held. After a trigger, it repeats on the spot for 3 s.",
    ),
    ("charge-up", Casting::ChargeUp, "Hold for up to 1.5 s, then let go: stronger and faster with the charge."),
    (
        "self-instant",
        Casting::SelfInstant,
        "The stage's effects go to you, for their usual time. Its shape still fires.",
    ),
    (
        "self-toggle",
        Casting::SelfToggle,
        "The stage's effects go to you, until you cast it again. Its shape still fires.",
    ),
    (
        "self-hold",
        Casting::SelfHold,
        "The stage's effects go to you, while you hold the button. Its shape still fires.",
    ),
];

const PATHS: [(&str, Path, &str); 6] = [
    ("straight", Path::Straight, "Keeps its course. This is the default."),
    ("curve", Path::Curve, "Bends steadily to its right."),
    ("zig-zag", Path::ZigZag, "Darts left and right of its course."),
    ("upwards", Path::Upwards, "Bends up until it is climbing."),
    ("homing", Path::Homing, "Seeks a dummy, or else the nearest prop ahead."),
    ("boomerang", Path::Boomerang, "Slows, turns and comes back. Step aside."),
];

const MODIFIERS: [(&str, Modifier, &str); 12] = [
    ("damage", Modifier::Damage, "Multiplies the damage of the shape's hit. At 0, only its effects can hurt."),
    ("cast-speed", Modifier::CastSpeed, "Multiplies the speed of the wand's swing."),
    ("speed", Modifier::Speed, "Multiplies the speed of a moving shape."),
    ("duration", Modifier::Duration, "Multiplies how long the shape and its effects last."),
    ("force", Modifier::Force, "Multiplies how hard the stage pushes, pulls and throws."),
    ("size", Modifier::Size, "Multiplies the shape's size: evenly, or its width, height and length."),
    ("delay", Modifier::Delay, "Waits before the stage starts."),
    ("split", Modifier::Split, "Casts a fan of shapes in place of one."),
    ("piercing", Modifier::Piercing, "Goes on through the things that it hits."),
    ("ghost", Modifier::Ghost, "Passes through walls."),
    ("ricochet", Modifier::Ricochet, "Bounces off whatever would stop it."),
    ("trail", Modifier::Trail, "Leaves up to ten orbs behind it, which hit what touches them."),
];

const TRIGGERS: [(&str, Cue, &str); 4] = [
    ("on-hit", Cue::Hit, "Starts a new stage wherever the shape hits a thing or a wall."),
    ("on-end", Cue::End, "Starts a new stage where the shape ends, however it does."),
    ("on-timer", Cue::Timer, "Starts a new stage from the shape, again and again while it lasts."),
    ("on-kill", Cue::Kill, "Starts a new stage where the stage or its effects break or kill something."),
];

pub fn all() -> impl Iterator<Item = Word> {
    fn words<T, const N: usize>(
        table: [(&'static str, T, &'static str); N],
        meaning: fn(T) -> Meaning,
    ) -> impl Iterator<Item = Word> {
        table.into_iter().map(move |(id, value, help)| {
            let (meaning, spaced) = (meaning(value), if id == "zig-zag" { id.into() } else { id.replace('-', " ") });
            let name = spaced[..1].to_uppercase() + &spaced[1..];
            Word { id: id.into(), name, help: help.into(), amounts: amounts(&meaning), meaning, dials: Vec::new() }
        })
    }
    words(ELEMENTS, Meaning::Element)
        .chain(words(CASTINGS, Meaning::Casting))
        .chain(words(PATHS, Meaning::Path))
        .chain(words(MODIFIERS, Meaning::Modifier))
        .chain(words(TRIGGERS, Meaning::Trigger))
}

fn amounts(meaning: &Meaning) -> Option<Amounts> {
    use Modifier::*;
    let (range, unset, suggested, unit) = match meaning {
        Meaning::Modifier(Damage) => (0.0..=10.0, 1.0, 2.0, "×"),
        Meaning::Modifier(CastSpeed | Speed | Duration | Force) => (0.1..=10.0, 1.0, 2.0, "×"),
        Meaning::Modifier(Size) => (0.1..=8.0, 1.0, 2.0, "×"),
        Meaning::Modifier(Delay) => (0.0..=10.0, 0.0, 1.0, "s"),
        Meaning::Modifier(Split) => (1.0..=16.0, 1.0, 3.0, "shapes"),
        Meaning::Trigger(Cue::Timer) => (0.1..=10.0, 1.0, 0.5, "s"),
        _ => return None,
    };
    Some(Amounts {
        range,
        unset: [unset; 5],
        suggested: Some(suggested),
        unit,
        is_whole: *meaning == Meaning::Modifier(Split),
    })
}
