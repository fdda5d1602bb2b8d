//! The Spell lab panel: draw a page, and see what the open level's net makes of it.

mod page_view;
mod write_book;

use crate::{open_scene::OpenScene, widgets};
use fyrox::core::futures::executor::block_on;
use fyrox::gui::{
    border::BorderBuilder,
    brush::Brush,
    button::ButtonBuilder,
    grid::{Column, GridBuilder, Row},
    image::ImageBuilder,
    message::{ButtonState, MouseButton, UiMessage},
    numeric::{NumericUpDownBuilder, NumericUpDownMessage},
    text_box::{TextBox, TextBoxBuilder},
    widget::{WidgetBuilder, WidgetMessage},
    window::Window,
    wrap_panel::WrapPanelBuilder,
    Orientation::{Horizontal, Vertical},
    UiNode,
};
use fyroxed_base::Editor;
use marginalia::prelude::*;
use marginalia::sim::{
    gameplay::Loader,
    spells::{Catalogue, SpellManager},
};
use page_view::PageView;
use spellcraft::glyph::{Glyph, Page, Spot};
use spellcraft::graph::sentence;
use spellcraft::net::Net;
use spellcraft::spell::PartId;
use spellcraft::tower::{Seed, NEWEST_EDITION};
use spellcraft::words::Vocabulary;
use std::sync::Arc;

pub struct SpellLab {
    pub window: Handle<Window>,
    /// Set when the scene has changed.
    pub is_stale: bool,
    view: PageView,
    glyph_buttons: Vec<Handle<UiNode>>,
    seed_box: Handle<UiNode>,
    wanted_box: Handle<TextBox>,
    find: Handle<UiNode>,
    clear: Handle<UiNode>,
    write: Handle<UiNode>,
    legend: Handle<UiNode>,
    whose: Handle<UiNode>,
    spell: Handle<UiNode>,
    ranking: Handle<UiNode>,
    census: Handle<UiNode>,
    status: Handle<UiNode>,
    /// Serves for a level with no seed of its own.
    seed: u32,
    /// The level's net, its words and its count of starting glyphs.
    net: Option<(Net, Arc<Vocabulary>, usize)>,
    page: Page,
    glyph: Glyph,
    /// The mark that the map follows, and whether it is being dragged.
    followed: (usize, bool),
}

impl SpellLab {
    pub fn new(editor: &mut Editor) -> Self {
        let resources = editor.engine.resource_manager.clone();
        let ctx = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let glyph_button = |&glyph: &Glyph| {
            let image = ImageBuilder::new(WidgetBuilder::new())
                .with_texture(page_view::picture(glyph, &resources))
                .with_sync_with_texture_size(false)
                .build(ctx);
            ButtonBuilder::new(WidgetBuilder::new().with_width(29.0).with_height(29.0).with_uniform_margin(1.0))
                .with_content(image)
                .build(ctx)
                .to_base()
        };
        let (glyph_buttons, view): (Vec<_>, _) = (Glyph::ALL.iter().map(glyph_button).collect(), PageView::new(ctx));
        let field = |width| WidgetBuilder::new().with_width(width).with_height(26.0).with_uniform_margin(2.0);
        let (seed_box, wanted_box) = (
            NumericUpDownBuilder::<u32>::new(field(120.0)).build(ctx).to_base(),
            TextBoxBuilder::new(field(160.0)).with_text("orb fireball").build(ctx),
        );
        let [find, clear, write] =
            [("Find a page with these", 150.0), ("Clear", 60.0), ("Write into the selected book", 200.0)]
                .map(|(text, width)| widgets::button(text, width, ctx));
        let [whose, spell, ranking, census, status] = [""; 5].map(|text| widgets::label(text, ctx));
        let legend = WrapPanelBuilder::new(WidgetBuilder::new()).with_orientation(Horizontal).build(ctx).to_base();

        let help = widgets::label("Click to draw, drag to move, right-click to erase. A colour is the part that the framed mark would give there. With no mark, it is the picked glyph's map. Before edition 3, it is the part that would lead.", ctx);
        let rows = [vec![seed_box, whose], glyph_buttons.clone(), vec![clear, write], vec![wanted_box.to_base(), find]]
            .map(|row| widgets::stack(Horizontal, row, ctx));
        let drawing =
            widgets::stack(Vertical, [rows[0], rows[3], rows[2], rows[1], view.root, legend, status, help], ctx);
        let reading = widgets::stack(Vertical, [spell, ranking], ctx);
        let columns = [drawing, reading, census]
            .into_iter()
            .enumerate()
            .map(|(column, content)| widgets::scrolling(content, WidgetBuilder::new().on_column(column), ctx));
        let content = GridBuilder::new(WidgetBuilder::new().with_children(columns.collect::<Vec<_>>()));
        let content = content
            .add_row(Row::stretch())
            .add_columns(vec![Column::strict(340.0), Column::stretch(), Column::stretch()])
            .build(ctx);
        let window = widgets::window("Spell lab", [800.0, 640.0], content.to_base(), editor);
        let (page, glyph, followed) = (Page::default(), Glyph::Ember, (0, false));
        Self {
            window,
            is_stale: true,
            view,
            glyph_buttons,
            seed_box,
            wanted_box,
            find,
            clear,
            write,
            legend,
            whose,
            spell,
            ranking,
            census,
            status,
            seed: 0,
            net: None,
            page,
            glyph,
            followed,
        }
    }

