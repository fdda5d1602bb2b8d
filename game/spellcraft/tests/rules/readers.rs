//! What must hold for any text at all. Each says whether the text was accepted, and panics if a promise is broken.

use crate::language::vocabulary;
use spellcraft::blueprint::{Blueprint, Kind};
use spellcraft::graph::Compiler;
use spellcraft::library::Library;
use spellcraft::pack::Manifest;
use spellcraft::rehearsal::Rehearsal;
use spellcraft::tower::{SharedPage, Tower};
use spellcraft::words::Vocabulary;
use spellcraft::workbench::Workbench;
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
    let mut tower = Tower::new(0, Default::default());
    bench.desk().keep_in(&mut tower);
    assert_eq!(tower.write().err(), None, "whatever is pasted can be saved");
    is_pasted
}

pub fn save(text: &str) -> bool {
    let Ok(tower) = Tower::read(text) else { return false };
    assert_eq!(
        tower.write().and_then(|text| Ok(Tower::read(&text)?)).as_ref(),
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

/// The text is the levels' part of a save, so that all of a fuzzer's work goes there.
pub fn world(text: &str) -> bool {
    static TOWER: LazyLock<String> =
        LazyLock::new(|| serde_json::to_string(&Tower::new(0, Default::default())).unwrap());
    let save = format!("{{\"format\": 2, \"tower\": {}, \"travels\": {text}}}", *TOWER);
    let Ok(tower) = Tower::read(&save) else { return false };
    let again = tower.write().and_then(|text| Ok(Tower::read(&text)?));
    assert_eq!(again, Ok(tower), "it is written as it was read");
    true
}

pub fn manifest(text: &str) -> bool {
    let Ok(manifest) = Manifest::read(text) else { return false };
    assert_eq!(Manifest::read(&manifest.write()).as_ref(), Ok(&manifest), "it is written as it was read");
    let cards = || manifest.levels.iter();
    for path in cards().flat_map(|card| card.picture.iter().chain([&card.scene])).chain(manifest.assets.keys()) {
        assert!(
            !path.starts_with('/') && !path.contains([':', '\\']) && path.split('/').all(|part| part != ".."),
            "{path}"
        );
    }
    for words in
        cards().flat_map(|card| [&card.title, &card.author, &card.text]).chain([&manifest.title, &manifest.author])
    {
        assert!(words.chars().count() <= 160 && !words.contains(char::is_control), "{words:?}");
    }
    true
}

pub fn blueprint(text: &str) -> bool {
    let Ok(blueprint) = Blueprint::read(text) else { return false };
    assert_eq!(Blueprint::read(&blueprint.write()).as_ref(), Ok(&blueprint), "it is written as it was read");
    assert!(blueprint.things.iter().flat_map(|thing| thing.at).all(|own| own.abs() <= 40.0));
    assert!(!blueprint.card.title.contains(char::is_control));
    blueprint.objection_to_playing();
    for kind in [Kind::Trial, Kind::Riddle, Kind::Examination] {
        let mut copy = blueprint.copied();
        copy.set_kind(kind);
        assert!(copy.wires.iter().flatten().all(|&end| end < copy.things.len()), "no wire is left loose");
    }
    true
}
