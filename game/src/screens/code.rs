//! A spell or a page as one short word. It is letters and digits alone, so that no chat takes any of it for markup.

use data_encoding::BASE32_NOPAD;
use flate2::{read::ZlibEncoder, Compression, Decompress, FlushDecompress, Status};
use spellcraft::library::MOST_BYTES;
use std::io::Read;

const LEAD: &str = "marginalia";
const FORMAT: char = '1';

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

pub(crate) fn code_of(json: &str) -> Result<String, String> {
    let tight = serde_json::from_str::<serde_json::Value>(json).map_err(|error| error.to_string())?.to_string();
    let short = phrases().fold(tight, |text, (phrase, sign)| text.replace(phrase, &sign.to_string()));
    let mut packed = Vec::new();
    ZlibEncoder::new(short.as_bytes(), Compression::best())
        .read_to_end(&mut packed)
        .map_err(|error| error.to_string())?;
    Ok(format!("{LEAD}{FORMAT}{}", BASE32_NOPAD.encode(&packed).to_lowercase()))
}

/// The JSON in a code. None if the text is not meant as one. Its case and any breaks in it count for nothing.
pub(super) fn read_code(text: &str) -> Option<Result<String, String>> {
    let text = text.trim_matches(|letter: char| !letter.is_alphanumeric());
    let rest = text.split_at_checked(LEAD.len()).filter(|(lead, _)| lead.eq_ignore_ascii_case(LEAD))?.1;
    let (format, letters) = (rest.chars().next().filter(char::is_ascii_digit)?, &rest[1..]);
    let letters = Some(letters.split_whitespace().collect::<String>().to_uppercase()).filter(|all| all.len() > 8)?;
    Some(match format {
        FORMAT => unpacked(&letters).ok_or_else(|| "the code is cut short or mistyped".into()),
        _ => Err("the code is from a newer release".into()),
    })
}

fn unpacked(letters: &str) -> Option<String> {
    let (packed, mut short) = (BASE32_NOPAD.decode(letters.as_bytes()).ok()?, Vec::with_capacity(MOST_BYTES));
    // Only a stream that has ended has had its checksum checked.
    let status = Decompress::new(true).decompress_vec(&packed, &mut short, FlushDecompress::Finish).ok()?;
    let short = String::from_utf8(short).ok().filter(|_| status == Status::StreamEnd)?;
    Some(phrases().fold(short, |text, (phrase, sign)| text.replace(sign, phrase)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SPELL: &str =
        r#"{"format":1,"spells":[{"name":"Жар \u0001 \"part\":\"}]}","nodes":[{"at":[10.0,2.5],"part":"orb"}]}]}"#;

    #[test]
    fn a_code_gives_back_its_text_however_a_chat_has_dressed_it() {
        let code = code_of(SPELL).unwrap();
        let broken = format!("{}\r\n {}", &code[..40], &code[40..]);
        for dressed in [code.clone(), code.to_uppercase(), format!("`{code}`."), format!("\u{feff} “{code}”\n"), broken]
        {
            assert_eq!(read_code(&dressed), Some(Ok(SPELL.into())), "{dressed}");
        }
    }

    #[test]
    fn every_cut_and_every_slip_is_refused() {
        let code = code_of(SPELL).unwrap();
        for place in LEAD.len() + 10..code.len() {
            let slip = if &code[place..=place] == "a" { "q" } else { "a" };
            for damaged in [code[..place].to_owned(), format!("{}{slip}{}", &code[..place], &code[place + 1..])] {
                let read = read_code(&damaged).unwrap();
                assert!(read.is_err() || (damaged.len() == code.len() && read == Ok(SPELL.into())), "{damaged}");
            }
        }
        assert!(read_code(&code.replacen('1', "2", 1)).unwrap().unwrap_err().contains("newer"));
        assert_eq!([read_code("Marginalia"), read_code("Marginalia2"), read_code(SPELL)], [None, None, None]);
    }
}
