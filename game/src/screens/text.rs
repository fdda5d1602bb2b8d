//! Words as the screens show them, and links.

use spellcraft::tower::Seed;

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A spell of 512 nodes would read back as pages.
pub(crate) fn shortened(mut text: String) -> String {
    const LONGEST: usize = 260;
    if let Some((end, _)) = text.char_indices().nth(LONGEST) {
        text.replace_range(end.., "...");
    }
    text
}

/// After the `#`, so that no server sees it or limits its length.
pub(crate) fn link(site: Option<&str>, option: &str, value: &str) -> String {
    let value: String = form_urlencoded::byte_serialize(value.as_bytes()).collect();
    format!("{}#{option}={value}", site.unwrap_or_default())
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

/// What is in the title screen's box, which may be a link. None if it is empty.
pub(crate) fn typed_seed(typed: &str) -> Option<Result<Seed, String>> {
    let text = seed_among(|name| option_in(typed, name)).unwrap_or_else(|| without_punctuation(typed).into());
    (!typed.trim().is_empty()).then(|| text.parse())
}
