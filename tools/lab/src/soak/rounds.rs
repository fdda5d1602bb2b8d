//! The spells and steps of the two kinds of round.

use crate::dice::Dice;
use rand::{seq::SliceRandom, Rng};
use serde_json::{json, Value};

const CASTS_A_FLURRY: u64 = 250;
/// On average. A wand manages one in twelve ticks.
const CASTS_A_TICK: u32 = 5;
/// After a flurry's last cast.
const AFTERMATH_TICKS: u64 = 60;
/// Before a trial that allows no more casts is restarted.
const TICKS_AN_ATTEMPT: u64 = 30;
const ATTEMPTS_A_FLURRY: u64 = 4;
const TICKS_A_MINUTE: u64 = 3600;
/// A recheck plays its ticks three times, which is far more than a flurry's own. So only one flurry in this many has one.
const FLURRIES_A_RECHECK: u64 = 8;
const RECHECKED_TICKS: u64 = 600;
const SPELLS_AN_EVENING: usize = 120;

pub struct Round {
    pub spells: Vec<Value>,
    pub steps: Vec<Value>,
}

/// Where a round can go.
pub struct Places {
    /// In the level that it starts in: where to stand, and the thing that is beside that.
    pub spots: Vec<[[f32; 3]; 2]>,
    /// The ids of all levels, that one first.
    pub levels: Vec<String>,
    /// Whether a trial bars some parts, and so most pages.
    pub bars_parts: bool,
    /// How many casts a trial allows. At 0 there is no cap.
    pub most_casts: u64,
}

fn ward() -> Value {
    json!({"name": "Ward", "nodes": [{"part": "self-toggle"}, {"part": "invincible"}]})
}

/// A trial with a cap must be restarted again and again, so it gets fewer.
pub fn casts_a_flurry(cap: u64) -> u64 {
    Some(cap * ATTEMPTS_A_FLURRY).filter(|&casts| casts > 0).map_or(CASTS_A_FLURRY, |casts| casts.min(CASTS_A_FLURRY))
}

/// Far more casts than a wand could make, in a few seconds.
pub fn flurry(dice: &mut Dice, places: &Places, seed: u64) -> Round {
    let [spot, _] = places.spots.choose(&mut dice.random).copied().unwrap_or_default();
    let (mut spells, mut steps) = (vec![ward()], vec![json!({"stand": spot}), json!({"wait": 2})]);
    // Unwarded, a wizard seldom lives through a round.
    steps.extend(dice.random.gen_bool(0.7).then(|| json!({"fire": "Ward"})));
    for cast in 0..casts_a_flurry(places.most_casts) {
        steps.push(json!({"look": dice.sight(spot)}));
        let (name, is_swung) = (format!("Spell {cast}"), dice.random.gen_ratio(1, 200));
        if cast > 0 && cast.checked_rem(places.most_casts) == Some(0) {
            steps.extend([json!({"wait": TICKS_AN_ATTEMPT}), json!({"press": "restart"})]);
        }
        let (verb, shot) = if dice.random.gen() || places.bars_parts {
            spells.push(json!(dice.spell(&name)));
            ("equip", json!(name))
        } else {
            ("book", dice.page())
        };
        if is_swung {
            steps.extend([json!({verb: shot}), json!({"press": "cast", "ticks": 20})]);
        } else {
            steps.push(json!({"fire": shot, "ticks": u8::from(dice.random.gen_ratio(1, CASTS_A_TICK))}));
        }
        let deed = ["forward", "jump", "carry", "take"].choose(&mut dice.random).copied();
        steps.extend(dice.random.gen_ratio(1, 60).then(|| json!({"hold": deed})));
        steps.extend(dice.random.gen_ratio(1, 40).then(|| json!({"press": "command"})));
    }
    steps.push(json!({"wait": AFTERMATH_TICKS}));
    steps.extend((seed % FLURRIES_A_RECHECK == FLURRIES_A_RECHECK - 1).then(|| json!({"recheck": RECHECKED_TICKS})));
    steps.push(json!({"tidy": true}));
    Round { spells, steps }
}

/// A player's pace: walking, carrying and casting with the wand, and now and then waking, undoing, travelling or reloading.
pub fn evening(dice: &mut Dice, places: &Places, minutes: u64) -> Round {
    let spells =
        (0..SPELLS_AN_EVENING).map(|number| json!(dice.spell(&format!("Spell {number}")))).chain([ward()]).collect();
    let (mut steps, mut ticks, mut spot, mut is_home) = (Vec::new(), 0, [0.0; 3], true);
    while ticks < minutes * TICKS_A_MINUTE {
        let (random, lasts) = (dice.random.gen_range(0..100), dice.random.gen_range(10..90));
        steps.push(json!({"look": dice.sight(spot)}));
        let hold = |action: &str| json!({"press": action, "ticks": lasts});
        let wait = json!({"wait": lasts});
        steps.extend(match random {
            0..30 => {
                vec![json!({"equip": format!("Spell {}", dice.random.gen_range(0..SPELLS_AN_EVENING))}), hold("cast")]
            }
            30..42 if is_home => vec![json!({"book": dice.page()}), hold("cast")],
            30..62 => vec![hold(["forward", "back", "left", "jump"][random % 4])],
            62..76 if is_home => {
                let thing;
                [spot, thing] = places.spots.choose(&mut dice.random).copied().unwrap_or_default();
                let reach = [json!({"stand": spot}), json!({"wait": 3}), json!({"look": thing}), json!({"wait": 2})];
                reach.into_iter().chain([json!({"hold": "carry"}), hold("back"), json!({"release": "carry"})]).collect()
            }
            76..79 => vec![json!({"equip": "Ward"}), hold("cast")],
            79..82 => vec![json!({"press": "command"}), wait],
            82..89 => vec![json!({"press": "wake"}), wait],
            89..93 => vec![json!({"press": "undo"}), wait],
            93..95 => vec![json!({"reload": true}), wait],
            95..97 | 62..72 => {
                let place = if is_home { dice.random.gen_range(0..places.levels.len()) } else { 0 };
                (is_home, spot) = (place == 0, [0.0; 3]);
                vec![json!({"travel": places.levels[place]}), wait]
            }
            _ => vec![wait],
        });
        // Twice a minute, at whatever tick that is.
        let halves = |ticks| ticks * 2 / TICKS_A_MINUTE;
        steps.extend((halves(ticks + lasts) > halves(ticks)).then(|| json!({"recheck": RECHECKED_TICKS})));
        ticks += lasts;
    }
    Round { spells, steps }
}
