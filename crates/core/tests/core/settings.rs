use arcade_core::{Kind, Scope, Setting};

fn check(kind: Kind, input: &str) -> Result<String, String> {
    let setting = Setting { name: "knob", kind, default: "", scope: Scope::Rules, modes: &[] };
    setting.check(input).map_err(|reason| reason.to_string())
}

#[test]
fn a_number_has_one_canonical_form() {
    let kind = || Kind::Number { min: 0, max: 20_000, decimals: 3 };
    for (typed, canonical) in
        [("6.5", "6.5"), (" 06.500000 ", "6.5"), ("+10", "10"), ("10.", "10"), (".001", "0.001"), ("0", "0")]
    {
        assert_eq!(check(kind(), typed).as_deref(), Ok(canonical));
    }
    for typed in ["", ".", "20.001", "-1", "1e1", "0.0001", "1.-5", "NaN", "99999999999999999999", "１"] {
        let expected =
            format!("“knob” cannot be “{typed}”. It accepts a number from 0 to 20, with at most 3 decimals.");
        assert_eq!(check(kind(), typed), Err(expected));
    }
}

#[test]
fn a_colour_setting_accepts_only_a_colour() {
    for typed in ["#F00", "f00", "FF0000", "#ff0000", "Red"] {
        assert_eq!(check(Kind::Colour, typed).as_deref(), Ok("#ff0000"));
    }
    for typed in ["url(x)", "red;top:0", "<b>", "#ff00", "+ff000", "##f00", "ÿÿÿ", "var(--x)", "transparent"] {
        assert!(check(Kind::Colour, typed).unwrap_err().contains("a colour"), "{typed}");
    }
}

#[test]
fn a_refusal_does_not_repeat_a_flood() {
    assert!(check(Kind::Text { longest: 10 }, &"é".repeat(5000)).unwrap_err().len() < 200);
}
