use crate::prelude::*;
use fyrox::core::math::Rect;
use fyrox::graph::constructor::{ConstructorProvider, GraphNodeConstructor};
use fyrox::gui::{
    define_widget_deref,
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
    BuildContext, Control, UiNode, UserInterface,
};

/// A panel as large as its contents, with its first child stretched behind them.
///
/// The engine's nine-patch takes all the room that it is offered, so it cannot frame a text by itself.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5d0f6f0e-7a53-4c0b-9a55-0c1f3c7b8e21")]
#[reflect(derived_type = "UiNode")]
pub struct Framed {
    widget: Widget,
}

define_widget_deref!(Framed);

impl Framed {
    pub fn build(widget: WidgetBuilder, ctx: &mut BuildContext) -> Handle<UiNode> {
        ctx.add_node(UiNode::new(Self { widget: widget.build(ctx) }))
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Framed {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_variant("Framed", |ui| {
            Self::build(WidgetBuilder::new().with_name("Framed"), &mut ui.build_ctx()).into()
        })
    }
}

impl Control for Framed {
    fn measure_override(&self, ui: &UserInterface, available: Vec2) -> Vec2 {
        let Some((&frame, contents)) = self.children().split_first() else {
            return Vec2::zeros();
        };
        let size = contents.iter().fold(Vec2::zeros(), |size, &child| {
            ui.measure_node(child, available);
            size.sup(&ui[child].desired_size())
        });
        ui.measure_node(frame, size);
        size
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vec2) -> Vec2 {
        for &child in self.children() {
            ui.arrange_node(child, &Rect::new(0.0, 0.0, size.x, size.y));
        }
        size
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
