use crate::sim::world::Extras;
use fyrox::renderer::QualitySettings;
use serde::{Deserialize, Serialize};
use strum_macros::{EnumString, VariantArray};

/// The engine's bloom threshold is above the brightest value that its frame can hold.
const BLOOM_THRESHOLD: f32 = 0.8;
/// Far enough, in metres, that a room's shadows do not come and go as the wizard walks.
const SHADOW_DISTANCE: f32 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
pub enum Quality {
    /// No shadows and no bloom.
    Low,
    #[cfg_attr(target_arch = "wasm32", default)]
    Medium,
    #[cfg_attr(not(target_arch = "wasm32"), default)]
    High,
}

impl Quality {
    pub fn extras(self) -> Extras {
        Extras { ripples: self != Self::Low, portal_views: self == Self::High }
    }

    pub fn settings(self) -> QualitySettings {
        let mut settings = match self {
            Self::Low => return QualitySettings::low(),
            Self::Medium => QualitySettings { use_ssao: false, ..QualitySettings::medium() },
            Self::High => QualitySettings::high(),
        };
        settings.point_shadows_distance = SHADOW_DISTANCE;
        settings.hdr_settings.bloom_settings.threshold = BLOOM_THRESHOLD;
        settings
    }
}
