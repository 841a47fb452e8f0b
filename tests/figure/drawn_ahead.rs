use crate::reader::{FUMEN, Reader, STUDY, TREE, short_run};
use figure::FigureService;
use figure::boundary::{DrawnSteps, FigureReply, Runs, Strand};
use serde_json::{Value, json};

fn drawn(link: &str) -> (String, Option<DrawnSteps>) {
    let Ok(FigureReply::Drawn { poster, steps }) = Reader::at(link).ask(FigureService::draw_ahead) else {
        panic!("nothing was drawn")
    };
    (poster, steps)
}

/// Gives each strand with whether the step has it.
fn strands(runs: &Runs, step: i32) -> impl Iterator<Item = (&Strand, bool)> {
    let starts = runs.starts.iter().scan(0, |start, more| Some(std::mem::replace(start, *start + more) + more));
    let has = move |(start, &length): (i32, &u32)| start <= step && (length == 0 || step < start + length as i32);
    runs.strands.iter().zip(starts.zip(&runs.lengths).map(has))
}

/// Spells an element out, with what it uses in place of the id.
fn spelled(document: &roxmltree::Document, name: &str, attributes: Vec<(&str, &str)>, words: &str) -> String {
    let used = |id: &str| {
        let definition = document.descendants().find(|node| node.attribute("id") == Some(&id[1..])).unwrap();
        let markup = &document.input_text()[definition.range()];
        markup[markup.find('>').unwrap()..]
            .split("#p")
            .map(|part| part.trim_start_matches(|c: char| c.is_ascii_hexdigit()))
            .collect()
    };
    let values =
        attributes.into_iter().map(|(key, value)| (key, if key == "href" { used(value) } else { value.to_string() }));
    format!("{name} {:?} {words}", Vec::from_iter(values))
}

fn elements(poster: &str, parts: &Runs, step: i32) -> Vec<String> {
    let document = roxmltree::Document::parse(poster).unwrap();
    let mut children = document.root_element().last_element_child().unwrap().children().map(|node| {
        let attributes = node.attributes().map(|attribute| (attribute.name(), attribute.value())).collect();
        spelled(&document, node.tag_name().name(), attributes, node.text().unwrap_or_default())
    });
    let read = |line: &str| {
        let (tag, words) = line.split_once('>').unwrap_or((line, ""));
        let attributes = tag.split(' ').filter_map(|attribute| attribute.split_once('=')).collect();
        spelled(&document, tag.split(' ').next().unwrap(), attributes, words)
    };
    let mut shown = Vec::new();
    for (strand, is_shown) in strands(parts, step) {
        let all: Vec<String> = match strand {
            Strand::Poster(count) => children.by_ref().take(*count as usize).collect(),
            Strand::Text(lines) => lines.lines().map(read).collect(),
        };
        shown.extend(all.into_iter().filter(|_| is_shown));
    }
    assert_eq!(children.next(), None);
    shown
}

#[test]
fn every_step_that_is_drawn_ahead_is_the_one_that_the_wasm_shows() {
    let marked = "?game=gomoku&mode=review&at=1#sgf=(;B[hh]LB[ii:<%26>]AR[aa:cc];W[ig]TR[hh]C[\"a\", 棋。];B[gg])";
    let pages = format!("?game=blocks&mode=practice&patterns=1#fumen={FUMEN}");
    for link in [STUDY, TREE, &format!("{TREE}&variation=1&at=3"), marked, &pages, "?game=gomoku&mode=puzzle&puzzle=1"]
    {
        let (mut reader, (poster, steps)) = (Reader::new(), drawn(link));
        let ((facts, start), steps) = (reader.open(link).unwrap().unwrap(), steps.unwrap());
        let lines =
            [facts.first..=facts.last].into_iter().chain(facts.sidelines.iter().map(|line| line.first..=line.last));
        let places = (0..).zip(lines).flat_map(|(variation, line)| line.map(move |at| (variation, at)));
        for (step, (variation, at)) in (0..).zip(places) {
            let moment = reader.go(variation, at);
            assert_eq!(step as u32 == steps.shown, moment.place == start.place);
            let texts = strands(&steps.texts, step).filter(|(_, is_shown)| *is_shown);
            let text: String =
                texts.map(|(strand, _)| if let Strand::Text(text) = strand { text.as_str() } else { "" }).collect();
            let said = json!([moment.comment, moment.description.to_string(), moment.state]);
            let mut woven: Value = serde_json::from_str(&text).unwrap();
            woven[0] = woven[0].as_str().or(woven[2]["detail"]["comment"].as_str()).into();
            assert_eq!(woven, said, "{link}");
            let (own_poster, own_steps) = drawn(&moment.link);
            let own_parts = own_steps.unwrap().parts;
            assert_eq!(elements(&poster, &steps.parts, step), elements(&own_poster, &own_parts, step), "{link} {step}");
        }
    }
}

#[test]
fn a_run_a_daily_puzzle_and_a_very_large_study_get_only_a_poster() {
    let replies: String = (0..200)
        .map(|index| format!("(;W[{}{}];B[oo];W[on])", (b'a' + index % 15) as char, (b'a' + index / 15) as char))
        .collect();
    let large = format!("?game=gomoku&mode=review#sgf=(;B[ao]{replies})");
    for link in [&format!("#r={}", short_run().record().encode()), "?game=gomoku&mode=puzzle&seed=daily", &large] {
        let (poster, steps) = drawn(link);
        assert!(steps.is_none() && poster.contains("<use"), "{link}");
    }
}
