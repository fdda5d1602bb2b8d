//! The real screens over a real level, driven with a mouse and a keyboard at full speed.
//!
//! It is a test harness: whatever goes wrong is a panic that says what.

mod building;
mod fingers;
mod fit;
mod longest;
mod magic;
mod phone;
mod picture;
mod riddles;
mod shelf;
mod sight;

pub use magic::{nodes, spell_file};
pub use phone::PHONE;
pub use shelf::Shelf;

use fyrox::core::futures::executor::block_on;
use fyrox::gui::{
    button::Button,
    message::{ButtonState, KeyCode, KeyboardModifiers, MouseButton, OsEvent},
    text::Text,
    UiNode, UserInterface,
};
use marginalia::app::Application;
use marginalia::canvas::{Board, CanvasSpot, SpellCanvas};
use marginalia::gui::Include;
use marginalia::headless::{Simulation, RANGE};
use marginalia::prelude::*;
use marginalia::saves::{Archive, Folder, Store, Throwaway};
use marginalia::screens::SCREENS;
use marginalia::sim::{
    report::Report,
    world::{Action, InputEvent, Mode, Tower},
};
use marginalia::{Control, WindowRequest};
use spellcraft::graph::{Graph, NodeId};
use std::rc::Rc;

/// A tour names a button by its English label, whatever the language.
fn is_called(label: &str, english: &str) -> bool {
    let label = label.replace('\u{200a}', "");
    let families = ["ui", "part", "palette", "spell", "building", "tab", "glyph"];
    label == english || families.iter().any(|family| label == translated(family, english))
}

pub struct Seat {
    pub simulation: Simulation,
    pub screens: Application,
    /// With none, an error of the screens is a panic.
    pub complaints: Option<Vec<String>>,
    /// Whether it clicks and taps at once, even just after a change of screen.
    pub is_hasty: bool,
    /// Whether the gallery leaves the screens out of its pictures.
    pub is_bare: bool,
    ui: UserInterface,
}

impl Seat {
    /// On the range, after choosing a mode on the title screen.
    pub fn new(mode: &str, size: [f32; 2]) -> Self {
        let mut seat = Self::at_title(RANGE, size, Rc::new(Throwaway::default()));
        seat.press(mode);
        seat
    }

    /// As the game starts for a player whose saves are in a folder.
    pub fn starting(level: &str, folder: &std::path::Path) -> Self {
        Self::at_title(level, [1280.0, 720.0], Rc::new(Folder(folder.into())))
    }

    pub fn at_title(level: &str, size: [f32; 2], store: Rc<dyn Store>) -> Self {
        Self::open(level, size, store, None)
    }

    /// On the range's title screen, as if a designer had renamed some widgets. The screens' errors are kept in `complaints`.
    pub fn with_renamed(renamings: &[(&str, &str)], store: Rc<dyn Store>) -> Self {
        Self::open(RANGE, [1280.0, 720.0], store, Some(renamings))
    }

    fn open(level: &str, size: [f32; 2], store: Rc<dyn Store>, renamings: Option<&[(&str, &str)]>) -> Self {
        let simulation = Simulation::open(level.as_ref(), Some(7), Mode::Apprentice).unwrap();
        let engine = simulation.engine();
        let loading = UserInterface::load_from_file(
            SCREENS,
            engine.widget_constructors.clone(),
            engine.dyn_type_constructors.clone(),
            engine.resource_manager.clone(),
        );
        let mut ui = block_on(loading).unwrap().0;
        ui.set_screen_size(size.into());
        for file in ui.nodes().iter().filter_map(|widget| widget.cast::<Include>()?.file.as_ref()) {
            for widget in file.data_ref().linear_iter_mut() {
                renamings
                    .iter()
                    .copied()
                    .flatten()
                    .find(|(old, _)| widget.name() == *old)
                    .map(|(_, new)| widget.set_name(new));
            }
        }
        let mut seat = Self {
            simulation,
            screens: Application::default(),
            complaints: renamings.map(|_| Vec::new()),
            is_hasty: false,
            is_bare: false,
            ui,
        };
        seat.screens.languages.resources = Some(seat.simulation.engine().resource_manager.clone());
        seat.screens.clipboard().is_private = true;
        seat.screens.dialogs().tray = Some(String::new());
        seat.screens.links().seed = Some("7".into());
        seat.screens.autosave().archive = Archive::new(store.clone());
        seat.screens.load_settings(store);
        seat.wait(8);
        seat
    }

