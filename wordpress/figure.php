<?php
// A figure's HTML, and the script that brings it to life. `embed.js` decides what each parameter may do.

declare(strict_types=1);

namespace PocketArcade;

defined('ABSPATH') || exit;

/** Writes each character that the pattern matches as an entity, which no filter of a post changes or runs. */
function entities(string $pattern, string $text): string
{
    return preg_replace_callback($pattern, fn(array $match): string => sprintf('&#x%X;', ord($match[0])), $text);
}

/** Unlike `esc_html`, this keeps an `&amp;` that the author wrote, and hides SGF's brackets from shortcodes. */
function escaped(string $text): string
{
    return entities('/[&<>"\'[\]\n]/', $text);
}

function decoded(string $html): string
{
    return html_entity_decode($html, ENT_QUOTES | ENT_HTML5, 'UTF-8');
}

/** @param array<string, string> $parameters These are URL parameters, with `game` among them. */
function figure(array $parameters, string $text): string
{
    wp_enqueue_script(NAME);
    $game = strtolower($parameters['game'] ?? '');
    unset($parameters['game']);
    $words = [];
    foreach ($parameters as $name => $value) {
        $words[] = sprintf('%s="%s"', $name, addcslashes($value, '"\\'));
    }
    return sprintf(
        '<figure class="pocket-arcade" style="width:100%%;margin-inline:auto">'
            . '<pocket-arcade%s data-fence="%s" style="display:block;overflow:auto;height:%s"><pre>%s</pre></pocket-arcade>'
            . '</figure>',
        $game === '' ? '' : ' game="' . escaped($game) . '"',
        escaped(implode(' ', $words)),
        $game === 'runner' ? '360px' : 'min(560px,85svh)',
        escaped($text)
    );
}

function script_address(): string
{
    return add_query_arg('ver', filemtime(__DIR__ . '/arcade/embed.js'), plugins_url('arcade/embed.js', PLUGIN));
}

add_action('init', function (): void {
    wp_register_script(NAME, script_address(), [], null, true);
});

add_filter('script_loader_tag', function (string $tag, string $handle): string {
    return $handle === NAME ? str_replace(' src=', ' data-fences defer src=', $tag) : $tag;
}, 10, 2);

// An ordinary code block in a game's language needs only the script. Markdown plugins have written theirs by now.
add_filter('the_content', function ($content) {
    if (preg_match('/\blang(uage)?-(gomoku|blocks|runner)\b/i', (string) $content)) {
        wp_enqueue_script(NAME);
    }
    return $content;
}, 99);
