//! The wizard's health, lasting effects and progress.

use crate::prelude::*;
use crate::sim::{
    spells::{Catalogue, SpellManager},
    world::{Statuses, World},
};
use crate::widgets::{widgets, Label, List, Picture, Widget};
use fyrox::gui::UserInterface;

/// How red the view's edges turn for each point of damage, and how fast that fades each second.
const PAIN_PER_DAMAGE: f32 = 0.06;

const PAIN_FADE: f32 = 1.2;

widgets! {
    pub(crate) struct HealthBar: Widget { pub fill: Widget, pub number: Label }
    pub(crate) struct StatusRow: Widget { icon: Picture, name: Label }
    pub(crate) struct ProgressBar: Widget { found: Label, goal: Label, fill: Widget }
}

/// How red the view's edges are.
#[derive(Default)]
pub struct Pain {
    last_health: f32,
    level: f32,
}

impl Pain {
    pub fn refresh(&mut self, ui: &UserInterface, edges: Widget, health: f32, world: &World) {
        let lost = (std::mem::replace(&mut self.last_health, health) - health).max(0.0);
        let least = if lost > 0.0 { 0.3 } else { 0.0 };
        self.level = (self.level + lost * PAIN_PER_DAMAGE - PAIN_FADE * world.clock().real_dt()).clamp(least, 1.0);
        if edges.show(ui, self.level > 0.0) {
            edges.set_opacity(ui, self.level * if world.settings().reduced_flashes { 0.3 } else { 1.0 });
        }
    }
}

pub fn list_statuses(ui: &mut UserInterface, rows: &mut List<StatusRow>, statuses: &Statuses, catalogue: &Catalogue) {
    // A state goes by an effect's id, whether or not the level has that effect.
    let borne = statuses.ids().into_iter().filter_map(|id| Some((catalogue.get(&id).ok()?.card(), id)));
    rows.fill(ui, borne, |ui, row, (card, id)| {
        let seconds = statuses.seconds_left(&id).ceil();
        row.icon.set_tinted(ui, card.icon.as_ref(), *card.colour);
        row.name.set(
            ui,
            &if seconds.is_finite() {
                tr!("hud-effect-seconds", name = translated("part", &card.name), seconds)
            } else {
                translated("part", &card.name).to_owned()
            },
        );
    });
}

impl ProgressBar {
    pub fn refresh(&self, ui: &UserInterface, world: &World) -> GameResult {
        let tower = world.tower();
        let (found, progress) = (tower.parts_found(), SpellManager::of(world)?.progress(world));
        self.found.set(ui, &tr!("hud-discovered", found, count = tower.parts.len()));
        let (share, goal) = match (progress.discoveries, progress.seals, world.broken_seals()) {
            (Some(stretch), ..) => (
                (found - stretch.start) as f32 / stretch.len() as f32,
                tr!("hud-more-new-glyph", count = stretch.end - found),
            ),
            (None, Some(stretch), broken) => (
                (broken - stretch.start) as f32 / stretch.len() as f32,
                tr!("hud-seals-new-glyph", count = stretch.end - broken),
            ),
            (None, None, _) => (1.0, tr!("hud-every-glyph-yours").to_owned()),
        };
        self.goal.set(ui, &goal);
        self.fill.set_fill(ui, share);
        Ok(())
    }
}
