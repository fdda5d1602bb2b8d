//! From fingers to actions. The engine's widgets hear them as a mouse, since they cannot tell a tap from a drag.

use super::{
    fingers::{Finger, Job},
    Application,
};
use crate::{
    books::TOUCH_ZOOM,
    engine::prelude::*,
    screens::{Screen, Thumb},
    widgets::Scroll,
    window::WindowRequest,
    world::{Action, InputEvent, World},
};
use fyrox::{
    event::{Touch, TouchPhase},
    gui::{
        button::Button,
        message::{ButtonState, MouseButton, OsEvent},
        UserInterface,
    },
};
use spellcraft::action::Intent;

/// The mouse's pixels of turn, for each of the display's units that a finger goes.
const LOOK_RATE: f32 = 2.2;
/// A thumb that lands in this share of the width, from the left, holds the stick.
const STICK_SIDE: f32 = 0.4;
/// In the display's units. The page covers an upright view that is no wider, as its style sheet says.
const WIDEST_UPRIGHT_PHONE: f32 = 600.0;
const NOWHERE: Vec2 = Vec2::new(-9999.0, -9999.0);

impl Application {
    /// Passes a finger to the game or to a screen. The screens must not be given it too.
    pub fn touch(&mut self, touch: &Touch, ui: &mut UserInterface, world: &mut World) -> GameResult {
        self.input.has_kept_event = true;
        let (at, was_running) =
            (Vec2::new(touch.location.x as f32, touch.location.y as f32), self.input.fingers.runs());
        let result = match touch.phase {
            _ if self.current == Screen::Loading => Ok(()),
            TouchPhase::Started => self.put_finger_down(touch.id, at, ui, world),
            TouchPhase::Moved => self.move_finger(touch.id, at, ui, world),
            phase => self.lift_finger(touch.id, phase == TouchPhase::Ended, ui, world),
        };
        match (was_running, self.input.fingers.runs()) {
            (false, true) => world.session.controls().send(InputEvent::Press(Action::Run)),
            (true, false) => world.session.level.input.let_go(Action::Run),
            _ => {}
        }
        result
    }

    /// Lays the screens out for fingers before one has landed.
    pub(crate) fn expect_fingers(&mut self) {
        (self.input.fingers.have_screens, self.input.fingers.are_in_use) = (true, true);
    }

    pub(crate) fn is_touched(&self) -> bool {
        self.input.fingers.have_screens
    }

    /// The pixels of a frame in one of the display's units, which on the web are CSS pixels.
    pub(crate) fn set_density(&mut self, density: f32) {
        self.input.fingers.density = density;
    }

    fn job_at(&self, at: Vec2, ui: &UserInterface, world: &World) -> Option<Job> {
        let (under, player) = (ui.hit_test(at), &world.session.level.player);
        let is_on_button = ui.find_up(under, &mut |widget| widget.cast::<Button>().is_some()).is_some();
        let is_playing = self.current == Screen::Playing && self.question.is_none();
        let job = match self.screens.thumbs.at(ui, at).filter(|_| is_playing) {
            Some(thumb) => Job::Button(thumb),
            None if under.is_some() && under == self.screens.editor.widgets.canvas.handle() => {
                return Some(Job::Canvas)
            }
            None if !is_playing || is_on_button => Job::Pointer(Scroll::round(under, ui)),
            None if player.open_book.is_some() && world.session.screening.is_none() => Job::Page,
            None if at.x < ui.screen_size().x * STICK_SIDE => Job::Stick,
            None => Job::Look,
        };
        // A second finger, or a resting palm, takes over nothing.
        let is_taken = |other: &Finger| std::mem::discriminant(&other.job) == std::mem::discriminant(&job);
        (matches!(job, Job::Button(_)) || !self.input.fingers.down.iter().any(is_taken)).then_some(job)
    }

    fn put_finger_down(&mut self, id: u64, at: Vec2, ui: &mut UserInterface, world: &mut World) -> GameResult {
        self.lift_finger(id, false, ui, world)?;
        let Some(job) = self.job_at(at, ui, world) else { return Ok(()) };
        // A thumb that walks or looks does nothing by landing.
        if !matches!(job, Job::Stick | Job::Look) && !self.admit_click(at, world) {
            return Ok(());
        }
        let fingers = &mut self.input.fingers;
        // A finger that stops a list clicks nothing in it.
        let has_moved = fingers.gliding.take().is_some() && matches!(job, Job::Pointer(Some(_)));
        fingers.down.push(Finger { id, job, began: at, at, has_moved });
        match job {
            // The buttons would move from under it, so the layout waits for its click.
            Job::Pointer(_) => {
                ui.process_os_event(&OsEvent::CursorMoved { position: at });
                return Ok(());
            }
            Job::Button(Thumb::Erase) => fingers.erases ^= true,
            Job::Button(Thumb::Menu) => self.show(Screen::Paused, ui, world)?,
            Job::Button(Thumb::Does(Intent::Action(action))) => {
                self.answer(WindowRequest::Input(InputEvent::Press(action)), ui, world)?
            }
            Job::Button(Thumb::Does(Intent::Order(order))) => self.obey(order, ui, world)?,
            Job::Page => {
                let deed = if fingers.erases { Action::Carry } else { Action::Cast };
                [on_page(at, ui, world), InputEvent::Press(deed)]
                    .into_iter()
                    .for_each(|event| world.session.controls().send(event));
            }
            Job::Canvas => self.screens.editor.finger_down(&fingers.on_canvas(), ui)?,
            _ => {}
        }
        self.expect_fingers();
        Ok(())
    }

