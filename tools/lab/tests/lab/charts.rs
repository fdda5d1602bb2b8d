//! The chart of what a wizard has learnt, on the page and in the journal.

use crate::editions::{having_cast, nets_of, words};
use marginalia::sim::{books::Spellbook, spells::SpellManager, world::Action};
use seat::Seat;
use serde_json::json;
use spellcraft::glyph::{Glyph, Mark, Page, Spot};
use spellcraft::spell::PartId;
use spellcraft::tower::{Chart, Mode, Tower};

const EMBER: &str = "[[0, -0.75, 0.75]]";
const TIDE: &str = "[[1, 0.75, -0.5]]";
const JOINED: &str = "[[0, 0, 0], [2, 0.25, 0.25]]";

fn page(marks: &str) -> Page {
    serde_json::from_str(marks).unwrap()
}

/// The part that the marks give on the seed of these tests, and its name.
fn given(marks: &str) -> (PartId, String) {
    let id = nets_of(3)[7].sources(&page(marks)).remove(0).1;
    (id.clone(), words().get(&id).unwrap().name.clone())
}

fn chart(seat: &mut Seat) -> Chart {
    let world = seat.simulation.world().unwrap();
    Chart::of(SpellManager::of(&world).unwrap().net().unwrap(), &world.tower().journal)
}

fn icon(marks: &str) -> String {
    format!("data/ui/parts/{}.png", given(marks).0)
}

#[test]
fn a_cast_charts_the_marks_that_stand_apart_and_neither_undo_nor_a_reload_takes_that_back() {
    let mut seat = having_cast(&["[[0, -0.75, 0.75], [1, 0.75, -0.5]]", JOINED]);
    seat.hold_book("[[2, 1, 1]]");
    let expected = chart(&mut seat);
    let spots = [EMBER, TIDE].map(|marks| (page(marks).marks()[0], given(marks).0));
    assert_eq!(expected.spots, spots.into());
    assert_eq!(expected.ligatures.keys().collect::<Vec<_>>(), [&[Glyph::Ember, Glyph::Gale]]);
    seat.tap(Action::Undo);
    seat.simulation.reload().unwrap();
    assert_eq!(chart(&mut seat), expected);

    let journal = seat.tower().journal;
    assert_eq!(Chart::of(&nets_of(3)[8], &journal), Chart::default(), "another seed's pages tell nothing");
}

#[test]
fn an_older_edition_is_charted_by_its_pages_of_one_mark() {
    let net = &nets_of(2)[7];
    let entry = |marks| spellcraft::tower::JournalEntry {
        page: page(marks),
        parts: net.spell(&page(marks)).unwrap().parts().map(|part| part.id.clone()).collect(),
    };
    let chart = Chart::of(net, &[entry(EMBER), entry(JOINED)]);
    assert_eq!(chart.spots, [(page(EMBER).marks()[0], net.read(&page(EMBER)).parts[0].id.clone())].into());
    assert!(chart.ligatures.is_empty());
}

#[test]
fn a_ligature_is_announced_only_the_first_time() {
    let mut seat = having_cast(&[JOINED]);
    let news = format!("Wherever they touch, they give {}.", given(JOINED).1);
    assert!(seat.words().contains(&news), "{}", seat.words());
    seat.wait(900);
    seat.hold_book("[[0, 1, 1], [2, 1, 1]]");
    seat.tap(Action::Cast);
    seat.wait(40);
    assert!(seat.tower().journal.len() == 2 && !seat.words().contains(&news));
}

#[test]
fn the_open_page_names_the_charted_part_under_the_cursor_for_the_glyph_in_use() {
    let mut seat = having_cast(&["[[0, 0, 0]]"]);
    seat.tap(Action::Open);
    seat.wait(90);
    let heading = |seat: &mut Seat, height: f32| {
        seat.point_on_page([0.0, height]);
        seat.words_in("page").lines().find(|line| line.contains(':') || line.contains("chart")).unwrap().to_owned()
    };
    assert_eq!(
        [heading(&mut seat, 0.0), heading(&mut seat, 0.5)],
        [format!("Ember: {}", given("[[0, 0, 0]]").1), "Ember's chart".into()]
    );
    seat.press("Tide");
    assert_eq!(heading(&mut seat, 0.0), "Tide's chart");
    seat.tap(Action::Draw(Glyph::Gale));
    assert_eq!(heading(&mut seat, 0.0), "Gale's chart");
    assert!(!seat.words().contains("Spare caster"));
}

#[test]
fn the_journal_shows_the_charts_and_draws_a_picked_part_in_the_book() {
    let mut seat = having_cast(&[EMBER, "[[1, 0.75, -0.5], [0, -0.75, 0.75]]", JOINED]);
    seat.tap(Action::Journal);
    seat.press("Chart");
    assert!(seat.words().contains("Ember's chart: 1 of 81 spots"));
    assert_eq!(seat.pictures_in("spots"), [icon(EMBER)]);
    assert_eq!(seat.words_in("ligatures").trim(), given(JOINED).1);

    seat.click(seat.find_picture(&icon(TIDE)));
    assert_eq!(seat.pictures_in("spots"), [icon(TIDE)], "the chart turns to the glyph that has the part");
    seat.press(&format!("Draw {} in the held book", given(TIDE).1));
    assert_eq!(json!(seat.report().held_page), json!(page(TIDE)));
}

#[test]
fn an_archmage_can_draw_every_part_and_flourish_with_an_empty_journal() {
    for net in [&nets_of(2)[7], &nets_of(3)[7]] {
        let some =
            net.candidates().map(|part| &part.id).chain(net.flourishes()).step_by(if net.has_maps() { 1 } else { 9 });
        for id in some {
            let page = Tower::new(7, Mode::Archmage).page_casting(net, id).unwrap_or_else(|| panic!("{id}"));
            assert!(net.read(&page).parts.iter().any(|part| part.id == *id) || net.flourishes_of(&page).contains(id));
        }
    }
}

#[test]
fn a_new_journal_has_one_blank_disc_for_each_kind_of_part() {
    let mut seat = having_cast(&[]);
    seat.tap(Action::Journal);
    assert_eq!(seat.pictures_in("found"), ["data/ui/parts/unknown.png"; 3]);
}

#[test]
fn the_first_hints_lead_to_a_patch_to_another_and_to_the_two_together() {
    let mut seat = having_cast(&[EMBER]);
    let book = seat.simulation.world().unwrap().player().held_book.unwrap();
    let advice = |seat: &mut Seat, marks: &[Mark]| {
        Spellbook::write(&mut seat.simulation.world().unwrap(), book, Page::of(marks.to_vec())).unwrap();
        seat.wait(3);
        seat.words_in("guide")
    };
    let (first, second) = (page(EMBER).marks()[0], Mark { glyph: Glyph::Ember, spot: Spot::nearest(0.75, -0.75) });
    seat.tap(Action::Open);
    assert!(advice(&mut seat, &[first]).contains("Drag the mark far away"));
    assert!(advice(&mut seat, &[second]).contains("to seal it"));
    seat.tap(Action::Open);
    // The hint waits for the first page's discovery to be read.
    seat.wait(480);
    assert!(advice(&mut seat, &[second]).contains("Cast it"));
    seat.tap(Action::Cast);
    seat.wait(40);
    seat.tap(Action::Open);
    assert!(advice(&mut seat, &[second]).contains(&format!("draw one on {}", given(EMBER).1)));
    assert!(advice(&mut seat, &[second, first]).contains("both parts"));
}
