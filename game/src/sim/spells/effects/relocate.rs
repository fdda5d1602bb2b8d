use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{laws::auras, motion},
};
use rand::Rng;
use spellcraft::tr;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// How many random spots a blink tries. Each is a little nearer than the last.
const TRIES: u8 = 48;

/// Who goes where.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Visit, Reflect, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "5e1e05a4-4701-4bab-bbaf-65f284fe4518")]
pub enum Journey {
    /// The target goes to a random free spot nearby.
    #[default]
    Blink,
    /// The caster goes to the hit point.
    Teleport,
    /// The caster and the target change places.
    Swap,
}

/// Moves a thing in an instant, and always into free space.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "28bd1d55-b32d-4467-ac85-9a0629eb9bd4")]
#[visit(optional)]
pub struct Relocate {
    /// Its id, name and icon.
    pub card: PartCard,
    /// Who goes where.
    pub journey: Field<Journey>,
    /// How far a blink goes in metres, by power level.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub distance: Table,
}

impl Relocate {
    /// Returns whether there was room, here and below.
    fn blink(&self, target: Handle<Node>, distance: f32, world: &mut World) -> Result<bool, GameError> {
        let upright = world.thing(target).map_or(0.0, |thing| thing.half_extents().y);
        let from = world.things().foot(target) + Vec3::y() * (upright + 0.05);
        for attempt in 0..TRIES {
            let (sin, cos) = libm::sincosf(world.session.random.gen_range(0.0..std::f32::consts::TAU));
            let reach =
                distance * world.session.random.gen_range(0.6..=1.0) * (1.0 - f32::from(attempt) / f32::from(TRIES));
            let to = from + Vec3::new(sin, 0.0, cos) * reach;
            if world.physics().wall_between(from, to).is_none()
                && world.physics().fitting(target, target, [to]).count() > 0
            {
                return motion::stand_at(world, target, to).map(|()| true);
            }
        }
        Ok(false)
    }

    fn swap(caster: Handle<Node>, target: Handle<Node>, world: &mut World) -> Result<bool, GameError> {
        motion::let_go(world, target)?;
        let ([here, there], start) =
            ([caster, target].map(|thing| world.things().foot(thing) + Vec3::y() * 0.03), world.pose(caster));
        if !motion::move_near(world, caster, there, target)? {
            return Ok(false);
        }
        // Both go, or neither.
        Ok(motion::move_near(world, target, here, caster)? || motion::teleport(world, caster, start).map(|()| false)?)
    }
}

impl Effect for Relocate {
    fn amounts(&self) -> Option<Amounts> {
        (*self.journey == Journey::Blink).then(|| self.distance.amounts("m"))
    }

    fn dials(&self) -> Vec<Dial> {
        self.amounts().map(|_| Dial::Power).into_iter().collect()
    }

    fn acts_on_walls(&self) -> bool {
        *self.journey == Journey::Teleport
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let (caster, target) = (
            context.caster(),
            if *self.journey == Journey::Teleport { hit.target } else { context.movable(hit, world) },
        );
        let travellers = match *self.journey {
            Journey::Blink => vec![target],
            Journey::Teleport => vec![Some(caster)],
            Journey::Swap => vec![target, target.map(|_| caster)],
        };
        let places: Vec<_> =
            travellers.iter().flatten().map(|&traveller| (traveller, world.things().centre(traveller))).collect();
        let (has_gone, excuse) = match (*self.journey, target) {
            (Journey::Blink, Some(target)) => {
                (self.blink(target, context.amount(&self.distance), world)?, tr!("fizzle-no-free-spot"))
            }
            (_, Some(target)) if target == caster => (false, tr!("fizzle-already-where-aim")),
            (Journey::Teleport, _) => {
                (motion::move_near(world, caster, hit.clear_point(), caster)?, tr!("fizzle-no-room-stand"))
            }
            (Journey::Swap, Some(target)) => (Self::swap(caster, target, world)?, tr!("fizzle-no-room-two")),
            (_, None) => return Ok(()),
        };
        if !has_gone {
            world.fizzle(hit.clear_point(), excuse);
            return Ok(());
        }
        places.into_iter().try_for_each(|(traveller, from)| {
            let size = auras::flash_size(world, traveller);
            world.sights().flash(context.look, Pose::from(from), size)?;
            context.flash_on(traveller, world)
        })
    }
}
