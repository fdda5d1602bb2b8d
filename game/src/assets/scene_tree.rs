//! The engine trusts a scene's handles. A bad merge can leave one that loops or points nowhere, and
//! then loading overflows the stack or panics.

use super::regions::{regions, Region};
use std::collections::HashMap;

/// An index and a generation.
type WrittenHandle = (u32, u32);

#[derive(Default)]
struct Record<'a> {
    generation: u32,
    name: Option<&'a str>,
    parent: Option<WrittenHandle>,
    children: Vec<WrittenHandle>,
}

fn link(region: &Region) -> Option<WrittenHandle> {
    region.parsed("Index").zip(region.parsed("Generation"))
}

/// The root and the nodes. It does not build the tree of regions, which the tower's start could not afford.
fn read(text: &str) -> (Option<WrittenHandle>, HashMap<u32, Record<'_>>) {
    let (mut root, mut records, mut current) = (None, HashMap::<u32, Record>::new(), 0);
    let mut path = Vec::new();
    for region in regions(text).flatten() {
        path.truncate(region.depth);
        match path.get(1..).unwrap_or_default() {
            ["Scene", "Graph"] if region.name == "Root" => root = link(&region),
            ["Scene", "Graph", "Pool", "Records"] => {
                current = region.name.trim_start_matches("Item").parse().unwrap_or(u32::MAX);
                records.insert(
                    current,
                    Record { generation: region.parsed("Generation").unwrap_or(0), ..Record::default() },
                );
            }
            ["Scene", "Graph", "Pool", "Records", within @ ..] if !within.contains(&"Scripts") => {
                let record = records.entry(current).or_default();
                if region.field("InstanceId").is_some() {
                    record.name = region.field("Name");
                } else if region.name == "Parent" && record.parent.is_none() {
                    record.parent = link(&region);
                } else if within.last() == Some(&"Children") {
                    record.children.extend(link(&region));
                }
            }
            _ => {}
        }
        path.push(region.name);
    }
    records.retain(|_, record| record.name.is_some());
    (root, records)
}

/// Whether the nodes in a scene's file form one tree. The binary form, which nobody merges, passes.
pub fn check_scene_tree(bytes: &[u8]) -> Result<(), String> {
    let (Some(root), records) = read(std::str::from_utf8(bytes).unwrap_or_default()) else {
        return Ok(());
    };
    let find =
        |(index, generation): WrittenHandle| records.get(&index).filter(|record| record.generation == generation);
    let damage = |record: &Record, fault: String| {
        format!("its node {} {fault}, as a bad merge can leave it", record.name.unwrap_or_default())
    };
    let top = find(root).ok_or("its root is not among its nodes, as a bad merge can leave it")?;
    if top.parent.and_then(find).is_some() {
        return Err(damage(top, "is the root, but has a parent".into()));
    }
    let (mut waiting, mut seen) = (vec![(root, top)], std::collections::HashSet::from([root]));
    while let Some((own, record)) = waiting.pop() {
        for &child in &record.children {
            let found = find(child)
                .ok_or_else(|| damage(record, format!("has a child, number {}, that is not in the file", child.0)))?;
            if !seen.insert(child) || found.parent != Some(own) {
                let name = found.name.unwrap_or_default();
                return Err(damage(record, format!("has the child {name}, which belongs elsewhere in the tree")));
            }
            waiting.push((child, found));
        }
    }
    let strays = records.iter().filter(|(&index, record)| !seen.contains(&(index, record.generation)));
    let claims_parent = |(_, record): &(_, &Record)| record.parent.is_some_and(|parent| parent.1 != 0);
    strays
        .filter(claims_parent)
        .min_by_key(|(index, _)| **index)
        .map_or(Ok(()), |(_, stray)| Err(damage(stray, "is not among its parent's children".into())))
}
