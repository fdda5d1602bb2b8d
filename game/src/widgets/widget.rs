use super::{Bind, Scope};
use crate::prelude::*;
use fyrox::fxhash::FxHashMap;
use fyrox::gui::{
    brush::Brush, image::Image, text_box::TextBox, widget::WidgetMessage, Thickness, UiNode, UserInterface,
};
use fyrox::resource::texture::TextureResource;
use spellcraft::spell::PartId;

/// A widget of any kind.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Widget(pub(super) Handle<UiNode>);

impl Bind for Widget {
    fn bind(scope: Scope) -> Self {
        Self(scope.node)
    }
}

impl Widget {
    pub fn handle(self) -> Handle<UiNode> {
        self.0
    }

    fn get(self, ui: &UserInterface) -> Option<&UiNode> {
        ui.try_get_node(self.0).ok()
    }

    fn change(self, ui: &UserInterface, differs: impl Fn(&UiNode) -> bool, message: WidgetMessage) {
        if self.get(ui).is_some_and(differs) {
            ui.send(self.0, message);
        }
    }

    /// Shows or hides it, and returns `is_shown`.
    pub fn show(self, ui: &UserInterface, is_shown: bool) -> bool {
        self.change(ui, |widget| widget.visibility() != is_shown, WidgetMessage::Visibility(is_shown));
        is_shown
    }

    /// Shows it if there is something for it to show, and returns that.
    pub fn show_for<T>(self, ui: &UserInterface, subject: Option<T>) -> Option<T> {
        self.show(ui, subject.is_some());
        subject
    }

    pub fn set_colour(self, ui: &UserInterface, colour: Color) {
        self.change(
            ui,
            |widget| widget.background() != Brush::Solid(colour),
            WidgetMessage::Background(Brush::Solid(colour).into()),
        );
    }

    pub fn set_opacity(self, ui: &UserInterface, opacity: f32) {
        let opacity = Some(opacity.clamp(0.0, 1.0));
        if ui.try_get_node(self.0).is_ok_and(|widget| widget.opacity() != opacity) {
            ui.send(self.0, WidgetMessage::Opacity(opacity));
            // The engine keeps what is inside it as it was last drawn.
            ui.traverse_iter(self.0).for_each(|(_, inner)| inner.invalidate_visual());
        }
    }

    /// Sizes a bar to a share of its parent's width.
    pub fn set_fill(self, ui: &UserInterface, share: f32) {
        let width = (self.parent(ui).size(ui).x * share.clamp(0.0, 1.0)).round();
        self.change(ui, |widget| widget.width() != width, WidgetMessage::Width(width));
    }

    pub fn change_margin(self, ui: &UserInterface, change: impl FnOnce(&mut Thickness)) {
        let Some(mut margin) = self.get(ui).map(|widget| widget.margin()) else { return };
        change(&mut margin);
        self.change(ui, |widget| widget.margin() != margin, WidgetMessage::Margin(margin));
    }

    /// Keeps its first child, which holds what it shows, that far from its lower edge.
    pub fn pad_bottom(self, ui: &UserInterface, height: f32) {
        let content = self.get(ui).and_then(|widget| widget.children().first().copied());
        Self(content.unwrap_or_default()).change_margin(ui, |margin| margin.bottom = height);
    }

    /// How far down its parent it ends.
    pub fn bottom(self, ui: &UserInterface) -> f32 {
        self.get(ui).map_or(0.0, |widget| widget.actual_local_position().y + widget.actual_local_size().y)
    }

    /// Moves a child of a canvas.
    pub fn place(self, ui: &UserInterface, at: Vec2) {
        self.change(ui, |widget| widget.desired_local_position() != at, WidgetMessage::DesiredPosition(at));
    }

    /// As [`Self::place`], but never over the parent's edge.
    pub fn place_within_parent(self, ui: &UserInterface, at: Vec2) {
        let own = self.get(ui).map(|widget| Vec2::new(widget.width(), widget.height())).unwrap_or_default();
        self.place(ui, at.inf(&(self.parent(ui).size(ui) - own)).sup(&Vec2::zeros()));
    }

    /// A pixel of the window, in its own units.
    pub fn local(self, ui: &UserInterface, pixel: Vec2) -> Vec2 {
        self.get(ui).map_or(pixel, |widget| widget.screen_to_local(pixel))
    }

    /// While it shows, where it is in another widget's own units.
    pub fn area_in(self, ui: &UserInterface, other: Self) -> Option<fyrox::core::math::Rect<f32>> {
        let own = ui.try_get_node(self.0).ok().filter(|_| self.is_showing(ui))?.screen_bounds();
        let [position, end] = [own.position, own.position + own.size].map(|pixel| other.local(ui, pixel));
        Some(fyrox::core::math::Rect { position, size: end - position })
    }

    pub fn focus(self, ui: &UserInterface) {
        self.change(ui, |_| true, WidgetMessage::Focus);
    }

    fn parent(self, ui: &UserInterface) -> Self {
        Self(self.get(ui).map(|widget| widget.parent()).unwrap_or_default())
    }

    pub fn size(self, ui: &UserInterface) -> Vec2 {
        self.get(ui).map(|widget| widget.actual_local_size()).unwrap_or_default()
    }

    pub fn is_pointed_at(self, ui: &UserInterface) -> bool {
        self.covers(ui, ui.cursor_position())
    }

    pub fn is_showing(self, ui: &UserInterface) -> bool {
        self.get(ui).is_some_and(|widget| widget.is_globally_visible())
    }

    /// Whether it shows at a pixel of the window.
    pub fn covers(self, ui: &UserInterface, pixel: Vec2) -> bool {
        let seen = self.get(ui).filter(|widget| widget.is_globally_visible());
        seen.is_some_and(|widget| {
            widget.screen_bounds().clip_by(widget.clip_bounds()).is_some_and(|seen| seen.contains(pixel))
        })
    }

    /// Whether any text box that shows below it has the keys.
    pub fn has_caret(self, ui: &UserInterface) -> bool {
        let below = self.get(ui).into_iter().flat_map(|_| ui.traverse_iter(self.0));
        below
            .filter_map(|(_, widget)| widget.cast::<TextBox>())
            .any(|entry| entry.has_focus && entry.is_globally_visible())
    }

    /// The pictures of its children, by their names.
    pub fn pictures(self, ui: &UserInterface) -> FxHashMap<PartId, TextureResource> {
        let images = self
            .get(ui)
            .into_iter()
            .flat_map(|widget| widget.children())
            .filter_map(|&child| ui[child].cast::<Image>());
        images.filter_map(|image| Some((image.name().into(), (*image.texture).clone()?))).collect()
    }
}
