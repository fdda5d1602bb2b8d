use crate::{
    canvas::{Board, SpellCanvas},
    engine::prelude::*,
};
use fyrox::{
    fxhash::FxHashMap,
    gui::{
        brush::Brush,
        image::{Image, ImageMessage},
        text::{Text, TextMessage},
        text_box::TextBox,
        widget::WidgetMessage,
        UiNode, UserInterface,
    },
    resource::texture::TextureResource,
};
use spellcraft::spell::PartId;
use std::collections::VecDeque;

/// A widget and those below it, found by the names that they have in the `.ui` file. A setter
/// sends a message only for a real change, so screens can restate themselves each tick.
pub struct Panel<'a> {
    ui: &'a mut UserInterface,
    node: Handle<UiNode>,
}

impl<'a> Panel<'a> {
    pub fn root(ui: &'a mut UserInterface) -> Self {
        Self { node: ui.root(), ui }
    }

    pub fn at(ui: &'a mut UserInterface, node: Handle<UiNode>) -> Self {
        Self { ui, node }
    }

    pub fn ui(&self) -> &UserInterface {
        self.ui
    }

    /// The nearest widget with a name, so that rows and panels can reuse names.
    fn find(&self, name: &str) -> Result<Handle<UiNode>, GameError> {
        let mut waiting = VecDeque::from([self.node]);
        while let Some(widget) = waiting.pop_front().map(|node| &self.ui[node]) {
            if widget.name() == name {
                return Ok(widget.handle());
            }
            waiting.extend(widget.children());
        }
        Err(GameError::str(format!("{} has no widget named {name:?}", super::SCREENS)))
    }

    pub fn child(&mut self, name: &str) -> Result<Panel<'_>, GameError> {
        Ok(Panel { node: self.find(name)?, ui: self.ui })
    }

    /// Shows or hides a widget, and returns it if it shows.
    pub fn shown_if(&mut self, name: &str, is_shown: bool) -> Result<Option<Panel<'_>>, GameError> {
        let child = self.child(name)?;
        child.set_shown(is_shown);
        Ok(is_shown.then_some(child))
    }

    /// Fills a list with a row for each item. Its first row in the file is the pattern for the rest.
    pub fn rows<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut fill: impl FnMut(Panel, T) -> GameResult,
    ) -> GameResult {
        let mut rows = self.ui[self.node].children().to_vec();
        let pattern = *rows
            .first()
            .ok_or_else(|| GameError::str(format!("the list {:?} has no row", self.ui[self.node].name())))?;
        let mut used = 0;
        for item in items {
            if used == rows.len() {
                rows.push(self.ui.copy_node(pattern));
                self.ui.send(rows[used], WidgetMessage::LinkWith(self.node));
            }
            let row = Panel { ui: self.ui, node: rows[used] };
            row.set_shown(true);
            fill(row, item)?;
            used += 1;
        }
        for &node in &rows[used..] {
            Panel { ui: self.ui, node }.set_shown(false);
        }
        Ok(())
    }

    /// Plain text: it is never read as markup.
    pub fn set_text(&mut self, name: &str, text: &str) -> GameResult {
        let Panel { ui, node } = self.child(name)?;
        if ui.try_get_of_type::<Text>(node)?.text() != text {
            ui.send(node, TextMessage::Text(text.to_owned()));
        }
        Ok(())
    }

    pub fn set_picture(&mut self, name: &str, picture: Option<&TextureResource>) -> GameResult {
        let Panel { ui, node } = self.child(name)?;
        if ui.try_get_of_type::<Image>(node)?.texture.as_ref() != picture {
            ui.send(node, ImageMessage::Texture(picture.cloned()));
        }
        Ok(())
    }

    pub fn picture(&mut self, name: &str) -> Result<Option<TextureResource>, GameError> {
        let Panel { ui, node } = self.child(name)?;
        Ok((*ui.try_get_of_type::<Image>(node)?.texture).clone())
    }

    pub fn set_colour(&mut self, name: &str, colour: Color) -> GameResult {
        let Panel { ui, node } = self.child(name)?;
        if ui[node].background() != Brush::Solid(colour) {
            ui.send(node, WidgetMessage::Background(Brush::Solid(colour).into()));
        }
        Ok(())
    }

    /// Sizes a bar to a share of its parent's width.
    pub fn set_fill(&mut self, name: &str, share: f32) -> GameResult {
        let Panel { ui, node } = self.child(name)?;
        let width = (ui.try_get_node(ui[node].parent())?.actual_local_size().x * share.clamp(0.0, 1.0)).round();
        if ui[node].width() != width {
            ui.send(node, WidgetMessage::Width(width));
        }
        Ok(())
    }

    /// The pictures of the images below it, by their names.
    pub fn pictures(&self) -> FxHashMap<PartId, TextureResource> {
        let images = self.ui[self.node].children().iter().filter_map(|&child| self.ui[child].cast::<Image>());
        images.filter_map(|image| Some((image.name().into(), (*image.texture).clone()?))).collect()
    }

    pub fn size(&self) -> Vec2 {
        self.ui[self.node].actual_local_size()
    }

    pub fn is_pointed_at(&self) -> bool {
        let widget = &self.ui[self.node];
        widget.is_globally_visible()
            && widget
                .screen_bounds()
                .clip_by(widget.clip_bounds())
                .is_some_and(|seen| seen.contains(self.ui.cursor_position()))
    }

    /// Moves a child of a canvas.
    pub fn place(&self, at: Vec2) {
        if self.ui[self.node].desired_local_position() != at {
            self.ui.send(self.node, WidgetMessage::DesiredPosition(at));
        }
    }

    pub fn set_opacity(&self, opacity: f32) {
        let opacity = Some(opacity.clamp(0.0, 1.0));
        if self.ui[self.node].opacity() != opacity {
            self.ui.send(self.node, WidgetMessage::Opacity(opacity));
        }
    }

    fn set_shown(&self, is_shown: bool) {
        if self.ui[self.node].visibility() != is_shown {
            self.ui.send(self.node, WidgetMessage::Visibility(is_shown));
        }
    }
}

