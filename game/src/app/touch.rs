//! From fingers to actions. The engine's widgets hear them as a mouse, since they cannot tell a tap from a drag.

use super::{
    build_input,
    context::{Context, Presence},
    fingers::{Finger, FingerRole},
    input::{Impulse, InputRouter},
};
use crate::prelude::*;
use crate::screens::{Screen, Thumb};
use crate::sim::{
    books::TOUCH_ZOOM,
    commands::Command,
    world::{Action, InputEvent},
};
use crate::widgets::Scroll;
use fyrox::event::{Touch, TouchPhase};
use fyrox::gui::{
    button::Button,
    message::{ButtonState, MouseButton, OsEvent},
};

/// The mouse's pixels of turn, for each of the display's units that a finger goes.
const LOOK_RATE: f32 = 2.2;
/// A thumb that lands in this share of the width, from the left, holds the stick.
const STICK_SIDE: f32 = 0.4;
/// In the display's units. The page covers an upright view that is no wider, as its style sheet says.
const WIDEST_UPRIGHT_PHONE: f32 = 600.0;
const NOWHERE: Vec2 = Vec2::new(-9999.0, -9999.0);

impl InputRouter {
    /// Passes a finger to the game or to a screen. The screens must not be given it too.
    pub fn touch(&mut self, touch: Touch, cx: &mut Context) -> Result<Option<Impulse>, GameError> {
        let (at, was_running) = (Vec2::new(touch.location.x as f32, touch.location.y as f32), self.fingers.runs());
        let result = match touch.phase {
            TouchPhase::Started => self.put_finger_down(touch.id, at, cx),
            TouchPhase::Moved => self.move_finger(touch.id, at, cx),
            phase => self.lift_finger(touch.id, phase == TouchPhase::Ended, cx).map(|()| None),
        };
        match (was_running, self.fingers.runs()) {
            (false, true) => cx.sim.send(Command::Input(InputEvent::Press(Action::Run))),
            (true, false) => cx.sim.send(Command::LetGo(Action::Run)),
            _ => {}
        }
        result
    }

    fn job_at(&self, at: Vec2, cx: &Context) -> Option<FingerRole> {
        let under = cx.ui.hit_test(at);
        let is_on_button = cx.ui.find_up(under, &mut |widget| widget.cast::<Button>().is_some()).is_some();
        let is_playing = cx.screen() == Screen::Playing && cx.messages.question.is_none();
        let job = match cx.screens.thumbs.at(cx.ui, at).filter(|_| is_playing) {
            Some(thumb) => FingerRole::Button(thumb),
            None if under.is_some() && under == cx.screens.editor.widgets.canvas.handle() => {
                return Some(FingerRole::Canvas)
            }
            None if build_input::is_over_room(at, cx) => match cx.screens.builder.panels.stick.covers(cx.ui, at) {
                true => FingerRole::Stick,
                false => FingerRole::Room,
            },
            None if !is_playing || is_on_button => FingerRole::Pointer(Scroll::round(under, cx.ui)),
            None if cx.sim.player().open_book.is_some() && !cx.sim.is_replay() => FingerRole::Page,
            None if at.x < cx.ui.screen_size().x * STICK_SIDE => FingerRole::Stick,
            None => FingerRole::Look,
        };
        // A second finger, or a resting palm, takes over nothing.
        let is_taken = |other: &Finger| std::mem::discriminant(&other.job) == std::mem::discriminant(&job);
        (matches!(job, FingerRole::Button(_)) || !self.fingers.down.iter().any(is_taken)).then_some(job)
    }

    fn put_finger_down(&mut self, id: u64, at: Vec2, cx: &mut Context) -> Result<Option<Impulse>, GameError> {
        self.lift_finger(id, false, cx)?;
        let Some(job) = self.job_at(at, cx) else { return Ok(None) };
        // A thumb that walks or looks does nothing by landing.
        if !matches!(job, FingerRole::Stick | FingerRole::Look) && !self.admit_click(at, cx) {
            return Ok(None);
        }
        let (fingers, mut impulse) = (&mut self.fingers, None);
        // A finger that stops a list clicks nothing in it.
        let has_moved = fingers.gliding.take().is_some() && matches!(job, FingerRole::Pointer(Some(_)));
        fingers.down.push(Finger { id, job, began: at, at, has_moved });
        match job {
            // The buttons would move from under it, so the layout waits for its click.
            FingerRole::Pointer(_) => {
                cx.ui.process_os_event(&OsEvent::CursorMoved { position: at });
                return Ok(None);
            }
            FingerRole::Button(Thumb::Erase) => fingers.erases ^= true,
            FingerRole::Button(Thumb::Menu) => impulse = Some(Impulse::Menu),
            FingerRole::Button(Thumb::Does(action)) => impulse = Some(Impulse::Input(InputEvent::Press(action))),
            FingerRole::Page => {
                cx.sim.send(Command::Input(on_page(at, cx)));
                impulse =
                    Some(Impulse::Input(InputEvent::Press(if fingers.erases { Action::Carry } else { Action::Cast })));
            }
            FingerRole::Canvas => cx.screens.editor.finger_down(&fingers.on_canvas(), cx.ui)?,
            FingerRole::Room => build_input::press(at, false, cx),
            FingerRole::Stick | FingerRole::Look => {}
        }
        fingers.take_over();
        Ok(impulse)
    }

