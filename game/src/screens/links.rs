//! Links to a seed, a spell, a page, a challenge or a blueprint.

use super::{
    code::{code_of, read_code, CodeKind},
    wrong_files::objection_to_pasting,
};
use spellcraft::tr;
use spellcraft::{blueprint::Blueprint, tower::Seed};

/// After the `#`, so that no server sees it or limits its length. With no site to link to, the value serves alone.
pub(crate) fn link(site: Option<&str>, option: &str, value: String) -> String {
    site.map_or(value.clone(), |site| format!("{site}#{option}={value}"))
}

/// A link to a spell or a page, or else its code, and what to say once that is copied.
pub(crate) fn link_or_code(site: Option<&str>, what: &str, json: &str) -> Result<(String, String), String> {
    let said = match site {
        Some(_) => tr!("links-copied-link", what),
        None => tr!("links-copied-code", what),
    };
    Ok((link(site, what, code_of(CodeKind::Spell, json)?), said))
}

pub(crate) fn challenge_link(site: Option<&str>, json: &str) -> Result<String, String> {
    Ok(link(site, "challenge", code_of(CodeKind::Challenge, json)?))
}

/// With no site to link to, its code.
pub fn blueprint_link(site: Option<&str>, blueprint: &Blueprint) -> Result<String, String> {
    Ok(link(site, "blueprint", code_of(CodeKind::Blueprint, &blueprint.write())?))
}

/// The JSON of a code, or of what a link has in its place.
fn json_of(kind: CodeKind, code: &str) -> Result<String, String> {
    read_code(kind, code).unwrap_or_else(|| Err(tr!("links-code-missing-cut").into()))
}

pub(crate) fn challenge_json(code: &str) -> Result<String, String> {
    json_of(CodeKind::Challenge, code)
}

pub(crate) fn blueprint_of(code: &str) -> Result<Blueprint, String> {
    Blueprint::read(&json_of(CodeKind::Blueprint, code)?)
}

/// The words of a message, if it is meant to bring a code of some kind. `option` is what a link calls that kind.
fn words_with<'a>(kind: CodeKind, option: &str, message: &'a str) -> Option<&'a str> {
    let words = split_at_json(message).0;
    // A code of an unknown kind is left to the spells' reader, unless a link says what it is.
    let has_code = || read_code(kind, words).is_some() && read_code(CodeKind::Spell, words).is_none();
    (option_in(message, option).is_some() || has_code()).then_some(words)
}

/// The JSON of the challenge in a message. None if it is not meant to bring one.
pub(crate) fn challenge_in(message: &str) -> Option<Result<String, String>> {
    words_with(CodeKind::Challenge, "challenge", message).map(challenge_json)
}

/// The blueprint in a message or a file. None if it is not meant to bring one.
pub fn blueprint_in(message: &str) -> Option<Result<Blueprint, String>> {
    words_with(CodeKind::Blueprint, "blueprint", message).map(blueprint_of)
}

/// Without what the sentence round a link may have added to it.
pub(crate) fn without_punctuation(text: &str) -> &str {
    text.trim().trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '`', '*', '_', '”', '’', '»'])
}

/// The words of a message, and the JSON that follows them. A spell's name may look like a link or a code.
fn split_at_json(message: &str) -> (&str, &str) {
    let start = message.find('{').filter(|&start| message[start..].contains("\"format\""));
    message.split_at(start.unwrap_or(message.len()))
}

/// The value that a link in a message gives an option.
pub(crate) fn option_in(message: &str, option: &str) -> Option<String> {
    split_at_json(message).0.split_whitespace().find_map(|word| {
        let (_, options) = without_punctuation(word).split_once('#')?;
        form_urlencoded::parse(options.as_bytes()).find(|(name, _)| name == option).map(|(_, value)| value.into())
    })
}

/// The seed that some options give, as a player would type it.
pub(crate) fn seed_among(option: impl Fn(&str) -> Option<String>) -> Option<String> {
    Some(option("seed")? + &option("edition").map(|edition| format!("-{edition}")).unwrap_or_default())
}

/// The spell or the page that some options give.
pub(crate) fn spell_among(option: impl Fn(&str) -> Option<String>) -> Option<String> {
    option("spell").or_else(|| option("page"))
}

/// The JSON that a message has as a code, as a link or as itself, whatever words are round it.
fn json_in(message: &str) -> Option<Result<String, String>> {
    let (words, json) = split_at_json(message);
    let linked = || spell_among(|name| option_in(message, name)).filter(|value| !value.is_empty()).map(Ok);
    let plain = || {
        let mut values = serde_json::Deserializer::from_str(json).into_iter::<serde::de::IgnoredAny>();
        // What is wrong with it is for its reader to say.
        let end = values.next()?.map_or(json.trim_end().trim_end_matches('`').len(), |_| values.byte_offset());
        Some(Ok(json[..end].to_owned()))
    };
    read_code(CodeKind::Spell, words).or_else(linked).or_else(plain)
}

/// Whether a message is meant to bring a spell or a page.
pub(crate) fn has_spell(message: &str) -> bool {
    json_in(message).is_some()
}

/// The JSON of the spell or the page in a message. One with neither is left for their readers to refuse.
pub(crate) fn shared_json(message: String) -> Result<String, String> {
    let json = json_in(&message).unwrap_or(Ok(message))?;
    objection_to_pasting(&json).map_or(Ok(json), Err)
}

/// What is in the title screen's box, which may be a link. None if it is empty.
pub(crate) fn typed_seed(typed: &str) -> Option<Result<Seed, String>> {
    let text = seed_among(|name| option_in(typed, name)).unwrap_or_else(|| without_punctuation(typed).into());
    (!typed.trim().is_empty()).then(|| text.parse())
}
