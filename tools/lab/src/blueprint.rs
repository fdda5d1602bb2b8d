use crate::{text, Outcome};
use designer::blueprints::{from_scene, to_scene};
use marginalia::screens::{blueprint_in, blueprint_link};
use marginalia::sim::gameplay::Loader;
use spellcraft::blueprint::MOST_BYTES;
use std::io::Write;
use std::path::{self, Path, PathBuf};

/// Of a file with a code, which takes under two letters for each byte.
pub const MOST_FILE_BYTES: usize = 2 * MOST_BYTES;

#[derive(clap::Args)]
pub struct Conversion {
    /// A level (.rgs). With --to, a code, a link, or a file that has one.
    source: String,
    /// The new level, under data/.
    #[arg(long)]
    to: Option<PathBuf>,
}

impl Conversion {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        let Some(to) = &self.to else {
            if blueprint_in(&self.source).is_some() {
                return Err("a code needs --to LEVEL.rgs".into());
            }
            // Loading the game moves to the project's folder.
            let (level, engine) = (path::absolute(&self.source)?, crate::levels::project_engine()?);
            return Ok(writeln!(out, "{}", blueprint_link(None, &from_scene(&level, &Loader::of(&engine))?)?)?);
        };
        let file = Some(Path::new(&self.source)).filter(|file| file.is_file());
        let message = file.map_or(Ok(self.source.clone()), |file| text::read(file, MOST_FILE_BYTES))?;
        let blueprint =
            blueprint_in(&message).ok_or("that is no blueprint's code or link, and no file that has one")??;
        let (whole, engine) = (path::absolute(to)?, crate::levels::project_engine()?);
        to_scene(&blueprint, &whole, &Loader::of(&engine))?;
        Ok(writeln!(out, "{}: written", to.display())?)
    }
}
