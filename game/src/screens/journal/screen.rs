use super::{
    chart::OpenChart,
    layout::{JournalWidgets, PageRow},
    margins::sketch_of,
    pages::{entry, Query},
    parts::{self, listed, Badges},
};
use crate::prelude::*;
use crate::screens::{guide, riddle};
use crate::sim::{
    spells::SpellManager,
    world::{Action, PlacedSeal, World},
};
use crate::widgets::{Click, Scroll};
use fyrox::gui::UserInterface;
use spellcraft::glyph::{Glyph, Page};
use spellcraft::graph::sentence;
use spellcraft::spell::{PartId, Spell};
use spellcraft::{net::Sketch, tower::Chart};
use std::cell::OnceCell;

/// Older pages are reached by turning the leaf.
const PAGES_A_LEAF: usize = 4;
/// From the middle of a page's miniature to its outermost marks.
const MINIATURE: f32 = 31.0;

pub(crate) enum JournalRequest {
    Close,
    Paste,
    TurnTo(usize),
    /// With none, back to the pages, here and below.
    TurnToNote(Option<usize>),
    TurnToChart(Option<Glyph>),
    /// Put a page that casts it into the held book.
    DrawPart(PartId),
    /// Show only the pages with this part, or with none, all.
    OnlyPart(Option<PartId>),
    ToggleOnlyStars,
    /// By the page's place in the journal.
    ToggleStar(usize),
    OpenAsGraph(Spell),
    CopyIntoBook(Page),
    Share(Page),
}

#[derive(Default)]
pub(crate) struct Journal {
    pub widgets: JournalWidgets,
    /// The leaf at which it is open.
    leaf: usize,
    query: Query,
    /// The place of the note that shows in place of the pages, and its sketch once that has been searched for.
    note: Option<(usize, OnceCell<Option<Sketch>>)>,
    /// The chart that shows in place of the pages.
    chart: Option<OpenChart>,
    /// The pages that were found, and what for. Reading them all is too much for each tick.
    found: Option<(Query, Vec<usize>)>,
}

impl Journal {
    /// Opens it at its newest pages, with none left out.
    pub fn reset(&mut self, ui: &UserInterface) {
        (self.leaf, self.query, self.found, self.note, self.chart) = Default::default();
        self.widgets.finder.search.set(ui, "");
        self.turn_to(0, ui);
    }

    pub fn turn_to(&mut self, leaf: usize, ui: &UserInterface) {
        self.leaf = leaf;
        if let Some(list) = Scroll::round(self.widgets.pages.handle(), ui) {
            list.rewind(ui);
        }
    }

    pub fn is_typing(&self, ui: &UserInterface) -> bool {
        self.widgets.finder.search.is_focused(ui)
    }

    pub fn turn_to_note(&mut self, place: Option<usize>) {
        (self.note, self.chart) = (place.map(|place| (place, OnceCell::new())), None);
    }

    pub fn turn_to_chart(&mut self, glyph: Option<Glyph>, world: &World) -> GameResult {
        let net = SpellManager::of(world)?.net()?;
        (self.chart, self.note) =
            (glyph.map(|glyph| OpenChart { chart: Chart::of(net, world.journal()), glyph }), None);
        Ok(())
    }

    pub fn only_part(&mut self, part: Option<PartId>) {
        if let Some((chart, part)) = self.chart.as_mut().zip(part.as_ref()) {
            chart.turn_to(part);
        }
        (self.query.part, self.note) = (part, None);
    }

    pub fn toggle_only_stars(&mut self) {
        self.query.is_starred ^= true;
    }

    fn places(&self) -> &[usize] {
        self.found.as_ref().map_or(&[], |(_, places)| places)
    }

    fn leaves(&self) -> usize {
        self.places().len().div_ceil(PAGES_A_LEAF).max(1)
    }

