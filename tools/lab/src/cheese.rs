//! `lab cheese`: looks for a spell of one shape and one effect, or a random one, that wins a trial or an examination.

use crate::{dice::Dice, pars, Outcome};
use designer::playtest;
use marginalia::check;
use marginalia::headless::Simulation;
use marginalia::prelude::*;
use marginalia::sim::{
    puzzles::{PresenceSensor, SizeSensor, WeightSensor},
    report::TrialReport,
    spells::SpellManager,
    trials::{is_stirring, Trial},
    wizard,
    world::{LayoutResult, Mode, World},
};
use serde_json::json;
use spellcraft::graph::Compiler;
use spellcraft::library::{Amount, Library, Node as SpellNode, SavedSpell};
use spellcraft::spell::Spell;
use spellcraft::words::{Category, Vocabulary};
use std::{io::Write, path::Path};

/// In ticks: before the first cast, from one cast to the next, of stillness that ends a try, and of a whole try.
const SETTLING: usize = 10;
const BETWEEN: usize = 30;
const STILLNESS: usize = 100;
const LONGEST: usize = 1200;
/// The most in a random spell.
const RANDOM_NODES: usize = 8;

/// The name and the middle of each thing that the goal watches, and of each place that it watches for them.
fn targets(world: &World, trial: &Trial) -> Vec<(String, Vec3)> {
    let (graph, mut seen, mut next) = (&world.scene.graph, vec![*trial.input], 0);
    let mut found = Vec::new();
    while let Some(node) = seen.get(next).and_then(|&node| graph.try_get_node(node).ok()) {
        let mut named = Vec::new();
        check::each_field(node, |field| named.extend(check::handles_in(field).into_iter().flatten()));
        let title = node.try_get_script::<PresenceSensor>().map(|sensor| sensor.title.trim());
        let is_zone = title.is_some() || node.has_script::<WeightSensor>() || node.has_script::<SizeSensor>();
        let things = world.things().iter().filter(|(_, thing)| is_zone && thing.is_loose);
        let counts = |own: &str| title.is_none_or(|title| title.is_empty() || own.eq_ignore_ascii_case(title));
        let mut watched: Vec<_> =
            things.filter(|(_, thing)| counts(&thing.spec.title)).map(|(thing, _)| thing).collect();
        watched.sort_by_key(|thing| thing.index());
        if (is_zone || world.thing(seen[next]).is_some()) && seen[next] != world.player().body {
            found.push((node.name_owned(), world.things().centre(seen[next])));
        }
        for other in named.into_iter().chain(watched).filter(|other| other.is_some()) {
            seen.extend((!seen.contains(&other)).then_some(other));
        }
        next += 1;
    }
    found
}

fn spells(trial: &Trial, words: &Vocabulary) -> Vec<(Vec<SpellNode>, Spell)> {
    let allowed = |wanted: &'static [Category]| {
        words.words().iter().filter(move |word| wanted.contains(&word.category()) && trial.allows(word))
    };
    let largest = |id| {
        let word = words.get(id).filter(|word| trial.allows(word))?;
        Some(SpellNode {
            amount: word.amounts.as_ref().map(|amounts| Amount::One(*amounts.range.end())),
            ..SpellNode::part(id)
        })
    };
    let mut manners = vec![Vec::new(), ["ghost", "size"].into_iter().filter_map(largest).collect()];
    manners.dedup();
    let mut all = Vec::new();
    for shape in allowed(&[Category::Shape]) {
        for extra in [None].into_iter().chain(allowed(&[Category::Effect, Category::Element]).map(Some)) {
            for manner in &manners {
                let plain = [shape].into_iter().chain(extra).map(|word| SpellNode::part(&word.id));
                let saved =
                    SavedSpell { nodes: plain.chain(manner.iter().cloned()).collect(), ..SavedSpell::default() };
                all.extend(Compiler::draft(words, &Library::default(), &saved).spell.map(|spell| (saved.nodes, spell)));
            }
        }
    }
    all
}

