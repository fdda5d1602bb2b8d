//! Reads a spell back in words.

use crate::{
    spell::{Casting, Element, Event, Path, Spell, Stage, Trigger},
    words::{Mobility, ShapeFacts, Vocabulary},
};

const NUMBERS: [&str; 11] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// Such as "An orb of fire that, on a hit, splits into three homing orbs".
pub fn sentence(spell: &Spell, words: &Vocabulary) -> String {
    let stage = &*spell.first;
    let opening = match stage.casting {
        Casting::Continuous => "while held, again and again, ",
        Casting::ChargeUp => "after charging, ",
        _ => "",
    };
    let delay =
        if stage.modifiers.delay > 0.0 { format!("after {} s, ", stage.modifiers.delay) } else { String::new() };
    let text = format!("{opening}{delay}{}", phrase(stage, words, true));
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn phrase(stage: &Stage, words: &Vocabulary, is_first: bool) -> String {
    let names: Vec<_> = stage
        .effects
        .iter()
        .map(|effect| words.get(&effect.id).map_or(&*effect.id, |word| &word.name).to_lowercase())
        .collect();
    let effects = listed(&names);
    let on_you = match stage.casting {
        Casting::SelfToggle if is_first => " on you until cast again",
        Casting::SelfHold if is_first => " on you while held",
        casting if casting.is_on_self() || (is_first && stage.shape.is_none()) => " on you",
        _ => "",
    };
    let shape = stage.shape.as_ref().and_then(|shape| words.shape(&shape.id));
    let subject = match shape {
        Some(shape) if names.is_empty() => noun_phrase(stage, shape),
        Some(shape) if on_you.is_empty() => format!("{} with {effects}", noun_phrase(stage, shape)),
        Some(shape) => format!("{effects}{on_you}, and {}", noun_phrase(stage, shape)),
        None if !names.is_empty() => format!("{effects}{on_you}"),
        None if stage.triggers.is_empty() && stage.element.is_none() => "nothing".into(),
        None => format!("a touch{}", of_element(stage)),
    };

    let is_plural = fan(stage, shape) > 1;
    let last = stage.triggers.len().saturating_sub(1);
    let clauses = stage.triggers.iter().enumerate().map(|(nth, trigger)| clause(trigger, words, is_plural, nth < last));
    match clauses.collect::<Vec<_>>().join(" and, ") {
        clauses if clauses.is_empty() => subject,
        clauses => format!("{subject} that, {clauses}"),
    }
}

fn clause(trigger: &Trigger, words: &Vocabulary, is_plural: bool, more_follow: bool) -> String {
    let child = &*trigger.child;
    let mut when = match trigger.event {
        Event::OnHit => "on a hit".to_owned(),
        Event::OnEnd => "at the end".to_owned(),
        Event::OnTimer { seconds } => format!("every {seconds} s"),
        Event::OnKill => "on a kill".to_owned(),
    };
    if child.modifiers.delay > 0.0 {
        when += &format!(" and after {} s", child.modifiers.delay);
    }
    let shape = child.shape.as_ref().and_then(|shape| words.shape(&shape.id));
    let (verb, particle) = match child.casting {
        Casting::Continuous => ("keep", " casting"),
        Casting::ChargeUp => ("charge", " up"),
        _ if fan(child, shape) > 1 => ("split", " into"),
        _ if shape.is_some() => ("release", ""),
        _ => ("cast", ""),
    };
    let (ending, object) = (if is_plural { "" } else { "s" }, phrase(child, words, false));
    // Without brackets, what follows would seem to belong to the child.
    let object = if more_follow && !child.triggers.is_empty() { format!("({object})") } else { object };
    format!("{when}, {verb}{ending}{particle} {object}")
}

fn noun_phrase(stage: &Stage, shape: &ShapeFacts) -> String {
    let (modifiers, is_free) = (&stage.modifiers, shape.mobility != Mobility::Bound);
    let graded = |amount: f32, less, more| (amount != 1.0).then_some(if amount < 1.0 { less } else { more });
    let moves = stage.moves(shape.mobility);
    let adjectives = [
        graded(modifiers.size.iter().product(), "small", "large"),
        graded(modifiers.speed, "slow", "swift").filter(|_| moves),
        graded(modifiers.duration, "brief", "lasting"),
        // Every page's spell has no damage, so that goes without saying.
        graded(modifiers.damage, "gentle", "fierce").filter(|_| modifiers.damage > 0.0),
        graded(modifiers.force, "soft", "forceful"),
        modifiers.ghost.then_some("ghostly"),
        (modifiers.piercing && shape.hits_once).then_some("piercing"),
        (modifiers.ricochet && moves).then_some("bouncing"),
        (modifiers.trail && moves).then_some("trailing"),
        match stage.path {
            Path::Straight => None,
            Path::Curve => Some("curving"),
            Path::ZigZag => Some("zig-zagging"),
            Path::Upwards => Some("rising"),
            Path::Homing => Some("homing"),
            Path::Boomerang => Some("returning"),
        },
    ];
    let described: Vec<_> = adjectives.into_iter().flatten().filter(|_| is_free).chain([shape.noun.as_str()]).collect();
    let (described, element) = (described.join(" "), of_element(stage));
    match fan(stage, Some(shape)) as usize {
        1 if described.starts_with(['a', 'e', 'i', 'o', 'u']) => format!("an {described}{element}"),
        1 => format!("a {described}{element}"),
        many => {
            format!("{} {described}s{element}", NUMBERS.get(many - 2).map_or(many.to_string(), |&word| word.into()))
        }
    }
}

fn fan(stage: &Stage, shape: Option<&ShapeFacts>) -> u32 {
    shape.filter(|shape| shape.mobility != Mobility::Bound).map_or(1, |_| stage.modifiers.split.max(1))
}

fn of_element(stage: &Stage) -> &'static str {
    match stage.element {
        None => "",
        Some(Element::Fire) => " of fire",
        Some(Element::Ice) => " of ice",
        Some(Element::Lightning) => " of lightning",
        Some(Element::Arcane) => " of arcane light",
    }
}

fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
