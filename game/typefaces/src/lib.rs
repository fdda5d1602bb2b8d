//! The fonts that fill in for the engine's, which has little but Latin letters.
//!
//! The engine outlines every letter of a font as it loads it, so it is only given the letters that a text has asked for.

use std::collections::BTreeSet;

/// Noto Sans in four styles, and Droid Sans Fallback for Chinese, Japanese and Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    Regular,
    Bold,
    Italic,
    BoldItalic,
    Cjk,
}

/// Stands where a line may break between two letters, since the engine breaks lines only at white space.
pub const HAIR_SPACE: char = '\u{200a}';

pub fn is_cjk(letter: char) -> bool {
    matches!(letter, '\u{1100}'..='\u{11ff}' | '\u{2e80}'..='\u{ffef}')
}

impl Face {
    pub const STYLES: [Self; 4] = [Self::Regular, Self::Bold, Self::Italic, Self::BoldItalic];
    pub const ALL: [Self; 5] = [Self::Regular, Self::Bold, Self::Italic, Self::BoldItalic, Self::Cjk];

    /// The one that has a letter for a text of this style, if any has.
    pub fn for_letter(self, letter: char) -> Self {
        if is_cjk(letter) {
            Self::Cjk
        } else {
            self
        }
    }

    /// Its file on the web: the whole of it, or the letters of one language.
    pub fn path(self, language: Option<&str>) -> String {
        format!("fonts/{}/{self:?}.ttf", language.unwrap_or("whole"))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn bytes(self) -> &'static [u8] {
        match self {
            Self::Regular => notosans::REGULAR_TTF,
            Self::Bold => notosans::BOLD_TTF,
            Self::Italic => notosans::ITALIC_TTF,
            Self::BoldItalic => notosans::BOLD_ITALIC_TTF,
            Self::Cjk => &DROID,
        }
    }
}

/// The subsetter refuses a font unless a disused field of its `head` table is 2, and this one has 0.
#[cfg(not(target_arch = "wasm32"))]
static DROID: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
    /// The places of that field's low byte, and of a byte of the font's date that then keeps the table's checksum.
    const HINT: usize = 285;
    const DATE: usize = 261;
    let font = mupdf_fonts_droid::find_by_name("DroidSansFallback", false, false).expect("the crate has that font");
    let mut bytes = font.data.to_vec();
    (bytes[HINT], bytes[DATE]) = (bytes[HINT] + 2, bytes[DATE] - 2);
    bytes
});

/// Takes the letters that a font has out of `wanted`, and returns a font of only those. None if it has none of them.
pub fn cut(font: &[u8], wanted: &mut BTreeSet<char>) -> Option<Vec<u8>> {
    let font = font_subset::Font::opentype(font).ok()?;
    let had: BTreeSet<_> = wanted.extract_if(.., |&letter| font.contains_char(letter)).collect();
    (!had.is_empty()).then(|| font.subset(&had).ok())?.map(|font| font.to_opentype())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_has_its_letters_and_can_be_cut_again() {
        for face in Face::ALL {
            let text = if face == Face::Cjk { "塔の한" } else { "Жőλ\u{200a}" };
            let mut wanted: BTreeSet<_> = text.chars().chain(['🦆']).collect();
            let small = cut(face.bytes(), &mut wanted).unwrap();
            assert!(small.len() < 10_000 && wanted == ['🦆'].into(), "{face:?}");
            let mut again = text.chars().collect();
            assert!(cut(&small, &mut again).is_some() && again.is_empty(), "{face:?}");
        }
    }
}
