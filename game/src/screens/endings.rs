//! The screens of the wizard's death, and of the game's ending.

use crate::sim::world::{Action, EndingText, Tower, World};
use crate::widgets::{widgets, Button, Captioned, Click, Label, Widget};
use fyrox::gui::UserInterface;
use spellcraft::tr;

widgets! {
    pub(crate) struct Death: Widget { cause: Label, discoveries: Label, wake: Button, undo: Captioned }
    pub(crate) struct Ending: Widget {
        by_the_door: Widget,
        epilogue: EpiloguePanel,
        discoveries: Label,
        deaths: Label,
        resume: Button,
        tidy: Button,
        go_home: Button,
    }
    struct EpiloguePanel: Widget { heading: Label, text: Label }
}

pub(crate) enum EndingRequest {
    Resume,
    Tidy,
    Undo,
    GoHome,
}

fn discoveries(tower: &Tower) -> String {
    tr!("endings-discovered-parts-magic", parts_found = tower.parts_found(), count = tower.parts.len())
}

impl Death {
    pub fn request(&self, click: &Click) -> Option<EndingRequest> {
        click.pick([(&self.wake, EndingRequest::Tidy), (&self.undo, EndingRequest::Undo)])
    }

    pub fn refresh(&self, ui: &UserInterface, cause: &str, world: &World) {
        let (tower, key) = (world.tower(), world.shortcut(Action::Undo));
        if self.undo.show(ui, world.can_undo()) {
            self.undo.label.set(ui, &super::text::with_key(tr!("endings-undo-last-cast"), key));
        }
        self.cause.set(ui, &tr!("endings-died", cause = spellcraft::tower::cause_in_words(cause)));
        self.discoveries.set(ui, &discoveries(tower));
    }
}

impl Ending {
    pub fn request(&self, click: &Click) -> Option<EndingRequest> {
        click.pick([
            (&self.resume, EndingRequest::Resume),
            (&self.tidy, EndingRequest::Tidy),
            (&self.go_home, EndingRequest::GoHome),
        ])
    }

    /// `epilogue` is an ending that is not the door's.
    pub fn refresh(&self, ui: &UserInterface, epilogue: Option<&EndingText>, world: &World) {
        let (tower, is_away) = (world.tower(), world.place().is_away);
        self.by_the_door.show(ui, epilogue.is_none());
        self.tidy.show(ui, epilogue.is_some() && !is_away);
        self.go_home.show(ui, is_away);
        if let Some(EndingText { title, text }) = self.epilogue.show_for(ui, epilogue) {
            self.epilogue.heading.set(ui, title);
            self.epilogue.text.set(ui, text);
        }
        self.discoveries.set(ui, &discoveries(tower));
        self.deaths.set(
            ui,
            &tr!("endings-deaths-along-way", deaths = tower.deaths.values().copied().map(u64::from).sum::<u64>()),
        );
    }
}
