//! What shows on the screen.

use crate::Seat;
use fyrox::core::math::Rect;
use fyrox::gui::{brush::Brush, image::Image, text::Text, UiNode};
use marginalia::prelude::*;

impl Seat {
    pub(crate) fn showing(&self) -> impl Iterator<Item = &UiNode> {
        self.ui.traverse_iter(self.ui.root()).map(|(_, widget)| widget).filter(|widget| widget.is_globally_visible())
    }

    /// All the text that shows.
    pub fn words(&self) -> String {
        self.showing().filter_map(|widget| Some(widget.cast::<Text>()?.text() + "\n")).collect()
    }

    fn showing_in<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a UiNode> {
        self.showing()
            .filter(move |widget| self.ui.find_up(widget.handle(), &mut |above| above.name() == name).is_some())
    }

    /// The text that shows in the widgets with a name.
    pub fn words_in(&self, name: &str) -> String {
        self.showing_in(name).filter_map(|widget| Some(widget.cast::<Text>()?.text() + "\n")).collect()
    }

    /// The paths of the pictures that show there.
    pub fn pictures_in(&self, name: &str) -> Vec<String> {
        let path = |widget: &UiNode| {
            self.simulation.engine().resource_manager.resource_path(widget.cast::<Image>()?.texture.as_ref()?)
        };
        self.showing_in(name).filter_map(path).map(|path| path.display().to_string()).collect()
    }

    /// Just off the middle of the first picture that shows from a file.
    pub fn find_picture(&self, file: &str) -> Vec2 {
        let path = |widget: &UiNode| {
            self.simulation.engine().resource_manager.resource_path(widget.cast::<Image>()?.texture.as_ref()?)
        };
        let found = self.showing().find(|widget| path(widget).is_some_and(|path| path.ends_with(file)));
        found.expect(file).screen_bounds().center() + Vec2::new(1.3, 0.4)
    }

    /// The patches that are painted in a colour.
    pub fn painted(&self, colour: Color) -> Vec<Rect<f32>> {
        let commands = self.ui.drawing_context.render_data.command_buffer.iter();
        commands.filter(|command| command.brush == Brush::Solid(colour)).map(|command| command.bounds).collect()
    }
}
