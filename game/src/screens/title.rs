use super::towers::summary;
use crate::{
    saves::Listing,
    widgets::{widgets, Button, Click, Entry, Label, Widget},
    world::Mode,
};
use fyrox::gui::UserInterface;

widgets! {
    pub(crate) struct Title: Widget { loading: Label, pub choices: Choices }
    pub(crate) struct Choices: Widget {
        r#continue: Continue,
        apprentice: Button,
        archmage: Button,
        prompt: Widget,
        pub seed_box: Entry,
        to_levels: Button,
        to_towers: Button,
        to_settings: Button,
        quit: Button,
    }
    struct Continue: Button { about: Label }
}

pub(crate) enum TitleRequest {
    Continue,
    Found(Mode),
    Levels,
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
            (&choices.to_levels, TitleRequest::Levels),
            (&choices.to_towers, TitleRequest::Towers),
            (&choices.to_settings, TitleRequest::Settings),
            (&choices.quit, TitleRequest::Quit),
        ])
    }

    /// `failure` is why the level could not be loaded, and `last` the tower that was played last.
    pub fn refresh(&self, ui: &UserInterface, is_loading: bool, failure: Option<&str>, last: Option<&Listing>) {
        self.loading.show(ui, is_loading);
        failure.into_iter().for_each(|failure| self.loading.set(ui, failure));
        let choices = &self.choices;
        if !choices.show(ui, !is_loading) {
            return;
        }
        match choices.r#continue.show_for(ui, last) {
            Some(Listing { tower: Some(tower), problem: None, .. }) => {
                choices.r#continue.about.set(ui, &summary(tower))
            }
            Some(_) => choices.r#continue.about.set(ui, "Its save cannot be read. See what can be done"),
            None => {}
        }
        choices.prompt.show(ui, choices.seed_box.typed(ui).is_empty());
        choices.quit.show(ui, cfg!(not(target_arch = "wasm32")));
    }
}
