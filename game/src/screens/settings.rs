use crate::saves::Settings;
use crate::sim::world::Action;
use crate::widgets::{widgets, Button, Captioned, Click, Label, List, Widget};
use crate::window::{Bindings, Control, Device};
use fyrox::gui::UserInterface;
use spellcraft::language::named;
use spellcraft::tr;

widgets! {
    pub(crate) struct SettingsScreen: Widget {
        knobs: List<KnobRow>,
        bindings: List<BindingRow>,
        unreadable: Label,
pub languages: super::languages::LanguagePicker,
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
    Listen(Action, Device),
}

fn title(action: Action) -> String {
    match action {
        Action::Open => tr!("settings-open-close-use").into(),
        Action::Take => tr!("settings-take-up-book").into(),
        Action::Wake => tr!("settings-begin-wake-up").into(),
        Action::Skip => tr!("settings-skip-ask-hints").into(),
        Action::Editor => tr!("settings-spell-editor").into(),
        Action::Build => tr!("settings-try-build-draft").into(),
        Action::Draw(glyph) => tr!("settings-draw", name = glyph.shown_name()),
        Action::Choose(key) => tr!("settings-spell", number = key + 1),
        plain => named("action", plain.as_ref()).into(),
    }
}

impl SettingsScreen {
    pub fn request(&self, click: &Click) -> Option<SettingsRequest> {
        use SettingsRequest::*;
        let turned = |place, row: &KnobRow| click.pick([(&row.less, Turn(place, -1)), (&row.more, Turn(place, 1))]);
        let bound = |place, row: &BindingRow| {
            let device = click.pick([(&row.bind_key, Device::Keyboard), (&row.bind_pad, Device::Gamepad)])?;
            Some(Listen(Action::all().nth(place)?, device))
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
        listening: Option<(Action, Device)>,
        label: impl Fn(Control) -> String,
    ) {
        self.bindings.fill(ui, Action::all(), |ui, row, action| {
            let mut rivals = Vec::new();
            for (button, device) in [(&row.bind_key, Device::Keyboard), (&row.bind_pad, Device::Gamepad)] {
                let control = bindings.of(action, device);
                rivals.extend(
                    control.iter().flat_map(|&control| bindings.actions_of(control)).filter(|&other| other != action),
                );
                let name = control.map_or("-".into(), &label);
                button
                    .label
                    .set(ui, if listening == Some((action, device)) { tr!("settings-press-one") } else { &name });
            }
            row.name.set(ui, &title(action));
            row.conflict
                .set(ui, &rivals.first().map(|&rival| tr!("settings-also", rival = title(rival))).unwrap_or_default());
        });
    }
}
