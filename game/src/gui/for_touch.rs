//! A second layout, for fingers, in the same `.ui` file as the first. The engine has one layout for every screen.

use crate::prelude::*;
use fyrox::graph::constructor::{ConstructorProvider, GraphNodeConstructor};
use fyrox::gui::{
    define_widget_deref,
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
    Control, UiNode, UserInterface,
};

/// A place that another widget moves to while the game is played by touch, or else a panel that shows only then.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c4b7e0a9-58d2-4f16-9b3e-a07d61f5c284")]
#[reflect(derived_type = "UiNode")]
pub(crate) struct ForTouch {
    widget: Widget,
    /// The name of the nearest widget that takes this one's parent, size, margin, alignment and cell. With none, this is a panel.
    pub takes: String,
}

define_widget_deref!(ForTouch);

impl ConstructorProvider<UiNode, UserInterface> for ForTouch {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>().with_variant("For Touch", |ui| {
            let widget = WidgetBuilder::new().with_name("For Touch").with_visibility(false).build(&ui.build_ctx());
            ui.add_node(UiNode::new(Self { widget, takes: String::new() })).into()
        })
    }
}

impl Control for ForTouch {
    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}

/// The two layouts of an interface.
#[derive(Default)]
pub(crate) struct Layouts {
    is_for_touch: bool,
    panels: Vec<Handle<UiNode>>,
    /// Each place, and the widget that it takes.
    trades: Vec<[Handle<UiNode>; 2]>,
}

impl Layouts {
    /// `missing` is told of each place that names no widget.
    pub fn find(ui: &UserInterface, mut missing: impl FnMut(Handle<UiNode>, &str)) -> Self {
        let mut layouts = Self::default();
        for (place, name) in
            ui.pair_iter().filter_map(|(place, widget)| Some((place, &widget.cast::<ForTouch>()?.takes)))
        {
            let mut above =
                std::iter::successors(Some(place), |&node| Some(ui[node].parent()).filter(|node| node.is_some()));
            match above.find_map(|top| ui.find_by_name(top, name)) {
                _ if name.is_empty() => layouts.panels.push(place),
                Some((taken, _)) if !ui.has_descendant_or_equal(place, taken) => layouts.trades.push([place, taken]),
                _ => missing(place, name),
            }
        }
        layouts
    }

    /// Returns whether that changed it.
    pub fn choose(&mut self, is_for_touch: bool, ui: &mut UserInterface) -> bool {
        if std::mem::replace(&mut self.is_for_touch, is_for_touch) == is_for_touch {
            return false;
        }
        super::targets::shrink(ui);
        self.panels.iter().for_each(|&panel| _ = ui[panel].set_visibility(is_for_touch));
        self.trades.iter().for_each(|&pair| trade(ui, pair));
        // Undone last to first, in case two places name one widget.
        self.trades.reverse();
        if is_for_touch {
            super::targets::grow(ui);
        }
        // The engine works out what shows only below a widget whose own visibility changes.
        for screen in ui[ui.root()].children().to_vec() {
            let was_visible = ui[screen].visibility();
            ui[screen].set_visibility(!was_visible).set_visibility(was_visible);
        }
        true
    }
}

fn trade(ui: &mut UserInterface, pair: [Handle<UiNode>; 2]) {
    let before = pair.map(|widget| Widget::clone(&ui[widget]));
    let places = before.each_ref().map(|own| ui[own.parent].children().iter().position(|&child| child == own.handle));
    for (widget, (other, place)) in pair.into_iter().rev().zip(before.into_iter().zip(places)) {
        if let Some(place) = place {
            ui[other.parent].children[place] = widget;
        }
        let own: &mut Widget = &mut ui[widget];
        (own.parent, own.row, own.column) = (other.parent, other.row, other.column);
        (own.width, own.height, own.margin) = (other.width, other.height, other.margin);
        (own.horizontal_alignment, own.vertical_alignment) = (other.horizontal_alignment, other.vertical_alignment);
    }
}
