use super::{known_edition, migrations::add_edition, Seed, Tower};
use crate::{glyph::Page, net::Candidate, versioned::Format};
use serde::{Deserialize, Serialize};

const PAGE: Format = Format::new("a page", 1 << 20, &[add_edition]);
/// Each part costs the net a pass over its sample.
const MOST_PARTS: usize = 1000;

/// A page with all that decides what it casts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SharedPage {
    format: f32,
    pub page: Page,
    seed: u64,
    edition: u32,
    pub parts: Vec<Candidate>,
}

impl SharedPage {
    pub fn of(page: Page, tower: &Tower) -> Self {
        Self {
            format: PAGE.number() as f32,
            page,
            seed: tower.seed,
            edition: tower.edition,
            parts: tower.parts.clone(),
        }
    }

    /// None if the text is meant as something else, such as a spell.
    pub fn read(text: &str) -> Option<Result<Self, String>> {
        #[derive(Deserialize)]
        struct Marked {
            #[serde(rename = "page")]
            _page: serde::de::IgnoredAny,
        }
        PAGE.read::<Marked>(text).ok()?;
        let shared = PAGE.read::<Self>(text);
        let checked =
            |shared: Self| known_edition(shared.edition.into()).and(check_parts(&shared.parts)).map(|()| shared);
        Some(shared.map_err(String::from).and_then(checked))
    }

    pub fn seed(&self) -> Seed {
        Seed::new(self.seed, self.edition)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).expect("ids and numbers always serialise")
    }

    /// Whether its marks cast the same in a tower as where they were drawn.
    pub fn is_at_home_in(&self, tower: &Tower) -> bool {
        self.seed() == tower.full_seed()
            && self.parts.len() == tower.parts.len()
            && tower.parts.iter().all(|part| self.parts.contains(part))
    }
}

pub(super) fn check_parts(parts: &[Candidate]) -> Result<(), String> {
    (parts.len() <= MOST_PARTS)
        .then_some(())
        .ok_or_else(|| format!("it lists {} parts, and the limit is {MOST_PARTS}", parts.len()))
}
