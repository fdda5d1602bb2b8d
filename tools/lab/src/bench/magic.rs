//! Reading a page and compiling a spell.

use super::figures::{Row, Times};
use crate::Outcome;
use marginalia::headless::{Simulation, RANGE};
use marginalia::sim::{spells::SpellManager, world::Mode};
use rand::SeedableRng;
use spellcraft::glyph::Glyph;
use spellcraft::graph::{Compiler, MOST_NODES};
use spellcraft::library::{Library, Node, SavedSpell};
use spellcraft::net::random_page;
use spellcraft::tower::Seed;
use std::hint::black_box;

/// A thousand, so that milliseconds for all are microseconds for each.
const PAGES: usize = 1000;
const STAGE: [&str; 8] = ["orb", "fire", "homing", "speed", "piercing", "poison", "launch", "on-hit"];

pub fn rows() -> Outcome<Vec<Row>> {
    let mut simulation = Simulation::open(RANGE.as_ref(), Some(7), Mode::Archmage)?;
    let world = simulation.world()?;
    let manager = SpellManager::of(&world)?;
    let (catalogue, words) = (manager.catalogue(), manager.catalogue().words());

    let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
    let pages: Vec<_> = (0..PAGES).map(|_| random_page(&mut random, Glyph::ALL.len())).collect();
    let reading = |edition| {
        let net = manager.net_of(Seed::new(7, edition), &catalogue.candidates_in(edition), catalogue);
        let times = Times::of(101, || {
            pages.iter().for_each(|page| _ = black_box(net.flourishes_of(page)));
            Ok(())
        });
        times.map(|times| times.median())
    };
    let (second, third) = (reading(2)?, reading(3)?);

    // Stages side by side under the first, each with a child of its own.
    let chain = || STAGE.iter().cycle().take(2 * STAGE.len() - 1).map(|id| Node::part(id)).collect::<Vec<_>>();
    let mut nodes = chain();
    nodes.push(Node::part("heal"));
    nodes.extend((1..MOST_NODES / nodes.len()).map(|_| Node { then: Some(chain()), ..Node::part("on-end") }));
    let spell = SavedSpell { name: "Long".into(), nodes, ..SavedSpell::default() };
    let compiling = Times::of(201, || {
        let verdict = Compiler::draft(words, &Library::default(), &spell);
        verdict.errors.first().map_or(Ok(()), |error| Err(error.to_string().into()))
    })?;
    Ok(vec![
        Row::capped("Reading a page, edition 2 with flourishes", "µs", second, 5.0),
        Row::beside("Reading a page, edition 3, beside edition 2", "µs", third, second, |second| 1.5 * second),
        Row::capped("Compiling a spell of 512 nodes", "ms", compiling.median(), 1.0),
    ])
}
