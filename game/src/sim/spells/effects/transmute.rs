use crate::sim::spells::prelude::*;
use crate::sim::world::{laws::transmuting, Material};
use spellcraft::tr;

/// An amount is a place in this row, from 1.
const PLACES: [f32; 5] = [1.0, 2.0, 3.0, 4.0, 5.0];

/// Changes what a thing is made of, for good.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "35f7d2a0-e86b-4c94-b1a3-0c69e8d5f742")]
#[visit(optional)]
pub(crate) struct Transmute {
    /// Its id, name and icon.
    pub card: PartCard,
    /// What power 1 makes.
    #[default(Material::Paper.into())]
    pub first: Field<Material>,
    /// What power 2 makes.
    #[default(Material::Wood.into())]
    pub second: Field<Material>,
    /// What power 3 makes.
    #[default(Material::Ice.into())]
    pub third: Field<Material>,
    /// What power 4 makes.
    #[default(Material::Stone.into())]
    pub fourth: Field<Material>,
    /// What power 5 makes.
    #[default(Material::Metal.into())]
    pub fifth: Field<Material>,
}

impl Effect for Transmute {
    fn amounts(&self) -> Option<Amounts> {
        Some(Amounts { range: 1.0..=5.0, unset: PLACES, suggested: None, unit: "of 5", is_whole: true })
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        let Some(target) = hit.target else { return Ok(()) };
        let materials = [&self.first, &self.second, &self.third, &self.fourth, &self.fifth];
        let material = **materials[(context.amount(&PLACES.into()) as usize).clamp(1, materials.len()) - 1];
        if world.is_wizard(target) {
            world.fizzle(hit.clear_point(), tr!("fizzle-too-attached-being"));
        } else if world.thing(target).is_some_and(|thing| thing.material() == material) {
            world.fizzle(hit.clear_point(), tr!("fizzle-made-already-another"));
        } else {
            transmuting::transmute(world, target, material)?;
            context.flash_on(target, world)?;
        }
        Ok(())
    }
}
