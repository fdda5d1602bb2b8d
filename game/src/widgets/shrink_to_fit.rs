use crate::prelude::*;
use fyrox::core::{algebra::Matrix3, math::Rect};
use fyrox::graph::constructor::{ConstructorProvider, GraphNodeConstructor};
use fyrox::gui::{
    define_widget_deref,
    message::UiMessage,
    widget::{Widget, WidgetBuilder, WidgetMessage},
    Control, UiNode, UserInterface,
};
use std::cell::Cell;

/// The fonts keep letters for each size, so there are only so many.
const STEP: f32 = 0.94;
const MOST_STEPS: i32 = 24;

/// Draws its contents smaller if they are taller than its room or its Max Size. Their text wraps afresh at the same width.
///
/// The engine cuts off whatever does not fit, and nothing can scroll while the mouse turns the view.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "0b6f3c52-91de-4a7b-8c34-e5a2d7f1960c")]
#[reflect(derived_type = "UiNode")]
pub(crate) struct ShrinkToFit {
    widget: Widget,
    /// Whether its contents keep to one line, and are drawn smaller if they are too wide. A translation can be longer than its button.
    #[visit(optional)]
    pub one_line: bool,
    #[visit(skip)]
    #[reflect(hidden)]
    steps: Cell<i32>,
}

define_widget_deref!(ShrinkToFit);

impl ShrinkToFit {
    fn scale(&self) -> f32 {
        STEP.powi(self.steps.get())
    }
}

impl ConstructorProvider<UiNode, UserInterface> for ShrinkToFit {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_variant("Shrink To Fit", |ui| {
            let widget = WidgetBuilder::new().with_name("Shrink To Fit").build(&ui.build_ctx());
            ui.add_node(UiNode::new(Self { widget, one_line: false, steps: Cell::default() })).into()
        })
    }
}

impl Control for ShrinkToFit {
    fn measure_override(&self, ui: &UserInterface, available: Vec2) -> Vec2 {
        let (room, mut size) = (available.inf(&self.max_size()), Vec2::zeros());
        for steps in 0..=MOST_STEPS {
            self.steps.set(steps);
            size = self.children().iter().fold(Vec2::zeros(), |size, &child| {
                let width = if self.one_line { f32::INFINITY } else { (room.x / self.scale()).floor() };
                ui.measure_node(child, Vec2::new(width, f32::INFINITY));
                size.sup(&(ui[child].desired_size() * self.scale()))
            });
            let axis = usize::from(!self.one_line);
            if size[axis] <= room[axis] {
                break;
            }
        }
        size
    }

    fn arrange_override(&self, ui: &UserInterface, size: Vec2) -> Vec2 {
        let (room, transform) = (size / self.scale(), Matrix3::new_scaling(self.scale()));
        for &child in self.children() {
            ui.arrange_node(child, &Rect::new(0.0, 0.0, room.x, room.y));
            // A widget is scaled about its own corner, which has to move in as well.
            let shift = ui[child].actual_local_position() * (self.scale() - 1.0);
            let transform = transform.append_translation(&shift);
            if *ui[child].render_transform() != transform {
                ui.send(child, WidgetMessage::RenderTransform(transform));
            }
        }
        size
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
