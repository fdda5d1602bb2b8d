//! The game in other languages than English.

use crate::challenges::{paste, wait_for};
use crate::{levels::Project, saves};
use marginalia::headless::RANGE;
use marginalia::saves::Store;
use marginalia::sim::{commands::Command, spells::SpellManager, world::Action};
use marginalia::{screens::Screen, WindowRequest::Escape};
use seat::{Seat, Shelf, PHONE};
use spellcraft::language::PSEUDO;
use spellcraft::tower::Tower;
use std::{collections::BTreeSet, fs, rc::Rc};

const SIZE: [f32; 2] = [1280.0, 720.0];

fn at_title(tag: &str, store: Rc<Shelf>) -> Seat {
    let mut seat = Seat::at_title(RANGE, SIZE, store);
    seat.speak(tag);
    seat
}

fn playing(tag: &str) -> Seat {
    let mut seat = at_title(tag, Rc::default());
    seat.press("archmage");
    seat
}

/// Calls back at every stop of every tour, with whether its content is a player's own.
fn tour(tag: &str, by_touch: bool, mut look: impl FnMut(&mut Seat, &str, bool)) {
    let open = |level: &str, store: Rc<Shelf>| {
        let mut seat = Seat::at_title(level, if by_touch { PHONE } else { [1150.0, 720.0] }, store);
        seat.speak(tag);
        seat
    };
    let crowded = Shelf::crowded();
    open(marginalia::TOWER, crowded.clone()).tour_longest(&crowded, by_touch, |seat, stop| look(seat, stop, true));
    open(RANGE, Rc::default()).tour_riddle(by_touch, |seat, stop| look(seat, stop, false));
    open(RANGE, Rc::default()).tour_building(by_touch, |seat, stop| look(seat, stop, false));
    if by_touch {
        open(marginalia::TOWER, Rc::default()).tour_by_touch(|seat, stop| look(seat, stop, false));
    }
}

/// In the pseudo-language, a word with a plain vowel has come from no message.
fn assert_fits(tag: &str) {
    const TYPED: [&str; 10] = ["Mind", "the", "Door", "zebra", "range", "orb", "fire", "ring", "size", "split"];
    let mut problems = BTreeSet::new();
    for by_touch in [false, true] {
        tour(tag, by_touch, |seat, stop, is_own| {
            let small = if by_touch && !is_own { seat.hard_to_tap() } else { Vec::new() };
            let words = if tag == PSEUDO && !is_own { seat.words() } else { String::new() };
            let is_left =
                |word: &&str| word.len() > 1 && word.contains(|own| "aeiou".contains(own)) && !TYPED.contains(word);
            let left = words
                .split(|own: char| !own.is_alphabetic())
                .filter(is_left)
                .map(|word| format!("{word} is in no message"));
            let boxes = Some(seat.boxes()).filter(|own| !own.is_empty() && !is_own).into_iter().collect();
            let found = [seat.overflowing(), seat.unreachable(), small, left.collect(), boxes].concat();
            problems.extend(
                found.into_iter().map(|problem| format!("{}{stop}: {problem}", if by_touch { "phone, " } else { "" })),
            );
        });
    }
    assert!(problems.is_empty(), "{}", Vec::from_iter(problems).join("\n"));
}

#[test]
fn the_long_pseudo_language_fits_and_no_text_is_left_in_code() {
    assert_fits(PSEUDO);
}

#[test]
fn chinese_fits() {
    assert_fits("zh-CN");
}

#[test]
fn russian_fits() {
    assert_fits("ru");
}

#[test]
fn spanish_fits() {
    assert_fits("es");
}

#[test]
fn portuguese_fits() {
    assert_fits("pt-BR");
}

#[test]
fn lab_words_finds_every_language_complete_and_names_each_slip() {
    let project = Project::new();
    let whole = project.lab(&["words"]);
    assert_eq!((whole.code, whole.out.matches(", complete").count()), (Some(0), 5), "{}", whole.out);

    let file = project.path("data/languages/es/game.ftl");
    let text =
        fs::read_to_string(&file).unwrap().replace("\nhud-erase =", "\nhud-rub =").replace("{ $author }", "{ $autor }");
    fs::write(&file, format!("\u{feff}{}broken {{\r\n", text.replace('\n', "\r\n"))).unwrap();
    project.apply("data/props/crate.rgs", "set / Health.title=Box");
    let ran = project.lab(&["words"]);
    for slip in [
        "missing: hud-erase",
        "unused: hud-rub",
        "has $autor",
        "lacks $author",
        "game.ftl, line",
        "missing: thing-box = Box",
    ] {
        assert!(ran.code == Some(1) && ran.out.contains(slip), "{slip}: {}", ran.out);
    }
}

