//! With `MARGINALIA_OBSERVE`, a test outside the game can wait on its state.

use marginalia::{describe, Observer};
use std::{fs, path::PathBuf};

/// Replaces a file with the game's state before each frame.
pub fn into_file(file: PathBuf) -> Observer {
    let (unfinished, mut frame) = (file.with_added_extension("tmp"), 0);
    Box::new(move |world, app, ui| {
        // On Windows this can fail while the file is being read, and the next frame tries again.
        _ = fs::write(&unfinished, describe(frame, world, app, ui)).and_then(|()| fs::rename(&unfinished, &file));
        frame += 1;
    })
}
