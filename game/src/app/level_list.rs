//! The list of levels: what it says of each, and going there.

use super::{deeds::Deed, Application};
use crate::{
    engine::prelude::*,
    levels::Level,
    screens::{LevelsRequest, ListedLevel, Screen},
    world::{id_within, Mode, TowerState, World},
};
use fyrox::gui::UserInterface;
use spellcraft::tower::{Measure, Travels};

pub(super) fn home_key(world: &World) -> String {
    world.session.atlas.home().map(|home| home.key.clone()).unwrap_or_default()
}

fn progress(level: &Level, is_home: bool, (tower, travels): (&TowerState, &Travels)) -> String {
    let visit = travels.visits.get(&level.key);
    let broken = tower.seals.iter().filter_map(|id| id_within(id, (!is_home).then_some(&level.key))).count();
    let state = match visit {
        _ if is_home && tower.is_free => "Finished",
        Some(visit) if visit.is_finished => "Finished",
        None if !is_home => "Not yet visited",
        _ => "Visited",
    };
    if let Some(visit) = visit.filter(|visit| !visit.bests.is_empty()) {
        // An update may have changed the pars since the win.
        let met = level.par().map_or(visit.pars_met.unwrap_or_default(), |par| {
            let is_met =
                |&measure: &Measure| visit.bests.by(measure).is_some_and(|best| best.score.meets(par, measure));
            Measure::ALL.into_iter().filter(is_met).count()
        });
        let [ink, casts, seconds] =
            Measure::ALL.map(|measure| visit.bests.by(measure).map_or(0.0, |best| best.score.of(measure)));
        return format!("Won. Least ink: {ink}. Fewest casts: {casts}. Seconds: {seconds:.2}. Pars met: {met}");
    }
    match visit.map_or(0, |visit| visit.seals) {
        0 if broken == 0 => state.into(),
        0 => format!("{state}. Seals broken: {broken}"),
        all => format!("{state}. Seals broken: {} of {all}", broken.min(all)),
    }
}

fn credit(level: &Level) -> String {
    let author = Some(&level.card.author).filter(|author| !author.is_empty()).map(|author| format!("By {author}"));
    let pack =
        level.pack.as_ref().map(|pack| format!("From {}, version {}", pack.manifest.title, pack.manifest.version));
    author.into_iter().chain(pack).collect::<Vec<_>>().join(". ")
}

impl Application {
    /// Shows the list, with the progress of the tower being played, or else of the last that was.
    pub(super) fn list_levels(&mut self, world: &World) {
        let (session, home) = (&world.session, home_key(world));
        let last = self.towers.rows.first().filter(|_| !self.towers.is_entered);
        let last = last.map(|last| self.keeper.archive.find(last.listing.slot));
        let played = match &last {
            Some((listing, travels)) => listing.tower.as_ref().zip(Some(travels)),
            None => self.towers.is_entered.then_some((&session.tower, &session.travels)),
        };
        let here = match self.towers.is_entered {
            true => Some(&session.level.place.level.key),
            false => played.map(|(_, travels)| travels.level.as_ref().unwrap_or(&home)),
        };
        let shown = session.atlas.levels().iter().filter(|level| level.is_listed || level.key == home);
        let rows = shown.map(|level| ListedLevel {
            key: Some(level.key.clone()),
            pack: level.pack.as_ref().map(|pack| pack.key.clone()),
            title: level.card.title.clone(),
            by: credit(level),
            about: level.card.text.clone(),
            progress: played.map(|played| progress(level, level.key == home, played)).unwrap_or_default(),
            is_current: here == Some(&level.key),
            picture: session.atlas.picture(level),
        });
        let unreadable = self.levels.unreadable.iter().map(|(id, problem)| ListedLevel {
            pack: Some(id.clone()),
            title: id.clone(),
            about: format!("This pack is kept as it is, but cannot be read: {problem}"),
            ..ListedLevel::default()
        });
        let mut rows: Vec<_> = rows.chain(unreadable).collect();
        // The pack that has just been installed is at the top of the packs, where it shows without scrolling.
        let rank = |pack: &Option<String>| {
            session.atlas.levels().iter().rposition(|level| pack.as_ref().is_some_and(|id| level.is_in(id)))
        };
        rows.sort_by_cached_key(|row| (row.key.as_ref() != Some(&home), std::cmp::Reverse(rank(&row.pack))));
        self.levels.rows = Some(rows);
    }

    pub(super) fn manage_levels(
        &mut self,
        request: LevelsRequest,
        ui: &mut UserInterface,
        world: &mut World,
    ) -> GameResult {
        let row =
            |place: usize| self.levels.rows.as_ref().and_then(|rows| rows.get(place)).cloned().unwrap_or_default();
        match request {
            LevelsRequest::Back => self.levels.rows = None,
            LevelsRequest::Install => self.choose_pack(),
            LevelsRequest::Play(place) => return row(place).key.map_or(Ok(()), |key| self.play_level(key, ui, world)),
            LevelsRequest::Remove(place) => {
                let Some(id) = row(place).pack else { return Ok(()) };
                let title = world.session.atlas.pack(&id).map_or(&id, |pack| &pack.manifest.title);
                let text = format!("Remove {title} and all its levels?\n\nYour progress in them is kept, in case you install it again.");
                self.ask(Deed::RemovePack(id), text, "Remove it");
            }
        }
        Ok(())
    }

    /// From the title screen, that is in the last tower, or else in a new one.
    pub(super) fn play_level(&mut self, key: String, ui: &mut UserInterface, world: &mut World) -> GameResult {
        if self.towers.is_entered {
            crate::trials::stop_watching(world);
            if key != world.session.level.place.level.key {
                world.travel(&key);
            }
            return self.show(Screen::Playing, ui, world);
        }
        let entered = match self.towers.rows.is_empty() {
            true => self.found(Mode::Apprentice, ui, world),
            false => self.resume_last(ui, world),
        };
        self.levels.chosen = self.towers.is_arriving.then_some(key);
        entered
    }
}
