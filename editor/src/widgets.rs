//! Short ways to build the stock widgets that the panels share.

use fyrox::gui::{
    button::{ButtonBuilder, ButtonMessage},
    dock::DockingManagerMessage,
    formatted_text::WrapMode,
    message::UiMessage,
    messagebox::{MessageBoxBuilder, MessageBoxButtons, MessageBoxMessage},
    scroll_viewer::ScrollViewerBuilder,
    stack_panel::StackPanelBuilder,
    text::{TextBuilder, TextMessage},
    widget::WidgetBuilder,
    window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
    BuildContext, Orientation, UiNode, UserInterface,
};
use fyroxed_base::Editor;
use marginalia::prelude::*;

pub fn label(text: &str, ctx: &mut BuildContext) -> Handle<UiNode> {
    TextBuilder::new(WidgetBuilder::new().with_uniform_margin(4.0))
        .with_text(text)
        .with_wrap(WrapMode::Word)
        .build(ctx)
        .to_base()
}

pub fn button(text: &str, width: f32, ctx: &mut BuildContext) -> Handle<UiNode> {
    ButtonBuilder::new(WidgetBuilder::new().with_width(width).with_height(26.0).with_uniform_margin(2.0))
        .with_text(text)
        .build(ctx)
        .to_base()
}

pub fn stack(
    orientation: Orientation,
    children: impl IntoIterator<Item = Handle<UiNode>>,
    ctx: &mut BuildContext,
) -> Handle<UiNode> {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(children))
        .with_orientation(orientation)
        .build(ctx)
        .to_base()
}

pub fn scrolling(content: Handle<UiNode>, widget: WidgetBuilder, ctx: &mut BuildContext) -> Handle<UiNode> {
    ScrollViewerBuilder::new(widget).with_content(content).build(ctx).to_base()
}

/// A closed window that can be docked. The saved layout knows it by its title.
pub fn window(title: &str, size: [f32; 2], content: Handle<UiNode>, editor: &mut Editor) -> Handle<Window> {
    let ui = editor.engine.user_interfaces.first_mut();
    let widget = WidgetBuilder::new().with_name(title).with_width(size[0]).with_height(size[1]);
    let window = WindowBuilder::new(widget)
        .with_title(WindowTitle::text(title))
        .with_tab_label(title)
        .with_content(content)
        .open(false)
        .build(&mut ui.build_ctx());
    ui.send(editor.docking_manager, DockingManagerMessage::AddFloatingWindow(window));
    window
}

pub fn open(window: Handle<Window>, ui: &UserInterface) {
    ui.send(window, WindowMessage::Open { alignment: WindowAlignment::Center, modal: false, focus_content: false });
}

pub fn is_open(window: Handle<Window>, ui: &UserInterface) -> bool {
    ui.try_get(window).is_ok_and(|window| window.is_globally_visible())
}

pub fn set_text(label: Handle<UiNode>, text: impl Into<String>, ui: &UserInterface) {
    ui.send(label, TextMessage::Text(text.into()));
}

/// The button that a message says was clicked.
pub fn clicked(message: &UiMessage) -> Option<Handle<UiNode>> {
    matches!(message.data::<ButtonMessage>(), Some(ButtonMessage::Click)).then(|| message.destination())
}

/// Tells the designer something that they must not miss.
pub fn alert(text: &str, ui: &mut UserInterface) {
    message_box(text, MessageBoxButtons::Ok, ui);
}

/// Asks for Yes or No. The answer comes as a message from the box that is returned.
pub fn ask(text: &str, ui: &mut UserInterface) -> Handle<UiNode> {
    message_box(text, MessageBoxButtons::YesNo, ui)
}

fn message_box(text: &str, buttons: MessageBoxButtons, ui: &mut UserInterface) -> Handle<UiNode> {
    let height = 140.0 + 17.0 * text.lines().map(|line| line.len() / 60 + 1).sum::<usize>().min(24) as f32;
    let window = WindowBuilder::new(WidgetBuilder::new().with_width(480.0).with_height(height))
        .with_title(WindowTitle::text("Marginalia"))
        .with_remove_on_close(true)
        .open(false);
    let alert = MessageBoxBuilder::new(window).with_text(text).with_buttons(buttons).build(&mut ui.build_ctx());
    ui.send(alert, MessageBoxMessage::Open { title: None, text: None });
    alert.to_base()
}