    pub fn update(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if !self.is_stale || !widgets::is_open(self.window, ui) {
            return;
        }
        let loader = Loader::of(&editor.engine);
        let (_loaded, catalogue) = (block_on(loader.parts()), Catalogue::find(&loader.resources, |_| {}));
        let manager = OpenScene::of(editor)
            .and_then(|scene| {
                scene
                    .graph
                    .traverse_iter(scene.root)
                    .find_map(|(_, node)| node.try_get_script::<SpellManager>().cloned())
            })
            .unwrap_or_default();
        let (seed, known) =
            (manager.seed.unwrap_or(self.seed), (*manager.starting_glyphs as usize).clamp(1, Glyph::ALL.len()));
        let edition = manager.seed.map_or(NEWEST_EDITION, |_| *manager.edition);
        let net = manager.net_of(Seed::new(seed.into(), edition), &catalogue.candidates_in(edition), &catalogue);

        ui.send(self.seed_box, WidgetMessage::Enabled(manager.seed.is_none()));
        widgets::set_text(
            self.whose,
            if manager.seed.is_some() {
                format!("The level's seed is {}", Seed::new(seed.into(), edition))
            } else {
                format!("A seed of edition {edition} to try")
            },
            ui,
        );
        let tallies: String = net
            .census(known)
            .iter()
            .map(|tally| format!("\n{:.1}% ({:.1}%)  {}", tally.appears * 100.0, tally.leads * 100.0, tally.id))
            .collect();
        widgets::set_text(
            self.census,
            format!("Share of pages with each part (and led by it), with {known} glyphs:{tallies}"),
            ui,
        );
        (self.net, self.is_stale) = (Some((net, catalogue.words().clone(), known)), false);
        self.show(editor);
    }

