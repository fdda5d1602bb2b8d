//! Seeds, pages and spells as text.

use crate::screen::Seat;
use marginalia::{books::Spellbook, screens::Screen, spells::SpellManager, world::Action, WindowRequest};
use spellcraft::{glyph::Page, library::Library};

fn holding(page: Page) -> Seat {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let book = seat.spawn("spellbook", [0.0, 0.0, 1.0]);
    let mut world = seat.stage.world().unwrap();
    Spellbook::write(&mut world, book, page).unwrap();
    world.hold(book).unwrap();
    seat
}

#[test]
fn a_shared_page_goes_into_a_book_at_home_and_becomes_its_spell_elsewhere() {
    let page: Page = serde_json::from_str("[[0,1,1],[4,-1,0],[2,0,-0.5]]").unwrap();
    let mut seat = holding(page.clone());
    let spell = SpellManager::of(&seat.stage.world().unwrap()).unwrap().spell_of(&page).unwrap();
    seat.tap(Action::Cast);
    seat.wait(20);
    seat.tap(Action::Journal);
    seat.press("share-page");
    let text = seat.screens.clipboard().spare.clone();

    let mut twin = holding(Page::default());
    twin.screens.clipboard().spare.clone_from(&text);
    twin.tap(Action::Journal);
    twin.press("paste");
    assert_eq!(twin.report().held_page, Some(page));

    twin.stage.world().unwrap().session.tower.seed = 8;
    twin.tap(Action::Journal);
    twin.press("paste");
    assert_eq!((twin.screens.current(), &twin.board().bench.verdict().spell), (Screen::Editor, &spell));

    twin.screens.clipboard().spare = text.replace("[[0,", "[[11,");
    twin.press("paste");
    assert!(twin.words().contains("no glyph 11") && twin.board().bench.verdict().spell == spell);
}

#[test]
fn links_carry_a_seed_or_a_spell_whose_name_stays_plain_text() {
    const NAME: &str = "[b]<i>&spell=#%41";
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.screens.set_site(Some("https://example.org/play/".into()));
    seat.request(WindowRequest::Escape);
    seat.press("copy-seed");
    assert_eq!(seat.screens.clipboard().spare, "https://example.org/play/#seed=7");

    seat.screens.linked_spell =
        Some(format!(r#"{{"format": 1, "spells": [{{"name": "{NAME}", "nodes": [{{"part": "orb"}}]}}]}}"#));
    seat.press("to-title");
    seat.press("archmage");
    seat.wait(4);
    assert!(seat.words().contains(&format!("{NAME}\n")) && seat.chain() == "orb");
    seat.press("link");
    let link = seat.screens.clipboard().spare.clone();
    let options: Vec<_> = form_urlencoded::parse(link.split_once('#').unwrap().1.as_bytes()).collect();
    assert!(options.len() == 1 && Library::read(&options[0].1).unwrap().get(NAME).is_some());
}
