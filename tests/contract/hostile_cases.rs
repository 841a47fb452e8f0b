use crate::hostile::CHECKS;
use std::fs;

#[test]
fn every_parser_survives_its_seeds_each_cut_of_them_and_every_case_that_once_failed() {
    for (parser, check) in CHECKS {
        let files: Vec<_> = fs::read_dir(format!("tests/data/hostile/{parser}")).unwrap().collect();
        assert!(!files.is_empty());
        for bytes in files.into_iter().map(|file| fs::read(file.unwrap().path()).unwrap()) {
            (0..=bytes.len()).rev().step_by(1 + bytes.len() / 12).for_each(|length| check(&bytes[..length]));
        }
    }
}
