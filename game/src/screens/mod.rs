//! The screens. Their layout and wording are in `data/ui/screens.ui`; this fills in what changes.

mod click;
mod editor;
mod file_editor;
mod flow;
mod hotbar;
mod hud;
mod journal;
mod markers;
mod page;
mod panel;
mod prompts;
mod spell_card;
mod toasts;

pub use file_editor::FileEditor;

use crate::{
    engine::{prelude::*, Clipboard},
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

    pub fn warn(&mut self, fault: &str) {
        self.toasts.warn(fault);
    }

    /// Call each tick. `needs_click` is for a browser that has yet to hand over the mouse.
    pub fn refresh(&mut self, ui: &mut UserInterface, world: Option<World>, needs_click: bool) -> GameResult {
        self.fit(ui);
        let mut world = world.filter(|world| world.session.is_running());
        world.as_mut().map_or(Ok(()), |world| self.follow(ui, world))?;
        let mut root = Panel::root(ui);
        if let Some(toasts) = root.shown_if("toasts", !matches!(self.current, Screen::Editor | Screen::Journal))? {
            self.toasts.refresh(toasts)?;
        }
        if let Some(mut title) = root.shown_if("title", matches!(self.current, Screen::Loading | Screen::Title))? {
            title.shown_if("loading", self.current == Screen::Loading)?;
            self.failure.iter().try_for_each(|failure| title.set_text("loading", failure))?;
            title.shown_if("choices", self.current == Screen::Title)?;
            title.shown_if("quit", cfg!(not(target_arch = "wasm32")))?;
        }
        world.map_or(Ok(()), |world| self.refresh_play(root, &world, needs_click))
    }

    /// Takes in what has happened in the world.
    fn follow(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if self.current == Screen::Loading {
            self.current = if self.skips_title { Screen::Playing } else { Screen::Title };
        }
        if world.session.tower.is_free && !std::mem::replace(&mut self.has_ended, true) {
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
        if let Some(mut pause) = root.shown_if("pause", self.current == Screen::Paused)? {
            pause.shown_if("quit", cfg!(not(target_arch = "wasm32")))?;
            pause.set_text("seed", &format!("Tower no. {}", tower.seed))?;
        }
        if let Some(mut death) = root.shown_if("death", player.death.is_some())? {
            death.set_text("cause", &format!("You died of {}", player.death.as_deref().unwrap_or_default()))?;
            death.set_text("discoveries", &found)?;
        }
        if let Some(mut ending) = root.shown_if("ending", self.current == Screen::Ending)? {
            ending.set_text("discoveries", &found)?;
            ending.set_text("deaths", &format!("Deaths along the way: {}", tower.deaths.values().sum::<u32>()))?;
        }
        root.shown_if("editor", self.current == Screen::Editor)?
            .map_or(Ok(()), |editor| self.editor.refresh(editor))?;
        root.shown_if("journal", self.current == Screen::Journal)?
            .map_or(Ok(()), |panel| journal::refresh(panel, world, self.leaf))?;
        let is_playing = self.current == Screen::Playing && player.death.is_none();
        root.shown_if("hud", is_playing)?.map_or(Ok(()), |hud| self.hud.refresh(hud, world, needs_click))
    }

    /// The engine does not scale a game's interface by itself.
    fn fit(&mut self, ui: &UserInterface) {
        let scale = ui.screen_size().component_div(&LAYOUT_SIZE).min().max(0.1);
        if std::mem::replace(&mut self.scale, scale) != scale {
            // Not on the root, which would then clip to its own scaled size.
            for &screen in ui[ui.root()].children() {
                ui.send(screen, WidgetMessage::RenderTransform(Matrix3::new_scaling(scale)));
            }
        }
    }
}
