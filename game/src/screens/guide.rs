//! The first hints, from a page to a riddle, a wired spell and a trial, and directions to a book or a seal.

use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    puzzles::{Mirror, Note},
    spells::SpellManager,
    world::{Action, Fixture, World},
};
use spellcraft::{spell::PartId, tower::Chart};
use std::collections::BTreeSet;

/// After this many pages the hints turn from books to a riddle, wiring, a trial and the seals, and after that many they end.
const PAGES_TO_LEARN: usize = 3;
const PAGES_TO_SETTLE_IN: usize = 20;

/// What a new wizard should do next, and the book or the seal to point at. It follows from the state, so it cannot get out of step.
pub fn next_step(world: &World) -> Option<(String, Option<Handle<Node>>)> {
    let (player, tower) = (world.player(), world.tower());
    if tower.is_guided || world.trial().is_some() {
        return None;
    } else if tower.journal.len() >= PAGES_TO_LEARN {
        return first_trial(world).or_else(|| first_seal(world));
    }
    let kinds_in = |book| Spellbook::of(world, book).map(|book| book.page().kinds());
    let distance = |&book: &Handle<Node>| {
        ((world.things().centre(book) - world.things().centre(player.body)).norm() * 100.0) as u32
    };
    let is_book =
        |&node: &Handle<Node>| world.scene.graph.try_get_node(node).is_ok_and(|node| node.has_script::<Spellbook>());
    let books = || world.things().iter().map(|(node, _)| node).filter(is_book);
    let written = books().filter(|&book| kinds_in(book).is_ok_and(|kinds| kinds > 0)).min_by_key(distance);
    let [open, take] = [Action::Open, Action::Take].map(|action| world.label(action));
    let walk = [Action::Forward, Action::Left, Action::Back, Action::Right].map(|action| world.label(action)).join(" ");
    let walk = Some(walk.trim()).filter(|keys| !keys.is_empty()).unwrap_or(tr!("guide-left-stick"));
    let glyph_keys: Vec<_> =
        tower.known_glyphs().iter().take(3).map(|&glyph| world.label(Action::Draw(glyph))).collect();
    Some(
        match (
            player.open_book.map(|book| kinds_in(book).unwrap_or(0)),
            player
                .held_book
                .map(|book| Spellbook::of(world, book).is_ok_and(|book| book.is_fixed() || !book.page().is_empty())),
            written,
        ) {
            (Some(0), ..) if world.is_touched() => (tr!("guide-tap-page-draw").into(), None),
            (Some(0), ..) if glyph_keys.contains(&"") => (
                tr!("guide-pick-glyph-point", key = world.label(Action::NextSpell), cast = world.label(Action::Cast)),
                None,
            ),
            (Some(0), ..) => (tr!("guide-point-page-press", glyph_keys = glyph_keys.join(tr!("list-separator"))), None),
            (Some(_), ..) if has_maps(world) => (chart_lesson(world)?, None),
            (Some(1), ..) => (tr!("guide-add-different-glyph").into(), None),
            (Some(_), ..) => (tr!("guide-where-marks-stand", open), None),
            (None, Some(false), _) => (tr!("guide-press-open-book", open), None),
            (None, Some(_), _) if tower.journal.is_empty() && world.is_touched() => {
                (tr!("guide-aim-something-press", key = world.label(Action::Cast)), None)
            }
            (None, Some(_), _) if tower.journal.is_empty() => {
                (tr!("guide-aim-something-cast", key = world.label(Action::Cast)), None)
            }
            (None, Some(_), _) if has_maps(world) && !is_cast(world, player.held_book?) => {
                (tr!("guide-cast-see-what", key = world.label(Action::Cast)), None)
            }
            (None, Some(_), _) if has_maps(world) => (tr!("guide-chart-now-press", open), None),
            (None, Some(_), _) => (tr!("guide-press-move-mark", open), None),
            (None, None, _) if world.own_book(world.player()).is_some() => (tr!("guide-book-left-hand", take), None),
            (None, None, Some(book)) => (tr!("guide-book-holds-spell", take), Some(book)),
            (None, None, None) if world.is_touched() => {
                (tr!("guide-walk-book-left", open), Some(books().min_by_key(distance)?))
            }
            (None, None, None) => (tr!("guide-walk-book-look", walk, open), Some(books().min_by_key(distance)?)),
        },
    )
}

fn has_maps(world: &World) -> bool {
    SpellManager::of(world).and_then(SpellManager::net).is_ok_and(|net| net.has_maps())
}

fn is_cast(world: &World, book: Handle<Node>) -> bool {
    Spellbook::of(world, book).is_ok_and(|book| world.tower().journal.iter().any(|entry| entry.page == *book.page()))
}

