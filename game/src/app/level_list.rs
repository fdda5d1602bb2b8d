//! What the list of levels says of each.

use super::{built_levels::BuiltLevels, context::Context, towers::Towers};
use crate::levels::Level;
use crate::screens::ListedLevel;
use crate::sim::world::{id_within, Tower, World};
use spellcraft::tower::Measure;
use spellcraft::tr;

pub(super) fn home_key(world: &World) -> String {
    world.levels().home().map(|home| home.key.clone()).unwrap_or_default()
}

fn progress(level: &Level, is_home: bool, tower: &Tower) -> String {
    let visit = tower.visits.get(&level.key);
    let broken = tower.seals.iter().filter_map(|id| id_within(id, (!is_home).then_some(&level.key))).count();
    let state = match visit {
        _ if is_home && tower.is_free => tr!("levels-finished"),
        Some(visit) if visit.is_finished => tr!("levels-finished"),
        None if !is_home => tr!("levels-not-yet-visited"),
        _ => tr!("levels-visited"),
    };
    if let Some(record) = visit.and_then(|visit| visit.riddle.as_ref()) {
        let solved = record.best.map(|best| tr!("levels-solved-pages-fewest", pages = best.pages, marks = best.marks));
        return solved.unwrap_or_else(|| tr!("levels-not-yet-solved", count = record.pages.len()));
    }
    if let Some(visit) = visit.filter(|visit| !visit.bests.is_empty()) {
        // An update may have changed the pars since the win.
        let met = level.par().map_or(visit.pars_met.unwrap_or_default(), |par| {
            let is_met =
                |&measure: &Measure| visit.bests.by(measure).is_some_and(|best| best.score.meets(par, measure));
            par.measures().into_iter().filter(is_met).count()
        });
        let best = |measure: Measure| {
            let lead = match measure {
                Measure::Ink => tr!("levels-least-ink"),
                Measure::Casts => tr!("levels-fewest-casts"),
                Measure::Seconds => tr!("levels-seconds"),
                Measure::Shapes => tr!("levels-fewest-shapes"),
            };
            Some(
                tr!(
                    "full-stop",
                    text = tr!(
                        "name-and-text",
                        name = lead,
                        text = measure.written(visit.bests.by(measure)?.score.of(measure))
                    )
                ) + " ",
            )
        };
        return tr!("levels-won-pars-met", bests = visit.bests.measures().filter_map(best).collect::<String>(), met);
    }
    match visit.map_or(0, |visit| visit.seals) {
        0 if broken == 0 => state.into(),
        0 => tr!("levels-seals-broken-2", state, broken),
        all => tr!("levels-seals-broken", state, broken = broken.min(all), all),
    }
}

fn credit(level: &Level, built: &BuiltLevels) -> String {
    let author = Some(&level.card.author).filter(|author| !author.is_empty()).map(|author| tr!("levels-by", author));
    let pack = level
        .pack
        .as_ref()
        .map(|pack| tr!("levels-version", title = pack.manifest.title, version = pack.manifest.version));
    let proof = built.get(&level.key).map(|stored| match stored {
        _ if stored.is_proved => tr!("levels-proved").into(),
        _ if stored.blueprint.proofs.is_empty() => tr!("levels-not-proved").into(),
        _ => tr!("levels-not-yet-proved").into(),
    });
    author.into_iter().chain(pack).chain(proof).collect::<Vec<_>>().join(tr!("list-of-sentences"))
}

/// The rows, with the progress of the tower being played, or else of the last that was.
/// `unreadable` is the id of each installed pack that cannot be read, and why.
pub(super) fn level_rows(
    towers: &Towers,
    built: &BuiltLevels,
    unreadable: &[(String, String)],
    cx: &Context,
) -> Vec<ListedLevel> {
    let (registry, home) = (cx.sim.levels(), home_key(&cx.sim));
    let last = towers.rows.first().and_then(|last| last.listing.tower.as_ref());
    let (played, here) = match cx.nav.is_entered() {
        true => (Some(cx.sim.tower()), Some(&cx.sim.place().level.key)),
        false => (last, last.map(|tower| tower.level.as_ref().unwrap_or(&home))),
    };
    let shown = registry.all().iter().filter(|level| level.is_listed_in(played) || level.key == home);
    let rows = shown.map(|level| ListedLevel {
        key: Some(level.key.clone()),
        pack: level.pack.as_ref().map(|pack| pack.key.clone()),
        title: level.card.title.clone(),
        by: credit(level, built),
        about: level
            .blueprint
            .as_ref()
            .map_or(level.card.text.clone(), |own| format!("{} {}", own.card.task, own.card.credit()).trim().into()),
        progress: played.map(|played| progress(level, level.key == home, played)).unwrap_or_default(),
        is_current: here == Some(&level.key),
        is_built: level.blueprint.is_some(),
        picture: registry.picture(level),
    });
    let unreadable = unreadable.iter().map(|(id, problem)| ListedLevel {
        pack: Some(id.clone()),
        title: id.clone(),
        about: tr!("levels-pack-kept-but", problem),
        ..ListedLevel::default()
    });
    let mut rows: Vec<_> = rows.chain(unreadable).collect();
    // The pack that has just been installed is at the top of the packs, where it shows without scrolling.
    let rank = |pack: &Option<String>| {
        registry.all().iter().rposition(|level| pack.as_ref().is_some_and(|id| level.is_in(id)))
    };
    let age = |row: &ListedLevel| row.key.as_ref().and_then(|key| Some(built.get(key)?.changed));
    rows.sort_by_cached_key(|row| (row.key.as_ref() != Some(&home), std::cmp::Reverse((rank(&row.pack), age(row)))));
    rows
}
