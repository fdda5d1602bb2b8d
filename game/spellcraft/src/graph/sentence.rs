//! Reads a spell back in words.

use crate::spell::{Casting, Part, Spell, Stage};
use crate::words::{FilterKind, Meaning, Mobility, Modifier, ShapeFacts, Vocabulary};

const NUMBERS: [&str; 11] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// Such as "An orb of fire that, on a hit, splits into three homing orbs".
pub fn sentence(spell: &Spell, words: &Vocabulary) -> String {
    let stage = &*spell.first;
    let is_timed = matches!(stage.casting, Casting::Continuous | Casting::ChargeUp);
    let opening = is_timed.then(|| said(Meaning::Casting(stage.casting), 1.0, words)).flatten();
    let clauses: Vec<_> = opening.into_iter().chain(delay(stage, words)).chain([phrase(stage, words, true)]).collect();
    let text = clauses.join(", ");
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
    let on_self = match stage.casting {
        Casting::SelfToggle | Casting::SelfHold if is_first => Some(stage.casting),
        casting => (casting.is_on_self() || (is_first && stage.shape.is_none())).then_some(Casting::SelfInstant),
    };
    let on_you = spaced(on_self.and_then(|casting| said(Meaning::Casting(casting), 1.0, words)));
    let shape = stage.shape.as_ref().and_then(|shape| words.shape(&shape.id));
    let subject = match shape {
        Some(shape) if names.is_empty() => noun_phrase(stage, shape, words),
        Some(shape) if on_you.is_empty() => format!("{} with {effects}", noun_phrase(stage, shape, words)),
        Some(shape) => format!("{effects}{on_you}, and {}", noun_phrase(stage, shape, words)),
        None if !names.is_empty() => format!("{effects}{on_you}"),
        None if stage.children().next().is_none() && stage.element.is_none() => "nothing".into(),
        None => format!("a touch{}", of_element(stage, words)),
    };

    let subject = match filters(stage, words) {
        filters if filters.is_empty() => subject,
        filters => format!("{subject} ({filters})"),
    };
    let (is_plural, last) = (fan(stage, shape) > 1, stage.children().count().saturating_sub(1));
    let clauses = stage
        .triggers
        .iter()
        .enumerate()
        .map(|(nth, trigger)| clause(words_of(&trigger.part, words), &trigger.child, words, is_plural, nth < last));
    match clauses.collect::<Vec<_>>().join(" and, ") {
        clauses if clauses.is_empty() => subject,
        clauses => format!("{subject} that, {clauses}"),
    }
}

/// Except is said straight after the filters that it turns round.
fn filters(stage: &Stage, words: &Vocabulary) -> String {
    let described = |filter: &Part| match words.get(&filter.id)?.meaning {
        Meaning::Filter(kind) => Some((kind, words_of(filter, words)?)),
        _ => None,
    };
    let mut others: Vec<_> = stage.filters.iter().filter_map(described).collect();
    let except = others.extract_if(.., |(kind, _)| *kind == FilterKind::Except).last();
    let first = others.iter().map(|(kind, _)| *kind).min();
    let list = |is_turned: bool| {
        let chosen = others.iter().filter(|(kind, _)| (except.is_some() && Some(*kind) == first) == is_turned);
        listed(&chosen.map(|(_, phrase)| phrase.clone()).collect::<Vec<_>>())
    };
    match (&except, list(true), list(false)) {
        (Some((_, except)), turned, rest) if first.is_some() && rest.is_empty() => format!("{turned}, {except}"),
        (Some((_, except)), turned, rest) if first.is_some() => format!("{turned}, {except}, and {rest}"),
        (_, _, rest) => rest,
    }
}

fn words_of(part: &Part, words: &Vocabulary) -> Option<String> {
    words.get(&part.id)?.phrase_for(part.amount.unwrap_or(1.0))
}

fn clause(cue: Option<String>, child: &Stage, words: &Vocabulary, is_plural: bool, more_follow: bool) -> String {
    let every = child.modifiers.every;
    let rarely = spaced(said(Meaning::Modifier(Modifier::Every), every as f32, words).filter(|_| every > 1));
    let when: Vec<_> = cue.map(|cue| cue + &rarely).into_iter().chain(delay(child, words)).collect();
    let when = when.join(" and ");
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
    let object = if more_follow && child.children().next().is_some() { format!("({object})") } else { object };
    format!("{when}, {verb}{ending}{particle} {object}")
}

fn noun_phrase(stage: &Stage, shape: &ShapeFacts, words: &Vocabulary) -> String {
    let (modifiers, is_free) = (&stage.modifiers, shape.mobility != Mobility::Bound);
    let graded = |modifier, amount: f32| said(Meaning::Modifier(modifier), amount, words).filter(|_| amount != 1.0);
    let flagged = |modifier, is_so: bool| said(Meaning::Modifier(modifier), 1.0, words).filter(|_| is_so);
    let moves = stage.moves(shape.mobility);
    let built_in = [
        graded(Modifier::Size, modifiers.size.iter().product()),
        graded(Modifier::Speed, modifiers.speed).filter(|_| moves),
        graded(Modifier::Duration, modifiers.duration),
        // Every page's spell has no damage, so that goes without saying.
        graded(Modifier::Damage, modifiers.damage).filter(|_| modifiers.damage > 0.0),
        graded(Modifier::Force, modifiers.force),
        flagged(Modifier::Ghost, modifiers.ghost),
        flagged(Modifier::Piercing, modifiers.piercing && shape.hits_once),
        flagged(Modifier::Ricochet, modifiers.ricochet && moves),
        flagged(Modifier::Trail, modifiers.trail && moves),
    ];
    let named = modifiers.scripted.iter().chain(&stage.path).map(|part| words_of(part, words));
    let adjectives = built_in.into_iter().chain(named);
    let described: Vec<_> = adjectives.flatten().filter(|_| is_free).chain([shape.noun.clone()]).collect();
    let (described, element) = (described.join(" "), of_element(stage, words));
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

/// The words of the keyword with a built-in meaning.
fn said(meaning: Meaning, amount: f32, words: &Vocabulary) -> Option<String> {
    words.meaning(meaning)?.phrase_for(amount)
}

fn spaced(phrase: Option<String>) -> String {
    phrase.map(|phrase| format!(" {phrase}")).unwrap_or_default()
}

fn delay(stage: &Stage, words: &Vocabulary) -> Option<String> {
    said(Meaning::Modifier(Modifier::Delay), stage.modifiers.delay, words).filter(|_| stage.modifiers.delay > 0.0)
}

fn of_element(stage: &Stage, words: &Vocabulary) -> String {
    spaced(stage.element.and_then(|element| said(Meaning::Element(element), 1.0, words)))
}

fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}
