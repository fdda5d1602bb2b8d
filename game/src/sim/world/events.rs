use crate::prelude::*;
use spellcraft::challenge::ChallengeError;
use spellcraft::glyph::Glyph;
use spellcraft::spell::{PartId, Spell};

/// What the simulation gives out: something that the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum SimEvent {
    Cast(Spell),
    Discovered(PartId),
    GlyphLearnt(Glyph),
    /// Two glyphs have been cast touching for the first time, and gave this part.
    LigatureFound([Glyph; 2], PartId),
    Hint(String),
    /// A thing that shows damage numbers took this much.
    Hurt {
        node: Handle<Node>,
        amount: f32,
    },
    SealBroken {
        title: String,
        broken: usize,
        all: usize,
        opens_door: bool,
    },
    /// The place in the tower's list of a margin note that has just been read.
    NoteFound(usize),
    /// The trial is won.
    Won,
    /// A spell of the player's has been through an examination, or through one layout of it again.
    Examined,
    /// With the mark to beat, in words, if the challenge is true.
    ChallengeChecked(Result<String, ChallengeError>),
    /// Whether a blueprint's proof has won as it claims.
    ProofChecked(bool),
    /// An ending other than the tower's door is reached.
    Ended(EndingText),
    /// The wizard is in another level, with this title and text.
    Arrived {
        title: String,
        text: String,
    },
    TravelFailed(TravelError),
    /// The level that a save was made in cannot be entered, so the wizard is in the first.
    SentHome(TravelError),
}

#[derive(Clone, Debug, PartialEq)]
pub struct EndingText {
    pub title: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TravelError {
    #[error("{}", tr!("events-level-leads-not"))]
    NotInstalled,
    #[error("{}", tr!("events-level-were-no"))]
    NoLongerInstalled,
    #[error("{}", tr!("events-cannot-opened", title, cause))]
    Unreadable { title: String, cause: String },
}
