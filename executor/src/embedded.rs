//! A copy of `data/` inside the program, for `cargo install`, which installs nothing else.

/// Unpacks the copy into the user's folder, once for each version of it, and moves there.
#[cfg(feature = "embedded-data")]
pub fn unpack(_: String) -> Result<(), String> {
    use include_dir::{include_dir, Dir};
    use std::hash::{DefaultHasher, Hash, Hasher};

    static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

    fn digest(folder: &Dir, hasher: &mut DefaultHasher) {
        folder.files().for_each(|file| (file.path(), file.contents()).hash(hasher));
        folder.dirs().for_each(|folder| digest(folder, hasher));
    }

    let (cache, mut hasher) = (marginalia::saves::user_folder()?.join("cache"), DefaultHasher::new());
    digest(&DATA, &mut hasher);
    let root = cache.join(format!("{:016x}", hasher.finish()));
    let unpack = || {
        if !root.is_dir() {
            std::fs::create_dir_all(&cache)?;
            // Under another name first, so that a folder with this one is always whole.
            let unfinished = tempfile::tempdir_in(&cache)?;
            std::fs::create_dir(unfinished.path().join("data"))?;
            DATA.extract(unfinished.path().join("data"))?;
            std::fs::rename(&unfinished, &root).or_else(|error| root.is_dir().then_some(()).ok_or(error))?;
        }
        std::env::set_current_dir(&root)
    };
    unpack().map_err(|error| format!("its data cannot be unpacked into {}: {error}", root.display()))
}

/// A package has `data/` beside the program instead.
#[cfg(not(feature = "embedded-data"))]
pub fn unpack(problem: String) -> Result<(), String> {
    Err(problem)
}
