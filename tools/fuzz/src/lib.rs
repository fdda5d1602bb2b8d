//! The checks are shared with `spellcraft`'s tests, which replay all that the fuzzers have found.

#[path = "../../../game/spellcraft/tests/rules/keywords.rs"]
mod keywords;
#[path = "../../../game/spellcraft/tests/rules/language.rs"]
mod language;
#[path = "../../../game/spellcraft/tests/rules/readers.rs"]
pub mod readers;
