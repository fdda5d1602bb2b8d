//! The card that names what a click will cast.

use super::{
    emblems::{self, Icons},
    guide,
    panel::Panel,
    prompts,
};
use crate::{
    books::Spellbook,
    engine::prelude::*,
    spells::SpellManager,
    world::{Action, World},
};
use spellcraft::spell::{Casting, Event, Level, PartId, Stage};

/// A page has no more parts than this. A graph may, and the editor shows those.
const MOST_LISTED: usize = 10;
const NUMERALS: [&str; 5] = ["I", "II", "III", "IV", "V"];

pub fn refresh(hud: &mut Panel, world: &World, icons: &Icons) -> GameResult {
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
        let text = match (player.open_book, book, world.own_book()) {
            (Some(_), ..) => "Nothing yet. Point at the page and draw a glyph.".into(),
            (None, Some(_), _) => "Its page is empty. Open it and draw.".into(),
            (None, None, Some(book)) => format!("Your book is {}.", guide::way_to(book, world)),
            (None, None, None) => "Find a spellbook, and take it up.".into(),
        };
        note.set_text("note", &text)?;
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
    let words = manager.catalogue().words();
    let lines = stages.iter().flat_map(|stage| {
        let shape = stage.shape.iter().map(|shape| (shape.id.clone(), shape.levels.map(|levels| levels.size)));
        let effects = stage.effects.iter().map(|effect| (effect.id.clone(), effect.levels.map(|levels| levels.power)));
        let manner = emblems::manner(stage, words).into_iter().map(|id| (id, None));
        std::iter::once(cue(stage)).chain(std::iter::repeat(None)).zip(shape.chain(manner).chain(effects))
    });
    card.child("parts")?.rows(
        lines.take(MOST_LISTED),
        |mut row, (cue, (id, level)): (_, (PartId, Option<Level>))| {
            let word = words.get(&id).filter(|word| !word.is_prefab() || world.session.tower.knows(&id));
            let (icon, colour) =
                word.map_or((unknown.clone(), Color::WHITE), |_| emblems::picture(&id, manager, icons));
            row.shown_if("then", cue.is_some())?;
            row.set_text("then", cue.unwrap_or_default())?;
            row.set_picture("icon", icon.as_ref())?;
            row.set_colour("icon", colour)?;
            row.set_text("name", word.map_or("Undiscovered", |word| &word.name))?;
            row.set_text("level", word.and(level).map_or("", |level| NUMERALS[level.index()]))
        },
    )?;

    let cast = spell.as_ref().map(|spell| match spell.first.casting {
        Casting::Continuous | Casting::SelfHold => (Action::Cast, "Hold to cast"),
        Casting::ChargeUp => (Action::Cast, "Hold to charge"),
        Casting::SelfToggle => (Action::Cast, "Start or stop"),
        Casting::Burst | Casting::SelfInstant => (Action::Cast, "Cast"),
    });
    let has_book_ahead = player.looked_at.is_some_and(|node| Spellbook::of(world, node).is_ok());
    let prompts = match (player.open_book, book) {
        (Some(_), _) => [None; 3],
        (None, Some(_)) => [cast, Some((Action::Open, "Open")), Some((Action::Take, "Put down"))],
        (None, None) => {
            [cast, world.own_book().filter(|_| !has_book_ahead).map(|_| (Action::Take, "Call your book")), None]
        }
    };
    prompts::list(card.child("uses")?, &prompts.into_iter().flatten().collect::<Vec<_>>(), world)
}
