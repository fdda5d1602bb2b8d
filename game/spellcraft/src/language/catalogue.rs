//! One language's messages: the game's, and then each pack's.

use super::checking::messages_in;
use fluent_bundle::{concurrent::FluentBundle, FluentArgs as Arguments, FluentResource, FluentValue};
use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::{LazyLock, Mutex, PoisonError};

/// It has a folder for each language, named by its tag.
pub const FOLDER: &str = "data/languages";
/// English with each vowel doubled and accented. It shows what does not fit, and any text that is in no message.
pub const PSEUDO: &str = "pseudo";

pub const ENGLISH: &str = "en";
/// The messages that the code names. They are built in, so that every message has an answer before any file has loaded.
pub(super) const BUILT_IN: [&str; 2] =
    [include_str!("../../../../data/languages/en/game.ftl"), include_str!("../../../../data/languages/en/grammar.ftl")];

/// The texts of some Fluent files.
#[derive(Clone, Default)]
pub struct Sources {
    pub own: Vec<String>,
    /// Those by which a designer's words are found.
    pub english: Vec<String>,
}

struct Layer {
    bundle: FluentBundle<FluentResource>,
    /// The ids of the messages with each English text.
    ids: HashMap<String, Vec<String>>,
    /// The messages with no arguments that have been asked for, by their ids.
    known: Mutex<HashMap<String, Option<&'static str>>>,
}

pub struct Language {
    pub tag: String,
    /// Code is answered by the first alone, so that no pack can change the game's own messages.
    layers: Vec<Layer>,
}

/// Each text is kept once, however often the language changes.
fn kept(text: String) -> &'static str {
    static ALL: LazyLock<Mutex<HashSet<&'static str>>> = LazyLock::new(Mutex::default);
    let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
    let own = all.get(&*text).copied().unwrap_or_else(|| text.leak());
    all.insert(own);
    own
}

fn stretched(text: &str) -> Cow<'_, str> {
    let accented = |letter| "aeiouAEIOU".find(letter).and_then(|place| "áéíóúÁÉÍÓÚ".chars().nth(place));
    text.chars().flat_map(|letter| accented(letter).map_or(vec![letter], |own| vec![own; 2])).collect()
}

fn with_comma<M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(number.as_string().replace('.', ","))
}

impl Layer {
    /// An entry that cannot be read is left out.
    fn new(tag: &str, own: &[String], english: &[String]) -> Self {
        // A language that has no plural rules gets those of English.
        let locale = tag.parse().ok().filter(|_| tag != PSEUDO).or(ENGLISH.parse().ok());
        let mut bundle = FluentBundle::new_concurrent(locale.into_iter().collect());
        // The engine would draw the marks that isolate an argument as boxes.
        bundle.set_use_isolating(false);
        bundle.set_transform((tag == PSEUDO).then_some(stretched));
        for text in own {
            bundle.add_resource_overriding(FluentResource::try_new(text.clone()).unwrap_or_else(|(rest, _)| rest));
        }
        let mut layer = Self { bundle, ids: HashMap::new(), known: Mutex::default() };
        if layer.format("language-decimal-mark", None).is_some_and(|mark| mark == ",") {
            layer.bundle.set_formatter(Some(with_comma));
        }
        for (id, words) in english.iter().flat_map(|text| messages_in(text).0) {
            words.into_iter().for_each(|words| layer.ids.entry(words).or_default().push(id.clone()));
        }
        layer
    }

    /// None too if it names what is not there.
    fn format(&self, id: &str, arguments: Option<&Arguments>) -> Option<String> {
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, arguments, &mut faults);
        faults.is_empty().then(|| text.into())
    }

    /// A word that changes with its place in a sentence is given in its plainest form.
    fn text(&self, id: &str) -> Option<&'static str> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        known.get(id).copied().unwrap_or_else(|| {
            let plain = self.format(id, Some(&crate::arguments!(case = "", gender = "", count = 1))).map(kept);
            *known.entry(id.into()).or_insert(plain)
        })
    }

    fn attribute(&self, id: &str, name: &str) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.get_attribute(name)?.value();
        Some(self.bundle.format_pattern(pattern, None, &mut Vec::new()).into())
    }
}

impl Language {
    pub fn new(tag: &str, layers: &[Sources]) -> Self {
        let layer = |(nth, sources): (usize, &Sources)| {
            let built_in = BUILT_IN.iter().filter(|_| nth == 0 && tag != ENGLISH).map(|&text| text.to_owned());
            let english: Vec<_> = built_in.chain(sources.english.iter().cloned()).collect();
            Layer::new(tag, if tag == PSEUDO { &english } else { &sources.own }, &english)
        };
        Self { tag: tag.into(), layers: layers.iter().enumerate().map(layer).collect() }
    }

    pub(super) fn text(&self, id: &str) -> Option<&'static str> {
        self.layers.first().filter(|layer| layer.bundle.has_message(id))?.text(id)
    }

    pub fn message(&self, id: &str, arguments: &Arguments) -> Option<String> {
        self.layers.first()?.format(id, Some(arguments))
    }

    /// The layer and the id of the message that translates some words.
    fn find(&self, family: &str, english: &str) -> Option<(&Layer, &str)> {
        self.layers.iter().find_map(|layer| {
            let is_it = |id: &&String| id.split('-').next() == Some(family) && layer.bundle.has_message(id);
            Some((layer, layer.ids.get(english.trim())?.iter().find(is_it)?.as_str()))
        })
    }

    pub(super) fn translated(&self, family: &str, english: &str) -> Option<&'static str> {
        self.find(family, english).and_then(|(layer, id)| layer.text(id))
    }

    pub(super) fn inflected(&self, family: &str, english: &str, arguments: &Arguments) -> Option<String> {
        self.find(family, english).and_then(|(layer, id)| layer.format(id, Some(arguments)))
    }

    pub(super) fn gender_of(&self, noun: &str) -> Option<String> {
        self.find("noun", noun).and_then(|(layer, id)| layer.attribute(id, "gender"))
    }

    pub(super) fn case_after(&self, id: &str) -> Option<String> {
        self.layers.first()?.attribute(id, "case")
    }
}
