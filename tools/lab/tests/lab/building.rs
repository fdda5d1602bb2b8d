//! Building a level in the game, and sending it, through the real screens.

use crate::challenges::{paste, wait_for};
use crate::gamepad;
use fyrox::keyboard::KeyCode;
use marginalia::saves::Store;
use marginalia::screens::{blueprint_in, blueprint_link, Screen};
use marginalia::sim::{report::TrialReport, world::Action};
use marginalia::{headless::RANGE, Control, WindowRequest::Escape};
use seat::{Seat, Shelf, PHONE};
use spellcraft::blueprint::{Blueprint, Kind, PlacedThing, Stored};
use std::rc::Rc;

const SIZE: [f32; 2] = [1280.0, 720.0];
const GONG: [f32; 3] = [0.0, 0.0, 2.0];
const GONGS_FACE: [f32; 3] = [0.0, 1.2, 2.0];

fn at_title(store: &Rc<Shelf>) -> Seat {
    Seat::at_title(RANGE, SIZE, store.clone())
}

fn in_a_hall() -> (Seat, Rc<Shelf>) {
    let store = Rc::new(Shelf::default());
    let mut seat = at_title(&store);
    seat.start_draft("Hall");
    (seat, store)
}

fn drafts(store: &Shelf) -> Vec<Blueprint> {
    let names = store.names().unwrap().into_iter().filter(|name| name.starts_with("draft-"));
    names.map(|name| Stored::read(&store.read(&name).unwrap().unwrap()).unwrap().blueprint).collect()
}

/// The ids of what has been placed in the one saved draft.
fn placed(store: &Shelf) -> Vec<String> {
    drafts(store).remove(0).things.into_iter().filter(|own| !own.entry().is_mark()).map(|own| own.id).collect()
}

fn write_card(seat: &mut Seat, title: &str) {
    seat.choose("to-card");
    for (name, text) in [("title-box", title), ("author-box", "Zoë")] {
        seat.choose(name);
        seat.write(text);
    }
    seat.choose("done");
}

fn share(seat: &mut Seat) -> String {
    seat.choose("share");
    wait_for(seat, "Copied");
    seat.screens.clipboard().spare.clone()
}

fn one_gong(title: &str) -> String {
    let (mut seat, _) = in_a_hall();
    seat.place("Gong", GONG);
    write_card(&mut seat, title);
    seat.win_draft(GONGS_FACE);
    share(&mut seat)
}

#[test]
fn the_screens_for_building_fit_a_desktop_and_a_phone() {
    for (size, by_touch) in [([1150.0, 720.0], false), (PHONE, true)] {
        let mut problems = Vec::new();
        Seat::at_title(RANGE, size, Rc::new(Shelf::default())).tour_building(by_touch, |seat, caption| {
            let small = if by_touch { seat.hard_to_tap() } else { Vec::new() };
            let found = [seat.overflowing(), seat.unreachable(), small].concat();
            problems.extend(found.into_iter().map(|problem| format!("{caption}: {problem}")));
        });
        assert_eq!(problems, [""; 0]);
    }
}

#[test]
fn things_snap_turn_copy_and_go_and_each_step_is_saved_and_undone() {
    let (mut seat, store) = in_a_hall();
    seat.place("Crate", [0.06, 0.0, 0.93]);
    let at = drafts(&store)[0].things[3].at;
    assert_eq!([at[0], at[2]], [0.0, 1.0]);
    let before = drafts(&store)[0].things[3].turn[1];
    seat.tap(Action::Command);
    assert_eq!((before - drafts(&store)[0].things[3].turn[1]).rem_euclid(360.0), 45.0);
    seat.tap(Action::Journal);
    seat.wait(4);
    seat.choose_point([0.25, 0.0, 0.7]);
    assert!(placed(&store).len() == 1 && seat.words().contains("does not fit"));
    seat.choose_point([2.0, 0.0, 1.0]);
    seat.request(Escape);
    assert_eq!(placed(&store), ["crate"; 2]);
    seat.strike(Control::Key(KeyCode::Delete));
    for (button, count) in [("undo", 2), ("undo", 1), ("undo", 1), ("undo", 0), ("redo", 1)] {
        seat.choose(button);
        assert_eq!(placed(&store).len(), count);
    }
    seat.choose_point([0.0, 0.2, 1.0]);
    let [from, to] = [[0.0, 0.2, 1.0], [-2.0, 0.0, 3.0]].map(|point| seat.pixel_of(point));
    seat.drag(from, to);
    assert_eq!(drafts(&store)[0].things[3].at[2], 3.0);
    ["back", "back"].into_iter().for_each(|button| seat.choose(button));
    seat.await_screen(Screen::Title);
    let mut later = at_title(&store);
    later.choose("build");
    assert!(later.words().contains("Things: 1."), "{}", later.words());
}

