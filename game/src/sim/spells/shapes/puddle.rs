use super::placed::DEEPEST_GROUND;
use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::{hit::CLEARANCE, Row},
    world::{
        laws::{harm, reactions},
        Agent, Influence, Source, State, Status,
    },
};
use spellcraft::spell::Element;

/// How far above it a thing's foot may be, and how far down it looks for a floor, in metres.
const DEPTH: f32 = 0.2;
/// It acts on what stands in it this often, and carries lightning no more often than that, in seconds.
const BEAT: f32 = 0.2;
const SHOCK_GAP: f32 = 2.0;

/// Spreads on the floor. It is water, or with ice a rink, or with fire burning oil.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "68c2f0a9-b75d-4e13-9a46-0d8e1f3b72c5")]
#[visit(optional)]
pub(crate) struct Puddle {
    /// Its id, name and icon.
    pub card: PartCard,
    /// In metres, by size level.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub radius: Table,
    /// How long it takes to spread, in seconds.
    #[reflect(min_value = 0.05, max_value = 10.0)]
    pub spread_seconds: Field<f32>,
    /// How long it lasts, in seconds.
    #[reflect(min_value = 0.05, max_value = 600.0)]
    pub seconds: Field<f32>,
    /// It appears below the aimed point, up to this many metres off.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub aim_distance: Field<f32>,
    /// The share of its friction that a thing has on a rink.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub rink_grip: Field<f32>,
    /// The damage each second from standing in burning oil.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub oil_damage: Field<f32>,
    /// Its speed when it is given a path, in m/s.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub path_speed: Field<f32>,
}

fn covers(flight: &Flight, point: Vec3) -> bool {
    let offset = point - flight.position;
    offset.y.abs() <= DEPTH && offset.component_div(&flight.extent).xz().norm() <= 1.0
}

fn waders(flight: &Flight, world: &World) -> Vec<Handle<Node>> {
    let stands_in = |&thing: &Handle<Node>| {
        let nearest = world.things().nearest_point(thing, flight.position);
        covers(flight, Vec3::new(nearest.x, world.things().foot(thing).y, nearest.z))
            && !flight.spares(thing)
            && flight.can_see(thing, flight.position + Vec3::y() * DEPTH, world)
    };
    let near = world.physics().things_within(flight.position, flight.extent.norm()).into_iter();
    near.map(|touch| touch.body).filter(stands_in).collect()
}

impl Puddle {
    /// Ice freezes water and fire thaws it. Returns the stages whose lightning has struck it.
    fn take_splashes(flight: &mut Flight, world: &World) -> Vec<Source> {
        let (own, mut strikes) = (flight.source.element, Vec::new());
        let was_poured_as_ice = flight.source.stage.element == Some(Element::Ice);
        for (tick, point, element, source) in &world.level.magic.splashes {
            match (own, element) {
                _ if *tick == world.session.clock.world_ticks() || !covers(flight, *point) => {}
                (None, Element::Ice) => flight.source.element = Some(Element::Ice),
                (Some(Element::Ice), Element::Fire) if !was_poured_as_ice => flight.source.element = None,
                (_, Element::Lightning) => strikes.push(source.clone()),
                _ => {}
            }
        }
        strikes
    }

    /// The stage in whose name it shocks, if it is live. That is its own, unless all the lightning in it spares the wizard.
    fn shocker(flight: &Flight, strikes: &[Source], waders: &[Handle<Node>], world: &World) -> Option<Source> {
        let own = &flight.source;
        let charges = waders.iter().filter_map(|&thing| world.thing(thing)).flat_map(|thing| thing.statuses.all());
        let charges = charges.filter(|status| status.state == Some(State::Charged));
        let causes = (strikes.iter().chain(Some(own).filter(|own| own.element == Some(Element::Lightning))))
            .chain(charges.map(|charge| charge.source.as_ref().unwrap_or(own)));
        let mut sparing = None;
        for cause in causes {
            if !harm::spares_wizard(world, cause) {
                return Some(own.clone());
            }
            sparing = Some(cause);
        }
        sparing.cloned()
    }

