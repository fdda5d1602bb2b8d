//! Buttons with a picture of a room or a thing.

use crate::sim::world::World;
use crate::widgets::{widgets, Button, Label, Picture, Widget};
use fyrox::gui::UserInterface;
use fyrox::resource::texture::{Texture, TextureResource};
use spellcraft::blueprint::BuildPalette;

/// Its file, and the squares in each of its rows. It has the palette's rooms, and then its entries. `cargo xtask gallery palette` makes it.
pub const PALETTE_PICTURE: (&str, usize) = ("data/ui/palette.jpg", 12);

widgets! {
    pub(super) struct Tile: Button { picture: Picture, sign: Label, label: Label, picked: Widget }
}

/// It is loaded only once a builder needs it.
pub(super) fn palette_picture(world: &World) -> Option<TextureResource> {
    world.levels().resources()?.try_request::<Texture>(PALETTE_PICTURE.0).filter(|picture| picture.is_ok())
}

/// Across and down.
pub(super) fn palette_squares() -> [usize; 2] {
    let (palette, across) = (BuildPalette::get(), PALETTE_PICTURE.1);
    [across, (palette.rooms.len() + palette.entries.len()).div_ceil(across)]
}

impl Tile {
    /// A `sign` stands in for its picture.
    pub fn fill(
        &self,
        ui: &UserInterface,
        [name, sign]: [&str; 2],
        (picture, nth): (Option<&TextureResource>, usize),
        is_picked: bool,
    ) {
        self.picture.show(ui, sign.is_empty() && picture.is_some());
        self.picture.set_tile(ui, picture, nth, palette_squares());
        self.sign.say(ui, Some(sign).filter(|sign| !sign.is_empty()));
        self.label.set(ui, name);
        self.picked.show(ui, is_picked);
    }
}
