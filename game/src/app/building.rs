//! Opening, trying, winning and sharing a draft.

use super::{
    built_levels::{new_draft_key, BuiltLevels},
    challenges::CHAT_LIMIT,
    context::Context,
    level_list::home_key,
    messages::PendingAction,
    towers::Towers,
};
use crate::levels::{picture_of, DRAFT, SITE};
use crate::prelude::*;
use crate::screens::{blueprint_link, BuildRequest, DraftsRequest, ListedDraft, Screen};
use crate::sim::{commands::Command, spells::SpellManager, trials::Riddle, world::World};
use spellcraft::blueprint::{Blueprint, BuildPalette, Kind, Proof, Stored};
use spellcraft::{glyph::Page, pack::id_of};

/// About one seed in seven will do for three parts.
const MOST_SEEDS: u32 = 200;

#[derive(Default)]
pub(super) struct Building {
    pub built: BuiltLevels,
    pub rows: Vec<ListedDraft>,
    /// The key of the draft on the bench, and whether its author has won it as it is.
    open: Option<String>,
    pub is_won: bool,
    /// The key of the level that the wizard left to build.
    came_from: Option<String>,
    /// The page that has solved a draft, until it has been cast as a friend's game will cast it.
    answer: Option<Page>,
    has_read: bool,
}

fn row_of(key: &str, stored: &Result<Stored, String>) -> ListedDraft {
    let (title, about) = match stored {
        Ok(Stored { blueprint, wins, .. }) => {
            let count = blueprint.things.iter().filter(|thing| !thing.entry().is_mark()).count();
            let state =
                if wins.are_of(blueprint) { tr!("building-won-ready-share") } else { tr!("building-not-yet-won") };
            (blueprint.card.shown_title(), tr!("building-things", count, state, credit = blueprint.card.credit()))
        }
        Err(problem) => (key, tr!("building-kept-but-cannot", problem)),
    };
    let picture = stored.as_ref().ok().and_then(|stored| picture_of(&stored.picture()?));
    let room = stored
        .as_ref()
        .ok()
        .and_then(|own| BuildPalette::get().rooms.iter().position(|room| room.id == own.blueprint.room));
    ListedDraft { key: key.into(), title: title.into(), about, room, picture }
}

/// The blueprint's own seed if its parts can be drawn together under that, or else the first one under which they can.
fn riddle_seed(blueprint: &Blueprint, world: &World) -> Result<u32, String> {
    let manager = SpellManager::of(world).map_err(|error| error.kind.to_string())?;
    let serves = |&seed: &u32| {
        let riddle = Riddle { seed: seed.into(), parts: blueprint.rules.lent.clone().into(), ..Riddle::default() };
        let (seed, catalogue) = (riddle.full_seed(), manager.catalogue());
        riddle.question().answer(&manager.net_of(seed, &catalogue.candidates_in(seed.edition), catalogue)).is_some()
    };
    let found = [blueprint.rules.seed].into_iter().chain(1..MOST_SEEDS).find(serves);
    found.ok_or_else(|| tr!("building-no-book-found").into())
}

impl Building {
    pub fn list(&mut self, towers: &Towers, cx: &mut Context) -> GameResult {
        self.built.read(towers.autosave.archive.store(), cx);
        let mut listed: Vec<_> =
            self.built.all.iter().filter(|(key, own)| key.starts_with(DRAFT) || own.is_err()).collect();
        listed.sort_by_key(|(_, stored)| std::cmp::Reverse(stored.as_ref().map_or(0, |stored| stored.changed)));
        self.rows = listed.into_iter().map(|(key, stored)| row_of(key, stored)).collect();
        if cx.screen() == Screen::Drafts {
            return Ok(());
        }
        cx.show(Screen::Drafts)
    }

    pub fn manage(&mut self, request: DraftsRequest, towers: &mut Towers, cx: &mut Context) -> GameResult {
        let row = |place: usize| self.rows.get(place).cloned().unwrap_or_default();
        match request {
            DraftsRequest::Back if matches!(cx.nav.previous(), Screen::Title | Screen::Paused) => {
                cx.show(cx.nav.previous())
            }
            DraftsRequest::Back => {
                match self.came_from.take().filter(|key| cx.sim.levels().get(key).is_some()) {
                    Some(key) => towers.play_level(key, cx),
                    None => {
                        // So that Continue does not lead back to the site.
                        cx.sim.send(Command::Travel(home_key(&cx.sim)));
                        cx.show(Screen::Title)
                    }
                }
            }
            DraftsRequest::New(room) => self.start(Blueprint::new(room), towers, cx),
            DraftsRequest::Open(place) => self.open(row(place).key, towers, cx),
            DraftsRequest::Remove(place) => {
                let text = tr!("building-remove-draft-cannot", title = row(place).title);
                cx.messages.ask(PendingAction::RemoveBuilt(row(place).key), text, tr!("building-remove"));
                Ok(())
            }
        }
    }

