use crate::prelude::*;
use fyrox::asset::Resource;
use fyrox::graph::constructor::{ConstructorProvider, GraphNodeConstructor};
use fyrox::gui::{
    define_widget_deref,
    message::UiMessage,
    screen::Screen,
    widget::{Widget, WidgetBuilder},
    BuildContext, Control, UiNode, UserInterface,
};

/// Stands for the widgets of another `.ui` file, which the game puts in it.
///
/// The engine's own instances are saved whole in the file that holds them, and would not follow a renaming.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "91c3d6a4-2e8b-4f70-b5d1-7a04c8e3f296")]
#[reflect(derived_type = "UiNode")]
pub struct Include {
    widget: Widget,
    /// What is in its Screen widget is copied here.
    pub file: Option<Resource<UserInterface>>,
}

define_widget_deref!(Include);

impl Include {
    pub fn build(
        widget: WidgetBuilder,
        file: Option<Resource<UserInterface>>,
        ctx: &mut BuildContext,
    ) -> Handle<UiNode> {
        ctx.add_node(UiNode::new(Self { widget: widget.build(ctx), file }))
    }

    /// Copies each file's widgets into the `Include` that names it, once. Returns the names of those whose file did not load.
    pub(crate) fn fill_all(ui: &mut UserInterface) -> Vec<String> {
        let (mut failed, mut waiting) = (Vec::new(), vec![ui.root()]);
        while let Some(place) = waiting.pop() {
            waiting.extend(ui[place].children());
            let Some(file) = ui[place].cast_mut::<Self>().and_then(|include| include.file.take()) else { continue };
            let mut state = file.state();
            let Some(source) = state.data() else {
                failed.push(ui[place].name().to_owned());
                continue;
            };
            let holder = source.find_from_root(&mut |widget| widget.cast::<Screen>().is_some());
            for &widget in holder.map_or(&source[source.root()], |(_, screen)| screen).children() {
                let (copy, _) = source.copy_node_to(widget, ui, &mut |_, _, _| {});
                ui.link_nodes(copy, place, false);
                waiting.push(copy);
            }
        }
        failed
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Include {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_variant("Include", |ui| {
            Self::build(WidgetBuilder::new().with_name("Include"), None, &mut ui.build_ctx()).into()
        })
    }
}

impl Control for Include {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
