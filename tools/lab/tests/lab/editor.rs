//! The spell editor and the journal, through their widgets.

use fyrox::gui::message::{KeyCode, MouseButton, OsEvent};
use marginalia::canvas::{CanvasSpot, Slot};
use marginalia::prelude::*;
use marginalia::screens::Screen;
use marginalia::sim::{
    books::Spellbook,
    report::Report,
    spells::SpellManager,
    world::{motion, Action, PlayerId},
};
use marginalia::WindowRequest;
use seat::Seat;
use spellcraft::graph::{Graph, Outlet, OutputPin};
use spellcraft::library::Amount;
use spellcraft::words::Dial;

pub fn wire(seat: &mut Seat, part: &str) {
    seat.press("search");
    seat.write(part);
    seat.key(KeyCode::Enter, "");
}

fn editor_at(size: [f32; 2], parts: &[&str]) -> Seat {
    let mut seat = Seat::new("archmage", size);
    seat.tap(Action::Editor);
    parts.iter().for_each(|part| wire(&mut seat, part));
    seat
}

pub fn editor(parts: &[&str]) -> Seat {
    editor_at([1280.0, 720.0], parts)
}

#[test]
fn a_spell_wired_with_the_mouse_hits_a_dummy_at_any_display_scale() {
    for size in [[1280.0, 720.0], [1920.0, 1080.0]] {
        let mut seat = editor_at(size, &[]);
        let dummy = seat.spawn("dummy", [0.0, 0.0, 4.0]);
        for (number, search) in ["orb", "poi"].into_iter().enumerate() {
            let pin = seat.at(CanvasSpot::Output(OutputPin(seat.node(number), Outlet::Next)));
            seat.drag(pin, pin + Vec2::new(60.0, 0.0));
            seat.write(search);
            seat.key(KeyCode::Enter, "");
        }
        assert!(seat.words().contains("An orb with poison\n") && seat.words().contains("At most 1 shape a cast"));

        seat.tap(Action::Forward);
        seat.tap(Action::Editor);
        seat.wait(30);
        let report = Report::of(&seat.simulation.world().unwrap());
        assert_eq!(
            (report.peak_live_shapes, report.player.unwrap().position[2]),
            (0, 0.0),
            "the editor's clicks and keys reached the game"
        );
        seat.tap(Action::Cast);
        seat.wait(40);
        assert!(seat.simulation.world().unwrap().thing(dummy).unwrap().health < 90.0);
        assert!(
            seat.words().lines().any(|line| line.parse::<f32>().is_ok_and(|number| (10.0..12.0).contains(&number))),
            "no damage number: {}",
            seat.words()
        );
        assert!(seat.words().contains("An orb with poison"));
        seat.request(WindowRequest::Escape);
        assert!(!seat.words().contains("An orb with poison"), "the cast's caption covers the pause screen");
    }
}

#[test]
fn a_node_dropped_on_a_wire_is_inserted_and_deleting_it_keeps_the_chain() {
    let mut seat = editor(&["orb", "heal"]);
    seat.press("Elements");
    let wire = (seat.at(CanvasSpot::Output(OutputPin(seat.node(1), Outlet::Next)))
        + seat.at(CanvasSpot::Input(seat.node(2))))
        / 2.0;
    seat.drag(seat.find("Ice"), wire);
    assert_eq!(seat.chain(), "orb ice heal");
    seat.key(KeyCode::Delete, "");
    assert_eq!(seat.chain(), "orb heal");
    seat.key(KeyCode::Delete, "");
    seat.ctrl(KeyCode::KeyZ);
    assert_eq!(seat.chain(), "orb ice heal");
    seat.ctrl(KeyCode::KeyY);
    assert_eq!(seat.chain(), "orb heal");
}

#[test]
fn boxed_nodes_move_and_duplicate_together() {
    let mut seat = editor(&["orb", "heal"]);
    let [orb, heal] = [1, 2].map(|number| CanvasSpot::Body(seat.node(number)));
    let before = [seat.at(orb), seat.at(heal)];
    seat.drag(before[0] - Vec2::y() * 60.0, before[1]);
    seat.drag(before[0], before[0] + Vec2::y() * 100.0);
    assert!((seat.at(heal) - before[1] - Vec2::y() * 100.0).norm() < 1.0);
    seat.ctrl(KeyCode::KeyD);
    let loose = seat.board().bench.desk().draft().loose;
    assert_eq!(
        loose.iter().map(|chain| chain.iter().map(|node| node.label()).collect::<Vec<_>>()).collect::<Vec<_>>(),
        [["orb", "heal"]]
    );
    seat.ctrl(KeyCode::KeyZ);
    seat.ctrl(KeyCode::KeyZ);
    assert_eq!(([seat.at(orb), seat.at(heal)], seat.board().graph().nodes().count()), (before, 3));
}

