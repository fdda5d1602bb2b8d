use super::watch;
use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    world::{Fixture, SimEvent, World},
};
use spellcraft::{glyph::Glyph, spell::PartId, tower::FoundNote};

/// Each costs a search, so only this many parts are tried with the glyphs that the wizard knows.
const MOST_TRIED: usize = 6;

/// A note that goes into the journal when the wizard uses the rigid body that this is on. It gains a sketch of a page that casts something new.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2b7f94c1-e5a3-4d08-86b2-7c90d3e1f5a6")]
#[visit(optional)]
pub struct MarginNote {
    /// Its place in the story. No two in a level may share one.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    #[default(1.into())]
    pub number: Field<u32>,
    /// What it says.
    pub text: Field<String>,
    /// Heard when it is taken.
    pub sound: SoundField,
}

impl MarginNote {
    fn id(&self, world: &World) -> String {
        world.level.place.scoped(&self.number.to_string())
    }

    /// The note as the wizard would find it now.
    pub fn found(&self, world: &World) -> Result<FoundNote, GameError> {
        let (net, tower, notes) = (SpellManager::of(world)?.net()?, &world.session.tower, &world.session.tower.notes);
        let mut parts: Vec<PartId> = net.candidates().map(|part| part.id.clone()).collect();
        // So that the notes do not go through the alphabet.
        let turn = (*self.number as usize * 7 + (tower.seed % 1009) as usize) % parts.len().max(1);
        parts.rotate_left(turn);
        parts.sort_by_key(|id| {
            (tower.discoveries.contains(id), notes.iter().any(|note| note.part.as_ref() == Some(id)))
        });
        let (known, catalogue) = (tower.known_glyphs().len(), SpellManager::of(world)?.catalogue());
        let is_near = |id: &&PartId| {
            !tower.discoveries.contains(*id) && catalogue.glyph_of(id).is_none_or(|glyph| glyph.index() < known)
        };
        let near = parts.iter().filter(is_near).take(MOST_TRIED).map(|id| (id, known));
        let mut choices = near.chain(parts.iter().map(|id| (id, Glyph::ALL.len())));
        let chosen = choices.find(|&(id, glyphs)| net.sketch(glyphs, id).is_some());
        Ok(FoundNote {
            id: self.id(world),
            number: *self.number,
            text: self.text.to_string(),
            part: chosen.map(|(id, _)| id.clone()),
            glyphs: chosen.map_or(0, |(_, glyphs)| glyphs),
        })
    }
}

impl ScriptTrait for MarginNote {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let fixture = Fixture {
                title: english("level-scrap").into(),
                deed: Some(english("level-read").into()),
                ..Fixture::default()
            };
            world.level.puzzles.fixtures.insert(node, fixture);
            world.level.puzzles.margin_notes += 1;
            Ok(())
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        watch(ctx, |world, node| {
            let is_taken = world.level.puzzles.fixtures.get(&node).is_some_and(|fixture| fixture.was_used);
            let (number, notes) = (*self.number, &world.session.tower.notes);
            let is_known = notes.iter().any(|note| note.number == number && note.id == self.id(world));
            if is_taken && !is_known {
                let note = self.found(world)?;
                let place = notes.partition_point(|other| other.number <= number);
                world.session.tower.notes.insert(place, note);
                world.emit(SimEvent::NoteFound(place));
                world.sounds().play_here(&self.sound);
            }
            if is_taken || is_known {
                world.level.puzzles.fixtures.remove(&node);
                world.scene.graph[node].set_enabled(false);
            }
            Ok(())
        })
    }
}
