//! Where an author publishes, and what they set up there once.

use super::snippet;
use arcade_core::text::{Text, text};
use game_api::Storage;

const KEY: &str = "preference:publisher";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Publisher {
    Hexo,
    VitePress,
    Astro,
    Eleventy,
    Hugo,
    WordPress,
    /// This is any other blog with code blocks, which a script turns into figures.
    Markdown,
    Html,
    /// This is a platform that takes no scripts and no iframes.
    Pictures,
}

use Publisher::*;

impl Publisher {
    /// Each of these is one product, whose name says it all.
    pub const PRODUCTS: [Self; 6] = [Hexo, VitePress, Astro, Eleventy, Hugo, WordPress];
    pub const OTHERS: [Self; 3] = [Markdown, Html, Pictures];

    pub fn name(self) -> &'static str {
        ["hexo", "vitepress", "astro", "eleventy", "hugo", "wordpress", "markdown", "html", "pictures"][self as usize]
    }

    pub fn find(name: &str) -> Option<Self> {
        Self::PRODUCTS.into_iter().chain(Self::OTHERS).find(|publisher| publisher.name() == name)
    }

    pub fn remembered(storage: &dyn Storage) -> Option<Self> {
        Self::find(&storage.get(KEY)?)
    }

    pub fn remember(self, storage: &mut dyn Storage) {
        storage.set(KEY, self.name());
    }

    /// Gives the form of code that suits it best.
    pub fn form(self) -> &'static str {
        match self {
            Html => "element",
            Pictures => "png",
            _ => "markdown",
        }
    }

    /// Gives what makes code blocks work there, as a sentence and the line that it speaks of.
    pub fn setup(self, base: &str) -> (Text, Option<String>) {
        let plugin = |file: &str, line: &str| (text!("embed.setup.plugin").arg(file), Some(line.into()));
        match self {
            Hexo => plugin("scripts/arcade.js", r#"require("pocket-arcade/hexo")(hexo);"#),
            VitePress => plugin(
                ".vitepress/config.mts",
                "import { withArcade } from \"pocket-arcade/vitepress\";\nexport default withArcade({ … });",
            ),
            Astro => {
                plugin("astro.config.mjs", "import arcade from \"pocket-arcade/astro\";\nintegrations: [arcade()]")
            }
            Eleventy => plugin(
                "eleventy.config.js",
                "import arcade from \"pocket-arcade/eleventy\";\neleventy.addPlugin(arcade);",
            ),
            Hugo => {
                let commands = [
                    "unzip pocket-arcade-site.zip -d static/arcade",
                    "cp -r static/arcade/hugo/layouts .",
                    "rm -r static/arcade/hugo",
                ];
                (text!("embed.setup.hugo"), Some(commands.join("\n")))
            }
            WordPress => (text!("embed.setup.wordpress"), None),
            Markdown | Html | Pictures => (text!("embed.setup.script"), Some(snippet::script(base, " data-fences"))),
        }
    }
}
