//! The card that names what a click will cast.

use super::{panel::Panel, prompts};
use crate::{
    books::Spellbook,
    engine::prelude::*,
    spells::SpellManager,
    world::{Action, World},
};
use spellcraft::spell::{Event, Part, PartKind, Stage};

/// A page has no more parts than this. A graph may, and the editor shows those.
const MOST_LISTED: usize = 10;
const NUMERALS: [&str; 5] = ["I", "II", "III", "IV", "V"];

pub fn refresh(hud: &mut Panel, world: &World) -> GameResult {
    let (player, manager) = (&world.session.player, SpellManager::of(world)?);
    let book = player.open_book.or(player.held_book);
    let (heading, spell) = match (book, &player.equipped) {
        (Some(book), _) => {
            let heading = if player.open_book.is_some() { "This page will cast" } else { "The book in hand" };
            (heading, Spellbook::of(world, book)?.casts(world)?)
        }
        (None, Some((name, spell))) => (name.as_str(), Some(spell.clone())),
        (None, None) => ("No spell in hand", None),
    };

    let mut card = hud.child("spell")?;
    card.set_text("heading", heading)?;
    if let Some(mut note) = card.shown_if("note", spell.is_none())? {
        let text = match (player.open_book, book) {
            (Some(_), _) => "Nothing yet. Point at the page and draw a glyph.",
            (None, Some(_)) => "Its page is empty. Open it and draw.",
            (None, None) => "Find a spellbook on a lectern.",
        };
        note.set_text("note", text)?;
    }

    let unknown = card.picture("unknown")?;
    let stages: Vec<_> = spell.iter().flat_map(|spell| spell.stages()).collect();
    let cue = |stage: &Stage| {
        let trigger =
            stages.iter().flat_map(|parent| &parent.triggers).find(|trigger| std::ptr::eq(&*trigger.child, stage))?;
        Some(match trigger.event {
            Event::OnHit => "where it hits",
            Event::OnEnd => "where it ends",
            Event::OnTimer { .. } => "as it goes",
            Event::OnKill => "where it kills",
        })
    };
    let parts = stages.iter().flat_map(|stage| {
        std::iter::once(cue(stage)).chain(std::iter::repeat(None)).zip(stage.shape.iter().chain(&stage.effects))
    });
    card.child("parts")?.rows(parts.take(MOST_LISTED), |mut row, (cue, part): (Option<&str>, &Part)| {
        let entry = manager.catalogue().get(&part.id)?;
        let (card, is_known) = (entry.card(), world.session.tower.knows(&part.id));
        let level = match entry.kind() {
            PartKind::Shape => part.levels().size,
            PartKind::Effect => part.levels().power,
        };
        row.shown_if("then", cue.is_some())?;
        row.set_text("then", cue.unwrap_or_default())?;
        row.set_picture("icon", if is_known { card.icon.as_ref() } else { unknown.as_ref() })?;
        row.set_colour("icon", if is_known { *card.colour } else { Color::WHITE })?;
        row.set_text("name", if is_known { &card.name } else { "Undiscovered" })?;
        row.set_text("level", if is_known && part.levels.is_some() { NUMERALS[level.index()] } else { "" })
    })?;

    let prompts: &[(Action, &str)] = match (player.open_book, book, &spell) {
        (None, Some(_), _) => &[(Action::Cast, "Cast"), (Action::Open, "Open"), (Action::Take, "Put down")],
        (None, None, Some(_)) => &[(Action::Cast, "Cast")],
        _ => &[],
    };
    prompts::list(card.child("uses")?, prompts, world)
}