    pub fn request(&self, click: &Click, world: &World) -> Option<JournalRequest> {
        use JournalRequest::*;
        let (journal, leaf) = (&self.widgets, self.leaf);
        let in_row = |nth: usize, row: &PageRow| {
            let place = *self.places().get(leaf * PAGES_A_LEAF + nth).filter(|_| click.is_within(row))?;
            let (page, spell) = entry(world, place)?;
            click.pick([
                (&row.star, ToggleStar(place)),
                (&row.open_graph, OpenAsGraph(spell)),
                (&row.copy_page, CopyIntoBook(page.clone())),
                (&row.share_page, Share(page)),
            ])
        };
        let on_badge = || {
            let (tower, lists) = (world.tower(), [&journal.shapes, &journal.effects, &journal.flourishes]);
            let mut lists = lists.into_iter().zip(listed(SpellManager::of(world).ok()?, tower));
            let word = lists.find_map(|(list, words)| {
                words.get(list.find(|nth, badge| click.pick([(&badge.pick, nth)]))?).copied()
            })?;
            tower
                .knows(&word.id)
                .then(|| OnlyPart(Some(word.id.clone()).filter(|id| self.query.part.as_ref() != Some(id))))
        };
        let own = click.pick([
            (&journal.resume, Close),
            (&journal.paste, Paste),
            (&journal.to_chart, TurnToChart(self.chart.is_none().then_some(Glyph::Ember))),
            (&journal.finder.only_part, OnlyPart(None)),
            (&journal.finder.only_stars, ToggleOnlyStars),
            (&journal.turner.newer, TurnTo(leaf.saturating_sub(1))),
            (&journal.turner.older, TurnTo((leaf + 1).min(self.leaves() - 1))),
        ]);
        let in_margins = || {
            let ((place, sketch), margins) = (self.note.as_ref()?, &journal.margins);
            let last = world.tower().notes.len().saturating_sub(1);
            let turned =
                click.pick([(&margins.earlier, place.saturating_sub(1)), (&margins.later, last.min(place + 1))]);
            let copied = || click.pick([(&margins.copy_sketch, CopyIntoBook(sketch.get()?.as_ref()?.legible.clone()))]);
            turned.map(|place| TurnToNote(Some(place))).or_else(copied)
        };
        let switch = || click.pick([(&journal.to_margins, TurnToNote(self.note.is_none().then_some(0)))]);
        let in_chart = || {
            let part = journal.chart.clicked_part(click, self.chart.as_ref()?).map(|id| OnlyPart(Some(id.clone())));
            part.or_else(|| journal.chart.clicked_glyph(click).map(|glyph| TurnToChart(Some(glyph))))
        };
        let of_part = || click.pick([(&journal.draw_part, DrawPart(self.query.part.clone()?))]);
        own.or_else(in_chart)
            .or_else(of_part)
            .or_else(|| journal.pages.find(in_row))
            .or_else(on_badge)
            .or_else(switch)
            .or_else(in_margins)
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, world: &World) -> GameResult {
        let (journal, tower, manager) = (&mut self.widgets, world.tower(), SpellManager::of(world)?);
        let pictures = journal.pictures.pictures(ui);
        let badges = Badges { manager, tower, picked: self.query.part.as_ref(), unknown: pictures.get("unknown") };
        let (words, mut about) = (listed(manager, tower), None);
        journal.flourishes.show(ui, journal.flourishes_title.show(ui, !words[2].is_empty()));
        for (list, words) in [&mut journal.shapes, &mut journal.effects, &mut journal.flourishes].into_iter().zip(words)
        {
            about = badges.fill(ui, list, &words).or(about);
        }
        let seals = world.seals();
        journal.seals.fill(ui, seals, |ui, row, PlacedSeal { id, title, node }| {
            if row.is_pointed_at(ui) {
                about = Some(guide::clue(*node, world));
            }
            row.broken.show(ui, tower.seals.contains(id));
            row.name.set(ui, translated("level", title));
        });
        let (words, picked) = (manager.catalogue().words(), self.query.part.as_ref());
        let open = journal.chart.show_for(ui, self.chart.as_ref());
        let charted =
            open.and_then(|open| journal.chart.refresh(ui, (open, picked), &pictures, (manager, world.glyphs())));
        let about = about.or(charted.or(picked).and_then(|id| words.get(id)).map(parts::about));
        journal.to_chart.label.set(ui, if open.is_some() { tr!("journal-pages") } else { tr!("journal-chart") });
        if let Some(word) = journal.draw_part.show_for(ui, picked.and_then(|id| words.get(id))) {
            journal.draw_part.label.set(ui, &tr!("journal-draw-held-book", name = word.shown_name()));
        }
        let count =
            || tr!("journal-discovered-point-part", parts_found = tower.parts_found(), count = tower.parts.len());
        journal.about.set(ui, &about.unwrap_or_else(count));
        let death = |(cause, &times): (&String, &u32)| {
            let cause = spellcraft::tower::cause_in_words(cause);
            if times > 1 {
                tr!("journal-times", cause, times)
            } else {
                cause.to_owned()
            }
        };
        let deaths: Vec<_> = tower.deaths.iter().map(death).collect();
        journal.deaths.set(
            ui,
            &if deaths.is_empty() {
                tr!("journal-nothing-far").into()
            } else {
                tr!("full-stop", text = deaths.join("; "))
            },
        );
        journal
            .resume
            .label
            .set(ui, &crate::screens::text::with_key(tr!("journal-close"), world.shortcut(Action::Journal)));
        let (notes, all) = (&world.tower().notes, world.margin_notes());
        // A riddle's pages are its own, and a note's sketch would give its maps away.
        if journal.to_margins.show(ui, journal.paste.show(ui, world.riddle().is_none()) && !notes.is_empty()) {
            let count = if all >= notes.len() {
                tr!("journal-some-of-all", count = notes.len(), all)
            } else {
                notes.len().to_string()
            };
            journal.to_margins.label.set(
                ui,
                &if self.note.is_some() { tr!("journal-pages").into() } else { tr!("journal-margins", count) },
            );
        }
        journal.cast.show(ui, self.note.is_none() && self.chart.is_none());
        if let Some((place, sketch)) = journal.margins.show_for(ui, self.note.as_ref()) {
            let sketch = sketch.get_or_init(|| sketch_of(notes.get(*place)?, world));
            journal.margins.refresh(ui, *place, sketch.as_ref(), &pictures, world);
        }
        self.refresh_finder(ui, world, manager);
        self.refresh_pages(ui, world, manager);
        Ok(())
    }

