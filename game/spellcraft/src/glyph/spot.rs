/// Lines of the ruling on each side of the page's centre line.
const LINES_EACH_WAY: i8 = 4;

/// A crossing of the page's 9 x 9 ruling. Marks settle on these, so that a spell can be redrawn
/// without precision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    column: i8,
    row: i8,
}

impl Spot {
    /// The distance between two lines of the ruling.
    pub const STEP: f32 = 1.0 / LINES_EACH_WAY as f32;

    /// How many crossings a row has.
    pub const SIDE: usize = LINES_EACH_WAY as usize * 2 + 1;

    pub const COUNT: usize = Self::SIDE * Self::SIDE;

    /// Every crossing, row by row from the top left.
    pub fn all() -> impl Iterator<Item = Self> {
        let lines = -LINES_EACH_WAY..=LINES_EACH_WAY;
        lines.clone().rev().flat_map(move |row| lines.clone().map(move |column| Self { column, row }))
    }

    /// The crossing nearest to a point. A point off the page settles on its edge.
    pub fn nearest(x: f32, y: f32) -> Self {
        let line = |value: f32| libm::roundf(value.clamp(-1.0, 1.0) / Self::STEP) as i8;
        Self { column: line(x), row: line(y) }
    }

    /// Its place in [`Self::all`].
    pub fn index(self) -> usize {
        (LINES_EACH_WAY - self.row) as usize * Self::SIDE + (LINES_EACH_WAY + self.column) as usize
    }

    /// From -1 at the left edge to 1 at the right.
    pub fn x(self) -> f32 {
        f32::from(self.column) * Self::STEP
    }

    /// Whether it is this crossing or one of the eight round it.
    pub fn touches(self, other: Self) -> bool {
        self.column.abs_diff(other.column) <= 1 && self.row.abs_diff(other.row) <= 1
    }

    /// From -1 at the bottom edge to 1 at the top.
    pub fn y(self) -> f32 {
        f32::from(self.row) * Self::STEP
    }
}
