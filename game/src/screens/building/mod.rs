//! The screens on which a player builds a level: the list of drafts, the room with its panels, and the level's card.

mod bench;
mod builder;
mod card;
mod drafts;
mod free_camera;
mod outlines;
mod panels;
mod placing;
mod pointer;
mod requests;
mod tiles;

pub(crate) use builder::Builder;
pub(crate) use drafts::{DraftsRequest, ListedDraft};
pub(crate) use requests::BuildRequest;
pub use tiles::PALETTE_PICTURE;
