use super::text::capitalised;
use crate::{
    saves::Settings,
    widgets::{widgets, Button, Captioned, Click, Label, List, Widget},
    window::{Bindings, Control, Device},
    world::Action,
};
use fyrox::gui::UserInterface;
use spellcraft::action::Intent;

widgets! {
    pub(crate) struct SettingsScreen: Widget {
        knobs: List<KnobRow>,
        bindings: List<BindingRow>,
        unreadable: Label,
        reset: Button,
        back: Button,
    }
    struct KnobRow: Widget { name: Label, value: Label, less: Button, more: Button }
    struct BindingRow: Widget { name: Label, conflict: Label, bind_key: Captioned, bind_pad: Captioned }
}

pub(crate) enum SettingsRequest {
    Back,
    Reset,
    /// The knob's place in [`Settings::knobs`], and 1 or -1.
    Turn(usize, i8),
    /// Bind whatever is pressed next.
    Listen(Intent, Device),
}

fn title(intent: Intent) -> String {
    let Intent::Action(action) = intent else { return capitalised(&String::from(intent)) };
    match action {
        Action::Open => "Open, close or use".into(),
        Action::Take => "Take up a book".into(),
        Action::Wake => "Begin or wake up".into(),
        Action::Skip => "Skip or ask for hints".into(),
        Action::Editor => "Spell editor".into(),
        Action::Draw(glyph) => format!("Draw {}", glyph.name()),
        plain => capitalised(&plain.to_string().replace('-', " ")),
    }
}

impl SettingsScreen {
    pub fn request(&self, click: &Click) -> Option<SettingsRequest> {
        use SettingsRequest::*;
        let turned = |place, row: &KnobRow| click.pick([(&row.less, Turn(place, -1)), (&row.more, Turn(place, 1))]);
        let bound = |place, row: &BindingRow| {
            let device = click.pick([(&row.bind_key, Device::Keyboard), (&row.bind_pad, Device::Gamepad)])?;
            Some(Listen(Intent::all().nth(place)?, device))
        };
        click
            .pick([(&self.back, Back), (&self.reset, Reset)])
            .or_else(|| self.knobs.find(turned))
            .or_else(|| self.bindings.find(bound))
    }

    /// `unreadable` is why the stored settings cannot be used.
    pub fn refresh_knobs(&mut self, ui: &mut UserInterface, settings: &mut Settings, unreadable: Option<&str>) {
        self.knobs.fill(ui, settings.knobs(), |ui, row, (name, knob)| {
            row.name.set(ui, name);
            row.value.set(ui, &knob.reading());
        });
        self.unreadable.set(ui, unreadable.unwrap_or_default());
    }

    /// `listening` is the binding that the next press sets.
    pub fn refresh_bindings(
        &mut self,
        ui: &mut UserInterface,
        bindings: &Bindings,
        listening: Option<(Intent, Device)>,
        label: impl Fn(Control) -> String,
    ) {
        self.bindings.fill(ui, Intent::all(), |ui, row, action| {
            let mut rivals = Vec::new();
            for (button, device) in [(&row.bind_key, Device::Keyboard), (&row.bind_pad, Device::Gamepad)] {
                let control = bindings.of(action, device);
                rivals.extend(
                    control.iter().flat_map(|&control| bindings.intents_of(control)).filter(|&other| other != action),
                );
                let name = control.map_or("-".into(), &label);
                button.label.set(ui, if listening == Some((action, device)) { "Press one" } else { &name });
            }
            row.name.set(ui, &title(action));
            row.conflict.set(ui, &rivals.first().map(|&rival| format!("Also: {}", title(rival))).unwrap_or_default());
        });
    }
}
