use crate::sim::spells::prelude::*;
use crate::sim::spells::{Behaviour, Catalogue};
use spellcraft::spell::Part;

/// One effect within a composite.
#[derive(Clone, Debug, Default, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1dac6296-040c-4011-ad4b-c590171e1110")]
#[visit(optional)]
pub struct Ingredient {
    /// The id of an effect that is not itself a composite.
    pub id: String,
    /// Its exact amount. At 0, the spell's power level decides.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub amount: f32,
}

/// A new effect made of existing ones. Each shows its own look, and this prefab's look flashes on the hit.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "9086f487-aae5-4697-b2e2-7922eec5a3f6")]
#[visit(optional)]
pub struct Composite {
    /// Its id, name and icon.
    pub card: PartCard,
    /// The effects, applied in this order.
    pub ingredients: Field<Vec<Ingredient>>,
}

impl Ingredient {
    fn find<'a>(&self, catalogue: &'a Catalogue) -> Result<(&'a crate::sim::spells::Entry, &'a dyn Effect), String> {
        let entry = catalogue
            .get(&spellcraft::spell::PartId::from(self.id.as_str()))
            .map_err(|error| error.kind.to_string())?;
        match &entry.behaviour {
            Behaviour::Effect(effect) if !effect.is_composite() => Ok((entry, &**effect)),
            _ => Err(format!("the ingredient {:?} must be an effect, and not a composite", self.id)),
        }
    }
}

impl Effect for Composite {
    fn amounts(&self) -> Option<Amounts> {
        None
    }

    fn dials(&self) -> Vec<Dial> {
        vec![Dial::Size, Dial::Power, Dial::Duration]
    }

    fn is_composite(&self) -> bool {
        true
    }

    fn check(&self, catalogue: &Catalogue) -> Result<(), String> {
        self.ingredients.iter().try_for_each(|ingredient| ingredient.find(catalogue).map(|_| ()))
    }

    fn apply(&self, hit: &Hit, context: &EffectContext, world: &mut World) -> GameResult {
        for ingredient in self.ingredients.iter() {
            let (entry, effect) = ingredient.find(context.catalogue).map_err(GameError::str)?;
            let amount =
                effect.amounts().filter(|_| ingredient.amount > 0.0).map(|amounts| amounts.nearest(ingredient.amount));
            let part = Part { id: entry.id.clone(), levels: context.part.levels, amount };
            effect.apply(
                hit,
                &EffectContext { part: &part, look: &entry.prefab, bond: context.bond.clone(), ..*context },
                world,
            )?;
        }
        hit.target.map_or(Ok(()), |target| context.flash_on(target, world))
    }
}
