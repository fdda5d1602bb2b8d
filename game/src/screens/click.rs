use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        button::{Button, ButtonMessage},
        message::{KeyCode, MouseButton, UiMessage},
        widget::WidgetMessage,
        UiNode, UserInterface,
    },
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

/// Something done to a button or a text box, told by the names that it has in the `.ui` file.
pub struct Click {
    widget: Handle<UiNode>,
    pub name: String,
    pub press: Press,
    /// The place in its list of the row that it is, or is in.
    pub row: usize,
    ancestors: Vec<String>,
}

/// Turns messages into clicks.
#[derive(Default)]
pub struct Clicks {
    /// The button that the mouse last went down on.
    pressed: Handle<UiNode>,
    ignores_next: bool,
}

impl Clicks {
    /// Has the press of the mouse that is on its way count for nothing.
    pub fn ignore_next(&mut self, ignores: bool) {
        self.ignores_next = ignores;
    }

    pub fn read(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Click> {
        let is_down = matches!(message.data(), Some(WidgetMessage::MouseDown { .. }));
        if is_down && std::mem::take(&mut self.ignores_next) {
            return None;
        }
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
        let row = lineage.iter().find(|node| node.name() == "row").unwrap_or(widget);
        Some(Self {
            widget: widget.handle(),
            name: widget.name().to_owned(),
            press,
            row: ui.try_get_node(row.parent()).ok()?.children().iter().position(|&child| child == row.handle())?,
            ancestors: lineage.iter().map(|node| node.name().to_owned()).collect(),
        })
    }

    pub fn is_within(&self, name: &str) -> bool {
        self.ancestors.iter().any(|ancestor| ancestor == name)
    }
}
