use crate::Outcome;
use designer::bodies::{Fit, Role};
use designer::import::{import, Imported, Options};
use designer::{pictures, sizes::WIZARD_HEIGHT};
use marginalia::headless;
use marginalia::sim::{gameplay::Loader, world::Material};
use std::io::Write;
use std::path::{self, PathBuf};
use strum::VariantNames;

#[derive(clap::Args)]
pub struct Import {
    /// A model or a picture.
    model: PathBuf,
    /// The prefab, under data/. Its model is written beside it. For a picture, a .png there.
    #[arg(long)]
    to: PathBuf,
    /// "wall", "door", or the material of a prop, such as "stone". The default is a wooden prop.
    #[arg(long = "as", value_parser = role)]
    role: Option<Role>,
    /// box, sphere, capsule, hull or mesh.
    #[arg(long)]
    collider: Option<Fit>,
    /// Metres in each of the model's units.
    #[arg(long)]
    scale: Option<f32>,
}

fn role(name: &str) -> Result<Role, String> {
    let material =
        Material::VARIANTS.iter().find(|known| known.eq_ignore_ascii_case(name)).and_then(|known| known.parse().ok());
    match name.to_lowercase().as_str() {
        "wall" => Ok(Role::Wall),
        "door" => Ok(Role::Door),
        _ => material
            .map(Role::Prop)
            .ok_or_else(|| format!("it is wall, door, {}", Material::VARIANTS.join(", ").to_lowercase())),
    }
}

impl Import {
    pub fn run(&self, out: &mut impl Write) -> Outcome {
        // Loading the game moves to the project's folder.
        let (model, to, engine) = (path::absolute(&self.model)?, path::absolute(&self.to)?, headless::engine()?);
        let mut options = Options::default();
        (options.role, options.fit, options.scale) = (self.role, self.collider, self.scale);
        let notes = if pictures::is_picture(&model) {
            let notes = pictures::import(&model, &to)?;
            engine.resource_manager.update_or_load_registry();
            notes
        } else {
            let Imported { mut notes, size, doubts } = import(&model, &to, options, &Loader::of(&engine))?;
            let advice = |&(name, scale): &(&str, f32)| {
                format!(
                    "{name}, it would be {:.2} m long: delete the prefab, and import with --scale {scale}.",
                    size.max() * scale
                )
            };
            notes.extend(
                (!doubts.is_empty()).then(|| format!("That may be wrong, since the wizard is {WIZARD_HEIGHT} m high.")),
            );
            notes.extend(doubts.iter().map(advice));
            notes
        };
        Ok(writeln!(out, "{}: imported\n{}", self.to.display(), notes.join("\n"))?)
    }
}