    pub fn start(&mut self, blueprint: Blueprint, towers: &mut Towers, cx: &mut Context) -> GameResult {
        let key = new_draft_key();
        self.built.add(&key, Stored::new(blueprint));
        self.open(key, towers, cx)
    }

    /// The one that is on the bench already keeps what can be undone.
    fn open(&mut self, key: String, towers: &mut Towers, cx: &mut Context) -> GameResult {
        let Some(stored) = self.built.get(&key) else { return self.list(towers, cx) };
        self.is_won = stored.wins.are_of(&stored.blueprint);
        if self.open.replace(key.clone()) != Some(key) {
            cx.screens.builder.open(stored.blueprint.clone(), cx.ui);
        }
        let here = &cx.sim.place().level;
        if cx.nav.is_entered() && !here.is_site() && !here.is_draft() {
            self.came_from = Some(here.key.clone());
        }
        towers.play_level(SITE.into(), cx)?;
        if cx.nav.is_entered() {
            return cx.show(Screen::Building);
        }
        Ok(())
    }

    pub fn remove(&mut self, key: &str, towers: &Towers, cx: &mut Context) {
        if let Err(error) = self.built.remove(key, towers.autosave.archive.store(), cx) {
            return cx.messages.say(Err(tr!("building-cannot-removed", error)));
        }
        self.open.take_if(|open| open == key);
        if cx.sim.place().level.key == key {
            cx.sim.send(Command::Travel(home_key(&cx.sim)));
        }
    }

    /// From a draft that is being tried, that is its bench. From anywhere else, it is the list.
    pub fn go_to_bench(&mut self, towers: &mut Towers, cx: &mut Context) -> GameResult {
        let level = &cx.sim.place().level;
        match (&self.answer, level.is_draft()) {
            (_, false) => self.list(towers, cx),
            (Some(page), _) if !cx.sim.is_proving() => {
                cx.sim.send(Command::Prove(Proof::Page(page.clone())));
                cx.show(Screen::Playing)
            }
            _ => self.open(level.key.clone(), towers, cx),
        }
    }

    pub fn grant(&mut self, request: BuildRequest, towers: &mut Towers, cx: &mut Context) -> GameResult {
        let refusal = match request {
            BuildRequest::Back => return self.list(towers, cx),
            BuildRequest::CloseCard => return cx.show(Screen::Building),
            BuildRequest::OpenCard => {
                cx.screens.builder.open_card(cx.ui);
                return cx.show(Screen::Card);
            }
            BuildRequest::Edit(edit) => {
                let terms = |cx: &Context| {
                    cx.screens
                        .builder
                        .bench
                        .as_ref()
                        .map(|own| (own.blueprint().card.clone(), own.blueprint().rules.clone()))
                };
                let (before, refusal) = (terms(cx), cx.screens.builder.edit(edit, &cx.sim).err());
                // Such an undo changes nothing that shows in the room.
                if cx.screen() == Screen::Building && before != terms(cx) {
                    cx.messages.say(Ok(tr!("building-card-changed").into()));
                }
                refusal
            }
            BuildRequest::Play => match self.make_ready(cx) {
                Ok(key) => return towers.play_level(key, cx),
                Err(refusal) => Some(refusal),
            },
            BuildRequest::Share
                if self.is_won && self.stored().is_some_and(|own| own.blueprint.card.title.is_empty()) =>
            {
                self.grant(BuildRequest::OpenCard, towers, cx)?;
                cx.messages.say(Ok(tr!("building-give-title-first").into()));
                None
            }
            BuildRequest::Share => self.share(towers, cx).err(),
        };
        refusal.into_iter().for_each(|refusal| cx.messages.say(Err(tr!("full-stop", text = refusal))));
        Ok(())
    }

    fn stored(&self) -> Option<&Stored> {
        self.built.get(self.open.as_ref()?)
    }

    /// Returns the key of the level that the open draft now is.
    fn make_ready(&mut self, cx: &mut Context) -> Result<String, String> {
        let (bench, key) =
            cx.screens.builder.bench.as_mut().zip(self.open.clone()).ok_or(tr!("building-no-draft-open"))?;
        bench.blueprint().objection_to_playing().map_or(Ok(()), Err)?;
        if bench.blueprint().rules.kind == Kind::Riddle {
            let seed = riddle_seed(bench.blueprint(), &cx.sim)?;
            bench.draft.change(None, |blueprint| Ok(std::mem::replace(&mut blueprint.rules.seed, seed)))?;
        }
        while bench.escape() {}
        self.keep_draft(cx);
        self.built.register(&key, cx);
        cx.sim.send(Command::ForgetDrafts);
        self.answer = None;
        Ok(key)
    }

