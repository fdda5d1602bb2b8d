pub use seat::nodes;
use serde_json::{json, Value};
use std::io::Write;
use std::ops::{Index, RangeBounds};
use std::process::{Command, Stdio};

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub problems: String,
}

impl Ran {
    #[track_caller]
    pub fn lines(&self) -> Vec<Value> {
        assert_eq!((self.code, self.problems.as_str()), (Some(0), ""));
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!(self.code, Some(1), "{}", self.problems);
        assert!(words.iter().all(|word| self.problems.contains(word)), "{words:?} not in: {}", self.problems);
    }
}

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

pub fn lab_in(folder: &std::path::Path, arguments: &[&str], input: &[u8]) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lab"));
    command.current_dir(folder).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code(), out: text(output.stdout), problems: text(output.stderr) }
}

pub fn lab(arguments: &[&str], input: &[u8]) -> Ran {
    lab_in(ROOT.as_ref(), arguments, input)
}

/// Runs a command on a file with these bytes.
pub fn lab_on(command: &str, bytes: impl AsRef<[u8]>) -> Ran {
    let file = tempfile::Builder::new().suffix(".json").tempfile().unwrap();
    std::fs::write(&file, bytes).unwrap();
    lab(&[command, file.path().to_str().unwrap()], b"")
}

/// A rehearsal's reports, by label.
pub struct Reports(pub Vec<Value>);

impl Index<&str> for Reports {
    type Output = Value;

    fn index(&self, label: &str) -> &Value {
        self.0.iter().find(|report| report["label"] == label).unwrap()
    }
}

impl Reports {
    /// A thing's state, or the wizard's under the name `player`.
    pub fn of(&self, label: &str, thing: &str) -> &Value {
        if thing == "player" {
            &self[label]["player"]
        } else {
            self[label]["things"].get(thing).unwrap()
        }
    }

    pub fn health(&self, label: &str, thing: &str) -> f64 {
        self.of(label, thing)["health"].as_f64().unwrap()
    }

    pub fn position(&self, label: &str, thing: &str) -> [f64; 3] {
        serde_json::from_value(self.of(label, thing)["position"].clone()).unwrap()
    }

    /// The `position` or the `velocity` of each live shape.
    pub fn shapes(&self, label: &str, field: &str) -> Vec<[f64; 3]> {
        self[label]["shapes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|shape| serde_json::from_value(shape[field].clone()).unwrap())
            .collect()
    }

    pub fn bears(&self, label: &str, thing: &str, effect: &str) -> bool {
        self.of(label, thing)["statuses"].as_array().unwrap().contains(&json!(effect))
    }
}

/// Lists within `steps` are flattened, so that helpers can return several steps.
pub fn flattened(mut rehearsal: Value) -> Value {
    fn flat(step: Value) -> Vec<Value> {
        match step {
            Value::Array(steps) => steps.into_iter().flat_map(flat).collect(),
            step => vec![step],
        }
    }
    rehearsal["steps"] = flat(rehearsal["steps"].take()).into();
    rehearsal
}

#[track_caller]
pub fn play(rehearsal: Value) -> Reports {
    Reports(lab_on("play", flattened(rehearsal).to_string()).lines())
}

/// Plays steps on the range, with a spell equipped and the wizard at the origin, looking level along +Z.
#[track_caller]
pub fn with_nodes(nodes: Value, steps: Value) -> Reports {
    play(json!({"seed": 7, "spells": [{"name": "Test", "nodes": nodes}], "steps": [{"equip": "Test"}, steps]}))
}

#[track_caller]
pub fn with_spell(shorthand: &str, steps: Value) -> Reports {
    with_nodes(nodes(shorthand), steps)
}

pub fn put(prop: &str, name: &str, at: [f64; 3]) -> Value {
    json!({"spawn": prop, "name": name, "at": at})
}

/// A dummy named "dummy", this far ahead.
pub fn dummy(distance: f64) -> Value {
    put("dummy", "dummy", [0.0, 0.0, distance])
}

pub fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
}

pub fn all_parts() -> Vec<Value> {
    serde_json::from_str(&lab(&["parts", "--json"], b"").out).unwrap()
}

/// Plays steps on the range with several spells, each named by its own shorthand.
#[track_caller]
pub fn with_spells(steps: Value) -> Reports {
    play(json!({"seed": 7, "spells": spells_named_in(&steps), "steps": steps}))
}

/// The spells that `equip` steps name in shorthand.
pub fn spells_named_in(steps: &Value) -> Value {
    fn names(step: &Value, found: &mut std::collections::BTreeSet<String>) {
        step.as_array().into_iter().flatten().for_each(|step| names(step, found));
        found.extend(step["equip"].as_str().map(str::to_owned));
    }
    let mut found = Default::default();
    names(steps, &mut found);
    found.iter().map(|name| json!({"name": name, "nodes": nodes(name)})).collect()
}

/// Equips a spell by its shorthand, casts it at a point, and waits.
pub fn zap(shorthand: &str, at: [f64; 3], ticks: u32) -> Value {
    json!([{"equip": shorthand}, cast_at(at), {"wait": ticks}])
}

/// Waits, then reports.
pub fn after(ticks: u32, label: &str) -> Value {
    json!([{"wait": ticks}, {"report": label}])
}

/// A tap, and the wait for the wand's signal.
pub fn cast() -> Value {
    json!([{"press": "cast"}, {"wait": 17}])
}

pub fn cast_at(point: [f64; 3]) -> Value {
    json!([{"look": point}, {"wait": 2}, cast()])
}

#[track_caller]
pub fn assert_within(value: impl Into<Value>, range: impl RangeBounds<f64> + std::fmt::Debug) {
    let value = value.into();
    assert!(value.as_f64().is_some_and(|value| range.contains(&value)), "{value} is not in {range:?}");
}

/// What the net of a seed makes of some seeded pages, drawn with the first `known` glyphs.
pub fn readings(seed: u64, known: usize, count: usize) -> Vec<Value> {
    let mut random = <rand_xoshiro::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(1);
    let pages: String =
        (0..count).map(|_| format!("{}\n", json!(spellcraft::net::random_page(&mut random, known)))).collect();
    lab(&["read", "--seed", &seed.to_string()], pages.as_bytes()).lines()
}

/// A page whose parts, under `seed`, are the `wanted` ones.
pub fn page_casting(seed: u64, wanted: &[&str]) -> Value {
    readings(seed, 10, 20_000).into_iter().find(|reading| reading["parts"] == json!(wanted)).expect("no such page")
        ["marks"]
        .take()
}
