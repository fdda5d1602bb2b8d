//! Seeds, pages and spells as text.

use fyrox::gui::message::{KeyboardModifiers, OsEvent};
use fyrox::keyboard::KeyCode;
use marginalia::screens::Screen;
use marginalia::sim::{
    books::Spellbook,
    spells::SpellManager,
    world::{motion, Action, PlayerId},
};
use marginalia::{Control, WindowRequest};
use seat::Seat;
use spellcraft::{glyph::Page, tower::SharedPage};

fn holding(page: Page) -> Seat {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let book = seat.spawn("spellbook", [0.0, 0.0, 1.0]);
    let mut world = seat.simulation.world().unwrap();
    Spellbook::write(&mut world, book, page).unwrap();
    motion::hold(&mut world, PlayerId::LOCAL, book).unwrap();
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

    twin.simulation.world().unwrap().tower_mut().seed = 8;
    twin.tap(Action::Journal);
    twin.press("paste");
    assert_eq!((twin.screens.current(), &twin.board().bench.verdict().spell), (Screen::Editor, &spell));

    twin.paste(&SharedPage::of(Page::default(), &seat.tower()).write().replacen("[]", "[[11,0,0]]", 1));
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

    seat.screens.links().spell = Some(seat::spell_file(NAME, "orb"));
    seat.wait(4);
    assert!(seat.words().contains(&format!("{NAME}\n")) && seat.chain() == "orb");
    seat.press("link");
    let link = seat.screens.clipboard().spare.clone();
    let code = link.strip_prefix("https://example.org/play/#spell=").unwrap();
    assert!(code.len() < 140 && code.chars().all(|letter| letter.is_ascii_alphanumeric()), "{code}");
    for text in [&link, code] {
        let mut friend = Seat::new("archmage", [1280.0, 720.0]);
        friend.tap(Action::Editor);
        friend.paste(&text[..text.len() - 8]);

        assert!(friend.words().contains("cut short") && friend.chain().is_empty(), "{}", friend.words());
        friend.paste(text);
        assert_eq!(friend.board().bench.desk().draft(), seat.board().bench.desk().draft());
    }
}

#[test]
fn sixty_nodes_fit_a_chat_message_as_a_code_and_a_code_of_format_1_opens() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.tap(Action::Editor);
    seat.paste(&seat::spell_file("Long", &format!("orb {}", "heal glow speed=1 ".repeat(20))));
    seat.press("link");
    let code = seat.screens.clipboard().spare.clone();
    assert!(code.starts_with("marginalia1") && code.len() < 700 && seat.words().contains("Copied a code"), "{code}");
    seat.paste(include_str!("../formats/code-1.txt"));
    assert_eq!(seat.chain(), "orb fire on-timer explosion size");
}

pub fn paste_with(seat: &mut Seat, modifiers: KeyboardModifiers, letter: char, text: &str) {
    seat.screens.clipboard().spare = text.into();
    seat.event(OsEvent::KeyboardModifiers(modifiers));
    seat.request(WindowRequest::Down(Control::Key(KeyCode::KeyV), Some(letter)));
    seat.event(OsEvent::KeyboardModifiers(Default::default()));
}

#[test]
fn a_text_box_takes_ctrl_v_and_cmd_v_and_any_box_takes_a_link() {
    let (ctrl, cmd) = (
        KeyboardModifiers { control: true, ..Default::default() },
        KeyboardModifiers { system: true, ..Default::default() },
    );
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.tap(Action::Editor);
    seat.press("spell-name");
    seat.event(OsEvent::KeyboardModifiers(ctrl));
    seat.key(fyrox::gui::message::KeyCode::KeyA, "");
    paste_with(&mut seat, ctrl, 'м', "Жар\r\nптица\r\n");
    paste_with(&mut seat, cmd, 'v', " Ω");
    seat.write("!");
    assert_eq!(seat.board().bench.desk().name, "Жар птица Ω!");

    seat.press("search");
    paste_with(&mut seat, ctrl, 'v', include_str!("../formats/code-1.txt"));
    assert_eq!(seat.chain(), "orb fire on-timer explosion size");
    seat.press("search");
    paste_with(&mut seat, cmd, 'v', "https://example.org/#seed=12-2");
    seat.press("apprentice");
    assert_eq!(seat.tower().seed, 12);
}

#[test]
fn a_link_works_in_a_running_game_and_with_a_full_stop_after_it() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    let spell: String = form_urlencoded::byte_serialize(seat::spell_file("Gift", "beam").as_bytes()).collect();
    assert!(seat.screens.links().follow_link(&format!("https://example.org/play/#spell={spell}.")));
    seat.wait(4);
    assert_eq!((seat.screens.current(), seat.chain().as_str()), (Screen::Editor, "beam"));

    assert!(seat.screens.links().follow_link("#seed=12."));
    seat.wait(4);
    seat.press("apprentice");
    assert_eq!(seat.tower().seed, 12);
}

#[test]
fn a_chat_message_opens_whatever_words_are_round_its_spell_and_whichever_box_has_the_keys() {
    let (code, file) =
        (include_str!("../formats/code-1.txt").trim(), seat::spell_file("#seed=3 marginalia1abcdefghijk", "beam"));
    let escaped: String = form_urlencoded::byte_serialize(seat::spell_file("Gift", "lance").as_bytes()).collect();
    let rocket = "orb fire on-timer explosion size";
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.tap(Action::Editor);
    for (message, chain) in [
        (format!("Try {code} and tell me what you think"), rocket),
        (
            format!("[12:01] Zoë in #spells: look (https://example.org/marginalia/#spell={code}), it's great\r\nbye"),
            rocket,
        ),
        (format!("My #1 spell: https://example.org/#spell={escaped} have fun!"), "lance"),
        (format!("Here you go: {file} Enjoy {{:"), "beam"),
        (file.clone(), "beam"),
    ] {
        seat.press("new");
        seat.paste(&message);
        assert_eq!(seat.chain(), chain, "{message}: {}", seat.words_in("refusal"));
        seat.press("new");
        seat.press("search");
        paste_with(&mut seat, KeyboardModifiers { control: true, ..Default::default() }, 'v', &message);
        assert_eq!(seat.chain(), chain, "{message}");
        assert!(seat.words_in("palette").contains("Search"), "{message} went into the box");
    }
    seat.paste("Play my tower, https://example.org/#seed=12-2, tonight");
    seat.press("apprentice");
    assert_eq!(seat.tower().seed, 12);
}
