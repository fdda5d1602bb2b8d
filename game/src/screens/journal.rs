//! The journal: parts found and unfound, pages cast, seals and deaths.

use super::{guide, text::shortened};
use crate::{
    engine::prelude::*,
    spells::SpellManager,
    widgets::{widgets, Button, Captioned, Click, Label, List, Picture, Widget},
    world::{Action, World},
};
use fyrox::gui::UserInterface;
use spellcraft::{
    glyph::Page,
    graph::sentence,
    spell::{PartId, PartKind, Spell},
};

/// Older pages are reached by turning the leaf.
const PAGES_A_LEAF: usize = 4;

/// From the middle of a page's miniature to its outermost marks.
const MINIATURE: f32 = 31.0;

widgets! {
    pub(crate) struct JournalWidgets: Widget {
        shapes: List<Badge>,
        effects: List<Badge>,
        about: Label,
        seals: List<SealRow>,
        deaths: Label,
        no_pages: Widget,
        pages: List<PageRow>,
        turner: Turner,
        pictures: Widget,
        paste: Button,
        resume: Captioned,
    }
    struct Badge: Widget { icon: Picture }
    struct SealRow: Widget { broken: Widget, name: Label }
    struct PageRow: Widget { marks: List<Picture>, did: Label, open_graph: Button, copy_page: Button, share_page: Button }
    struct Turner: Widget { newer: Button, leaf: Label, older: Button }
}

pub(crate) enum JournalRequest {
    Close,
    Paste,
    TurnTo(usize),
    OpenAsGraph(Spell),
    CopyIntoBook(Page),
    Share(Page),
}

#[derive(Default)]
pub(crate) struct Journal {
    pub widgets: JournalWidgets,
    /// The leaf at which it is open.
    pub leaf: usize,
}

/// The page that a row shows, newest first, with its spell.
fn entry(world: &World, leaf: usize, row: usize) -> Option<(Page, Spell)> {
    let page = &world.session.tower.journal.iter().rev().nth(leaf * PAGES_A_LEAF + row)?.page;
    Some((page.clone(), SpellManager::of(world).ok()?.spell_of(page).ok()??))
}

fn leaves(world: &World) -> usize {
    world.session.tower.journal.len().div_ceil(PAGES_A_LEAF).max(1)
}

impl Journal {
    pub fn request(&self, click: &Click, world: &World) -> Option<JournalRequest> {
        use JournalRequest::*;
        let (journal, leaf) = (&self.widgets, self.leaf);
        let in_row = |place, row: &PageRow| {
            let (page, spell) = click.is_within(row).then(|| entry(world, leaf, place))??;
            click.pick([
                (&row.open_graph, OpenAsGraph(spell)),
                (&row.copy_page, CopyIntoBook(page.clone())),
                (&row.share_page, Share(page)),
            ])
        };
        let own = click.pick([
            (&journal.resume, Close),
            (&journal.paste, Paste),
            (&journal.turner.newer, TurnTo(leaf.saturating_sub(1))),
            (&journal.turner.older, TurnTo((leaf + 1).min(leaves(world) - 1))),
        ]);
        own.or_else(|| journal.pages.find(in_row))
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, world: &World) -> GameResult {
        let (journal, leaf) = (&mut self.widgets, self.leaf);
        let (tower, catalogue) = (&world.session.tower, SpellManager::of(world)?.catalogue());
        let pictures = journal.pictures.pictures(ui);
        let mut about = format!(
            "{} of {} discovered. Point at a part or a seal to read of it.",
            tower.parts_found(),
            tower.parts.len()
        );
        for (list, kind) in [(&mut journal.shapes, PartKind::Shape), (&mut journal.effects, PartKind::Effect)] {
            list.fill(ui, catalogue.entries().filter(|entry| entry.kind() == kind), |ui, badge, entry| {
                let (card, is_known) = (entry.card(), tower.knows(&entry.id));
                if badge.is_pointed_at(ui) {
                    about =
                        if is_known { format!("{}: {}", *card.name, *card.help) } else { "Not discovered yet.".into() };
                }
                match is_known {
                    true => badge.icon.set_tinted(ui, card.icon.as_ref(), *card.colour),
                    false => badge.icon.set_tinted(ui, pictures.get("unknown"), Color::opaque(130, 115, 110)),
                }
            });
        }
        let seals = world.session.level.seals.iter().zip(&world.session.level.seal_nodes);
        journal.seals.fill(ui, seals, |ui, row, ((id, title), &seal)| {
            if row.is_pointed_at(ui) {
                about = guide::clue(seal, world);
            }
            row.broken.show(ui, tower.seals.contains(id));
            row.name.set(ui, title);
        });
        journal.about.set(ui, &about);
        let deaths: Vec<_> = tower
            .deaths
            .iter()
            .map(|(cause, &times)| if times > 1 { format!("{cause} ({times} times)") } else { cause.clone() })
            .collect();
        journal
            .deaths
            .set(ui, &if deaths.is_empty() { "Nothing, so far.".into() } else { shortened(deaths.join("; ") + ".") });
        journal.resume.label.set(ui, &format!("Close  ({})", world.label(Action::Journal)));
        journal.no_pages.show(ui, tower.journal.is_empty());
        if journal.turner.show(ui, leaves(world) > 1) {
            journal.turner.leaf.set(ui, &format!("{} of {}", leaf + 1, leaves(world)));
        }
        journal.pages.fill(ui, (0..PAGES_A_LEAF).map_while(|row| entry(world, leaf, row)), |ui, row, (page, spell)| {
            row.did.set(ui, &sentence(&spell, catalogue.words()));
            row.marks.fill(ui, page.marks(), |ui, picture, mark| {
                picture.place(ui, Vec2::new(1.0 + mark.spot.x(), 1.0 - mark.spot.y()) * MINIATURE);
                picture.set(ui, pictures.get(&PartId::from(mark.glyph.name())));
            });
        });
        Ok(())
    }
}
