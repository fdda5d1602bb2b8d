use super::{
    building::{BuildRequest, Builder, DraftsRequest},
    calendar::{Calendar, CalendarRequest},
    editor::{Editor, Exit},
    endings::{Death, Ending, EndingRequest},
    hud::{Hud, HudRequest},
    journal::{Journal, JournalRequest},
    levels::{LevelList, LevelsRequest},
    overlay::{Overlay, QuestionBox},
    pause::{Pause, PauseRequest},
    settings::{SettingsRequest, SettingsScreen},
    thumbs::Thumbs,
    title::{Title, TitleRequest},
    toasts::Toasts,
    towers::{TowerList, TowersRequest},
    trial::{ScoreCard, ScoresRequest, TaskPanel},
};
use crate::gui::{rescale_fonts, Include, Layouts, MissingLetters};
use crate::prelude::*;
use crate::sim::world::World;
use crate::widgets::{Click, Scope};
use fyrox::core::algebra::Matrix3;
use fyrox::gui::{widget::WidgetMessage, UserInterface};
use std::cell::RefCell;

/// It includes a file for each screen.
pub const SCREENS: &str = "data/ui/screens.ui";

/// The smallest area that the screens are laid out for. They are scaled so that it fits the window.
const LAYOUT_SIZE: Vec2 = Vec2::new(1150.0, 720.0);
const TOUCH_LAYOUT_SIZE: Vec2 = Vec2::new(1150.0, 510.0);

/// What a click asks of the application.
pub(crate) enum ScreenRequest {
    Title(TitleRequest),
    /// By its tag.
    Language(String),
    Towers(TowersRequest),
    Levels(LevelsRequest),
    Calendar(CalendarRequest),
    Settings(SettingsRequest),
    Pause(PauseRequest),
    Ending(EndingRequest),
    Journal(JournalRequest),
    Hud(HudRequest),
    Scores(ScoresRequest),
    Drafts(DraftsRequest),
    Build(BuildRequest),
    CloseEditor(Exit),
}

/// Every screen. Until they are bound, they show nothing and ask for nothing.
#[derive(Default)]
pub(crate) struct ScreenSet {
    pub title: Title,
    pub towers: TowerList,
    pub levels: LevelList,
    pub calendar: Calendar,
    pub settings: SettingsScreen,
    pub pause: Pause,
    pub death: Death,
    pub ending: Ending,
    pub journal: Journal,
    pub hud: Hud,
    pub thumbs: Thumbs,
    pub task: TaskPanel,
    pub scores: ScoreCard,
    pub editor: Editor,
    pub builder: Builder,
    pub toasts: Toasts,
    pub question: QuestionBox,
    pub overlay: Overlay,
    /// What the screens are drawn larger by.
    pub scale: f32,
    layouts: Layouts,
    missing_letters: MissingLetters,
    is_bound: bool,
}

impl ScreenSet {
    /// Finds every widget, the first time that it is called. The error names those that are missing.
    pub fn bind(&mut self, ui: &mut UserInterface) -> GameResult {
        if std::mem::replace(&mut self.is_bound, true) {
            return Ok(());
        }

        let failed = Include::fill_all(ui).into_iter().map(|file| format!("{file} did not load"));
        let problems = RefCell::new(failed.collect());
        crate::gui::translate_labels(ui);
        let scope = Scope { ui, node: ui.root(), problems: &problems };
        self.title = scope.find("title");
        self.towers = scope.find("towers");
        self.levels = scope.find("levels");
        self.calendar.widgets = scope.find("calendar");
        self.settings = scope.find("settings");
        self.pause = scope.find("pause");
        self.death = scope.find("death");
        self.ending = scope.find("ending");
        self.journal.widgets = scope.find("journal");
        self.hud.widgets = scope.find("hud");
        self.task = scope.find("task");
        self.scores = scope.find("scores");
        self.editor.widgets = scope.find("editor");
        self.builder.drafts = scope.find("drafts");
        self.builder.panels = scope.find("building");
        self.builder.card = scope.find("draft-card");
        self.toasts.widgets = scope.find("toasts");
        self.question = scope.find("question");
        self.overlay = scope.find("overlay");
        self.thumbs = scope.find("thumbs");
        self.layouts = Layouts::find(ui, |node, name| {
            Scope { node, ..scope }.report(&format!("finds no widget named {name:?} to take"))
        });
        scope.outcome()
    }

    pub fn request(&self, click: &Click, world: &World) -> Option<ScreenRequest> {
        use ScreenRequest::*;
        (self.title.request(click).map(Title))
            .or_else(|| {
                self.title.languages.request(click).or_else(|| self.settings.languages.request(click)).map(Language)
            })
            .or_else(|| self.towers.request(click).map(Towers))
            .or_else(|| self.levels.request(click).map(Levels))
            .or_else(|| self.calendar.request(click).map(Calendar))
            .or_else(|| self.settings.request(click).map(Settings))
            .or_else(|| self.pause.request(click).map(Pause))
            .or_else(|| self.death.request(click).or_else(|| self.ending.request(click)).map(Ending))
            .or_else(|| self.journal.request(click, world).map(Journal))
            .or_else(|| self.hud.request(click).map(Hud))
            .or_else(|| self.scores.request(click, world).map(Scores))
            .or_else(|| self.builder.drafts.request(click).map(Drafts))
            .or_else(|| self.builder.request(click, world).map(Build))
            .or_else(|| self.editor.exit_by(click).map(CloseEditor))
    }

    /// The screens end above the strip of messages.
    pub fn make_room_for_messages(&self, ui: &UserInterface) {
        let height = self.overlay.messages.size(ui).y;
        for screen in [
            *self.title,
            *self.towers,
            *self.levels,
            *self.calendar.widgets,
            *self.settings,
            *self.pause,
            *self.death,
            *self.ending,
            *self.scores,
            *self.question,
            *self.journal.widgets,
            *self.editor.widgets,
            *self.builder.drafts,
            *self.builder.panels,
            *self.builder.card,
        ] {
            screen.pad_bottom(ui, height);
        }
    }

    /// The engine does not scale a game's interface by itself.
    ///
    /// `touch` is the pixels in one of the display's units, if the screens are to be laid out for fingers.
    pub fn fit(&mut self, ui: &mut UserInterface, share: f32, touch: Option<f32>) {
        self.missing_letters.fill_in(ui);
        let [usual, most] = [LAYOUT_SIZE, TOUCH_LAYOUT_SIZE].map(|size| ui.screen_size().component_div(&size).min());
        // A finger is no larger on a larger screen.
        let scale = touch.map_or(usual, |density| most.min(usual.max(density))).max(0.1) * share;
        if self.layouts.choose(touch.is_some(), ui) | (std::mem::replace(&mut self.scale, scale) != scale) {
            rescale_fonts(ui, scale);
            // Not on the root, which would then clip to its own scaled size.
            for &screen in ui[ui.root()].children() {
                ui.send(screen, WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)));
            }
        }
    }
}
