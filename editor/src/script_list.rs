//! The Inspector lists scripts by UUID, in a popup that runs off a small screen. This sorts it and lets it scroll.

use fyrox::gui::{
    dropdown_list::{DropdownList, DropdownListMessage},
    message::UiMessage,
    text::Text,
    widget::WidgetMessage,
    UserInterface,
};
use marginalia::prelude::*;

const HEIGHT: f32 = 560.0;
/// The text of the list's first item.
const NO_SCRIPT: &str = "<No Script>";

pub fn on_message(message: &UiMessage, ui: &UserInterface) {
    let is_opening = matches!(message.data(), Some(DropdownListMessage::Open));
    let Some(dropdown) = ui.try_get_of_type::<DropdownList>(message.destination()).ok().filter(|_| is_opening) else {
        return;
    };
    let name = |row: Handle<fyrox::gui::UiNode>| {
        ui.traverse_iter(row).find_map(|(_, widget)| widget.cast().map(Text::text)).unwrap_or_default()
    };
    let mut rows: Vec<_> =
        ui[*dropdown.list_view].item_containers.iter().map(|&row| (name(row.to_base()), row)).collect();
    if rows.first().is_some_and(|first| first.0 == NO_SCRIPT) {
        ui.send(*dropdown.list_view, WidgetMessage::Height(HEIGHT));
        // By depth, which orders them on screen and leaves the places by which the Inspector knows them.
        rows.sort_by(|a, b| a.0.cmp(&b.0));
        rows.into_iter().enumerate().for_each(|(rank, (_, row))| ui.send(row, WidgetMessage::ZIndex(rank)));
    }
}
