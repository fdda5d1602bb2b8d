//! Marginalia's rules of magic and its file formats, with no engine in them.
//!
//! A [`glyph::Page`] read by the [`net::Net`], and a [`graph::Graph`] compiled by way of a
//! [`library::SavedSpell`], both end as a [`spell::Spell`].

pub mod action;
pub mod blueprint;
pub mod challenge;
pub mod glyph;
pub mod graph;
pub mod language;
pub mod library;
pub mod net;
pub mod pack;
mod packed_steps;
pub mod rehearsal;
pub mod riddle;
pub mod spell;
pub mod tape;
pub mod tower;
pub mod versioned;
pub mod view_track;
pub mod words;
pub mod workbench;
