//! What the screens say of a riddle: the warmth of its parts, what to do next, and a result to paste.

use super::{emblems, links::link};
use crate::levels::Day;
use crate::prelude::*;
use crate::sim::{
    books::Spellbook,
    spells::SpellManager,
    trials::warmth_on,
    world::{Action, World},
};
use crate::widgets::{widgets, Label, List, Picture, Widget};
use fyrox::gui::UserInterface;
use spellcraft::{glyph::Page, riddle::Warmth, spell::PartId, tower::RiddleScore};

/// A result has no more rows than this, so that it fits in a chat.
const MOST_ROWS: usize = 12;
/// From a cast, until it is taken to have failed.
const PATIENCE_SECONDS: f32 = 5.0;

widgets! {
    pub(crate) struct WarmthPanel: Widget { caption: Label, wanted: List<WarmthRow> }
    struct WarmthRow: Widget { icon: Picture, name: Label, found: Widget, hot: Widget, warm: Widget, cold: Widget }
}

fn name_of(id: &PartId, world: &World) -> String {
    let word = SpellManager::of(world).ok().and_then(|manager| manager.catalogue().words().get(id));
    word.map_or(id.to_string(), |word| word.shown_name().into())
}

/// Such as "Soak: hot. Spin: cold." None outside a riddle.
pub(super) fn warmth_in_words(page: &Page, world: &World) -> Option<String> {
    let line = |(id, warmth): (&PartId, Warmth)| {
        tr!(
            "full-stop",
            text = tr!("name-and-text", name = name_of(id, world), text = named("warmth", warmth.as_ref()))
        )
    };
    Some(warmth_on(page, world)?.into_iter().map(line).collect::<Vec<_>>().join(" "))
}

/// The place in the journal of the page that the wizard has open or in hand.
fn place_of_own_page(world: &World) -> Option<usize> {
    let page = Spellbook::of(world, world.player().open_book.or(world.player().held_book)?).ok()?.page();
    world.journal().iter().position(|entry| entry.page.is_like(page))
}

/// A riddle's page tells nothing until it has been cast.
pub(super) fn hides_page(world: &World) -> bool {
    world.riddle().is_some() && place_of_own_page(world).is_none()
}

impl WarmthPanel {
    /// It shows the book's page if that has been cast, and otherwise the last that was.
    pub fn refresh(&mut self, ui: &mut UserInterface, world: &World) -> GameResult {
        let Some(riddle) = self.show_for(ui, world.riddle()) else { return Ok(()) };
        let (journal, last) = (world.journal(), world.riddle_record().and_then(|record| record.last()));
        let place = place_of_own_page(world).or_else(|| journal.iter().position(|entry| Some(entry) == last));
        self.caption
            .set(ui, &place.map_or(tr!("riddle-wanted").into(), |place| tr!("riddle-wanted-page", number = place + 1)));
        let warmth = place.and_then(|place| warmth_on(&journal[place].page, world)).unwrap_or_default();
        let manager = SpellManager::of(world)?;
        self.wanted.fill(ui, riddle.question.parts.iter().enumerate(), |ui, row, (nth, id)| {
            let (icon, colour) = emblems::picture(id, manager);
            row.icon.set_tinted(ui, icon.as_ref(), colour);
            let level = match riddle.question.emphasis {
                2 if nth == 0 => " IV",
                3 if nth == 0 => " V",
                _ => "",
            };
            row.name.set(ui, &(name_of(id, world) + level));
            let badges = [row.found, row.hot, row.warm, row.cold];
            for (badge, own) in badges.into_iter().zip([Warmth::Found, Warmth::Hot, Warmth::Warm, Warmth::Cold]) {
                badge.show(ui, warmth.get(nth).is_some_and(|&(_, shown)| shown == own));
            }
        });
        Ok(())
    }
}

/// What to do next in a riddle that is not yet won.
pub(super) fn advice(world: &World) -> String {
    let [open, take, cast, restart] =
        [Action::Open, Action::Take, Action::Cast, Action::Restart].map(|action| world.label(action));
    let Some(page) = world.player().held_book.and_then(|book| Some(Spellbook::of(world, book).ok()?.page())) else {
        return tr!("riddle-press-call-book", take);
    };
    let has_all = warmth_on(page, world).into_iter().flatten().all(|(_, warmth)| warmth == Warmth::Found);
    let is_faint = world.riddle().is_some_and(|riddle| riddle.question.emphasis > 1);
    match (hides_page(world), has_all) {
        _ if page.is_empty() => tr!("riddle-press-draw-mark", open),
        (true, _) => tr!("riddle-cast-page", cast),
        (false, false) => {
            tr!("riddle-press-move-mark", open)
        }
        (false, true) if world.level().score().is_some_and(|score| score.seconds < PATIENCE_SECONDS) => {
            tr!("riddle-all-found").into()
        }
        (false, true) if is_faint => tr!("riddle-all-found-more").into(),
        (false, true) => tr!("riddle-all-found-if", restart),
    }
}

/// None unless this is a day's riddle, and has been solved.
pub(super) fn solved_day(world: &World) -> Option<(Day, RiddleScore)> {
    world.place().level.day.zip(world.riddle_record()?.best)
}

/// A won day's result, with a row of squares for each page and a link. It names no part and no place.
pub(crate) fn result(world: &World, site: Option<&str>) -> Option<String> {
    let (day, best) = solved_day(world)?;
    let squares = |page| warmth_on(page, world).into_iter().flatten().map(|(_, warmth)| warmth.square()).collect();
    let mut rows: Vec<String> = world.journal().iter().take(best.pages).map(|entry| squares(&entry.page)).collect();
    if rows.len() > MOST_ROWS {
        rows.splice(MOST_ROWS - 2..rows.len() - 1, ["…".into()]);
    }
    let score =
        [tr!("riddle-pages", count = best.pages), tr!("riddle-marks", count = best.marks)].join(tr!("list-separator"));
    // With no site, it is still a link that the game can be given by pasting.
    let link = link(Some(site.unwrap_or_default()), "riddle", day.to_string());
    Some(format!("{}\n{}\n{link}", tr!("riddle-result", day = day.in_words(), score), rows.join("\n")))
}
