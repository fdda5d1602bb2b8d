//! Seeds, pages and spells as text.

use marginalia::{books::Spellbook, screens::Screen, spells::SpellManager, world::Action, WindowRequest};
use seat::Seat;
use spellcraft::{glyph::Page, library::Library};

fn holding(page: Page) -> Seat {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let book = seat.spawn("spellbook", [0.0, 0.0, 1.0]);
    let mut world = seat.simulation.world().unwrap();
    Spellbook::write(&mut world, book, page).unwrap();
    world.hold(book).unwrap();
    seat
}

#[test]
fn a_shared_page_goes_into_a_book_at_home_and_becomes_its_spell_elsewhere() {
    let page: Page = serde_json::from_str("[[0,1,1],[4,-1,0],[2,0,-0.5]]").unwrap();
    let mut seat = holding(page.clone());
    let spell = SpellManager::of(&seat.simulation.world().unwrap()).unwrap().spell_of(&page).unwrap();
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

    twin.simulation.world().unwrap().session.tower.seed = 8;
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

    seat.screens.linked_spell = Some(seat::spell_file(NAME, "orb"));
    seat.wait(4);
    assert!(seat.words().contains(&format!("{NAME}\n")) && seat.chain() == "orb");
    seat.press("link");
    let link = seat.screens.clipboard().spare.clone();
    let options: Vec<_> = form_urlencoded::parse(link.split_once('#').unwrap().1.as_bytes()).collect();
    assert!(options.len() == 1 && Library::read(&options[0].1).unwrap().get(NAME).is_some());
}

#[test]
fn a_link_works_in_a_running_game_and_with_a_full_stop_after_it() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let spell: String = form_urlencoded::byte_serialize(seat::spell_file("Gift", "beam").as_bytes()).collect();
    assert!(seat.screens.follow_link(&format!("https://example.org/play/#spell={spell}.")));
    seat.wait(4);
    assert_eq!((seat.screens.current(), seat.chain().as_str()), (Screen::Editor, "beam"));

    assert!(seat.screens.follow_link("#seed=12."));
    seat.wait(4);
    seat.press("apprentice");
    assert_eq!(seat.tower().seed, 12);
}
