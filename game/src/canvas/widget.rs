use super::{pen, Board};
use crate::nodes::Transient;
use crate::prelude::*;
use fyrox::graph::constructor::{ConstructorProvider, GraphNodeConstructor};
use fyrox::gui::{
    define_widget_deref,
    draw::DrawingContext,
    message::{OsEvent, UiMessage},
    widget::{Widget, WidgetBuilder, WidgetMessage},
    BuildContext, Control, UiNode, UserInterface,
};

/// Shows a [`Board`], and passes it the mouse and the keyboard.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "310a7130-9941-4b43-b4ad-032e0af58ecc")]
#[reflect(derived_type = "UiNode")]
pub struct SpellCanvas {
    widget: Widget,
    #[visit(skip)]
    #[reflect(hidden)]
    board: Transient<Board>,
}

define_widget_deref!(SpellCanvas);

impl SpellCanvas {
    pub fn build(widget: WidgetBuilder, ctx: &mut BuildContext) -> Handle<UiNode> {
        let widget = widget.with_handle_os_events(true).with_need_update(true).with_clip_to_bounds(true).build(ctx);
        ctx.add_node(UiNode::new(Self { widget, board: Transient::default() }))
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn board_mut(&mut self) -> &mut Board {
        self.widget.invalidate_visual();
        &mut self.board
    }

    /// Where a point of the graph is in the window.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.visual_transform().transform_point(&self.board.to_view(point).into()).coords
    }
}

impl ConstructorProvider<UiNode, UserInterface> for SpellCanvas {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_variant("Spell Canvas", |ui| {
            Self::build(WidgetBuilder::new().with_name("Spell Canvas"), &mut ui.build_ctx()).into()
        })
    }
}

impl Control for SpellCanvas {
    fn draw(&self, context: &mut DrawingContext) {
        self.board.paint(&mut pen::Pen::new(context, &self.widget, &self.board));
    }

    fn update(&mut self, _: f32, _: &mut UserInterface) {
        let size = self.actual_local_size();
        if self.is_globally_visible()
            && size.min() > 0.0
            && (size != self.board.size || self.board.wants_framing.is_some())
        {
            let board = self.board_mut();
            board.size = size;
            if let Some(framing) = board.wants_framing {
                board.frame(framing);
            }
            board.wants_framing = None;
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
        // Or the Fyrox editor would also take Delete and Ctrl+Z as meant for its scene.
        if let Some(WidgetMessage::KeyDown(_)) = message.data() {
            message.set_handled(true);
        }
    }

    // Not routed messages: those come a frame later, by when Ctrl may be up and the cursor elsewhere.
    fn handle_os_event(&mut self, _: Handle<UiNode>, ui: &mut UserInterface, event: &OsEvent) {
        if self.is_globally_visible() {
            let (cursor, is_over) = (self.screen_to_local(ui.cursor_position()), self.is_mouse_directly_over);
            self.board_mut().handle(event, cursor, is_over, ui.keyboard_modifiers());
        }
    }
}