#[test]
fn the_language_follows_the_system_until_one_is_chosen_and_changes_at_once() {
    let store = Rc::new(Shelf::default());
    let starting = |preferred: &[&str]| {
        let mut seat = Seat::at_title(RANGE, SIZE, store.clone());
        seat.screens.languages.preferred = preferred.iter().map(|&tag| tag.into()).collect();
        seat.await_language();
        seat
    };
    let name = |seat: &Seat| seat.words_in("languages").lines().last().unwrap().to_owned();
    assert_eq!(
        [&["fi", "pt-PT", "ru"][..], &["fi"]].map(|tags| name(&starting(tags))),
        ["Português (Brasil)", "English"]
    );

    let mut seat = starting(&["zh-Hans-CN"]);
    seat.press("archmage");
    let screens = |seat: &mut Seat| {
        let mut words = seat.words();
        for action in [Action::Editor, Action::Journal] {
            seat.tap(action);
            words += &seat.words();
            seat.request(Escape);
        }
        words
    };
    assert!(screens(&mut seat).contains(|own| own > '\u{4e00}'));
    seat.request(Escape);
    ["to-settings", "RU"].into_iter().for_each(|button| seat.press(button));
    seat.await_language();
    let mut words = seat.words();
    ["back", "resume"].into_iter().for_each(|button| seat.press(button));
    seat.wait(500);
    words += &screens(&mut seat);
    assert!(!words.contains(|own| own > '\u{4e00}'), "{words}");
    assert_eq!(name(&starting(&["es"])), "Русский");
    assert!(store.read("settings.json").unwrap().unwrap().contains("\"ru\""));
}

