//! Checks of what leads from one node or level to another: inputs, cards and mirrors.

use super::{each_field, handles_in, Inspection};
use crate::levels::{LevelCard, LevelRegistry};
use crate::prelude::*;
use crate::sim::puzzles::{is_input, is_signal, Mirror};
use fyrox::{asset::manager::ResourceManager, core::futures::executor::block_on};
use std::path::Path;

impl Inspection<'_> {
    pub(super) fn check_links(&mut self, path: Option<&Path>, resources: &ResourceManager) {
        let graph = self.graph;
        for node in self.nodes.clone() {
            each_field(&graph[node], |field| {
                let named = handles_in(field).filter(|_| is_input(field.name)).unwrap_or_default();
                for other in named
                    .into_iter()
                    .filter_map(|other| graph.try_get_node(other).ok())
                    .filter(|other| !is_signal(other))
                {
                    self.report(
                        node,
                        format!("its input {:?} is never on; choose a sensor, a gate, a lever or a seal", other.name()),
                    );
                }
            });
        }
        let (cards, mirrors) = (self.with_script::<LevelCard>(), self.with_script::<Mirror>());
        cards.iter().skip(1).for_each(|&(node, _)| self.report(node, "the level already has a card; remove one"));
        let Some(path) = path.filter(|_| !cards.is_empty() || !mirrors.is_empty()) else { return };
        let registry = block_on(LevelRegistry::find(path, resources));
        let Some((own, others)) = registry.all().split_first() else { return };
        // A copy that is kept outside the project is not a second level.
        let twin = others.iter().find(|other| other.card.id == own.card.id && path.starts_with("data"));
        if let Some((twin, &(card, _))) = twin.zip(cards.first()) {
            self.report(card, format!("{} also has the id {:?}; give one another", twin.card.scene, own.card.id));
        }
        for (node, mirror) in mirrors {
            let arrival = mirror.arrival.trim();
            let has_arrival = |scene: &str| match Path::new(scene) == path {
                true => graph.find_by_name_from_root(arrival).is_some(),
                false => has_node(scene, arrival),
            };
            match registry.named(&mirror.level, own) {
                None => self.report(node, format!("it leads to {:?}, which is no level's id", *mirror.level)),
                Some(there) if !arrival.is_empty() && !has_arrival(&there.card.scene) => {
                    self.report(node, format!("its arrival {arrival:?} is not a node of {}", there.card.scene))
                }
                Some(_) => {}
            }
        }
    }
}

fn has_node(scene: &str, name: &str) -> bool {
    std::fs::read_to_string(scene).is_ok_and(|text| crate::assets::scene_text::has_node(&text, name))
}
