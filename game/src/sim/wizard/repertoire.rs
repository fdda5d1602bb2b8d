use crate::prelude::*;
use crate::sim::{
    spells::SpellManager,
    world::{motion, Action, PlayerId, World},
};
use spellcraft::graph::Compiler;
use spellcraft::library::{same_name, KEYS};
use spellcraft::spell::Spell;

/// Chooses a saved spell with the number keys or the wheel.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "2243bb50-ca3e-42e7-a0fc-85a9020a8c4d")]
#[visit(optional)]
pub struct Repertoire {
    /// Heard when a spell is chosen.
    pub sound: SoundField,
}

/// Makes a spell the one that a click casts, and puts any book down.
pub(in crate::sim) fn equip(world: &mut World, id: PlayerId, name: String, spell: Spell) -> GameResult {
    if id == PlayerId::LOCAL {
        world.session.tower.equipped = Some(name.clone());
    }
    world.level.players[id].equipped = Some((name, spell));
    motion::put_down(world, id)
}

/// The spell on a key, or why it cannot be cast.
pub fn spell_on_key(world: &World, key: usize) -> Result<(String, Spell), String> {
    let tower = &world.session.tower;
    let name = tower.keys.get(key).cloned().flatten().ok_or_else(|| tr!("wizard-no-spell-key", key = key + 1))?;
    let words = SpellManager::of(world).map_err(|error| error.kind.to_string())?.catalogue().words();
    let verdict = Compiler::new(words, &tower.library).saved(&name);
    let spell = verdict.spell.ok_or_else(|| tr!("wizard-error-open-spell", name))?;
    match SpellManager::objection(world, &spell).map_err(|error| error.kind.to_string())? {
        Some(objection) => Err(objection),
        None if !world.knows_all(&spell) => Err(tr!("wizard-part-not-discovered", name)),
        None => Ok((name, spell)),
    }
}

impl Repertoire {
    fn choose(&self, world: &mut World, id: PlayerId) -> GameResult {
        let (player, keys) = (&world.level.players[id], &world.session.tower.keys);
        let is_equipped = |key: &Option<String>| {
            key.as_ref().zip(player.equipped.as_ref()).is_some_and(|(name, equipped)| same_name(name, &equipped.0))
        };
        let turned = |stride: usize| {
            let from = keys.iter().position(is_equipped).unwrap_or(KEYS - 1);
            (1..=KEYS).find_map(|step| spell_on_key(world, (from + step * stride) % KEYS).ok()).map(Ok)
        };
        let chosen =
            match world.level.players[id].input.pressed().filter(|_| player.is_free() && world.riddle().is_none()) {
                Some(Action::Choose(key)) => Some(spell_on_key(world, key)),
                Some(Action::NextSpell) => turned(1),
                Some(Action::PreviousSpell) => turned(KEYS - 1),
                _ => None,
            };
        match chosen {
            Some(Ok((name, spell))) => {
                world.sounds().play_here(&self.sound);
                equip(world, id, name, spell)?;
            }
            Some(Err(reason)) => world.hint(reason),
            None => {}
        }
        Ok(())
    }
}

/// Puts back in the wand the spell that a saved tower had there.
fn take_up_again(world: &mut World, id: PlayerId) -> GameResult {
    let (tower, words) = (&world.session.tower, SpellManager::of(world)?.catalogue().words());
    let Some(name) = tower.equipped.clone().filter(|_| world.level.players[id].equipped.is_none()) else {
        return Ok(());
    };
    let draft = tower.draft.as_ref().filter(|draft| same_name(&draft.spell.name, &name));
    let spell = draft.and_then(|draft| Compiler::draft(words, &tower.library, &draft.spell).spell);
    let spell = spell.or_else(|| Compiler::new(words, &tower.library).saved(&name).spell);
    spell.map_or(Ok(()), |spell| equip(world, id, name, spell))
}

impl ScriptTrait for Repertoire {
    fn on_start(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| take_up_again(world, world.owner_of(node)))
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| self.choose(world, world.owner_of(node)))
    }
}
