use super::{casting, sway::Sway, swing::Swing};
use crate::nodes;
use crate::nodes::Transient;
use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    world::{Action, Input, LookId, PlayerId, World},
};
use fyrox::generic_animation::AnimationSignal;
use fyrox::scene::animation::{Animation, AnimationPlayer};
use spellcraft::spell::{Casting, PULSE_SECONDS};

/// The name of the signal on the clip's timeline that casts the spell.
pub const CAST_SIGNAL: &str = "spell_cast";

/// A click starts the wand's clip, and the clip's `spell_cast` signal casts the spell.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "4c1985d7-9604-4554-98d9-20eaf3dc7de4")]
#[visit(optional)]
pub struct Wand {
    /// The node with the AnimationPlayer.
    pub animation_player: Field<Handle<Node>>,
    /// The name of the clip that a click plays.
    #[default("cast".to_owned().into())]
    pub clip: Field<String>,
    /// The node from which spells start.
    pub tip: Field<Handle<Node>>,
    /// Heard as it swings.
    pub swing_sound: SoundField,
    /// Heard as it charges.
    pub charge_sound: SoundField,
    /// The look that gathers at the tip until the spell leaves it, in the colour of the spell's element.
    pub wind_up: Field<Option<ModelResource>>,
    /// That look's radius in metres. A full charge doubles it.
    #[reflect(min_value = 0.0, max_value = 0.5)]
    #[default(0.012.into())]
    pub wind_up_radius: Field<f32>,
    /// How much it lags behind a turn and bobs with a walk. Reduced motion turns it off.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    #[default(1.0.into())]
    pub sway: Field<f32>,
    /// The same for its kick at a cast.
    #[reflect(min_value = 0.0, max_value = 4.0)]
    #[default(1.0.into())]
    pub recoil: Field<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    swaying: Transient<Sway>,
    /// The last wind-up's look, and whether that goes on.
    #[visit(skip)]
    #[reflect(hidden)]
    gathering: Transient<(LookId, bool)>,
    #[visit(skip)]
    #[reflect(hidden)]
    swing: Transient<Option<Swing>>,
    /// A click that comes during a swing starts the next one after it.
    #[visit(skip)]
    #[reflect(hidden)]
    is_asked: bool,
}

fn is_button_still_down(input: &Input) -> bool {
    // A new press shows that the button was let go, if only in a pause.
    input.held(Action::Cast) && input.pressed() != Some(Action::Cast)
}

impl Wand {
    /// Whether it will cast in the tick that has just taken its input. A stream is one cast, however many pulses it has.
    /// Undo needs to know beforehand, since only the world between two ticks can be put back.
    pub(crate) fn is_about_to_cast(world: &World, id: PlayerId) -> bool {
        let (graph, level) = (&world.scene.graph, &world.level);
        let Ok(wand) = graph.try_get_script_of::<Self>(level.players[id].wand) else { return false };
        let Some(swing) = wand.swing.as_ref().filter(|swing| swing.choice.spell.is_ok() && level.players[id].is_free())
        else {
            return false;
        };
        let clips = graph.try_get_of_type::<AnimationPlayer>(*wand.animation_player).ok();
        let clip = clips.and_then(|clips| clips.animations().find_by_name_ref(&*wand.clip));
        let is_signalled =
            clip.is_some_and(|(_, clip)| clip.events_ref().iter().any(|event| event.name == CAST_SIGNAL));
        match swing.casting() {
            Casting::ChargeUp => {
                (swing.is_past_signal || is_signalled)
                    && !(swing.is_held && is_button_still_down(&world.level.players[id].input))
            }
            _ => is_signalled && !swing.is_past_signal,
        }
    }

    /// How far from its place it is drawn, before the last tick and after it.
    pub(crate) fn sway_offsets(&self) -> [Pose; 2] {
        self.swaying.offsets
    }

    /// The look at its tip, which may be fading, and the tip.
    pub(crate) fn wind_up_look(&self) -> (LookId, Handle<Node>) {
        (self.gathering.0, *self.tip)
    }

    fn show_wind_up(&mut self, world: &mut World, id: PlayerId) -> GameResult {
        let spell = self.swing.as_ref().and_then(|swing| swing.choice.spell.as_ref().ok());
        let Some((spell, look)) = spell.zip(self.wind_up.as_ref()) else {
            self.gathering.1 = false;
            world.sights().release(self.gathering.0);
            return Ok(());
        };
        let at = world.pose(world.require("Tip", *self.tip)?);
        let size = Vec3::repeat(*self.wind_up_radius * (1.0 + world.level.players[id].charge.unwrap_or(0.0)));
        if !self.gathering.1 {
            let tint = SpellManager::of(world)?.rules.tint(spell.first.element);
            *self.gathering = (world.sights().show(look, tint, at, size)?, true);
        }
        world.sights().move_look(self.gathering.0, at, size);
        Ok(())
    }