#[test]
fn a_wire_made_from_either_end_opens_a_door_in_play() {
    let (mut seat, store) = in_a_hall();
    seat.place("Gong", GONG);
    seat.place("Door", [2.5, 0.0, 3.0]);
    seat.tap(Action::Build);
    assert!(seat.screens.current() == Screen::Building && seat.words().contains("Door needs a wire"));
    seat.tap(Action::Open);
    seat.choose_point(GONGS_FACE);
    assert_eq!(drafts(&store)[0].wires, [[3, 1], [3, 4]]);
    seat.tap(Action::Build);
    seat.await_screen(Screen::Playing);
    let facing = |seat: &mut Seat| {
        let world = seat.simulation.world().unwrap();
        let door = fyrox::graph::SceneGraph::find_by_name_from_root(&world.scene.graph, "Door").unwrap().0;
        let below = fyrox::graph::SceneGraph::traverse_iter(&world.scene.graph, door);
        below.map(|(_, node)| node.look_vector().z).sum::<f32>()
    };
    let shut = facing(&mut seat);
    seat.cast_orb_at(GONGS_FACE);
    seat.wait(80);
    assert!((facing(&mut seat) - shut).abs() > 0.2);
}

#[test]
fn only_a_won_draft_is_shared_and_an_edit_clears_the_win_until_it_is_undone() {
    let (mut seat, _) = in_a_hall();
    seat.place("Gong", GONG);
    write_card(&mut seat, "Dong");
    seat.choose("share");
    assert!(seat.words().contains("must be won") && seat.screens.clipboard().spare.is_empty());
    seat.win_draft(GONGS_FACE);
    seat.place("Crate", [2.0, 0.0, 1.0]);
    seat.choose("share");
    assert!(seat.words().contains("must be won") && seat.screens.clipboard().spare.is_empty());
    seat.choose("undo");
    let shared = blueprint_in(&share(&mut seat)).unwrap().unwrap();
    assert_eq!((shared.par().casts, shared.proofs.len()), (1, 3));
}

#[test]
fn a_room_of_thirty_things_fits_a_chat() {
    let (mut seat, store) = in_a_hall();
    seat.screens.set_site(Some("https://example.org/marginalia/".into()));
    seat.place("Gong", GONG);
    let names = ["Crate", "Barrel", "Anvil", "Duck", "Chair", "Urn"];
    for nth in (0..36).take_while(|_| placed(&store).len() < 30) {
        let side = [1.25, -1.25, 2.75, -2.75][nth % 4];
        seat.place(names[nth % 6], [side, 0.0, 7.25 - (nth / 4) as f32 * 1.1]);
    }
    assert_eq!(placed(&store).len(), 30);
    write_card(&mut seat, "A very full room");
    seat.win_draft(GONGS_FACE);
    let link = share(&mut seat);
    println!("{} letters: {link}", link.len());
    assert!(link.starts_with("https://example.org/marginalia/#blueprint=") && link.len() < 2000);
}

#[test]
fn a_friend_who_has_never_played_gets_it_proved_keeps_it_sends_a_challenge_and_copies_it() {
    let (code, store) = (one_gong("[b]Dong"), Rc::new(Shelf::default()));
    let mut friend = at_title(&store);
    paste(&mut friend, &format!("try this: {code} !"));
    wait_for(&mut friend, "Proved");
    friend.await_screen(Screen::Playing);
    let trial = TrialReport::of(&friend.simulation.world().unwrap()).unwrap();
    assert_eq!((trial.won, trial.score.casts), (false, 0));
    friend.cast_orb_at(GONGS_FACE);
    friend.await_card();
    friend.press_beside("Casts", "challenge");
    wait_for(&mut friend, "Copied a challenge");
    let challenge = friend.screens.clipboard().spare.clone();

    let mut later = at_title(&store);
    later.choose("to-levels");
    assert!(["[b]Dong", "Zoë", "Proved"].iter().all(|words| later.words().contains(words)), "{}", later.words());
    later.press_beside("[b]Dong", "copy");
    later.await_screen(Screen::Building);
    let copy = drafts(&store).remove(0);
    assert!(copy.card.credit() == "After [b]Dong (Zoë)" && copy.proofs.is_empty());

    let mut third = at_title(&Rc::default());
    paste(&mut third, &code);
    wait_for(&mut third, "Proved");
    third.request(Escape);
    paste(&mut third, &challenge);
    wait_for(&mut third, "Beat your friend's 1 cast");
}

