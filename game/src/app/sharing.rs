//! Links, and seeds and pages as text. The spell editor does the same for spells.

use super::{
    context::{Context, Presence},
    messages::PendingAction,
};
use crate::levels::Day;
use crate::prelude::*;
use crate::screens::{
    blueprint_in, challenge_in, has_spell, link, link_or_code, option_in, seed_among, shared_json, Screen,
};
use crate::sim::{books::Spellbook, commands::Command, spells::SpellManager, world::Action};
use crate::widgets::Entry;
use spellcraft::{
    blueprint::Blueprint,
    glyph::Page,
    graph::nodes_of_page,
    spell::PartId,
    tower::{Chart, SharedPage},
};

/// Call once a link has done its work.
pub(super) fn forget_link() {
    #[cfg(target_arch = "wasm32")]
    crate::platform::host::forget_link();
}

/// What has come in a link, and waits to be used.
#[derive(Default)]
pub struct Links {
    /// For the title screen to offer.
    pub seed: Option<String>,
    /// The text of a spell or a page, until there is a tower to put it in.
    pub spell: Option<String>,
    /// The date of a riddle, as the link has it.
    pub riddle: Option<String>,
    /// A challenge's JSON, or why its code cannot be read.
    pub challenge: Option<Result<String, String>>,
    pub blueprint: Option<Result<Blueprint, String>>,
}

impl Links {
    /// Takes the seed, the spell, the page, the riddle, the challenge or the blueprint in a link or any other message. Returns whether it has one.
    pub fn follow_link(&mut self, message: &str) -> bool {
        if let Some(blueprint) = blueprint_in(message) {
            self.blueprint = Some(blueprint);
            return true;
        }
        if let Some(challenge) = challenge_in(message) {
            self.challenge = Some(challenge);
            return true;
        }
        let (seed, spell) =
            (seed_among(|name| option_in(message, name)), has_spell(message).then(|| message.to_owned()));
        let riddle = option_in(message, "riddle");
        let has_one = seed.is_some() || spell.is_some() || riddle.is_some();
        self.riddle = riddle.or(self.riddle.take());
        self.seed = seed.or(self.seed.take());
        self.spell = spell.or(self.spell.take());
        has_one
    }

    /// The day whose riddle a link has asked for, once it can be gone to. If there is no such riddle, it says so.
    pub(super) fn take_day(&mut self, cx: &mut Context) -> Option<Day> {
        let typed = self.riddle.take_if(|_| cx.nav.presence != Presence::Arriving && cx.screen() != Screen::Loading)?;
        forget_link();
        let has_come = |day: Day| match day <= Day::today() {
            true => Ok(day),
            false => Err(tr!("sharing-devices-clock-not", day = day.in_words())),
        };
        typed
            .parse()
            .and_then(has_come)
            .map_err(|problem| cx.messages.say(Err(tr!("sharing-no-riddle-opened", problem))))
            .ok()
    }

    /// Call each tick while a scene runs.
    pub(super) fn follow(&mut self, has_towers: bool, cx: &mut Context) -> GameResult {
        if let Some(seed) = self.seed.take() {
            cx.show(Screen::Title)?;
            cx.seed_box().set(cx.ui, &seed);
            if has_towers {
                cx.messages.say(Ok(tr!("sharing-seed-box-choose").into()));
            }
        }
        // A spell waits until the spell editor can open.
        if let Some(spell) = self.spell.take_if(|_| cx.nav.is_entered() && cx.sim.riddle().is_none()) {
            forget_link();
            return receive(shared_json(spell), cx);
        } else if self.spell.is_some() && cx.screen() == Screen::Title && cx.messages.answer.is_none() {
            cx.messages.say(Ok(tr!("sharing-spell-came-link").into()));
        }
        if cx.screen() != Screen::Editor {
            if let Some(answer) = cx.screens.editor.clipboard.take_answer() {
                cx.messages.say(answer);
            }
        }
        match cx.screens.editor.clipboard.take_pasted().filter(|_| cx.nav.is_entered()) {
            Some(Ok(text)) if !has_spell(&text) && self.follow_link(&text) => Ok(()),
            pasted => pasted.map_or(Ok(()), |text| receive(text.and_then(shared_json), cx)),
        }
    }

    /// Takes text that comes whole, from Ctrl+V or Cmd+V.
    pub(super) fn paste(&mut self, text: String, cx: &mut Context) {
        if cx.screen() == Screen::Playing || cx.messages.question.is_some() || self.follow_link(&text) {
            return;
        }
        match Entry::focused(cx.ui) {
            Some(entry) => entry.insert(cx.ui, &text),
            None if matches!(cx.screen(), Screen::Editor | Screen::Journal) => {
                cx.screens.editor.clipboard.give(Ok(text))
            }
            None => {}
        }
    }

