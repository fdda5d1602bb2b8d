//! What comes out of the engine's mixer, rendered with no sound device.

use fyrox::scene::sound::{SoundEngine, SAMPLE_RATE};
use marginalia::{engine::prelude::*, headless::RANGE, saves::Throwaway, world::Clock, TOWER};
use seat::Seat;
use std::rc::Rc;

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
        marginalia::wizard::fire(&mut world, spell).unwrap();
        world.session.player.turn_toward(Vec3::z(), 1.0);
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
            loudest =
                studio.listen(20).iter().fold(loudest, |peak, sample| peak.max(sample.0.abs()).max(sample.1.abs()));
        }
        assert!((0.3..=1.0).contains(&loudest), "{spell}: {loudest}");
    }
}