    fn wave(&mut self, world: &mut World, wand: Handle<Node>) -> GameResult {
        let id = world.owner_of(wand);
        let (is_free, rate) = (world.level.players[id].is_free(), world.session.clock.rate());
        nodes::set_visible(&mut world.scene.graph[wand], is_free);
        world.level.players[id].wand = wand;
        self.is_asked = is_free && (self.is_asked || world.level.players[id].input.pressed() == Some(Action::Cast));
        // A cast that went off in a pause would be a tick ahead of its replay.
        if world.dt() <= 0.0 {
            self.find_clip(world)?.set_speed(0.0);
            return Ok(());
        }

        let is_signalled = self.find_clip(world)?.take_events().iter().any(|event| event.name == CAST_SIGNAL);
        let result = match self.swing.take() {
            Some(swing) => self.follow_through(swing, is_signalled, world, id),
            None if std::mem::take(&mut self.is_asked) => self.begin(world, id),
            None => Ok(()),
        };
        let can_be_held =
            |swing: &Swing| matches!(swing.casting(), Casting::Continuous | Casting::ChargeUp | Casting::SelfHold);
        if !self.is_asked && !self.swing.as_ref().is_some_and(can_be_held) {
            world.level.players[id].input.unlatch(Action::Cast);
        }
        world.level.players[id].is_swinging = self.is_asked || self.swing.is_some();
        // While a spell is held, the wand stays out.
        let speed = self.swing.as_ref().map_or(1.0, |swing| if swing.is_past_signal { 0.0 } else { swing.speed() });
        self.find_clip(world)?.set_speed(speed * rate);
        let motion = f32::from(!world.settings().reduced_motion);
        self.swaying.follow(&world.level.players[id], *self.sway * motion, *self.recoil * motion);
        result.and(self.show_wind_up(world, id))
    }

    fn begin(&mut self, world: &mut World, id: PlayerId) -> GameResult {
        let swing = Swing::new(casting::spell_in_hand(world, id)?);
        let clip = self.find_clip(world)?;
        self.check_clip(Some(clip)).map_err(GameError::str)?;
        clip.set_loop(false).rewind().set_enabled(true);
        world.sounds().play_here(if swing.casting() == Casting::ChargeUp {
            &self.charge_sound
        } else {
            &self.swing_sound
        });
        *self.swing = Some(swing);
        Ok(())
    }

    /// Whether a clip exists and can ever cast.
    pub fn check_clip(&self, clip: Option<&Animation>) -> Result<(), String> {
        let clip = clip.ok_or_else(|| format!("its AnimationPlayer has no clip named {:?}", *self.clip))?;
        let span = clip.time_slice();
        let can_fire = |signal: &AnimationSignal| {
            signal.name == CAST_SIGNAL && signal.enabled && signal.time > span.start && signal.time <= span.end
        };
        let problem =
            || format!("the clip {:?} needs a {CAST_SIGNAL} signal after its start and within its length", *self.clip);
        clip.signals().iter().any(can_fire).then_some(()).ok_or_else(problem)
    }

    /// One tick of a swing, which is kept if it goes on.
    fn follow_through(&mut self, mut swing: Swing, is_signalled: bool, world: &mut World, id: PlayerId) -> GameResult {
        let is_free = world.level.players[id].is_free();
        swing.is_held &= is_free && is_button_still_down(&world.level.players[id].input);
        swing.seconds_held += world.dt() * f32::from(swing.is_held);
        swing.seconds_to_pulse -= world.dt() * f32::from(swing.is_past_signal);
        let is_first = is_signalled && !std::mem::replace(&mut swing.is_past_signal, true);

        let charge = (swing.casting() == Casting::ChargeUp)
            .then(|| {
                SpellManager::of(world)
                    .map(|manager| (swing.seconds_held / manager.rules.charge_seconds.max(0.01)).min(1.0))
            })
            .transpose()?;
        let (fires, goes_on) = match swing.casting() {
            _ if !swing.is_past_signal => (false, true),
            Casting::Continuous => {
                (is_first || (swing.is_held && swing.seconds_to_pulse < world.dt() / 2.0), swing.is_held)
            }
            Casting::ChargeUp => (!swing.is_held, swing.is_held),
            Casting::SelfHold => (is_first, swing.is_held || is_first),
            _ => (true, false),
        };
        world.level.players[id].charge = charge.filter(|_| goes_on);
        if fires && is_free {
            swing.seconds_to_pulse += PULSE_SECONDS;
            self.swaying.kick = if goes_on { 0.3 } else { 1.0 + charge.unwrap_or(0.0) };
            casting::cast(world, id, &swing.choice, world.require("Tip", *self.tip)?, charge.unwrap_or(0.0))?;
        }
        if goes_on {
            *self.swing = Some(swing);
        } else if swing.casting() == Casting::SelfHold {
            SpellManager::spell_stop(world, world.level.players[id].body)?;
        }
        Ok(())
    }

    fn find_clip<'a>(&self, world: &'a mut World) -> Result<&'a mut Animation, GameError> {
        let player = world.require("Animation Player", *self.animation_player)?;
        let clips =
            world.scene.graph.try_get_mut_of_type::<AnimationPlayer>(player)?.animations_mut().get_value_mut_silent();
        let clip = clips.find_by_name_mut(&*self.clip).map(|(_, clip)| clip);
        clip.ok_or_else(|| GameError::str(format!("its AnimationPlayer has no clip named {:?}", *self.clip)))
    }
}

impl ScriptTrait for Wand {
    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, wand| self.wave(world, wand))
    }
}
