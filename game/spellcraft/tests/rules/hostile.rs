use crate::{file, readers};
use serde_json::json;

type Reader = fn(&str) -> bool;
const READERS: [Reader; 6] = [
    readers::spell_file,
    readers::share_text,
    readers::save,
    readers::rehearsal,
    readers::manifest,
    readers::blueprint,
];

/// Work is counted in bytes, which a busy machine does not change.
#[track_caller]
fn assert_refused_cheaply(reader: Reader, text: &str) {
    let heap = allocation_counter::measure(|| assert!(!reader(text)));
    assert!(heap.bytes_max < 100 << 20 && heap.bytes_total < 400 << 20, "{heap:?}");
}

#[test]
fn input_ten_times_past_each_limit_is_refused_cheaply() {
    let spells = |count, spell: &dyn Fn(usize) -> String| file(&(0..count).map(spell).collect::<Vec<_>>().join(";"));
    let too_many = spells(10_000, &|nth| format!("S{nth}: orb"));
    let too_long = file(&format!("Long: orb {}", "heal ".repeat(5120)));
    let too_deep = file(&format!("Deep: {} orb", "orb on-hit ".repeat(160)));
    let doubling =
        spells(60, &|nth| if nth < 59 { format!("S{nth}: @S{0} @S{0}", nth + 1) } else { "S59: heal".into() });
    for text in [&too_many, &too_long, &too_deep, &doubling] {
        assert_refused_cheaply(readers::spell_file, text);
    }
    assert_refused_cheaply(readers::share_text, &too_many);

    let parts: Vec<_> = (0..10_000).map(|nth| json!({"id": format!("p{nth}"), "kind": "effect"})).collect();
    assert_refused_cheaply(
        readers::share_text,
        &json!({"format": 1, "page": [], "seed": 1, "parts": parts}).to_string(),
    );
    assert_refused_cheaply(readers::rehearsal, &json!({"steps": [{"wait": 2_160_000}]}).to_string());
    let (too_large, too_nested) = (format!("{}{{}}", " ".repeat(160 << 20)), "[".repeat(1 << 19));
    for reader in READERS {
        assert_refused_cheaply(reader, &too_large);
        assert_refused_cheaply(reader, &too_nested);
    }
}

fn world_with(thing: serde_json::Value) -> String {
    json!({"visits": {"tower": {"world": {"things": [{"key": "other"}, thing]}}}}).to_string()
}

#[test]
fn a_world_that_physics_could_not_bear_is_refused() {
    assert!(readers::world(&world_with(json!({"key": "a", "pose": [[1, 2, 3], [0, 0, 0, 1]], "size": 2}))));
    for thing in [
        json!({"key": "a", "size": 1e39}),
        json!({"key": "a", "velocity": [0, -1e7, 0]}),
        json!({"key": "a", "pose": [[1, 2, 3], [0, 0, 0, 0]]}),
        json!({"key": "a", "statuses": vec![json!({}); 3000]}),
        json!({"key": "other"}),
    ] {
        assert_refused_cheaply(readers::world, &world_with(thing));
    }
}

#[test]
fn a_manifest_keeps_its_words_plain_and_its_paths_inside() {
    let with = |title: &str, scene: &str| {
        let levels = [json!({"id": "a", "title": title, "scene": scene})];
        json!({"format": 1, "id": "pack", "title": title, "author": title, "version": 1, "levels": levels}).to_string()
    };
    for title in ["[b]Bold", "two\nlines\u{202e}", "", &"long ".repeat(500)] {
        assert!(readers::manifest(&with(title, "data\\scenes\\a.rgs")), "{title}");
    }
    for scene in ["../a.rgs", "data/../../a.rgs", "..\\a.rgs", "/etc/a.rgs", "C:\\a.rgs", "\\\\host\\a.rgs"] {
        assert!(!readers::manifest(&with("Title", scene)), "{scene}");
    }
}
