//! A node's fields as a flat list, by reflection, so that a new script needs no new code here.

use super::{
    document::{short_type, Document, Id, Sheet, Slot, Step},
    values,
};
use marginalia::prelude::*;
use serde::Deserialize;

/// The engine's wrappers, which a field's name leaves out.
const WRAPPERS: [&str; 11] = [
    "base",
    "base_light",
    "border",
    "emitter",
    "formatted_text",
    "local_transform",
    "property",
    "untyped",
    "widget",
    "0",
    "value",
];
/// Ids, what the outline shows in other ways, and what is too long to read.
const UNLISTED: [&str; 8] =
    ["id", "instance_id", "name", "scripts", "particles", "free_particles", "tracks_data", "track_bindings"];

/// `owner` is the document in which the handles of `parts` name nodes.
pub fn sheet(parts: &[(String, &dyn Reflect)], owner: &dyn values::Names) -> Sheet {
    let mut sheet = Vec::new();
    for (part, (prefix, value)) in parts.iter().enumerate() {
        list(*value, Slot { name: prefix.clone(), part, steps: Vec::new(), text: None }, owner, &mut sheet);
    }
    sheet
}

fn list(value: &dyn Reflect, slot: Slot, owner: &dyn values::Names, sheet: &mut Sheet) {
    let below = |name: String, step: Step| Slot {
        name,
        part: slot.part,
        steps: [&slot.steps[..], &[step]].concat(),
        text: None,
    };
    let own = |text: Option<String>| Slot { name: slot.name.clone(), part: slot.part, steps: slot.steps.clone(), text };
    value.as_reflect(&mut |value| {
        if let Some(text) = values::write(value, owner) {
            return sheet.push(own(Some(text)));
        }
        let mut is_list = false;
        value.as_array(&mut |items| {
            let Some(items) = items else { return };
            is_list = true;
            sheet.push(own(None));
            for (place, item) in (0..items.reflect_len()).filter_map(|place| Some((place, items.reflect_index(place)?)))
            {
                list(item, below(format!("{}[{place}]", slot.name), Step::Item(place)), owner, sheet);
            }
        });
        if is_list {
            return;
        }
        value.fields_ref(&mut |fields| {
            // The engine names the fields of an enum `Variant@field`.
            let variant = fields.first().map(|field| field.name.split_once('@').map(|(variant, _)| variant));
            sheet.push(own(match variant {
                None => Some(format!("{value:?}")),
                Some(variant) => variant.filter(|&variant| variant != "Some").map(str::to_owned),
            }));
            for field in fields.iter().filter(|field| !field.read_only) {
                let word = field.name.rsplit('@').next().unwrap_or_default();
                let name = match word {
                    _ if WRAPPERS.contains(&word) => slot.name.clone(),
                    // A text widget has its own alignment as well as its words'.
                    _ if word.ends_with("_alignment") && short_type(value) == "FormattedText" => format!("text_{word}"),
                    _ => [&slot.name, word.trim_start_matches("local_")].join(".").trim_start_matches('.').to_owned(),
                };
                let step = Step::Field(field.name.into());
                match UNLISTED.contains(&name.as_str()) || UNLISTED[4..].contains(&word) {
                    true => sheet.push(below(name, step)),
                    false => list(field.value.field_value_as_reflect(), below(name, step), owner, sheet),
                }
            }
        });
    });
}

/// Sets a field as the Inspector would, so that it no longer follows its prefab.
pub fn set<D: Document>(document: &mut D, node: Id, name: &str, written: &serde_json::Value) -> Result<(), String> {
    let sheet = sheet(&document.parts(node), &*document);
    let mut slots = sheet.iter().filter(|slot| slot.name.eq_ignore_ascii_case(name)).peekable();
    if slots.peek().is_none() {
        let close = spellcraft::words::nearest(name, sheet.iter().map(|slot| slot.name.as_str()));
        let advice = close.map(|close| format!("; did you mean {close:?}?")).unwrap_or_default();
        return Err(format!("the node has no field {name:?}{advice}"));
    }
    let mut refusal = None;
    for slot in slots {
        let mut kind = None;
        if let Some(part) = document.part_mut(node, slot.part) {
            reach(part, &slot.steps, false, &mut |field| field.as_any(&mut |value| kind = Some(value.type_id())));
        }
        if let (Some(part), Ok(length), None) =
            (document.part_mut(node, slot.part), u8::deserialize(written), &slot.text)
        {
            let mut is_resized = false;
            reach(part, &slot.steps, true, &mut |list| is_resized = values::resize(list, length));
            if is_resized {
                return Ok(());
            }
        }
        let Some(value) = kind.and_then(|kind| values::read(kind, written, &*document)) else { continue };
        // A sprite has two fields named `rotation`, and the value tells which is meant.
        let Ok(mut value) =
            value.map(Some).map_err(|problem| refusal.get_or_insert(format!("{name}: {problem}")).clone())
        else {
            continue;
        };
        if let Some(part) = document.part_mut(node, slot.part) {
            reach(part, &slot.steps, true, &mut |field| _ = value.take().map(|value| field.set(value)));
        }
        return Ok(());
    }
    Err(refusal.unwrap_or_else(|| {
        format!("{name} cannot be set as a whole; set the fields that the outline shows in it, or use the editor")
    }))
}

fn reach(value: &mut dyn Reflect, steps: &[Step], overrides: bool, act: &mut dyn FnMut(&mut dyn Reflect)) {
    if overrides {
        value.as_inheritable_variable_mut(&mut |field| field.into_iter().for_each(|field| field.mark_modified()));
    }
    match steps.split_first() {
        None => act(value),
        Some((Step::Field(name), rest)) => value.fields_mut(&mut |fields| {
            for field in fields.iter_mut().filter(|field| field.name == name) {
                reach(field.value.field_value_as_reflect_mut(), rest, overrides, act);
            }
        }),
        Some((&Step::Item(place), rest)) => value.as_reflect_mut(&mut |value| {
            value.as_array_mut(&mut |items| {
                if let Some(item) = items.and_then(|items| items.reflect_index_mut(place)) {
                    reach(item, rest, overrides, act);
                }
            })
        }),
    }
}
