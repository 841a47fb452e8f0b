use crate::json::Json;
use crate::reader::{FUMEN, Reader, STUDY, TREE, short_run};

fn first_step(link: &str) -> u32 {
    Reader::new().open(link).unwrap().unwrap().1.place.at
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
    let moment = reader.go(0, 1);
    assert_eq!((moment.place.at, moment.comment.as_str(), moment.progress.to_string().as_str()), (1, "One.", "1 / 4"));
    assert_eq!(moment.state["step"].text(), r#"{"at":1,"last":4}"#);
    assert_eq!(
        (moment.state["phase"].as_str(), moment.state["detail"]["moves"].text()),
        (Some("poster"), r#"["h8"]"#.into())
    );
    assert!(moment.description.to_string().contains("h8"), "{}", moment.description);
    assert_eq!([0, 4, 5].map(|at| reader.go(0, at).place.at), [0, 4, 4]);
}

#[test]
fn the_link_of_a_step_opens_that_step_and_names_it_once() {
    let link = Reader::at(&format!("{STUDY}&at=1")).go(0, 3).link;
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
        (&STUDY.replace('#', "&variation=1#"), "no variation 1"),
        (&STUDY.replace('#', "&variation=b#"), "“variation” cannot be “b”"),
    ] {
        let reason = Reader::new().open(link).err().unwrap_or_default();
        assert!(reason.contains(cause), "{link}: {reason}");
    }
}

#[test]
fn variations_are_listed_up_to_where_the_rules_refuse_them() {
    let (facts, _) = Reader::new().open(TREE).unwrap().unwrap();
    let lines: Vec<_> = facts.sidelines.iter().map(|line| (line.parent, line.first, line.last, &*line.label)).collect();
    assert_eq!(lines, [(0, 2, 4, "2. h9?"), (0, 3, 3, "3. j10"), (1, 3, 3, "3. c13")]);
    assert_eq!((facts.last, facts.longest_comment.as_str()), (4, "Far <away> & alone."));
}

#[test]
fn a_step_of_a_variation_has_its_own_position_and_comment_and_a_link_that_opens_it() {
    let mut reader = Reader::at(TREE);
    let moment = reader.go(3, 9);
    assert_eq!(moment.state["detail"]["moves"].text(), r#"["h8","h9","c13"]"#);
    assert_eq!((moment.comment.as_str(), moment.progress.to_string().as_str()), ("Far <away> & alone.", "3 / 3"));
    let (facts, again) = Reader::new().open(&moment.link).unwrap().unwrap();
    assert_eq!((again.place, again.state, facts.last), (moment.place, moment.state, 4));
    let back = reader.go(0, 2);
    assert_eq!(back.state["detail"]["moves"].text(), r#"["h8","i9"]"#);
    assert!(!back.link.contains("variation"), "{}", back.link);
}
