//! The screens. Their layout and wording are in `data/ui/screens.ui`; this fills in what changes.

mod click;
mod editor;
mod emblems;
mod figures;
mod file_editor;
mod flow;
mod guide;
mod hotbar;
mod hud;
mod journal;
mod markers;
mod options;
mod page;
mod panel;
mod pause;
mod pilot;
mod prompts;
mod question;
mod sharing;
mod spell_card;
mod toasts;
mod tower_list;
mod towers;

pub use figures::{Figures, Stopwatch};
pub use file_editor::FileEditor;
pub(crate) use sharing::without_punctuation;

use crate::{
    engine::{prelude::*, rescale_fonts, Clipboard, Dialogs},
    saves::{Keeper, Settings},
    window::Device,
    world::{News, World},
};
use fyrox::{
    core::algebra::Matrix3,
    gui::{widget::WidgetMessage, UserInterface},
};
use panel::Panel;
use strum_macros::IntoStaticStr;

pub const SCREENS: &str = "data/ui/screens.ui";
/// The smallest area that the screens are laid out for. They are scaled so that it fits the window.
const LAYOUT_SIZE: Vec2 = Vec2::new(1150.0, 720.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Screen {
    #[default]
    Loading,
    Title,
    Towers,
    Settings,
    Playing,
    Paused,
    Editor,
    Journal,
    Ending,
}

#[derive(Default)]
pub struct Screens {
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
    shows_figures: bool,
    /// The answer to the last thing done on a screen, or its refusal.
    notice: Option<Result<String, String>>,
    question: Option<question::Question>,
    /// The title and the text of the ending that shows, if it is not the door's.
    epilogue: Option<(String, String)>,
    before_settings: Screen,
    towers: towers::Towers,
    options: options::Options,
    pilot: pilot::Pilot,
    current: Screen,
    scale: f32,
    /// Notches of the wheel that have not yet added up to one.
    wheel: f32,
    /// The leaf at which the journal is open.
    leaf: usize,
    has_ended: bool,
    clicks: click::Clicks,
    hud: hud::Hud,
    toasts: toasts::Toasts,
    editor: editor::Editor,
}

impl Screens {
    pub fn current(&self) -> Screen {
        self.current
    }

    pub fn clipboard(&mut self) -> &mut Clipboard {
        &mut self.editor.clipboard
    }

    pub fn dialogs(&mut self) -> &mut Dialogs {
        &mut self.towers.dialogs
    }

    /// Offers links to the web page at this address.
    pub fn set_site(&mut self, site: Option<String>) {
        self.editor.site = site;
    }

    pub fn warn(&mut self, fault: &str) {
        self.toasts.warn(fault);
    }

    /// Call each tick. `needs_click` is for a browser that has yet to hand over the mouse.
    pub fn refresh(&mut self, ui: &mut UserInterface, world: Option<World>, needs_click: bool) -> GameResult {
        self.fit(ui);
        let mut world = world.filter(|world| world.session.is_running());
        world.as_mut().map_or(Ok(()), |world| self.follow(ui, world))?;
        let mut root = Panel::root(ui);
        if let Some(toasts) = root.shown_if(
            "toasts",
            !matches!(self.current, Screen::Editor | Screen::Journal | Screen::Settings | Screen::Towers),
        )? {
            let is_reading = world.as_ref().is_some_and(|world| world.session.player.open_book.is_some());
            self.toasts.refresh(toasts, self.current, is_reading)?;
        }
        if let Some(mut title) = root.shown_if("title", matches!(self.current, Screen::Loading | Screen::Title))? {
            title.shown_if("loading", self.current == Screen::Loading)?;
            self.failure.iter().try_for_each(|failure| title.set_text("loading", failure))?;
            title
                .shown_if("choices", self.current == Screen::Title)?
                .map_or(Ok(()), |choices| self.refresh_title(choices))?;
        }
        root.shown_if("towers", self.current == Screen::Towers)?
            .map_or(Ok(()), |screen| self.refresh_towers(screen))?;
        root.shown_if("settings", self.current == Screen::Settings)?
            .map_or(Ok(()), |screen| self.refresh_options(screen))?;
        let trouble = self
            .keeper
            .trouble
            .as_ref()
            .map(|trouble| format!("Not saved: {trouble}. Export the tower from the pause screen to keep it."));
        self.refresh_question(&mut root)?;
        for (name, text) in [
            ("answer", self.notice.as_ref().and_then(|notice| notice.as_ref().ok())),
            ("refused", self.notice.as_ref().and_then(|notice| notice.as_ref().err())),
            ("unsaved", trouble.as_ref()),
            ("figures", self.shows_figures.then(|| self.figures.to_string()).as_ref()),
        ] {
            if let Some((mut banner, text)) = root.shown_if(name, text.is_some())?.zip(text) {
                banner.set_text("text", text)?;
            }
        }
        world.map_or(Ok(()), |world| self.refresh_play(root, &world, needs_click))
    }

    /// Takes in what has happened in the world.
    fn follow(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if self.current == Screen::Loading {
            self.towers.is_arriving = self.skips_title;
            self.offered_seed.take_if(|_| self.skips_title);
            self.show(if self.skips_title { Screen::Playing } else { Screen::Title }, ui, world)?;
        }
        world.session.comfort = self.settings.play;
        self.keep_settings();
        self.steer(ui, world)?;
        self.follow_towers(ui, world)?;
        self.follow_sharing(ui, world)?;
        if self.towers.is_entered && world.session.tower.is_free && !std::mem::replace(&mut self.has_ended, true) {
            self.epilogue = None;
            self.show(Screen::Ending, ui, world)?;
        }
        if let Some(epilogue) = world.session.epilogue.take() {
            self.epilogue = Some(epilogue);
            self.show(Screen::Ending, ui, world)?;
        }
        for news in std::mem::take(&mut world.session.news) {
            match news {
                News::Hurt { node, amount } => self.hud.markers.hurt(node, amount, world),
                news => self.toasts.tell(news, world)?,
            }
        }
        Ok(())
    }

    fn refresh_play(&mut self, mut root: Panel, world: &World, needs_click: bool) -> GameResult {
        let (player, tower) = (&world.session.player, &world.session.tower);
        let found =
            format!("You have discovered {} of the {} parts of magic.", tower.discoveries.len(), tower.parts.len());
        root.shown_if("pause", self.current == Screen::Paused)?
            .map_or(Ok(()), |panel| pause::refresh(panel, world, self.editor.site.is_some()))?;
        if let Some(mut death) = root.shown_if("death", player.death.is_some() && self.current == Screen::Playing)? {
            death.set_text("cause", &format!("You died of {}", player.death.as_deref().unwrap_or_default()))?;
            death.set_text("discoveries", &found)?;
        }
        if let Some(mut ending) = root.shown_if("ending", self.current == Screen::Ending)? {
            ending.shown_if("by-the-door", self.epilogue.is_none())?;
            ending.shown_if("tidy", self.epilogue.is_some())?;
            if let Some((mut words, (title, text))) =
                ending.shown_if("epilogue", self.epilogue.is_some())?.zip(self.epilogue.as_ref())
            {
                words.set_text("heading", title)?;
                words.set_text("text", text)?;
            }
            ending.set_text("discoveries", &found)?;
            ending.set_text("deaths", &format!("Deaths along the way: {}", tower.deaths.values().sum::<u32>()))?;
        }
        if let Some(mut editor) = root.shown_if("editor", self.current == Screen::Editor)? {
            self.editor.refresh_exits(&mut editor, world)?;
            self.editor.refresh(editor)?;
        }
        root.shown_if("journal", self.current == Screen::Journal)?
            .map_or(Ok(()), |panel| journal::refresh(panel, world, self.leaf))?;
        let is_playing = self.current == Screen::Playing && player.death.is_none();
        if self.hud.icons.is_empty() {
            self.hud.icons = root.child("editor")?.child("icons")?.pictures();
        }
        root.shown_if("hud", is_playing)?
            .map_or(Ok(()), |hud| self.hud.refresh(hud, world, needs_click && self.pilot.device == Device::Keyboard))
    }

    /// The engine does not scale a game's interface by itself.
    fn fit(&mut self, ui: &UserInterface) {
        let scale = ui.screen_size().component_div(&LAYOUT_SIZE).min().max(0.1) * self.settings.interface_scale;
        if std::mem::replace(&mut self.scale, scale) != scale {
            rescale_fonts(ui, scale);
            // Not on the root, which would then clip to its own scaled size.
            for &screen in ui[ui.root()].children() {
                ui.send(screen, WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)));
            }
        }
    }
}
