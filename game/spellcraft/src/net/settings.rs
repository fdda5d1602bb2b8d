use crate::{glyph::INPUTS_PER_GLYPH, spell::PartId};

/// The make of the net. The game's values come from the `SpellManager` in the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct NetSettings {
    /// Layers between the inputs and the outputs, each as wide as the input.
    pub hidden_layers: usize,
    /// A weight is a uniform draw raised to this power, so that a few inputs dominate each node.
    pub weight_power: f32,
    /// Multipliers for the weights of count, mean x, mean y and spread.
    pub input_weights: [f32; INPUTS_PER_GLYPH],
    /// Added to the score of every shape, in standard deviations.
    pub shape_bias: f32,
    /// From edition 2: added to a shape that leaves the wand, for first place.
    pub opener_bias: f32,
    /// From edition 2: added to a part whose glyph is on the page.
    pub glyph_bias: f32,
    /// From edition 2: what a flourish must score on a page with one extra mark.
    pub flourish_bar: f32,
    /// The shape of a spell for which the net chose none.
    pub default_shape: PartId,
    /// From edition 3: how many patches a glyph's map has, at the least.
    pub patches: usize,
    /// From edition 3: the effect of a page whose marks give none.
    pub default_effect: PartId,
    /// From edition 3: a part that is always on Ember's map, one on Tide's, and so on.
    pub namesakes: Vec<PartId>,
    /// From edition 3: the effects that a small page spares its caster even if its shape is the caster.
    pub harsh_effects: Vec<PartId>,
    /// Gives each level a node of its own. Levels can then jump from 1 to 5 in one step.
    pub independent_level_nodes: bool,
}

impl Default for NetSettings {
    fn default() -> Self {
        Self {
            hidden_layers: 0,
            weight_power: 3.0,
            input_weights: [1.0, 1.0, 1.0, 0.5],
            shape_bias: 0.1,
            opener_bias: 0.8,
            glyph_bias: 1.0,
            flourish_bar: 1.2,
            default_shape: "book".into(),
            patches: 13,
            default_effect: "glow".into(),
            namesakes: ["fireball", "soak", "push"].map(Into::into).into(),
            harsh_effects: ["fireball", "poison", "shock", "launch"].map(Into::into).into(),
            independent_level_nodes: false,
        }
    }
}
