//! Reads a spell back in words. This walks its stages, and each language's `grammar.ftl` has the order and the forms.

use crate::language::{case_after, gender_of, inflected, listed, message, written, Arguments};
use crate::spell::{Casting, Part, Spell, Stage};
use crate::words::{FilterKind, Meaning, Mobility, Modifier, ShapeFacts, Vocabulary, Word};
use crate::{arguments, tr};

/// What a word must agree with.
#[derive(Clone, Copy)]
struct Inflection<'a> {
    case: &'a str,
    gender: &'a str,
    count: u32,
}

const PLAIN: Inflection = Inflection { case: "", gender: "", count: 1 };

impl Inflection<'_> {
    fn with(self, mut arguments: Arguments<'static>) -> Arguments<'static> {
        let Self { case, gender, count } = self;
        arguments!(case, gender, count).into_iter().for_each(|(name, value)| arguments.set(name, value));
        arguments
    }

    /// Without the spaces that an empty argument leaves.
    fn say(self, id: &str, arguments: Arguments<'static>) -> String {
        let text = message(id, &self.with(arguments));
        text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").replace(" ,", ",")
    }

    fn of(self, word: Option<&Word>, amount: f32) -> Option<String> {
        Some(
            inflected("phrase", word?.phrase_for(amount)?, &self.with(arguments!(amount)))
                .replace('#', &written(amount)),
        )
    }

    fn of_part(self, part: &Part, words: &Vocabulary) -> Option<String> {
        self.of(words.get(&part.id), part.amount.unwrap_or(1.0))
    }

    fn join(self, id: &str, items: impl Iterator<Item = String>) -> String {
        items.reduce(|before, next| self.say(id, arguments!(before, next))).unwrap_or_default()
    }
}

