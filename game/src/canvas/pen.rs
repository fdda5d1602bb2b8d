//! Drawing in the graph's coordinates.

use super::Board;
use crate::prelude::*;
use fyrox::core::math::Rect;
use fyrox::gui::{
    brush::Brush,
    draw::{CommandTexture, Draw, DrawingContext},
    font::{BUILT_IN_BOLD, BUILT_IN_FONT},
    formatted_text::{FormattedTextBuilder, WrapMode},
    widget::Widget,
    HorizontalAlignment, VerticalAlignment,
};
use fyrox::resource::texture::TextureResource;

/// Text smaller than this on screen cannot be read, and is left out.
const SMALLEST_TEXT: f32 = 5.5;
const CORNER_STEPS: usize = 5;

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub colour: Color,
    pub is_bold: bool,
    pub align: HorizontalAlignment,
    pub wraps: bool,
}

pub struct Pen<'a> {
    context: &'a mut DrawingContext,
    widget: &'a Widget,
    board: &'a Board,
}

impl<'a> Pen<'a> {
    pub fn new(context: &'a mut DrawingContext, widget: &'a Widget, board: &'a Board) -> Self {
        Self { context, widget, board }
    }

    fn rect(&self, at: Vec2, size: Vec2) -> Rect<f32> {
        Rect { position: self.board.to_view(at), size: size * self.board.zoom }
    }

    fn commit(&mut self, colour: Color, texture: CommandTexture) {
        let clip = self.widget.screen_bounds();
        self.context.commit(clip, Brush::Solid(colour), texture, &self.widget.material, None);
    }

    pub fn fill(&mut self, at: Vec2, size: Vec2, corner: f32, colour: Color) {
        if size.min() > 0.0 {
            self.context.push_rounded_rect_filled(&self.rect(at, size), corner * self.board.zoom, CORNER_STEPS);
            self.commit(colour, CommandTexture::None);
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Color) {
        self.context.push_circle_filled(self.board.to_view(centre), radius * self.board.zoom, 18, Color::WHITE);
        self.commit(colour, CommandTexture::None);
    }

    /// `width` does not zoom, so that a line never vanishes.
    pub fn lines(&mut self, lines: impl IntoIterator<Item = (Vec2, Vec2)>, width: f32, colour: Color) {
        for (from, to) in lines.into_iter().filter(|(from, to)| from != to) {
            self.context.push_line(self.board.to_view(from), self.board.to_view(to), width);
        }
        self.commit(colour, CommandTexture::None);
    }

    pub fn picture(&mut self, at: Vec2, side: f32, picture: &TextureResource, colour: Color) {
        self.context.push_rect_filled(&self.rect(at, Vec2::repeat(side)), None);
        self.commit(colour, CommandTexture::Texture(picture.clone()));
    }

    /// Returns the height that the text took. It is never read as markup.
    pub fn write(&mut self, at: Vec2, size: Vec2, text: &str, style: TextStyle) -> f32 {
        let (bounds, scaling) = (self.rect(at, size), self.widget.visual_max_scaling());
        // In whole pixels: the font keeps an atlas for each size that it is asked for.
        let font_size = (style.size * self.board.zoom * scaling).round() / scaling;
        if font_size * scaling < SMALLEST_TEXT {
            return 0.0;
        }
        let mut text =
            FormattedTextBuilder::new(if style.is_bold { BUILT_IN_BOLD.resource() } else { BUILT_IN_FONT.resource() })
                .with_text(text.into())
                .with_font_size(font_size.into())
                .with_super_sampling_scaling(scaling)
                .with_constraint(bounds.size)
                .with_brush(Brush::Solid(style.colour))
                .with_horizontal_alignment(style.align)
                .with_vertical_alignment(if style.wraps { VerticalAlignment::Top } else { VerticalAlignment::Center })
                .with_wrap(if style.wraps { WrapMode::Word } else { WrapMode::NoWrap })
                .with_trim_text(!style.wraps)
                .build();
        text.measure_and_arrange();
        // What the engine returns is the room that it was offered.
        let height: f32 = text.get_lines().iter().map(|line| line.height).sum();
        self.context.draw_text(self.widget.screen_bounds(), bounds.position, &self.widget.material, &text);
        height / self.board.zoom
    }
}
