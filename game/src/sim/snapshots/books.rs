//! Books in snapshots. What is drawn in one is knowledge, and so is never undone.

use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    world::{laws::keeping, World},
};
use spellcraft::tower::snapshot::{SavedThing, Snapshot};

/// Starts the key of a book from another level.
pub(crate) const BROUGHT: &str = "book-";
/// A brought book that is lost turns up this many metres above the level's start point.
const HOME_HEIGHT: f32 = 0.1;

fn is_brought(thing: &SavedThing) -> bool {
    thing.key.starts_with(BROUGHT)
}

/// Adds what the tower does not keep of a book that the designer did not place.
pub(super) fn describe(world: &World, node: Handle<Node>, saved: &mut SavedThing) {
    if let Some(book) = saved.pattern.as_ref().and_then(|_| Spellbook::of(world, node).ok()) {
        saved.page = Some(book.page().clone());
        saved.cover = Some(book.cover());
        saved.loan = book.loan().cloned();
    }
}

/// Call once the rest of the thing has been put back.
pub(super) fn put_back(world: &mut World, node: Handle<Node>, saved: &SavedThing) -> GameResult {
    let Some(page) = saved.page.clone().filter(|_| Spellbook::of(world, node).is_ok()) else { return Ok(()) };
    if saved.pattern.is_none() {
        return Spellbook::write(world, node, page);
    }
    if let Some(wizard) = world.thing(world.level.players.local.body).filter(|_| is_brought(saved)) {
        let start = wizard.home.translation.vector;
        keeping::set_home(world, node, start + Vec3::y() * HOME_HEIGHT);
    }
    Spellbook::stand_in(world, node, page, saved.loan.clone())
}

/// Has an earlier snapshot keep the marks that books have `now`, and just the books that have been brought in and not taken away.
pub(crate) fn carry_books_over(now: &Snapshot, earlier: &mut Snapshot) {
    let books = || now.things.iter().filter(|thing| thing.page.is_some());
    earlier.things.retain(|thing| !is_brought(thing) || books().any(|book| book.key == thing.key));
    for book in books() {
        let SavedThing { key, pattern, pose, page, cover, loan, .. } = book.clone();
        match earlier.things.iter_mut().find(|thing| thing.key == key) {
            Some(same) => same.page = page,
            None if is_brought(book) => {
                let is_own = |held: &Option<_>| held.as_ref() == Some(&key);
                if is_own(&now.held_book) {
                    earlier.held_book = Some(key.clone());
                }
                if is_own(&now.last_book) && earlier.held_book.is_none() {
                    earlier.last_book = Some(key.clone());
                }
                earlier.things.push(SavedThing {
                    key,
                    pattern,
                    pose,
                    page,
                    cover,
                    loan,
                    is_awake: true,
                    ..SavedThing::default()
                });
            }
            None => {}
        }
    }
    // So that no later thing gets the key of one that a snapshot still has.
    earlier.newcomers = earlier.newcomers.max(now.newcomers);
}