/// Such as "An orb of fire that, on a hit, splits into three homing orbs".
pub fn sentence(spell: &Spell, words: &Vocabulary) -> String {
    let stage = &*spell.first;
    let is_timed = matches!(stage.casting, Casting::Continuous | Casting::ChargeUp);
    let opening = PLAIN.of(words.meaning(Meaning::Casting(stage.casting)).filter(|_| is_timed), 1.0);
    let clauses = opening.into_iter().chain(delay(stage, words)).chain([phrase(stage, words, true, "")]);
    let text = PLAIN.join("sentence-opening", clauses);
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn effects(stage: &Stage, words: &Vocabulary, case: &str) -> String {
    let name = |effect: &Part| words.get(&effect.id).map_or(&*effect.id, |word| &word.name).to_lowercase();
    let form = Inflection { case, ..PLAIN }.with(Arguments::new());
    listed(&stage.effects.iter().map(|effect| inflected("effect", &name(effect), &form)).collect::<Vec<_>>())
}

fn phrase(stage: &Stage, words: &Vocabulary, is_first: bool, case: &str) -> String {
    let on_self = match stage.casting {
        Casting::SelfToggle | Casting::SelfHold if is_first => Some(stage.casting),
        casting => (casting.is_on_self() || (is_first && stage.shape.is_none())).then_some(Casting::SelfInstant),
    };
    let on_you =
        PLAIN.of(on_self.and_then(|casting| words.meaning(Meaning::Casting(casting))), 1.0).unwrap_or_default();
    let facts = stage.shape.as_ref().and_then(|shape| words.shape(&shape.id));
    let gender = facts.map(|shape| gender_of(&shape.noun)).unwrap_or_default();
    let form = Inflection { case, gender: &gender, count: fan(stage, facts) };
    let subject = match facts.map(|shape| noun_phrase(stage, shape, words, form)) {
        Some(shape) if stage.effects.is_empty() => shape,
        Some(shape) if on_you.is_empty() => {
            form.say("sentence-with", arguments!(shape, effects = effects(stage, words, &case_after("sentence-with"))))
        }
        Some(shape) => {
            form.say("sentence-effects-and-shape", arguments!(effects = effects(stage, words, case), on_you, shape))
        }
        None if !stage.effects.is_empty() => {
            form.say("sentence-effects", arguments!(effects = effects(stage, words, case), on_you))
        }
        None if stage.children().next().is_none() && stage.element.is_none() => {
            form.say("sentence-nothing", Arguments::new())
        }
        None => form.say("sentence-touch", arguments!(element = of_element(stage, words, form))),
    };
    let subject = match filters(stage, words) {
        filters if filters.is_empty() => subject,
        filters => tr!("sentence-filtered", subject, filters),
    };
    let last = stage.children().count().saturating_sub(1);
    let clauses = stage.triggers.iter().enumerate();
    let clauses =
        clauses.map(|(nth, own)| clause(PLAIN.of_part(&own.part, words), &own.child, words, form, nth < last));
    match form.join("sentence-clauses", clauses) {
        clauses if clauses.is_empty() => subject,
        clauses => form.say("sentence-that", arguments!(subject, clauses)),
    }
}

/// Except is said straight after the filters that it turns round.
fn filters(stage: &Stage, words: &Vocabulary) -> String {
    let described = |filter: &Part| match words.get(&filter.id)?.meaning {
        Meaning::Filter(kind) => Some((kind, PLAIN.of_part(filter, words)?)),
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
        (Some((_, except)), turned, rest) if first.is_some() && rest.is_empty() => {
            tr!("sentence-except", turned, except)
        }
        (Some((_, except)), turned, rest) if first.is_some() => tr!("sentence-except-and", turned, except, rest),
        (_, _, rest) => rest,
    }
}

fn clause(
    trigger: Option<String>,
    child: &Stage,
    words: &Vocabulary,
    subject: Inflection,
    more_follow: bool,
) -> String {
    let every = child.modifiers.every;
    let rarely = PLAIN.of(words.meaning(Meaning::Modifier(Modifier::Every)).filter(|_| every > 1), every as f32);
    let cue =
        trigger.map(|trigger| PLAIN.say("sentence-cue", arguments!(trigger, rarely = rarely.unwrap_or_default())));
    let when = match (cue, delay(child, words)) {
        (Some(cue), Some(delay)) => tr!("sentence-cue-and-delay", cue, delay),
        (cue, delay) => cue.or(delay).unwrap_or_default(),
    };
    let shape = child.shape.as_ref().and_then(|shape| words.shape(&shape.id));
    let verb = match child.casting {
        Casting::Continuous => "sentence-keeps-casting",
        Casting::ChargeUp => "sentence-charges",
        _ if fan(child, shape) > 1 => "sentence-splits",
        _ if shape.is_some() => "sentence-releases",
        _ => "sentence-casts",
    };
    let object = phrase(child, words, false, &case_after(verb));
    // Without brackets, what follows would seem to belong to the child.
    let object =
        if more_follow && child.children().next().is_some() { tr!("sentence-brackets", object) } else { object };
    subject.say(verb, arguments!(when, object))
}

fn noun_phrase(stage: &Stage, shape: &ShapeFacts, words: &Vocabulary, form: Inflection) -> String {
    let (modifiers, is_free) = (&stage.modifiers, shape.mobility != Mobility::Bound);
    let said = |modifier, amount: f32| form.of(words.meaning(Meaning::Modifier(modifier)), amount);
    let graded = |modifier, amount: f32| (amount != 1.0).then(|| said(modifier, amount))?;
    let flagged = |modifier, is_so: bool| is_so.then(|| said(modifier, 1.0))?;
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
    let named = modifiers.scripted.iter().chain(&stage.path).map(|part| form.of_part(part, words));
    let adjectives = form.join("sentence-adjectives", built_in.into_iter().chain(named).flatten().filter(|_| is_free));
    let noun = inflected("noun", &shape.noun, &form.with(Arguments::new()));
    let vowel = if adjectives.is_empty() { &noun } else { &adjectives }.starts_with(['a', 'e', 'i', 'o', 'u']);
    form.say("sentence-shape", arguments!(vowel, adjectives, noun, element = of_element(stage, words, form)))
}

fn fan(stage: &Stage, shape: Option<&ShapeFacts>) -> u32 {
    shape.filter(|shape| shape.mobility != Mobility::Bound).map_or(1, |_| stage.modifiers.split.max(1))
}

fn delay(stage: &Stage, words: &Vocabulary) -> Option<String> {
    let seconds = stage.modifiers.delay;
    PLAIN.of(words.meaning(Meaning::Modifier(Modifier::Delay)).filter(|_| seconds > 0.0), seconds)
}

fn of_element(stage: &Stage, words: &Vocabulary, form: Inflection) -> String {
    form.of(stage.element.and_then(|element| words.meaning(Meaning::Element(element))), 1.0).unwrap_or_default()
}
