use crate::json::Json;
use crate::reader::{FUMEN, Reader, STUDY, short_run};

fn first_step(link: &str) -> u32 {
    Reader::new().open(link).unwrap().unwrap().1.at
}

#[test]
fn an_address_with_no_position_has_no_figure() {
    for link in ["", "?game=runner", "?game=blocks&mode=practice", "?game=gomoku&caption=Hello", "?moves=h8"] {
        assert!(Reader::new().open(link).unwrap().is_none(), "{link}");
    }
}

#[test]
fn a_fumen_opens_at_its_first_page_and_all_else_at_its_end_unless_the_address_says() {
    let (fumen, run) = (format!("?game=blocks&mode=practice#fumen={FUMEN}"), short_run());
    let record = format!("#r={}", run.record().encode());
    assert_eq!([first_step(&fumen), first_step(STUDY), first_step(&record)], [1, 4, run.tick()]);
    assert_eq!([&fumen, STUDY, &record].map(|link| first_step(&format!("{link}&at=2"))), [2; 3]);
    assert_eq!(first_step(&format!("{fumen}&at=END")), 3);
    assert_eq!(first_step(&STUDY.replace('#', "&at=99#")), 4);
}

#[test]
fn steps_stop_at_either_end_and_carry_their_comment() {
    let mut reader = Reader::at(STUDY);
    let moment = reader.step("-3").unwrap();
    assert_eq!((moment.at, moment.comment.as_str(), moment.progress.to_string().as_str()), (1, "One.", "1 / 4"));
    assert_eq!(moment.state["step"].text(), r#"{"at":1,"last":4}"#);
    assert_eq!(
        (moment.state["phase"].as_str(), moment.state["detail"]["moves"].text()),
        (Some("poster"), r#"["h8"]"#.into())
    );
    assert!(moment.description.to_string().contains("h8"), "{}", moment.description);
    assert_eq!(reader.step("-9").unwrap().at, 0);
    assert_eq!(reader.step("").unwrap().at, 1);
    assert_eq!(reader.seek("end").unwrap().at, 4);
    assert_eq!(reader.step("1").unwrap().at, 4);
}

#[test]
fn the_link_of_a_step_opens_that_step_and_names_it_once() {
    let link = Reader::at(&format!("{STUDY}&at=1")).seek("3").unwrap().link;
    assert_eq!((first_step(&link), link.matches("at=").count()), (3, 1));
}

#[test]
fn room_is_kept_for_the_longest_comment() {
    let (facts, moment) = Reader::new().open(&format!("{STUDY}&at=1&caption=A%20Fork")).unwrap().unwrap();
    assert_eq!(
        (facts.longest_comment.as_str(), facts.caption.as_str()),
        ("The longest comment of them all.", "A Fork")
    );
    assert_eq!(moment.comment, "One.");
}

#[test]
fn a_refusal_names_its_cause() {
    let long = format!("{STUDY}&caption={}", "a".repeat(301));
    for (link, cause) in [
        ("?game=gomoku&mode=review#sgf=(;B[hh];W[ig];B[hh])", "ove 3"),
        (&format!("?game=blocks&mode=practice&fumen={}", &FUMEN[..FUMEN.len() - 1]), "age 3"),
        (&STUDY.replace('#', "&at=soon#"), "“at” cannot be “soon”"),
        (&STUDY.replace('#', "&controls=few#"), "“controls” cannot be “few”"),
        (&long, "300"),
    ] {
        let reason = Reader::new().open(link).err().unwrap_or_default();
        assert!(reason.contains(cause), "{link}: {reason}");
    }
    assert!(Reader::at(STUDY).step("1.5").unwrap_err().contains("“by” cannot be “1.5”"));
}
