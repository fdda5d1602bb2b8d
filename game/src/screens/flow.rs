//! Which screen shows, and what keys and buttons do about it.

use super::{
    click::{Click, Press},
    editor::Exit,
    journal,
    panel::Panel,
    towers::Departure,
    Screen, Screens,
};
use crate::{
    engine::prelude::*,
    spells::SpellManager,
    window::WindowRequest,
    world::{Action, InputEvent, Mode, World},
};
use fyrox::gui::{
    message::{ButtonState, UiMessage},
    widget::WidgetMessage,
    UserInterface,
};
use fyrox::scene::camera::Camera;
use spellcraft::{glyph::Glyph, library::SavedSpell};

impl Screens {
    /// Passes the player's input to the game, unless a screen has it.
    pub fn answer(&mut self, request: WindowRequest, ui: &mut UserInterface, world: &mut World) -> GameResult {
        use {Screen::*, WindowRequest::*};
        let (is_alive, is_reading) = (world.session.player.death.is_none(), world.session.player.open_book.is_some());
        if request == Leave {
            self.keep(ui, world, true)?;
        }
        let next = match (request, self.current) {
            (_, Loading) => return Ok(()),
            (Down(control, letter), _) => return self.press(control, letter, ui, world),
            (Up(control), _) => return self.operate(control, ButtonState::Released, ui, world),
            (Sticks(sticks), _) => {
                self.pilot.sticks = sticks;
                return Ok(());
            }
            (Escape, _) if self.question.take().is_some() => return Ok(()),
            (Input(_), _) if self.question.is_some() => return Ok(()),
            (Escape | Leave, Settings) if self.options.listening.take().is_some() => return Ok(()),
            (Escape, Settings) => self.before_settings,
            (Escape, Towers) => Title,
            (Input(InputEvent::Press(Action::Wake)), Title) => return self.take_first_choice(ui, world),
            (Input(InputEvent::Press(Action::Editor)), Playing | Journal) if is_alive => {
                return self.open_editor(None, ui, world)
            }
            (Input(InputEvent::Press(Action::Journal)), Playing) if is_alive => Journal,
            (Escape, Editor) if self.editor.escape(Panel::root(ui).child("editor")?)? => return Ok(()),
            (Input(InputEvent::Press(Action::Editor)), Editor) => {
                self.editor.exit = Exit::Confirm;
                Playing
            }
            (Input(InputEvent::Press(Action::Journal)), Journal) => Playing,
            (Input(InputEvent::Press(Action::Wake)), Ending) | (Escape, Paused | Editor | Journal | Ending) => Playing,
            (Escape, Playing) if is_reading => {
                world.session.player.open_book = None;
                return Ok(());
            }
            (Escape | Leave, Playing) if is_alive => Paused,
            (Leave, _) => {
                world.session.input.release_all();
                return Ok(());
            }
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
        if std::mem::replace(&mut self.current, screen) == Screen::Editor
            && screen != Screen::Editor
            && self.editor.has_opened
        {
            self.editor.close(Panel::root(ui).child("editor")?, world)?;
        }
        (self.notice, self.question) = (None, None);
        if matches!(screen, Screen::Title | Screen::Towers) {
            self.keep(ui, world, true)?;
            self.list_towers(world);
        }
        // A hidden button or text box would keep the keyboard.
        ui.send(ui.root(), WidgetMessage::Focus);
        (self.leaf, self.hud.hotbar) = Default::default();
        world.session.clock.paused = match screen {
            Screen::Playing | Screen::Ending => false,
            Screen::Title | Screen::Towers | Screen::Settings => self.towers.is_entered,
            _ => true,
        };
        world.session.input.release_all();
        // The editor covers the view, so drawing the tower would only make its mouse lag.
        if let Ok(camera) = world.scene.graph.try_get_mut_of_type::<Camera>(world.session.player.eye) {
            camera.set_enabled(screen != Screen::Editor);
        }
        Ok(())
    }

    pub(super) fn open_editor(
        &mut self,
        spell: Option<SavedSpell>,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        world.session.player.open_book = None;
        self.show(Screen::Editor, ui, world)?;
        self.editor.open(Panel::root(ui).child("editor")?, world, spell)
    }

    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let click = self.clicks.read(message, ui);
        let pressed = click.as_ref().filter(|click| click.press == Press::Click);
        if pressed.is_some() {
            world.play_here(&SpellManager::of(world)?.click_sound.clone_inner());
        }
        match pressed
            .filter(|click| self.current != Screen::Editor || ["resume", "equip"].contains(&click.name.as_str()))
        {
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
        self.notice = None;
        let session = &mut *world.session;
        match click.name.as_str() {
            _ if self.question.is_some() => return self.click_question(click, ui, world),
            "back" => return self.answer(WindowRequest::Escape, ui, world),
            _ if self.current == Screen::Towers => return self.click_towers(click, ui, world),
            _ if self.current == Screen::Settings => {
                self.click_options(click);
                return Ok(());
            }
            "continue" => return self.resume_last(ui, world),
            "apprentice" => return self.found(Mode::Apprentice, ui, world),
            "archmage" => return self.found(Mode::Archmage, ui, world),
            "to-title" => return self.show(Screen::Title, ui, world),
            "to-towers" => return self.show(Screen::Towers, ui, world),
            "to-settings" => {
                self.before_settings = self.current;
                return self.show(Screen::Settings, ui, world);
            }
            "tidy" | "wake" => session.wants_tidy = true,
            "resume" => self.editor.exit = Exit::Confirm,
            "equip" => self.editor.exit = Exit::Equip,
            "quit" => return self.leave_for(Departure::Quit, ui, world),
            "accept" => SpellManager::accept_new_parts(world)?,
            "copy-page" => {
                let entry = journal::entry(world, self.leaf, click.row);
                return entry.map_or(Ok(()), |(page, _)| self.copy_into_book(page, ui, world));
            }
            "open-graph" => {
                let spell = journal::entry(world, self.leaf, click.row)
                    .map(|(_, spell)| SavedSpell::of_page_spell("From the journal", &spell));
                return self.open_editor(spell, ui, world);
            }
            stays => {
                match stays {
                    "export" => self.export(session.tower.write(), Some(session.tower.seed)),
                    "copy-seed" => self.copy_seed(ui, world),
                    "share-page" => self.share_page(click.row, ui, world),
                    "paste" => self.editor.clipboard.ask(ui),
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
