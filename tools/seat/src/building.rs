//! Building a level, and one walk through that, which a test measures and the gallery takes pictures of.

use crate::Seat;
use fyrox::gui::message::OsEvent;
use marginalia::sim::{
    building::Site,
    world::{Action, InputEvent},
};
use marginalia::{nodes, prelude::*, screens::Screen, WindowRequest};

impl Seat {
    /// Waits until a screen shows with no level on its way.
    #[track_caller]
    pub fn await_screen(&mut self, screen: Screen) {
        for _ in 0..600 {
            self.simulation.settle().unwrap();
            self.wait(4);
            let world = self.simulation.world().unwrap();
            let has_room = screen != Screen::Building || Site::of(&world).is_some_and(|site| site.room().is_some());
            if has_room && !world.is_proving() && self.screens.current() == screen {
                return self.wait(4);
            }
        }
        panic!("no {screen:?}, but:\n{}", self.words());
    }

    /// Where a point of the room that is being built is in the window.
    pub fn pixel_of(&mut self, point: [f32; 3]) -> Vec2 {
        let (world, window) = (self.simulation.world().unwrap(), self.ui.screen_size());
        let site = Site::of(&world).unwrap();
        let local = nodes::pose(&world.scene.graph, *site.camera).inverse_transform_point(&point.into()).coords;
        window / 2.0 - local.xy() * window.y / 2.0 / site.half_height(&world) / local.z
    }

    fn is_touched(&mut self) -> bool {
        self.simulation.world().unwrap().is_touched()
    }

    /// By the finger or by the mouse, whichever was last used.
    #[track_caller]
    pub fn choose(&mut self, called: &str) {
        if self.is_touched() {
            self.poke(called)
        } else {
            self.press(called)
        }
    }

    /// The same for a point of the room.
    pub fn choose_point(&mut self, point: [f32; 3]) {
        let at = self.pixel_of(point);
        if self.is_touched() {
            self.swipe(at, at)
        } else {
            self.click(at)
        }
    }

    /// Takes a thing from the palette by its name, and waits for its prefab.
    #[track_caller]
    pub fn pick(&mut self, name: &str) {
        self.choose(name);
        while self.words().contains(&tr!("building-fetching", name = translated("palette", name))) {
            self.wait(1);
        }
    }

    #[track_caller]
    pub fn place(&mut self, name: &str, point: [f32; 3]) {
        self.pick(name);
        self.choose_point(point);
    }

    /// From the title or the pause screen.
    pub fn start_draft(&mut self, room: &str) {
        self.choose("build");
        self.choose(room);
        self.await_screen(Screen::Building);
    }

    /// Plays the draft, casts one orb at a point, and goes back to building once that has won.
    pub fn win_draft(&mut self, target: [f32; 3]) {
        self.choose("play");
        self.await_screen(Screen::Playing);
        self.cast_orb_at(target);
        self.await_card();
        self.choose("next");
        self.await_screen(Screen::Building);
    }

    /// Only by what a replay can hold.
    pub fn cast_orb_at(&mut self, target: [f32; 3]) {
        self.equip("orb");
        self.turn_to(target);
        self.tap(Action::Cast);
    }

    pub fn turn_to(&mut self, target: [f32; 3]) {
        let world = self.simulation.world().unwrap();
        let eye = nodes::pose(&world.scene.graph, world.player().eye);
        let angles = |way: Vec3| Vec2::new(-way.x.atan2(way.z), -way.normalize().y.asin());
        let turn = angles(Vec3::from(target) - eye.translation.vector) - angles(eye.rotation * Vec3::z());
        let pixels = turn / marginalia::sim::wizard::Eyes::default().sensitivity.to_radians();
        self.request(WindowRequest::Input(InputEvent::Turn(pixels)));
    }

    /// From the title screen. `look` is called at each stop, with its caption.
    pub fn tour_building(&mut self, by_touch: bool, mut look: impl FnMut(&mut Self, &str)) {
        if by_touch {
            self.swipe([5.0; 2].into(), [5.0; 2].into());
        }
        self.choose("build");
        self.wait(30);
        look(self, "no drafts");
        self.choose("Hall");
        self.await_screen(Screen::Building);
        look(self, "an empty room");
        self.place("Gong", [-1.0, 0.0, 1.0]);
        self.place("Plate", [1.5, 0.0, -1.5]);
        self.place("Door", [2.0, 0.0, 3.0]);
        self.choose("play");
        self.wait(10);
        look(self, "a door with no wire");
        self.choose(&format!("{}{}", tr!("building-wire"), if by_touch { "" } else { " (E)" }));
        self.choose_point([1.5, 0.05, -1.5]);
        self.pick("Crate");
        if !by_touch {
            let position = self.pixel_of([-0.3, 0.0, 1.0]);
            self.event(OsEvent::CursorMoved { position });
        }
        look(self, "a wire, and a crate in hand");
        self.choose_point([0.0, 0.0, 5.0]);
        self.place("Platform", [-2.5, 0.0, 4.0]);
        look(self, "a platform's settings");
        self.choose("to-card");
        self.choose("title-box");
        self.write("Mind the Door");
        look(self, "its card");
        self.choose("done");
        self.choose("play");
        self.await_screen(Screen::Playing);
        self.wait(40);
        look(self, "played");
        self.cast_orb_at([-1.0, 1.2, 1.0]);
        self.await_card();
        look(self, "won");
        self.choose("next");
        self.await_screen(Screen::Building);
        self.choose("share");
        self.wait(10);
        look(self, "shared");
        self.choose("to-card");
        self.choose("Examination");
        self.choose("done");
        self.choose("search");
        self.write("zebra");
        look(self, "an examination, and a search that finds nothing");
        self.choose("back");
        look(self, "a draft");
    }
}
