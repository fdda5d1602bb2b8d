//! The screens. Each binds the widgets of its file under `data/ui/screens`, fills in what changes, and says what a click asks for.
//! Saving, settings and input belong to the application above them.

mod building;
mod calendar;
mod code;
mod editor;
mod emblems;
mod endings;
mod examination;
mod figures;
mod file_editor;
mod guide;
mod hud;
mod journal;
mod languages;
mod levels;
mod links;
mod overlay;
mod pause;
mod prompts;
mod riddle;
mod screen;
mod set;
mod settings;
mod text;
mod thumbs;
mod title;
mod toasts;
mod towers;
mod trial;
mod upgrade;
mod wrong_files;

pub use building::PALETTE_PICTURE;
pub(crate) use building::{BuildRequest, Builder, DraftsRequest, ListedDraft};
pub(crate) use calendar::CalendarRequest;
pub(crate) use editor::{Exit, LibraryChange};
pub(crate) use endings::EndingRequest;
pub use figures::{Figures, Stopwatch};
pub use file_editor::FileEditor;
pub(crate) use hud::HudRequest;
pub(crate) use journal::JournalRequest;
pub(crate) use levels::{LevelsRequest, ListedLevel};
pub use links::{blueprint_in, blueprint_link};
pub(crate) use links::{
    blueprint_of, challenge_in, challenge_json, challenge_link, has_spell, link, link_or_code, option_in, seed_among,
    shared_json, spell_among, typed_seed, without_punctuation,
};
pub(crate) use pause::PauseRequest;
pub(crate) use riddle::result as riddle_result;
pub use screen::Screen;
pub use set::SCREENS;
pub(crate) use set::{ScreenRequest, ScreenSet};
pub(crate) use settings::SettingsRequest;
pub(crate) use text::capitalised;
pub(crate) use thumbs::{Grip, Thumb};
pub(crate) use title::TitleRequest;
pub(crate) use towers::{ListedTower, TowersRequest};
pub(crate) use trial::{Offers, ScoresRequest};
pub(crate) use upgrade::Upgrade;
pub(crate) use wrong_files::read_exported_tower;
