//! Handing a clip to the player.

/// Returns what to tell them.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn keep(stem: &str, bytes: &[u8]) -> Result<String, String> {
    use std::{fs, io::Write};
    let pictures = directories::UserDirs::new().and_then(|own| Some(own.picture_dir()?.join("Marginalia")));
    let pictures = pictures.filter(|_| std::env::var_os("MARGINALIA_HOME").is_none());
    let folder = pictures.map_or_else(|| crate::saves::user_folder().map(|folder| folder.join("clips")), Ok)?;
    let path =
        (1..).map(|nth| folder.join(format!("{stem}-{nth}.gif"))).find(|path| !path.exists()).unwrap_or_default();
    let written = fs::create_dir_all(&folder).and_then(|()| fs::File::create_new(&path)?.write_all(bytes));
    written.map(|()| format!("It is {}", path.display())).map_err(|error| format!("{}: {error}", path.display()))
}

#[cfg(target_arch = "wasm32")]
pub(super) fn keep(stem: &str, bytes: &[u8]) -> Result<String, String> {
    crate::engine::host::download_clip(&format!("{stem}.gif"), bytes.to_vec());
    Ok("Look in your downloads.".into())
}
