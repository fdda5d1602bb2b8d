//! A trial's screens: the panel of its task, and the card of its scores.

use super::{examination, prompts::Prompt, riddle};
use crate::levels::Level;
use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    world::{Action, PlayerId, TrialTerms, Victory, World},
};
use crate::widgets::{widgets, Button, Captioned, Click, Label, List, Widget};
use fyrox::gui::UserInterface;
use spellcraft::spell::PartId;
use spellcraft::tower::{Measure, RiddleScore};

widgets! {
    pub(crate) struct TaskPanel: Widget { heading: Label, goal: Label, terms: Label, state: Label, hint: Label, tally: Label, keys: List<Prompt> }
    pub(crate) struct ScoreCard: Widget {
        heading: Label,
        remark: Label,
        layouts: List<LayoutRow>,
        heads: Widget,
        rewire: Button,
        rows: List<ScoreRow>,
        friend: FriendRow,
        next: Captioned,
        again: Captioned,
        past_riddles: Button,
        clip: Button,
        keep_replay: Button,
        copy_result: Button,
        resume: Button,
    }
    struct ScoreRow: Widget { name: Label, now: Label, par: Label, best: Label, star: Widget, watch: Button, challenge: Button }
    struct LayoutRow: Widget { watch_layout: Captioned }
    struct FriendRow: Widget { mark: Label, watch_friend: Button }
}

pub(crate) enum ScoresRequest {
    Close,
    Again,
    Next,
    Clip,
    Watch(Measure),
    WatchLayout(usize),
    Rewire,
    WatchFriend,
    Challenge(Measure),
    KeepReplay,
    CopyResult,
    Calendar,
}

/// What the card can do.
pub(crate) struct Offers<'a> {
    pub next: Option<&'a Level>,
    pub clip: bool,
    pub keep_replay: bool,
}

/// A friend's score, and how the player's best stands to it.
fn friends_mark(world: &World) -> Option<String> {
    let challenge = world.challenge()?;
    let standing = match world.best(challenge.measure).map(|best| best.score.of(challenge.measure)) {
        Some(best) if best < challenge.mark => "beaten",
        Some(best) if best == challenge.mark => "matched",
        _ => "open",
    };
    Some(tr!("trial-friends-mark", standing, mark = challenge.measure.in_words(challenge.mark)))
}

