//! A draft or a friend's level, as the player's store keeps it.

use super::level::{Blueprint, Proof};
use crate::challenge::Challenge;
use crate::glyph::Page;
use crate::tower::{Attempt, Bests, Measure};
use crate::tr;
use crate::versioned::Format;
use serde::{Deserialize, Serialize};

/// With room for three replays and a picture.
const FORMAT: Format = Format::new("a built level", 6 << 20, &[]);

/// An author's wins of one version of a draft.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wins {
    /// That version's fingerprint. So an edit clears them, and undoing the edit brings them back.
    of: String,
    bests: Bests,
    page: Option<Page>,
}

fn proof_by(measure: Measure, attempt: &Attempt) -> Result<Proof, String> {
    Challenge::of("", "", measure, attempt).map(|replay| Proof::Replay(replay.into())).map_err(|why| why.to_string())
}

impl Wins {
    fn start_over_unless_of(&mut self, blueprint: &Blueprint) {
        if self.of != blueprint.fingerprint() {
            *self = Self { of: blueprint.fingerprint(), ..Self::default() };
        }
    }

    /// Refuses one whose replay could not be sent.
    pub fn add(&mut self, blueprint: &Blueprint, attempt: Attempt) -> Result<(), String> {
        attempt.replay.as_ref().ok_or(tr!("building-no-replay"))?;
        proof_by(Measure::Ink, &attempt)?;
        self.start_over_unless_of(blueprint);
        self.bests.add(attempt);
        Ok(())
    }

    pub fn add_page(&mut self, blueprint: &Blueprint, page: Page) {
        self.start_over_unless_of(blueprint);
        self.page = Some(page);
    }

    pub fn are_of(&self, blueprint: &Blueprint) -> bool {
        self.of == blueprint.fingerprint()
    }

    /// The blueprint with the best win by each measure, if they are wins of it.
    pub fn prove(&self, blueprint: &Blueprint) -> Blueprint {
        self.prove_by(blueprint, |measure| self.bests.by(measure))
    }

    /// The same with only the win whose replay is shortest, for when all three would not fit in a link.
    pub fn prove_briefly(&self, blueprint: &Blueprint) -> Blueprint {
        let wins = self.bests.measures().filter_map(|measure| self.bests.by(measure));
        let shortest = wins.min_by_key(|win| win.replay.as_ref().map(String::len));
        self.prove_by(blueprint, |_| shortest)
    }

    fn prove_by<'a>(&self, blueprint: &Blueprint, win: impl Fn(Measure) -> Option<&'a Attempt>) -> Blueprint {
        let replays = self.bests.measures().filter_map(|measure| proof_by(measure, win(measure)?).ok());
        let mut proved = blueprint.clone();
        proved.proofs = replays.chain(self.page.clone().map(Proof::Page)).filter(|_| self.are_of(blueprint)).collect();
        proved
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    format: u32,
    pub blueprint: Blueprint,
    #[serde(default)]
    pub wins: Wins,
    /// Whether this game has played its proofs, and they won.
    #[serde(default)]
    pub is_proved: bool,
    /// When it was last changed, in seconds since 1970.
    #[serde(default)]
    pub changed: u64,
    /// A JPEG, in Base64.
    #[serde(default)]
    picture: String,
}

impl Stored {
    pub fn new(blueprint: Blueprint) -> Self {
        let (wins, is_proved, changed, picture) = Default::default();
        Self { format: FORMAT.number(), blueprint, wins, is_proved, changed, picture }
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let stored: Self = FORMAT.read(text)?;
        Ok(Self { blueprint: Blueprint::read(&stored.blueprint.write())?, ..stored })
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn picture(&self) -> Option<Vec<u8>> {
        data_encoding::BASE64.decode(self.picture.as_bytes()).ok().filter(|bytes| !bytes.is_empty())
    }

    pub fn set_picture(&mut self, jpeg: &[u8]) {
        self.picture = data_encoding::BASE64.encode(jpeg);
    }
}
