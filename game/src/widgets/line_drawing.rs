//! Lines over the view. Those of the engine's scenes are one pixel wide, and walls hide them.

use crate::nodes::Transient;
use crate::prelude::*;
use fyrox::graph::constructor::{ConstructorProvider, GraphNodeConstructor};
use fyrox::gui::{
    brush::Brush,
    define_widget_deref,
    draw::{CommandTexture, Draw, DrawingContext},
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
    Control, UiNode, UserInterface,
};

/// Lines of one look. Their ends are pixels of the window, and their width is in the screens' units.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub lines: Vec<[Vec2; 2]>,
    pub width: f32,
    pub colour: Color,
}

/// Draws what the game gives it, edged with its foreground colour.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "8e51c3b7-24af-4d09-b6f8-31d7a95c0e62")]
#[reflect(derived_type = "UiNode")]
pub(crate) struct LineDrawing {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) strokes: Transient<Vec<Stroke>>,
}

define_widget_deref!(LineDrawing);

impl ConstructorProvider<UiNode, UserInterface> for LineDrawing {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_variant("Line Drawing", |ui| {
            let widget = WidgetBuilder::new().with_name("Line Drawing").build(&ui.build_ctx());
            ui.add_node(UiNode::new(Self { widget, strokes: Transient::default() })).into()
        })
    }
}

impl Control for LineDrawing {
    fn draw(&self, context: &mut DrawingContext) {
        for is_edge in [true, false] {
            for stroke in self.strokes.iter() {
                for &[from, to] in stroke.lines.iter().filter(|[from, to]| from != to) {
                    let width = stroke.width + 2.0 * f32::from(is_edge);
                    context.push_line(self.screen_to_local(from), self.screen_to_local(to), width);
                }
                let brush = if is_edge { self.foreground() } else { Brush::Solid(stroke.colour) };
                context.commit(self.screen_bounds(), brush, CommandTexture::None, &self.material, None);
            }
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
