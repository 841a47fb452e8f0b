//! A digest is a fingerprint of state: 64-bit FNV-1a over values written in a fixed width and order.

pub struct Digest(u64);

impl Default for Digest {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
        self
    }

    /// `usize` does not convert, which keeps digests the same in wasm and natively.
    pub fn number(&mut self, number: impl Into<i64>) -> &mut Self {
        self.bytes(&number.into().to_le_bytes())
    }

    pub fn finish(&self) -> u64 {
        self.0
    }
}
