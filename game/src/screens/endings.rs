//! The screens of the wizard's death, and of the game's ending.

use crate::{
    widgets::{widgets, Button, Click, Label, Widget},
    world::TowerState,
};
use fyrox::gui::UserInterface;

widgets! {
    pub(crate) struct Death: Widget { cause: Label, discoveries: Label, wake: Button }
    pub(crate) struct Ending: Widget {
        by_the_door: Widget,
        epilogue: Epilogue,
        discoveries: Label,
        deaths: Label,
        resume: Button,
        tidy: Button,
    }
    struct Epilogue: Widget { heading: Label, text: Label }
}

pub(crate) enum EndingRequest {
    Resume,
    Tidy,
}

fn discoveries(tower: &TowerState) -> String {
    format!("You have discovered {} of the {} parts of magic.", tower.discoveries.len(), tower.parts.len())
}

impl Death {
    pub fn request(&self, click: &Click) -> Option<EndingRequest> {
        click.pick([(&self.wake, EndingRequest::Tidy)])
    }

    pub fn refresh(&self, ui: &UserInterface, cause: &str, tower: &TowerState) {
        self.cause.set(ui, &format!("You died of {cause}"));
        self.discoveries.set(ui, &discoveries(tower));
    }
}

impl Ending {
    pub fn request(&self, click: &Click) -> Option<EndingRequest> {
        click.pick([(&self.resume, EndingRequest::Resume), (&self.tidy, EndingRequest::Tidy)])
    }

    /// `epilogue` is the title and the text of an ending that is not the door's.
    pub fn refresh(&self, ui: &UserInterface, epilogue: Option<&(String, String)>, tower: &TowerState) {
        self.by_the_door.show(ui, epilogue.is_none());
        self.tidy.show(ui, epilogue.is_some());
        if let Some((title, text)) = self.epilogue.show_for(ui, epilogue) {
            self.epilogue.heading.set(ui, title);
            self.epilogue.text.set(ui, text);
        }
        self.discoveries.set(ui, &discoveries(tower));
        self.deaths.set(ui, &format!("Deaths along the way: {}", tower.deaths.values().sum::<u32>()));
    }
}
