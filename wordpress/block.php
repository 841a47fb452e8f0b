<?php
// The block. `editor.ts` is its side in the editor.

declare(strict_types=1);

namespace PocketArcade;

defined('ABSPATH') || exit;

const EDITOR = 'pocket-arcade-editor';

add_action('init', function (): void {
    $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
    wp_register_script(EDITOR, plugins_url('editor.js', PLUGIN), $needs, filemtime(__DIR__ . '/editor.js'));
    register_block_type('pocket-arcade/figure', [
        'api_version' => 3,
        'editor_script' => EDITOR,
        // The texts are stored as HTML, since WordPress filters them as such for most roles.
        'attributes' => [
            'game' => ['type' => 'string', 'default' => 'gomoku'],
            'text' => ['type' => 'string', 'default' => ''],
            'caption' => ['type' => 'string', 'default' => ''],
        ],
        'render_callback' => function (array $block): string {
            // An empty caption would replace that of a pasted link.
            $parameters = array_filter(['game' => $block['game'], 'caption' => decoded($block['caption'])], 'strlen');
            return figure($parameters, decoded($block['text']));
        },
    ]);
});

add_action('enqueue_block_editor_assets', function (): void {
    $given = wp_json_encode(['script' => script_address(), 'words' => words()]);
    wp_add_inline_script(EDITOR, "var pocketArcade = $given;", 'before');
});
