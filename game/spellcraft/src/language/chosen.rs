//! The language that a thread has chosen, and every way to ask it for words.

use super::catalogue::{Language, Sources, BUILT_IN, ENGLISH};
use crate::tr;
use fluent_bundle::FluentArgs as Arguments;
use std::cell::RefCell;
use std::sync::{Arc, LazyLock};
use unicode_normalization::{char::is_combining_mark, UnicodeNormalization};

static FALLBACK: LazyLock<Language> =
    LazyLock::new(|| Language::new(ENGLISH, &[Sources { own: BUILT_IN.map(Into::into).into(), english: Vec::new() }]));

thread_local! {
    static CHOSEN: RefCell<Option<Arc<Language>>> = const { RefCell::new(None) };
}

/// With none, it is English.
pub fn choose(language: Option<Arc<Language>>) {
    CHOSEN.set(language);
}

pub fn chosen_tag() -> String {
    in_chosen(|language| Some(language.tag.clone())).unwrap_or(ENGLISH.into())
}

/// The first of the tags that someone `wants` for which there is a language, if only of another region.
pub fn negotiate<'a>(wants: impl IntoIterator<Item = &'a str>, tags: &[String]) -> Option<&String> {
    let main = |tag: &str| tag.split(['-', '_', '.']).next().unwrap_or_default().to_lowercase();
    wants.into_iter().find_map(|wanted| {
        let exact = tags.iter().find(|tag| tag.eq_ignore_ascii_case(wanted));
        exact.or_else(|| tags.iter().find(|tag| main(tag) == main(wanted)))
    })
}

fn in_chosen<T>(find: impl FnOnce(&Language) -> Option<T>) -> Option<T> {
    CHOSEN.with_borrow(|chosen| find(chosen.as_ref()?))
}

fn in_either<T>(find: impl Fn(&Language) -> Option<T>) -> Option<T> {
    in_chosen(&find).or_else(|| find(&FALLBACK))
}

#[doc(hidden)]
pub fn text(id: &'static str) -> &'static str {
    in_either(|language| language.text(id)).unwrap_or(id)
}

#[doc(hidden)]
pub fn message(id: &str, arguments: &Arguments) -> String {
    in_either(|language| language.message(id, arguments)).unwrap_or_else(|| id.into())
}

/// For words that are kept in a level beside a designer's, and [`translated`] when they show.
pub fn english(id: &'static str) -> &'static str {
    FALLBACK.text(id).unwrap_or(id)
}

/// The message of a family that is named after a key, such as `glyph-ember` for "Ember". With no such message, the key itself.
pub fn named<'a>(family: &str, key: &'a str) -> &'a str {
    in_either(|language| language.text(&id_for(family, key))).unwrap_or(key)
}

pub fn id_for(family: &str, key: &str) -> String {
    let words = key.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(family.to_owned(), |id, word| id + "-" + &word.to_ascii_lowercase())
}

/// A designer's words, if a message of the family has them as its English. Any others stay as they were typed.
pub fn translated<'a>(family: &str, english: &'a str) -> &'a str {
    in_chosen(|language| language.translated(family, english)).unwrap_or(english)
}

/// The same for words that change with their place in a sentence.
pub(crate) fn inflected(family: &str, english: &str, arguments: &Arguments) -> String {
    in_chosen(|language| language.inflected(family, english, arguments)).unwrap_or_else(|| english.into())
}

/// The attribute `.gender` of a shape's noun. English has none.
pub(crate) fn gender_of(noun: &str) -> String {
    in_chosen(|language| language.gender_of(noun)).unwrap_or_default()
}

/// The attribute `.case` of a message: the case that its object is put in.
pub(crate) fn case_after(id: &str) -> String {
    in_chosen(|language| language.case_after(id)).unwrap_or_default()
}

/// With the language's decimal mark.
pub fn written(number: impl std::fmt::Display) -> String {
    number.to_string().replace('.', tr!("language-decimal-mark"))
}

/// Such as "A, B and C".
pub fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => tr!("list-and", most = most.join(tr!("list-separator")), last),
    }
}

/// As a search compares it: in small letters, with no accents and no hyphens.
pub fn folded(text: &str) -> String {
    text.trim().nfd().filter(|&letter| !is_combining_mark(letter)).collect::<String>().to_lowercase().replace('-', " ")
}
