use super::{calendar, links::typed_seed, towers::ListedTower};
use crate::levels::Day;
use crate::sim::world::Mode;
use crate::widgets::{widgets, Button, Captioned, Click, Entry, Label, Widget};
use fyrox::gui::UserInterface;
use spellcraft::tower::{Seed, NEWEST_EDITION};
use spellcraft::tr;

widgets! {
    pub(crate) struct Title: Widget { loading: Label, release: Label, pub languages: super::languages::LanguagePicker, pub choices: Choices }
    pub(crate) struct Choices: Widget {
        riddle: Continue,
        r#continue: Continue,
        apprentice: Button,
        archmage: Button,
        days: Widget,
        today: Button,
        to_calendar: Button,
        prompt: Widget,
        pub seed_box: Entry,
        older: Older,
        to_levels: Button,
        build: Button,
        to_towers: Button,
        to_settings: Button,
        quit: Button,
    }
    struct Continue: Button { about: Label }
    struct Older: Widget { text: Label, newest: Captioned }
}

pub(crate) enum TitleRequest {
    Continue,
    Found(Mode),
    Riddle,
    Calendar,
    Today,
    UseNewestEdition,
    Levels,
    Build,
    Towers,
    Settings,
    Quit,
}

impl Title {
    pub fn request(&self, click: &Click) -> Option<TitleRequest> {
        let choices = &self.choices;
        click.pick([
            (&choices.r#continue, TitleRequest::Continue),
            (&choices.apprentice, TitleRequest::Found(Mode::Apprentice)),
            (&choices.archmage, TitleRequest::Found(Mode::Archmage)),
            (&choices.riddle, TitleRequest::Riddle),
            (&choices.to_calendar, TitleRequest::Calendar),
            (&choices.today, TitleRequest::Today),
            (&choices.older.newest, TitleRequest::UseNewestEdition),
            (&choices.to_levels, TitleRequest::Levels),
            (&choices.build, TitleRequest::Build),
            (&choices.to_towers, TitleRequest::Towers),
            (&choices.to_settings, TitleRequest::Settings),
            (&choices.quit, TitleRequest::Quit),
        ])
    }

    fn older_seed(&self, ui: &UserInterface) -> Option<Seed> {
        typed_seed(&self.choices.seed_box.typed(ui))?.ok().filter(|seed| seed.edition < NEWEST_EDITION)
    }

    pub fn use_newest_edition(&self, ui: &UserInterface) {
        let newest = self.older_seed(ui).map(|seed| Seed::new(seed.number, NEWEST_EDITION));
        if let Some(seed) = newest {
            self.choices.seed_box.set(ui, &seed.to_string());
        }
    }

    /// `failure` is why the level could not be loaded, and `last` the tower that was played last.
    pub fn refresh(&self, ui: &UserInterface, is_loading: bool, failure: Option<&str>, last: Option<&ListedTower>) {
        self.release.set(ui, &tr!("title-release", version = env!("CARGO_PKG_VERSION")));
        self.loading.show(ui, is_loading);
        if let Some(failure) = failure {
            self.loading.set(ui, failure);
        }
        let choices = &self.choices;
        // On a phone they are not on the panel.
        choices.days.show(ui, !is_loading);
        if !choices.show(ui, !is_loading) {
            return;
        }
        if let Some(last) = choices.r#continue.show_for(ui, last) {
            let summary = last.summary().filter(|_| last.listing.problem.is_none());
            choices.r#continue.about.set(ui, summary.as_deref().unwrap_or(tr!("title-save-cannot-read")));
        }
        if let Some(seed) = choices.older.show_for(ui, self.older_seed(ui)) {
            choices.older.text.set(ui, &tr!("title-seed-edition-harder", edition = seed.edition));
            choices.older.newest.label.set(ui, &tr!("title-use-edition", newest_edition = NEWEST_EDITION));
        }
        let today = Day::today();
        let about = match calendar::progress(today, last.and_then(|last| last.listing.tower.as_ref())) {
            Some((true, pages)) => tr!("title-solved", pages),
            Some((false, pages)) => tr!("title-far", pages),
            None => tr!("title-five-minutes-book").into(),
        };
        choices.riddle.about.set(ui, &tr!("date-today", day = today.0.day(), month = u8::from(today.0.month()), about));
        choices.prompt.show(ui, choices.seed_box.typed(ui).is_empty());
        choices.quit.show(ui, cfg!(not(target_arch = "wasm32")));
    }
}
