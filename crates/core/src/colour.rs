//! Colours as an address gives them.

const NAMED_COLOURS: [(&str, u32); 24] = [
    ("beige", 0xf5f5dc),
    ("black", 0x000000),
    ("blue", 0x0000ff),
    ("brown", 0xa52a2a),
    ("cyan", 0x00ffff),
    ("gold", 0xffd700),
    ("gray", 0x808080),
    ("green", 0x008000),
    ("grey", 0x808080),
    ("ivory", 0xfffff0),
    ("lime", 0x00ff00),
    ("magenta", 0xff00ff),
    ("maroon", 0x800000),
    ("navy", 0x000080),
    ("olive", 0x808000),
    ("orange", 0xffa500),
    ("pink", 0xffc0cb),
    ("purple", 0x800080),
    ("red", 0xff0000),
    ("silver", 0xc0c0c0),
    ("tan", 0xd2b48c),
    ("teal", 0x008080),
    ("white", 0xffffff),
    ("yellow", 0xffff00),
];

/// Reads three or six hex digits, or a common CSS name. The `#` is optional, since in a URL it must be escaped.
pub fn parse_colour(text: &str) -> Option<u32> {
    if let Some((_, rgb)) = NAMED_COLOURS.iter().find(|(name, _)| *name == text) {
        return Some(*rgb);
    }
    let digits = text.strip_prefix('#').unwrap_or(text);
    let (width, scale) = match digits.len() {
        3 => (8, 17),
        6 => (4, 1),
        _ => return None,
    };
    digits.chars().try_fold(0, |rgb, digit| Some(rgb << width | (digit.to_digit(16)? * scale)))
}
