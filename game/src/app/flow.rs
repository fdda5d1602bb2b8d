//! Which screen shows, and what keys do about it.

use super::Application;
use crate::{
    engine::prelude::*,
    screens::{Exit, Screen},
    trials,
    window::WindowRequest,
    world::{Action, InputEvent, World},
};
use fyrox::{
    gui::{message::ButtonState, widget::WidgetMessage, UserInterface},
    scene::camera::Camera,
};
use spellcraft::library::SavedSpell;

impl Application {
    /// Passes the player's input to the game, unless a screen has it.
    pub fn answer(&mut self, request: WindowRequest, ui: &mut UserInterface, world: &mut World) -> GameResult {
        use {Screen::*, WindowRequest::*};
        let (is_alive, is_reading) =
            (world.session.level.player.death.is_none(), world.session.level.player.open_book.is_some());
        if request == Leave {
            self.keep(ui, world, true);
        }
        if request == Escape {
            self.input.guard.forget();
        }
        let next = match (request, self.current) {
            (_, Loading) => return Ok(()),
            (Down(control, letter), _) => return self.press(control, letter, ui, world),
            (Up(control), _) => return self.operate(control, ButtonState::Released, ui, world),
            (Sticks(sticks), _) => {
                self.input.sticks = sticks;
                return Ok(());
            }
            (Escape, _) if self.question.is_some() => return self.settle_question(false, ui, world),
            (Input(_), _) if self.question.is_some() => return Ok(()),
            (Escape | Leave, Settings) if self.input.listening.take().is_some() => return Ok(()),
            (Escape, _) if self.levels.rows.take().is_some() => return Ok(()),
            (Input(_), _) if self.levels.rows.is_some() => return Ok(()),
            (Escape, Playing) if world.session.screening.is_some() => {
                trials::stop_watching(world);
                return Ok(());
            }
            (Input(InputEvent::Press(Action::Editor | Action::Journal)), Playing)
                if world.session.screening.is_some() =>
            {
                return Ok(())
            }
            (Input(InputEvent::Press(Action::Editor)), Ending) if self.scores.is_open && is_alive => {
                return self.open_editor(None, ui, world)
            }
            // They would open on the tower or the level that is being left.
            (Input(InputEvent::Press(Action::Editor | Action::Journal)), Playing)
                if self.towers.is_arriving || world.session.level.is_in_transit() =>
            {
                return Ok(())
            }
            (Escape, Settings) => self.before_settings,
            (Escape, Towers) => Title,
            (Input(InputEvent::Press(Action::Wake)), Title) => return self.take_first_choice(ui, world),
            (Input(InputEvent::Press(Action::Editor)), Playing | Journal) if is_alive => {
                return self.open_editor(None, ui, world)
            }
            (Input(InputEvent::Press(Action::Journal)), Playing) if is_alive => Journal,
            (Escape, Editor) if self.screens.editor.escape(ui) => return Ok(()),
            (Input(InputEvent::Press(Action::Editor)), Editor) => {
                self.screens.editor.exit = Exit::Confirm;
                Playing
            }
            (Input(InputEvent::Press(Action::Journal)), Journal) => Playing,
            (Input(InputEvent::Press(Action::Wake)), Ending) | (Escape, Paused | Editor | Journal | Ending) => Playing,
            (Escape, Playing) if is_reading => {
                world.session.level.player.close_book();
                return Ok(());
            }
            (Escape, Playing) => Paused,
            (Leave, Playing) if is_alive => Paused,
            (Leave, _) => {
                world.session.controls().release_all();
                return Ok(());
            }
            (Input(event), Playing) => {
                world.session.controls().send(event);
                return Ok(());
            }
            (Wheel(notches), Playing) => {
                self.input.wheel += notches;
                if self.input.wheel.abs() >= 1.0 {
                    let action = if std::mem::take(&mut self.input.wheel) < 0.0 {
                        Action::NextSpell
                    } else {
                        Action::PreviousSpell
                    };
                    [InputEvent::Press(action), InputEvent::Release(action)]
                        .into_iter()
                        .for_each(|event| world.session.controls().send(event));
                }
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.show(next, ui, world)
    }

    pub(super) fn show(&mut self, screen: Screen, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let leaves_editor = std::mem::replace(&mut self.current, screen) == Screen::Editor && screen != Screen::Editor;
        let closed =
            if leaves_editor && self.screens.editor.has_opened { self.screens.editor.close(ui, world) } else { Ok(()) };
        (self.notice, self.question, self.levels.rows, self.scores) = Default::default();
        if matches!(screen, Screen::Title | Screen::Towers) {
            self.keep(ui, world, true);
            self.list_towers(world);
        }
        // A hidden button or text box would keep the keyboard.
        ui.send(ui.root(), WidgetMessage::Focus);
        self.screens.journal.reset(ui);
        self.screens.hud.forget_keys();
        world.session.clock.paused = match screen {
            Screen::Playing | Screen::Ending => false,
            Screen::Title | Screen::Towers | Screen::Settings => self.towers.is_entered,
            _ => true,
        };
        world.session.controls().release_all();
        // The editor covers the view, so drawing the tower would only make its mouse lag.
        if let Ok(camera) = world.scene.graph.try_get_mut_of_type::<Camera>(world.session.level.player.eye) {
            camera.set_enabled(screen != Screen::Editor && world.session.screening.is_none());
        }
        closed
    }

    pub(super) fn open_editor(
        &mut self,
        spell: Option<SavedSpell>,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        world.session.level.player.close_book();
        self.show(Screen::Editor, ui, world)?;
        self.screens.editor.open(ui, world, spell)
    }
}
