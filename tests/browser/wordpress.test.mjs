// The plugin's zip in a real WordPress.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { FUMEN } from "./support/figures.mjs";
import { startWordPress } from "./support/wordpress.mjs";
import { arcadeAt, CAPTION, openOnPhone, readPost, STUDY, stepThrough, test } from "./support/zips.mjs";

const BROKER = "wss://reader:p%41#s&s@broker.test/mqtt";

const asHtml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

async function upload(admin, { url }, zip) {
  await admin.goto(`${url}/wp-admin/plugin-install.php?tab=upload`);
  await admin.locator("#pluginzip").setInputFiles(zip);
  await admin.getByRole("button", { name: "Install Now" }).click();
}

/** Writes a post with the block in the editor, and gives its address. */
async function writePost(blog) {
  const page = await blog.logIn("author", "post-new.php");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Close/ })
    .click();
  const canvas = page.locator("iframe[name=editor-canvas]");
  const post = (await canvas.count()) ? canvas.contentFrame() : page;
  await post.getByRole("textbox", { name: "Add title" }).fill("A fork");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Three stones make a shape that White must answer.\n/arcade");
  await page.getByRole("option", { name: "Pocket Arcade" }).click();
  await post.getByLabel("Moves, SGF, fumen or link").fill(`at=1\n${STUDY}`);
  await post.getByLabel("Caption", { exact: true }).fill(CAPTION);
  await expect(post.locator("pocket-arcade iframe").contentFrame().locator(".caption")).toHaveText(CAPTION);
  await page.screenshot({ path: test.info().outputPath("editor.png") });
  await page.getByRole("button", { name: "Publish", exact: true }).click();
  await page.getByLabel("Editor publish").getByRole("button", { name: "Publish", exact: true }).click();
  const address = await page.getByLabel("Editor publish").getByRole("link", { name: "View Post" }).getAttribute("href");

  await page.goto(`${blog.url}/wp-admin/post.php?action=edit&post=${new URL(address).searchParams.get("p")}`);
  await post.locator("[data-type='pocket-arcade/figure']").click();
  await expect(post.getByLabel("Moves, SGF, fumen or link")).toHaveValue(`at=1\n${STUDY}`);
  await page.close();
  return address;
}

/** Saves a post through the filters of this user's role, and gives its address. */
const publish = (blog, user, content) =>
  blog.php(
    `wp_set_current_user(null, $given['user']);
    echo get_permalink(wp_insert_post(wp_slash(['post_content' => $given['content'], 'post_status' => 'publish'])));`,
    { user, content },
  );

async function checkShortcodes(page, blog) {
  const shortcode = (caption, text) =>
    `[pocket-arcade game="gomoku" at=1 caption="${caption.replaceAll('"', "&quot;")}"]\n${text}\n[/pocket-arcade]`;
  const game = '[pocket-arcade game="blocks" mode="sprint" onclick="alert(1)" src="//other.test/" loop]';
  // The Shortcode block keeps what an administrator types, and a visual editor makes HTML of it.
  const typed = shortcode(CAPTION.replace("&", "&amp;"), STUDY.replace("&", "&amp;"));
  const visual = shortcode(asHtml(CAPTION), asHtml(STUDY));
  const posts = [
    ["admin", [game, typed].map((text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`).join("\n\n")],
    ["author", `${game}\n\n${visual}`],
    ["author", `<!-- wp:paragraph --><p>${game}</p><p>${visual.replaceAll("\n", "<br>")}</p><!-- /wp:paragraph -->`],
  ];
  for (const [user, content] of posts) {
    await page.goto(publish(blog, user, `${content}\n\nWrite [[pocket-arcade]] for this.`));
    assert.equal((await (await arcadeAt(page, 0)).command("start")).mode, "sprint");
    assert.deepEqual(
      await page
        .locator("pocket-arcade")
        .first()
        .evaluate((arcade) => arcade.getAttributeNames()),
      ["game", "src"],
    );
    await stepThrough(page, 1);
    assert.equal((await page.locator(".entry-content").innerText()).trim(), "Write [pocket-arcade] for this.");
  }
}

/** WordPress has checked an author's markup before the plugin rewrites shortcodes, so that must make no new attribute. */
async function checkMarkupAroundShortcodes(page, blog) {
  const links = [
    `<a title="[pocket-arcade a='x' onfocus=alert(1) b='y']">One</a>`,
    `<a title="[pocket-arcade]">Two[/pocket-arcade]<b title=" onfocus=alert(1) ">Three</b></a>`,
    `[pocket-arcade <a title="x" lang="=' " dir="' onfocus=alert(1) ]">Four</a>]`,
  ];
  await page.goto(publish(blog, "author", links.join("\n\n")));
  await expect(page.locator("[onfocus]")).toHaveCount(0);
  await expect(page.locator(".entry-content")).toContainText("One");
}

async function checkBroker(admin, blog, zip) {
  const config = async () => (await fetch(`${blog.url}/wp-content/plugins/pocket-arcade/arcade/config.json`)).json();
  async function save(broker, answer) {
    await admin.goto(`${blog.url}/wp-admin/options-writing.php`);
    await admin.getByLabel("Pocket Arcade’s broker").fill(broker);
    await admin.getByRole("button", { name: "Save Changes" }).click();
    await expect(admin.locator(".settings-error")).toContainText(answer);
  }
  await save(` ${BROKER} `, "Settings saved");
  assert.deepEqual(await config(), { broker: BROKER });
  await save("https://broker.test/", "must start with wss://");
  await expect(admin.getByLabel("Pocket Arcade’s broker")).toHaveValue(BROKER);
  await admin.screenshot({ path: test.info().outputPath("settings.png") });
  await upload(admin, blog, zip);
  await admin.getByRole("link", { name: /^Replace/ }).click();
  await admin.getByText("Plugin updated successfully").waitFor();
  assert.deepEqual(await config(), { broker: BROKER });
  await save("", "Settings saved");
  assert.deepEqual(await config(), {});
}

test("WordPress installs the zip, and shows its block, its shortcode and code blocks @release @pixels", async ({
  rig,
  zips,
  folder,
}) => {
  const blog = await startWordPress(rig, folder);
  blog.php("set_theme_mod('respect_user_color_preference', true);");
  const admin = await blog.logIn("admin", "profile.php");
  await upload(admin, blog, zips.wordpress);
  await admin.getByRole("link", { name: "Activate Plugin" }).click();
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  await expect(admin.locator(".active[data-plugin^=pocket-arcade]")).toContainText(`Version ${version}`);

  const page = await openOnPhone(rig, await writePost(blog));
  await readPost(page, async () => {
    await page.evaluate(() => scrollTo(0, 0));
    await page.locator("#dark-mode-toggler").tap();
  });
  await checkShortcodes(page, blog);
  await checkMarkupAroundShortcodes(page, blog);

  const code = `<pre class="wp-block-code language-blocks"><code>at=2\n${FUMEN}</code></pre>`;
  await page.goto(publish(blog, "author", `<!-- wp:code {"className":"language-blocks"} -->${code}<!-- /wp:code -->`));
  assert.deepEqual((await (await arcadeAt(page, 0)).state()).step, { at: 2, last: 3 });
  assert.doesNotMatch(await (await fetch(publish(blog, "author", "No figure."))).text(), /embed\.js/);

  await checkBroker(admin, blog, zips.wordpress);
  assert.doesNotMatch(blog.php("echo @file_get_contents('wp-content/debug.log');"), /plugins\/pocket-arcade/);
});
