//! Records, links and stored keys carry this CRC-32.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

/// Gives the CRC-32 of zip and PNG. It is computed without a table, which would add to every download.
pub fn checksum(bytes: &[u8]) -> u32 {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}