    fn share(&mut self, towers: &mut Towers, cx: &mut Context) -> Result<(), String> {
        let stored = self.stored().filter(|_| self.is_won).ok_or(tr!("building-must-won-before"))?;
        let site = cx.screens.editor.site.as_deref();
        let linked = |own: Blueprint| blueprint_link(site, &own).map(|link| (own, link));
        let (whole, brief) =
            (linked(stored.wins.prove(&stored.blueprint))?, linked(stored.wins.prove_briefly(&stored.blueprint))?);
        let (blueprint, link) = if whole.1.len() >= CHAT_LIMIT && brief.1.len() < CHAT_LIMIT { brief } else { whole };
        let (key, mut shared) = (blueprint.key(), Stored::new(blueprint));
        shared.is_proved = true;
        shared.set_picture(&stored.picture().unwrap_or_default());
        if link.len() < CHAT_LIMIT {
            let said = match site {
                Some(_) => tr!("building-copied-link-send"),
                None => {
                    tr!("building-copied-code-which")
                }
            };
            cx.screens.editor.clipboard.copy_and_say(cx.ui, Ok((link, said.into())));
        } else {
            let name = format!("{}.txt", id_of(&format!("marginalia {}", shared.blueprint.card.title)));
            let said = towers.dialogs.hand_over(&name, link).map_err(|why| tr!("building-too-long-link-2", why))?;
            cx.messages.say(Ok(tr!("building-too-long-link", said)));
        }
        // So that friends' challenges find it.
        self.built.add(&key, shared);
        self.built.register(&key, cx);
        Ok(())
    }

    fn keep_draft(&mut self, cx: &Context) {
        let Some((bench, key)) = cx.screens.builder.bench.as_ref().zip(self.open.as_ref()) else { return };
        if self.built.get(key).is_some_and(|stored| stored.blueprint != *bench.blueprint()) {
            let is_won = self.built.change(key, |stored| {
                stored.blueprint.clone_from(bench.blueprint());
                stored.wins.are_of(&stored.blueprint)
            });
            self.is_won = is_won == Some(true);
        }
    }

    /// Call when a level has been won, or an examination has ended.
    pub fn note_win(&mut self, cx: &mut Context) {
        let level = &cx.sim.place().level;
        let Some((blueprint, victory)) = level.blueprint.as_ref().filter(|_| level.is_draft()).zip(cx.sim.victory())
        else {
            return;
        };
        if cx.sim.riddle().is_some() {
            self.answer = cx.sim.riddle_record().and_then(|record| Some(record.last()?.page.clone()));
        } else if let Some(Err(why)) =
            self.built.change(&level.key, |stored| stored.wins.add(blueprint, victory.attempt.clone()))
        {
            cx.screens.toasts.announce(tr!("building-win-cannot-shared"), &tr!("building-counts-nothing-since", why));
        }
    }

    /// Call when a proof has been played.
    pub fn note_proof(&mut self, has_won: bool, towers: &mut Towers, cx: &mut Context) -> GameResult {
        let level = cx.sim.place().level.clone();
        let Some((blueprint, page)) = level.blueprint.as_ref().filter(|_| level.is_draft()).zip(self.answer.take())
        else {
            return Ok(());
        };
        if has_won {
            self.built.change(&level.key, |stored| stored.wins.add_page(blueprint, page));
        }
        self.open(level.key, towers, cx)?;
        if !has_won {
            cx.messages.say(Err(tr!("building-page-does-not").into()));
        }
        Ok(())
    }

    /// Call each tick while a scene runs, before anything may ask for a built level.
    pub fn follow(&mut self, tilt: Vec2, towers: &Towers, cx: &mut Context) -> GameResult {
        if !std::mem::replace(&mut self.has_read, true) {
            self.built.read(towers.autosave.archive.store(), cx);
        }
        let is_on_site = cx.sim.place().level.is_site();
        // There is nothing to play there, as when a save was made while building.
        if is_on_site && cx.screen() == Screen::Playing && cx.nav.is_entered() && !cx.sim.level().is_in_transit() {
            return if self.open.is_some() { cx.show(Screen::Building) } else { self.list(towers, cx) };
        }
        let builder = &mut cx.screens.builder;
        let followed = match cx.nav.screen() {
            Screen::Building => builder.follow_room(cx.ui, tilt, &cx.sim),
            Screen::Card => builder.follow_card(cx.ui),
            _ => Ok(()),
        };
        followed.unwrap_or_else(|refusal| cx.messages.say(Err(tr!("full-stop", text = refusal))));
        if is_on_site {
            let view = builder.bench.as_ref().filter(|_| self.open.is_some()).map(|bench| bench.view());
            cx.sim.send(Command::ShowSite(view.unwrap_or_default()));
            self.keep_draft(cx);
        }
        Ok(())
    }
}
