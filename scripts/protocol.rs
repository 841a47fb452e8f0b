//! Writes `web/protocol.ts`: the types that cross to the host, and the few facts that it needs before any wasm.

use arcade_core::Kind;
use arcade_core::attachment::MAX_BYTES;
use figure::boundary::{FigureReply, GifRequest};
use gomoku_files::MAX_BYTES as MAX_FILE_BYTES;
use pocket_arcade::ILLUSTRATORS;
use shell::boundary::{Effect, MAX_IMPORT_BYTES, Message, Page, StorageRequest};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

/// Each named type's declaration, by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() && self.0.insert(T::ident(&config), T::decl(&config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

fn typescript() -> String {
    let mut types = Declarations::default();
    <(Page, Message, Effect, StorageRequest, FigureReply, GifRequest)>::visit_generics(&mut types);
    let types: String = types.0.values().map(|declaration| format!("\nexport {declaration}\n")).collect();
    let parameters: Vec<&str> = ILLUSTRATORS.iter().flat_map(|illustrator| illustrator.parameters).copied().collect();
    let settings = ILLUSTRATORS.iter().flat_map(|illustrator| illustrator.spec.settings);
    let files: Vec<&str> =
        settings.filter(|setting| matches!(setting.kind, Kind::Attachment(_))).map(|setting| setting.name).collect();
    format!(
        "// Generated from the `boundary` modules of the crates. `npm run protocol` writes it again.\n\n\
         export const MAX_IMPORT_BYTES: number = {MAX_IMPORT_BYTES};\n\n\
         export const MAX_FILE_BYTES: number = {MAX_FILE_BYTES};\n\n\
         export const MAX_ATTACHMENT_BYTES: number = {MAX_BYTES};\n\n\
         export const POSITION_PARAMETERS: string[] = {parameters:?};\n\n\
         export const ATTACHMENT_PARAMETERS: string[] = {files:?};\n{types}"
    )
}

fn main() -> std::io::Result<()> {
    std::fs::write("web/protocol.ts", typescript())
}

#[test]
fn the_hosts_types_are_those_that_this_writes() {
    let written = std::fs::read_to_string("web/protocol.ts").unwrap().replace("\r\n", "\n");
    assert!(written == typescript(), "web/protocol.ts is out of date: run `npm run protocol`");
}
