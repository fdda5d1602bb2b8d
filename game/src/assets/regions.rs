//! The one reader of the engine's text form of scenes and materials, in which each line is a brace or a region:
//! `Name[Field<kind:value>Other<str:"text">]`, followed by `{}` if no regions are inside it.
//!
//! The engine's own reader keeps its tree private, fetches all that a file uses, and trusts it.

use crate::prelude::Uuid;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("it is not in the engine's text form")]
    NotText,
    #[error("its line {0} is damaged")]
    Damaged(usize),
    #[error("it is cut short")]
    CutShort,
}

#[derive(Clone, Copy, Default)]
pub struct Region<'a> {
    /// How many regions it is inside.
    pub depth: usize,
    pub name: &'a str,
    pub is_leaf: bool,
    pub line: usize,
    fields: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub struct RegionField<'a> {
    pub name: &'a str,
    pub kind: &'a str,
    /// As it is written, so a string has its quotes.
    pub value: &'a str,
}

/// The engine skips spaces in a name, so one with a space could pass for another.
fn is_name(text: &str) -> bool {
    !text.bytes().any(|byte| byte.is_ascii_whitespace() || b"[]{}<>\"".contains(&byte))
}

/// The first of some fields, and the rest.
fn split_field(fields: &str) -> Option<(RegionField<'_>, &str)> {
    let (name, rest) = fields.split_once('<')?;
    let (kind, rest) = rest.split_once(':')?;
    let length = match kind {
        // A backslash escapes a quote, and never itself.
        "str" => rest.strip_prefix('"')?.match_indices('"').find(|&(at, _)| !rest[..=at].ends_with('\\'))?.0 + 2,
        _ => rest.find('>')?,
    };
    let (value, rest) = rest.split_at(length);
    let is_plain = is_name(name) && is_name(kind) && (kind == "str" || !value.contains(['"', '{', '}']));
    is_plain.then_some((RegionField { name, kind, value }, rest.strip_prefix('>')?))
}

impl<'a> Region<'a> {
    /// As far as they can be read.
    pub fn fields(&self) -> impl Iterator<Item = RegionField<'a>> {
        std::iter::successors(split_field(self.fields), |(_, rest)| split_field(rest)).map(|(field, _)| field)
    }

    /// Whether its name and all its fields can be read, so that nothing hides in its line.
    pub fn is_sound(&self) -> bool {
        let last = std::iter::successors(split_field(self.fields), |(_, rest)| split_field(rest)).last();
        is_name(self.name) && last.map_or(self.fields, |(_, rest)| rest).is_empty()
    }

    pub fn field(&self, name: &str) -> Option<&'a str> {
        self.fields.contains(name).then(|| self.fields().find(|field| field.name == name))?.map(|field| field.value)
    }

    pub fn parsed<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.field(name)?.parse().ok()
    }

    pub fn string(&self, name: &str) -> Option<String> {
        let inside = self.field(name)?.strip_prefix('"')?.strip_suffix('"')?;
        Some(inside.replace("\\\"", "\"").replace("\\n", "\n"))
    }

    /// The id of the resource that it stands for.
    pub fn resource(&self) -> Option<Uuid> {
        self.parsed("Uuid")
    }
}

/// Each region of a text in order, or the fault of a line that is none.
pub fn regions(text: &str) -> impl Iterator<Item = Result<Region<'_>, TextError>> {
    let mut lines = text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
    let is_text = lines.next().is_some_and(|(first, _)| first.starts_with("FTAX:"));
    let mut depth = 0_usize;
    let read = move || loop {
        let Some((text, line)) = lines.next().filter(|_| is_text) else {
            return (std::mem::take(&mut depth) > 0).then_some(Err(TextError::CutShort));
        };
        match text {
            "{" => depth += 1,
            "}" if depth > 0 => depth -= 1,
            _ => {
                let open = text.strip_suffix("{}").unwrap_or(text);
                let parts = open.strip_suffix(']').and_then(|open| open.split_once('['));
                let region = |(name, fields)| Region { depth, name, is_leaf: open.len() < text.len(), line, fields };
                return Some(parts.map(region).ok_or(TextError::Damaged(line)));
            }
        }
    };
    (!is_text).then_some(Err(TextError::NotText)).into_iter().chain(std::iter::from_fn(read))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn only(line: &str, check: impl FnOnce(Region)) {
        check(regions(&format!("FTAX:0;\r\n{line}\r\n")).next().unwrap().unwrap());
    }

    #[test]
    fn a_string_may_look_like_anything() {
        only(r#"Base[Name<str:"a \"b\">Uuid<uuid:1>]{} é\nc">Count<u32:3>]{}"#, |region| {
            assert!(region.is_sound());
            assert_eq!(region.string("Name").unwrap(), "a \"b\">Uuid<uuid:1>]{} é\nc");
            assert_eq!(region.field("Uuid"), None);
            assert_eq!(region.parsed("Count"), Some(3));
        });
    }

    #[test]
    fn a_line_that_the_engine_would_read_otherwise_is_not_sound() {
        for line in ["A[Uu id<uuid:1>]", "A[]{B[Uuid<uuid:1>]", r#"A[N<str: "x">]"#, r#"A[N<str:"x\">]"#, "A[N<u8:1>x]"]
        {
            only(line, |region| assert!(!region.is_sound(), "{line}"));
        }
    }

    #[test]
    fn damage_is_named() {
        let fault = |text| regions(text).find_map(Result::err);
        assert_eq!(fault("FTAX:0;\nA[]\n{\nB[]{}\n}"), None);
        assert_eq!(fault("FTAX:0;\nA[]\n{\n<<<<<<< HEAD\n}"), Some(TextError::Damaged(4)));
        assert_eq!(fault("FTAX:0;\nA[]\n{"), Some(TextError::CutShort));
        assert_eq!(fault("FBAF"), Some(TextError::NotText));
    }
}
