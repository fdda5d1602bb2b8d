use super::casting::SpellInHand;
use spellcraft::spell::Casting;

/// One use of the wand, from the click until it has nothing left to do.
pub struct Swing {
    /// Fixed at the click, so that changing spells in mid-swing cannot mix two.
    pub choice: SpellInHand,
    pub is_past_signal: bool,
    /// Whether the button has been down ever since the click.
    pub is_held: bool,
    pub seconds_held: f32,
    /// Until a continuous spell fires again.
    pub seconds_to_pulse: f32,
}

impl Swing {
    pub fn new(choice: SpellInHand) -> Self {
        Self { choice, is_past_signal: false, is_held: true, seconds_held: 0.0, seconds_to_pulse: 0.0 }
    }

    pub fn casting(&self) -> Casting {
        self.choice.spell.as_ref().map_or(Casting::Burst, |spell| spell.first.casting)
    }

    /// How fast the clip plays up to its signal.
    pub fn speed(&self) -> f32 {
        self.choice.spell.as_ref().map_or(1.0, |spell| spell.first.modifiers.cast_speed)
    }
}
