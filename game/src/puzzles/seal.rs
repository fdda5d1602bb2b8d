use super::signal;
use crate::{
    engine::prelude::*,
    world::{News, World},
};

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
        let level = &world.session.level;
        let listed = level.seal_nodes.iter().zip(&level.seals).find(|(&own, _)| own == node);
        let Some(id) = listed.map(|(_, (id, _))| id.clone()) else { return Ok(false) };
        if world.is_on("Input", *self.input)? && world.session.tower.seals.insert(id.clone()) {
            let (broken, all) = (world.session.broken_seals(), world.session.level.seals.len());
            let has_way_out = || world.scene.graph.linear_iter().any(|node| node.has_script::<super::Finale>());
            let next =
                if broken == all && has_way_out() { "Go and try the door." } else { "Something has opened nearby." };
            let count = format!("{broken} of {all} seals are broken. {next}");
            world.session.level.news.push(News::Event(format!("Seal broken: {}", *self.title), count));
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
            let id = world.session.level.place.scoped(&name);
            if world.session.level.seals.iter().any(|(other, _)| *other == id) {
                return Err(GameError::str(format!("another seal already has the id {id:?}")));
            }
            world.session.level.seals.push((id, self.title.to_string()));
            world.session.level.seal_nodes.push(node);
            Ok(())
        })
    }

    fn on_update(&mut self, ctx: &mut ScriptContext) -> GameResult {
        signal(ctx, |world, node| self.watch(world, node))
    }
}