#[test]
fn a_wire_can_be_pulled_out_and_plugged_elsewhere() {
    let mut seat = editor(&["orb", "on hit", "heal"]);
    let (trigger, heal) = (seat.node(2), seat.node(3));
    seat.drag(seat.at(CanvasSpot::Input(heal)), seat.at(CanvasSpot::Input(heal)) - Vec2::y() * 90.0);
    assert_eq!(seat.chain(), "orb on-hit");
    seat.drag(seat.at(CanvasSpot::Output(OutputPin(trigger, Outlet::Next))), seat.at(CanvasSpot::Body(heal)));
    assert_eq!(seat.board().bench.verdict().spell.as_ref().unwrap().first.effects.len(), 1);
    seat.drag(seat.at(CanvasSpot::Output(OutputPin(heal, Outlet::Next))), seat.at(CanvasSpot::Input(seat.node(1))));
    assert!(seat.words().contains("would make a loop") && seat.chain() == "orb on-hit heal");
}

#[test]
fn the_view_pans_zooms_about_the_cursor_and_frames_all() {
    let mut seat = editor(&["orb"]);
    let [start, orb] = [CanvasSpot::Body(Graph::START), CanvasSpot::Body(seat.node(1))];
    seat.key(KeyCode::Home, "");
    let (home, gap) = (seat.at(orb), seat.at(orb) - seat.at(start));
    seat.drag_with(MouseButton::Middle, home, home + Vec2::new(50.0, 30.0));
    seat.event(OsEvent::MouseWheel(0.0, -2.0));
    assert!(
        (seat.at(orb) - home - Vec2::new(50.0, 30.0)).norm() < 0.1 && (seat.at(orb) - seat.at(start)).x < gap.x * 0.8
    );
    seat.press("frame");
    assert!((seat.at(orb) - home).norm() < 0.1);
}

#[test]
fn fields_take_numbers_vectors_and_choices_within_their_ranges() {
    let mut seat = editor(&["orb", "size", "fire"]);
    assert_eq!(seat.chain(), "orb size fire");
    let [orb, size, fire] = [1, 2, 3].map(|number| seat.node(number));
    let amount = |seat: &Seat| seat.board().graph().get(size).unwrap().node.as_ref().unwrap().amount;
    let field = seat.at(CanvasSpot::Field(size, Slot::Amount(None), 0.5));
    seat.drag(field, field + Vec2::x() * 400.0);
    assert_eq!(amount(&seat), Some(Amount::One(8.0)));
    seat.click(seat.at(CanvasSpot::Field(size, Slot::Axes, 0.9)));
    for (typed, height) in [("2,5", 2.5), ("big", 2.5), ("0", 0.1)] {
        seat.click(seat.at(CanvasSpot::Field(size, Slot::Amount(Some(1)), 0.5)));
        seat.write(typed);
        seat.key(KeyCode::Enter, "");
        assert_eq!(amount(&seat), Some(Amount::Three([8.0, height, 8.0])));
    }
    assert!(seat.words().contains("from 0.1 to 8"));
    seat.click(seat.at(CanvasSpot::Field(fire, Slot::Kind, 0.9)));
    seat.click(seat.at(CanvasSpot::Field(orb, Slot::Level(Dial::Speed), 0.95)));
    assert_eq!(seat.chain(), "orb size ice");
    assert_eq!(
        seat.board().bench.verdict().spell.as_ref().unwrap().first.shape.as_ref().unwrap().levels().speed.number(),
        5
    );
}

#[test]
fn an_error_shows_and_a_faulty_or_empty_draft_is_not_equipped() {
    let mut seat = editor(&["zzz"]);
    assert!(seat.words().contains("Nothing that you know matches") && seat.chain().is_empty());
    seat.request(WindowRequest::Escape);
    assert_eq!(seat.screens.current(), Screen::Playing);

    let mut seat = editor(&["orb", "beam"]);
    assert!(seat.words().contains("already has the shape"));
    seat.press("resume");
    assert!(seat.simulation.world().unwrap().player().equipped.is_none());
}

