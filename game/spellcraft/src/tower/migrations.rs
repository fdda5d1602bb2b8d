//! From each earlier format of a save to the next. They leave what is malformed for the reader to name.

use crate::versioned::Migration;
use serde_json::{json, Map, Value};

pub(super) const ALL: &[Migration] = &[add_travels, join_travels, key_causes];

/// In format 1 the wizard is in the tower, and it is tidy.
fn add_travels(save: &mut Value) -> Result<(), String> {
    save.as_object_mut().ok_or("it is a list")?.entry("travels").or_insert(json!({}));
    Ok(())
}

fn items(list: Option<&mut Value>) -> impl Iterator<Item = &mut Value> {
    list.and_then(Value::as_array_mut).into_iter().flatten()
}

/// Format 2 keeps the levels beside the tower.
fn join_travels(save: &mut Value) -> Result<(), String> {
    save.get_mut("tower").map_or(Ok(()), add_edition)?;
    let Some(travels) = save.as_object_mut().and_then(|save| save.remove("travels")) else { return Ok(()) };
    let Value::Object(mut travels) = travels else { return Err("its \"travels\" are damaged".into()) };
    upgrade_worlds(&mut travels);
    if let Some(tower) = save.get_mut("tower").and_then(Value::as_object_mut) {
        tower.extend(travels);
    }
    Ok(())
}

/// Before edition 3, a tower or a shared page told its edition only by its parts.
pub(super) fn add_edition(owner: &mut Value) -> Result<(), String> {
    const OF_EDITION_2: [&str; 10] =
        ["chain", "conjure", "glue", "pin", "portal", "puddle", "rune", "thrust", "transmute", "upend"];
    let is_second = items(owner.get_mut("parts")).any(|part| OF_EDITION_2.iter().any(|&id| part["id"] == id));
    owner.as_object_mut().map(|fields| fields.insert("edition".into(), (1 + u32::from(is_second)).into()));
    Ok(())
}

/// Format 2 has one loan for the whole tower, a rig on its effect, and a joint as a pair.
fn upgrade_worlds(travels: &mut Map<String, Value>) {
    let (loan, here) = (travels.remove("loan").unwrap_or_default(), travels.get("level").cloned().unwrap_or_default());
    for (level, visit) in travels.get_mut("visits").and_then(Value::as_object_mut).into_iter().flatten() {
        let Some(world) = visit.get_mut("world").and_then(Value::as_object_mut) else { continue };
        // Another level may have a book of the same key. A save does not name the level that the game starts in.
        let has_stand_in = loan["level"] != *level && here.as_str().unwrap_or("tower") == level;
        for thing in items(world.get_mut("things")).filter_map(Value::as_object_mut) {
            if has_stand_in && loan.is_object() && thing.get("key") == Some(&loan["stand_in"]) {
                thing.insert("loan".into(), json!({"level": loan["level"], "book": loan["book"]}));
            }
            upgrade_thing(thing);
        }
        for joint in items(world.get_mut("joints")) {
            *joint = json!({"ends": joint[0], "point": joint[1]});
        }
    }
}

fn upgrade_thing(thing: &mut Map<String, Value>) {
    if thing.remove("is_copy") == Some(true.into()) {
        thing.insert("copied_at".into(), 0.into());
    }
    let mut rigs = Vec::new();
    for status in items(thing.get_mut("statuses")).filter_map(Value::as_object_mut) {
        let rig = status.remove("rig").filter(|rig| !rig.is_null());
        rigs.extend(rig.zip(status.get("id")).map(|(rig, id)| json!([rig[0], id, rig[1]])));
        if status.get("toggled_by").is_some_and(Value::is_string) {
            status.insert("is_toggled".into(), true.into());
        }
    }
    thing.insert("rigs".into(), rigs.into());
}

/// Format 3 has a cause of death in English words. Any other than these is a part's id already.
fn key_causes(save: &mut Value) -> Result<(), String> {
    const IDS: [(&str, &str); 12] = [
        ("your own spell", "own-spell"),
        ("a broken potion", "broken-potion"),
        ("a trap", "trap"),
        ("lightning, while soaked", "wet-lightning"),
        ("the elements", "elements"),
        ("being on fire", "burning"),
        ("falling off the world", "falling-off"),
        ("a hard knock", "hard-knock"),
        ("a long fall", "long-fall"),
        ("a fireball", "fireball"),
        ("a shock", "shock"),
        ("burning oil", "burning-oil"),
    ];
    let id = |words: &str| IDS.iter().find(|own| own.0 == words).map_or(words, |own| own.1).to_owned();
    let Some(tower) = save.get_mut("tower") else { return Ok(()) };
    if let Some(deaths) = tower.get_mut("deaths").and_then(Value::as_object_mut) {
        let mut keyed = Map::new();
        for (words, times) in std::mem::take(deaths) {
            let before = keyed.get(&id(&words)).and_then(Value::as_u64);
            keyed.insert(
                id(&words),
                before.zip(times.as_u64()).map_or(times, |(one, other)| one.saturating_add(other).into()),
            );
        }
        *deaths = keyed;
    }
    let mut waiting = vec![tower];
    while let Some(value) = waiting.pop() {
        match value {
            Value::Array(list) => waiting.extend(list),
            Value::Object(fields) => {
                if let Some(Value::String(cause)) = fields.get_mut("cause") {
                    *cause = id(cause);
                }
                waiting.extend(fields.values_mut());
            }
            _ => {}
        }
    }
    Ok(())
}
