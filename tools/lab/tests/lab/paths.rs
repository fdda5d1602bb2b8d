use crate::harness::*;
use serde_json::json;

/// The velocity of a fan's first and last shape as they start, and half a second later.
fn fan(path: &str, aim: [f64; 3]) -> [[[f64; 3]; 2]; 2] {
    let seen = with_spell(
        &format!("orb ghost split=7 {path}"),
        json!([{"look": aim}, {"press": "cast"}, after(17, "start"), after(30, "later")]),
    );
    [0, 6].map(|nth| ["start", "later"].map(|label| seen.shapes(label, "velocity")[nth]))
}

fn degrees_left([from, to]: [[f64; 3]; 2]) -> f64 {
    (from[2] * to[0] - from[0] * to[2]).atan2(from[0] * to[0] + from[2] * to[2]).to_degrees()
}

#[test]
fn a_path_takes_its_axes_from_each_shape_of_a_fan_whichever_way_the_wizard_faces() {
    for aim in [[0.0, 1.6, 9.0], [9.0, 1.6, 0.0], [-6.0, 1.6, -6.0]] {
        for shape in fan("straight", aim) {
            assert_eq!(shape[0], shape[1]);
        }
        for shape in fan("curve", aim) {
            assert_within(degrees_left(shape), -25.5..-24.5);
        }
        // Half a second on, a zig-zag is on its third leg, which runs as its first did.
        for shape in fan("zig-zag", aim) {
            assert_within(degrees_left(shape).abs(), ..0.5);
        }
        for shape in fan("upwards", aim) {
            assert_within(degrees_left(shape), -0.5..0.5);
            assert_within(shape[1][1], 6.0..6.8);
        }
    }
}

#[test]
fn a_zig_zag_weaves_about_its_course() {
    let seen =
        with_spell("orb zig-zag", json!([cast(), after(7, "left"), after(18, "right"), after(18, "left again")]));
    let sides = ["left", "right", "left again"].map(|label| seen.shapes(label, "position")[0][0]);
    assert!(sides[0] > 0.6 && sides[1] < -0.6 && sides[2] > 0.6, "{sides:?}");
}

#[test]
fn a_childs_path_takes_its_axes_from_the_bounce() {
    let seen = with_spell(
        "lance on-hit orb curve",
        json!([put("pane", "pane", [0.0, 0.0, 5.0]), cast(), after(14, "start"), after(30, "later")]),
    );
    let velocities = ["start", "later"].map(|label| seen.shapes(label, "velocity")[0]);
    assert_within(velocities[0][2], ..-9.9);
    assert_within(degrees_left(velocities), -25.5..-24.5);
}

#[test]
fn a_boomerang_comes_back_to_where_it_started() {
    let seen = with_spell("orb boomerang", json!([cast(), after(72, "out"), after(120, "caught")]));
    assert_within(seen.shapes("out", "position")[0][2], 7.0..8.5);
    assert_eq!(seen.health("caught", "player"), 90.0);
}

#[test]
fn homing_seeks_a_dummy_before_a_nearer_prop_and_never_a_prop_behind() {
    let props = json!([put("crate", "ahead", [2.0, 0.0, 5.0]), put("crate", "behind", [0.0, 0.0, -2.0])]);
    let seen =
        with_spell("orb homing", json!([props, put("dummy", "dummy", [-6.0, 0.0, 8.0]), cast(), after(120, "end")]));
    assert_eq!(["dummy", "ahead", "behind"].map(|thing| seen.health("end", thing)), [90.0, 40.0, 40.0]);
    let seen = with_spell("orb homing", json!([props, cast(), after(120, "end")]));
    assert_eq!(["ahead", "behind"].map(|thing| seen.health("end", thing)), [30.0, 40.0]);
}

#[test]
fn a_placed_shape_moves_only_with_a_path() {
    for (path, moved) in [("straight", 0.0..0.001), ("curve", 3.0..4.1)] {
        let seen = with_spell(
            &format!("wall {path}"),
            json!([cast_at([0.0, 0.0, 3.0]), after(1, "start"), after(60, "later")]),
        );
        assert_within(distance(seen.shapes("start", "position")[0], seen.shapes("later", "position")[0]), moved);
    }
}

#[test]
fn a_shape_faces_any_direction_without_rolling() {
    use marginalia::{nodes::facing, prelude::*};
    let steps = [-3.0, -0.02, 0.0, 0.02, 1.0];
    let directions = (0..125).map(|n| Vec3::new(steps[n % 5], steps[n / 5 % 5], steps[n / 25]));
    for direction in directions.filter_map(|direction| direction.try_normalize(0.0)) {
        let rotation = facing(direction * 7.0);
        assert!((rotation * Vec3::z() - direction).norm() < 1e-5, "{direction}");
        if direction.y.abs() < 0.9999 {
            assert!((rotation * Vec3::x()).y.abs() < 1e-5 && (rotation * Vec3::y()).y > 0.0, "{direction}");
        }
    }
}