    /// Chooses a language by its tag, for this run.
    pub fn speak(&mut self, tag: &str) {
        self.screens.override_settings(|settings| settings.language = tag.into());
        self.await_language();
    }

    pub fn await_language(&mut self) {
        self.wait(1);
        while self.screens.languages.is_loading() {
            self.wait(1);
        }
        self.wait(4);
    }

    /// As an input method does.
    pub fn compose(&mut self, text: &str, is_finished: bool) {
        self.screens.compose(if is_finished { "" } else { text }, &self.ui);
        if is_finished {
            self.screens.type_text(text, &mut self.ui);
        }
        self.wait(4);
    }

    pub fn tower(&mut self) -> Tower {
        self.simulation.world().unwrap().tower().clone()
    }

    pub fn report(&mut self) -> Report {
        Report::of(&self.simulation.world().unwrap())
    }

    pub fn spawn(&mut self, prop: &str, at: [f32; 3]) -> Handle<Node> {
        let prefab = self.simulation.prefab(format!("data/props/{prop}.rgs").as_ref()).unwrap();
        let node =
            marginalia::nodes::spawn(&prefab, self.simulation.world().unwrap().scene, Pose::from(Vec3::from(at)))
                .unwrap();
        self.wait(2);
        node
    }

    pub fn import(&mut self, text: &str) {
        self.screens.import(text.into(), &mut self.ui, self.simulation.sim().unwrap()).unwrap();
        self.wait(8);
    }

    /// Presses Paste with a text on the clipboard.
    pub fn paste(&mut self, text: &str) {
        self.screens.clipboard().spare = text.into();
        self.press("paste");
        self.wait(2);
    }

    /// Goes ahead with the question that shows.
    pub fn confirm(&mut self) {
        self.press("yes");
    }

    /// Presses a key or a button, and lets go.
    pub fn strike(&mut self, control: Control) {
        self.request(WindowRequest::Down(control, None));
        self.request(WindowRequest::Up(control));
    }

    /// Presses the button with a name in the row that shows some words.
    #[track_caller]
    pub fn press_beside(&mut self, words: &str, name: &str) {
        let below = |row: &UiNode| self.ui.traverse_iter(row.handle()).map(|(_, widget)| widget);
        let says = |widget: &UiNode| widget.cast::<Text>().is_some_and(|text| text.text().starts_with(words));
        let row = self.showing().find(|row| row.name() == "row" && below(row).any(says)).expect(words);
        let button = below(row).find(|widget| widget.name() == name).unwrap().handle();
        self.press_widget(button);
    }

    pub fn resize(&mut self, size: [f32; 2]) {
        self.ui.set_screen_size(size.into());
        self.wait(4);
    }

    pub fn cursor(&self) -> Vec2 {
        self.ui.cursor_position()
    }

    fn note(&mut self, result: GameResult) {
        match (&mut self.complaints, result) {
            (Some(complaints), Err(error)) => complaints.push(error.kind.to_string()),
            (_, result) => result.unwrap(),
        }
    }

    pub fn wait(&mut self, ticks: usize) {
        for _ in 0..ticks {
            self.simulation.tick().unwrap();
            let result = self.screens.refresh(&mut self.ui, Some(self.simulation.sim().unwrap()), false);
            self.note(result);
            while let Some(message) = self.ui.poll_message() {
                let result = self.screens.on_message(&message, &mut self.ui, self.simulation.sim().unwrap());
                self.note(result);
            }
            self.ui.update(self.ui.screen_size(), 1.0 / 60.0, &Default::default());
        }
    }

    /// A deliberate click comes too late to be the second half of a double one.
    fn wait_to_click(&mut self, at: Vec2) {
        while self.screens.is_second_click(at) && !self.is_hasty {
            self.wait(1);
        }
    }

    pub fn request(&mut self, request: WindowRequest) {
        if matches!(request, WindowRequest::Down(control, _) if control.clicks()) {
            self.wait_to_click(self.cursor());
        }
        let result = self.screens.answer(request, &mut self.ui, self.simulation.sim().unwrap());
        self.note(result);
        self.wait(4);
    }

    /// Before any tick has passed.
    pub fn screen_just_after(&mut self, request: WindowRequest) -> marginalia::screens::Screen {
        let result = self.screens.answer(request, &mut self.ui, self.simulation.sim().unwrap());
        self.note(result);
        self.screens.current()
    }

    pub fn tap(&mut self, action: Action) {
        self.request(WindowRequest::Input(InputEvent::Press(action)));
        self.request(WindowRequest::Input(InputEvent::Release(action)));
    }

