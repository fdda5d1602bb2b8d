use crate::{text, Outcome};
use marginalia::headless::Simulation;
use marginalia::sim::{spells::SpellManager, world::Mode};
use serde::Serialize;
use spellcraft::glyph::Page;
use spellcraft::net::{Net, Transcript};
use spellcraft::spell::PartId;
use spellcraft::tower::{Seed, NEWEST_EDITION};
use std::io::{BufRead, Read, Write};
use std::path::Path;

/// Which tower to ask.
#[derive(clap::Args)]
pub struct Founding {
    /// The tower's seed.
    #[arg(long)]
    seed: u64,
    /// The seed's edition. A seed that the game shows as 7-2 is seed 7 of edition 2.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=i64::from(NEWEST_EDITION)))]
    edition: u32,
}

impl Founding {
    pub fn open(&self, level: &Path, mode: Mode) -> Outcome<Simulation> {
        let mut simulation = Simulation::open(level, Some(self.seed), mode)?;
        if self.edition > 1 {
            simulation.found(Seed::new(self.seed, self.edition), mode)?;
        }
        Ok(simulation)
    }

    /// A page's reading, as a line of JSON.
    pub fn line(&self, net: &Net, page: Page) -> Outcome<String> {
        #[derive(Serialize)]
        struct Line {
            #[serde(flatten)]
            transcript: Transcript,
            #[serde(skip_serializing_if = "Option::is_none")]
            flourishes: Option<Vec<PartId>>,
        }
        let flourishes = (self.edition > 1).then(|| net.flourishes_of(&page));
        Ok(serde_json::to_string(&Line { transcript: net.transcribe(page), flourishes })?)
    }
}

/// Prints what the tower's net makes of each line. It stops at a bad one, so that answers never slip out of step.
pub fn pages(founding: &Founding, input: impl Read, out: &mut impl Write) -> Outcome {
    let mut simulation = founding.open(marginalia::TOWER.as_ref(), Mode::Archmage)?;
    let net = SpellManager::of(&simulation.world()?)?.net()?.clone();
    for (line, number) in text::decode(input).lines().zip(1..) {
        let line = line.map_err(|error| format!("line {number}: {error}"))?;
        if line.trim().is_empty() {
            continue;
        }
        // serde_json would call every line "line 1".
        let page = serde_json::from_str(&line)
            .map_err(|error| format!("line {number}: {}", error.to_string().replace("line 1 ", "")))?;
        writeln!(out, "{}", founding.line(&net, page)?)?;
    }
    Ok(())
}
