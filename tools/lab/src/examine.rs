//! `lab examine`: hands each spell of a file in to an examination.

use crate::{pars::hundredths, text, Outcome};
use designer::playtest;
use marginalia::headless::Simulation;
use marginalia::prelude::*;
use marginalia::sim::{
    report::{Report, ThingReport},
    spells::SpellManager,
    world::{LayoutResult, Mode, World, LAYOUTS},
};
use serde_json::{json, Map, Value};
use spellcraft::graph::Compiler;
use spellcraft::library::{Library, MOST_BYTES};
use std::{io::Write, path::PathBuf};

/// From one line of a trace to the next.
const TRACE_TICKS: u64 = 30;

#[derive(clap::Args)]
pub struct Examine {
    level: PathBuf,
    /// A spell file.
    spells: PathBuf,
    /// Also prints this layout's things and shapes, twice a second.
    #[arg(long, value_name = "LAYOUT", value_parser = clap::value_parser!(u8).range(1..=LAYOUTS as i64))]
    trace: Option<u8>,
    /// Moves every thing by a centimetre first, in directions that follow from this seed.
    #[arg(long, value_name = "SEED")]
    nudge: Option<u64>,
}

impl Examine {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let library = text::read(&self.spells, MOST_BYTES)
            .and_then(|text| Ok(Library::read(&text).map_err(|problem| problem.to_string())?));
        let library = library.map_err(|problem| format!("{}: {problem}", self.spells.display()))?;
        let mut simulation = Simulation::open(&self.level, None, Mode::Archmage)?;
        let mut world = simulation.world()?;
        world.examination().ok_or_else(|| format!("{} is not an examination", self.level.display()))?;
        world.examination_mut().nudge = self.nudge;
        let words = SpellManager::of(&world)?.catalogue().words().clone();
        for name in library.spells().map(|spell| &spell.name) {
            let verdict = Compiler::new(&words, &library).saved(name);
            let objection = match &verdict.spell {
                Some(spell) if *spell.first == Default::default() => Some("It is empty.".into()),
                Some(spell) => SpellManager::objection(&simulation.world()?, spell)?,
                None => verdict.errors.first().map(ToString::to_string),
            };
            let (Some(spell), None) = (verdict.spell, &objection) else {
                writeln!(out, "{}", json!({"name": name, "won": false, "refused": objection}))?;
                continue;
            };
            let mut trace = Vec::new();
            let note = |world: &mut World| {
                trace.extend(self.trace.and_then(|layout| trace_line(world, layout.into())));
                true
            };
            let grade = playtest::examine(&mut simulation, (name.clone(), spell), note)?
                .ok_or("the examination gave no grade")?;
            let (score, layouts) = (grade.score, grade.results.iter().map(LayoutResult::is_won).collect::<Vec<_>>());
            let why: Vec<_> = grade.results.iter().map(LayoutResult::in_words).collect();
            let line = json!({"name": name, "won": grade.is_pass(), "layouts": layouts, "ink": score.ink, "seconds": hundredths(score.seconds), "shapes": score.shapes, "why": why});
            trace.iter().chain([&line]).try_for_each(|line| writeln!(out, "{line}"))?;
        }
        Ok(())
    }
}

/// `layout` is counted from 1.
fn trace_line(world: &World, layout: usize) -> Option<Value> {
    let score = world.level().score().filter(|score| score.casts > 0)?;
    let is_due = world.sitting().is_some() && world.clock().ticks().is_multiple_of(TRACE_TICKS);
    world.examination().filter(|examination| is_due && examination.layout + 1 == layout)?;
    // By way of text, which keeps the numbers as short as a report's.
    let plain = |text: serde_json::Result<String>| serde_json::from_str::<Value>(&text.ok()?).ok();
    let describe = |(node, _): (Handle<Node>, _)| {
        Some((
            world.scene.graph[node].name_owned(),
            plain(serde_json::to_string(&ThingReport::with_material(world, node)))?,
        ))
    };
    let things: Map<_, _> = world.things().iter().filter_map(describe).collect();
    let shapes = plain(serde_json::to_string(&Report::of(world).shapes));
    Some(json!({"layout": layout, "seconds": hundredths(score.seconds), "things": things, "shapes": shapes}))
}