    fn refresh_finder(&mut self, ui: &UserInterface, world: &World, manager: &SpellManager) {
        let finder = &self.widgets.finder;
        finder.show(ui, !world.journal().is_empty());
        self.query.search = finder.search.typed(ui);
        finder.prompt.show(ui, self.query.search.is_empty());
        finder.only_stars.show(ui, world.riddle().is_none());
        finder
            .only_stars
            .label
            .set(ui, if self.query.is_starred { tr!("journal-starred-only") } else { tr!("journal-all-pages") });
        let part = self.query.part.as_ref().and_then(|id| manager.catalogue().words().get(id));
        if let Some(word) = finder.only_part.show_for(ui, part) {
            finder.only_part.label.set(ui, &format!("{}  ×", word.shown_name()));
        }
        if self.found.as_ref().is_none_or(|(query, _)| *query != self.query) {
            (self.found, self.leaf) = (Some((self.query.clone(), self.query.find(world))), 0);
        }
    }

    fn refresh_pages(&mut self, ui: &mut UserInterface, world: &World, manager: &SpellManager) {
        let (leaves, is_blank) = (self.leaves(), world.journal().is_empty());
        let places: Vec<_> = self.places().iter().copied().skip(self.leaf * PAGES_A_LEAF).take(PAGES_A_LEAF).collect();
        let (pictures, journal) = (self.widgets.pictures.pictures(ui), &mut self.widgets);
        journal.no_pages.show(ui, is_blank);
        journal.no_match.show(ui, places.is_empty() && !is_blank);
        if journal.turner.show(ui, leaves > 1 && self.note.is_none() && self.chart.is_none()) {
            journal.turner.leaf.set(ui, &tr!("journal-some-of-all", count = self.leaf + 1, all = leaves));
        }
        let rows = places.into_iter().filter_map(|place| Some((place, entry(world, place)?)));
        journal.pages.fill(ui, rows, |ui, row, (place, (page, spell))| {
            let (did, warmth) = (sentence(&spell, manager.catalogue().words()), riddle::warmth_in_words(&page, world));
            for button in [*row.star, row.open_graph, row.share_page] {
                button.show(ui, warmth.is_none());
            }
            row.did.set(
                ui,
                &warmth.map_or(did.clone(), |warmth| {
                    format!("{} {warmth}\n{did}", tr!("journal-page-number", number = place + 1))
                }),
            );
            row.star
                .icon
                .set(ui, pictures.get(if world.tower().stars.contains(&place) { "star" } else { "star-empty" }));
            row.marks.fill(ui, page.marks(), |ui, picture, mark| {
                picture.place(ui, Vec2::new(1.0 + mark.spot.x(), 1.0 - mark.spot.y()) * MINIATURE);
                picture.set(ui, pictures.get(&PartId::from(mark.glyph.name())));
            });
        });
    }
}
