//! The 9 x 9 page of the Spell lab, over a map of which part would lead.

use fyrox::asset::manager::ResourceManager;
use fyrox::gui::{
    border::BorderBuilder,
    brush::Brush,
    grid::{Column, GridBuilder, Row},
    image::{ImageBuilder, ImageMessage},
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface,
};
use fyrox::resource::texture::{Texture, TextureResource};
use marginalia::prelude::*;
use spellcraft::glyph::{Glyph, Mark, Page, Spot};
use spellcraft::net::Net;
use spellcraft::spell::PartId;

const CELL: f32 = 34.0;
const BLANK: Color = Color::opaque(48, 48, 56);

pub struct PageView {
    pub root: Handle<UiNode>,
    /// In the order of `Spot::all`: the cell, and the picture in it.
    cells: Vec<(Handle<UiNode>, Handle<UiNode>)>,
}

pub fn picture(glyph: Glyph, resources: &ResourceManager) -> TextureResource {
    resources.request::<Texture>(format!("data/ui/glyphs/{}.png", glyph.name().to_lowercase()))
}

impl PageView {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let cell = |(place, _): (usize, Spot)| {
            let image = ImageBuilder::new(WidgetBuilder::new().with_hit_test_visibility(false).with_visibility(false))
                .with_sync_with_texture_size(false)
                .build(ctx);
            let widget =
                WidgetBuilder::new().on_row(place / Spot::SIDE).on_column(place % Spot::SIDE).with_child(image);
            (
                BorderBuilder::new(widget).with_stroke_thickness(Thickness::uniform(1.0).into()).build(ctx).to_base(),
                image.to_base(),
            )
        };
        let cells: Vec<_> = Spot::all().enumerate().map(cell).collect();
        let widget = WidgetBuilder::new()
            .with_children(cells.iter().map(|cell| cell.0))
            .with_uniform_margin(4.0)
            .with_horizontal_alignment(HorizontalAlignment::Left);
        let root = GridBuilder::new(widget)
            .add_rows(vec![Row::strict(CELL); Spot::SIDE])
            .add_columns(vec![Column::strict(CELL); Spot::SIDE])
            .build(ctx);
        Self { root: root.to_base(), cells }
    }

    pub fn spot_of(&self, widget: Handle<UiNode>) -> Option<Spot> {
        Spot::all().nth(self.cells.iter().position(|cell| cell.0 == widget)?)
    }

    /// Colours each spot by the part that the `followed` mark would give there, or with no such mark, one of `glyph`. Returns the legend.
    pub fn show(
        &self,
        page: &Page,
        (followed, glyph): (usize, Glyph),
        net: &Net,
        resources: &ResourceManager,
        ui: &UserInterface,
    ) -> Vec<(PartId, Color)> {
        let mut legend: Vec<(PartId, Color)> = Vec::new();
        for (spot, &(cell, image)) in Spot::all().zip(&self.cells) {
            let mark = Mark { glyph: page.marks().get(followed).map_or(glyph, |mark| mark.glyph), spot };
            let moved = if page.is_empty() { Page::of([mark]) } else { page.with_mark_at(followed, spot) };
            let given = net.sources(&moved).into_iter().find(|(source, _)| source.marks().contains(&mark));
            let lead = given.map(|(_, part)| part).or_else(|| Some(net.read(&moved).parts.first()?.id.clone()));
            let colour = lead.map_or(BLANK, |lead| {
                legend.iter().find(|entry| entry.0 == lead).map(|entry| entry.1).unwrap_or_else(|| {
                    // Steps of the golden angle keep any number of hues apart.
                    let colour = fyrox::core::color::Hsv::new(legend.len() as f32 * 137.5 % 360.0, 70.0, 55.0).into();
                    legend.push((lead, colour));
                    colour
                })
            });
            let mark = page.marks().iter().enumerate().rfind(|(_, mark)| mark.spot == spot);
            let rim = if mark.is_some_and(|(index, _)| index == followed) { Color::WHITE } else { BLANK };
            ui.send_many(
                cell,
                [
                    WidgetMessage::Background(Brush::Solid(colour).into()),
                    WidgetMessage::Foreground(Brush::Solid(rim).into()),
                ],
            );
            ui.send(image, WidgetMessage::Visibility(mark.is_some()));
            ui.send(image, ImageMessage::Texture(mark.map(|(_, mark)| picture(mark.glyph, resources))));
        }
        legend
    }
}
