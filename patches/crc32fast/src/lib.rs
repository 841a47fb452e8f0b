//! The PNG decoder always links crc32fast, whose 16 kB of tables do not compress. This crate takes its place, with
//! the items that `png` and `flate2` name. Half a byte at a time is fast enough for one small image and for records.

const POLYNOMIAL: u32 = 0xedb8_8320;

const NIBBLES: [u32; 16] = {
    let mut table = [0; 16];
    let mut bit = 0;
    while bit < 16 * 4 {
        let value = if bit % 4 == 0 { bit as u32 / 4 } else { table[bit / 4] };
        table[bit / 4] = (value >> 1) ^ (POLYNOMIAL * (value & 1));
        bit += 1;
    }
    table
};

fn shift(register: u32, byte: u8) -> u32 {
    let half = |register: u32| (register >> 4) ^ NIBBLES[register as usize & 15];
    half(half(register ^ u32::from(byte)))
}

#[derive(Clone, Debug, Default)]
pub struct Hasher {
    crc: u32,
    length: u64,
}

impl Hasher {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn reset(&mut self) {
        *self = Self::default();
    }

    pub fn update(&mut self, bytes: &[u8]) {
        self.crc = !bytes.iter().copied().fold(!self.crc, shift);
        self.length += bytes.len() as u64;
    }

    /// As if the bytes given to `next` had been given to this one.
    pub fn combine(&mut self, next: &Self) {
        self.crc = (0..next.length).fold(self.crc, |register, _| shift(register, 0)) ^ next.crc;
        self.length += next.length;
    }

    pub fn finalize(self) -> u32 {
        self.crc
    }
}

pub fn hash(bytes: &[u8]) -> u32 {
    let mut hasher = Hasher::new();
    hasher.update(bytes);
    hasher.finalize()
}
