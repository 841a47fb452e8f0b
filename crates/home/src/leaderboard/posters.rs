//! Who posted each line of a comment thread, where its layout leaves no doubt. A wrong name is worse than none.

use super::clean_name;

/// What stands between a name and a time in the head of a comment.
const BEFORE_TIME: [char; 4] = ['·', '•', '・', '|'];
/// Times without a number.
const RECENT: [&str; 8] = ["just now", "today", "yesterday", "edited", "刚刚", "今天", "昨天", "前天"];
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
/// Words that people put before a colon and a link, and that name nobody.
const LABELS: [&str; 24] = [
    "best", "edit", "here", "i", "link", "mine", "note", "ps", "re", "record", "replay", "result", "run", "score",
    "time", "update", "url", "我的", "成绩", "链接", "分数", "得分", "回放", "纪录",
];
/// More characters than this are a sentence.
const LONGEST_HEAD: usize = 40;

/// The head of the comment that is being read.
struct Head {
    name: String,
    /// Whether its text may have several paragraphs. Otherwise a blank line ends the comment.
    has_paragraphs: bool,
    has_text: bool,
}

/// Reads a thread line by line.
#[derive(Default)]
pub struct Posters {
    head: Option<Head>,
}

impl Posters {
    /// Takes the next line, up to its first record if it has one. Gives who wrote it, or nothing where that is in doubt.
    pub fn read(&mut self, line: &str, has_record: bool) -> Option<String> {
        let words = line.trim_start_matches(|c: char| !c.is_alphanumeric());
        if words.is_empty() && !has_record {
            self.head.take_if(|head| head.has_text && !head.has_paragraphs);
            return None;
        }
        if let Some((name, has_paragraphs)) = head_of(words) {
            self.head = name.map(|name| Head { name: clean_name(name), has_paragraphs, has_text: false });
            return self.head.as_ref().map(|head| head.name.clone());
        }
        let speaker = speaker_of(words, has_record).map(clean_name);
        let Some(head) = &mut self.head else { return speaker };
        // What follows a link's paragraph may be a comment whose head was not understood.
        (head.has_text, head.has_paragraphs) = (true, head.has_paragraphs && !has_record);
        if speaker.is_none_or(|speaker| speaker == head.name) {
            return Some(head.name.clone());
        }
        // It is either a quotation or the next comment.
        self.head = None;
        None
    }
}

fn is_time(words: &str) -> bool {
    let words = words.trim().to_lowercase();
    let unit = words.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let first_word = unit.split(' ').next().unwrap_or_default();
    let is_figure = unit.len() < words.len()
        && (["s", "m", "min", "h", "hr", "d", "w", "mo", "y"].contains(&first_word)
            || unit.starts_with(['-', '/', '年', '月'])
            || unit.chars().take(4).any(|c| c == '前'));
    let is_date =
        MONTHS.iter().any(|month| first_word.starts_with(month)) && words.contains(|c: char| c.is_ascii_digit());
    is_figure
        || is_date
        || words.split(' ').take(5).any(|word| word == "ago")
        || RECENT.iter().any(|word| words.starts_with(word))
}

/// `Some` if the line starts another comment: with the poster's name if it gives one for certain, and whether such a
/// comment may have several paragraphs.
fn head_of(line: &str) -> Option<(Option<&str>, bool)> {
    // "ann · 2 hours ago"
    if let Some((name, _)) = line.split_once(BEFORE_TIME).filter(|(name, time)| is_time(time) && !is_time(name)) {
        return Some((Some(name).filter(|name| name.chars().count() <= LONGEST_HEAD), false));
    }
    // "ann commented on Dec 3"
    if let Some((name, _)) = line.split_once(" commented ").filter(|(_, time)| is_time(time.trim_start_matches("on ")))
    {
        return Some((is_name(name).then_some(name), true));
    }
    // "ann wrote:"
    if let Some(name) = line.trim_end().strip_suffix(" wrote:") {
        return Some((is_name(name).then_some(name), true));
    }
    // "ann 3 hours ago | parent"
    if let Some((name, _)) = line.split_once(' ').filter(|(_, rest)| is_time(rest) && rest.contains(" ago | ")) {
        return Some((is_name(name).then_some(name), true));
    }
    // A time alone may stand under a name, or under the last words of the comment before.
    (line.chars().count() <= LONGEST_HEAD && is_time(line) && !line.contains("://")).then_some((None, false))
}

/// The name in "ann: my run", or in a row of a table.
fn speaker_of(line: &str, has_record: bool) -> Option<&str> {
    let (at, mark) = line.match_indices([':', '：', '\t']).next()?;
    let (name, rest) = (&line[..at], &line[at + mark.len()..]);
    // A colon within a word is that of a time or an address.
    let is_parted = mark != ":" || rest.trim_start_matches('*').starts_with(' ');
    // A name and a bare record are a row of a list, as earlier releases embedded it, and that name may be anything.
    let is_row = has_record && rest.trim().is_empty() && name.chars().count() <= arcade_core::address::LONGEST_NAME;
    (is_parted && (is_row || is_name(name)) && !is_label(name)).then_some(name)
}

/// One word, or up to three that each start with a capital. A sentence is neither.
fn is_name(text: &str) -> bool {
    let words = Vec::from_iter(text.trim_end_matches('*').split_whitespace());
    let is_capitalised = |word: &&str| word.starts_with(char::is_uppercase) && word.chars().count() > 1;
    let is_short = |word: &str| word.chars().count() <= if word.is_ascii() { LONGEST_HEAD } else { 12 };
    let has_shape = match words[..] {
        [word] => is_short(word) && !word.chars().all(|c| c.is_ascii_digit()),
        _ => (2..=3).contains(&words.len()) && words.iter().all(is_capitalised),
    };
    has_shape && !text.contains([',', '!', '?', '，', '。', '！', '？']) && !is_label(text)
}

fn is_label(text: &str) -> bool {
    let text = text.trim_end_matches([' ', '*']).to_lowercase();
    let is_in_it =
        |label: &&str| if label.is_ascii() { text.split(' ').any(|word| word == *label) } else { text.contains(label) };
    LABELS.iter().any(is_in_it)
}
