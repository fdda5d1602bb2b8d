//! Handing a clip to the player.

use spellcraft::tr;
#[cfg(not(target_arch = "wasm32"))]
use std::path::{Path, PathBuf};

/// Returns what to tell them.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn keep(stem: &str, bytes: &[u8]) -> Result<String, String> {
    let pictures = directories::UserDirs::new().and_then(|own| Some(own.picture_dir()?.join("Marginalia")));
    let pictures = pictures.filter(|_| std::env::var_os("MARGINALIA_HOME").is_none());
    keep_in(pictures, crate::saves::user_folder().map(|folder| folder.join("clips")), stem, bytes)
}

/// Windows can protect the pictures folder from programs that it does not know.
#[cfg(not(target_arch = "wasm32"))]
fn keep_in(
    pictures: Option<PathBuf>,
    own: Result<PathBuf, String>,
    stem: &str,
    bytes: &[u8],
) -> Result<String, String> {
    let kept = pictures.and_then(|folder| write_new(&folder, stem, bytes).ok());
    kept.map_or_else(|| write_new(&own?, stem, bytes), Ok).map(|path| tr!("clips-it-is", path = path.display()))
}

#[cfg(not(target_arch = "wasm32"))]
fn write_new(folder: &Path, stem: &str, bytes: &[u8]) -> Result<PathBuf, String> {
    use std::{fs, io::Write};
    let path =
        (1..).map(|nth| folder.join(format!("{stem}-{nth}.gif"))).find(|path| !path.exists()).unwrap_or_default();
    let file = fs::create_dir_all(folder).and_then(|()| fs::File::create_new(&path));
    let written = file.and_then(|mut file| file.write_all(bytes).inspect_err(|_| _ = fs::remove_file(&path)));
    written.map_err(|error| format!("{}: {error}", path.display())).map(|()| path)
}

#[cfg(target_arch = "wasm32")]
pub(super) fn keep(stem: &str, bytes: &[u8]) -> Result<String, String> {
    match crate::platform::host::download_clip(&format!("{stem}.gif"), bytes.to_vec()) {
        true => Ok(tr!("clips-browser-asked-download").into()),
        false => Err(tr!("clips-site-does-not").into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn a_clip_that_the_pictures_folder_refuses_is_kept_beside_the_saves() {
        let home = tempfile::tempdir().unwrap();
        let [pictures, own, blocked] = ["pictures", "clips", "a file"].map(|name| home.path().join(name));
        fs::write(&blocked, "").unwrap();
        for (first, folder) in [(&pictures, &pictures), (&blocked, &own)] {
            let (said, clip) = (keep_in(Some(first.clone()), Ok(own.clone()), "orb", b"GIF"), folder.join("orb-1.gif"));
            assert_eq!(said, Ok(format!("It is {}", clip.display())));
            assert_eq!(fs::read(clip).unwrap(), b"GIF");
        }
        assert!(keep_in(Some(blocked.clone()), Ok(blocked), "orb", b"GIF").unwrap_err().contains("a file"));
    }
}
