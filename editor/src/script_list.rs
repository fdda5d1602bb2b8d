//! The Inspector's list of scripts. It is in the order of their UUIDs, runs off a small screen, and keeps showing the last node's script.

use fyrox::core::reflect::GetField;
use fyrox::gui::{
    dropdown_list::{DropdownList, DropdownListMessage},
    message::UiMessage,
    text::{Text, TextMessage},
    widget::WidgetMessage,
    UiNode, UserInterface,
};
use fyroxed_base::plugins::inspector::editors::script::ScriptPropertyEditor;
use marginalia::prelude::*;

const HEIGHT: f32 = 560.0;
/// The text of the list's first item.
const NO_SCRIPT: &str = "<No Script>";

/// Call each frame: the messages with which the Inspector follows the selection never reach a plugin.
pub fn update(ui: &mut UserInterface) {
    let fields = ui.nodes().pair_iter().filter(|(_, widget)| widget.cast::<ScriptPropertyEditor>().is_some());
    for field in fields.map(|(field, _)| field).collect::<Vec<_>>() {
        show_its_script(field, ui);
    }
}

/// With no message to the list, which would take that for the designer's choice and replace the script.
fn show_its_script(field: Handle<UiNode>, ui: &mut UserInterface) -> Option<()> {
    let (mut selector, mut script) = (None, Uuid::nil());
    let own = ui.try_get_of_type::<ScriptPropertyEditor>(field).ok()?;
    own.get_field("variant_selector", &mut |own: Option<&Handle<UiNode>>| selector = own.copied());
    own.get_field("selected_script_uuid", &mut |own: Option<&Option<Uuid>>| {
        script = own.copied().flatten().unwrap_or_default()
    });
    let list = ui.try_get_of_type::<DropdownList>(selector?).ok()?;
    let is_it =
        |&row: &Handle<UiNode>| ui[row].user_data_cloned::<(Uuid, Option<String>)>().is_some_and(|own| own.0 == script);
    let (place, view) = (list.items.iter().position(is_it)?, *list.list_view);
    if *list.selection == Some(place) {
        return None;
    }
    let text = |row| ui.traverse_iter(row).find_map(|(handle, widget)| Some((handle, widget.cast::<Text>()?.text())));
    if let Some(((shown, _), (_, name))) =
        Some(*list.current).filter(|own| own.is_some()).and_then(text).zip(text(list.items[place]))
    {
        ui.send(shown, TextMessage::Text(name));
    }
    ui[view].selection = vec![place];
    *ui.try_get_mut_of_type::<DropdownList>(selector?).ok()?.selection = Some(place);
    Some(())
}

pub fn sort_and_scroll(message: &UiMessage, ui: &UserInterface) {
    let is_opening = matches!(message.data(), Some(DropdownListMessage::Open));
    let Some(dropdown) = ui.try_get_of_type::<DropdownList>(message.destination()).ok().filter(|_| is_opening) else {
        return;
    };
    let name = |row: Handle<UiNode>| {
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