    fn act_on(&self, thing: Handle<Node>, flight: &Flight, world: &mut World) -> GameResult {
        let (source, plain) = (Some(&flight.source), Influence::default());
        let brief = |id: &str, influence, cause: &str| Status {
            id: id.into(),
            influence,
            state: None,
            strength: Some(0.0),
            seconds_left: BEAT * 2.0,
            bond: None,
            cause: cause.into(),
            source: source.cloned(),
            // The puddle is its look.
            aura: crate::nodes::no_prefab(),
        };
        match flight.source.element {
            Some(Element::Ice) => {
                harm::afflict(world, Some(thing), brief("slick", Influence { grip: *self.rink_grip, ..plain }, ""))
            }
            Some(Element::Fire) => {
                let scalding = Influence { damage_per_second: *self.oil_damage, ..plain };
                harm::afflict(world, Some(thing), brief("fireball", scalding, "burning-oil"));
                reactions::expose(world, thing, Agent::Fire, source)?;
            }
            _ => {
                reactions::expose(world, thing, Agent::Water, source)?;
                reactions::put_in_state(world, thing, State::Wet, source);
            }
        }
        Ok(())
    }
}

impl Shape for Puddle {
    fn seconds(&self, _: PartLevel) -> f32 {
        *self.seconds
    }

    fn is_spreading(&self, flight: &Flight) -> bool {
        flight.age <= *self.spread_seconds + BEAT
    }

    fn begin(&self, flight: &mut Flight, world: &World) {
        flight.go_to_aim(*self.aim_distance, world);
        let ground = world.physics().wall_along(flight.position, -Vec3::y(), DEEPEST_GROUND);
        flight.position = ground.map_or(flight.position, |ground| ground.point + Vec3::y() * CLEARANCE);
        flight.rotation =
            Rotation::from_axis_angle(&Vec3::y_axis(), libm::atan2f(flight.heading().x, flight.heading().z));
        (flight.course, flight.extent) = (flight.rotation, Vec3::repeat(CLEARANCE));
        flight.set_off_on_path(*self.path_speed);
    }

    fn advance(&self, flight: &mut Flight, world: &mut World, hits: &mut Vec<Hit>) -> GameResult {
        let radius = self.radius.at(flight.levels().size).max(0.1)
            * (flight.age / self.spread_seconds.max(0.01)).min(1.0).sqrt();
        flight.extent = flight.sized(Vec3::new(radius, DEPTH, radius));
        flight.ride(world);
        flight.drift(world, hits, |_| Vec::new());
        let strikes = Self::take_splashes(flight, world);
        if flight.age < flight.memory.next_beat && strikes.is_empty() {
            return Ok(());
        }
        flight.memory.next_beat = flight.age + BEAT;
        let waders = waders(flight, world);
        let mut heeded = waders.clone();
        flight.memory.filters.keep_nearest(&mut heeded, |&thing| Some(thing), (flight.position, &mut 0), world);
        for &thing in &waders {
            if heeded.contains(&thing) {
                self.act_on(thing, flight, world)?;
            }
            if flight.can_hit(thing) {
                flight.struck.push(thing);
                hits.push(Hit { facing: Some(Vec3::y()), ..Hit::on(thing, world) });
            }
        }
        let is_water = !matches!(flight.source.element, Some(Element::Fire | Element::Ice));
        let can_shock = is_water && flight.age >= flight.memory.next_shock;
        if let Some(shocker) = Self::shocker(flight, &strikes, &waders, world).filter(|_| can_shock) {
            flight.memory.next_shock = flight.age + SHOCK_GAP;
            for thing in waders {
                reactions::expose(world, thing, Agent::Lightning, Some(&shocker))?;
            }
        }
        Ok(())
    }

    fn look_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        (Pose::from(flight.position), Vec3::new(flight.extent.x, 1.0, flight.extent.z))
    }

    fn element_pose(&self, flight: &Flight) -> (Pose, Vec3) {
        (
            Pose::from(flight.position + Vec3::y() * DEPTH),
            Vec3::new(flight.extent.x * 0.8, DEPTH * 2.0, flight.extent.z * 0.8),
        )
    }
}
