//! Words as the screens show them, and links.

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
