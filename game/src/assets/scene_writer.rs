//! The engine compares each node that it saves with all before it, so ten times the nodes take a hundred times as long.
//! This has it write them in short lists, and joins those. The text is the engine's own, to the letter.

use crate::prelude::*;
use fyrox::core::{pool::PayloadContainer, reflect::GetField};
use fyrox::scene::{graph::NodePool, node::container::NodeContainer, pivot::Pivot};

const NODES_IN_A_LIST: usize = 256;
/// Of `Scene`, `Graph`, `Pool` and `Records`, in tabs.
const LIST_INDENT: &str = "\t\t\t\t";

/// The text of a scene's file.
pub fn write_scene(mut scene: Scene) -> Result<String, String> {
    let mut pool = NodePool::new();
    scene.graph.get_field_mut("pool", &mut |own| own.into_iter().for_each(|own| std::mem::swap(own, &mut pool)));
    let (count, mut visitor) = (pool.get_capacity(), Visitor::new());
    // One visitor for both, since it numbers the resources that nodes share.
    let written = write_lists(pool, &mut visitor).and_then(|()| scene.save("Scene", &mut visitor));
    written.map_err(|error| error.to_string())?;
    join(&visitor.save_ascii_to_string(), count).ok_or_else(|| "the engine's text form has changed".into())
}

fn write_lists(mut pool: NodePool, visitor: &mut Visitor) -> VisitResult {
    let handles: Vec<_> = (0..pool.get_capacity()).map(|index| pool.handle_from_index(index)).collect();
    // The pool tells the order of its free slots only by filling them.
    let mut free: Vec<u32> =
        (pool.alive_count()..pool.get_capacity()).map(|_| pool.spawn(Node::new(Pivot::default())).index()).collect();
    free.reverse();
    let mut outer = visitor.enter_region("Lists")?;
    let mut middle = outer.enter_region("Graph")?;
    let mut lists = middle.enter_region("Pool")?;
    for (number, handles) in handles.chunks(NODES_IN_A_LIST).enumerate() {
        let mut list = lists.enter_region(&format!("List{number}"))?;
        for (place, &handle) in handles.iter().enumerate() {
            let mut record = list.enter_region(&format!("Item{}", number * NODES_IN_A_LIST + place))?;
            handle.generation().visit("Generation", &mut record)?;
            let mut node = pool.try_free(handle).map_or_else(|_| NodeContainer::new_empty(), NodeContainer::new);
            node.visit("Payload", &mut record)?;
        }
    }
    free.visit("FreeStack", &mut lists)
}

/// Moves the lists' nodes and free slots into the scene's empty pool.
fn join(text: &str, count: u32) -> Option<String> {
    let (head, rest) = text.split_once("\tLists[]\n")?;
    let (lists, scene) = rest.split_once("\n\tScene[]\n")?;
    let (nodes, free) = lists.split_at(lists.find(&format!("\n{LIST_INDENT}FreeStack["))? + 1);
    let empty_pool = format!("{LIST_INDENT}Records[Length<u32:0>]{{}}\n{LIST_INDENT}FreeStack[Length<u32:0>]{{}}\n");
    let (before, after) = scene.split_once(&empty_pool)?;
    let mut joined = format!("{head}\tScene[]\n{before}{LIST_INDENT}Records[Length<u32:{count}>]\n{LIST_INDENT}{{\n");
    let is_in_list = |line: &&str| line.strip_prefix(LIST_INDENT).is_some_and(|line| line.starts_with('\t'));
    joined.extend(nodes.split_inclusive('\n').filter(is_in_list));
    joined.extend([LIST_INDENT, "}\n"]);
    joined.extend(free.split_inclusive('\n').filter(|line| line.starts_with(LIST_INDENT)));
    Some(joined + after)
}
