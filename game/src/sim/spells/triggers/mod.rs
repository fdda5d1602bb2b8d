//! The triggers that are not built in. Each is a prefab under `data/spells/keywords` with one of these scripts.

mod on_bounce;
mod on_command;
mod on_near;

use super::{
    keywords::KeywordScript,
    part_script::{word_scripts, Found, PartScript},
    prelude::*,
};

word_scripts!(KeywordCard, |trigger| Found::Keyword(KeywordScript::Trigger(trigger)), {
    "Trigger: On Bounce" => on_bounce::OnBounce,
    "Trigger: On Command" => on_command::OnCommand,
    "Trigger: On Near" => on_near::OnNear,
});
