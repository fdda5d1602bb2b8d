//! From frames of pixels to a looping GIF that a chat will take.
//!
//! Eight seconds of a moving view would take twice the limit. So a pixel may be a little wrong where that packs better,
//! and while the whole view turns, some frames are held to pay for the next.

use super::packing::{Rgb, HEIGHT, WIDTH};
use super::palette::{difference, FramePalette, KEEP};

/// What chats commonly take, less a margin.
const MOST_BYTES: usize = 7_900_000;
/// A frame's palette and headings, at most, and the share that its data grows by in the file.
const FRAME_BYTES: usize = 800;
const BLOCK: usize = 255;
/// The first frame has nothing to keep, so it may take this many frames' shares.
const FIRST_SHARES: usize = 3;
/// How wrong a pixel may be, in levels of each channel. The last fits any picture into a few hundred bytes.
const TOLERANCES: [u32; 14] = [2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 30, 48, 96, 512];
/// Past this tolerance the picture smears, so the last one is held instead, for up to this many frames.
const ROUGHEST_FAIR: u32 = 17;
const MOST_HELD: usize = 2;
/// The first of the strings that GIF's compression learns, and how many it holds before it starts again.
const FIRST_STRING: usize = 258;
const MOST_STRINGS: usize = 4096;

pub(super) struct ClipEncoder {
    file: gif::Encoder<Vec<u8>>,
    /// What a viewer shows after the last frame.
    shown: Vec<Rgb>,
    frames_done: usize,
    frames: usize,
    /// The place of the last frame's tolerance.
    roughness: usize,
    /// How many frames have been held since the last picture.
    held: usize,
}

impl ClipEncoder {
    pub fn new(frames: usize) -> Result<Self, gif::EncodingError> {
        let mut file = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[])?;
        file.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self { file, shown: Vec::new(), frames_done: 0, frames, roughness: 0, held: 0 })
    }

    /// `hundredths` is how long it shows.
    pub fn add(&mut self, pixels: &[Rgb], hundredths: u16) -> Result<(), gif::EncodingError> {
        let shares = if self.frames_done == 0 { FIRST_SHARES } else { 1 + self.held };
        let later = self.frames.saturating_sub(self.frames_done + 1);
        let allowed = MOST_BYTES.saturating_sub(self.file.get_ref().len()) / (shares + later) * shares;
        let mut palette = FramePalette::of(pixels);
        self.roughness = self.roughness.saturating_sub(1);
        let (indices, frame) = loop {
            let indices = choose_indices(pixels, &self.shown, &mut palette, TOLERANCES[self.roughness]);
            let (width, height, colours) = (WIDTH as u16, HEIGHT as u16, palette.colours.as_flattened());
            let mut frame = gif::Frame::from_palette_pixels(width, height, indices.clone(), colours, Some(KEEP));
            frame.make_lzw_pre_encoded();
            let bytes = frame.buffer.len() + frame.buffer.len() / BLOCK + FRAME_BYTES;
            if bytes <= allowed || self.roughness + 1 == TOLERANCES.len() {
                break (indices, gif::Frame { delay: hundredths, dispose: gif::DisposalMethod::Keep, ..frame });
            }
            if TOLERANCES[self.roughness] >= ROUGHEST_FAIR && self.frames_done > 0 && self.held < MOST_HELD {
                return self.hold(hundredths);
            }
            self.roughness += 1;
        };
        self.held = 0;
        self.shown.resize(pixels.len(), Rgb::default());
        for (shown, index) in self.shown.iter_mut().zip(indices).filter(|&(_, index)| index != KEEP) {
            *shown = palette.colours[usize::from(index)];
        }
        self.frames_done += 1;
        self.file.write_lzw_pre_encoded_frame(&frame)
    }

    /// Adds a frame of one clear pixel.
    fn hold(&mut self, hundredths: u16) -> Result<(), gif::EncodingError> {
        let frame = gif::Frame::from_palette_pixels(1, 1, [0], [0; 3], Some(0));
        (self.held, self.frames_done) = (self.held + 1, self.frames_done + 1);
        self.file.write_frame(&gif::Frame { delay: hundredths, dispose: gif::DisposalMethod::Keep, ..frame })
    }

    pub fn is_full(&self) -> bool {
        self.frames_done >= self.frames
    }

    pub fn finish(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.file.into_inner()
    }
}

