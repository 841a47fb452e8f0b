//! The shell, driven as the host drives it. Most tests play Tally, a fourth game that exists only here.

mod addresses;
mod controls;
mod replays;
mod saves;
mod tab;
mod tally;
mod timing;
