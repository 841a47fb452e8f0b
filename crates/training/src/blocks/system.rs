//! These functions suspend a process and read its CPU time, where the system allows.

use std::time::Duration;

#[cfg(unix)]
pub fn set_running(id: u32, is_running: bool) {
    use nix::sys::signal::{Signal, kill};
    // The signal fails only if the process has gone, which the next question to it shows.
    kill(nix::unistd::Pid::from_raw(id as i32), if is_running { Signal::SIGCONT } else { Signal::SIGSTOP }).ok();
}

#[cfg(not(unix))]
pub fn set_running(_: u32, _: bool) {}

/// Gives the time of all the process's threads, and not of its children.
#[cfg(target_os = "linux")]
pub fn cpu_time(id: u32) -> Option<Duration> {
    let clock = nix::time::clock_getcpuclockid(nix::unistd::Pid::from_raw(id as i32)).ok()?;
    clock.now().ok().map(Duration::from)
}

#[cfg(not(target_os = "linux"))]
pub fn cpu_time(_: u32) -> Option<Duration> {
    None
}
