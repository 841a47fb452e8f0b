<?php
/**
 * Plugin Name: Pocket Arcade
 * Description: Figures and games of Gomoku, Blocks and Runner in your posts. 在文章里放入五子棋、方块和恐龙快跑的图示与游戏。
 * Version: 0.0.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

// The zip gets the package's version. `Update URI` keeps a stranger's plugin of the same name from replacing this one.

declare(strict_types=1);

namespace PocketArcade;

defined('ABSPATH') || exit;

const PLUGIN = __FILE__;
/** This names the script, and the shortcode. */
const NAME = 'pocket-arcade';

/** @return array<string, mixed> The plugin's words, in the user's language. */
function words(): array
{
    $languages = wp_json_file_decode(__DIR__ . '/words.json', ['associative' => true]);
    return $languages[substr(determine_locale(), 0, 2)] ?? $languages['en'];
}

require __DIR__ . '/figure.php';
require __DIR__ . '/block.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/broker.php';
