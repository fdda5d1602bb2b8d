//! What release 1704fd1 offered, and now lives elsewhere.

use crate::{
    spell::{Casting, Element, Path},
    words::{Amounts, Cue, Keyword, Meaning, Modifier, Vocabulary, Word},
};

pub(crate) mod graph {
    pub use crate::{
        library::KEYS,
        workbench::{Desk, Workbench},
    };
}

impl Vocabulary {
    /// With the keywords of that release, for a program that has no engine to read today's from their prefabs.
    pub fn new(prefabs: impl IntoIterator<Item = Word>) -> Self {
        Self::of(KEYWORDS.into_iter().map(keyword).collect(), prefabs)
    }
}

impl Default for Vocabulary {
    fn default() -> Self {
        Self::new([])
    }
}

/// An id, its meaning, its phrase and the opposite, and its help.
type Row = (&'static str, Meaning, [&'static str; 2], &'static str);

/// Never changed. The game's own are in data/spells.
#[rustfmt::skip]
const KEYWORDS: [Row; 32] = [
    ("fire", Meaning::Element(Element::Fire), ["of fire", ""], "Wreathes the stage and its children in flame."),
    ("ice", Meaning::Element(Element::Ice), ["of ice", ""], "Sheathes the stage and its children in frost."),
    ("lightning", Meaning::Element(Element::Lightning), ["of lightning", ""], "Charges the stage and its children with lightning."),
    ("arcane", Meaning::Element(Element::Arcane), ["of arcane light", ""], "Fills the stage and its children with raw runes."),
    ("burst", Meaning::Casting(Casting::Burst), ["", ""], "Casts once for each click. This is the default."),
    ("continuous", Meaning::Casting(Casting::Continuous), ["while held, again and again", ""], "Casts five times a second while held. After a trigger, it repeats on the spot for 3 s."),
    ("charge-up", Meaning::Casting(Casting::ChargeUp), ["after charging", ""], "Hold for up to 1.5 s, then let go: stronger and faster with the charge."),
    ("self-instant", Meaning::Casting(Casting::SelfInstant), ["on you", ""], "The stage's effects go to you, for their usual time. Its shape still fires."),
    ("self-toggle", Meaning::Casting(Casting::SelfToggle), ["on you until cast again", ""], "The stage's effects go to you, until you cast it again. Its shape still fires."),
    ("self-hold", Meaning::Casting(Casting::SelfHold), ["on you while held", ""], "The stage's effects go to you, while you hold the button. Its shape still fires."),
    ("straight", Meaning::Path(Path::Straight), ["", ""], "Keeps its course. This is the default."),
    ("curve", Meaning::Path(Path::Curve), ["curving", ""], "Bends steadily to its right."),
    ("zig-zag", Meaning::Path(Path::ZigZag), ["zig-zagging", ""], "Darts left and right of its course."),
    ("upwards", Meaning::Path(Path::Upwards), ["rising", ""], "Bends up until it is climbing."),
    ("homing", Meaning::Path(Path::Homing), ["homing", ""], "Seeks a dummy, or else the nearest prop ahead."),
    ("boomerang", Meaning::Path(Path::Boomerang), ["returning", ""], "Slows, turns and comes back. Step aside."),
    ("damage", Meaning::Modifier(Modifier::Damage), ["fierce", "gentle"], "Multiplies the damage of the shape's hit. At 0, only its effects can hurt."),
    ("cast-speed", Meaning::Modifier(Modifier::CastSpeed), ["", ""], "Multiplies the speed of the wand's swing."),
    ("speed", Meaning::Modifier(Modifier::Speed), ["swift", "slow"], "Multiplies the speed of a moving shape."),
    ("duration", Meaning::Modifier(Modifier::Duration), ["lasting", "brief"], "Multiplies how long the shape and its effects last."),
    ("force", Meaning::Modifier(Modifier::Force), ["forceful", "soft"], "Multiplies how hard the stage pushes, pulls and throws."),
    ("size", Meaning::Modifier(Modifier::Size), ["large", "small"], "Multiplies the shape's size: evenly, or its width, height and length."),
    ("delay", Meaning::Modifier(Modifier::Delay), ["after # s", ""], "Waits before the stage starts."),
    ("split", Meaning::Modifier(Modifier::Split), ["", ""], "Casts a fan of shapes in place of one."),
    ("piercing", Meaning::Modifier(Modifier::Piercing), ["piercing", ""], "Goes on through the things that it hits."),
    ("ghost", Meaning::Modifier(Modifier::Ghost), ["ghostly", ""], "Passes through walls."),
    ("ricochet", Meaning::Modifier(Modifier::Ricochet), ["bouncing", ""], "Bounces off whatever would stop it."),
    ("trail", Meaning::Modifier(Modifier::Trail), ["trailing", ""], "Leaves up to ten orbs behind it, which hit what touches them."),
    ("on-hit", Meaning::Trigger(Cue::Hit), ["on a hit", ""], "Starts a new stage wherever the shape hits a thing or a wall."),
    ("on-end", Meaning::Trigger(Cue::End), ["at the end", ""], "Starts a new stage where the shape ends, however it does."),
    ("on-timer", Meaning::Trigger(Cue::Timer), ["every # s", ""], "Starts a new stage from the shape, again and again while it lasts."),
    ("on-kill", Meaning::Trigger(Cue::Kill), ["on a kill", ""], "Starts a new stage where the stage or its effects break or kill something."),
];

fn keyword((id, meaning, [phrase, opposite], help): Row) -> Keyword {
    let spaced = if id == "zig-zag" { id.into() } else { id.replace('-', " ") };
    let name = spaced[..1].to_uppercase() + &spaced[1..];
    let word = Word { id: id.into(), name, help: help.into(), amounts: amounts(&meaning), meaning, dials: Vec::new() };
    Keyword::new(word, phrase, opposite)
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
