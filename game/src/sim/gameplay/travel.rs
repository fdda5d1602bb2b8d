//! What goes with the wizard from one level to the next: the book in hand, and a place to stand.

use super::loader::LoadedLevel;
use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    puzzles::Mirror,
    snapshots::{self, BROUGHT},
    world::{motion, Session, World},
};
use spellcraft::tower::snapshot::{Loan, Pattern, SavedThing, Snapshot};

/// A tidy level, but for the books that the wizard has brought into it, and the one that they can call back.
pub(super) fn tidied(world: &World) -> Snapshot {
    let node_ids = &world.level.node_ids;
    // A copy is tidied away, so the book that it was made from answers for it.
    let last_book = world.level.players.local.last_book.and_then(|book| match node_ids.pattern(book) {
        Some(Pattern::Node(original)) => Some(original.clone()),
        _ => node_ids.key(book).cloned(),
    });
    let mut tidy = Snapshot { last_book, ..Snapshot::default() };
    snapshots::carry_books_over(&snapshots::take(world), &mut tidy);
    tidy
}

/// Keeps the level that is being left, without the book in hand, and returns that. A clasped book stays, since its spell is its level's.
pub(super) fn pack_up(world: &mut World, takes_book: bool) -> Option<SavedThing> {
    snapshots::keep(world);
    let level = &world.level;
    let held = level.players.local.held_book.filter(|_| takes_book && level.players.local.death.is_none())?;
    let (book, key) =
        (Spellbook::of(world, held).ok().filter(|book| !book.is_fixed())?, snapshots::key_of(world, held)?);
    let loan = match level.node_ids.pattern(held) {
        Some(_) => book.loan().cloned(),
        None => {
            Some(Loan { level: level.place.level.key.clone(), book: key.clone(), shelf: book.shelf().map(Into::into) })
        }
    };
    let travel =
        SavedThing { page: Some(book.page().clone()), cover: Some(book.cover()), loan, ..SavedThing::default() };
    // A level's own book is back where it was placed, and any other is gone.
    let is_own = level.node_ids.pattern(held).is_none();
    let left = world.visit().world.as_mut()?;
    left.things.retain(|thing| thing.key != key);
    left.things.extend(is_own.then(|| SavedThing { key, is_awake: true, ..SavedThing::default() }));
    left.held_book = None;
    Some(travel)
}

/// Puts the book in the wizard's hand, in the world that is kept of a level.
pub(super) fn unpack(mut book: SavedThing, level: &LoadedLevel, session: &mut Session) {
    let world = session.tower.visits.entry(level.level.key.clone()).or_default().world.get_or_insert_default();
    if let Some(loan) = book.loan.take_if(|loan| loan.level == level.level.key && level.keys.node(&loan.book).is_some())
    {
        // Marks that are on the tower's shelf are that book's already.
        book.page.take_if(|_| loan.shelf.is_some());
        book.key = loan.book;
    } else {
        world.newcomers = world.newcomers.wrapping_add(1);
        book.key = format!("{BROUGHT}{}", world.newcomers).into();
        book.pattern = level.book.as_ref().map(|prefab| Pattern::Prefab(prefab.resource_uuid().to_string().into()));
    }
    // A book that has been fetched twice is here once.
    let is_same_loan =
        |other: &SavedThing| other.loan == book.loan && book.loan.as_ref().is_some_and(|loan| loan.shelf.is_some());
    world.things.retain(|thing| thing.key != book.key && !is_same_loan(thing));
    world.held_book = Some(book.key.clone());
    world.things.push(book);
}

/// Puts the wizard at the node with a name or, with an empty name, before the mirror that leads to `came_from`.
pub(super) fn step_out(world: &mut World, name: &str, came_from: &str) -> GameResult {
    let graph = &world.scene.graph;
    let leads_back =
        |mirror: &Mirror| mirror.levels(&world.place().level, world.session).any(|level| level.key == came_from);
    let found = graph.pair_iter().find(|(_, node)| match name.is_empty() {
        true => node.try_get_script().is_some_and(leads_back),
        false => node.name() == name,
    });
    let Some((node, stride)) =
        found.map(|(handle, node)| (handle, node.try_get_script::<Mirror>().map_or(0.0, |mirror| *mirror.stride)))
    else {
        return name
            .is_empty()
            .then_some(())
            .ok_or_else(|| GameError::str(format!("the level has no node {name:?} to arrive at")));
    };
    let (at, body) = (world.pose(node), world.player().body);
    let ahead = at.rotation * Vec3::z();
    world.level.players.local.turn_toward(Vec3::new(ahead.x, 0.0, ahead.z), 1.0);
    motion::teleport(world, body, Pose::from(at.translation.vector + ahead * stride))
}
