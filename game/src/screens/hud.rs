use super::{hotbar::Hotbar, markers::Markers, page, panel::Panel, prompts, spell_card};
use crate::{
    engine::prelude::*,
    spells::SpellManager,
    world::{Action, Mode, World},
};

/// How red the view's edges turn for each point of damage, and how fast that fades each second.
const PAIN_PER_DAMAGE: f32 = 0.06;
const PAIN_FADE: f32 = 1.2;

/// All that is drawn over the world during play.
#[derive(Default)]
pub struct Hud {
    pub markers: Markers,
    pub hotbar: Hotbar,
    pub icons: super::emblems::Icons,
    last_health: f32,
    pain: f32,
}

impl Hud {
    pub fn refresh(&mut self, mut hud: Panel, world: &World, needs_click: bool) -> GameResult {
        let player = &world.session.player;
        self.health(&mut hud, world)?;
        if let Some(bar) = hud.shown_if("progress", world.session.tower.mode == Mode::Apprentice)? {
            progress(bar, world)?;
        }
        if let Some(aim) = hud.shown_if("aim", player.is_free())? {
            prompts::refresh(aim, world, needs_click)?;
        }
        if let Some(page) = hud.shown_if("page", player.open_book.is_some())? {
            page::refresh(page, world)?;
        }
        hud.shown_if("hotbar", player.is_free())?.map_or(Ok(()), |bar| self.hotbar.refresh(bar, world, &self.icons))?;
        if let Some(books) = hud.shown_if("books", player.is_free())? {
            prompts::list(books, &[(Action::Editor, "Spell editor"), (Action::Journal, "Journal")], world)?;
        }
        hud.shown_if("slowed", world.session.clock.scale < 1.0)?;
        self.markers.refresh(&mut hud, world)?;
        spell_card::refresh(&mut hud, world, &self.icons)
    }

    fn health(&mut self, hud: &mut Panel, world: &World) -> GameResult {
        let Some(wizard) = world.thing(world.session.player.body) else {
            return Ok(());
        };
        let lost = (std::mem::replace(&mut self.last_health, wizard.health) - wizard.health).max(0.0);
        let least = if lost > 0.0 { 0.3 } else { 0.0 };
        self.pain = (self.pain + lost * PAIN_PER_DAMAGE - PAIN_FADE * world.session.clock.real_dt()).clamp(least, 1.0);
        if let Some(edges) = hud.shown_if("pain", self.pain > 0.0)? {
            edges.set_opacity(self.pain * if world.session.comfort.reduced_flashes { 0.3 } else { 1.0 });
        }

        let mut health = hud.child("health")?;
        health.set_fill("fill", wizard.health / *wizard.spec.maximum)?;
        health.set_text("number", &wizard.health.ceil().to_string())?;
        let catalogue = SpellManager::of(world)?.catalogue();
        // A state goes by an effect's id, whether or not the level has that effect.
        let borne = wizard.statuses.ids().into_iter().filter_map(|id| Some((catalogue.get(&id).ok()?.card(), id)));
        hud.child("statuses")?.rows(borne, |mut row, (card, id)| {
            let seconds = wizard.statuses.seconds_left(&id).ceil();
            row.set_picture("icon", card.icon.as_ref())?;
            row.set_colour("icon", *card.colour)?;
            row.set_text(
                "name",
                &if seconds.is_finite() { format!("{}  {seconds} s", *card.name) } else { card.name.to_string() },
            )
        })
    }
}

fn progress(mut bar: Panel, world: &World) -> GameResult {
    let tower = &world.session.tower;
    let (found, progress) = (tower.discoveries.len(), SpellManager::of(world)?.progress(world.session));
    bar.set_text("found", &format!("Discovered {found} of {}", tower.parts.len()))?;
    let (share, goal) = match (progress.discoveries, progress.seals, world.session.broken_seals()) {
        (Some(stretch), ..) => (
            (found - stretch.start) as f32 / stretch.len() as f32,
            format!("{} more to a new glyph", stretch.end - found),
        ),
        (None, Some(stretch), broken) => (
            (broken - stretch.start) as f32 / stretch.len() as f32,
            format!("Seals to a new glyph: {}", stretch.end - broken),
        ),
        (None, None, _) => (1.0, "Every glyph is yours".to_owned()),
    };
    bar.set_text("goal", &goal)?;
    bar.set_fill("fill", share)
}
