use super::{Button as ButtonHandle, Widget};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::{
    button::{Button, ButtonMessage},
    message::{KeyCode, MouseButton, UiMessage},
    widget::WidgetMessage,
    UiNode, UserInterface,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Click,
    /// The mouse has gone down on it, and may yet drag.
    Down,
    Enter,
    /// Up is -1 and down is 1.
    Arrow(isize),
}

/// Something done to a button or a text box.
pub struct Click {
    widget: Handle<UiNode>,
    pub press: Press,
    /// From where it landed up to the root.
    lineage: Vec<Handle<UiNode>>,
}

/// Turns messages into clicks.
#[derive(Default)]
pub struct Clicks {
    /// The button that the mouse last went down on.
    pressed: Handle<UiNode>,
}

impl Clicks {
    pub fn read(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Click> {
        let click = Click::of(message, ui)?;
        if click.press == Press::Down {
            self.pressed = click.widget;
        }
        // The engine also clicks a button when a drag from elsewhere ends on it.
        (click.press != Press::Click || std::mem::take(&mut self.pressed) == click.widget).then_some(click)
    }
}

impl Click {
    fn of(message: &UiMessage, ui: &UserInterface) -> Option<Self> {
        let press = match (message.data::<ButtonMessage>(), message.data::<WidgetMessage>()) {
            (Some(ButtonMessage::Click), _) => Press::Click,
            (_, Some(WidgetMessage::MouseDown { button: MouseButton::Left, .. })) => Press::Down,
            (_, Some(WidgetMessage::KeyDown(KeyCode::Enter | KeyCode::NumpadEnter))) => Press::Enter,
            (_, Some(WidgetMessage::KeyDown(KeyCode::ArrowUp))) => Press::Arrow(-1),
            (_, Some(WidgetMessage::KeyDown(KeyCode::ArrowDown))) => Press::Arrow(1),
            _ => return None,
        };
        let lineage: Vec<&UiNode> = std::iter::successors(ui.try_get_node(message.destination()).ok(), |node| {
            ui.try_get_node(node.parent()).ok()
        })
        .collect();
        let widget = lineage
            .iter()
            .find(|node| press != Press::Down || node.cast::<Button>().is_some())
            .filter(|widget| widget.is_globally_visible())?;
        Some(Self { widget: widget.handle(), press, lineage: lineage.iter().map(|node| node.handle()).collect() })
    }

    pub fn is_on(&self, widget: &Widget) -> bool {
        self.widget == widget.handle()
    }

    pub fn is_within(&self, widget: &Widget) -> bool {
        self.lineage.contains(&widget.handle())
    }

    /// What goes with the button that it has clicked.
    pub fn pick<T, const N: usize>(&self, choices: [(&ButtonHandle, T); N]) -> Option<T> {
        choices
            .into_iter()
            .find(|(button, _)| self.press == Press::Click && self.is_on(button))
            .map(|(_, choice)| choice)
    }
}
