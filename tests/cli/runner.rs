//! These tests cover `arcade runner`, and skins on the command line.

use crate::json::Json;
use std::process::Command;

#[test]
fn the_command_reports_each_mode_and_exits_with_one_on_failure() {
    let run = |arguments: &str| {
        let output = Command::new(env!("CARGO_BIN_EXE_arcade"))
            .args(["runner", "audit"])
            .args(arguments.split(' '))
            .output()
            .unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (code, report, _) = run("--seeds 2 --settings acceleration=0.05");
    let solved: Vec<_> = report.lines().map(|line| crate::json::parse(line)["solved"].as_u32()).collect();
    assert_eq!((code, solved), (Some(0), vec![Some(2); 3]));
    let (code, report, _) = run("--settings course=20X6.20X");
    assert_eq!((code, crate::json::parse(&report)["mode"].text()), (Some(0), "levels".into()));
    let (code, _, errors) = run("--mode levels --settings course=20X12.20X");
    assert!(code == Some(1) && errors.contains("the course: at column"), "{errors}");
    let (code, report, _) = run("--mode adventure --seeds 1");
    assert!(code == Some(0) && crate::json::parse(&report)["least_window"].as_u32() >= Some(6), "{report}");
    let (code, _, errors) = run("--seeds 1 --window 40");
    assert!(code == Some(1) && errors.contains("mode=classic&seed=0: at tick"), "{errors}");
    assert_eq!(
        [run("--settings max_speed=99").0, run("--settings speed=9").0, run("--seeds 0").0],
        [Some(1), Some(1), Some(2)]
    );
}

#[test]
fn the_command_line_audits_a_sheet_and_finds_skins_from_its_folder() {
    let run = |folder: &str, arguments: &[&str]| {
        let output = Command::new(env!("CARGO_BIN_EXE_arcade")).current_dir(folder).args(arguments).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    };
    let audit = |file| run(".", &["runner", "audit", "--seeds", "1", "--settings", "acceleration=0.1", "--skin", file]);
    assert_eq!(audit("assets/skins/robot.png").0, 0);
    let (code, words) = audit("assets/icon.png");
    assert!(code == 1 && words.contains("assets/icon.png cannot be used. No pixel is transparent"), "{words}");

    let script = format!("{}/cat.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&script, r#"{"game": "runner", "settings": {"skin": "cat"}, "inputs": [60]}"#).unwrap();
    let record = crate::json::parse(&run("assets", &["play", &script]).1)["record"].text();
    for command in ["replay", "render"] {
        let [(found, _), (code, words)] = ["assets", "."].map(|folder| run(folder, &[command, &record]));
        assert!((found, code) == (0, 1) && words.contains("needs skins/cat.png"), "{words}");
    }
}

#[test]
fn the_command_writes_the_template_that_ships() {
    let written = Command::new(env!("CARGO_BIN_EXE_arcade")).args(["runner", "skin"]).output().unwrap().stdout;
    let [written, shipped] = [written, std::fs::read("assets/runner/sheet.png").unwrap()];
    assert_eq!(image::load_from_memory(&written).unwrap(), image::load_from_memory(&shipped).unwrap());
}
