//! What comes out of the engine's mixer, rendered with no sound device.

use crate::harness::*;
use crate::levels::Project;
use crate::packs::{edit_manifest, pack_file, unzipped, zipped};
use fyrox::scene::sound::{AudioBus, Sound, SoundEngine, SAMPLE_RATE};
use marginalia::{headless::RANGE, prelude::*, saves::Throwaway, sim::world::Clock, TOWER};
use seat::Seat;
use serde_json::json;
use std::{f32::consts::TAU, fs, rc::Rc, sync::LazyLock};

const LEVEL: &str = "data/scenes/booth.rgs";

/// The peak of the files whose level is measured.
const TONE: f32 = 0.5;

fn wave_file(channels: u16, rate: u32, bits: u16, data: &[u8]) -> Vec<u8> {
    let (frame, length) = (channels * bits / 8, data.len() as u32);
    let format = [1, channels].map(u16::to_le_bytes).concat();
    let rates = [rate, rate * u32::from(frame)].map(u32::to_le_bytes).concat();
    let sizes = [frame, bits].map(u16::to_le_bytes).concat();
    let riff = [&b"RIFF"[..], &(length + 36).to_le_bytes(), b"WAVEfmt ", &16_u32.to_le_bytes()].concat();
    [&riff[..], &format, &rates, &sizes, b"data", &length.to_le_bytes(), data].concat()
}

/// It starts at its peak, and has 100 frames to a cycle.
fn tone(peak: f32, frames: usize, channels: u16) -> Vec<u8> {
    let sample = |frame: usize| ((frame as f32 / 100.0 * TAU).cos() * peak * 32767.0) as i16;
    let frames = (0..frames).flat_map(|frame| sample(frame).to_le_bytes().repeat(channels.into()));
    wave_file(channels, SAMPLE_RATE, 16, &frames.collect::<Vec<_>>())
}

/// The name of each Sound node in the booth that is odd in some way, its file, and its fields.
const ODD: [(&str, &str, &str); 10] = [
    ("Short", "click", ""),
    ("One Packet", "packet", ""),
    ("One Frame", "frame", "pitch=1.5"),
    ("Surround", "surround", ""),
    ("Short Stream", "short-stream", ""),
    ("Whole Seconds Stream", "seconds-stream", "pitch=8"),
    ("Near Limit", "tone", "spatial_blend=1 radius=10 max_distance=5"),
    ("No Radius", "tone", "radius=0 rolloff_factor=0"),
    ("Early", "tone", "playback_time=-1"),
    ("Late", "tone", "playback_time=1e30"),
];

/// A pack whose level has no sounds but some that are stopped, and a prefab with one more.
static BOOTH: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let project = Project::new();
    for (name, bytes) in [
        ("tone", tone(TONE, 30_000, 1)),
        ("music", tone(TONE, 30_000, 2)),
        ("loud", tone(1.0, 30_000, 1)),
        ("click", tone(TONE, 500, 1)),
        ("packet", tone(TONE, 1152, 2)),
        ("frame", tone(TONE, 1, 1)),
        ("surround", tone(TONE, 3000, 6)),
        ("short-stream", tone(TONE, 500, 1)),
        ("seconds-stream", tone(TONE, 88_200, 1)),
    ] {
        fs::write(project.path(&format!("data/sounds/{name}.wav")), bytes).unwrap();
        if name.ends_with("stream") {
            fs::write(project.path(&format!("data/sounds/{name}.wav.options")), "(stream: true)").unwrap();
        }
    }
    let add = |(name, file, fields): (&str, &str, &str)| {
        format!("add Sound / name={name:?} buffer=data/sounds/{file}.wav looping=true spatial_blend=0 {fields}\n")
    };
    let plain = [
        ("Effect", "tone", "position=[30,0,0]"),
        ("Music", "music", "position=[30,0,0]"),
        ("Cave", "tone", "audio_bus=Cave"),
        ("Lost", "tone", "audio_bus=Nowhere"),
        ("Loud", "loud", "spatial_blend=1 position=[5,1.6,0]"),
    ];
    fs::copy(project.path("data/props/crate.rgs"), project.path("data/props/radio.rgs")).unwrap();
    project.apply("data/props/radio.rgs", &add(("Radio", "click", "spatial_blend=1 radius=10 max_distance=5")));
    project.edit("data/scenes/template.rgs", LEVEL, |scene, _| {
        scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Sound>()).for_each(Sound::stop);
        let mut context = scene.graph.sound_context.state();
        let buses = context.bus_graph_mut();
        let outer = buses.add_bus(AudioBus::new("Below".into()), buses.primary_bus_handle());
        for name in ["Cave", "Well"] {
            buses.add_bus(AudioBus::new(name.into()), outer);
        }
        buses.try_get_bus_mut(outer).unwrap().set_gain(0.5);
    });
    let sounds: String = plain.into_iter().chain(ODD).map(add).collect();
    let rest = "set Card LevelCard.title=Booth\nadd data/props/radio.rgs / name=Set position=[2,0,2]";
    project.apply(LEVEL, &(sounds + rest));
    let ran = project.lab(&["pack", LEVEL, "--to", "Booth.marginalia"]);
    assert_eq!(ran.code, Some(0), "{}{}", ran.out, ran.problems);
    fs::read(project.path("Booth.marginalia")).unwrap()
});

