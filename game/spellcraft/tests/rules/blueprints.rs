//! Blueprints as data: what is refused, and what editing keeps true.

use crate::readers;
use rand::{seq::SliceRandom, Rng, SeedableRng};
use serde_json::{json, Value};
use spellcraft::blueprint::{Blueprint, BuildPalette, Kind, LevelDraft, PlacedThing};

fn hall() -> Blueprint {
    Blueprint::new(BuildPalette::get().room("hall").unwrap())
}

/// The things come after the three marks, so the first is at place 3.
fn with(things: Vec<Value>, wires: Value) -> String {
    let mut all = json!(hall());
    all["things"].as_array_mut().unwrap().extend(things);
    all["wires"] = wires;
    all.to_string()
}

fn many(id: &str, count: usize) -> Vec<Value> {
    (0..count).map(|nth| json!({"id": id, "at": [nth % 20, nth / 20 % 20, 0]})).collect()
}

#[test]
fn an_absurd_blueprint_is_refused_cheaply_with_its_cause() {
    let one = |thing: Value| with(vec![thing], json!([]));
    let whole = with(many("gong", 1), json!([[3, 1]]));
    assert!(readers::blueprint(&whole));
    for (text, cause) in [
        (whole.replace("\"format\":1", "\"format\":2"), "newer"),
        (whole[..whole.len() - 2].into(), "cut short"),
        (whole.replace("hall", "cellar"), "no room"),
        (one(json!({"id": "../../secret.rgs", "at": [0, 0, 0]})), "no thing"),
        (one(json!({"id": "crate", "at": [1609, 0, 0]})), "far outside"),
        (one(json!({"id": "crate", "at": [1e39, 0, 0]})), "far outside"),
        (one(json!({"id": "crate", "at": [7, 0, 0]})).replace("[7,", "[NaN,"), "line 1"),
        (one(json!({"id": "crate", "at": [0, 0, 0], "set": {"health": -1}})), "out of range"),
        (one(json!({"id": "crate", "at": [0, 0, 0], "set": {"speed": 1}})), "no setting"),
        (one(json!({"id": "start", "at": [0, 0, 0]})), "needs 1 of the mark"),
        (with(many("gargoyle", 397), json!([])), "397 of the Gargoyle"),
        (with(many("crate", 4000), json!([])), "4003 things"),
        (with(vec![json!({"id": "crate", "at": [0, 0, 0]}); 100], json!([])), "in one heap"),
        (with(many("gong", 1), json!(vec![[3, 1]; 2000])), "2000 wires"),
        (with(many("gong", 1), json!([[3, 99]])), "two different things"),
        (with(many("crate", 2), json!([[3, 4]])), "takes no wire"),
    ] {
        let heap = allocation_counter::measure(|| {
            let problem = Blueprint::read(&text).unwrap_err();
            assert!(problem.contains(cause), "{cause}: {problem}");
        });
        assert!(heap.bytes_max < 20 << 20, "{heap:?}");
    }
}

#[test]
fn two_levels_of_one_title_have_different_keys_and_a_copy_credits_its_author() {
    let mut first = hall();
    (first.card.title, first.card.author) = ("Gongs".into(), "Zoë".into());
    let mut second = first.clone();
    second.add(PlacedThing::new("gong", [0.0; 3]));
    assert_ne!(first.key(), second.key());
    let copy = (0..20).fold(first, |own, _| own.copied());
    assert!(copy.card.author.is_empty() && copy.card.credit().starts_with("After Gongs (Zoë), "));
}

#[test]
fn any_run_of_edits_stays_readable_and_is_undone_and_redone_step_by_step() {
    let entries: Vec<_> = BuildPalette::get().search("");
    for seed in 0..12 {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut draft, mut steps) = (LevelDraft::new(hall()), vec![hall()]);
        for _ in 0..150 {
            let outcome = draft.change(None, |own| {
                let [one, other] = [(); 2].map(|()| random.gen_range(0..own.things.len()));
                match random.gen_range(0..10) {
                    0..4 => {
                        _ = own.add(PlacedThing::new(
                            &entries.choose(&mut random).unwrap().1.id,
                            [one as f32 % 30.0, 0.0, 0.0],
                        ))
                    }
                    4..7 => own.toggle_wire(one, other)?,
                    7 => own.remove(one),
                    8 => own.give_each_layout(one),
                    _ => own.set_kind(*[Kind::Trial, Kind::Riddle, Kind::Examination].choose(&mut random).unwrap()),
                }
                Ok(())
            });
            let has_changed = Some(draft.blueprint()) != steps.last();
            assert!(outcome.is_ok() || !has_changed);
            steps.extend(has_changed.then(|| draft.blueprint().clone()));
        }
        assert!(steps.len() > 50 && steps.iter().all(|step| readers::blueprint(&step.write())));
        for step in steps.iter().rev() {
            assert_eq!(draft.blueprint(), step);
            draft.undo();
        }
        steps.iter().for_each(|_| draft.redo());
        assert_eq!(Some(draft.blueprint()), steps.last());
    }
}
