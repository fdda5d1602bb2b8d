//! The stick and the buttons for playing by touch.

use crate::prelude::*;
use crate::screens::{examination, guide};
use crate::sim::{
    books::Spellbook,
    spells::SpellManager,
    world::{Action, World},
};
use crate::widgets::{widgets, Captioned, Widget};
use fyrox::gui::UserInterface;

/// How much of a button or the stick shows while no finger is on it.
const AT_REST: f32 = 0.85;

widgets! {
    pub(crate) struct Thumbs: Widget {
        stick: Stick,
        cast: Captioned,
        jump: Captioned,
        carry: Captioned,
        open: Captioned,
        take: Captioned,
        command: Captioned,
        seal: Captioned,
        erase: Eraser,
        skip: Captioned,
        hint: Captioned,
        restart: Captioned,
        stop: Captioned,
        clip: Captioned,
        undo: Captioned,
        to_journal: Captioned,
        to_editor: Captioned,
        menu: Captioned,
        build: Captioned,
    }
    pub(crate) struct Stick: Widget { knob: Widget }
    struct Eraser: Captioned { picked: Widget }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Thumb {
    Does(Action),
    Erase,
    Menu,
}

/// What the fingers are doing.
pub(crate) struct Grip {
    pub pressed: Vec<Thumb>,
    pub erases: bool,
    /// The stick's middle, in the screens' units, and its tilt.
    pub stick: Option<(Vec2, Vec2)>,
}

impl Stick {
    /// With no tilt, no thumb is on it.
    pub fn lean(&self, ui: &UserInterface, tilt: Option<Vec2>) {
        let (size, lean) = (self.size(ui), tilt.unwrap_or_default());
        self.knob.place(ui, (size - self.knob.size(ui)) / 2.0 + Vec2::new(lean.x, -lean.y) * size.x * 0.3);
        self.set_opacity(ui, if tilt.is_some() { 1.0 } else { AT_REST });
    }
}

impl Thumbs {
    fn all(&self) -> [(&Captioned, Thumb); 18] {
        let act = Thumb::Does;
        [
            (&self.cast, act(Action::Cast)),
            (&self.jump, act(Action::Jump)),
            (&self.carry, act(Action::Carry)),
            (&self.open, act(Action::Open)),
            (&self.take, act(Action::Take)),
            (&self.command, act(Action::Command)),
            (&self.seal, act(Action::Open)),
            (&self.erase, Thumb::Erase),
            (&self.skip, act(Action::Skip)),
            (&self.hint, act(Action::Skip)),
            (&self.restart, act(Action::Restart)),
            (&self.stop, act(Action::Restart)),
            (&self.clip, act(Action::Clip)),
            (&self.undo, act(Action::Undo)),
            (&self.to_journal, act(Action::Journal)),
            (&self.to_editor, act(Action::Editor)),
            (&self.menu, Thumb::Menu),
            (&self.build, act(Action::Build)),
        ]
    }

    pub fn at(&self, ui: &UserInterface, pixel: Vec2) -> Option<Thumb> {
        self.all().into_iter().find(|(button, _)| button.covers(ui, pixel)).map(|(_, thumb)| thumb)
    }

    /// The words on the button for something, which the hints call it by.
    pub fn label(&self, ui: &UserInterface, action: Action) -> Option<String> {
        let own = self.all().into_iter().filter(|(_, thumb)| *thumb == Thumb::Does(action));
        own.min_by_key(|(button, _)| !button.is_showing(ui)).map(|(button, _)| button.label.text(ui))
    }

    pub fn refresh(&self, ui: &UserInterface, grip: &Grip, world: &World) -> GameResult {
        let (player, manager) = (world.player(), SpellManager::of(world)?);
        let (is_watching, is_reading) = (world.is_replay(), player.open_book.is_some());
        let (is_free, trial) = (player.is_free() && !is_watching, world.trial());
        let sees_book = player.looked_at.is_some_and(|node| Spellbook::of(world, node).is_ok());
        let deed = world.deed();
        let has_hint =
            trial.is_some_and(|trial| world.hints_shown() < trial.hints.iter().filter(|hint| !hint.is_empty()).count());
        let examiners_keys = examination::keys(world);
        let examiners = |action| examiners_keys.iter().find(|(own, _)| *own == action).map(|(_, deed)| *deed);
        let shown = [
            (&self.cast, is_free),
            (&self.jump, is_free),
            (&self.carry, is_free),
            (&self.open, is_free && (deed.is_some() || sees_book || player.held_book.is_some())),
            (
                &self.take,
                is_free && (sees_book || player.held_book.is_some() || world.own_book(world.player()).is_some()),
            ),
            (
                &self.command,
                examiners(Action::Command).is_some()
                    || (is_free && manager.runtime().awaits_command(manager.catalogue())),
            ),
            (&self.seal, is_reading && !is_watching),
            (&*self.erase, is_reading && !is_watching),
            (&self.skip, is_free && guide::next_step(world).is_some()),
            (&self.hint, examiners(Action::Skip).is_some() || (is_free && has_hint)),
            (&self.restart, is_free && trial.is_some_and(|trial| !trial.is_examination())),
            (&self.stop, is_watching),
            (&self.clip, is_watching && !world.is_unseen()),
            (&self.undo, is_free && world.can_undo()),
            (&self.to_journal, is_free),
            (&self.to_editor, is_free && world.riddle().is_none()),
            (&self.menu, is_free),
            (&self.build, is_free && world.place().level.is_draft()),
        ];
        shown.into_iter().for_each(|(button, is_shown)| _ = button.show(ui, is_shown));
        for (button, thumb) in self.all() {
            button.set_opacity(ui, if grip.pressed.contains(&thumb) { 1.0 } else { AT_REST });
        }
        self.cast.label.set(ui, examiners(Action::Cast).unwrap_or(tr!("thumbs-cast")));
        self.command.label.set(ui, examiners(Action::Command).unwrap_or(tr!("thumbs-set-off")));
        self.hint.label.set(ui, examiners(Action::Skip).unwrap_or(tr!("thumbs-hint")));
        self.open.label.set(ui, deed.unwrap_or(tr!("thumbs-open")));
        self.take.label.set(ui, if player.held_book.is_some() { tr!("thumbs-put-down") } else { tr!("thumbs-take") });
        self.erase.picked.show(ui, grip.erases);

        let (stick, size) = (&self.stick, self.stick.size(ui));
        if stick.show(ui, is_free || is_watching) {
            let home = Vec2::new(size.x, self.size(ui).y - size.y * 0.75);
            let (middle, tilt) = grip.stick.unwrap_or((home, Vec2::zeros()));
            stick.place(ui, middle - size / 2.0);
            stick.lean(ui, grip.stick.map(|_| tilt));
        }
        Ok(())
    }
}