struct Studio {
    seat: Seat,
    mixer: SoundEngine,
    /// How many samples the game's time is ahead of the mixer's.
    owed: f32,
}

impl Studio {
    fn new(level: &str) -> Self {
        let mut seat = Seat::at_title(level, [1280.0, 720.0], Rc::new(Throwaway::default()));
        seat.press("archmage");
        Self::around(seat)
    }

    fn in_booth() -> Self {
        let mut seat = Seat::at_title(TOWER, [1280.0, 720.0], Rc::new(Throwaway::default()));
        seat.screens.offer_pack(pack_file(&BOOTH).path());
        seat.wait(30);
        seat.press_beside("Booth", "play");
        seat.wait(8);
        seat.stand([0.0; 3], [0.0, 1.6, 9.0]);
        Self::around(seat)
    }

    fn around(mut seat: Seat) -> Self {
        let resources = std::sync::Arc::new(seat.simulation.engine().resource_manager.clone());
        // The engine keeps its mixer to itself, but two values that are read from one record share what is in it.
        let (context, mut saved) = (&mut seat.simulation.world().unwrap().scene.graph.sound_context, Visitor::new());
        context.visit("Sound", &mut saved).unwrap();
        let (mut record, mut twin) =
            (Visitor::load_from_memory(&saved.save_binary_to_vec().unwrap()).unwrap(), Default::default());
        record.blackboard.register(resources);
        context.visit("Sound", &mut record).unwrap();
        Visit::visit(&mut twin, "Native", &mut record.enter_region("Sound").unwrap()).unwrap();
        let mixer = SoundEngine::without_device();
        mixer.state().add_context(twin);
        let mut studio = Self { seat, mixer, owed: 0.0 };
        studio.listen(120);
        studio
    }

    /// Lets some ticks pass, and returns their samples.
    fn listen(&mut self, ticks: usize) -> Vec<(f32, f32)> {
        let (mut heard, mut buffer) = (Vec::new(), vec![(0.0, 0.0); 2052]);
        for _ in 0..ticks {
            self.seat.wait(1);
            self.owed += SAMPLE_RATE as f32 * Clock::TICK_SECONDS;
            if self.owed >= buffer.len() as f32 {
                self.owed -= buffer.len() as f32;
                self.mixer.state().render(&mut buffer);
                heard.extend(&buffer);
            }
        }
        heard
    }

    fn with_sound<T>(&mut self, name: &str, act: impl FnOnce(&mut Sound) -> T) -> T {
        let world = self.seat.simulation.world().unwrap();
        let mut sounds = world.scene.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<Sound>());
        act(sounds.find(|sound| sound.name() == name).expect(name))
    }

    /// Plays one of the level's sounds alone, and returns the peak that the device would get.
    fn peak_of(&mut self, name: &str) -> f32 {
        self.with_sound(name, Sound::play);
        let heard = self.listen(30);
        self.with_sound(name, Sound::stop);
        self.listen(6);
        peak(&heard)
    }
}

