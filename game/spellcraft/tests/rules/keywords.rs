//! The keywords of release d7453c8, whose amounts stored spells rely on. A test in `lab` holds the prefabs to them.

use spellcraft::spell::{Casting, Element, Event};
use spellcraft::words::{Amounts, FilterKind, Meaning, Modifier, ModifierFacts, TriggerFacts, Word};
use std::ops::RangeInclusive;

fn word(id: &str, meaning: Meaning, phrase: &str) -> Word {
    let spaced = if id == "zig-zag" { id.into() } else { id.replace('-', " ") };
    let (phrase, opposite) = phrase.split_once('|').unwrap_or((phrase, ""));
    Word {
        id: id.into(),
        name: spaced[..1].to_uppercase() + &spaced[1..],
        help: String::new(),
        meaning,
        amounts: None,
        dials: Vec::new(),
        phrase: phrase.into(),
        opposite: opposite.into(),
    }
}

fn taking(range: RangeInclusive<f32>, unset: f32, suggested: f32, unit: &'static str, word: Word) -> Word {
    let amounts = Amounts { range, unset: [unset; 5], suggested: Some(suggested), unit, is_whole: unit == "shapes" };
    Word { amounts: Some(amounts), ..word }
}

#[rustfmt::skip]
pub fn keywords() -> Vec<Word> {
    use Modifier::*;
    let element = |id, element, phrase| word(id, Meaning::Element(element), phrase);
    let path = |id, phrase| word(id, Meaning::Path, phrase);
    let modifier = |id, modifier, phrase| word(id, Meaning::Modifier(modifier), phrase);
    let scripted = |id, needs, employs, phrase| word(id, Meaning::ScriptedModifier(ModifierFacts { needs, employs }), phrase);
    let filter = |id, phrase| word(id, Meaning::Filter(FilterKind::Test), phrase);
    let trigger = |id, event, phrase| word(id, Meaning::Trigger(TriggerFacts::of(event)), phrase);
    let watch = |id, needs, fires_once, phrase| word(id, Meaning::Trigger(TriggerFacts { needs, fires_once, ..TriggerFacts::of(Event::Scripted) }), phrase);
    let casting = |id, casting, phrase| word(id, Meaning::Casting(casting), phrase);
    vec![
        element("fire", Element::Fire, "of fire"),
        element("ice", Element::Ice, "of ice"),
        element("lightning", Element::Lightning, "of lightning"),
        element("arcane", Element::Arcane, "of arcane light"),
        word("straight", Meaning::Straight, ""),
        path("curve", "curving"),
        path("zig-zag", "zig-zagging"),
        path("upwards", "rising"),
        path("homing", "homing"),
        path("boomerang", "returning"),
        taking(0.5..=10.0, 2.0, 2.0, "m", path("orbit", "orbiting")),
        path("guided", "guided"),
        path("still", "motionless"),
        taking(0.0..=10.0, 1.0, 2.0, "×", modifier("damage", Damage, "fierce|gentle")),
        taking(0.1..=10.0, 1.0, 2.0, "×", modifier("cast-speed", CastSpeed, "")),
        taking(0.1..=10.0, 1.0, 2.0, "×", modifier("speed", Speed, "swift|slow")),
        taking(0.1..=10.0, 1.0, 2.0, "×", modifier("duration", Duration, "lasting|brief")),
        taking(0.1..=10.0, 1.0, 2.0, "×", modifier("force", Force, "forceful|soft")),
        taking(0.1..=8.0, 1.0, 2.0, "×", modifier("size", Size, "large|small")),
        taking(0.0..=10.0, 0.0, 1.0, "s", modifier("delay", Delay, "after # s")),
        taking(1.0..=16.0, 1.0, 3.0, "shapes", modifier("split", Split, "")),
        scripted("ring", Some(Split), None, "encircling"),
        modifier("piercing", Piercing, "piercing"),
        modifier("ghost", Ghost, "ghostly"),
        modifier("ricochet", Ricochet, "bouncing"),
        modifier("trail", Trail, "trailing"),
        taking(-180.0..=180.0, 0.0, 45.0, "°", scripted("turn", None, None, "#° turned")),
        taking(-180.0..=180.0, 0.0, 30.0, "°", scripted("tilt", None, None, "#° tilted")),
        scripted("sticky", None, None, "sticky"),
        scripted("ward", None, Some(Ricochet), "warding"),
        word("spare-caster", Meaning::Filter(FilterKind::Caster), "sparing you"),
        filter("only-creatures", "only creatures"),
        filter("only-wood", "only wood"),
        filter("only-metal", "only metal"),
        filter("only-burning", "only what burns"),
        filter("only-wet", "only what is wet"),
        taking(0.1..=1000.0, 10.0, 10.0, "kg", filter("lighter-than", "under # kg")),
        taking(0.1..=1000.0, 10.0, 10.0, "kg", filter("heavier-than", "over # kg")),
        trigger("on-hit", Event::Hit, "on a hit"),
        trigger("on-end", Event::End, "at the end"),
        taking(0.1..=10.0, 1.0, 0.5, "s", trigger("on-timer", Event::Timer, "every # s")),
        trigger("on-kill", Event::Kill, "on a kill"),
        watch("on-command", None, true, "on your command"),
        taking(0.2..=12.0, 2.0, 2.0, "m", watch("on-near", None, false, "when a thing is within # m")),
        watch("on-bounce", Some(Ricochet), false, "at each bounce"),
        casting("burst", Casting::Burst, ""),
        casting("continuous", Casting::Continuous, "while held, again and again"),
        casting("charge-up", Casting::ChargeUp, "after charging"),
        casting("self-instant", Casting::SelfInstant, "on you"),
        casting("self-toggle", Casting::SelfToggle, "on you until cast again"),
        casting("self-hold", Casting::SelfHold, "on you while held"),
    ]
}
