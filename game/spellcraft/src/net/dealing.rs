//! The output layer of edition 3: which part's node each hidden unit drives.
//!
//! Every choice here goes by a random weight, which follows from the seed and a name.

use super::{maps::Map, neuron::weight, Candidate, Grammar, NetSettings};
use crate::glyph::{Glyph, STARTING_GLYPHS};
use crate::spell::PartKind;

/// Parts are given by their places among the net's.
#[derive(Clone, Debug)]
pub(super) struct Deal {
    /// For each glyph, its map and the part of each of its units.
    pub maps: Vec<(Map, Vec<usize>)>,
    /// The part of each pair unit, by the places of its two glyphs in either order.
    pub ligatures: [[Option<usize>; Glyph::ALL.len()]; Glyph::ALL.len()],
    /// What a page has if no mark gives a shape, and if none gives an effect.
    pub plain_shape: Option<usize>,
    pub plain_effect: Option<usize>,
}

fn pairs(glyphs: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..glyphs).flat_map(|later| (0..later).map(move |earlier| (earlier, later)))
}

impl Deal {
    pub fn new(seed: u64, settings: &NetSettings, parts: &[Candidate], grammar: &Grammar) -> Self {
        let place_of = |id: &str| parts.iter().position(|part| *part.id == *id);
        let by_weight = |name: &str, among: &[usize]| {
            let mut weighed: Vec<_> =
                among.iter().map(|&part| (weight(seed, &format!("{name}/{}", parts[part].id)), part)).collect();
            weighed.sort_by(|one, other| other.0.total_cmp(&one.0));
            weighed.into_iter().map(|(_, part)| part)
        };
        let (guests, own): (Vec<_>, Vec<_>) =
            (0..parts.len()).partition(|&part| !grammar.shipped.contains(&parts[part].id));
        let owner = |part: usize| grammar.glyph_of(&parts[part].id).map(Glyph::index);
        let common: Vec<_> = own.iter().copied().filter(|&part| owner(part).is_none()).collect();

        let is_missile = |&part: &usize| {
            let Candidate { id, .. } = &parts[part];
            grammar.openers.contains(id) && grammar.words.shape(id).is_some_and(|shape| shape.hits_once)
        };
        let missiles: Vec<_> = common.iter().copied().filter(is_missile).collect();
        let plain_shape = by_weight("plain", &missiles).next().or(place_of(&settings.default_shape));
        let plain_effect = place_of(&settings.default_effect).filter(|&part| parts[part].kind == PartKind::Effect);

        // A glyph's first parts get its largest patches.
        let namesake = |glyph: usize| settings.namesakes.get(glyph).and_then(|id| place_of(id));
        let gifts = |glyph| own.iter().copied().filter(move |&part| owner(part) == Some(glyph));
        let first_parts = |glyph| gifts(glyph).chain(namesake(glyph).filter(|part| common.contains(part))).collect();
        let mut hands: Vec<Vec<usize>> = (0..Glyph::ALL.len()).map(first_parts).collect();

        // The starting glyphs and their ligatures share the common parts out, so together they reach all of them.
        let mut ligatures = [[None; Glyph::ALL.len()]; Glyph::ALL.len()];
        let mut deck: Vec<_> = by_weight("deck", &common).collect();
        let is_dealt = |part: &usize| hands.iter().any(|hand| hand.contains(part));
        // A ligature should be worth finding, so it is an effect that no page has for nothing.
        let is_rare = |&part: &usize| parts[part].kind == PartKind::Effect && Some(part) != plain_effect;
        let rare: Vec<_> = deck
            .iter()
            .copied()
            .filter(|part| is_rare(part) && !is_dealt(part))
            .take(pairs(STARTING_GLYPHS).count())
            .collect();
        pairs(STARTING_GLYPHS).zip(&rare).for_each(|((one, other), &part)| ligatures[one][other] = Some(part));
        deck.retain(|part| !rare.contains(part));
        for &part in &deck {
            let starting = &mut hands[..STARTING_GLYPHS];
            if !starting.iter().any(|hand| hand.contains(&part)) {
                starting.iter_mut().min_by_key(|hand| hand.len()).into_iter().for_each(|hand| hand.push(part));
            }
        }
        for (glyph, hand) in hands.iter_mut().enumerate() {
            let more: Vec<_> = by_weight(&format!("map/{glyph}"), &deck).filter(|part| !hand.contains(part)).collect();
            hand.extend(more.into_iter().take(settings.patches.saturating_sub(hand.len())));
        }
        for (one, other) in pairs(Glyph::ALL.len()) {
            let is_new = |part: &usize| is_rare(part) && !hands[one].contains(part) && !hands[other].contains(part);
            let part =
                ligatures[one][other].or_else(|| by_weight(&format!("pair/{one}/{other}"), &common).find(is_new));
            (ligatures[one][other], ligatures[other][one]) = (part, part);
        }

        let map_of = |(&glyph, hand): (&Glyph, Vec<usize>)| {
            let plain = Map::new(seed, glyph, hand.len());
            let mut largest_first: Vec<_> = (0..hand.len()).collect();
            largest_first.sort_by_key(|&unit| std::cmp::Reverse(plain.area(unit)));
            let mut of_units = vec![0; hand.len()];
            largest_first.into_iter().zip(hand).for_each(|(unit, part)| of_units[unit] = part);
            // A designer's part gets a further patch, so the rest of the map stays as the player knows it.
            let host = |part: usize| {
                let draw = weight(seed, &format!("host/{}", parts[part].id));
                owner(part).unwrap_or((draw * STARTING_GLYPHS as f32) as usize)
            };
            of_units.extend(guests.iter().filter(|&&part| host(part) == glyph.index()));
            of_units.truncate(crate::glyph::Spot::COUNT);
            (Map::new(seed, glyph, of_units.len()), of_units)
        };
        Self { maps: Glyph::ALL.iter().zip(hands).map(map_of).collect(), ligatures, plain_shape, plain_effect }
    }
}