#[test]
fn a_language_is_read_from_the_settings_as_it_is_typed() {
    let store = Rc::new(Shelf::default());
    store.write("settings.json", r#"{"format": 1, "language": " ES "}"#).unwrap();
    let mut seat = Seat::at_title(RANGE, SIZE, store);
    seat.await_language();
    assert!(seat.words().contains("Ajustes"), "{}", seat.words());
}

#[test]
fn the_warning_of_unreadable_settings_is_all_in_the_language() {
    let store = Rc::new(Shelf::default());
    store.write("settings.json", r#"{"format": 1, "play": {"game_speed": 0}}"#).unwrap();
    let words = at_title("es", store).words();
    let warning =
        "No se pueden leer los ajustes: settings.json: «Ritmo del juego» vale 0, pero debe estar entre 0,3 y 1.";
    assert!(words.contains(warning) && !words.contains("cannot be read"), "{words}");
}

#[test]
fn each_language_reads_a_spell_back_with_its_own_plurals_cases_and_order() {
    let spells =
        ["orb fire on-hit orb split=3 homing", "cone size=2 ice push on-end explosion", "lance split=5 size=2", "grow"];
    let mut read = String::new();
    for tag in ["en", "es", "pt-BR", "ru", "zh-CN"] {
        let mut seat = playing(tag);
        for shorthand in spells {
            let (spell, world) = (seat.spell(shorthand), seat.simulation.world().unwrap());
            read +=
                &(spellcraft::graph::sentence(&spell, SpellManager::of(&world).unwrap().catalogue().words()) + "\n");
        }
    }
    assert_eq!(read, fs::read_to_string("tools/lab/tests/spells/sentences.txt").unwrap());
}

#[test]
fn the_palette_is_searched_in_the_language_and_in_english_and_without_accents() {
    for (tag, typed) in
        [("es", "explosion"), ("pt-BR", "EXPLOSAO"), ("ru", "взрыв"), ("ru", "explos"), ("zh-CN", "爆炸")]
    {
        let mut seat = playing(tag);
        seat.tap(Action::Editor);
        seat.press("search");
        seat.compose("baozha", false);
        assert!(seat.words_in("composing").contains("baozha"));
        seat.compose(typed, true);
        let name = spellcraft::language::translated("part", "Explosion");
        assert!(
            name != "Explosion" && seat.words_in("items").lines().last() == Some(name),
            "{typed}: {}",
            seat.words_in("items")
        );
    }
}

#[test]
fn a_save_and_a_challenge_made_in_russian_are_as_in_english_and_open_in_chinese() {
    let played = |tag: &str| {
        let mut seat = playing(tag);
        seat.stand([0.0, -500.0, 0.0], [0.0; 3]);
        seat.wait(30);
        let deaths = seat.tower().deaths;
        seat.tap(Action::Wake);
        seat.simulation.send(Command::Travel("aim-1".into())).unwrap();
        seat.await_screen(Screen::Playing);
        seat.equip("orb curve");
        seat.turn_to([4.3, 1.2, 9.0]);
        seat.tap(Action::Cast);
        seat.await_card();
        seat.press("challenge");
        seat.wait(4);
        (deaths, seat.screens.clipboard().spare.clone())
    };
    let (english, russian) = (played("en"), played("ru"));
    assert!(english.0.contains_key("falling-off") && english.0 == russian.0 && russian.1.contains('о'));
    let mut friend = at_title("zh-CN", Rc::default());
    paste(&mut friend, &russian.1);
    wait_for(&mut friend, spellcraft::tr!("toasts-their-replay-been"));
}

#[test]
fn an_older_saves_deaths_and_causes_get_ids() {
    let mut save: serde_json::Value = serde_json::from_str(&saves::sample("tower-3.json")).unwrap();
    save["tower"]["deaths"] = serde_json::json!({"a long fall": 2, "a shock": 1, "shock": 1, "poison": 3});
    assert!(save.to_string().contains("being on fire"));
    let tower = Tower::read(&save.to_string()).unwrap();
    assert_eq!(serde_json::json!(tower.deaths), serde_json::json!({"long-fall": 2, "shock": 2, "poison": 3}));
    let text = tower.write().unwrap();
    assert!(text.contains("\"cause\":\"burning\"") && !text.contains("being on fire"));
}

#[test]
fn a_pack_brings_its_own_translations_and_no_others() {
    let project = Project::new();
    fs::copy(project.path("data/scenes/template.rgs"), project.path("data/scenes/cellar.rgs")).unwrap();
    project.apply("data/scenes/cellar.rgs", "set Card LevelCard.title=Cellar");
    for (file, text) in [
        ("en/gnomes", "level-cellar = Cellar"),
        ("es/gnomes", "level-cellar = La bodega\nlevels-play = Cambiado"),
        ("es/secret", "level-next = Not out yet"),
    ] {
        fs::write(project.path(&format!("data/languages/{file}.ftl")), text).unwrap();
    }
    assert_eq!(project.lab(&["pack", "data/scenes/cellar.rgs", "--to", "Gnomes.marginalia"]).code, Some(0));
    let pack = fs::read(project.path("Gnomes.marginalia")).unwrap();
    assert!(crate::packs::files_in(&pack)
        .values()
        .all(|bytes| !String::from_utf8_lossy(bytes).contains("Not out yet")));
    let mut seat = at_title("es", Rc::default());
    seat.screens.offer_pack(&project.path("Gnomes.marginalia"));
    wait_for(&mut seat, "La bodega");
    assert!(!seat.words().contains("Cambiado"));

    fs::write(project.path("data/languages/es/gnomes.ftl"), format!("a = {}", "{".repeat(100_000))).unwrap();
    project.lab(&["pack", "data/scenes/cellar.rgs", "--to", "Gnomes.marginalia"]).assert_refused(&["brackets"]);
}

#[test]
fn names_in_chinese_japanese_and_korean_have_their_letters() {
    let mut seat = playing("en");
    let boxes_in = |name: &str| {
        seat.screens.links().spell = Some(seat::spell_file(name, "orb"));
        seat.wait(10);
        assert!(seat.words().contains(name));
        seat.boxes()
    };
    assert_eq!(["塔のうた 탑", "ЖїђΩέőș", "🦆"].map(boxes_in), ["", "", "🦆"]);
}
