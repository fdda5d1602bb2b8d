use super::{
    deeds::{Deed, Question},
    router::InputRouter,
    stored_settings::StoredSettings,
};
use crate::{
    clips::Clips,
    engine::{Clipboard, Dialogs},
    saves::{Keeper, Settings},
    screens::{capitalised, Figures, ListedLevel, ListedTower, Screen, ScreenSet},
    widgets::Entry,
    world::Victory,
};

/// The player's towers, as the title screen and the list know them.
#[derive(Default)]
pub(super) struct Towers {
    /// Whether the world's tower is the player's, and not the one behind the title screen.
    pub is_entered: bool,
    /// Set from entering a tower until its scene runs.
    pub is_arriving: bool,
    /// The edition that was asked for with the seed of the tower that is to be founded.
    pub edition: Option<u32>,
    /// Whether the tower that is being entered is a new one.
    pub is_founding: bool,
    pub rows: Vec<ListedTower>,
    pub has_deleted: bool,
    pub dialogs: Dialogs,
}

/// The list of levels, and the packs on their way into it.
#[derive(Default)]
pub(super) struct Levels {
    /// The rows, while the list shows.
    pub rows: Option<Vec<ListedLevel>>,
    pub has_read_packs: bool,
    /// The id of each installed pack that cannot be read, and why.
    pub unreadable: Vec<(String, String)>,
    /// Each file that has been dropped or chosen: its name, and its bytes.
    pub offered: Vec<(String, std::io::Result<Vec<u8>>)>,
    /// The key of the level to go to once a tower has been entered.
    pub chosen: Option<String>,
    /// The level that ran in the last tick.
    pub seen: crate::levels::Level,
    /// Since the world was last put in the save.
    pub ticks: u32,
}

/// The card of a trial's scores.
#[derive(Default)]
pub(super) struct Scores {
    /// It takes the place of an ending.
    pub is_open: bool,
    /// None if it was opened from the pause screen.
    pub victory: Option<Victory>,
    /// Since a win that it has yet to show.
    pub ticks: u32,
}

/// The game round a world: the screens, the settings, the saves and the input.
#[derive(Default)]
pub struct Application {
    pub wants_quit: bool,
    pub skips_title: bool,
    /// Why the level could not be loaded.
    pub failure: Option<String>,
    pub settings: Settings,
    pub keeper: Keeper,
    /// The seed that the title screen offers.
    pub offered_seed: Option<String>,
    /// The text of a spell that came in a link, until there is a tower to put it in.
    pub linked_spell: Option<String>,
    pub figures: Figures,
    /// Goes on with the last tower, in place of the title screen.
    pub(crate) wants_resume: bool,
    pub(super) screens: ScreenSet,
    pub(super) current: Screen,
    pub(super) before_settings: Screen,
    pub(super) input: InputRouter,
    pub(super) stored_settings: StoredSettings,
    pub(super) towers: Towers,
    pub(super) levels: Levels,
    pub(super) scores: Scores,
    pub(crate) clips: Clips,
    pub(super) last_cast: Option<spellcraft::spell::Spell>,
    pub(super) shows_figures: bool,
    /// The answer to the last thing done on a screen, or its refusal.
    pub(super) notice: Option<Result<String, String>>,
    pub(super) question: Option<Question>,
    /// The title and the text of the ending that shows, if it is not the door's.
    pub(super) epilogue: Option<(String, String)>,
    pub(super) has_ended: bool,
}

impl Application {
    pub fn current(&self) -> Screen {
        self.current
    }

    pub fn clipboard(&mut self) -> &mut Clipboard {
        &mut self.screens.editor.clipboard
    }

    pub fn dialogs(&mut self) -> &mut Dialogs {
        &mut self.towers.dialogs
    }

    /// Offers links to the web page at this address.
    pub fn set_site(&mut self, site: Option<String>) {
        self.screens.editor.site = site;
    }

    /// Whether the application has dealt with the window's latest event, so that no widget should.
    pub fn take_kept_event(&mut self) -> bool {
        std::mem::take(&mut self.input.has_kept_event)
    }

    pub fn warn(&mut self, fault: &str) {
        self.screens.toasts.warn(fault);
    }

    /// Shows the answer to what was just done on a screen.
    pub(super) fn answer_with(&mut self, answer: Result<String, String>) {
        self.notice = Some(answer.map_err(|refusal| capitalised(&refusal)));
    }

    pub(super) fn ask(&mut self, deed: Deed, text: impl Into<String>, yes: &'static str) {
        self.question = Some(Question { deed, text: text.into(), yes });
    }

    pub(super) fn seed_box(&self) -> Entry {
        self.screens.title.choices.seed_box
    }
}