fn peak(samples: &[(f32, f32)]) -> f32 {
    assert!(samples.iter().all(|sample| (sample.0 + sample.1).is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.0.abs().max(sample.1.abs()).max(peak))
}

/// A peak, in percent of its file's.
fn percent(peak: f32) -> f32 {
    (peak / TONE * 100.0).round()
}

fn energy(samples: &[(f32, f32)]) -> (f32, f32) {
    samples.iter().fold((0.0, 0.0), |sum, sample| (sum.0 + sample.0.powi(2), sum.1 + sample.1.powi(2)))
}

#[test]
fn a_cast_on_the_left_is_louder_on_the_left_from_its_first_moment() {
    let mut studio = Studio::new(RANGE);
    // Enough casts for every voice to have played on the other side before.
    for side in [1.0, -1.0, -1.0].into_iter().cycle().take(27) {
        studio.seat.stand([0.0; 3], [side * 9.0, 0.0, 0.0]);
        studio.listen(150);
        let spell = studio.seat.spell("explosion damage=0");
        let mut world = studio.seat.simulation.world().unwrap();
        marginalia::sim::wizard::fire(&mut world, spell).unwrap();
        world.player_mut().turn_toward(Vec3::z(), 1.0);
        let heard = studio.listen(20);
        let onset = heard.iter().position(|sample| sample.0.abs().max(sample.1.abs()) > 1e-3).unwrap();
        // Facing +Z, the wizard has +X on their left.
        for (left, right) in [energy(&heard[onset..onset + 1000]), energy(&heard)] {
            let (near, far) = if side > 0.0 { (left, right) } else { (right, left) };
            assert!(near > far * 4.0, "side {side}: left {left}, right {right}");
        }
    }
}

#[test]
fn the_worst_spells_do_not_clip() {
    for spell in [
        "orb split=16 fire damage=0 fireball shock freeze soak launch on-hit explosion damage=0 split=8 duplicate",
        "nearby size=8 damage=10 scatter=20 fireball on-timer=0.1 explosion lightning split=16",
    ] {
        let mut studio = Studio::new(TOWER);
        studio.seat.stand([0.0, 0.0, -3.0], [0.0, 0.0, -2.0]);
        let mut loudest = 0.0f32;
        for _ in 0..3 {
            studio.seat.fire(spell);
            loudest = loudest.max(peak(&studio.listen(20)));
        }
        assert!((0.15..=1.0).contains(&loudest), "{spell}: {loudest}");
    }
}

#[test]
fn a_sound_reaches_the_device_at_its_files_level_on_every_bus() {
    let mut studio = Studio::in_booth();
    let levels = ["Effect", "Music", "Cave", "Lost"].map(|name| percent(studio.peak_of(name)));
    assert_eq!(levels, [100.0, 100.0, 50.0, 100.0]);

    let tone = studio.with_sound("Effect", |sound| sound.buffer());
    studio.seat.simulation.world().unwrap().sounds().play_here(&tone);
    assert_eq!(percent(peak(&studio.listen(20))), 100.0);
}

#[test]
fn each_volume_turns_down_its_own_sounds_and_no_others() {
    let mut studio = Studio::in_booth();
    for (volumes, expected) in [
        ([1.0, 0.0, 1.0], [0.0, 100.0, 0.0]),
        ([1.0, 1.0, 0.0], [100.0, 0.0, 50.0]),
        ([0.5, 0.8, 0.4], [16.0, 4.0, 8.0]),
    ] {
        let play = &mut studio.seat.screens.settings().play;
        [play.master_volume, play.effects_volume, play.music_volume] = volumes;
        studio.listen(6);
        assert_eq!(["Effect", "Music", "Cave"].map(|name| percent(studio.peak_of(name))), expected, "{volumes:?}");
    }
}

#[test]
fn a_designers_loudest_sound_in_one_ear_does_not_clip_alone_or_under_a_spell() {
    let mut studio = Studio::in_booth();
    assert_within(studio.peak_of("Loud"), 0.8..=1.0);
    studio.with_sound("Loud", Sound::play);
    studio.seat.fire("nearby damage=0 on-timer=0.1 explosion damage=0");
    assert_within(peak(&studio.listen(40)), 0.5..=1.0);
}

#[test]
fn odd_sounds_play_in_a_level_and_in_a_prefab() {
    let mut studio = Studio::in_booth();
    for name in ODD.map(|(name, ..)| name).into_iter().chain(["Radio"]) {
        let peak = studio.peak_of(name);
        assert!((0.4..=1.0).contains(&peak), "{name}: {peak}");
    }
}

fn check_pack_with(sounds: &[Vec<u8>]) -> Ran {
    let mut files = unzipped();
    for (nth, bytes) in sounds.iter().enumerate() {
        let (path, id) = (format!("data/sounds/long-{nth}.wav"), format!("11111111-2222-4333-8444-55555555555{nth}"));
        edit_manifest(&mut files, |manifest| manifest["assets"][&path] = json!(id));
        files.insert(path, bytes.clone());
    }
    lab(&["check", pack_file(&zipped(files)).path().to_str().unwrap()], b"")
}

#[test]
fn a_pack_with_too_much_sound_or_a_damaged_sound_is_refused() {
    let half = wave_file(1, 8000, 8, &vec![128; 32_000_000]);
    check_pack_with(&[half.clone(), half]).assert_refused(&["65 million samples", "limit of 64 million"]);
    check_pack_with(&[wave_file(1, 0, 8, &[128; 2000])]).assert_refused(&["long-0.wav", "cannot be read as a sound"]);
}
