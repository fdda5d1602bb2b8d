//! Decoding a sound file. The engine's own decoding has no limit, and gives a file of one packet no length, at which it then panics.

use fyrox::scene::sound::{DataSource, SoundBuffer, SoundBufferImportOptions};
use std::io::Cursor;
use symphonia::core::{
    audio::SampleBuffer,
    codecs::{CodecParameters, CODEC_TYPE_OPUS},
    formats::{FormatOptions, FormatReader, Packet},
    io::MediaSourceStream,
};

/// The kinds of sound file that the game reads.
pub const SOUNDS: [&str; 4] = ["ogg", "wav", "mp3", "flac"];
/// Of one sound, and of all of a pack's. Each takes four bytes, and this is twelve minutes of stereo at 44.1 kHz.
const MOST_SAMPLES: u64 = 64_000_000;
/// The engine blends between two frames, and would never get out of a loop of one.
const FEWEST_FRAMES: usize = 2;
/// How many frames the engine streams at a time.
const BLOCK_FRAMES: u64 = 44_100;

struct SoundFile {
    reader: Box<dyn FormatReader>,
    track: u32,
    codec: CodecParameters,
}

impl SoundFile {
    fn open(bytes: &[u8]) -> Result<Self, String> {
        // The reader panics at this.
        let format = memchr::memmem::find(bytes, b"fmt ").filter(|_| bytes.starts_with(b"RIFF"));
        if format.is_some_and(|start| bytes.get(start + 12..start + 16) == Some(&[0; 4])) {
            return Err(unreadable("its sample rate is 0"));
        }
        let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
        // An MP3's encoder adds silence, which would be a gap in a loop. An Ogg plays as the engine would play it.
        let options = FormatOptions { enable_gapless: !bytes.starts_with(b"OggS"), ..FormatOptions::default() };
        let probed = symphonia::default::get_probe()
            .format(&Default::default(), stream, &options, &Default::default())
            .map_err(|_| unreadable("it is not Ogg Vorbis, WAV, MP3 or FLAC, or it is damaged"))?;
        let track = probed.format.default_track().ok_or_else(|| unreadable("it has no track"))?;
        if track.codec_params.codec == CODEC_TYPE_OPUS {
            return Err(unreadable("it is Opus; save it as Ogg Vorbis, WAV, MP3 or FLAC"));
        }
        Ok(Self { track: track.id, codec: track.codec_params.clone(), reader: probed.format })
    }

    fn channels(&self) -> usize {
        self.codec.channels.unwrap_or_default().count()
    }

    /// A file that is cut short ends where it was cut.
    fn packets(&mut self) -> impl Iterator<Item = Packet> + '_ {
        let (reader, track) = (&mut self.reader, self.track);
        std::iter::from_fn(|| reader.next_packet().ok()).filter(move |packet| packet.track_id() == track)
    }
}

fn unreadable(reason: impl std::fmt::Display) -> String {
    format!("it cannot be read as a sound: {reason}")
}

/// How many samples a sound has once it is decoded, found without decoding it. None if it is streamed.
fn measure(bytes: &[u8], options: &SoundBufferImportOptions) -> Result<Option<u64>, String> {
    let mut file = SoundFile::open(bytes)?;
    let frames = file.packets().fold(0, |sum: u64, packet| sum.saturating_add(packet.dur));
    // The engine panics at an empty last block.
    let can_stream = frames > BLOCK_FRAMES && !frames.is_multiple_of(BLOCK_FRAMES) && file.channels() <= 2;
    Ok((!(options.stream && can_stream)).then_some(frames.saturating_mul(file.channels() as u64)))
}

/// How many samples a sound keeps in memory. `options` is the text of its `.options` file.
pub fn samples_kept(bytes: &[u8], options: Option<&[u8]>) -> Result<u64, String> {
    let options = options.and_then(|text| ron::de::from_bytes(text).ok()).unwrap_or_default();
    measure(bytes, &options).map(Option::unwrap_or_default)
}

pub(crate) fn check_samples(count: u64) -> Result<(), String> {
    if count > MOST_SAMPLES {
        let (millions, limit) = (count.div_ceil(1_000_000), MOST_SAMPLES / 1_000_000);
        return Err(format!("{millions} million samples of sound are over the limit of {limit} million"));
    }
    Ok(())
}

pub(super) fn decode(bytes: Vec<u8>, options: &SoundBufferImportOptions) -> Result<SoundBuffer, String> {
    let Some(expected) = measure(&bytes, options)? else {
        return SoundBuffer::raw_streaming(DataSource::from_memory(bytes)).map_err(unreadable);
    };
    check_samples(expected)?;
    let mut file = SoundFile::open(&bytes)?;
    let sample_rate = file.codec.sample_rate.filter(|&rate| rate > 1).ok_or_else(|| unreadable("it has no rate"))?;
    let mut decoder = symphonia::default::get_codecs().make(&file.codec, &Default::default()).map_err(unreadable)?;
    // The engine plays one channel or two. More are mixed down to one.
    let (channel_count, mixed) = if file.channels() == 2 { (2, 1) } else { (1, file.channels().max(1)) };
    let mut samples = Vec::with_capacity(expected as usize / mixed);
    for packet in file.packets() {
        let Ok(decoded) = decoder.decode(&packet) else { break };
        let mut interleaved = SampleBuffer::<f32>::new(decoded.capacity() as u64, *decoded.spec());
        interleaved.copy_interleaved_ref(decoded);
        let means = interleaved.samples().chunks(mixed).map(|group| group.iter().sum::<f32>() / mixed as f32);
        samples.extend(means.map(|sample| if sample.is_finite() { sample } else { 0.0 }));
        // A packet can hold more than it says.
        check_samples(samples.len() as u64)?;
    }
    samples.resize(samples.len().div_ceil(channel_count).max(FEWEST_FRAMES) * channel_count, 0.0);
    // On the web, room that is left empty takes memory too.
    samples.shrink_to_fit();
    let source = DataSource::Raw { sample_rate: sample_rate as usize, channel_count, samples };
    SoundBuffer::raw_generic(source).map_err(unreadable)
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{core::reflect::GetField, scene::sound::Samples};

    const BELL: &[u8] = include_bytes!("../../../data/sounds/world/bell.ogg");

    #[test]
    fn a_sound_has_the_samples_that_the_engine_would_decode() {
        let engines = SoundBuffer::raw_generic(DataSource::from_memory(BELL.to_vec())).unwrap();
        assert!(decode(BELL.to_vec(), &Default::default()).unwrap().samples() == engines.samples());
    }

    #[test]
    fn a_sound_keeps_no_room_for_more_samples() {
        let (bell, mut room) = (decode(BELL.to_vec(), &Default::default()).unwrap(), None);
        (*bell).get_field("samples", &mut |samples: Option<&Samples>| room = samples.map(|samples| samples.capacity()));
        assert_eq!(room, Some(bell.samples().len()));
    }

    #[test]
    fn a_sound_is_measured_as_it_will_be_decoded() {
        let decoded = decode(BELL.to_vec(), &Default::default()).unwrap().samples().len();
        assert_eq!(samples_kept(BELL, None), Ok(decoded as u64));
    }

    #[test]
    fn a_streamed_sound_counts_for_nothing() {
        assert_eq!(samples_kept(BELL, Some(b"(stream: true)")), Ok(0));
    }
}
