//! The level that docs/level-design.md builds, as the editor saved it.

use crate::harness::*;
use serde_json::{json, Value};

fn in_the_workshop(steps: Value) -> Reports {
    play(
        json!({"scene": "data/scenes/workshop.rgs", "steps": [{"watch": "lectern"}, {"watch": "Portcullis"}, {"wait": 30}, steps]}),
    )
}

#[test]
fn its_books_cast_on_the_moved_signal_and_reach_the_made_prop() {
    for (x, effect) in [(0.45, "grow"), (-0.45, "animate")] {
        let seen =
            in_the_workshop(json!([{"stand": [0, 0, -2], "look": [x, 0.83, -1.1]}, {"wait": 5}, {"press": "take"},
            {"look": [-1.08, 0.8, 1.05]}, {"wait": 2}, cast(), {"report": "usual"}, after(60, "end")]));
        assert!(seen.bears("end", "lectern", effect), "{effect}");
        // The fixed spell has `cast-speed`.
        assert_eq!(seen["usual"]["peak_live_shapes"], u8::from(effect == "animate"));
    }
}

#[test]
fn two_crates_in_the_circle_raise_the_portcullis() {
    let seen = in_the_workshop(json!([
        put("crate", "one", [3.3, 0.0, 3.5]),
        after(200, "one"),
        put("crate", "two", [2.7, 0.0, 3.5]),
        after(200, "two")
    ]));
    assert_eq!([seen.position("one", "Portcullis")[1], seen.position("two", "Portcullis")[1]], [0.0, 2.3]);
}
