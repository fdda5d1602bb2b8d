//! Where the letters that the engine lacks come from. The desktop has them built in, and the web fetches them.

use std::collections::BTreeSet;
use typefaces::Face;

type Letters = BTreeSet<char>;

/// Calls back with each file of a face while some letters are `lacking`. Returns false if a file has yet to come.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn with_each_file(face: Face, lacking: &mut Letters, mut take: impl FnMut(&[u8], &mut Letters)) -> bool {
    if !lacking.is_empty() {
        take(face.bytes(), lacking);
    }
    true
}

#[cfg(target_arch = "wasm32")]
thread_local! {
    /// Each by its path, with its bytes once it has come. One that is not there has no bytes.
    static FILES: std::cell::RefCell<std::collections::BTreeMap<String, Option<Vec<u8>>>> = Default::default();
}

/// The language's own letters are tried first, since they are a small download.
#[cfg(target_arch = "wasm32")]
pub(super) fn with_each_file(face: Face, lacking: &mut Letters, mut take: impl FnMut(&[u8], &mut Letters)) -> bool {
    let fetch = |path: String| {
        wasm_bindgen_futures::spawn_local(async move {
            let bytes = fyrox::core::io::load_file(&path).await.unwrap_or_default();
            FILES.with_borrow_mut(|files| files.insert(path, Some(bytes)));
        });
        None
    };
    FILES.with_borrow_mut(|files| {
        [face.path(Some(&spellcraft::language::chosen_tag())), face.path(None)].into_iter().all(|path| {
            lacking.is_empty()
                || files
                    .entry(path.clone())
                    .or_insert_with(|| fetch(path))
                    .as_ref()
                    .map(|own| take(own, lacking))
                    .is_some()
        })
    })
}

/// Changes when a file comes.
pub(crate) fn generation_of_files() -> usize {
    #[cfg(target_arch = "wasm32")]
    return FILES.with_borrow(|files| files.values().flatten().count());
    #[cfg(not(target_arch = "wasm32"))]
    0
}
