//! Checks of books, fixed spells, the wand and seals.

use super::Inspection;
use crate::prelude::*;
use crate::sim::{
    books::{GivenMark, Spellbook},
    puzzles::{MarginNote, Seal, Trap},
    spells::{Behaviour, Potion, SpellManager},
    wizard::Wand,
    world::{Health, Mechanics, Mode, Reactions, Substance, Tower},
};
use fyrox::scene::animation::AnimationPlayer;
use spellcraft::{
    spell::PartId,
    tower::{Seed, NEWEST_EDITION},
};
use std::collections::BTreeSet;

/// A level with no seed of its own is tried under this many.
const SEEDS_TRIED: u64 = 3;

impl Inspection<'_> {
    pub(super) fn check_magic(&mut self) {
        let (graph, catalogue, mut problems) = (self.graph, self.catalogue, Vec::new());
        let words = catalogue.words();
        let mut ids = BTreeSet::new();
        for (node, book) in self.with_script::<Spellbook>() {
            problems.extend(
                [GivenMark::page(&book.marks).err(), book.spell.compile(words).err()].map(|problem| (node, problem)),
            );
            let is_taken = !book.id.trim().is_empty() && !ids.insert(book.id.trim());
            problems.push((node, is_taken.then(|| format!("another book has the id {:?}", book.id.trim()))));
        }
        problems.extend(
            self.with_script::<Potion>().into_iter().map(|(node, potion)| (node, potion.spell.require(words).err())),
        );
        problems
            .extend(self.with_script::<Trap>().into_iter().map(|(node, trap)| (node, trap.spell.require(words).err())));
        for (node, health) in
            self.with_script::<Health>().into_iter().filter(|(_, health)| !health.releases.trim().is_empty())
        {
            let is_effect = catalogue
                .get(&PartId::from(health.releases.as_str()))
                .is_ok_and(|entry| matches!(entry.behaviour, Behaviour::Effect(_)));
            problems.push((
                node,
                (!is_effect).then(|| format!("it releases {:?}, which is not an effect", *health.releases)),
            ));
        }
        for (node, wand) in self.with_script::<Wand>() {
            let player = graph.try_get_of_type::<AnimationPlayer>(*wand.animation_player).ok();
            problems.push((
                node,
                wand.check_clip(
                    player.and_then(|player| player.animations().find_by_name_ref(&*wand.clip)).map(|(_, clip)| clip),
                )
                .err(),
            ));
        }
        for (node, manager) in self.with_script::<SpellManager>() {
            problems.push((node, manager.check_ids(catalogue).err()));
        }
        for (node, _) in self.with_script::<Reactions>() {
            let is_material = graph[node].is_resource_instance_root() && graph[node].has_script::<Substance>();
            problems.push((
                node,
                is_material.then(|| {
                    "placed here, a material would change every thing; choose it as a prop's Own Material".into()
                }),
            ));
        }
        for (node, mechanics) in self.with_script::<Mechanics>() {
            let is_shape = words.shape(&PartId::from(mechanics.spill_shape.as_str())).is_some();
            problems.push((
                node,
                (!is_shape).then(|| format!("its Spill Shape {:?} is not a shape", *mechanics.spill_shape)),
            ));
        }
        let mut numbers = BTreeSet::new();
        for (node, note) in self.with_script::<MarginNote>() {
            problems.push((
                node,
                (!numbers.insert(*note.number)).then(|| format!("another note has the number {}", *note.number)),
            ));
        }
        for (node, problem) in problems {
            if let Some(problem) = problem {
                self.report(node, problem);
            }
        }
        self.check_seals();
    }

    fn check_seals(&mut self) {
        let (seals, words) = (self.with_script::<Seal>(), self.catalogue.words());
        let Some(&(_, manager)) = self.with_script::<SpellManager>().first().filter(|_| !seals.is_empty()) else {
            return;
        };
        let seeds = manager.seed.map_or(0..SEEDS_TRIED, |seed| seed.into()..u64::from(seed) + 1);
        let editions = manager.seed.map_or(1..=NEWEST_EDITION, |_| *manager.edition..=*manager.edition);
        let reach = |seed| editions.clone().flat_map(|edition| self.discoverable(manager, seed, edition)).collect();
        let reaches: Vec<(_, BTreeSet<_>)> = seeds.map(|seed| (seed, reach(seed))).collect();
        let mut ids = BTreeSet::new();
        for (node, seal) in seals {
            if !ids.insert(seal.id_on(&self.graph[node])) {
                self.report(node, "another seal has the same id");
            }
            let solutions: Vec<Vec<PartId>> = seal
                .solutions
                .iter()
                .map(|solution| solution.split([' ', ',']).filter(|id| !id.is_empty()).map(PartId::from).collect())
                .collect();
            if let Some(unknown) = solutions.iter().flatten().find(|id| words.get(id).is_none()) {
                self.report(node, format!("a solution names {unknown:?}, which is not a part"));
                continue;
            }
            // Keywords are always open, and a discovered part can be wired to any other.
            let is_solved = |found: &BTreeSet<PartId>| {
                solutions
                    .iter()
                    .any(|parts| parts.iter().all(|id| found.contains(id) || self.catalogue.get(id).is_err()))
            };
            if let Some((seed, _)) = reaches.iter().find(|(_, found)| !solutions.is_empty() && !is_solved(found)) {
                self.report(node, format!("under seed {seed}, this level's glyphs reach none of the seal's solutions"));
            }
        }
    }

    /// The parts that an Apprentice can find, with the glyphs that finding them teaches and none from seals.
    fn discoverable(&self, manager: &SpellManager, seed: u64, edition: u32) -> BTreeSet<PartId> {
        let mut learner = Tower::new(seed, Mode::Apprentice);
        learner.parts = self.catalogue.candidates_in(edition);
        if !manager.forced_parts.is_empty() {
            return manager.forced_parts.iter().map(|id| id.as_str().into()).collect();
        }
        let (net, mut known) = (manager.net_of(Seed::new(seed, edition), &learner.parts, self.catalogue), 0);
        while manager.progress_of(&learner, Some([0, 1])).glyphs > known {
            known = manager.progress_of(&learner, Some([0, 1])).glyphs;
            learner
                .discoveries
                .extend(net.census(known).into_iter().filter(|tally| tally.appears > 0.0).map(|tally| tally.id));
            learner.discoveries.insert(manager.net_settings().default_shape);
        }
        learner.discoveries
    }
}
