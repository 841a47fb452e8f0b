<?php
// The shortcode, as in `[pocket-arcade game="gomoku" at="3"]h8 i9 j8 g7[/pocket-arcade]`.

declare(strict_types=1);

namespace PocketArcade;

defined('ABSPATH') || exit;

/**
 * This passes over a shortcode that is escaped by two brackets, and over comments and tags. Rewriting the quotes within
 * a tag would give it attributes that WordPress has not checked.
 */
const SHORTCODE = <<<'PATTERN'
    ~ (?: <!--.*?--> | <[a-zA-Z/][^>]*> ) (*SKIP)(*FAIL)
    | (?<!\[) \[pocket-arcade (?![\w-]) (?<attributes> (?: ="[^"]*" | ='[^']*' | [^\]] )*+ ) \]
      (?: (?<!/\]) (?<text> (?: [^[]++ | \[(?!/?pocket-arcade) )*+ ) \[/pocket-arcade\] )?
    ~sx
    PATTERN;

/** Gives what the author typed. A visual editor adds paragraphs, line breaks, links and entities to that. */
function typed(string $html): string
{
    $markup = ['~\r~' => '', '~<br ?/?>\n?~' => "\n", '~</p>\s*<p>~' => "\n\n", '~</?p>|<a href[^>]*>|</a>~' => ''];
    return decoded(preg_replace(array_keys($markup), $markup, $html));
}

function shielded(string $html): string
{
    return entities('/[\t\n -~]/', typed($html));
}

/**
 * Hides each shortcode's texts from the filters that run before shortcodes do. Those would curl quotes, embed links,
 * take a lone `<` for a tag and end an attribute at `]`. Each is closed too, or it would reach to the next one's end.
 *
 * @param mixed $content Other plugins may pass on anything.
 * @return mixed
 */
function shield_shortcodes($content)
{
    if (!is_string($content) || strpos($content, '[' . NAME) === false) {
        return $content;
    }
    $shield_value = fn(array $value): string => '="' . shielded($value[2]) . '"';
    return preg_replace_callback(SHORTCODE, function (array $found) use ($shield_value): string {
        $attributes = preg_replace_callback('/=(["\'])(.*?)\1/s', $shield_value, rtrim($found['attributes'], '/'));
        return sprintf('[%1$s%2$s]%3$s[/%1$s]', NAME, entities('/[<>]/', $attributes), shielded($found['text'] ?? ''));
    }, $content) ?? $content;
}

// Links are embedded at 8.
foreach (['the_content', 'widget_text_content', 'widget_block_content'] as $filter) {
    add_filter($filter, __NAMESPACE__ . '\shield_shortcodes', 7);
}

add_shortcode(NAME, function ($attributes, ?string $text = ''): string {
    $parameters = [];
    foreach ($attributes ?: [] as $name => $value) {
        // A name that stands alone, such as `loop`, comes as a value.
        $parameters += is_int($name) ? [$value => '1'] : [$name => decoded($value)];
    }
    return figure($parameters, typed($text ?? ''));
});
