//! A spell, a page, a challenge or a blueprint as one short word. It is letters and digits alone, so that no chat takes any of it for markup.

use data_encoding::BASE32_NOPAD;
use flate2::{read::ZlibEncoder, Compression, Decompress, FlushDecompress, Status};
use spellcraft::library::MOST_BYTES;
use spellcraft::tr;
use std::io::Read;

const LEAD: &str = "marginalia";

/// What a code holds, as the digit after its lead. A release that does not know a digit says that the code is from a newer one.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CodeKind {
    /// Or a page.
    Spell = 1,
    Challenge = 2,
    Blueprint = 3,
}

impl CodeKind {
    fn of(code: &str) -> Option<Self> {
        [Self::Spell, Self::Challenge, Self::Blueprint]
            .into_iter()
            .find(|&kind| code.starts_with(char::from(b'0' + kind as u8)))
    }
}

/// Each is written as the control character of its place, from 1, which JSON never holds. Codes depend on this list as it is.
const PHRASES: [&str; 14] = [
    "{\"format\":1,\"spells\":[{",
    "\"name\":\"",
    "\"nodes\":[{",
    "\"start\":[",
    "\"then\":[{",
    "\"levels\":{",
    "\"amount\":",
    ".0],\"part\":\"",
    "\"part\":\"",
    "\"ref\":\"",
    "\"},{\"at\":[",
    "\"at\":[",
    ".0,",
    "}]}",
];

fn phrases() -> impl Iterator<Item = (&'static str, char)> {
    PHRASES.into_iter().zip('\u{1}'..)
}

pub(super) fn code_of(kind: CodeKind, json: &str) -> Result<String, String> {
    let tight = serde_json::from_str::<serde_json::Value>(json).map_err(|error| error.to_string())?.to_string();
    let short = phrases().fold(tight, |text, (phrase, sign)| text.replace(phrase, &sign.to_string()));
    let mut packed = Vec::new();
    ZlibEncoder::new(short.as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .map_err(|error| error.to_string())?;
    Ok(format!("{LEAD}{}{}", kind as u8, BASE32_NOPAD.encode(&packed).to_lowercase()))
}

/// The JSON of a message's code of some kind. None if it has none. A code's case and any breaks in it count for nothing.
pub(super) fn read_code(kind: CodeKind, message: &str) -> Option<Result<String, String>> {
    /// The game's name may be in an address or a sentence too, but each try reads the rest of the message.
    const MOST_TRIES: usize = 8;
    let message = message.to_ascii_lowercase();
    let after_leads = message.match_indices(LEAD).map(|(at, _)| &message[at + LEAD.len()..]);
    let codes = after_leads.filter(|rest| {
        rest.starts_with(|first: char| first.is_ascii_digit())
            && rest.bytes().take(10).filter(u8::is_ascii_alphanumeric).count() == 10
            && CodeKind::of(rest).is_none_or(|own| own == kind)
    });
    let read = |code: &str| match CodeKind::of(code) {
        Some(_) => unpacked(&code[1..]).ok_or_else(|| tr!("code-code-cut-short").into()),
        None => Err(tr!("code-code-newer-release").into()),
    };
    codes.take(MOST_TRIES).map(read).min_by_key(Result::is_err)
}

/// A zlib stream knows where it ends, so the words after a code do no harm.
fn unpacked(text: &str) -> Option<String> {
    let mut letters: Vec<_> = text.bytes().filter(|letter| matches!(letter, b'a'..=b'z' | b'2'..=b'7')).collect();
    letters.resize(letters.len().next_multiple_of(8), b'a');
    let (packed, mut short) =
        (BASE32_NOPAD.decode(&letters.to_ascii_uppercase()).ok()?, Vec::with_capacity(MOST_BYTES));
    // Only a stream that has ended has had its checksum checked.
    let status = Decompress::new(true).decompress_vec(&packed, &mut short, FlushDecompress::Finish).ok()?;
    let short = String::from_utf8(short).ok().filter(|_| status == Status::StreamEnd)?;
    Some(phrases().fold(short, |text, (phrase, sign)| text.replace(sign, phrase)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_code(message: &str) -> Option<Result<String, String>> {
        super::read_code(CodeKind::Spell, message)
    }

    const SPELL: &str =
        r#"{"format":1,"spells":[{"name":"Жар \u0001 \"part\":\"}]}","nodes":[{"at":[10.0,2.5],"part":"orb"}]}]}"#;

    #[test]
    fn a_code_gives_back_its_text_however_a_chat_has_dressed_it() {
        let code = code_of(CodeKind::Spell, SPELL).unwrap();
        let broken = format!("{}\r\n {}", &code[..40], &code[40..]);
        let in_words = format!("Marginalia2000s is fun! Try {broken} and tell me");
        for dressed in
            [code.clone(), code.to_uppercase(), format!("`{code}`."), format!("\u{feff} “{code}”\n"), broken, in_words]
        {
            assert_eq!(read_code(&dressed), Some(Ok(SPELL.into())), "{dressed}");
        }
    }

    #[test]
    fn no_cut_and_no_slip_gives_another_text() {
        let code = code_of(CodeKind::Spell, SPELL).unwrap();
        for place in LEAD.len() + 10..code.len() {
            let slip = if &code[place..=place] == "a" { "q" } else { "a" };
            for damaged in [code[..place].to_owned(), format!("{}{slip}{}", &code[..place], &code[place + 1..])] {
                let read = read_code(&damaged).unwrap();
                assert!(read.is_err() || read == Ok(SPELL.into()), "{damaged}");
            }
        }
        assert!(read_code(&code.replacen('1', "9", 1)).unwrap().unwrap_err().contains("newer"));
        assert_eq!(read_code(&code_of(CodeKind::Challenge, SPELL).unwrap()), None);
        assert_eq!([read_code("Marginalia"), read_code("Marginalia2"), read_code(SPELL)], [None, None, None]);
    }
}
