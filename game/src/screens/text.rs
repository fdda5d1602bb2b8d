//! Words as the screens show them.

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

/// A button's words, with its key if it has one.
pub(crate) fn with_key(words: &str, key: &str) -> String {
    match key {
        "" => words.into(),
        // Hard against the round brackets, it would not be seen.
        "[" | "]" => format!("{words} ( {key} )"),
        key => format!("{words} ({key})"),
    }
}
