use super::packing::Rgb;

/// The palette is chosen from one pixel in this many. It is odd, so that they do not stand in columns.
const SAMPLING: usize = 13;
/// Colours that are the same in this many high bits of each channel share an index.
const BITS: usize = 6;

/// The index that leaves a pixel as the last frame had it.
pub(super) const KEEP: u8 = u8::MAX;

/// The colours of one frame.
pub(super) struct FramePalette {
    pub colours: Vec<Rgb>,
    /// The index for each cell of colours, or [`KEEP`] until it is asked for.
    nearest: Vec<u8>,
}

/// It is squared, and green counts for most, as it does to the eye.
pub(super) fn difference(one: Rgb, other: Rgb) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel])).pow(2) * [2, 4, 1][channel]).sum()
}

impl FramePalette {
    pub fn of(pixels: &[Rgb]) -> Self {
        let some = pixels.iter().step_by(SAMPLING).flatten().copied().collect::<Vec<_>>();
        let quantised = gif::Frame::from_rgb_speed((some.len() / 3) as u16, 1, &some, 2);
        let mut colours = quantised.palette.unwrap_or_default().as_chunks::<3>().0.to_vec();
        // They come in order of brightness, and one in the middle is missed least.
        if colours.len() > usize::from(KEEP) {
            colours.swap_remove(colours.len() / 2);
        }
        colours.resize(usize::from(KEEP) + 1, colours.first().copied().unwrap_or_default());
        Self { colours, nearest: vec![KEEP; 1 << (3 * BITS)] }
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        let cell = colour.iter().fold(0, |cell, &channel| cell << BITS | usize::from(channel) >> (8 - BITS));
        if self.nearest[cell] == KEEP {
            let nearest = (0..KEEP).min_by_key(|&index| difference(colour, self.colours[usize::from(index)]));
            self.nearest[cell] = nearest.unwrap_or_default();
        }
        self.nearest[cell]
    }
}
