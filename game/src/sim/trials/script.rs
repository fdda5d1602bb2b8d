use super::{examination::Examination, recording, spectator};
use crate::prelude::*;
use crate::sim::world::{motion, SimEvent, TrialTerms, Victory, World};
use spellcraft::spell::PartId;
use spellcraft::tower::{snapshot::Counter, Attempt, Measure, Score};
use std::path::{Path, PathBuf};

/// Where a level keeps the replay that meets one of its pars.
pub fn replay_file(scene: &Path, measure: Measure) -> PathBuf {
    scene.with_extension(format!("{}.replay", measure.as_ref()))
}

/// Makes its level a trial, with one goal and a score. A level has at most one.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a3c97e15-60d4-4b82-9f3a-5e18d7c04b6f")]
#[visit(optional)]
pub struct Trial {
    /// The trial is won when this is on: a sensor or a gate.
    pub input: Field<Handle<Node>>,
    /// Once this has been on, the attempt cannot win. It is optional.
    #[reflect(tag = "optional")]
    pub unless: Field<Handle<Node>>,
    /// The goal, in a few words.
    pub task: Field<String>,
    /// What the player is told when Unless spoils an attempt.
    pub spoilt_text: Field<String>,
    /// A nudge, for a player who asks.
    pub first_hint: Field<String>,
    /// The way, for one who asks again.
    pub second_hint: Field<String>,
    /// The shapes and effects that the player has here, discovered or not.
    #[reflect(tag = "shapes and effects")]
    pub lent: Field<Vec<String>>,
    /// Whether all other shapes and effects are barred.
    pub allows_only_lent: Field<bool>,
    /// The parts, of any category, that cannot be cast here.
    #[reflect(tag = "parts")]
    pub barred: Field<Vec<String>>,
    /// At 0 there is no cap.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub most_casts: Field<u32>,
    /// The wizard cannot leave the circle round this node. It is optional.
    #[reflect(tag = "optional")]
    pub dais: Field<Handle<Node>>,
    /// That circle's radius, in metres.
    #[reflect(min_value = 0.2, max_value = 50.0)]
    #[default(1.1.into())]
    pub dais_radius: Field<f32>,
    /// Whether the wizard is kept from carrying things.
    pub ties_hands: Field<bool>,
    /// At 0 there is no par. Keeping a replay in Play fills the pars in.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub par_ink: Field<u32>,
    /// At 0 there is no par.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub par_casts: Field<u32>,
    /// Counted from the first cast. At 0 there is no par.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub par_seconds: Field<f32>,
    /// Heard on a win.
    pub won_sound: SoundField,
    /// Heard when an attempt is spoilt.
    pub spoilt_sound: SoundField,
    /// The camera that a replay is watched through, from where it stands.
    pub camera: Field<Handle<Node>>,
    /// How fast that flies, in m/s.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    #[default(4.0.into())]
    pub camera_speed: Field<f32>,
    /// What stands for the wizard in a replay.
    pub figure: Field<Handle<Node>>,
}

impl Trial {
    /// `node` is its own. A script is off its node while it runs, so it cannot be found there.
    fn par(&self, node: &Node) -> Score {
        match node.try_get_script::<Examination>() {
            Some(examination) => Score::of_examination(*self.par_ink, *self.par_seconds, *examination.par_shapes),
            None => Score::new(*self.par_ink, *self.par_casts, *self.par_seconds),
        }
    }

    /// Whether a part may be cast here by a wizard who knows it.
    pub fn allows(&self, word: &spellcraft::words::Word) -> bool {
        !self.terms(Handle::NONE, Score::default()).bars(word)
    }

    fn terms(&self, node: Handle<Node>, par: Score) -> TrialTerms {
        let ids = |typed: &[String]| typed.iter().map(|id| PartId::from(id.as_str())).collect();
        TrialTerms {
            node,
            task: self.task.to_string(),
            spoilt_text: self.spoilt_text.to_string(),
            hints: [self.first_hint.to_string(), self.second_hint.to_string()],
            lent: ids(&self.lent),
            allows_only_lent: *self.allows_only_lent,
            barred: ids(&self.barred),
            most_casts: *self.most_casts,
            ties_hands: *self.ties_hands,
            par,
            riddle: None,
        }
    }

