//! Taking in another library's spells, with none overwritten, none dropped and none copied twice.

use super::{key, same_name, stem_of, Library, Problem, SavedSpell};
use std::collections::{BTreeSet, HashMap};

impl Library {
    /// Returns the names that the other's spells have here. One that is here already keeps the name that it got then.
    /// A different one under a name that is taken gets a number.
    pub fn merge(&mut self, other: &Self) -> Result<Vec<String>, Problem> {
        let (mut merged, mut names, mut new) = (self.clone(), Vec::new(), Vec::new());
        for (spell, twins) in other.spells().zip(self.twins_of(other)) {
            let namesake = self.place_of(&spell.name);
            let twin = namesake.filter(|place| twins.contains(place)).or(twins.first().copied());
            if let Some(twin) = twin.and_then(|place| self.at(place)) {
                names.push(twin.name.clone());
                continue;
            }
            let name = merged.free_name(&spell.name, |name| namesake.is_none() || other.get(name).is_none());
            merged.save(SavedSpell { name: name.clone(), ..SavedSpell::default() })?;
            new.push(SavedSpell { name: name.clone(), ..spell.clone() });
            names.push(name);
        }
        for mut spell in new {
            spell.redirect(&|name| names.get(other.place_of(name)?).filter(|now| !same_name(now, name)).cloned());
            merged.save(spell)?;
        }
        *self = merged;
        Ok(names)
    }

    /// For each of the other's spells, the places here of those that are the same, down to all that they refer to.
    fn twins_of(&self, other: &Self) -> Vec<BTreeSet<usize>> {
        let mut twins = self.lookalikes_of(other);
        let mut users = vec![BTreeSet::new(); twins.len()];
        for (user, spell) in other.spells().enumerate() {
            for used in spell.references().filter_map(|name| other.place_of(name)) {
                users[used].insert(user);
            }
        }
        // References may go in a circle, so each lookalike counts until one of its references is found to differ.
        let mut doubted: BTreeSet<_> = (0..twins.len()).collect();
        while let Some(place) = doubted.pop_last() {
            let refer_alike = |(theirs, own): (&str, &str)| match other.place_of(theirs) {
                Some(used) => self.place_of(own).is_some_and(|own| twins[used].contains(&own)),
                None => same_name(theirs, own),
            };
            let is_twin =
                |&own: &usize| other.spells[place].references().zip(self.spells[own].references()).all(refer_alike);
            let left: BTreeSet<_> = twins[place].iter().copied().filter(is_twin).collect();
            if left.len() < twins[place].len() {
                twins[place] = left;
                doubted.extend(&users[place]);
            }
        }
        twins
    }

    /// The same, whatever their references name. Only a spell's namesake and that one's numbered copies are looked at.
    fn lookalikes_of(&self, other: &Self) -> Vec<BTreeSet<usize>> {
        let unnamed = |spell: &SavedSpell| {
            let mut spell = spell.clone();
            spell.redirect(&|_| Some(String::new()));
            spell
        };
        let own: Vec<_> = self.spells().map(unnamed).collect();
        let mut copies: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, spell) in self.spells().enumerate().filter(|(_, spell)| other.get(&spell.name).is_none()) {
            if let Some((stem, _)) = spell.name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()) {
                copies.entry(key(stem)).or_default().push(place);
            }
        }
        let lookalikes = |spell: &SavedSpell| {
            let Some(namesake) = self.place_of(&spell.name) else { return BTreeSet::new() };
            let (theirs, copies) = (unnamed(spell), copies.get(&key(&stem_of(&spell.name))));
            // Loose nodes that the player has added here lose nothing of theirs.
            let holds = |own: &SavedSpell| {
                if theirs.loose.is_empty() {
                    own.casts_as(&theirs)
                } else {
                    own.has_nodes_of(&theirs)
                }
            };
            copies.into_iter().flatten().copied().chain([namesake]).filter(|&place| holds(&own[place])).collect()
        };
        other.spells().map(lookalikes).collect()
    }
}
