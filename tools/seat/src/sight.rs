//! What shows on the screen.

use crate::Seat;
use fyrox::core::math::Rect;
use fyrox::gui::{brush::Brush, font::Font, image::Image, text::Text, UiNode};
use marginalia::prelude::*;

impl Seat {
    pub(crate) fn showing(&self) -> impl Iterator<Item = &UiNode> {
        self.ui.traverse_iter(self.ui.root()).map(|(_, widget)| widget).filter(|widget| widget.is_globally_visible())
    }

    /// All the text that shows.
    pub fn words(&self) -> String {
        self.showing().filter_map(|widget| Some(widget.cast::<Text>()?.text().replace('\u{200a}', "") + "\n")).collect()
    }

    /// The letters that show as boxes, since their font and its fallbacks lack them.
    pub fn boxes(&self) -> String {
        let mut boxes = std::collections::BTreeSet::new();
        for text in self.showing().filter_map(|widget| widget.cast::<Text>()) {
            let (own, has) =
                (text.font(), |font: &Font, letter| font.inner.as_ref().is_some_and(|own| own.has_glyph(letter)));
            let own = own.data_ref();
            let is_there = |&letter: &char| {
                has(&own, letter) || own.fallbacks.iter().flatten().any(|more| has(&more.data_ref(), letter))
            };
            boxes.extend(text.text().chars().filter(|letter| !letter.is_control() && !is_there(letter)));
        }
        boxes.into_iter().collect()
    }

    fn showing_in<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a UiNode> {
        self.showing()
            .filter(move |widget| self.ui.find_up(widget.handle(), &mut |above| above.name() == name).is_some())
    }

    /// The text that shows in the widgets with a name.
    pub fn words_in(&self, name: &str) -> String {
        self.showing_in(name)
            .filter_map(|widget| Some(widget.cast::<Text>()?.text().replace('\u{200a}', "") + "\n"))
            .collect()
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