    fn keep_on_dais(&self, world: &mut World) -> GameResult {
        let body = world.level.players.local.body;
        let offset = world.pose(body).translation.vector - world.pose(*self.dais).translation.vector;
        let (outward, excess) = (Vec3::new(offset.x, 0.0, offset.z), offset.xz().norm() - self.dais_radius.max(0.2));
        if self.dais.is_none() || excess <= 0.0 {
            return Ok(());
        }
        let (outward, velocity) = (outward.normalize(), world.things().velocity(body));
        motion::teleport(world, body, Pose::from(-outward * excess) * world.pose(body))?;
        motion::set_velocity(world, body, velocity - outward * velocity.dot(&outward).max(0.0))
    }

    fn judge(&self, world: &mut World, node: Handle<Node>) -> GameResult {
        let level = &world.level;
        let is_met = level.puzzles.signals.contains(&world.require("Input", *self.input)?)
            && level.players.local.death.is_none();
        let (is_spoiling, has_begun) =
            (level.puzzles.signals.contains(&self.unless), level.score().is_some_and(|score| score.casts > 0));
        let (is_won, is_examination) = (level.is_won(), world.examination().is_some());
        // Only the spell that is handed in counts there, and it must do no harm just after its goal either.
        if level.is_spoilt() || if is_examination { !has_begun } else { is_won } {
            return Ok(());
        }
        *world.counter(node, Counter::Elapsed) += world.session.clock.rate() * f32::from(has_begun && !is_won);
        if is_spoiling {
            *world.counter(node, Counter::Spoilt) = 1.0;
            world.sounds().play_here(&self.spoilt_sound);
        } else if is_met && !is_won && (has_begun || world.riddle().is_none()) {
            *world.counter(node, Counter::Won) = 1.0;
            world.sounds().play_here(&self.won_sound);
            if world.riddle().is_some() && !world.is_replay() {
                keep_answer(world);
            } else if !world.is_replay() && !is_examination {
                let attempt = Attempt::new(world.level.score().unwrap_or_default(), recording::finish(world)?);
                world.level.victory = Some(keep_attempt(world, attempt));
                world.emit(SimEvent::Won);
            }
        }
        Ok(())
    }
}

/// Adds a win to the tower's best scores.
pub(super) fn keep_attempt(world: &mut World, mut attempt: Attempt) -> Victory {
    let (par, before) = (world.trial().map(|trial| trial.par).unwrap_or_default(), world.visit().bests.clone());
    world.visit().bests.add(attempt.clone());
    if !recording::is_within_budget(world) {
        attempt.replay = None;
        world.visit().bests = before.clone();
        world.visit().bests.add(attempt.clone());
    }
    let visit = world.visit();
    let is_met = |&measure: &Measure| visit.bests.by(measure).is_some_and(|best| best.score.meets(par, measure));
    (visit.pars_met, visit.is_finished) = (Some(par.set_measures().filter(is_met).count()), true);
    Victory { attempt, before }
}

/// The pars of the trial or the examination on a node.
pub fn par_on(node: &Node) -> Option<Score> {
    Some(node.try_get_script::<Trial>()?.par(node))
}

fn keep_answer(world: &mut World) {
    let visit = world.visit();
    visit.riddle.get_or_insert_default().win();
    visit.is_finished = true;
    world.level.victory = Some(Victory::default());
    world.emit(SimEvent::Won);
}

impl ScriptTrait for Trial {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| match world.level.trial {
            Some(_) => Err(GameError::str("the level already has a Trial, so this one does nothing")),
            None => {
                world.level.trial = Some(self.terms(node, self.par(&world.scene.graph[node])));
                Ok(())
            }
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            if world.level.trial.as_ref().is_none_or(|trial| trial.node != node) {
                return Ok(());
            }
            spectator::follow(world, *self.camera, *self.figure, *self.camera_speed)?;
            if world.dt() <= 0.0 {
                return Ok(());
            }
            let kept = if world.level.is_won() { Ok(()) } else { self.keep_on_dais(world) };
            kept.and(self.judge(world, node))
        })
    }
}
