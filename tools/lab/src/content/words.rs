//! The words of one line of an edit list.

use serde_json::Value;

/// A word is JSON, such as `"Crate 2"` or `[0, 1, 0]`, or else bare text up to the next space.
pub struct Words<'a>(pub &'a str);

impl Words<'_> {
    pub fn is_empty(&self) -> bool {
        self.0.trim().is_empty()
    }

    pub fn value(&mut self) -> Result<Value, String> {
        let rest = self.0.trim_start();
        if rest.starts_with(['"', '[']) {
            let mut values = serde_json::Deserializer::from_str(rest).into_iter();
            let value = values.next().and_then(Result::ok);
            self.0 = &rest[values.byte_offset()..];
            return value.ok_or_else(|| format!("a quote or a list is not well formed in {rest}"));
        }
        let word = self.bare(char::is_whitespace).ok_or("the line ends too soon")?;
        Ok(serde_json::from_str(word).unwrap_or_else(|_| word.into()))
    }

    pub fn text(&mut self) -> Result<String, String> {
        self.value().map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned))
    }

    /// `field=value`.
    pub fn setting(&mut self) -> Result<(String, Value), String> {
        let name = self.bare(|letter| letter == '=' || letter.is_whitespace()).unwrap_or_default().to_owned();
        self.0 = self.0.trim_start().strip_prefix('=').ok_or_else(|| format!("{name:?} needs = and a value"))?;
        Ok((name, self.value()?))
    }

    fn bare(&mut self, ends: impl Fn(char) -> bool) -> Option<&str> {
        let rest = self.0.trim_start();
        let word;
        (word, self.0) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        Some(word).filter(|word| !word.is_empty())
    }
}
