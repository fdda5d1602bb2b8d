use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{
        laws::{harm, leashes},
        motion, Influence, Status, Tether,
    },
};
use spellcraft::tr;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a lasting effect does, and so what its amount means.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "900ded3d-83af-4a4c-8619-da5b3e5d3996")]
pub enum Condition {
    /// Multiplies looks, collider and mass together. Several multiply.
    #[default]
    Size,
    /// Weightless, rising at this many m/s.
    Lift,
    /// Restores this much health over its time.
    Healing,
    /// This much damage each second.
    Damage,
    /// Multiplies how fast it moves.
    Pace,
    /// Multiplies how fast the whole world runs.
    Time,
    /// Multiplies its gravity.
    Gravity,
    /// Gives back this share of any harm, and hurts what touches it.
    Thorns,
    /// Takes no damage for this many seconds.
    Invincible,
    /// Keeps this share of its speed in a bounce.
    Bounce,
    /// Loses this share of its friction.
    Slick,
    /// Turns at this many radians a second.
    Spin,
    /// Is leashed to the caster, this many metres off. On a wall, the caster is roped to that.
    Tether,
    /// Hops after the wizard at this many m/s.
    Hop,
    /// Only wears its look, for this many seconds.
    Look,
}

/// Puts a thing in a condition for a time, and shows this prefab's look around it.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "99f22031-877f-432a-ab59-30bd8f4bf10e")]
#[visit(optional)]
pub struct Lasting {
    /// Its id, name and icon.
    pub card: PartCard,
    /// What it does.
    pub condition: Field<Condition>,
    /// How strongly, by power level.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub amount: Table,
    /// How long it lasts, by duration level. Unused where the amount is a time.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// A hop that it gives at once, in m/s, to show itself on a thing at rest.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub jolt: Field<f32>,
}

impl Lasting {
    fn is_timed_by_amount(&self) -> bool {
        matches!(*self.condition, Condition::Invincible | Condition::Look)
    }

    fn needs_motion(&self) -> bool {
        use Condition::*;
        matches!(*self.condition, Size | Lift | Pace | Gravity | Spin | Hop)
    }

    fn influence(&self, amount: f32, seconds: f32, tether: Tether) -> Influence {
        let plain = Influence::default();
        match *self.condition {
            Condition::Size => Influence { size: amount, ..plain },
            Condition::Lift => Influence { lift: Some(amount), ..plain },
            Condition::Healing => Influence { healing_per_second: amount / seconds, ..plain },
            Condition::Damage => Influence { damage_per_second: amount, ..plain },
            Condition::Pace => Influence { pace: amount, ..plain },
            Condition::Time => Influence { time: amount, ..plain },
            Condition::Gravity => Influence { gravity: amount, ..plain },
            Condition::Thorns => Influence { thorns: amount, ..plain },
            Condition::Invincible => Influence { is_invincible: true, ..plain },
            Condition::Bounce => Influence { bounce: amount.min(1.0), ..plain },
            Condition::Slick => Influence { grip: (1.0 - amount).max(0.0), ..plain },
            Condition::Spin => Influence { spin: amount, ..plain },
            Condition::Tether => Influence { tether: Some(tether), ..plain },
            Condition::Hop => Influence { hop: amount, ..plain },
            Condition::Look => plain,
        }
    }
}

impl Effect for Lasting {
    fn amounts(&self) -> Option<Amounts> {
        use Condition::*;
        let unit = match *self.condition {
            Size | Pace | Time | Gravity => "×",
            Lift | Hop => "m/s",
            Healing => "health",
            Damage => "a second",
            Thorns | Bounce | Slick => "share",
            Invincible | Look => "s",
            Spin => "rad/s",
            Tether => "m",
        };
        let amounts = self.amount.amounts(unit);
        let (least, most) = amounts.range.clone().into_inner();
        // Half of a small growth would shrink, and twice a slight slowing would hasten.
        let range = match *self.condition {
            Size | Pace | Time | Gravity if self.amount[0] >= 1.0 => least.max(1.0)..=most,
            Size | Pace | Time | Gravity | Bounce | Slick => least..=most.min(1.0),
            _ => least..=most,
        };
        Some(Amounts { range, ..amounts })
    }

    fn dials(&self) -> Vec<Dial> {
        [Dial::Power].into_iter().chain((!self.is_timed_by_amount()).then_some(Dial::Duration)).collect()
    }

    fn acts_on_walls(&self) -> bool {
        matches!(*self.condition, Condition::Time | Condition::Tether)
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let is_alive = |target: &Handle<Node>| world.thing(*target).is_some_and(|thing| thing.health > 0.0);
        let is_anchor = hit
            .target
            .map_or(hit.normal != Vec3::zeros(), |target| world.thing(target).is_some_and(|thing| !thing.is_loose));
        let is_rope = *self.condition == Condition::Tether && is_anchor && world.thing(context.caster()).is_some();
        // Time slows wherever the spell lands, so with nothing there to bear it, the caster does.
        let bearer = hit.target.filter(|target| is_alive(target) && !is_rope);
        let Some(target) = bearer.or((is_rope || *self.condition == Condition::Time).then(|| context.caster())) else {
            return Ok(());
        };
        let amount = context.amount(&self.amount);
        let seconds =
            if self.is_timed_by_amount() { context.stretched(amount) } else { context.seconds(&self.seconds) };
        let tether = Tether {
            holder: Some(context.caster()).filter(|&caster| caster != target),
            peg: if is_rope { hit.clear_point() } else { world.things().centre(target) },
            length: amount,
        };
        if is_rope {
            leashes::untie(world, target);
        } else if self.needs_motion() && context.movable(hit, world).is_some() {
            // A hair larger is the least that would show.
            if *self.condition == Condition::Size && amount > 1.0 && !world.physics().has_room(target, 1.05) {
                world.fizzle(hit.clear_point(), tr!("fizzle-no-room-grow"));
            }
        }
        let strength = match *self.condition {
            Condition::Size => None,
            Condition::Healing => Some(amount / seconds),
            Condition::Time | Condition::Tether => Some(-amount),
            _ => Some(amount),
        };
        harm::afflict(
            world,
            Some(target),
            Status { strength, ..context.status(amount, seconds, self.influence(amount, seconds, tether)) },
        );
        if *self.jolt > 0.0 {
            motion::throw(world, target, (Vec3::y() + hit.facing.unwrap_or_default() * 0.7) * *self.jolt)?;
        }
        Ok(())
    }
}
