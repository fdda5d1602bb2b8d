//! The list of levels. It shows over the title screen or the pause screen.

use crate::widgets::{widgets, Button, Captioned, Click, Label, List, Picture, Widget};
use fyrox::{gui::UserInterface, resource::texture::TextureResource};
use spellcraft::{language::translated, tr};

widgets! {
    pub(crate) struct LevelList: Widget { list: List<LevelRow>, install: Button, back: Button }
    struct LevelRow: Widget {
        picture: Picture,
        name: Label,
        by: Label,
        about: Label,
        progress: Label,
        play: Captioned,
        copy: Button,
        remove: Button,
    }
}

/// A level as the list shows it, or an installed pack that cannot be read.
#[derive(Clone, Default)]
pub(crate) struct ListedLevel {
    pub key: Option<String>,
    /// The id of its pack.
    pub pack: Option<String>,
    pub title: String,
    pub by: String,
    pub about: String,
    pub progress: String,
    pub is_current: bool,
    /// Whether it is made from a blueprint.
    pub is_built: bool,
    pub picture: Option<TextureResource>,
}

/// A number is a place in the list.
pub(crate) enum LevelsRequest {
    Back,
    Install,
    Play(usize),
    Copy(usize),
    Remove(usize),
}

impl LevelList {
    pub fn request(&self, click: &Click) -> Option<LevelsRequest> {
        use LevelsRequest::*;
        let in_row = |place, row: &LevelRow| {
            click.pick([(&row.play, Play(place)), (&row.copy, Copy(place)), (&row.remove, Remove(place))])
        };
        click.pick([(&self.back, Back), (&self.install, Install)]).or_else(|| self.list.find(in_row))
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, levels: &[ListedLevel]) {
        self.list.fill(ui, levels, |ui, row, level| {
            let picture = level.picture.as_ref().filter(|picture| picture.is_ok());
            row.picture.show(ui, picture.is_some());
            row.picture.set(ui, picture);
            let [title, about] =
                [&level.title, &level.about].map(|own| if level.is_built { own } else { translated("level", own) });
            row.name.set(ui, title);
            for (label, text) in [(row.by, &*level.by), (row.about, about), (row.progress, &level.progress)] {
                label.say(ui, Some(text).filter(|text| !text.is_empty()));
            }
            row.play.show(ui, level.key.is_some());
            row.play.label.set(ui, if level.is_current { tr!("levels-go") } else { tr!("levels-play") });
            row.copy.show(ui, level.is_built);
            row.remove.show(ui, level.pack.is_some() || level.is_built);
        });
    }
}
