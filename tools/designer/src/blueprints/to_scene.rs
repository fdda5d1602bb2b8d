use crate::files;
use fyrox::core::futures::executor::block_on;
use marginalia::levels::EMPTY_LEVEL;
use marginalia::prelude::*;
use marginalia::sim::{building::assemble, gameplay::Loader, trials::replay_file, world::give_new_id};
use marginalia::{assets, check};
use spellcraft::blueprint::{Blueprint, Proof};
use std::path::Path;

/// Writes a new level under `data/`, with its pars' replays beside it.
pub fn to_scene(blueprint: &Blueprint, to: &Path, loader: &Loader) -> Result<(), String> {
    let to = files::asset_path(to)?;
    match () {
        () if to.extension() != Some("rgs".as_ref()) => Err(format!("{} does not end in .rgs", to.display())),
        () if !check::is_level(&to) => Err(format!("{} is in a folder of prefabs; try data/scenes", to.display())),
        () if to.exists() => Err(format!("{} exists; choose another name", to.display())),
        () => Ok(()),
    }?;
    let mut scene = block_on(loader.scene(EMPTY_LEVEL.as_ref()))?;
    block_on(assemble(blueprint, &mut scene, &loader.resources)).map_err(|error| error.kind.to_string())?;
    scene.graph.linear_iter_mut().for_each(give_new_id);
    files::write(&to, assets::write_scene(scene)?.as_bytes())?;
    for proof in &blueprint.proofs {
        let Proof::Replay(own) = proof else { continue };
        let replay = own.replay(&to.to_string_lossy().replace('\\', "/")).map_err(|problem| problem.to_string())?;
        files::write(&replay_file(&to, own.measure), replay.as_bytes())?;
    }
    loader.resources.update_or_load_registry();
    Ok(())
}
