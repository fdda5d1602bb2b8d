//! The levels that the editor starts from are wired, and can be won.

use crate::harness::*;
use crate::restoring::fire;
use serde_json::json;

#[test]
fn every_template_passes_the_check_which_also_wins_the_riddle() {
    for (_, file) in marginalia::levels::TEMPLATES {
        let ran = lab(&["check", file], b"");
        assert_eq!((ran.code, ran.problems.as_str()), (Some(0), ""), "{file}");
    }
}

#[test]
fn a_new_trial_is_won_with_what_it_lends() {
    let steps = json!([after(60, "idle"), fire("orb", [0.0, 1.2, 6.0], 150), {"report": "end"}]);
    let seen =
        play(json!({"scene": "data/scenes/template-trial.rgs", "spells": spells_named_in(&steps), "steps": steps}));
    assert_eq!(["idle", "end"].map(|label| &seen[label]["trial"]["won"]), [false, true]);
}

#[test]
fn a_new_examination_needs_more_than_one_orb() {
    let steps = json!([{"equip": "orb"}, {"examine": "orb"}, {"report": "one"},
        {"equip": "orb split=16"}, {"examine": "orb split=16"}, {"report": "fan"}]);
    let seen = play(
        json!({"scene": "data/scenes/template-examination.rgs", "spells": spells_named_in(&steps), "steps": steps}),
    );
    assert_eq!(["one", "fan"].map(|label| &seen[label]["trial"]["won"]), [false, true], "{}", seen["fan"]["trial"]);
}