    pub fn event(&mut self, event: OsEvent) {
        self.ui.process_os_event(&event);
        self.wait(3);
    }

    /// The game hears the left button too, as it does in a window.
    fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.screens.take_kept_event();
        if button == MouseButton::Left {
            let left = Control::Mouse(fyrox::event::MouseButton::Left);
            let request =
                if state == ButtonState::Pressed { WindowRequest::Down(left, None) } else { WindowRequest::Up(left) };
            let result = self.screens.answer(request, &mut self.ui, self.simulation.sim().unwrap());
            self.note(result);
        }
        if !self.screens.take_kept_event() {
            self.ui.process_os_event(&OsEvent::MouseInput { button, state });
        }
        self.wait(3);
    }

    pub fn drag_with(&mut self, button: MouseButton, from: Vec2, to: Vec2) {
        self.event(OsEvent::CursorMoved { position: from });
        self.wait_to_click(from);
        self.button(button, ButtonState::Pressed);
        self.event(OsEvent::CursorMoved { position: to });
        self.button(button, ButtonState::Released);
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.drag_with(MouseButton::Left, from, to);
    }

    pub fn click(&mut self, at: Vec2) {
        self.drag(at, at);
    }

    pub fn key(&mut self, button: KeyCode, text: &str) {
        self.event(OsEvent::KeyboardInput { button, state: ButtonState::Pressed, text: text.into() });
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|letter| self.key(KeyCode::Unknown, &letter.to_string()));
    }

    /// Ctrl is up again before the next frame, as it may be for a quick typist.
    pub fn ctrl(&mut self, button: KeyCode) {
        self.ui
            .process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers { control: true, ..Default::default() }));
        self.ui.process_os_event(&OsEvent::KeyboardInput { button, state: ButtonState::Pressed, text: String::new() });
        self.event(OsEvent::KeyboardModifiers(Default::default()));
    }

    /// Just off the middle, where the engine's hit test falls between triangles, of the showing widget with a name, or of the button with a label.
    #[track_caller]
    pub fn find(&self, called: &str) -> Vec2 {
        self.called(called).screen_bounds().center() + Vec2::new(1.3, 0.4)
    }

    #[track_caller]
    fn called(&self, called: &str) -> &UiNode {
        let is_labelled = |widget: &UiNode| {
            widget.cast::<Button>().is_some()
                && self
                    .ui
                    .traverse_iter(widget.handle())
                    .any(|(_, inner)| inner.cast::<Text>().is_some_and(|text| is_called(&text.text(), called)))
        };
        let found = self.showing().find(|widget| widget.name() == called || is_labelled(widget));
        found.unwrap_or_else(|| panic!("no {called:?} among:\n{}", self.words()))
    }

    #[track_caller]
    pub fn press(&mut self, called: &str) {
        self.press_widget(self.called(called).handle());
    }

    /// A new screen takes some ticks to make room for its messages.
    fn let_layout_settle(&mut self) {
        if self.screens.awaits_second_click() {
            self.wait(2);
        }
    }

    /// Turns the wheel over its list until it shows.
    fn press_widget(&mut self, widget: Handle<UiNode>) {
        self.let_layout_settle();
        for _ in 0..200 {
            let at = self.ui[widget].screen_bounds().center() + Vec2::new(1.3, 0.4);
            let list = self.list_round(&self.ui[widget]).map(|list| list.screen_bounds());
            let Some(list) = list.filter(|list| !list.contains(at)) else { return self.click(at) };
            self.event(OsEvent::CursorMoved { position: list.center() });
            self.event(OsEvent::MouseWheel(0.0, if at.y < list.center().y { 3.0 } else { -3.0 }));
        }
        panic!("{:?} cannot be scrolled into view", self.ui[widget].name());
    }

    fn canvas(&self) -> &SpellCanvas {
        self.ui.nodes().iter().find_map(|widget| widget.cast()).unwrap()
    }

    pub fn board(&self) -> &Board {
        self.canvas().board()
    }

    /// The `number`th node from Start.
    pub fn node(&self, number: usize) -> NodeId {
        self.board().graph().downstream(Graph::START)[number]
    }

    /// Where a spot on the canvas is in the window.
    pub fn at(&self, spot: CanvasSpot) -> Vec2 {
        self.canvas().to_screen(self.board().point_of(spot).unwrap())
    }

    /// The ids and names wired from Start, with spaces between.
    pub fn chain(&self) -> String {
        let draft = self.board().bench.desk().draft();
        spellcraft::library::in_order(&draft.nodes).map(|node| node.label()).collect::<Vec<_>>().join(" ")
    }
}
