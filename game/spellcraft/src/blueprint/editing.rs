//! The changes to a blueprint that touch more than one of its lists.

use super::level::{Blueprint, Kind, PlacedThing, AIM, LAYOUTS, START};

impl Blueprint {
    /// Returns its place. A gong and its kin are wired at once.
    pub fn add(&mut self, thing: PlacedThing) -> usize {
        let (place, served) = (self.things.len(), thing.entry().serves.as_ref().and_then(|mark| self.mark(mark)));
        self.things.push(thing);
        self.wires.extend(served.map(|mark| [place, mark]));
        place
    }

    /// With its wires. Later things move up by one place.
    pub fn remove(&mut self, place: usize) {
        self.unwire(place);
        self.things.remove(place);
        self.wires.iter_mut().flatten().for_each(|end| *end -= usize::from(*end > place));
    }

    pub fn unwire(&mut self, place: usize) {
        self.wires.retain(|wire| !wire.contains(&place));
    }

    /// Wires two things whichever way round they can be, or takes their wire away if they have one.
    pub fn toggle_wire(&mut self, one: usize, other: usize) -> Result<(), String> {
        if let Some(nth) = self.wires.iter().position(|&wire| wire == [one, other] || wire == [other, one]) {
            self.wires.remove(nth);
            return Ok(());
        }
        let takes = |place: usize| self.things.get(place).and_then(|thing| thing.entry().inlet.as_ref());
        let [from, to] = match (self.objection_to_wire(one, other), self.objection_to_wire(other, one)) {
            (None, _) => [one, other],
            (_, None) => [other, one],
            (Some(forward), Some(back)) => {
                return Err(if takes(other).is_some() || takes(one).is_none() { forward } else { back })
            }
        };
        let is_single = takes(to).is_some_and(|inlet| inlet.is_single);
        self.wires.retain(|wire| !(is_single && wire[1] == to));
        self.wires.push([from, to]);
        Ok(())
    }

    /// Makes a thing that all layouts share the first layout's, and gives each other layout a copy with its wires.
    pub fn give_each_layout(&mut self, place: usize) {
        let own: Vec<_> = self.wires.iter().filter(|wire| wire.contains(&place)).copied().collect();
        self.things[place].layout = 1;
        for layout in 2..=LAYOUTS {
            let copy = self.things.len();
            self.things.push(PlacedThing { layout, ..self.things[place].clone() });
            self.wires.extend(own.iter().map(|wire| wire.map(|end| if end == place { copy } else { end })));
        }
        // A wire with a layout's own thing belongs to that layout's copy alone.
        let things = &self.things;
        self.wires.retain(|&[from, to]| things[from].meets(&things[to]));
    }

    /// What is no longer an examination keeps its first layout.
    pub fn set_kind(&mut self, kind: Kind) {
        self.rules.kind = kind;
        let is_spare = |thing: &PlacedThing| {
            (kind != Kind::Examination && thing.layout > 1) || (kind == Kind::Trial && thing.id == AIM)
        };
        while let Some(place) = self.things.iter().position(is_spare) {
            self.remove(place);
        }
        self.things.iter_mut().filter(|_| kind != Kind::Examination).for_each(|thing| thing.layout = 0);
        if let Some(start) = self.mark(START).filter(|_| kind != Kind::Trial && self.mark(AIM).is_none()) {
            let [x, y, z] = self.things[start].at;
            self.add(PlacedThing::new(AIM, [x, y + 1.0, z + 4.0]));
        }
    }

    /// To build on, with its author's credit.
    pub fn copied(&self) -> Self {
        let mut copy = self.clone();
        let by = Some(std::mem::take(&mut copy.card.author)).filter(|author| !author.is_empty());
        copy.card.credits.push(format!(
            "{}{}",
            self.card.shown_title(),
            by.map(|by| format!(" ({by})")).unwrap_or_default()
        ));
        copy.card.make_plain();
        copy.proofs.clear();
        copy
    }
}
