//! The journal: parts found and unfound, pages cast, seals and deaths.

use super::{editor::shortened, guide, panel::Panel};
use crate::{engine::prelude::*, spells::SpellManager, world::World};
use spellcraft::{
    glyph::{Glyph, Page},
    graph::sentence,
    spell::{PartId, PartKind, Spell},
};

/// Older pages are reached by turning the leaf.
pub const PAGES_A_LEAF: usize = 4;
/// From the middle of a page's miniature to its outermost marks.
const MINIATURE: f32 = 31.0;

/// The page that a row shows, newest first, with its spell.
pub fn entry(world: &World, leaf: usize, row: usize) -> Option<(Page, Spell)> {
    let page = &world.session.tower.journal.iter().rev().nth(leaf * PAGES_A_LEAF + row)?.page;
    Some((page.clone(), SpellManager::of(world).ok()?.spell_of(page).ok()??))
}

pub fn leaves(world: &World) -> usize {
    world.session.tower.journal.len().div_ceil(PAGES_A_LEAF).max(1)
}

pub fn refresh(mut journal: Panel, world: &World, leaf: usize) -> GameResult {
    let (tower, catalogue) = (&world.session.tower, SpellManager::of(world)?.catalogue());
    let pictures = journal.child("pictures")?.pictures();
    let mut about = format!(
        "{} of {} discovered. Point at a part or a seal to read of it.",
        tower.discoveries.len(),
        tower.parts.len()
    );
    for (list, kind) in [("shapes", PartKind::Shape), ("effects", PartKind::Effect)] {
        journal.child(list)?.rows(catalogue.entries().filter(|entry| entry.kind() == kind), |mut badge, entry| {
            let (card, is_known) = (entry.card(), tower.knows(&entry.id));
            if badge.is_pointed_at() {
                about = if is_known { format!("{}: {}", *card.name, *card.help) } else { "Not discovered yet.".into() };
            }
            badge.set_picture("icon", if is_known { card.icon.as_ref() } else { pictures.get("unknown") })?;
            badge.set_colour("icon", if is_known { *card.colour } else { Color::opaque(130, 115, 110) })
        })?;
    }

    let seals = world.session.seals.iter().zip(&world.session.seal_nodes);
    journal.child("seals")?.rows(seals, |mut row, ((id, title), &seal)| {
        if row.is_pointed_at() {
            about = guide::clue(seal, world);
        }
        row.shown_if("broken", tower.seals.contains(id))?;
        row.set_text("name", title)
    })?;
    journal.set_text("about", &about)?;
    let deaths: Vec<_> = tower
        .deaths
        .iter()
        .map(|(cause, &times)| if times > 1 { format!("{cause} ({times} times)") } else { cause.clone() })
        .collect();
    journal.set_text(
        "deaths",
        &if deaths.is_empty() { "Nothing, so far.".into() } else { shortened(deaths.join("; ") + ".") },
    )?;

    journal.child("resume")?.set_text("label", &format!("Close  ({})", world.label(crate::world::Action::Journal)))?;
    journal.shown_if("no-pages", tower.journal.is_empty())?;
    if let Some(mut turner) = journal.shown_if("turner", leaves(world) > 1)? {
        turner.set_text("leaf", &format!("{} of {}", leaf + 1, leaves(world)))?;
    }
    journal.child("pages")?.rows(
        (0..PAGES_A_LEAF).map_while(|row| entry(world, leaf, row)),
        |mut row, (page, spell)| {
            row.set_text("did", &sentence(&spell, catalogue.words()))?;
            row.child("marks")?.rows(page.marks(), |mut picture, mark| {
                picture.place(Vec2::new(1.0 + mark.spot.x(), 1.0 - mark.spot.y()) * MINIATURE);
                picture.set_picture("mark", pictures.get(&glyph_id(mark.glyph)))
            })
        },
    )
}

fn glyph_id(glyph: Glyph) -> PartId {
    glyph.name().into()
}
