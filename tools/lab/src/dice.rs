//! Random spells, pages and steps, with a taste for extremes.

use rand::{seq::SliceRandom, Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{json, Value};
use spellcraft::glyph::Glyph;
use spellcraft::graph::Compiler;
use spellcraft::library::{Amount, Library, Node, SavedSpell};
use spellcraft::net::random_page;
use spellcraft::spell::{PartLevel, PartLevels, Spell};
use spellcraft::words::{Category, Meaning, Modifier, Vocabulary, Word};

const MOST_STAGES: usize = 4;
/// How likely a stage is to get a word of a category, for each word that it may get.
const ODDS: [(Category, f64); 11] = [
    (Category::Element, 0.5),
    (Category::Casting, 0.3),
    (Category::Shape, 0.9),
    (Category::Path, 0.5),
    (Category::Modifier, 0.7),
    (Category::Modifier, 0.7),
    (Category::Modifier, 0.5),
    (Category::Filter, 0.3),
    (Category::Effect, 0.8),
    (Category::Effect, 0.4),
    (Category::Effect, 0.2),
];

pub struct Dice<'a> {
    pub random: Xoshiro256PlusPlus,
    words: &'a Vocabulary,
    /// The words that it draws from.
    allowed: Vec<&'a Word>,
}

impl<'a> Dice<'a> {
    pub fn new(seed: u64, words: &'a Vocabulary) -> Self {
        Self::among(seed, words, |_| true)
    }

    pub fn among(seed: u64, words: &'a Vocabulary, is_allowed: impl Fn(&Word) -> bool) -> Self {
        let allowed = words.words().iter().filter(|word| is_allowed(word)).collect();
        Self { random: Xoshiro256PlusPlus::seed_from_u64(seed), words, allowed }
    }

    /// A spell that compiles.
    pub fn spell(&mut self, name: &str) -> SavedSpell {
        loop {
            let mut nodes = Vec::new();
            for stage in 0..self.random.gen_range(1..=MOST_STAGES) {
                let odds = [(Category::Trigger, f64::from(stage > 0))].into_iter().chain(ODDS);
                nodes.extend(
                    odds.filter_map(|(category, odds)| self.random.gen_bool(odds).then(|| self.node(category))?),
                );
            }
            let spell = SavedSpell { name: name.into(), nodes, ..SavedSpell::default() };
            if Compiler::draft(self.words, &Library::default(), &spell).spell.is_some() {
                return spell;
            }
        }
    }

    /// A spell of one to `most` nodes that compiles. It starts with a shape, as nearly every spell that does something does.
    pub fn short_spell(&mut self, most: usize) -> (Vec<Node>, Spell) {
        let count = self.random.gen_range(1..=most);
        let categories: Vec<_> = ODDS.into_iter().chain([(Category::Trigger, 0.8)]).collect();
        loop {
            let mut nodes: Vec<_> = self.node(Category::Shape).into_iter().collect();
            while nodes.len() < count {
                let category =
                    categories.choose_weighted(&mut self.random, |(_, odds)| *odds).map(|(category, _)| *category);
                nodes.extend(category.ok().and_then(|category| self.node(category)));
            }
            let saved = SavedSpell { nodes, ..SavedSpell::default() };
            if let Some(spell) = Compiler::draft(self.words, &Library::default(), &saved).spell {
                return (saved.nodes, spell);
            }
        }
    }

    pub fn page(&mut self) -> Value {
        json!(random_page(&mut self.random, Glyph::ALL.len()))
    }

    /// Somewhere to look from a point: now and then straight up or down.
    pub fn sight(&mut self, [x, y, z]: [f32; 3]) -> [f32; 3] {
        match self.random.gen_range(0..10) {
            0 => [x, y + 5000.0, z],
            1 => [x, y - 5000.0, z],
            _ => [
                x + self.random.gen_range(-5.0..5.0),
                y + self.random.gen_range(0.0..2.5),
                z + self.random.gen_range(-5.0..5.0),
            ],
        }
    }

    fn node(&mut self, category: Category) -> Option<Node> {
        let words: Vec<&Word> = self.allowed.iter().copied().filter(|word| word.category() == category).collect();
        let word = *words.choose(&mut self.random)?;
        let amount = word.amounts.as_ref().map(|amounts| {
            let (low, high) = (*amounts.range.start(), *amounts.range.end());
            let mut draw =
                || amounts.nearest([low, high, self.random.gen_range(low..=high)][self.random.gen_range(0..3)]);
            match word.meaning {
                Meaning::Modifier(Modifier::Size) => Amount::Three([draw(), draw(), draw()]),
                _ => Amount::One(draw()),
            }
        });
        let mut level = || PartLevel::ALL[self.random.gen_range(0..PartLevel::ALL.len())];
        let mut levels = word.is_shape_or_effect().then(|| PartLevels {
            size: level(),
            power: level(),
            duration: level(),
            speed: level(),
            range: level(),
            direction: level(),
        });
        // A bar on a modifier holds its level too.
        for &dial in &word.dials {
            let keyword = Modifier::matching(dial).and_then(|modifier| self.words.meaning(Meaning::Modifier(modifier)));
            let is_barred = keyword.is_some_and(|keyword| !self.allowed.contains(&keyword));
            if let Some(levels) = levels.as_mut().filter(|_| is_barred) {
                *levels.dial(dial) = PartLevel::default();
            }
        }
        Some(Node { amount, levels, ..Node::part(&word.id) })
    }
}
