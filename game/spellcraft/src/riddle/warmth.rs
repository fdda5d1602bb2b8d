use crate::glyph::{Page, Spot};
use crate::net::{radial, Net};
use crate::spell::PartId;
use serde::Serialize;
use strum_macros::AsRefStr;

/// How far a mark may be from the centre of a part's patch, in steps of the ruling. A patch reaches about 1.4.
pub(super) const HOT_STEPS: f32 = 2.4;
pub(super) const WARM_STEPS: f32 = 4.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Warmth {
    Found,
    Hot,
    Warm,
    Cold,
}

impl Warmth {
    /// Of each part, from its node's output.
    pub fn of_page(net: &Net, page: &Page, parts: &[PartId]) -> Vec<Self> {
        let (cast, ranking) = (net.read(page).parts, net.ranking(page));
        let at = |steps: f32| radial(steps * steps * Spot::STEP * Spot::STEP);
        let of = |id: &PartId| match ranking.iter().find(|(part, _)| part.id == *id).map_or(0.0, |ranked| ranked.1) {
            _ if cast.iter().any(|part| part.id == *id) => Self::Found,
            output if output >= at(HOT_STEPS) => Self::Hot,
            output if output >= at(WARM_STEPS) => Self::Warm,
            _ => Self::Cold,
        };
        parts.iter().map(of).collect()
    }

    /// For a result that is pasted into a chat.
    pub fn square(self) -> char {
        match self {
            Self::Found => '🟩',
            Self::Hot => '🟥',
            Self::Warm => '🟨',
            Self::Cold => '🟦',
        }
    }
}
