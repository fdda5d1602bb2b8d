//! The modifiers that are not built in. Each is a prefab under `data/spells/keywords` with one of these scripts.

mod ring;
mod sticky;
mod turn;
mod ward;

use super::{
    keywords::KeywordScript,
    part_script::{word_scripts, Found, PartScript},
    prelude::*,
};

word_scripts!(KeywordCard, |modifier| Found::Keyword(KeywordScript::Modifier(modifier)), {
    "Modifier: Ring" => ring::Ring,
    "Modifier: Sticky" => sticky::Sticky,
    "Modifier: Turn" => turn::Turn,
    "Modifier: Ward" => ward::Warding,
});
