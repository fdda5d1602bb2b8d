//! The notes that have been found, one to a leaf, each with its sketch.

use super::layout::Margins;
use crate::prelude::*;
use crate::sim::{spells::SpellManager, world::World};
use fyrox::{fxhash::FxHashMap, gui::UserInterface, resource::texture::TextureResource};
use spellcraft::{glyph::Spot, net::Sketch, spell::PartId, tower::FoundNote};

/// From the middle of the sketch to its outermost lines, and from those to its edge.
const REACH: f32 = 112.0;
const BORDER: f32 = 18.0;

pub fn sketch_of(note: &FoundNote, world: &World) -> Option<Sketch> {
    SpellManager::of(world).ok()?.net().ok()?.sketch(note.glyphs, note.part.as_ref()?)
}

fn place_of(spot: Spot) -> Vec2 {
    Vec2::new(1.0 + spot.x(), 1.0 - spot.y()) * REACH + Vec2::repeat(BORDER)
}

impl Margins {
    pub fn refresh(
        &mut self,
        ui: &mut UserInterface,
        place: usize,
        sketch: Option<&Sketch>,
        pictures: &FxHashMap<PartId, TextureResource>,
        world: &World,
    ) {
        let notes = &world.tower().notes;
        let Some(note) = notes.get(place) else { return };
        self.story.set(ui, translated("level", &note.text));
        self.leaf.set(ui, &tr!("journal-note", number = note.number));
        self.earlier.set_opacity(ui, if place > 0 { 1.0 } else { 0.4 });
        self.later.set_opacity(ui, if place + 1 < notes.len() { 1.0 } else { 0.4 });
        let Some(sketch) = self.figure.show_for(ui, sketch) else { return };
        self.marks.fill(ui, sketch.legible.marks(), |ui, picture, mark| {
            picture.place(ui, place_of(mark.spot) - picture.size(ui) / 2.0);
            picture.set(ui, pictures.get(&PartId::from(mark.glyph.name())));
        });
        self.blot.place(ui, place_of(sketch.blot) - self.blot.size(ui) / 2.0);
        let words = SpellManager::of(world).ok().map(|manager| manager.catalogue().words());
        let found =
            note.part.as_ref().filter(|&id| world.tower().discoveries.contains(id)).and_then(|id| words?.get(id));
        let casts = found.map_or(tr!("journal-something-yet-find"), |word| word.shown_name());
        self.riddle.set(ui, &tr!("journal-one-somewhere-under", name = sketch.hidden.glyph.shown_name(), casts));
    }
}