    fn move_finger(&mut self, id: u64, at: Vec2, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let (before, density) = (self.input.fingers.on_canvas(), self.input.fingers.density);
        let Some((finger, step)) = self.input.fingers.shift(id, at) else { return Ok(()) };
        let aims = |action: Action| Thumb::Does(action.into());
        let event = match &mut finger.job {
            Job::Look => InputEvent::Turn(step / density * LOOK_RATE),
            // So that one thumb can hold a spell or a prop, and aim it.
            Job::Button(thumb) if finger.has_moved && [aims(Action::Cast), aims(Action::Carry)].contains(thumb) => {
                InputEvent::Turn(step / density * LOOK_RATE)
            }
            Job::Page if finger.has_moved => on_page(at, ui, world),
            Job::Pointer(Some(list)) if finger.has_moved => {
                list.drag(step.y / self.screens.scale, ui);
                ui.process_os_event(&OsEvent::CursorMoved { position: NOWHERE });
                return Ok(());
            }
            Job::Canvas if finger.has_moved || before.len() > 1 => {
                return self.screens.editor.widgets.canvas.move_fingers(ui, &before, &self.input.fingers.on_canvas())
            }
            _ => return Ok(()),
        };
        self.answer(WindowRequest::Input(event), ui, world)
    }

    /// Unless it `counts`, the system has taken the finger for a gesture of its own.
    fn lift_finger(&mut self, id: u64, counts: bool, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let fingers = &mut self.input.fingers;
        let Some(place) = fingers.down.iter().position(|finger| finger.id == id) else { return Ok(()) };
        let finger = fingers.down.remove(place);
        if !matches!(finger.job, Job::Stick | Job::Look) {
            self.input.guard.note(finger.at);
        }
        match finger.job {
            Job::Button(Thumb::Does(Intent::Action(action))) => {
                world.session.controls().send(InputEvent::Release(action))
            }
            Job::Page => {
                [InputEvent::Release(Action::Cast), InputEvent::Release(Action::Carry), InputEvent::Point(NOWHERE)]
                    .into_iter()
                    .for_each(|event| world.session.controls().send(event))
            }
            Job::Canvas => self.screens.editor.widgets.canvas.board_mut(ui)?.lift_finger(counts),
            Job::Pointer(list) => {
                (fingers.lifting, fingers.gliding) = (2, list.filter(|_| finger.has_moved));
                let is_tap = counts
                    && if list.is_some() {
                        !finger.has_moved
                    } else {
                        ui.hit_test(finger.at) == ui.hit_test(finger.began)
                    };
                if !is_tap {
                    return Ok(());
                }
                for state in [ButtonState::Pressed, ButtonState::Released] {
                    ui.process_os_event(&OsEvent::MouseInput { button: MouseButton::Left, state });
                }
            }
            _ => {}
        }
        #[cfg(target_arch = "wasm32")]
        if counts && matches!(finger.job, Job::Canvas | Job::Pointer(_)) {
            self.offer_keyboard(finger.began, ui);
        }
        Ok(())
    }

    /// Call each tick.
    pub(super) fn follow_fingers(&mut self, ui: &mut UserInterface, world: &mut World) -> GameResult {
        let (fingers, player) = (&mut self.input.fingers, &mut world.session.level.player);
        for finger in &mut fingers.down {
            if let Job::Pointer(Some(list)) = &mut finger.job {
                list.feel_speed();
            }
        }
        fingers.gliding.take_if(|list| !list.glide(ui));
        fingers.erases &= player.open_book.is_some();
        // So that the first tap on a page draws.
        if fingers.are_in_use && player.open_book.is_some() && player.picked_glyph.is_none() {
            player.picked_glyph = world.session.tower.known_glyphs().first().copied();
        }
        let has_lifted =
            fingers.lifting == 1 && !fingers.down.iter().any(|finger| matches!(finger.job, Job::Pointer(_)));
        fingers.lifting = fingers.lifting.saturating_sub(1);
        if has_lifted {
            ui.process_os_event(&OsEvent::CursorMoved { position: NOWHERE });
            self.expect_fingers();
        }
        world.session.is_touched = self.input.fingers.are_in_use;
        let size = ui.screen_size() / self.input.fingers.density;
        let is_upright_phone = self.is_touched() && size.x <= size.y.min(WIDEST_UPRIGHT_PHONE);
        match self.current {
            Screen::Editor => self.screens.editor.note_touch(self.is_touched(), ui),
            Screen::Playing if is_upright_phone && !self.towers.is_arriving => self.show(Screen::Paused, ui, world),
            _ => Ok(()),
        }
    }
}

fn on_page(at: Vec2, ui: &UserInterface, world: &World) -> InputEvent {
    let (size, zoom) = (ui.screen_size(), if world.session.is_touched { TOUCH_ZOOM } else { 1.0 });
    InputEvent::point((at - size / 2.0) / zoom + size / 2.0, size)
}
