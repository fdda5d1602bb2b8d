//! Which screen shows, and what keys and buttons do about it.

use super::{
    click::{Click, Press},
    journal,
    panel::Panel,
    Screen, Screens,
};
use crate::{
    books::Spellbook,
    engine::prelude::*,
    window::WindowRequest,
    world::{Action, InputEvent, Mode, World},
};
use fyrox::gui::{message::UiMessage, widget::WidgetMessage, UserInterface};
use fyrox::scene::camera::Camera;
use spellcraft::{glyph::Glyph, library::SavedSpell};

impl Screens {
    /// Passes the player's input to the game, unless a screen has it.
    pub fn answer(&mut self, request: WindowRequest, ui: &mut UserInterface, world: &mut World) -> GameResult {
        use {Screen::*, WindowRequest::*};
        let (is_alive, is_reading) = (world.session.player.death.is_none(), world.session.player.open_book.is_some());
        let next = match (request, self.current) {
            (Input(InputEvent::Press(Action::Editor)), Playing | Journal) if is_alive => {
                return self.open_editor(None, ui, world)
            }
            (Input(InputEvent::Press(Action::Journal)), Playing) if is_alive => Journal,
            (Escape, Editor) if self.editor.escape(Panel::root(ui).child("editor")?)? => return Ok(()),
            (Input(InputEvent::Press(Action::Editor)), Editor)
            | (Input(InputEvent::Press(Action::Journal)), Journal) => Playing,
            (Input(InputEvent::Press(Action::Wake)), Title | Ending) | (Escape, Paused | Editor | Journal | Ending) => {
                Playing
            }
            (Escape, Playing) if is_reading => {
                world.session.player.open_book = None;
                return Ok(());
            }
            (Escape | Leave, Playing) if is_alive => Paused,
            (Input(event), Playing) => {
                world.session.input.send(event);
                return Ok(());
            }
            (Wheel(notches), Playing) => {
                self.wheel += notches;
                if self.wheel.abs() >= 1.0 {
                    let action =
                        if std::mem::take(&mut self.wheel) < 0.0 { Action::NextSpell } else { Action::PreviousSpell };
                    [InputEvent::Press(action), InputEvent::Release(action)]
                        .into_iter()
                        .for_each(|event| world.session.input.send(event));
                }
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.show(next, ui, world)
    }

    pub(super) fn show(&mut self, screen: Screen, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if std::mem::replace(&mut self.current, screen) == Screen::Editor {
            self.editor.close(Panel::root(ui).child("editor")?, world)?;
        }
        // A hidden button or text box would keep the keyboard.
        ui.send(ui.root(), WidgetMessage::Focus);
        (self.leaf, self.hud.hotbar) = Default::default();
        world.session.clock.paused = matches!(screen, Screen::Paused | Screen::Editor | Screen::Journal);
        world.session.input.release_all();
        // The editor covers the view, so drawing the tower would only make its mouse lag.
        if let Ok(camera) = world.scene.graph.try_get_mut_of_type::<Camera>(world.session.player.eye) {
            camera.set_enabled(screen != Screen::Editor);
        }
        Ok(())
    }

    fn open_editor(&mut self, spell: Option<SavedSpell>, ui: &mut UserInterface, world: &mut World) -> GameResult {
        world.session.player.open_book = None;
        self.show(Screen::Editor, ui, world)?;
        self.editor.open(Panel::root(ui).child("editor")?, world, spell)
    }

    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let click = self.clicks.read(message, ui);
        let pressed = click.as_ref().filter(|click| click.press == Press::Click);
        if pressed.is_some() {
            world.play_here(&crate::spells::SpellManager::of(world)?.click_sound.clone_inner());
        }
        match pressed.filter(|click| self.current != Screen::Editor || click.name == "resume") {
            Some(click) => self.click(click, ui, world),
            None if self.current == Screen::Editor => {
                self.editor.on_message(Panel::root(ui).child("editor")?, message, click)
            }
            None => Ok(()),
        }
    }

    fn click(&mut self, click: &Click, ui: &mut UserInterface, world: &mut World) -> GameResult {
        // Or Space would press the button again.
        ui.send(ui.root(), WidgetMessage::Focus);
        let session = &mut *world.session;
        match click.name.as_str() {
            "apprentice" => session.tower.mode = Mode::Apprentice,
            "archmage" => session.tower.mode = Mode::Archmage,
            "tidy" | "wake" => session.wants_tidy = true,
            "resume" => {}
            "copy-page" => {
                if let Some(((page, _), book)) =
                    journal::entry(world, self.leaf, click.row).zip(world.session.player.held_book)
                {
                    Spellbook::write(world, book, page)?;
                    world.hint("The page is copied into the book in your hand.");
                }
            }
            "open-graph" => {
                let spell = journal::entry(world, self.leaf, click.row)
                    .map(|(_, spell)| SavedSpell::of_page_spell("From the journal", &spell));
                return self.open_editor(spell, ui, world);
            }
            stays => {
                match stays {
                    "quit" => self.wants_quit = true,
                    "newer" => self.leaf = self.leaf.saturating_sub(1),
                    "older" => self.leaf = (self.leaf + 1).min(journal::leaves(world) - 1),
                    "glyph" => {
                        session.player.picked_glyph =
                            Glyph::from_index(click.row).filter(|&glyph| session.player.picked_glyph != Some(glyph))
                    }
                    _ => {}
                }
                return Ok(());
            }
        }
        self.show(Screen::Playing, ui, world)
    }
}