/// Casts a spell at some points in turn, from the start. Returns the report if that wins.
fn attempt(simulation: &mut Simulation, spell: &Spell, points: &[(String, Vec3)]) -> Outcome<Option<TrialReport>> {
    pars::restart(simulation)?;
    let (mut points, mut still) = (points.iter().peekable(), 0);
    for tick in 0..LONGEST {
        let mut world = simulation.world()?;
        if let Some((_, point)) = points.next_if(|_| tick % BETWEEN == SETTLING) {
            let sight = point - world.things().centre(world.player().eye);
            world.player_mut().turn_toward(sight, 1.0);
            wizard::fire(&mut world, spell.clone())?;
        }
        still = if points.peek().is_some() || is_stirring(&world)? { 0 } else { still + 1 };
        let level = world.level();
        if level.is_won() || level.is_spoilt() || world.player().death.is_some() || still > STILLNESS {
            break;
        }
        simulation.tick()?;
    }
    Ok(TrialReport::of(&simulation.world()?).filter(|report| report.won))
}

/// Hands a spell in, and stops at the first layout that it loses. Returns the report if it loses none.
fn hand_in(simulation: &mut Simulation, spell: &Spell) -> Outcome<Option<TrialReport>> {
    let is_winning =
        |world: &mut World| world.sitting().is_none_or(|sitting| sitting.results.iter().all(LayoutResult::is_won));
    playtest::examine(simulation, (String::new(), spell.clone()), is_winning)?;
    Ok(TrialReport::of(&simulation.world()?).filter(|report| report.won))
}

pub fn level(scene: &Path, random: Option<u32>, shows_progress: bool, out: &mut impl Write) -> Outcome {
    let mut simulation = Simulation::open(scene, None, Mode::Archmage)?;
    let world = simulation.world()?;
    let trial = pars::trial_in(world.scene).ok_or_else(|| format!("{} has no Trial", scene.display()))?;
    if world.riddle().is_some() {
        return Err(format!("{} is a riddle, where no wired spell can be cast", scene.display()).into());
    }
    let (targets, words) = (targets(&world, &trial), SpellManager::of(&world)?.catalogue().words().clone());
    let in_turn = Some(&targets[..]).filter(|all| all.len() > 1 && *trial.most_casts != 1);
    // An examination gives the aim.
    let is_examination = world.examination().is_some();
    let aims: Vec<_> = if is_examination { vec![&targets[..0]] } else { targets.chunks(1).chain(in_turn).collect() };
    let plain = spells(&trial, &words);
    let (mut tried, all) = (0, plain.len() + random.unwrap_or_default() as usize);
    let mut wins = |(nodes, spell): &(Vec<SpellNode>, Spell)| -> Outcome<bool> {
        let mut has_won = false;
        for &points in &aims {
            let won = if is_examination {
                hand_in(&mut simulation, spell)?
            } else {
                attempt(&mut simulation, spell, points)?
            };
            if let Some(report) = won {
                let at: Vec<_> = points.iter().map(|(name, _)| name).collect();
                writeln!(out, "{}", json!({"nodes": nodes, "at": at, "trial": report}))?;
                has_won = true;
            }
        }
        tried += 1;
        if shows_progress {
            writeln!(out, "{}", json!({"tried": tried, "of": all}))?;
            out.flush()?;
        }
        Ok(has_won)
    };
    plain.iter().try_for_each(|spell| wins(spell).map(drop))?;
    let Some(count) = random else { return Ok(()) };
    let mut dice = Dice::among(0, &words, |word| trial.allows(word));
    let won = (0..count).map(|_| wins(&dice.short_spell(RANDOM_NODES)).map(u32::from)).sum::<Outcome<u32>>()?;
    Ok(writeln!(out, "{}", json!({"random": count, "wins": won, "share": f64::from(won) / f64::from(count.max(1))}))?)
}
