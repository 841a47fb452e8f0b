//! The ground is a row of columns of square tiles. Lengths are field pixels, and heights go up from the bottom of row 0.

pub const TILE: i32 = 32;
pub const ROWS: usize = 12;
/// Every stage shows at least this many pixels ahead of the runner's nose, and the audit sees no further.
pub const SIGHT: i32 = 328;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Land {
    #[default]
    Desert,
    Woods,
    Snow,
    Coast,
}

impl Land {
    pub const ALL: [Self; 4] = [Self::Desert, Self::Woods, Self::Snow, Self::Coast];

    pub fn name(self) -> &'static str {
        ["desert", "woods", "snow", "coast"][self as usize]
    }

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|land| land.name().eq_ignore_ascii_case(name))
    }
}

/// A ledge and thin ice lie at the top of their tile, and carry only what comes from above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tile {
    #[default]
    Air,
    Ground,
    Ledge,
    Ice,
    Thermal,
    Mushroom,
    Bubble,
    Coin,
    Star,
    Shield,
    Small,
    Tall,
    Wide,
    Flyer,
    Hanging,
}

impl Tile {
    /// These are all the tiles, with their letters in a course.
    pub const ALL: [(Self, u8); 15] = [
        (Self::Air, b'.'),
        (Self::Ground, b'x'),
        (Self::Ledge, b'-'),
        (Self::Ice, b'i'),
        (Self::Thermal, b'u'),
        (Self::Mushroom, b'm'),
        (Self::Bubble, b'b'),
        (Self::Coin, b'o'),
        (Self::Star, b'S'),
        (Self::Shield, b'H'),
        (Self::Small, b's'),
        (Self::Tall, b't'),
        (Self::Wide, b'w'),
        (Self::Flyer, b'f'),
        (Self::Hanging, b'h'),
    ];

    pub fn is_pickup(self) -> bool {
        matches!(self, Self::Coin | Self::Star | Self::Shield)
    }

    pub fn is_hazard(self) -> bool {
        self as u8 >= Self::Small as u8
    }
}

/// A place is a column and a row.
pub type Place = (i32, i32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Column {
    /// The tiles go from the bottom.
    pub tiles: [Tile; ROWS],
    pub land: Land,
    /// The runner crosses it at this many tenths of a pixel each tick.
    pub pace: u8,
    pub is_chase: bool,
}

impl Column {
    /// Gives the number of rows of ground that stand on the bottom.
    pub fn depth(&self) -> usize {
        self.tiles.iter().take_while(|tile| **tile == Tile::Ground).count()
    }

    /// Gives the column with nothing but that ground.
    pub fn bare(mut self) -> Self {
        let depth = self.depth();
        self.tiles[depth..].fill(Tile::Air);
        self
    }
}

/// Before its first column and after its last, a terrain goes on level and bare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    /// This is the number of the first of `columns`. A run without end forgets those that are behind it.
    pub first: i32,
    /// There is always one.
    pub columns: Vec<Column>,
}

impl Terrain {
    pub fn end(&self) -> i32 {
        self.first + self.columns.len() as i32
    }

    pub fn column(&self, number: i32) -> Column {
        let nearest = number.max(self.first).min(self.end() - 1);
        let column = self.columns[(nearest - self.first) as usize];
        if nearest == number { column } else { column.bare() }
    }

    /// Ground that reaches the bottom goes on below it.
    pub fn tile(&self, (column, row): Place) -> Tile {
        match self.columns.get((column - self.first) as usize).and_then(|column| column.tiles.get(row as usize)) {
            Some(tile) => *tile,
            None if row >= ROWS as i32 => Tile::Air,
            None => match self.column(column).tiles[row.max(0) as usize] {
                Tile::Ground => Tile::Ground,
                _ => Tile::Air,
            },
        }
    }

    /// Gives the first place that this box of pixels touches whose tile `is_wanted`. The bounds are inclusive.
    pub fn find(
        &self,
        [left, right]: [i32; 2],
        [bottom, top]: [i32; 2],
        is_wanted: &mut dyn FnMut(Place, Tile) -> bool,
    ) -> Option<Place> {
        for column in tile_at(left)..tile_at(right) + 1 {
            for row in tile_at(bottom)..tile_at(top) + 1 {
                let tile = self.tile((column, row));
                if tile != Tile::Air && is_wanted((column, row), tile) {
                    return Some((column, row));
                }
            }
        }
        None
    }

    /// Gives the places of its stars, from left to right.
    pub fn stars(&self) -> Vec<Place> {
        let mut stars = Vec::new();
        self.find([self.first * TILE, self.end() * TILE], [0, ROWS as i32 * TILE], &mut |place, tile| {
            stars.extend((tile == Tile::Star).then_some(place));
            false
        });
        stars
    }
}

/// Gives the column or the row that holds this pixel.
pub fn tile_at(pixel: i32) -> i32 {
    pixel.div_euclid(TILE)
}
