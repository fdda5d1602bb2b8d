use crate::{text, Outcome};
use marginalia::{headless::Simulation, spells::SpellManager, world::Mode};
use std::io::{BufRead, Read, Write};

/// Prints what the tower's net makes of each line. It stops at a bad one, so that answers never slip out of step.
pub fn pages(seed: u64, input: impl Read, out: &mut impl Write) -> Outcome {
    let mut simulation = Simulation::open(marginalia::TOWER.as_ref(), Some(seed), Mode::Archmage)?;
    let net = SpellManager::of(&simulation.world()?)?.net()?.clone();
    for (line, number) in text::decode(input).lines().zip(1..) {
        let line = line.map_err(|error| format!("line {number}: {error}"))?;
        if line.trim().is_empty() {
            continue;
        }
        // serde_json would call every line "line 1".
        let page = serde_json::from_str(&line)
            .map_err(|error| format!("line {number}: {}", error.to_string().replace("line 1 ", "")))?;
        writeln!(out, "{}", serde_json::to_string(&net.transcribe(page))?)?;
    }
    Ok(())
}
