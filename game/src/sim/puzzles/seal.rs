use super::signal;
use crate::prelude::*;
use crate::sim::world::{PlacedSeal, SimEvent, World};

/// Breaks for good when its input is on, and is on from then on, through death and tidying.
#[derive(Clone, Debug, SmartDefault, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a2de0bad-c63c-4f24-8810-224b9f5a370f")]
#[visit(optional)]
pub struct Seal {
    /// The name under which the tower remembers it. With none, the node's first name serves, whatever it is called later.
    pub id: Field<String>,
    /// What the player sees it called.
    pub title: Field<String>,
    /// A sensor or a gate.
    pub input: Field<Handle<Node>>,
    /// Known ways to break it, each the ids of its parts with spaces between.
    pub solutions: Field<Vec<String>>,
    /// The look, with its sound, shown where it breaks.
    pub look: Field<Option<ModelResource>>,
}

impl Seal {
    pub fn id_on(&self, node: &Node) -> String {
        if self.id.trim().is_empty() { node.name() } else { self.id.trim() }.to_owned()
    }

    fn watch(&self, world: &mut World, node: Handle<Node>) -> Result<bool, GameError> {
        let Some(id) = world.seals().iter().find(|seal| seal.node == node).map(|seal| seal.id.clone()) else {
            return Ok(false);
        };
        if world.is_on("Input", *self.input)? && world.session.tower.seals.insert(id.clone()) {
            let (broken, all) = (world.broken_seals(), world.level.puzzles.seals.len());
            let has_way_out = || world.scene.graph.linear_iter().any(|node| node.has_script::<super::Finale>());
            let opens_door = broken == all && has_way_out();
            world.emit(SimEvent::SealBroken { title: self.title.to_string(), broken, all, opens_door });
            let at = world.pose(node);
            self.look.as_ref().map_or(Ok(()), |look| world.sights().flash(look, at, 1.0))?;
        }
        Ok(world.session.tower.seals.contains(&id))
    }
}

impl ScriptTrait for Seal {
    fn on_init(&mut self, ctx: &mut ScriptContext) -> GameResult {
        World::run(ctx, |world, node| {
            let name = world.lasting_name(node, &self.id);
            let id = world.level.place.scoped(&name);
            if world.level.puzzles.seals.iter().any(|other| other.id == id) {
                return Err(GameError::str(format!("another seal already has the id {id:?}")));
            }
            world.level.puzzles.seals.push(PlacedSeal { id, title: self.title.to_string(), node });
            Ok(())
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| self.watch(world, node))
    }
}
