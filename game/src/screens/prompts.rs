//! What can be done with the thing under the crosshair.

use super::panel::Panel;
use crate::{
    books::Spellbook,
    engine::prelude::*,
    world::{Action, World},
};

pub fn refresh(mut aim: Panel, world: &World, needs_click: bool) -> GameResult {
    let player = &world.session.player;
    let subject = player.carried.or(player.looked_at);
    let title = subject.and_then(|node| world.thing(node)).map_or(String::new(), |thing| {
        match thing.health < *thing.spec.maximum {
            true => format!("{}  ({} / {})", *thing.spec.title, thing.health.ceil(), *thing.spec.maximum),
            false => thing.spec.title.to_string(),
        }
    });
    let fixture = player.reading.and_then(|node| world.session.fixtures.get(&node));
    let note = fixture.filter(|fixture| !fixture.text.is_empty());
    if let Some((mut card, note)) = aim.shown_if("reading", note.is_some())?.zip(note) {
        card.set_text("heading", &note.title)?;
        card.set_text("text", &note.text)?;
    }
    let title = fixture.filter(|_| note.is_none()).map_or(&title, |fixture| &fixture.title);
    aim.shown_if("subject", !title.is_empty())?.map_or(Ok(()), |mut plate| plate.set_text("text", title))?;
    aim.shown_if("charge", player.charge.is_some())?
        .map_or(Ok(()), |mut bar| bar.set_fill("fill", player.charge.unwrap_or(0.0)))?;

    let is_book = subject.is_some_and(|node| Spellbook::of(world, node).is_ok());
    let toggles = world.session.comfort.toggle_carry;
    let carry = (Action::Carry, if toggles { "Carry" } else { "Hold to carry" });
    let prompts: &[(Action, &str)] = if needs_click {
        &[(Action::Cast, "Look around")]
    } else if player.carried.is_some() {
        &[(Action::Carry, if toggles { "Drop or throw" } else { "Let go to drop or throw" })]
    } else if let Some(deed) = fixture.and_then(|fixture| fixture.deed.as_deref()) {
        &[(Action::Open, deed)]
    } else if is_book {
        &[(Action::Open, "Open"), (Action::Take, "Take up"), carry]
    } else if subject.is_some() {
        &[carry]
    } else {
        &[]
    };
    list(aim.child("prompts")?, prompts, world)
}

/// Fills a list of controls and what they do.
pub fn list(mut list: Panel, prompts: &[(Action, &str)], world: &World) -> GameResult {
    list.rows(prompts, |mut row, &(action, deed)| {
        row.set_text("key", world.label(action))?;
        row.set_text("deed", deed)
    })
}