    pub(super) fn paste_from_clipboard(&mut self, cx: &mut Context) {
        cx.screens.editor.clipboard.ask(cx.ui);
        match cx.screens.editor.clipboard.take_pasted() {
            Some(Ok(text)) => self.paste(text, cx),
            Some(Err(reason)) => cx.messages.say(Err(reason)),
            None => {}
        }
    }
}

/// Copies a page into the held book, asking first if that would lose marks that the journal lacks.
pub(super) fn copy_into_book(page: Page, cx: &mut Context) -> GameResult {
    let Some(book) = cx.sim.player().held_book else {
        let take = cx.sim.label(Action::Take);
        cx.messages.say(Err(tr!("sharing-hold-no-book", take)));
        return Ok(());
    };
    let book = Spellbook::of(&cx.sim, book)?;
    let is_recorded = |own: &Page| cx.sim.journal().iter().any(|entry| entry.page == *own);
    match book.page() {
        _ if book.is_fixed() => cx.messages.say(Err(tr!("sharing-book-clasped-shut").into())),
        own if own.is_empty() || *own == page || is_recorded(own) => return write_into_book(page, cx),
        _ => cx.messages.ask(PendingAction::Overwrite(page), tr!("sharing-book-hand-page"), tr!("sharing-write-over")),
    }
    Ok(())
}

/// Copies a page that casts a discovered part into the held book.
pub(super) fn draw_part(part: &PartId, cx: &mut Context) -> GameResult {
    let (net, tower) = (SpellManager::of(&cx.sim)?.net()?, cx.sim.tower());
    let is_riddle = cx.sim.riddle().is_some();
    match if is_riddle { Chart::of(net, cx.sim.journal()).page_of(part) } else { tower.page_casting(net, part) } {
        Some(page) => return copy_into_book(page, cx),
        None if is_riddle => cx.messages.say(Err(tr!("sharing-riddles-chart-does").into())),
        None => cx.messages.say(Err(tr!("sharing-no-page-found").into())),
    }
    Ok(())
}

pub(super) fn write_into_book(page: Page, cx: &mut Context) -> GameResult {
    cx.sim.send(Command::WritePage(page));
    cx.show(Screen::Playing)
}

pub(super) fn copy_seed(cx: &mut Context) -> GameResult {
    let seed = cx.sim.tower().full_seed().to_string();
    let text = link(cx.screens.editor.site.as_deref(), "seed", seed);
    cx.screens.editor.clipboard.copy_and_say(cx.ui, Ok((text, tr!("sharing-copied-new-tower").into())));
    Ok(())
}

/// Takes a pasted page, and leaves anything else to the spell editor.
fn receive(text: Result<String, String>, cx: &mut Context) -> GameResult {
    if cx.sim.riddle().is_some() {
        cx.messages.say(Err(tr!("sharing-nothing-pasted-leave").into()));
        return Ok(());
    }
    let shared = text.as_ref().ok().and_then(|text| SharedPage::read(text));
    let (tower, manager) = (cx.sim.tower(), SpellManager::of(&cx.sim)?);
    let mut spell = None;
    match shared {
        None => cx.screens.editor.clipboard.give(text),
        Some(Err(reason)) => cx.screens.editor.clipboard.give(Err(reason)),
        Some(Ok(shared)) => {
            let can_draw = shared.page.marks().iter().all(|mark| tower.known_glyphs().contains(&mark.glyph));
            let fits = can_draw && shared.is_at_home_in(tower) && cx.screen() == Screen::Journal;
            if fits && cx.sim.player().held_book.is_some() {
                return copy_into_book(shared.page, cx);
            }
            let cast = manager.net_of(shared.seed(), &shared.parts, manager.catalogue()).spell(&shared.page);
            spell = cast.map(|spell| nodes_of_page(tr!("sharing-page"), &spell, manager.catalogue().words()));
            if spell.is_none() {
                cx.screens.editor.clipboard.give(Err(tr!("sharing-page-casts-nothing").into()));
            }
        }
    }
    let is_page = spell.is_some();
    if is_page || cx.screen() != Screen::Editor {
        cx.open_editor(spell)?;
    }
    if is_page {
        cx.screens.editor.say_too(tr!("sharing-what-page-casts"));
    }
    Ok(())
}

pub(super) fn share_page(page: Page, cx: &mut Context) {
    let both = link_or_code(cx.screens.editor.site.as_deref(), "page", &SharedPage::of(page, cx.sim.tower()).write());
    cx.screens.editor.clipboard.copy_and_say(cx.ui, both);
}
