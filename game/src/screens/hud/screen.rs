use super::{
    aim::Aim,
    hotbar::{Hotbar, HotbarSlot},
    markers::{show_the_way, Advice, NumberRow, Numbers, Pointer},
    page::PageTools,
    revision::Revision,
    spell_card::SpellCard,
    vitals::{list_statuses, HealthBar, Pain, ProgressBar, StatusRow},
};
use crate::prelude::*;
use crate::screens::{guide, prompts::Prompt};
use crate::sim::{
    spells::SpellManager,
    world::{Action, Mode, World},
};
use crate::widgets::{widgets, Click, List, Widget};
use fyrox::gui::UserInterface;
use spellcraft::glyph::Glyph;

widgets! {
    pub(crate) struct HudWidgets: Widget {
        pain: Widget,
        slowed: Widget,
        vitals: Widget,
        health: HealthBar,
        statuses: List<StatusRow>,
        progress: ProgressBar,
        aim: Aim,
        page: PageTools,
        spell: SpellCard,
        hotbar: List<HotbarSlot>,
        books: List<Prompt>,
        numbers: List<NumberRow>,
        guide: Advice,
        pointer: Pointer,
    }
}

pub(crate) enum HudRequest {
    PickGlyph(Glyph),
    /// The spell on a key.
    Choose(usize),
}

#[derive(Default)]
pub(crate) struct Hud {
    pub widgets: HudWidgets,
    pub numbers: Numbers,
    hotbar: Hotbar,
    pain: Pain,
    revision: Revision,
}

impl Hud {
    pub fn request(&self, click: &Click) -> Option<HudRequest> {
        let chosen = || self.hotbar.clicked_key(&self.widgets.hotbar, click).map(HudRequest::Choose);
        self.widgets.page.clicked_glyph(click).map(HudRequest::PickGlyph).or_else(chosen)
    }

    /// For when the spells on the keys may have changed.
    pub fn forget_keys(&mut self) {
        self.hotbar = Hotbar::default();
    }

    /// The panel of health and lasting effects.
    pub fn vitals(&self) -> Widget {
        self.widgets.vitals
    }

    pub fn leave_level(&mut self) {
        (self.numbers, self.hotbar, self.pain) = Default::default();
    }

    /// `has_discovery` is whether a notice tells of one.
    pub fn refresh(
        &mut self,
        ui: &mut UserInterface,
        world: &World,
        needs_click: bool,
        has_discovery: bool,
    ) -> GameResult {
        let (hud, player) = (&mut self.widgets, world.player());
        if let Some(wizard) = world.thing(player.body) {
            self.pain.refresh(ui, hud.pain, wizard.health, world);
            hud.health.show(ui, wizard.health < *wizard.spec.maximum || !wizard.statuses.is_empty());
            hud.health.fill.set_fill(ui, wizard.health / *wizard.spec.maximum);
            hud.health.number.set(ui, &wizard.health.ceil().to_string());
            list_statuses(ui, &mut hud.statuses, &wizard.statuses, SpellManager::of(world)?.catalogue());
        }
        hud.statuses.show(ui, player.open_book.is_none());
        // On a phone, the glyphs are where it would be.
        let has_room = !world.is_touched() || player.open_book.is_none();
        if hud.progress.show(ui, world.tower().mode == Mode::Apprentice && world.trial().is_none() && has_room) {
            hud.progress.refresh(ui, world)?;
        }
        if hud.aim.show(ui, player.is_free()) {
            hud.aim.refresh(ui, world, needs_click);
        }
        if hud.page.show(ui, player.open_book.is_some()) {
            hud.page.refresh(ui, world)?;
        }
        if hud.hotbar.show(ui, player.is_free() && world.riddle().is_none()) {
            self.hotbar.refresh(ui, &mut hud.hotbar, world)?;
        }
        if hud.books.show(ui, player.is_free()) {
            match world.riddle() {
                Some(_) => hud.books.prompt(ui, &[(Action::Journal, tr!("hud-pages-far"))], world),
                None => hud.books.prompt(
                    ui,
                    &[(Action::Editor, tr!("hud-spell-editor")), (Action::Journal, tr!("hud-journal"))],
                    world,
                ),
            }
        }
        hud.slowed.show(ui, world.clock().scale < 1.0);
        let size = hud.size(ui);
        self.numbers.refresh(ui, &mut hud.numbers, size, world);
        let has_room = !(has_discovery && player.is_free()) && guide::note_in_view(world).is_none();
        show_the_way(ui, &hud.guide, &hud.pointer, size, has_room, world);
        hud.spell.changes.say(ui, self.revision.follow(world)?.as_deref());
        hud.spell.refresh(ui, world)
    }
}
