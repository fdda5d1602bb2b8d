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
        self.build.label.set(
            ui,
            if world.place().level.is_draft() { tr!("pause-back-building") } else { tr!("pause-build-trial") },
        );
        let is_trial = self.to_scores.show(ui, world.trial().is_some());
        self.tidy.label.set(
            ui,
            if world.riddle().is_some() {
                tr!("pause-restart-riddle")
            } else if is_trial {
                tr!("pause-restart-trial")
            } else if is_away {
                tr!("pause-tidy-level")
            } else {
                tr!("pause-tidy-tower")
            },
        );
        self.seed.set(ui, &tr!("pause-towers-seed", full_seed = tower.full_seed()));
        self.copy_seed.label.set(ui, if has_links { tr!("pause-copy-link") } else { tr!("pause-copy") });
        if let Some(upgrade) = self.accept.show_for(ui, Upgrade::of(world)?) {
            self.accept.label.set(ui, &upgrade.label());
        }
        let controls: [(&[Action], &str); 11] = [
            (&[Forward, Left, Back, Right], tr!("pause-walk")),
            (&[Jump], tr!("pause-jump")),
            (&[Run], tr!("pause-run")),
            (&[Cast], tr!("pause-cast")),
            (&[Carry], tr!("pause-carry")),
            (&[Open], tr!("pause-open-close-book")),
            (&[Take], tr!("pause-take-up-put")),
            (&[Draw(Glyph::Ember), Draw(Glyph::Tide), Draw(Glyph::Gale)], tr!("pause-draw-glyph-open")),
            (&[Editor], tr!("pause-spell-editor")),
            (&[Journal], tr!("pause-journal")),
            (&[PreviousSpell, NextSpell], tr!("pause-choose-saved-spell")),
        ];
        let keys = |actions: &[Action]| actions.iter().map(|&action| world.label(action)).collect::<Vec<_>>().join(" ");
        let bound = controls
            .map(|(actions, deed)| (keys(actions), deed))
            .into_iter()
            .chain(
                [
                    (Action::Command, tr!("pause-set-off-waiting")),
                    (Action::Undo, tr!("pause-undo-last-cast")),
                    (Action::Clip, tr!("pause-save-last-8")),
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
