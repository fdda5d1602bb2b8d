//! `lab census` and `lab find`.

use crate::{read::Founding, Outcome};
use marginalia::sim::{spells::SpellManager, world::Mode};
use spellcraft::{net::Net, spell::PartId, words::nearest};
use std::{io::Write, path::PathBuf, sync::Arc};

/// Which net to ask, and with how many glyphs.
#[derive(clap::Args)]
pub struct Whose {
    #[command(flatten)]
    founding: Founding,
    /// How many glyphs are known. By default, as many as the level starts with.
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=10))]
    glyphs: Option<u8>,
    /// The level whose SpellManager makes the net.
    #[arg(long, default_value = marginalia::TOWER)]
    level: PathBuf,
}

impl Whose {
    fn net(&self) -> Outcome<(Arc<Net>, usize)> {
        let mut simulation = self.founding.open(&self.level, Mode::Apprentice)?;
        let world = simulation.world()?;
        Ok((SpellManager::of(&world)?.net()?.clone(), self.glyphs.map_or(world.tower().glyphs, usize::from)))
    }
}

pub fn census(whose: &Whose, as_json: bool, out: &mut impl Write) -> Outcome {
    let (net, known) = whose.net()?;
    let census = net.census(known);
    if as_json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&census)?)?);
    }
    writeln!(out, "{:14}{:>8}{:>8}", "part", "appears", "leads")?;
    Ok(census.iter().try_for_each(|tally| {
        writeln!(out, "{:14}{:7.1}%{:7.1}%", tally.id, tally.appears * 100.0, tally.leads * 100.0)
    })?)
}

pub fn find(whose: &Whose, wanted: &[PartId], out: &mut impl Write) -> Outcome {
    let (net, known) = whose.net()?;
    if let Some(unknown) = wanted.iter().find(|&id| !net.candidates().any(|part| part.id == *id)) {
        let hint =
            nearest(unknown, net.candidates().map(|part| &*part.id)).map(|near| format!("; did you mean {near:?}?"));
        return Err(
            format!("{unknown:?} is not a shape or an effect of this edition{}", hint.unwrap_or_default()).into()
        );
    }
    let page = net
        .find_page(known, wanted)
        .ok_or_else(|| format!("no page was found that casts those with {known} glyphs"))?;
    Ok(writeln!(out, "{}", whose.founding.line(&net, page)?)?)
}