/// Follows the strings that the compression will learn, and goes on with one for as long as it is near enough.
fn choose_indices(pixels: &[Rgb], shown: &[Rgb], palette: &mut FramePalette, tolerance: u32) -> Vec<u8> {
    // For each string, the indices that it is known to go on with, and the strings that they make.
    let mut longer = vec![Vec::<(u8, usize)>::new(); MOST_STRINGS + 1];
    let (mut string, mut strings) = (None::<usize>, FIRST_STRING);
    let slack = difference([0; 3], [1; 3]) * tolerance * tolerance;
    let choose = |(place, &wanted): (usize, &Rgb)| {
        let nearest = palette.index_of(wanted);
        let error = |index: u8| match index {
            // It counts for more, since what is kept in error lingers as a ghost.
            KEEP => shown.get(place).map_or(u32::MAX, |&old| difference(wanted, old) * 2),
            _ => difference(wanted, palette.colours[usize::from(index)]),
        };
        let (most, can_keep) = (error(nearest) + slack, error(KEEP) <= error(nearest) * 2 + slack / 4);
        let rank = |index: u8| if index == KEEP && can_keep { 0 } else { error(index) };
        let known = string.iter().flat_map(|&string| &longer[string]).map(|&(index, made)| (rank(index), index, made));
        if let Some((_, index, made)) = known.min().filter(|best| best.0 <= most) {
            string = Some(made);
            return index;
        }
        let index = if can_keep { KEEP } else { nearest };
        if let Some(ended) = string.replace(index.into()) {
            longer[ended].push((index, strings));
            strings += 1;
        }
        if strings > MOST_STRINGS {
            longer.iter_mut().for_each(Vec::clear);
            strings = FIRST_STRING;
        }
        index
    };
    pixels.iter().enumerate().map(choose).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clips::caption::Caption;
    use rand::{RngCore, SeedableRng};

    /// Each frame as a viewer shows it, with its delay.
    fn watch(file: &[u8]) -> Vec<(Vec<Rgb>, u16)> {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(file).unwrap();
        assert_eq!((decoder.width(), decoder.height(), decoder.repeat()), (640, 360, gif::Repeat::Infinite));
        let mut shown = vec![[255, 0, 255]; WIDTH * HEIGHT];
        let show = |frame: gif::Frame| {
            for (shown, pixel) in shown.iter_mut().zip(frame.buffer.chunks(4)).filter(|(_, pixel)| pixel[3] > 0) {
                shown.copy_from_slice(&pixel[..3]);
            }
            (shown.clone(), frame.delay)
        };
        decoder.into_iter().map(Result::unwrap).map(show).collect()
    }

    /// The first frames of a clip of eight seconds.
    fn start_of_clip(pictures: &[Vec<Rgb>]) -> Vec<u8> {
        let mut encoder = ClipEncoder::new(160).unwrap();
        pictures.iter().for_each(|picture| encoder.add(picture, 5).unwrap());
        encoder.finish().unwrap()
    }

    #[test]
    fn a_clip_loops_and_has_its_words_on_a_band_at_its_foot() {
        let mut picture = vec![[100; 3]; WIDTH * HEIGHT];
        Caption::new(&"Firework ".repeat(30), &"an orb of fire that ".repeat(40)).stamp(&mut picture);
        let (shown, delay) = watch(&start_of_clip(&[picture])).remove(0);
        let (picture, band) = (&shown[..WIDTH * HEIGHT * 2 / 3], &shown[WIDTH * (HEIGHT - 50)..]);
        assert_eq!(delay, 5);
        assert!(picture.iter().all(|pixel| pixel[0].abs_diff(100) < 8));
        assert!(band.iter().filter(|pixel| pixel[0] > 180).count() > 800);
        assert!(band.iter().filter(|pixel| pixel[0] < 50).count() > 15_000);
    }

    #[test]
    fn a_view_that_turns_stays_near_the_truth_within_its_share_of_8_mb() {
        let study = image::load_from_memory(include_bytes!("../../../docs/images/study.jpg")).unwrap();
        let study = study.resize_exact(WIDTH as u32 + 60, HEIGHT as u32, image::imageops::Triangle);
        let view = |nth: u32| study.crop_imm(nth * 10, 0, WIDTH as u32, HEIGHT as u32).into_rgb8();
        let pictures: Vec<Vec<Rgb>> = (0..6).map(|nth| view(nth).pixels().map(|pixel| pixel.0).collect()).collect();
        let file = start_of_clip(&pictures);
        assert!(file.len() < 8_000_000 / 160 * (pictures.len() + FIRST_SHARES - 1), "{}", file.len());
        let is_near = |(picture, (shown, _)): (&Vec<Rgb>, (Vec<Rgb>, u16))| {
            let errors = picture.as_flattened().iter().zip(shown.as_flattened()).map(|(&a, &b)| a.abs_diff(b));
            errors.map(f32::from).sum::<f32>() / ((WIDTH * HEIGHT * 3) as f32) < 7.0
        };
        let near: Vec<_> = pictures.iter().zip(watch(&file)).map(is_near).collect();
        assert!(near.len() == 6 && near.windows(MOST_HELD + 1).all(|run| run.contains(&true)), "{near:?}");
    }

    #[test]
    fn even_noise_keeps_to_its_share_and_loses_no_frame() {
        let mut random = rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1);
        let noise = [(); 3].map(|()| {
            let mut picture = vec![Rgb::default(); WIDTH * HEIGHT];
            random.fill_bytes(picture.as_flattened_mut());
            picture
        });
        let file = start_of_clip(&noise);
        assert!(file.len() < 8_000_000 / 160 * (noise.len() + FIRST_SHARES - 1), "{}", file.len());
        assert_eq!(watch(&file).len(), noise.len());
    }
}
