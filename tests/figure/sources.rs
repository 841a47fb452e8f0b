use crate::reader::{FUMEN, Reader, STUDY, short_run};
use figure::boundary::FigureReply;

fn read(text: &str, parameters: &[(&str, &str)]) -> Result<Option<String>, String> {
    let parameters: Vec<_> = parameters.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    let reply = Reader::new().ask(|_| figure::read_link(pocket_arcade::ILLUSTRATORS, text, &parameters))?;
    Ok(if let FigureReply::Link(link) = reply { Some(link) } else { None })
}

/// The game of a text's figure, and its last step.
fn figure_of(text: &str) -> (&'static str, u32) {
    let link = read(text, &[]).unwrap().unwrap_or_else(|| panic!("nothing in {text}"));
    let (facts, _) = Reader::new().open(&link).unwrap().unwrap();
    (facts.game, facts.last)
}

#[test]
fn whatever_an_author_has_becomes_its_figure() {
    let run = short_run();
    let record = run.record().encode();
    for (text, expected) in [
        ("h8 i9 j8".into(), ("gomoku", 3)),
        ("\u{feff}(;B[hh]\r\n;W[ig]C[See https://example.org/?game=runner])\r\n".into(), ("gomoku", 2)),
        (format!("https://example.org/arcade/{}", STUDY.replace(' ', "%20")), ("gomoku", 4)),
        (format!("Look (https://example.org/{}).", STUDY.replace(' ', "+")), ("gomoku", 4)),
        (format!("  {FUMEN}\n"), ("blocks", 3)),
        (format!("https://fumen.example/?{FUMEN}"), ("blocks", 3)),
        (record.clone(), ("runner", run.tick())),
        (format!("My run: https://example.org/?game=runner#r={record} Beat it!"), ("runner", run.tick())),
    ] {
        assert_eq!(figure_of(&text), expected, "{text}");
    }
}

#[test]
fn prose_is_no_game_and_a_faulty_file_is_refused() {
    assert_eq!(read("Your browser cannot show this figure.", &[]), Ok(None));
    assert_eq!(read(FUMEN, &[("game", "runner")]), Ok(None));
    assert!(read("(;B[hh];W[hh])", &[]).unwrap_err().contains("ove 2"));
}

#[test]
fn given_parameters_replace_those_of_the_link() {
    let link = read(&format!("{}&at=1", STUDY.replace(' ', "+")), &[("at", "2"), ("caption", "Q & A #1")]).unwrap();
    let (facts, moment) = Reader::new().open(&link.unwrap()).unwrap().unwrap();
    assert_eq!((moment.place.at, facts.caption.as_str()), (2, "Q & A #1"));
}
