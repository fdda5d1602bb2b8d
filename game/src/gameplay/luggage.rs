//! What goes with the wizard from one level to the next: the book in hand, and a place to stand.

use crate::{
    books::Spellbook,
    engine::prelude::*,
    moments,
    puzzles::Mirror,
    world::{motion, Session, World},
};
use spellcraft::tower::{
    snapshot::{Pattern, SavedThing, Snapshot},
    Loan,
};

/// Starts the key of a book from another level.
const BROUGHT: &str = "book-";

/// A tidy level, but for the books that the wizard has brought into it. None if there are none.
pub(super) fn brought_books(world: &World) -> Option<Snapshot> {
    let (now, mut tidy) = (moments::take(world), Snapshot::default());
    let plain = |book: SavedThing| {
        let mut plain = SavedThing::default();
        (plain.key, plain.pattern, plain.pose, plain.page, plain.cover) =
            (book.key, book.pattern, book.pose, book.page, book.cover);
        plain
    };
    tidy.things = now.things.into_iter().filter(|thing| thing.key.starts_with(BROUGHT)).map(plain).collect();
    [tidy.held_book, tidy.last_book] =
        [now.held_book, now.last_book].map(|book| book.filter(|key| key.starts_with(BROUGHT)));
    tidy.newcomers = now.newcomers;
    (!tidy.things.is_empty()).then_some(tidy)
}

/// Keeps the level that is being left, without the book in hand, and returns that. A clasped book stays, since its spell is its level's.
pub(super) fn pack_up(world: &mut World, takes_book: bool) -> Option<SavedThing> {
    moments::keep(world);
    takes_book.then_some(())?;
    let (loan, player) = (world.session.travels.loan.take(), &world.session.level.player);
    let held = player.held_book.filter(|_| player.death.is_none())?;
    let (book, key) = (Spellbook::of(world, held).ok().filter(|book| !book.is_fixed())?, moments::key_of(world, held)?);
    let mut luggage = SavedThing::default();
    (luggage.page, luggage.cover) = (Some(book.page().clone()), Some(book.cover()));
    world.session.travels.loan = match world.session.level.roster.pattern(held) {
        Some(_) => loan.filter(|loan| loan.stand_in == key),
        None => {
            let mut loan = Loan::default();
            (loan.level, loan.book) = (world.session.level.place.level.key.clone(), key.clone());
            Some(loan)
        }
    };
    // With no record, a level's own book is back where it was placed, and any other is gone.
    let left = world.session.visit().world.as_mut()?;
    left.things.retain(|thing| thing.key != key);
    left.held_book = None;
    Some(luggage)
}

/// Puts the book in the wizard's hand, in the world that is kept of a level.
pub(super) fn unpack(mut book: SavedThing, level: &str, prefab: Option<&ModelResource>, session: &mut Session) {
    let travels = &mut session.travels;
    let world = travels.visits.entry(level.into()).or_default().world.get_or_insert_default();
    if let Some(loan) = travels.loan.take_if(|loan| loan.level == level) {
        book.key = loan.book;
    } else {
        world.newcomers = world.newcomers.wrapping_add(1);
        book.key = format!("{BROUGHT}{}", world.newcomers).into();
        book.pattern = prefab.map(|prefab| Pattern::Prefab(prefab.resource_uuid().to_string().into()));
        travels.loan.iter_mut().for_each(|loan| loan.stand_in = book.key.clone());
    }
    world.things.retain(|thing| thing.key != book.key);
    world.held_book = Some(book.key.clone());
    world.things.push(book);
}

/// Puts the wizard at the node with a name or, with an empty name, before the mirror that leads to `came_from`.
pub(super) fn step_out(world: &mut World, name: &str, came_from: &str) -> GameResult {
    let (graph, session) = (&world.scene.graph, &world.session);
    let leads_back =
        |mirror: &Mirror| mirror.levels(&session.level.place.level, session).any(|level| level.key == came_from);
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
    let (at, body) = (world.pose(node), session.level.player.body);
    let ahead = at.rotation * Vec3::z();
    world.session.level.player.turn_toward(Vec3::new(ahead.x, 0.0, ahead.z), 1.0);
    motion::teleport(world, body, Pose::from(at.translation.vector + ahead * stride))
}
