//! The notes in the tower's margins.

use marginalia::headless::Simulation;
use marginalia::prelude::*;
use marginalia::screens::Screen;
use marginalia::sim::{
    puzzles::MarginNote,
    spells::SpellManager,
    world::{Action, Mode},
};
use marginalia::TOWER;
use seat::Seat;
use spellcraft::{glyph::Spot, tower::Seed};

#[test]
fn each_of_15_notes_sketches_a_page_that_casts_something_new_on_50_seeds() {
    let mut simulation = Simulation::open(TOWER.as_ref(), None, Mode::Apprentice).unwrap();
    simulation.tick().unwrap();
    let world = simulation.world().unwrap();
    let mut notes = Vec::new();
    for (node, note) in
        world.scene.graph.pair_iter().filter_map(|(node, own)| Some((node, own.try_get_script::<MarginNote>()?)))
    {
        let under =
            world.physics().ray(world.pose(node).translation.vector - Vec3::y() * 0.0005, -Vec3::y(), 0.05, |_| true);
        assert!(under.is_some(), "note {} lies on nothing", *note.number);
        notes.push(note.clone());
    }
    assert_eq!(notes.len(), 15);

    let mut simulation = Simulation::open(marginalia::headless::RANGE.as_ref(), None, Mode::Apprentice).unwrap();
    for seed in 0..50 {
        simulation.found(Seed::new(seed, 1 + seed as u32 % 2), Mode::Apprentice).unwrap();
        for note in &notes {
            let mut world = simulation.world().unwrap();
            let (found, manager) = (note.found(&world).unwrap(), SpellManager::of(&world).unwrap());
            let part = found.part.clone().unwrap();
            let sketch = manager.net().unwrap().sketch(found.glyphs, &part).unwrap();
            let (page, gap) = (
                sketch.whole(),
                (sketch.blot.x() - sketch.hidden.spot.x()).abs().max((sketch.blot.y() - sketch.hidden.spot.y()).abs()),
            );
            assert!(gap <= Spot::STEP && !world.tower().knows(&part), "seed {seed}: {part}");
            let spell = manager.spell_of(&page).unwrap().unwrap();
            marginalia::sim::wizard::fire(&mut world, spell).unwrap();
            assert!(world.tower().knows(&part), "seed {seed}: {part}");
            world.tower_mut().notes.push(found);
        }
    }
}

#[test]
fn a_note_that_is_read_goes_into_the_journal_for_good() {
    let mut seat = Seat::at_title(TOWER, [1280.0, 720.0], std::rc::Rc::new(seat::Shelf::default()));
    seat.press("apprentice");
    let read = |seat: &mut Seat| {
        seat.stand([0.85, 0.0, -1.8], [0.85, 0.05, -0.45]);
        seat.tap(Action::Open);
        seat.screens.current()
    };
    assert_eq!(read(&mut seat), Screen::Journal);
    assert!(["the toad was here first", "under the blot", "yet to find"]
        .iter()
        .all(|words| seat.words().contains(words)));
    assert!(!seat.pictures_in("paper").is_empty());
    assert_eq!(seat.overflowing(), [""; 0]);
    seat.tap(Action::Journal);
    seat.simulation.reload().unwrap();
    seat.tidy();
    assert_eq!(read(&mut seat), Screen::Playing);
    seat.tap(Action::Journal);
    seat.press("Margins (1 of 15)");
    assert!(seat.words().contains("the toad was here first"));
}
