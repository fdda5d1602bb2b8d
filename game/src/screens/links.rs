//! Links to a seed, a spell or a page.

use super::code::{code_of, read_code};
use spellcraft::tower::Seed;

/// After the `#`, so that no server sees it or limits its length. With no site to link to, the value serves alone.
pub(crate) fn link(site: Option<&str>, option: &str, value: String) -> String {
    site.map_or(value.clone(), |site| format!("{site}#{option}={value}"))
}

/// A link to a spell or a page, or else its code, and what to say once that is copied.
pub(crate) fn link_or_code(site: Option<&str>, what: &str, json: &str) -> Result<(String, String), String> {
    let said = match site {
        Some(_) => format!("Copied a link to this {what}. It can also be pasted into the game."),
        None => format!("Copied a code for this {what}, to paste into the game."),
    };
    Ok((link(site, what, code_of(json)?), said))
}

/// Without what the sentence round a link may have added to it.
pub(crate) fn without_punctuation(text: &str) -> &str {
    text.trim().trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '>', '"', '\'', '`'])
}

/// The value that a link gives an option.
pub(crate) fn option_in(link: &str, option: &str) -> Option<String> {
    let (_, options) = without_punctuation(link).split_once('#').filter(|(address, _)| !address.contains('{'))?;
    form_urlencoded::parse(options.as_bytes()).find(|(name, _)| name == option).map(|(_, value)| value.into())
}

/// The seed that some options give, as a player would type it.
pub(crate) fn seed_among(option: impl Fn(&str) -> Option<String>) -> Option<String> {
    Some(option("seed")? + &option("edition").map(|edition| format!("-{edition}")).unwrap_or_default())
}

/// The spell or the page that some options give.
pub(crate) fn spell_among(option: impl Fn(&str) -> Option<String>) -> Option<String> {
    option("spell").or_else(|| option("page"))
}

pub(crate) fn is_code(text: &str) -> bool {
    read_code(text).is_some()
}

/// The JSON of a spell or a page, from a link, a code or itself.
pub(crate) fn shared_json(text: String) -> Result<String, String> {
    let text = spell_among(|name| option_in(&text, name)).unwrap_or(text);
    read_code(&text).unwrap_or(Ok(text))
}

/// What is in the title screen's box, which may be a link. None if it is empty.
pub(crate) fn typed_seed(typed: &str) -> Option<Result<Seed, String>> {
    let text = seed_among(|name| option_in(typed, name)).unwrap_or_else(|| without_punctuation(typed).into());
    (!typed.trim().is_empty()).then(|| text.parse())
}
