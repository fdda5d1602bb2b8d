//! From frames of pixels to a looping GIF.

use super::caption::{Caption, HEIGHT, WIDTH};
/// What chats commonly take.
const MOST_BYTES: usize = 8_000_000;
/// A frame's palette and headings, at most, and the share that its data grows by in the file.
const FRAME_BYTES: usize = 800;
const BLOCK: usize = 255;
/// The palette is chosen from one pixel in this many.
const SAMPLING: i32 = 20;

pub(super) type ClipFrame = gif::Frame<'static>;

/// `hundredths` is how long it shows.
pub(super) fn frame(mut rgba: Vec<u8>, hundredths: u16, caption: &Caption) -> ClipFrame {
    rgba.resize(WIDTH * HEIGHT * 4, 0);
    rgba.chunks_exact_mut(4).for_each(|pixel| pixel[3] = u8::MAX);
    caption.stamp(&mut rgba);
    let mut frame = ClipFrame::from_rgba_speed(WIDTH as u16, HEIGHT as u16, &mut rgba, SAMPLING);
    frame.delay = hundredths;
    frame.make_lzw_pre_encoded();
    frame
}

/// If they do not all fit, the oldest are left out.
pub(super) fn file(frames: &[ClipFrame]) -> Result<Vec<u8>, gif::EncodingError> {
    let mut bytes = FRAME_BYTES;
    let fits = |frame: &&ClipFrame| {
        bytes += frame.buffer.len() + frame.buffer.len() / BLOCK + FRAME_BYTES;
        bytes < MOST_BYTES
    };
    let count = frames.iter().rev().take_while(fits).count();
    let mut encoder = gif::Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    frames[frames.len() - count..].iter().try_for_each(|frame| encoder.write_lzw_pre_encoded_frame(frame))?;
    encoder.into_inner()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngCore, SeedableRng};

    fn decoded(file: &[u8]) -> (gif::Repeat, Vec<ClipFrame>) {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(file).unwrap();
        (decoder.repeat(), decoder.into_iter().map(Result::unwrap).collect())
    }

    #[test]
    fn a_clip_loops_and_has_its_words_on_a_band_at_its_foot() {
        let caption = Caption::new(&"Firework ".repeat(30), &"an orb of fire that ".repeat(40));
        let (repeat, frames) = decoded(&file(&[frame(vec![100; WIDTH * HEIGHT * 4], 10, &caption)]).unwrap());
        let reds: Vec<_> = frames[0].buffer.iter().step_by(4).copied().collect();
        let (picture, band) = (&reds[..WIDTH * HEIGHT * 2 / 3], &reds[WIDTH * (HEIGHT - 30)..]);
        assert_eq!((repeat, frames[0].delay), (gif::Repeat::Infinite, 10));
        assert!(picture.iter().all(|&red| red.abs_diff(100) < 8));
        assert!(
            band.iter().filter(|&&red| red > 180).count() > 300 && band.iter().filter(|&&red| red < 50).count() > 5000
        );
    }

    #[test]
    fn eight_seconds_of_noise_lose_their_start_to_stay_under_8_mb() {
        let mut noise = vec![0; WIDTH * HEIGHT * 4];
        rand_xoshiro::Xoshiro256PlusPlus::seed_from_u64(1).fill_bytes(&mut noise);
        let worst = frame(noise, 0, &Caption::default());
        let file = file(&(1..=80).map(|delay| ClipFrame { delay, ..worst.clone() }).collect::<Vec<_>>()).unwrap();
        let (_, frames) = decoded(&file);
        assert!(file.len() < 8_000_000 && (60..80).contains(&frames.len()) && frames.last().unwrap().delay == 80);
    }
}
