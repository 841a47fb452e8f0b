//! Which encoding a file's text is read in, and what its reader is told about that. chardetng does the guessing.

use crate::FileError;
use arcade_core::text::{Key, Text, key, text};
use chardetng::EncodingDetector;
use encoding_rs::{self as known, Encoding, UTF_8};

/// The encodings that a reader is offered, each with the key of what is usually written in it.
pub static CHOICES: [(&Encoding, Key); 12] = [
    (UTF_8, key!("encoding.unicode")),
    (known::UTF_16LE, key!("encoding.unicode")),
    (known::GBK, key!("encoding.simplified")),
    (known::BIG5, key!("encoding.traditional")),
    (known::SHIFT_JIS, key!("encoding.japanese")),
    (known::EUC_JP, key!("encoding.japanese")),
    (known::EUC_KR, key!("encoding.korean")),
    (known::WINDOWS_1251, key!("encoding.cyrillic")),
    (known::KOI8_R, key!("encoding.cyrillic")),
    (known::WINDOWS_1252, key!("encoding.western")),
    (known::WINDOWS_1250, key!("encoding.central")),
    (known::WINDOWS_1257, key!("encoding.baltic")),
];

/// chardetng takes its hint as a country's domain. Each has the starts of its language tags.
const DOMAINS: [(&str, &[&str]); 8] = [
    ("tw", &["zh-hant", "zh-tw", "zh-hk", "zh-mo"]),
    ("cn", &["zh"]),
    ("jp", &["ja"]),
    ("kr", &["ko"]),
    ("ru", &["ru", "uk", "be", "bg"]),
    ("cz", &["cs", "sk"]),
    ("pl", &["pl", "hu"]),
    ("lv", &["lv", "lt"]),
];

/// What the person who opens a file brings to it.
#[derive(Clone, Copy, Default)]
pub struct Preferences {
    /// The encoding that they have named, which outranks whatever the file says.
    pub chosen: Option<&'static Encoding>,
    domain: Option<&'static str>,
}

impl Preferences {
    /// `languages` are tags such as `zh-CN`, the favourite first.
    pub fn new<'a>(chosen: Option<&'static Encoding>, languages: impl IntoIterator<Item = &'a str>) -> Self {
        let domain_of = |tag: &str| {
            let tag = tag.to_ascii_lowercase().replace('_', "-") + "-";
            let speaks = |starts: &[&str]| starts.iter().any(|start| tag.starts_with(&format!("{start}-")));
            DOMAINS.iter().find(|(_, starts)| speaks(starts)).map(|(domain, _)| *domain)
        };
        Self { chosen, domain: languages.into_iter().find_map(domain_of) }
    }
}

/// The encoding of this name, such as `gbk` or `Shift_JIS`.
pub fn named(name: &str) -> Result<&'static Encoding, FileError> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| {
        let names: Vec<&str> = CHOICES.iter().map(|(encoding, _)| encoding.name()).collect();
        FileError::UnknownEncoding { name: Text::quote(name), known: names.join(", ") }
    })
}

pub struct Decoded {
    pub text: String,
    pub encoding: &'static Encoding,
    /// The reader is told this wherever the encoding was a guess or did not fit.
    pub doubt: Option<Text>,
}

impl Decoded {
    /// With `is_guess`, nobody has vouched for `encoding`.
    pub fn new(bytes: &[u8], encoding: &'static Encoding, is_guess: bool) -> Self {
        let (text, has_errors) = encoding.decode_with_bom_removal(bytes);
        let key = if has_errors { Some(key!("encoding.misfit")) } else { is_guess.then_some(key!("encoding.guessed")) };
        Self { text: text.into_owned(), encoding, doubt: key.map(|key| Text::key(key).arg(encoding.name())) }
    }

    /// Whether no more than a few stray bytes are wrong. chardetng rules an encoding out at the first.
    fn nearly_fits(&self) -> bool {
        const LETTERS_TO_A_STRAY: usize = 10;
        let strays = || self.text.matches(char::REPLACEMENT_CHARACTER).count();
        self.doubt.is_none() || strays() * LETTERS_TO_A_STRAY <= self.letters()
    }

    /// How many of its characters are not ASCII.
    fn letters(&self) -> usize {
        self.text.chars().filter(|c| !c.is_ascii()).count()
    }
}

/// Reads text. `stated` finds the name of the encoding in the start of a file that gives one.
pub fn decode(bytes: &[u8], stated: fn(&str) -> Option<&str>, preferences: Preferences) -> Decoded {
    const START: usize = 100_000;
    /// ISO-2022-JP is valid UTF-8 too, and turns to Japanese with this.
    const JAPANESE_ESCAPE: &str = "\u{1b}$B";
    let certain = preferences.chosen.or(Encoding::for_bom(bytes).map(|(encoding, _)| encoding));
    let first = Decoded::new(bytes, certain.unwrap_or(UTF_8), false);
    // An editor that converts a file to UTF-8 leaves the name of its old encoding in it.
    if certain.is_some() || (first.nearly_fits() && !first.text.contains(JAPANESE_ESCAPE)) {
        return first;
    }
    drop(first);
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(START)]);
    let Some(stated) = stated(&start).and_then(|name| named(name).ok()) else {
        return Decoded::new(bytes, guess(bytes, preferences), true);
    };
    decode_stated(bytes, stated, preferences)
}

/// Programs write their own default whatever the text is in, and nearly any bytes fit most encodings. So even one that
/// fits is put to chardetng.
fn decode_stated(bytes: &[u8], stated: &'static Encoding, preferences: Preferences) -> Decoded {
    /// From fewer Chinese or Japanese characters, chardetng cannot tell one language's encoding from another's.
    const FEWEST_LETTERS: usize = 10;
    let as_stated = Decoded::new(bytes, stated, false);
    let (fits, is_wide) = (as_stated.nearly_fits(), !stated.is_single_byte());
    if fits && (as_stated.doubt.is_some() || (is_wide && as_stated.letters() < FEWEST_LETTERS)) {
        return as_stated;
    }
    // A file that names another language's encoding says more than its reader's language does.
    let guessed = guess(bytes, if fits && is_wide { Preferences::default() } else { preferences });
    let guessed = Decoded::new(bytes, guessed, true);
    if guessed.text == as_stated.text {
        as_stated
    } else if fits && guessed.encoding.is_single_byte() {
        Decoded { doubt: Some(text!("encoding.doubted").arg(stated.name())), ..as_stated }
    } else {
        let doubt = text!("encoding.overruled").arg(guessed.encoding.name()).arg(stated.name());
        Decoded { doubt: Some(doubt), ..guessed }
    }
}

pub fn guess(bytes: &[u8], preferences: Preferences) -> &'static Encoding {
    /// The sample is taken from the first byte that is not ASCII. More would only take longer.
    const SAMPLE: usize = 200_000;
    let (mut detector, end) = (EncodingDetector::new(), Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
    detector.guess(preferences.domain.map(str::as_bytes), true)
}
