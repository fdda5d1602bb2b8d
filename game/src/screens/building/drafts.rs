//! The list of drafts, and the rooms in which to start one.

use super::tiles::{palette_picture, palette_squares, Tile};
use crate::sim::world::World;
use crate::widgets::{widgets, Button, Click, Label, List, Picture, Widget};
use fyrox::{gui::UserInterface, resource::texture::TextureResource};
use spellcraft::blueprint::{BuildPalette, Room};
use spellcraft::language::translated;

widgets! {
    pub(crate) struct DraftList: Widget { rooms: List<Tile>, yours: Widget, list: List<DraftRow>, back: Button }
    struct DraftRow: Widget { picture: Picture, name: Label, about: Label, open: Button, remove: Button }
}

#[derive(Clone, Default)]
pub(crate) struct ListedDraft {
    pub key: String,
    pub title: String,
    pub about: String,
    /// Its place in the palette. With none, the draft cannot be read.
    pub room: Option<usize>,
    pub picture: Option<TextureResource>,
}

/// A number is a place in the list.
pub(crate) enum DraftsRequest {
    Back,
    New(&'static Room),
    Open(usize),
    Remove(usize),
}

impl DraftList {
    pub fn request(&self, click: &Click) -> Option<DraftsRequest> {
        use DraftsRequest::*;
        (click.pick([(&self.back, Back)]))
            .or_else(|| self.rooms.find(|place, tile| click.pick([(tile, New(BuildPalette::get().rooms.get(place)?))])))
            .or_else(|| {
                self.list.find(|place, row| click.pick([(&row.open, Open(place)), (&row.remove, Remove(place))]))
            })
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, drafts: &[ListedDraft], world: &World) {
        let picture = palette_picture(world);
        self.rooms.fill(ui, BuildPalette::get().rooms.iter().enumerate(), |ui, tile, (nth, room)| {
            tile.fill(ui, [translated("palette", &room.name), ""], (picture.as_ref(), nth), false)
        });
        self.yours.show(ui, !drafts.is_empty());
        self.list.fill(ui, drafts, |ui, row, draft| {
            match (&draft.picture, draft.room.zip(picture.as_ref())) {
                (None, Some((room, all))) => row.picture.set_tile(ui, Some(all), room, palette_squares()),
                (own, _) => row.picture.set_tile(ui, own.as_ref(), 0, [1, 1]),
            }
            row.name.set(ui, &draft.title);
            row.about.set(ui, &draft.about);
            row.open.show(ui, draft.room.is_some());
        });
    }
}