#[test]
fn the_library_saves_assigns_renames_and_warns_before_a_delete() {
    let mut seat = editor(&["lance"]);
    let retitle = |seat: &mut Seat, name| {
        seat.press("spell-name");
        seat.key(KeyCode::End, "");
        (0..12).for_each(|_| seat.key(KeyCode::Backspace, ""));
        seat.write(name);
    };
    retitle(&mut seat, "Fox [b]");
    seat.press("save");
    seat.press("slot");
    assert_eq!(seat.chain(), "lance", "keys typed in the name box reached the canvas");

    seat.press("Sparks");
    retitle(&mut seat, "Embers");
    seat.press("rename");
    seat.press("delete");
    assert!(seat.words_in("question").contains("\"Firework\" and \"Plague\" use it"));
    seat.confirm();
    assert!(seat.board().bench.desk().library.get("Embers").is_none());
    seat.press("undo");
    seat.press("Firework");
    assert!(seat.chain().ends_with("on-hit Embers"));

    seat.tap(Action::Editor);
    seat.tap(Action::Choose(8));
    assert!(seat.words().contains("Fox [b]\n"));
}

#[test]
fn a_spell_is_copied_and_pasted_as_text_and_a_bad_paste_keeps_the_draft() {
    let mut seat = editor(&[]);
    seat.press("Firework");
    assert_eq!(seat.chain(), "orb fire on-timer explosion size on-hit Sparks");
    let firework = seat.board().bench.verdict().clone();
    seat.ctrl(KeyCode::KeyC);
    seat.press("new");
    seat.ctrl(KeyCode::KeyV);
    assert_eq!(*seat.board().bench.verdict(), firework);
    assert!(seat.words().contains("The library had all of it already"));

    seat.screens.clipboard().spare = r#"{"format": 9}"#.into();
    seat.press("paste");
    assert!(seat.words().contains("newer release") && *seat.board().bench.verdict() == firework);
}

#[test]
fn an_apprentices_journal_opens_a_page_as_a_graph_that_casts_the_same_spell() {
    let mut seat = Seat::new("apprentice", [1280.0, 720.0]);
    seat.tap(Action::Editor);
    assert!(seat.words().contains("Cast from a book to discover some"));
    seat.press("Sparks");
    assert!(seat.words().contains("Cannot be cast until you discover Orb"));
    seat.press("new");
    seat.tap(Action::Editor);

    let book = seat.spawn("spellbook", [0.0, 0.0, 1.0]);
    let page: spellcraft::glyph::Page = serde_json::from_str("[[0,1,1],[1,-1,0],[2,0,-0.5]]").unwrap();
    let mut world = seat.simulation.world().unwrap();
    let spell = SpellManager::of(&world).unwrap().net().unwrap().spell(&page).unwrap();
    Spellbook::write(&mut world, book, page.clone()).unwrap();
    motion::hold(&mut world, PlayerId::LOCAL, book).unwrap();
    seat.tap(Action::Cast);
    seat.wait(30);

    let mut world = seat.simulation.world().unwrap();
    Spellbook::write(&mut world, book, Default::default()).unwrap();
    motion::hold(&mut world, PlayerId::LOCAL, book).unwrap();
    seat.tap(Action::Journal);
    seat.press("copy-page");
    assert_eq!(Report::of(&seat.simulation.world().unwrap()).held_page, Some(page));
    seat.tap(Action::Journal);
    seat.press("open-graph");
    seat.tap(Action::Editor);
    assert_eq!(seat.simulation.world().unwrap().player().equipped.as_ref().unwrap().1, spell);
}

#[test]
fn the_first_hints_follow_the_player_and_can_be_skipped() {
    let mut seat = Seat::new("apprentice", [1280.0, 720.0]);
    let book = seat.spawn("spellbook", [0.0, 0.0, 1.0]);
    assert!(seat.words().contains("Walk to the book"));
    seat.simulation.world().unwrap().player_mut().open_book = Some(book);
    seat.wait(40);
    assert!(seat.words().contains("press Z, X, C"));
    seat.tap(Action::Draw(spellcraft::glyph::Glyph::Ember));
    seat.tap(Action::Open);
    assert!(seat.words().contains("press F to take it up"));
    seat.tap(Action::Skip);
    assert!(!seat.words().contains("Skip hints"));
}

#[test]
fn the_spell_card_says_what_starts_each_stage() {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.tap(Action::Choose(0));
    assert_eq!(["as it goes", "where it hits"].map(|cue| seat.words().matches(cue).count()), [1, 1]);
}
