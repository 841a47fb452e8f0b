//! Whatever arrives, the fumen reader does not panic.

#[path = "../../../../tests/support/garble.rs"]
mod garble;

use blocks::fumen;
use blocks::lesson::Lesson;

#[test]
fn a_garbled_code_is_refused_with_its_page_or_survives_writing() {
    let others = [
        include_str!("../../../../tests/data/hostile/fumen/flags"),
        include_str!("../../../../tests/data/hostile/fumen/old-link"),
    ];
    let samples: Vec<&str> = Lesson::all().map(|lesson| lesson.fumen).chain(others).collect();
    let mut studies = 0;
    for text in garble::garbled(&samples, 10_000) {
        match fumen::find(&text) {
            Some(Ok(code)) => {
                let study = fumen::read(&code).expect(&text);
                assert_eq!(fumen::read(&fumen::write(&study).expect(&text)), Ok(study), "{text}");
                studies += 1;
            }
            Some(Err(fault)) => assert!(fault.to_string().starts_with("Page "), "{fault} for {text}"),
            None => assert!(!text.contains("v115@"), "{text}"),
        }
    }
    assert!(studies > 500, "too little gets past the first check: {studies} studies");
}
