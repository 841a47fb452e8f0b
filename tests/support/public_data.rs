//! Public data stays outside the project. Tests that read it are ignored unless they are asked for, as `npm test` does
//! where `ARCADE_TEST_DATA` is set.

use std::path::PathBuf;

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("ARCADE_TEST_DATA").expect("ARCADE_TEST_DATA names the folder of data")).join(name)
}
