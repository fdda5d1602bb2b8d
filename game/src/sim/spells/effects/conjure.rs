use crate::nodes::facing;
use crate::sim::spells::prelude::*;
use crate::sim::{
    spells::Row,
    world::{
        laws::{copies, machines, transmuting},
        motion, Influence, Material, Rig, Status,
    },
};
use spellcraft::spell::Element;
use spellcraft::tr;

/// Between a slab and what it is made beside, in metres.
const GAP: f32 = 0.02;
/// It is made at this share of its size, and grows as far as there is room.
const SEEDLING: f32 = 0.5;

/// Makes a level slab, pinned, at the hit.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "ab49c0e7-61f3-4d85-97c2-d4e05b8a36f1")]
#[visit(optional)]
pub(crate) struct Conjure {
    /// Its id, name and icon.
    pub card: PartCard,
    /// A prop whose origin is under its middle. With no element, it keeps its own material.
    pub slab: Field<Option<ModelResource>>,
    /// Half that prop's sides, in metres.
    pub half_extents: Field<Vec3>,
    /// What the prop's size is multiplied by, by power level.
    #[reflect(min_value = 0.1, max_value = 8.0)]
    pub size: Table,
    /// How long it lasts, by duration level. With no level and no Duration, it lasts until it is stripped.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub seconds: Table,
    /// The id of the effect that holds it, so that a later one of those takes over.
    #[default("pin".to_owned().into())]
    pub pin: Field<String>,
    /// Its material with fire.
    #[default(Material::Wood.into())]
    pub of_fire: Field<Material>,
    /// With ice.
    #[default(Material::Ice.into())]
    pub of_ice: Field<Material>,
    /// With lightning.
    #[default(Material::Metal.into())]
    pub of_lightning: Field<Material>,
    /// With arcane.
    #[default(Material::Glass.into())]
    pub of_arcane: Field<Material>,
}

impl Conjure {
    /// The middle of a slab with these half sides, clear of what was hit.
    fn place(hit: &Hit, half: Vec3, world: &World) -> Pose {
        let (things, flat) = (world.things(), |way: Vec3| Vec3::new(way.x, 0.0, way.z).try_normalize(0.3));
        let rotation = facing(flat(hit.normal).or(hit.facing.and_then(flat)).unwrap_or_else(Vec3::z));
        let clear_along = |way: Vec3| way * ((rotation.inverse() * way).abs().dot(&half) + GAP);
        let mut middle = match hit.target {
            Some(wizard) if world.is_wizard(wizard) => things.foot(wizard) - Vec3::y() * half.y,
            Some(thing) if hit.normal == Vec3::zeros() => {
                things.centre(thing) * 2.0 - things.foot(thing) + clear_along(Vec3::y())
            }
            _ => hit.point + clear_along(hit.normal),
        };
        let above = Vec3::new(middle.x, middle.y.max(hit.clear_point().y), middle.z);
        if let Some(floor) = world.physics().wall_along(above, -Vec3::y(), above.y - middle.y + half.y) {
            middle.y = floor.point.y + half.y;
        }
        Pose::from_parts(middle.into(), rotation)
    }

    fn material(&self, element: Element) -> Material {
        match element {
            Element::Fire => *self.of_fire,
            Element::Ice => *self.of_ice,
            Element::Lightning => *self.of_lightning,
            Element::Arcane => *self.of_arcane,
        }
    }
}

impl Effect for Conjure {
    fn amounts(&self) -> Option<Amounts> {
        Some(self.size.amounts("×"))
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Power, Dial::Duration]
    }

    fn acts_on_walls(&self) -> bool {
        true
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let prefab = self.slab.as_ref().ok_or_else(|| GameError::str("Conjure's field \"Slab\" is empty"))?;
        if hit.target.is_some_and(|target| context.has_made(target, world)) || !context.can_build(hit, world) {
            return Ok(());
        }
        let size = context.amount(&self.size);
        let is_wizard = |node: Option<Handle<Node>>| node.is_some_and(|node| world.is_wizard(node));
        let half = *self.half_extents * size;
        let (at, physics) = (Self::place(hit, half, world), world.physics());
        let has_room = physics.wall_between(hit.clear_point(), at.translation.vector).is_none()
            && physics.is_free(at, half * 0.4, |other| !is_wizard(other))
            && (is_wizard(hit.target) || physics.is_free(at, half, is_wizard));
        let slab =
            has_room.then(|| copies::conjure(world, prefab, at * Pose::from(-Vec3::y() * half.y))).transpose()?;
        let Some(slab) = slab.flatten() else {
            world.fizzle(hit.clear_point(), tr!("fizzle-no-room-slab"));
            return Ok(());
        };
        context.mark_first_copy(world);
        context.source.element.map_or(Ok(()), |element| transmuting::transmute(world, slab, self.material(element)))?;
        motion::set_size(world, slab, (size * SEEDLING).max(*crate::sim::world::SIZES.start()))?;
        // The slab is its own look.
        let unseen = crate::nodes::no_prefab();
        let sized = Influence { size, ..Influence::default() };
        let being =
            Status { bond: None, aura: unseen, ..context.status(0.0, context.seconds_or_ever(&self.seconds), sized) };
        let entry = context.catalogue.get(&spellcraft::spell::PartId::from(self.pin.as_str()))?;
        let pin = Status {
            id: entry.id.clone(),
            aura: entry.prefab.clone(),
            influence: Influence::default(),
            seconds_left: f32::INFINITY,
            ..being.clone()
        };
        machines::rig(world, slab, Rig::Conjured, Vec3::zeros(), being)?;
        machines::rig(world, slab, Rig::Pin, Vec3::zeros(), pin)?;
        world.sights().flash_worn(context.look, at, Vec3::repeat(half.max()), slab)
    }
}
