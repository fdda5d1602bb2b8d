use super::{prompts::Prompt, Upgrade};
use crate::prelude::*;
use crate::sim::world::{Action, World};
use crate::widgets::{widgets, Button, Captioned, Click, Label, List, Widget};
use fyrox::gui::UserInterface;
use spellcraft::glyph::Glyph;

widgets! {
    pub(crate) struct Pause: Widget {
        resume: Button,
        tidy: Captioned,
        to_scores: Button,
        to_levels: Button,
        build: Captioned,
        go_home: Button,
        to_settings: Button,
        export: Button,
        to_title: Button,
        accept: Captioned,
        quit: Button,
        controls: List<Prompt>,
        seed: Label,
        copy_seed: Captioned,
    }
}

pub(crate) enum PauseRequest {
    Resume,
    Tidy,
    Scores,
    Levels,
    Build,
    GoHome,
    Settings,
    Export,
    Title,
    Upgrade,
    Quit,
    CopySeed,
}

impl Pause {
    pub fn request(&self, click: &Click) -> Option<PauseRequest> {
        use PauseRequest::*;
        click.pick([
            (&self.resume, Resume),
            (&self.tidy, Tidy),
            (&self.to_scores, Scores),
            (&self.to_levels, Levels),
            (&self.build, Build),
            (&self.go_home, GoHome),
            (&self.to_settings, Settings),
            (&self.export, Export),
            (&self.to_title, Title),
            (&self.accept, PauseRequest::Upgrade),
            (&self.quit, Quit),
            (&self.copy_seed, CopySeed),
        ])
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, world: &World, has_links: bool) -> GameResult {
        use Action::*;
        let tower = world.tower();
        self.quit.show(ui, cfg!(not(target_arch = "wasm32")));
        let is_away = world.place().is_away;
        self.go_home.show(ui, is_away);
        self.build.label.set(ui, if world.place().level.is_draft() { "Back to building" } else { "Build a trial" });
        let is_trial = self.to_scores.show(ui, world.trial().is_some());
        self.tidy.label.set(
            ui,
            if world.riddle().is_some() {
                "Restart the riddle"
            } else if is_trial {
                "Restart the trial"
            } else if is_away {
                "Tidy this level"
            } else {
                "Tidy the tower"
            },
        );
        self.seed.set(ui, &format!("This tower's seed is {}", tower.full_seed()));
        self.copy_seed.label.set(ui, if has_links { "Copy a link" } else { "Copy" });
        if let Some(upgrade) = self.accept.show_for(ui, Upgrade::of(world)?) {
            self.accept.label.set(ui, &upgrade.label());
        }
        let controls: [(&[Action], &str); 11] = [
            (&[Forward, Left, Back, Right], "Walk"),
            (&[Jump], "Jump"),
            (&[Run], "Run"),
            (&[Cast], "Cast"),
            (&[Carry], "Carry"),
            (&[Open], "Open or close a book"),
            (&[Take], "Take up or put down a book"),
            (&[Draw(Glyph::Ember), Draw(Glyph::Tide), Draw(Glyph::Gale)], "Draw a glyph on the open page"),
            (&[Editor], "Spell editor"),
            (&[Journal], "Journal"),
            (&[PreviousSpell, NextSpell], "Choose a saved spell"),
        ];
        let keys = |actions: &[Action]| actions.iter().map(|&action| world.label(action)).collect::<Vec<_>>().join(" ");
        let bound = controls
            .map(|(actions, deed)| (keys(actions), deed))
            .into_iter()
            .chain(
                [
                    (Action::Command, "Set off waiting spells"),
                    (Action::Undo, "Undo the last cast"),
                    (Action::Clip, "Save the last 8 seconds"),
                ]
                .map(|(order, deed)| (world.label(order).into(), deed)),
            )
            .filter(|(keys, _)| !keys.trim().is_empty());
        self.controls.fill(ui, bound, |ui, row, (keys, deed)| {
            row.key.set(ui, &keys);
            row.deed.set(ui, deed);
        });
        Ok(())
    }
}
