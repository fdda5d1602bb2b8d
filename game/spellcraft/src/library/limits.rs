pub const LONGEST_NAME: usize = 200;
pub const MOST_SPELLS: usize = 1000;
pub const DEEPEST_TRIGGER: usize = 16;