    fn move_finger(&mut self, id: u64, at: Vec2, cx: &mut Context) -> Result<Option<Impulse>, GameError> {
        let (before, density) = (self.fingers.on_canvas(), self.fingers.density);
        let Some((finger, step)) = self.fingers.shift(id, at) else { return Ok(None) };
        let turn = Some(InputEvent::Turn(step / density * LOOK_RATE));
        let event = match &mut finger.job {
            FingerRole::Look => turn,
            // So that one thumb can hold a spell or a prop, and aim it.
            FingerRole::Button(Thumb::Does(Action::Cast | Action::Carry)) if finger.has_moved => turn,
            FingerRole::Page if finger.has_moved => Some(on_page(at, cx)),
            FingerRole::Pointer(Some(list)) if finger.has_moved => {
                list.drag(step.y / cx.screens.scale, cx.ui);
                cx.ui.process_os_event(&OsEvent::CursorMoved { position: NOWHERE });
                None
            }
            FingerRole::Room => cx
                .screens
                .builder
                .bench
                .as_mut()
                .map(|bench| bench.pointer.shift(at, true, cx.ui.screen_size()))
                .and(None),
            FingerRole::Canvas if finger.has_moved || before.len() > 1 => {
                cx.screens.editor.widgets.canvas.move_fingers(cx.ui, &before, &self.fingers.on_canvas())?;
                None
            }
            _ => None,
        };
        Ok(event.map(Impulse::Input))
    }

    /// Unless it `counts`, the system has taken the finger for a gesture of its own.
    fn lift_finger(&mut self, id: u64, counts: bool, cx: &mut Context) -> GameResult {
        let Some(place) = self.fingers.down.iter().position(|finger| finger.id == id) else { return Ok(()) };
        let finger = self.fingers.down.remove(place);
        if !matches!(finger.job, FingerRole::Stick | FingerRole::Look) {
            self.guard.note(finger.at);
        }
        match finger.job {
            FingerRole::Button(Thumb::Does(action)) => cx.sim.send(Command::Input(InputEvent::Release(action))),
            FingerRole::Page => {
                for event in
                    [InputEvent::Release(Action::Cast), InputEvent::Release(Action::Carry), InputEvent::Point(NOWHERE)]
                {
                    cx.sim.send(Command::Input(event));
                }
            }
            FingerRole::Room => {
                let counts = counts && build_input::is_over_room(finger.at, cx);
                cx.screens.builder.bench.iter_mut().for_each(|bench| bench.pointer.release(counts));
            }
            FingerRole::Canvas => cx.screens.editor.widgets.canvas.board_mut(cx.ui)?.lift_finger(counts),
            FingerRole::Pointer(list) => {
                self.fingers.lifting = 2;
                self.fingers.gliding = list.filter(|_| finger.has_moved);
                let has_stayed = match list {
                    Some(_) => !finger.has_moved,
                    None => cx.ui.hit_test(finger.at) == cx.ui.hit_test(finger.began),
                };
                if !counts || !has_stayed {
                    return Ok(());
                }
                for state in [ButtonState::Pressed, ButtonState::Released] {
                    cx.ui.process_os_event(&OsEvent::MouseInput { button: MouseButton::Left, state });
                }
            }
            _ => {}
        }
        #[cfg(target_arch = "wasm32")]
        if counts && matches!(finger.job, FingerRole::Canvas | FingerRole::Pointer(_)) {
            self.typing_into = super::page::offer_keyboard(finger.began, cx);
        }
        Ok(())
    }

    /// Call each tick.
    pub fn follow_fingers(&mut self, cx: &mut Context) -> GameResult {
        let (fingers, player) = (&mut self.fingers, cx.sim.player());
        for finger in &mut fingers.down {
            if let FingerRole::Pointer(Some(list)) = &mut finger.job {
                list.feel_speed();
            }
        }
        fingers.gliding.take_if(|list| !list.glide(cx.ui));
        fingers.erases &= player.open_book.is_some();
        // So that the first tap on a page draws.
        if fingers.are_in_use && player.open_book.is_some() && player.picked_glyph.is_none() {
            cx.sim.send(Command::PickGlyph(cx.sim.glyphs().first().copied()));
        }
        let has_lifted =
            fingers.lifting == 1 && !fingers.down.iter().any(|finger| matches!(finger.job, FingerRole::Pointer(_)));
        fingers.lifting = fingers.lifting.saturating_sub(1);
        if has_lifted {
            cx.ui.process_os_event(&OsEvent::CursorMoved { position: NOWHERE });
            fingers.take_over();
        }
        cx.sim.send(Command::Touched(fingers.are_in_use));
        let size = cx.ui.screen_size() / fingers.density;
        let is_upright_phone = fingers.have_screens && size.x <= size.y.min(WIDEST_UPRIGHT_PHONE);
        match cx.screen() {
            Screen::Editor => cx.screens.editor.note_touch(fingers.have_screens, cx.ui),
            Screen::Playing if is_upright_phone && cx.nav.presence != Presence::Arriving => cx.show(Screen::Paused),
            _ => Ok(()),
        }
    }
}

fn on_page(at: Vec2, cx: &Context) -> InputEvent {
    let (size, zoom) = (cx.ui.screen_size(), if cx.sim.is_touched() { TOUCH_ZOOM } else { 1.0 });
    InputEvent::point((at - size / 2.0) / zoom + size / 2.0, size)
}
