//! The proving glass.

use marginalia::{sim::world::Action, WindowRequest};
use seat::{spell_file, Seat};

/// A fifth of a second.
const PROMPTLY: usize = 12;

fn editing(spell: &str) -> Seat {
    let mut seat = Seat::new("archmage", [1280.0, 720.0]);
    seat.tap(Action::Editor);
    seat.paste(&spell_file("Draft", spell));
    seat
}

fn tallies(seat: &Seat) -> Vec<(u32, String)> {
    let nodes = (1..=seat.chain().split(' ').count()).filter_map(|number| seat.board().tally_of(seat.node(number)));
    nodes.map(|(count, excuse)| (count, excuse.unwrap_or_default().into())).collect()
}

fn scenes(seat: &Seat) -> usize {
    seat.simulation.engine().scenes.iter().count()
}

#[test]
fn nodes_count_what_they_do_and_say_why_they_did_nothing() {
    for (spell, expected) in [
        ("orb poison on-timer=2 orb", &[(1, ""), (1, ""), (0, "the orb ended before its timer"), (0, "")][..]),
        ("orb tilt=35 duration=0.1 poison", &[(1, ""), (1, ""), (1, ""), (0, "the orb hit nothing")]),
        ("lance only-metal", &[(1, ""), (0, "the lance met nothing that passes its filters")]),
        ("orb sticky on-command beam split=3", &[(1, ""), (1, ""), (1, ""), (3, ""), (1, "")]),
    ] {
        let mut seat = editing(spell);
        seat.wait(140);
        assert_eq!(
            tallies(&seat),
            expected.iter().map(|&(count, excuse)| (count, excuse.into())).collect::<Vec<_>>(),
            "{spell}"
        );
    }
}

#[test]
fn an_edit_is_cast_within_a_fifth_of_a_second_and_a_pause_holds_it() {
    let mut seat = editing("orb speed=0.3 on-timer=0.1 beam");
    seat.wait(30);
    seat.press("Pause");
    let paused = tallies(&seat);
    seat.wait(60);
    assert_eq!(tallies(&seat), paused);
    seat.press("Play");
    seat.press("Slow");
    let before = tallies(&seat)[2].0;
    seat.wait(96);
    assert_eq!(tallies(&seat)[2].0 - before, 4);
    seat.press("Full speed");
    seat.screens.clipboard().give(Ok(spell_file("Next", "cone split=2")));
    seat.wait(PROMPTLY);
    assert_eq!(tallies(&seat)[0].0, 2);
}

#[test]
fn the_worst_spell_stays_in_the_glass_which_is_gone_once_it_is_shut() {
    let mut seat =
        editing("nearby size=8 duplicate=6 slow-time fireball on-hit orb split=16 split=16 ricochet on-bounce conjure");
    let (tower, world) = (seat.tower(), format!("{:?}", seat.report()));
    seat.wait(200);
    assert_eq!(
        (scenes(&seat), seat.tower().discoveries, format!("{:?}", seat.report())),
        (2, tower.discoveries, world)
    );
    let bodies = |scene: &fyrox::scene::Scene| {
        scene
            .graph
            .linear_iter()
            .filter(|node| node.has_script::<marginalia::sim::world::Health>() && node.is_enabled())
            .count()
    };
    assert!(seat.simulation.engine().scenes.iter().all(|scene| bodies(scene) <= 45));
    seat.press("Hide");
    assert_eq!(scenes(&seat), 1);
    seat.press("Show");
    assert_eq!(scenes(&seat), 2);
    seat.request(WindowRequest::Escape);
    assert_eq!(scenes(&seat), 1);
}

#[test]
fn every_part_has_an_example_that_plays_when_it_is_pointed_at() {
    let mut seat = editing("orb");
    for word in seat.board().bench.words().clone().words() {
        seat.press("search");
        seat.write(&word.name);
        seat.wait(PROMPTLY + 30);
        assert!(
            seat.words_in("help").starts_with(&word.name) && seat.words_in("caption").starts_with("For example"),
            "{}",
            word.id
        );
        seat.press("Shapes");
    }
}
