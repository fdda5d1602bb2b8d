use super::Store;
use crate::sim::world::PlaySettings;
use crate::window::{Bindings, Quality};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use smart_default::SmartDefault;
use spellcraft::versioned::Format;
use std::io;

const FILE: &str = "settings.json";
const FORMAT: Format = Format::new("a settings file", 1 << 20, &[]);

/// The player's settings, shared by all towers. A field that a file leaves out has its default.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    #[default(FORMAT.number().into())]
    format: serde_json::Number,
    /// The name of its folder. With none, the system's is used.
    pub language: String,
    pub quality: Quality,
    /// Whether slow frames lower the quality and the render scale.
    #[default(cfg!(target_arch = "wasm32"))]
    pub(crate) adapts_quality: bool,
    pub fullscreen: bool,
    #[default(true)]
    pub vsync: bool,
    /// A share of the largest size at which the screens fit the window.
    #[default(1.0)]
    pub interface_scale: f32,
    #[default(true)]
    pub(crate) records_clips: bool,
    pub play: PlaySettings,
    pub bindings: Bindings,
}

impl Settings {
    pub fn load(store: &dyn Store) -> Result<Self, String> {
        let text = store.read(FILE).map_err(|error| error.to_string());
        let read = |text: String| -> Result<Self, String> {
            let mut settings: Self = FORMAT.read(&text)?;
            settings.knobs().iter().try_for_each(|(name, knob)| knob.check(name))?;
            Ok(Self { format: FORMAT.number().into(), ..settings })
        };
        text.and_then(|text| text.map_or_else(|| Ok(Self::default()), read))
            .map_err(|problem| format!("{FILE}: {problem}"))
    }

    /// These settings, with each one that differs between `before` and `after` as it is after.
    pub(crate) fn with_changes(&self, before: &Self, after: &Self) -> serde_json::Result<Self> {
        fn carry(own: &mut Value, before: &Value, after: &Value) {
            match (own.as_object_mut(), before.as_object(), after.as_object()) {
                (Some(own), Some(before), Some(after))
                    if own.keys().eq(after.keys()) && own.keys().eq(before.keys()) =>
                {
                    own.iter_mut().for_each(|(name, own)| carry(own, &before[name], &after[name]))
                }
                _ if before != after => own.clone_from(after),
                _ => {}
            }
        }
        let mut own = serde_json::to_value(self)?;
        carry(&mut own, &serde_json::to_value(before)?, &serde_json::to_value(after)?);
        serde_json::from_value(own)
    }

    pub fn save(&self, store: &dyn Store) -> io::Result<()> {
        let _lock = store.lock()?;
        store.write(FILE, &(serde_json::to_string_pretty(self)? + "\n"))
    }
}