fn terms_in_words(terms: &TrialTerms, world: &World) -> Result<String, GameError> {
    let words = SpellManager::of(world)?.catalogue().words();
    let line = |lead: &str, ids: &[PartId]| {
        let names: Vec<_> = ids.iter().filter_map(|id| Some(words.get(id)?.shown_name())).collect();
        (!names.is_empty()).then(|| {
            tr!("full-stop", text = tr!("name-and-text", name = lead, text = names.join(tr!("list-separator"))))
        })
    };
    let lent = line(if terms.allows_only_lent { tr!("trial-shapes-effects") } else { tr!("trial-lent") }, &terms.lent);
    Ok([lent, line(tr!("trial-barred"), &terms.barred)].into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

impl TaskPanel {
    fn state(terms: &TrialTerms, world: &World) -> Option<String> {
        let level = world.level();
        let has_spell = crate::sim::wizard::spell_in_hand(world, PlayerId::LOCAL).is_ok_and(|choice| {
            choice
                .spell
                .is_ok_and(|spell| SpellManager::objection(world, &spell).is_ok_and(|objection| objection.is_none()))
        });
        Some(match world.playback() {
            _ if world.is_proving() => tr!("trial-checking-can-won").into(),
            _ if world.is_checking() => tr!("trial-checking-friends-score").into(),
            _ if world.sitting().is_some() => return None,
            _ if world.winning_score().is_some() && (world.is_replay() || !terms.is_examination()) => {
                tr!("trial-won").into()
            }
            Some(playback) if playback.is_over() => tr!("trial-replay-no-longer").into(),
            Some(_) => tr!("trial-replay-fly-about").into(),
            None if level.is_spoilt() => terms.spoilt_words().into(),
            None if terms.riddle.is_some() => riddle::advice(world),
            None if level.is_out_of_casts() => tr!("trial-no-casts-left").into(),
            None if !has_spell => tr!("trial-press-wire-spell", key = world.label(Action::Editor)),
            None => return None,
        })
    }

    /// `above` is another panel in the same corner.
    pub fn keep_below(&self, ui: &UserInterface, above: Widget) {
        self.change_margin(ui, |margin| margin.top = above.bottom(ui) + 4.0);
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, world: &World) -> GameResult {
        let level = world.level();
        let Some((terms, score)) = world.trial().zip(level.score()) else { return Ok(()) };
        self.heading.set(ui, &world.place().level.shown_title());
        self.goal.set(ui, translated("level", &terms.task));
        self.terms.say(ui, Some(terms_in_words(terms, world)?.as_str()).filter(|text| !text.is_empty()));
        self.state.say(ui, Self::state(terms, world).as_deref());
        let hints: Vec<_> =
            terms.hints.iter().filter(|hint| !hint.is_empty()).map(|hint| translated("level", hint)).collect();
        let shown = world.hints_shown().min(hints.len());
        self.hint.say(ui, (shown > 0).then(|| hints[..shown].join("\n")).as_deref());
        let casts = match terms.most_casts {
            0 => score.casts.to_string(),
            all => tr!("journal-some-of-all", count = score.casts, all),
        };
        let tally = match terms.riddle {
            Some(_) => tr!("trial-pages-2", pages = world.riddle_record().map_or(0, |record| record.score().pages)),
            None if terms.is_examination() => examination::progress(world).unwrap_or_default(),
            None => tr!("trial-ink-casts", ink = score.ink, casts, seconds = Fixed(score.seconds, 1)),
        };
        let tally = friends_mark(world).into_iter().fold(tally, |tally, mark| format!("{tally}\n{mark}"));
        self.tally.say(ui, if world.is_checking() { examination::progress(world) } else { Some(tally) }.as_deref());
        let keys: [Option<(Action, &str)>; 2] = match world.playback() {
            Some(_) => [
                Some((Action::Restart, tr!("trial-stop"))),
                (!world.is_unseen()).then_some((Action::Clip, tr!("trial-clip"))),
            ],
            None => [
                (!terms.is_examination()).then_some((Action::Restart, tr!("trial-restart"))),
                (shown < hints.len()).then_some((Action::Skip, tr!("trial-hint"))),
            ],
        };
        let build =
            (world.place().level.is_draft() && !world.is_replay()).then_some((Action::Build, tr!("trial-build")));
        self.keys.prompt(
            ui,
            &examination::keys(world).into_iter().chain(keys.into_iter().flatten()).chain(build).collect::<Vec<_>>(),
            world,
        );
        Ok(())
    }
}

impl ScoreCard {
    pub fn request(&self, click: &Click, world: &World) -> Option<ScoresRequest> {
        use ScoresRequest::*;
        let own = click.pick([
            (&self.resume, Close),
            (&self.again, Again),
            (&self.next, Next),
            (&self.past_riddles, Calendar),
            (&self.clip, Clip),
            (&self.keep_replay, KeepReplay),
            (&self.copy_result, CopyResult),
            (&self.friend.watch_friend, WatchFriend),
            (&self.rewire, Rewire),
        ]);
        let own = own.or_else(|| self.layouts.find(|place, row| click.pick([(&row.watch_layout, WatchLayout(place))])));
        own.or_else(|| {
            self.rows.find(|place, row| {
                let measure = *world.trial()?.par.measures().get(place)?;
                click.pick([(&row.watch, Watch(measure)), (&row.challenge, Challenge(measure))])
            })
        })
    }

    pub fn refresh(&mut self, ui: &mut UserInterface, victory: Option<&Victory>, offers: Offers, world: &World) {
        self.heading.set(ui, &world.place().level.shown_title());
        let (remark, lines) = riddle_lines(victory.is_some(), world).unwrap_or_else(|| trial_lines(victory, world));
        let grade = world.examination().and_then(|examination| examination.grade.as_ref());
        let failures = grade.filter(|grade| !grade.is_pass()).map(examination::failures);
        self.remark.set(ui, failures.as_deref().unwrap_or(remark));
        self.layouts.show(ui, grade.is_some());
        self.layouts.fill(
            ui,
            grade.iter().flat_map(|grade| &grade.results).zip(1..),
            |ui, row, (result, number): (_, u32)| {
                row.watch_layout.label.set(
                    ui,
                    &if result.is_won() { tr!("trial-watch-won", number) } else { tr!("trial-watch-failed", number) },
                );
            },
        );
        // A first failure has no score to show, and its card is about what to mend.
        let has_scores = failures.is_none() || world.best(Measure::Ink).is_some();
        self.heads.show(ui, self.rows.show(ui, has_scores));
        self.rewire.show(ui, failures.is_some());
        self.rows.fill(ui, lines, |ui, row, line| {
            row.name.set(ui, &line.name);
            for (cell, figure) in [row.now, row.par, row.best].into_iter().zip(line.figures) {
                cell.set(ui, figure.as_deref().unwrap_or("-"));
            }
            row.star.show(ui, line.meets_par);
            row.watch.show(ui, line.has_replay);
            row.challenge.show(ui, line.has_replay && !world.place().level.is_draft());
        });
        if let Some(mark) = self.friend.show_for(ui, friends_mark(world)) {
            self.friend.mark.set(ui, &mark);
        }
        self.copy_result.show(ui, riddle::solved_day(world).is_some());
        let is_draft = world.place().level.is_draft();
        if self.next.show(ui, is_draft || failures.is_none() && (offers.next.is_some() || world.place().is_away)) {
            let back = if is_draft { tr!("trial-back-building") } else { tr!("trial-back-tower") };
            self.next
                .label
                .set(ui, &offers.next.map_or(back.into(), |next| tr!("trial-on-to", title = next.shown_title())));
        }
        self.again
            .show(ui, !self.past_riddles.show(ui, world.place().level.day.is_some()) && world.examination().is_none());
        self.again.label.set(ui, &super::text::with_key(tr!("trial-again"), world.shortcut(Action::Restart)));
        self.clip.show(ui, offers.clip && victory.is_some());
        self.keep_replay.show(ui, offers.keep_replay);
    }
}

/// One measure on the card.
struct ScoreLine {
    name: String,
    /// This win's, the par and the best.
    figures: [Option<String>; 3],
    meets_par: bool,
    has_replay: bool,
}

/// With the card's remark.
fn trial_lines(victory: Option<&Victory>, world: &World) -> (&'static str, Vec<ScoreLine>) {
    let par = world.trial().map(|trial| trial.par).unwrap_or_default();
    let is_record = |victory: &Victory, measure| {
        victory.before.by(measure).is_some_and(|best| victory.attempt.score.of(measure) < best.score.of(measure))
    };
    let remark = match victory {
        None => tr!("trial-best-scores-no"),
        Some(own) if own.attempt.replay.is_some() && world.place().level.is_draft() => tr!("trial-won-draft"),
        Some(victory) if victory.attempt.replay.is_none() => {
            tr!("trial-won-no-replay")
        }
        Some(victory) if par.measures().into_iter().any(|measure| is_record(victory, measure)) => {
            tr!("trial-won-better-than")
        }
        Some(_) => tr!("trial-won-no-one"),
    };
    let line = |measure: Measure| {
        let best = world.best(measure);
        let scores = [
            victory.map(|victory| victory.attempt.score),
            Some(par).filter(|par| par.of(measure) > 0.0),
            best.map(|best| best.score),
        ];
        ScoreLine {
            name: named("measure", measure.as_ref()).into(),
            figures: scores.map(|score| Some(measure.written(score?.of(measure)))),
            meets_par: best.is_some_and(|best| best.score.meets(par, measure)),
            has_replay: best.is_some_and(|best| best.replay.is_some()),
        }
    };
    (remark, par.measures().map(line).into())
}

/// None outside a riddle.
fn riddle_lines(is_won: bool, world: &World) -> Option<(&'static str, Vec<ScoreLine>)> {
    let (par, record) = (world.riddle()?.par(SpellManager::of(world).ok()?.net().ok()?), world.riddle_record());
    let scores = [record.filter(|_| is_won).map(|record| record.score()), par, record.and_then(|record| record.best)];
    let line = |name: &str, of: fn(RiddleScore) -> usize| {
        let figures @ [_, par, best] = scores.map(|score| score.map(of));
        ScoreLine {
            name: name.into(),
            figures: figures.map(|figure| Some(figure?.to_string())),
            meets_par: best.zip(par).is_some_and(|(best, par)| best <= par),
            has_replay: false,
        }
    };
    let remark = match is_won {
        true => tr!("trial-solved-further-pages"),
        false => tr!("trial-each-different-page"),
    };
    Some((remark, vec![line(tr!("trial-pages"), |score| score.pages), line(tr!("trial-marks"), |score| score.marks)]))
}