#[test]
fn a_replay_that_does_not_win_proves_nothing_and_two_levels_of_one_title_stay_apart() {
    let code = one_gong("Dong");
    let mut forged = blueprint_in(&code).unwrap().unwrap();
    forged.things[3].at[0] = 4.0;
    let mut friend = at_title(&Rc::default());
    paste(&mut friend, &blueprint_link(None, &forged).unwrap());
    wait_for(&mut friend, "Not proved");
    friend.request(Escape);
    paste(&mut friend, &code[..code.len() - 20]);
    wait_for(&mut friend, "cut short");
    paste(&mut friend, &code);
    wait_for(&mut friend, "Proved");
    friend.request(Escape);
    friend.choose("to-levels");
    let listed = friend.words_in("levels");
    assert_eq!([listed.matches("\nDong").count(), listed.matches("Not proved").count()], [2, 1], "{listed}");
}

#[test]
fn a_draft_outlasts_a_full_store_and_a_second_window() {
    let (mut seat, store) = in_a_hall();
    store.is_full.set(true);
    seat.place("Gong", GONG);
    assert!(placed(&store).is_empty() && seat.words().contains("the storage is full"), "{}", seat.words());
    store.is_full.set(false);
    seat.wait(310);
    assert_eq!(placed(&store), ["gong"]);

    let mut other = at_title(&store);
    ["build", "open"].into_iter().for_each(|button| other.choose(button));
    other.await_screen(Screen::Building);
    other.place("Crate", [2.0, 0.0, 1.0]);
    seat.place("Duck", [2.0, 0.0, 1.0]);
    let mut last: Vec<_> = drafts(&store).into_iter().map(|own| own.things[4].id.clone()).collect();
    last.sort();
    assert_eq!(last, ["crate", "duck"]);
}

#[test]
fn a_gamepad_builds_and_plays() {
    let store = Rc::new(Shelf::default());
    let mut seat = at_title(&store);
    ["build", "Hall"].into_iter().for_each(|button| gamepad::choose(&mut seat, button));
    seat.await_screen(Screen::Building);
    gamepad::choose(&mut seat, "Gong");
    gamepad::choose_at(&mut seat, |seat| seat.pixel_of(GONG));
    assert_eq!(placed(&store), ["gong"]);
    let before = seat.pixel_of(GONG);
    gamepad::tilt(&mut seat, [0.0; 2], [1.0, 0.0], 10);
    assert!(seat.pixel_of(GONG).x < before.x - 50.0, "the right stick looks");
    seat.strike(Control::Pad(gilrs::Button::DPadLeft));
    assert!(placed(&store).is_empty());
    ["redo", "play"].into_iter().for_each(|button| gamepad::choose(&mut seat, button));
    seat.await_screen(Screen::Playing);
    seat.request(Escape);
    gamepad::choose(&mut seat, "Back to building");
    seat.await_screen(Screen::Building);
}

/// A store with a draft of one gong, which the Aim mark is on.
fn opened(kind: Kind, lent: &[&str]) -> Seat {
    let mut blueprint = Blueprint::new(spellcraft::blueprint::BuildPalette::get().room("hall").unwrap());
    blueprint.add(PlacedThing::new("gong", GONGS_FACE));
    blueprint.set_kind(kind);
    blueprint.things[4].at = GONGS_FACE;
    (blueprint.card.title, blueprint.rules.lent) = ("Dong".into(), lent.iter().map(|&id| id.into()).collect());
    let store = Rc::new(Shelf::default());
    store.write("draft-1.json", &Stored::new(blueprint).write()).unwrap();
    let mut seat = at_title(&store);
    ["build", "open"].into_iter().for_each(|button| seat.choose(button));
    seat.await_screen(Screen::Building);
    seat.choose("play");
    seat.await_screen(Screen::Playing);
    seat
}

fn assert_sent_and_proved(mut seat: Seat) {
    seat.choose("next");
    seat.await_screen(Screen::Building);
    let (code, mut friend) = (share(&mut seat), at_title(&Rc::default()));
    paste(&mut friend, &code);
    wait_for(&mut friend, "Proved");
}

#[test]
fn an_examination_is_built_passed_and_proved() {
    let mut seat = opened(Kind::Examination, &["orb"]);
    seat.hand_in("orb");
    assert_sent_and_proved(seat);
}

#[test]
fn a_riddle_is_built_solved_and_proved() {
    let mut seat = opened(Kind::Riddle, &["orb", "shock"]);
    seat.wait(40);
    seat.turn_to(GONGS_FACE);
    seat.riddle_pages().iter().for_each(|page| seat.cast_page(page));
    seat.await_card();
    assert_sent_and_proved(seat);
}

#[test]
fn building_leaves_the_tower_as_it_was() {
    let mut seat = Seat::new("apprentice", SIZE);
    let before = seat.tower();
    seat.request(Escape);
    seat.start_draft("Closet");
    seat.place("Gong", [0.0, 0.0, 1.0]);
    seat.win_draft([0.0, 1.2, 1.0]);
    ["back", "back"].into_iter().for_each(|button| seat.choose(button));
    seat.await_screen(Screen::Playing);
    assert_eq!((seat.report().level, seat.tower().discoveries), ("range".into(), before.discoveries));
}