/// For an open page with marks: one patch, another, and then the two together.
fn chart_lesson(world: &World) -> Option<String> {
    let (book, seal) = (world.player().open_book?, tr!("guide-press-seal", key = world.label(Action::Open)));
    let chart = Chart::of(SpellManager::of(world).ok()?.net().ok()?, &world.tower().journal);
    let marks = Spellbook::of(world, book).ok()?.page().marks();
    let on_page = |part: &PartId| marks.iter().any(|mark| chart.spots.get(mark) == Some(part));
    let missing = chart.spots.iter().find(|(_, part)| !on_page(part));
    let kept = chart.spots.values().filter(|part| on_page(part)).collect::<BTreeSet<_>>().len();
    let is_known = chart.spots.values().collect::<BTreeSet<_>>().len() > 1;
    Some(match (missing.filter(|_| is_known && kept < 2), is_cast(world, book)) {
        (Some((mark, part)), _) => {
            let name = &SpellManager::of(world).ok()?.catalogue().words().get(part)?.shown_name();
            tr!("guide-marks-add-up", glyph = mark.glyph.shown_name(), name)
        }
        (None, true) => tr!("guide-spot-chart-now").into(),
        (None, false) if kept > 1 => tr!("guide-page-both-parts", seal),
        (None, false) => tr!("guide-where-mark-stands", seal),
    })
}

fn first_trial(world: &World) -> Option<(String, Option<Handle<Node>>)> {
    let tower = world.tower();
    let has_travelled = tower.visits.keys().filter(|key| !is_riddle(key, world)).count() > 1;
    let is_due = tower.journal.len() < PAGES_TO_SETTLE_IN && !has_travelled && world.player().is_free();
    let nearest_wing = |of_riddles: bool| {
        let leads_there = |&node: &Handle<Node>| {
            let mirror = world.scene.graph.try_get_script_of::<Mirror>(node).ok().filter(|own| *own.skips_finished);
            let first = mirror.and_then(|mirror| world.levels().named(&mirror.level, &world.place().level));
            first.is_some_and(|level| level.is_riddle == of_riddles)
        };
        let mirrors = world.fixtures().keys().copied().filter(|_| is_due).filter(leads_there);
        mirrors.min_by_key(|&mirror| distance_to(mirror, world))
    };
    let has_wired = tower.draft.as_ref().is_some_and(|draft| !draft.spell.nodes.is_empty());
    let has_tried_riddle = tower.visits.values().any(|visit| visit.riddle.is_some());
    if let Some(mirror) = nearest_wing(true).filter(|_| !has_tried_riddle && !has_wired) {
        return Some((tr!("guide-can-read-chart").into(), Some(mirror)));
    }
    let nearest = nearest_wing(false)?;
    Some(match has_wired {
        false => (tr!("guide-parts-found-yours", key = world.label(Action::Editor)), None),
        true => (tr!("guide-try-spell-then").into(), Some(nearest)),
    })
}

fn is_riddle(key: &str, world: &World) -> bool {
    let has_pages = world.tower().visits.get(key).is_some_and(|visit| visit.riddle.is_some());
    has_pages || world.levels().get(key).is_some_and(|level| level.is_riddle)
}

/// One on this floor comes before one just overhead.
fn distance_to(node: Handle<Node>, world: &World) -> u32 {
    offset_of(node, world).component_mul(&Vec3::new(1.0, 5.0, 1.0)).norm() as u32
}

fn first_seal(world: &World) -> Option<(String, Option<Handle<Node>>)> {
    let is_due = world.tower().journal.len() < PAGES_TO_SETTLE_IN && world.tower().seals.is_empty();
    let seals = world.seals().iter().map(|seal| seal.node).filter(|_| is_due && world.player().is_free());
    let nearest = seals.min_by_key(|&seal| distance_to(seal, world))?;
    let journal = world.label(Action::Journal);
    Some((tr!("guide-seals-lock-door", journal), Some(nearest)))
}

fn offset_of(node: Handle<Node>, world: &World) -> Vec3 {
    world.things().centre(node) - world.things().centre(world.player().body)
}

/// The note that the wizard is looking at. Its card takes the place of the first hints and of a cast's caption.
pub fn note_in_view<'a>(world: &'a World) -> Option<&'a Fixture> {
    world
        .fixtures()
        .get(&world.player().reading?)
        .filter(|fixture| !fixture.text.is_empty() && world.player().is_free())
}

/// Such as "9 m away, above you".
pub fn way_to(node: Handle<Node>, world: &World) -> String {
    /// Nearer than this in height, in metres, it is on the same floor.
    const LEVEL: f32 = 2.5;
    let offset = offset_of(node, world);
    let floor = match offset.y {
        rise if rise > LEVEL => tr!("guide-above"),
        rise if rise < -LEVEL => tr!("guide-below"),
        _ => "",
    };
    tr!("guide-m-away", metres = Fixed(offset.norm().max(1.0), 0), floor)
}

/// A seal's note, if it has one, and the way there.
pub fn clue(seal: Handle<Node>, world: &World) -> String {
    let note =
        world.scene.graph.try_get_script_of::<Note>(seal).map(|note| format!("{} ", translated("level", &note.text)));
    format!("{}({})", note.unwrap_or_default(), way_to(seal, world))
}
