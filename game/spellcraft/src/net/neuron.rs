use super::NetSettings;
use crate::glyph::{features, Features, Page, INPUTS, INPUTS_PER_GLYPH};
use rand::{RngCore, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use std::array::from_fn;

const LANES: usize = 16;

/// What the magnitudes of a node's weights add up to.
const WEIGHT_SUM: f32 = 2.0;

#[derive(Clone, Debug)]
pub struct Neuron {
    weights: Features,
}

impl Neuron {
    /// The weights follow from the seed and the name alone, so adding a part leaves the others be.
    pub fn new(seed: u64, name: &str, settings: &NetSettings, reads_the_page: bool) -> Self {
        let mut random = generator(seed, name);
        let mut weights: Features = from_fn(|_| {
            let draw = signed_unit(&mut random);
            libm::powf(draw.abs(), settings.weight_power).copysign(draw)
        });
        if reads_the_page {
            for glyph in weights.chunks_exact_mut(INPUTS_PER_GLYPH) {
                // An equal say for each glyph: otherwise a node ignores most of them.
                divide(glyph, libm::sqrtf(glyph.iter().map(|weight| weight * weight).sum()));
                for (weight, multiplier) in glyph.iter_mut().zip(settings.input_weights) {
                    *weight *= multiplier;
                }
            }
        }
        let total: f32 = weights.iter().map(|weight| weight.abs()).sum();
        divide(&mut weights, total / WEIGHT_SUM);
        Self { weights }
    }

    fn fire(&self, inputs: &Features) -> f32 {
        sigmoid(self.weights.iter().zip(inputs).map(|(weight, input)| weight * input).sum())
    }
}

/// Centred on 0.
fn sigmoid(sum: f32) -> f32 {
    2.0 / (1.0 + libm::expf(-sum)) - 1.0
}

/// A node centred and scaled over a sample of pages, so that no output wins by its offset alone.
#[derive(Clone, Debug)]
pub struct Output {
    neuron: Neuron,
    mean: f32,
    deviation: f32,
}

impl Output {
    pub fn new(neuron: Neuron, sample: &[Features]) -> Self {
        let values: Vec<f32> = sample.iter().map(|inputs| neuron.fire(inputs)).collect();
        let count = values.len() as f32;
        let mean = values.iter().sum::<f32>() / count;
        let variance = values.iter().map(|value| (value - mean) * (value - mean)).sum::<f32>() / count;
        Self { neuron, mean, deviation: libm::sqrtf(variance).max(f32::MIN_POSITIVE) }
    }
}

/// Outputs that are scored together, each with what it stands for.
#[derive(Clone, Debug)]
pub struct Bank<T> {
    outputs: Vec<(T, Output)>,
    /// Their weights side by side, so that several sums grow at once. Each still adds in the order of the inputs.
    blocks: Vec<[[f32; LANES]; INPUTS]>,
}

impl<T> Bank<T> {
    pub fn new(outputs: Vec<(T, Output)>) -> Self {
        let weight = |own: Option<&(T, Output)>, input: usize| own.map_or(0.0, |own| own.1.neuron.weights[input]);
        let block = |some: &[(T, Output)]| from_fn(|input| from_fn(|lane| weight(some.get(lane), input)));
        Self { blocks: outputs.chunks(LANES).map(block).collect(), outputs }
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.outputs.iter().map(|(item, _)| item)
    }

    /// In standard deviations from the sample's mean.
    pub fn scores<'a: 'i, 'i>(&'a self, inputs: &'i Features) -> impl Iterator<Item = (&'a T, f32)> + use<'a, 'i, T> {
        // Most inputs are 0. Listing the others once spares each block a branch that it would guess wrong.
        let (mut live, mut count) = ([0; INPUTS], 0);
        for (nth, &input) in (0_u8..).zip(inputs) {
            live[count] = nth;
            count += usize::from(input != 0.0);
        }
        self.blocks.iter().zip(self.outputs.chunks(LANES)).flat_map(move |(block, some)| {
            let mut sums = [0.0; LANES];
            for nth in live[..count].iter().map(|&nth| usize::from(nth)) {
                sums.iter_mut().zip(block[nth]).for_each(|(sum, weight)| *sum += weight * inputs[nth]);
            }
            // All before the first is used, so that they overlap in the processor.
            for (sum, (_, output)) in sums.iter_mut().zip(some) {
                *sum = (sigmoid(*sum) - output.mean) / output.deviation;
            }
            some.iter().map(|(item, _)| item).zip(sums)
        })
    }
}

/// What lies between a page and the outputs that weigh its features.
#[derive(Clone, Debug)]
pub struct Layers {
    seed: u64,
    settings: NetSettings,
    hidden: Vec<Vec<Neuron>>,
}

impl Layers {
    pub fn new(seed: u64, settings: &NetSettings) -> Self {
        let node = |layer, index| Neuron::new(seed, &format!("hidden/{layer}/{index}"), settings, layer == 0);
        let hidden = (0..settings.hidden_layers).map(|layer| (0..INPUTS).map(|index| node(layer, index)).collect());
        Self { seed, settings: settings.clone(), hidden: hidden.collect() }
    }

    pub fn feed(&self, page: &Page) -> Features {
        self.hidden.iter().fold(features(page), |inputs, layer| from_fn(|index| layer[index].fire(&inputs)))
    }

    pub fn sample(&self, pages: impl Iterator<Item = Page>) -> Vec<Features> {
        pages.map(|page| self.feed(&page)).collect()
    }

    pub fn output(&self, name: &str, sample: &[Features]) -> Output {
        Output::new(Neuron::new(self.seed, name, &self.settings, self.hidden.is_empty()), sample)
    }
}

/// A uniform draw in 0..1 that follows from the seed and a name alone.
pub fn weight(seed: u64, name: &str) -> f32 {
    (signed_unit(&mut generator(seed, name)) + 1.0) / 2.0
}

/// Stirs the name into the seed a byte at a time. The standard hashers may change between
/// releases of Rust, and that would change every tower's spells.
pub fn generator(seed: u64, name: &str) -> Xoshiro256PlusPlus {
    name.bytes().fold(Xoshiro256PlusPlus::seed_from_u64(seed), |mut random, byte| {
        Xoshiro256PlusPlus::seed_from_u64(random.next_u64() ^ u64::from(byte))
    })
}

/// A uniform draw in -1..1, spelt out because `rand` does not promise stable distributions.
pub fn signed_unit(random: &mut impl RngCore) -> f32 {
    (random.next_u64() >> 40) as f32 / (1 << 23) as f32 - 1.0
}

fn divide(weights: &mut [f32], divisor: f32) {
    if divisor > 0.0 {
        weights.iter_mut().for_each(|weight| *weight /= divisor);
    }
}
