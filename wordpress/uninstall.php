<?php
// WordPress runs this when the plugin is deleted, and not when it is updated.

defined('WP_UNINSTALL_PLUGIN') || exit;

delete_option('pocket_arcade_broker');