/// The spell canvas and text boxes.
impl Panel<'_> {
    pub fn board(&self) -> Result<&Board, GameError> {
        Ok(self.ui.try_get_of_type::<SpellCanvas>(self.find("canvas")?)?.board())
    }

    pub fn board_mut(&mut self) -> Result<&mut Board, GameError> {
        let canvas = self.find("canvas")?;
        Ok(self.ui.try_get_mut_of_type::<SpellCanvas>(canvas)?.board_mut())
    }

    pub fn focus_canvas(&mut self) -> GameResult {
        self.board_mut()?.has_keys = true;
        self.focus("canvas")
    }

    pub fn focus(&self, name: &str) -> GameResult {
        self.ui.send(self.find(name)?, WidgetMessage::Focus);
        Ok(())
    }

    pub fn is_focused(&self, text_box: &str) -> Result<bool, GameError> {
        Ok(self.ui.try_get_of_type::<TextBox>(self.find(text_box)?)?.has_focus)
    }

    /// Whether any text box that shows below it has the keys.
    pub fn has_caret(&self) -> bool {
        let mut boxes = self.ui.traverse_iter(self.node).filter_map(|(_, widget)| widget.cast::<TextBox>());
        boxes.any(|text_box| text_box.has_focus && text_box.is_globally_visible())
    }

    pub fn typed(&self, text_box: &str) -> Result<String, GameError> {
        Ok(self.ui.try_get_of_type::<TextBox>(self.find(text_box)?)?.text())
    }

    pub fn set_typed(&self, text_box: &str, text: &str) -> GameResult {
        if self.typed(text_box)? != text {
            self.ui.send(self.find(text_box)?, TextMessage::Text(text.to_owned()));
        }
        Ok(())
    }

    /// As [`Self::place`], but never over the parent's edge.
    pub fn place_within_parent(&self, at: Vec2) {
        let widget = &self.ui[self.node];
        let room = self.ui[widget.parent()].actual_local_size() - Vec2::new(widget.width(), widget.height());
        self.place(at.inf(&room).sup(&Vec2::zeros()));
    }
}
