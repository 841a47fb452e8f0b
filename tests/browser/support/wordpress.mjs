// Debian's WordPress in a temporary folder, with a database of its own. It listens on loopback, and asks no other host.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { locate } from "../../../scripts/shell.ts";
import { freePorts } from "../../../scripts/stock-brokers.ts";
import { poll, retry } from "./arcade.mjs";
import { needs } from "./browser.mjs";
import { writeAll } from "./zips.mjs";

const PASSWORD = "five in a row";

const config = (socket, url) => `<?php
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', true);
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require ABSPATH . 'wp-settings.php';`;

const OFFLINE = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site asks no host.'));
add_filter('pre_wp_mail', '__return_false');`;

function start(rig, program, args) {
  const child = spawn(program, args, {
    stdio: "ignore",
    detached: true,
    env: { ...process.env, PHP_CLI_SERVER_WORKERS: "3" },
  });
  rig.defer(async () => {
    // PHP's workers are in the group of the process that started them.
    process.kill(-child.pid, "SIGKILL");
    await once(child, "exit");
  });
}

async function startDatabase(rig, folder) {
  const socket = join(folder, "socket");
  const options = [
    "--no-defaults",
    `--datadir=${folder}/data`,
    `--user=${userInfo().username}`,
    "--innodb-log-file-size=4M",
  ];
  execFileSync("mariadb-install-db", [...options, "--auth-root-authentication-method=normal"], { stdio: "pipe" });
  start(rig, locate("mariadbd"), [...options, `--socket=${socket}`, "--skip-networking"]);
  await poll(() => existsSync(socket)).toBe(true);
  return socket;
}

/** Gives a blog under /blog/, with the users `admin` and `author`. An author may not write unfiltered HTML. */
export async function startWordPress(rig, folder) {
  needs("php", "mariadb-server-core", "wordpress", "wordpress-theme-twentytwentyone");
  const [root, [port]] = [join(folder, "www/blog"), await freePorts(1)];
  const url = `http://127.0.0.1:${port}/blog`;
  mkdirSync(join(folder, "www"));
  execFileSync("cp", ["-rL", "/usr/share/wordpress", root]);
  writeAll(root, {
    "wp-config.php": config(await startDatabase(rig, folder), url),
    "wp-content/mu-plugins/offline.php": OFFLINE,
  });

  /** Runs PHP within WordPress. It has `given` as `$given`, and what it prints is returned. */
  const php = (code, given = null, before = "") =>
    execFileSync(
      "php",
      ["-r", `${before} require 'wp-load.php'; $given = json_decode($argv[1], true); ${code}`, JSON.stringify(given)],
      {
        cwd: root,
        encoding: "utf8",
      },
    );
  php(
    `require 'wp-admin/includes/upgrade.php';
    wp_install('Five in a row', 'admin', 'admin@example.org', false, '', $given);
    wp_insert_user(['user_login' => 'author', 'user_pass' => $given, 'role' => 'author']);
    update_option('permalink_structure', '');
    update_option('show_avatars', 0);
    switch_theme('twentytwentyone');`,
    PASSWORD,
    "define('WP_INSTALLING', true);",
  );
  const limits = ["-d", "upload_max_filesize=32M", "-d", "post_max_size=32M"];
  start(rig, "php", [...limits, "-S", `127.0.0.1:${port}`, "-t", join(folder, "www")]);
  await retry(() => fetch(`${url}/readme.html`));

  async function logIn(user, path) {
    const page = await (await rig.context({ viewport: { width: 1280, height: 1100 } })).newPage();
    await page.request.post(`${url}/wp-login.php`, { form: { log: user, pwd: PASSWORD }, maxRedirects: 0 });
    await page.goto(`${url}/wp-admin/${path}`);
    return page;
  }
  return { url, root, php, logIn };
}
