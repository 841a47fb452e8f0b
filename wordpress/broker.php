<?php
// The broker for live games. The arcade reads it from `config.json`, which each update replaces, so WordPress keeps it.

declare(strict_types=1);

namespace PocketArcade;

defined('ABSPATH') || exit;

const BROKER = 'pocket_arcade_broker';
const CONFIG = __DIR__ . '/arcade/config.json';

function config_of(string $broker): string
{
    return wp_json_encode((object) array_filter(['broker' => $broker]), JSON_UNESCAPED_SLASHES) . "\n";
}

/** Returns whether the file now names this broker. */
function write_config(string $broker): bool
{
    $config = config_of($broker);
    return @file_get_contents(CONFIG) === $config || @file_put_contents(CONFIG, $config) !== false;
}

/** With no broker set, a file that the owner has written by hand stays as it is. */
function restore_config(): bool
{
    $broker = get_option(BROKER, '');
    return $broker === '' || write_config($broker);
}

/** @param mixed $given This is what the form has sent. */
function checked_broker($given): string
{
    $broker = is_string($given) ? trim($given) : '';
    if ($broker === '' || preg_match('~^wss?://\S+$~i', $broker)) {
        return $broker;
    }
    add_settings_error(BROKER, BROKER, esc_html(words()['bad_broker']));
    return get_option(BROKER, '');
}

function show_broker_field(): void
{
    printf(
        '<input id="%1$s" name="%1$s" value="%2$s" type="text" class="regular-text code" placeholder="wss://">'
            . '<p class="description">%3$s</p>',
        BROKER,
        escaped(get_option(BROKER, '')),
        esc_html(words()['broker_help'])
    );
    if (!restore_config()) {
        $advice = sprintf(words()['not_writable'], CONFIG, config_of(get_option(BROKER)));
        printf('<div class="notice notice-error inline"><p>%s</p></div>', escaped($advice));
    }
}

// The sites of a network share the plugin's folder, so the main one chooses for all.
if (is_main_site()) {
    // An upload by hand calls no hook of its own.
    add_action('init', __NAMESPACE__ . '\restore_config');
    add_action('upgrader_process_complete', __NAMESPACE__ . '\restore_config');
    add_action('update_option_' . BROKER, fn($old, string $broker): bool => write_config($broker), 10, 2);
    add_action('admin_init', function (): void {
        register_setting('writing', BROKER, ['sanitize_callback' => __NAMESPACE__ . '\checked_broker']);
        $show = __NAMESPACE__ . '\show_broker_field';
        add_settings_field(BROKER, esc_html(words()['broker']), $show, 'writing', 'default', ['label_for' => BROKER]);
    });
    add_filter('plugin_action_links_' . plugin_basename(PLUGIN), function (array $links): array {
        $page = esc_url(admin_url('options-writing.php#' . BROKER));
        return array_merge([sprintf('<a href="%s">%s</a>', $page, esc_html(words()['settings']))], $links);
    });
}
