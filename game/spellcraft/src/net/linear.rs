//! How a net of edition 1 or 2 reads: every node weighs the whole page's features.

use super::{
    choosing::{choose, shortlist},
    neuron::{Bank, Layers},
    sample,
    second_edition::SecondEdition,
    slots::Slots,
    Candidate, Grammar, NetSettings, Reading,
};
use crate::glyph::{Features, Page};
use crate::spell::PartKind;

#[derive(Clone, Debug)]
pub(super) struct Linear {
    pub parts: Bank<Candidate>,
    slots: Slots,
    shape_bias: f32,
    second: Option<SecondEdition>,
}

impl Linear {
    /// With a grammar it is of edition 2.
    pub fn new(layers: &Layers, settings: &NetSettings, parts: Vec<Candidate>, grammar: Option<&Grammar>) -> Self {
        let sample = layers.sample(sample::calibration_pages());
        let with_output = |part: Candidate| {
            // A glyph's own part is scored among that glyph's pages, or on some seeds it would hardly ever win.
            let own = grammar
                .and_then(|grammar| grammar.glyph_of(&part.id))
                .map(|glyph| layers.sample(sample::pages_with(glyph)));
            let output = layers.output(&format!("part/{}", part.id), own.as_ref().unwrap_or(&sample));
            (part, output)
        };
        Self {
            second: grammar.map(|grammar| SecondEdition::new(grammar, &parts, settings)),
            parts: Bank::new(parts.into_iter().map(with_output).collect()),
            slots: Slots::new(settings.independent_level_nodes, |name| layers.output(name, &sample)),
            shape_bias: settings.shape_bias,
        }
    }

    pub fn read(&self, page: &Page, inputs: &Features) -> Reading {
        let scored = self.scores(page, inputs);
        let chosen = match &self.second {
            Some(second) => second.choose(scored, page),
            None => choose(&shortlist(scored.map(|(_, part, score)| (part, score))), page.kinds()),
        };
        Reading {
            parts: chosen.into_iter().cloned().collect(),
            levels: self.slots.levels(inputs),
            ..Reading::default()
        }
    }

    /// Each with its place among the parts.
    pub fn scores<'a: 'p, 'p>(
        &'a self,
        page: &'p Page,
        inputs: &'p Features,
    ) -> impl Iterator<Item = (usize, &'a Candidate, f32)> + use<'a, 'p> {
        self.parts.scores(inputs).enumerate().filter_map(move |(nth, (part, score))| {
            let gift = self.second.as_ref().map_or(Some(0.0), |second| second.bias(nth, page))?;
            let bias = if part.kind == PartKind::Shape { self.shape_bias } else { 0.0 };
            Some((nth, part, score + (bias + gift)))
        })
    }
}