    pub fn on_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        if let Some(&NumericUpDownMessage::Value(seed)) = message.data_from(self.seed_box) {
            (self.seed, self.is_stale) = (seed, true);
        }
        let before = (self.page.clone(), self.followed.0, self.glyph);
        let status = match (widgets::clicked(message), message.data().zip(self.view.spot_of(message.destination()))) {
            (Some(button), _) => self.click(button, editor),
            (None, Some((mouse, spot))) => self.draw(mouse, spot),
            (None, None) => None,
        };
        status
            .into_iter()
            .for_each(|status| widgets::set_text(self.status, status, editor.engine.user_interfaces.first()));
        if before != (self.page.clone(), self.followed.0, self.glyph) {
            self.show(editor);
        }
    }

    /// Returns what to tell the designer, here and below.
    fn draw(&mut self, mouse: &WidgetMessage, spot: Spot) -> Option<String> {
        match (mouse, self.page.marks().iter().rposition(|mark| mark.spot == spot)) {
            (WidgetMessage::MouseDown { button: MouseButton::Left, .. }, Some(mark)) => self.followed = (mark, true),
            (WidgetMessage::MouseDown { button: MouseButton::Left, .. }, None) => {
                if let Err(error) = self.page.place(self.glyph, spot) {
                    return Some(error.to_string());
                }
                self.followed = (self.page.marks().len() - 1, true);
            }
            (WidgetMessage::MouseDown { button: MouseButton::Right, .. }, Some(mark)) => {
                self.page.erase(mark);
                self.followed = (0, false);
            }
            (WidgetMessage::MouseMove { state, .. }, _) if self.followed.1 && state.left == ButtonState::Pressed => {
                self.page.shift(self.followed.0, spot)
            }
            (WidgetMessage::MouseMove { .. }, _) => self.followed.1 = false,
            _ => {}
        }
        None
    }

    fn click(&mut self, button: Handle<UiNode>, editor: &Editor) -> Option<String> {
        if button == self.write {
            return Some(write_book::into_selection(&self.page, editor).into());
        }
        if button == self.clear {
            (self.page, self.followed) = Default::default();
        } else if button == self.find {
            let (typed, (net, _, known)) =
                (editor.engine.user_interfaces.first()[self.wanted_box].text(), self.net.as_ref()?);
            let wanted: Vec<PartId> = typed.split([' ', ',']).filter(|id| !id.is_empty()).map(PartId::from).collect();
            if let Some(unknown) = wanted.iter().find(|&id| !net.candidates().any(|part| part.id == *id)) {
                return Some(format!("{unknown:?} is not a shape or an effect."));
            }
            let Some(page) = net.find_page(*known, &wanted) else {
                return Some(format!("No page was found with the level's {known} starting glyphs."));
            };
            (self.page, self.followed) = (page, (0, false));
            return Some("Found one.".into());
        }
        self.glyph = Glyph::from_index(self.glyph_buttons.iter().position(|&other| other == button)?)?;
        Some(format!("A click draws {}.", self.glyph.name()))
    }

    fn show(&self, editor: &mut Editor) {
        let (Some((net, words, _)), ui) = (&self.net, editor.engine.user_interfaces.first_mut()) else {
            return;
        };
        let spell = net.spell(&self.page);
        widgets::set_text(
            self.spell,
            spell.as_ref().map_or("Draw on the page.".into(), |spell| format!("{}.", sentence(spell, words))),
            ui,
        );
        let ranking: String =
            net.ranking(&self.page).iter().map(|(part, score)| format!("\n{score:+.2}  {}", part.id)).collect();
        widgets::set_text(
            self.ranking,
            spell.map(|_| format!("Outputs, best first:{ranking}")).unwrap_or_default(),
            ui,
        );

        let legend =
            self.view.show(&self.page, (self.followed.0, self.glyph), net, &editor.engine.resource_manager, ui);
        let ctx = &mut ui.build_ctx();
        let chip = |(id, colour): (PartId, Color)| {
            let text = widgets::label(&id, ctx);
            let widget = WidgetBuilder::new()
                .with_width(76.0)
                .with_height(24.0)
                .with_uniform_margin(1.0)
                .with_background(Brush::Solid(colour).into());
            BorderBuilder::new(widget.with_child(text)).build(ctx).to_base()
        };
        let chips = legend.into_iter().map(chip).collect();
        ui.send(self.legend, WidgetMessage::ReplaceChildren(chips));
    }
}
