//! What must hold for any text at all. Each says whether the text was accepted, and panics if a promise is broken.

use crate::language::vocabulary;
use spellcraft::{
    graph::{Compiler, Workbench},
    library::Library,
    rehearsal::Rehearsal,
    tower::{SharedPage, TowerState},
    words::Vocabulary,
};
use std::sync::{Arc, LazyLock};

static WORDS: LazyLock<Arc<Vocabulary>> = LazyLock::new(|| vocabulary().into());

pub fn spell_file(text: &str) -> bool {
    let Ok(library) = Library::read(text) else { return false };
    assert_eq!(Library::read(&library.write()).ok().as_ref(), Some(&library), "it is written as it was read");
    Compiler::new(&WORDS, &library).check().0.is_empty()
}

pub fn share_text(text: &str) -> bool {
    if let Some(page) = SharedPage::read(text) {
        return page.inspect(|page| assert_eq!(SharedPage::read(&page.write()), Some(Ok(page.clone())))).is_ok();
    }
    let mut bench = Workbench::new(WORDS.clone(), Library::default(), Default::default());
    let before = bench.desk().draft();
    let is_pasted = bench.change(|desk, words| desk.paste(text, words)).is_ok();
    assert!(is_pasted || bench.desk().draft() == before, "a refused paste changes nothing");
    let mut tower = TowerState::new(0, Default::default());
    bench.keep_in(&mut tower);
    assert_eq!(tower.write().err(), None, "whatever is pasted can be saved");
    is_pasted
}

pub fn save(text: &str) -> bool {
    let Ok(tower) = TowerState::read(text) else { return false };
    assert_eq!(
        tower.write().and_then(|text| TowerState::read(&text)).as_ref(),
        Ok(&tower),
        "it is written as it was read"
    );
    Workbench::of_tower(WORDS.clone(), &tower).is_ok()
}

pub fn rehearsal(text: &str) -> bool {
    Rehearsal::read(text).is_ok_and(|rehearsal| {
        rehearsal.steps().is_ok() && Compiler::new(&WORDS, &rehearsal.spells).check().0.is_empty()
    })
}
