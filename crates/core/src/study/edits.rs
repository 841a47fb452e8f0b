//! A reader's edits as bytes: the nodes in which their study differs from the one that they opened. The opened study is
//! never rewritten, so both can be shown. `docs/formats.md` gives the layout.

use super::tree::Node;
use super::{Annotation, Line, MAX_NODES, Mark, Notes, Path, Property, Study, Symbol};
use crate::varint;

/// A label follows these in the codes of marks.
const SYMBOLS: [Symbol; 4] = [Symbol::Triangle, Symbol::Square, Symbol::Circle, Symbol::Cross];

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) {
        numbers.into_iter().for_each(|number| varint::write(&mut self.0, number.into()));
    }

    fn text(&mut self, text: &str) {
        varint::write_str(&mut self.0, text);
    }

    pub fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.numbers([items.len() as u32]);
        items.iter().for_each(|item| write(self, item));
    }

    fn notes(&mut self, notes: &Notes) {
        self.text(&notes.comment);
        self.list(notes.annotation.as_slice(), |out, &annotation| out.numbers([annotation as u32]));
        self.list(&notes.marks, |out, Mark { column, row, symbol }| {
            let code = SYMBOLS.iter().position(|known| known == symbol).unwrap_or(SYMBOLS.len());
            out.numbers([*column, *row, code as u8].map(u32::from));
            if let Symbol::Label(label) = symbol {
                out.text(label);
            }
        });
        self.list(&notes.lines, |out, &Line { from, to, is_arrow }| {
            out.numbers([from.0, from.1, to.0, to.1, is_arrow.into()].map(u32::from));
        });
        self.list(&notes.properties, |out, Property { name, values }| {
            out.text(name);
            out.list(values, |out, value| out.text(value));
        });
    }
}

pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn number(&mut self) -> Option<u32> {
        varint::read_u32(&mut self.0)
    }

    fn text(&mut self) -> Option<String> {
        varint::read_str(&mut self.0)
    }

    fn point(&mut self) -> Option<(u8, u8)> {
        Some((self.number()?.try_into().ok()?, self.number()?.try_into().ok()?))
    }

    pub fn list<T>(&mut self, mut read: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.number()? {
            items.push(read(self)?);
        }
        Some(items)
    }

    fn notes(&mut self) -> Option<Notes> {
        let comment = self.text()?;
        let annotation = self.list(|input| Annotation::ALL.get(input.number()? as usize).copied())?.pop();
        let marks = self.list(|input| {
            let ((column, row), symbol) = (input.point()?, SYMBOLS.get(input.number()? as usize).cloned());
            Some(Mark { column, row, symbol: symbol.or_else(|| input.text().map(Symbol::Label))? })
        })?;
        let lines =
            self.list(|input| Some(Line { from: input.point()?, to: input.point()?, is_arrow: input.number()? == 1 }))?;
        let properties = self.list(|input| Some(Property { name: input.text()?, values: input.list(Self::text)? }))?;
        Some(Notes { comment, marks, lines, annotation, properties })
    }
}

/// `study` has to be a clone of `source` that was edited.
pub fn write<Step: Copy>(source: &Study<Step>, study: &Study<Step>, code: fn(Step) -> u32, out: &mut Writer) {
    let (mut pending, mut added, mut changed) = (vec![(Path::ROOT, 0)], Vec::new(), Vec::new());
    while let Some((path, number)) = pending.pop() {
        let mut children = Vec::new();
        for &child in study.children(path) {
            // The added nodes are numbered anew, since some may have been deleted.
            let is_added = child.node as usize >= source.nodes.len();
            let number = if is_added { (source.nodes.len() + added.len()) as u32 } else { child.node };
            added.extend(study.step(child).filter(|_| is_added).map(|&step| code(step)));
            children.push(number);
            pending.push((child, number));
        }
        let (before, notes) = (source.nodes.get(number as usize), study.notes(path));
        let has_new_notes = *notes != *before.map_or(&Notes::default(), |node| &node.notes);
        let had_children = before.iter().flat_map(|node| &node.children).map(|child| child.node);
        if has_new_notes || !had_children.eq(children.iter().copied()) {
            changed.push((number, children, has_new_notes.then_some(notes)));
        }
    }
    out.list(study.facts.result.as_slice(), |out, result| out.text(result));
    out.list(&added, |out, &code| out.numbers([code]));
    out.list(&changed, |out, (number, children, notes)| {
        out.numbers([*number]);
        out.list(children, |out, &child| out.numbers([child]));
        out.list(notes.as_slice(), |out, notes| out.notes(notes));
    });
}

/// Gives `None` unless the edits make a tree of `source`.
pub fn read<Step: Clone>(
    source: &Study<Step>,
    step: fn(u32) -> Option<Step>,
    input: &mut Reader,
) -> Option<Study<Step>> {
    let mut study = source.clone();
    study.facts.result = input.list(Reader::text)?.pop();
    let nodes = &mut study.nodes;
    input.list(|input| {
        let origin = Some((Path::ROOT, step(input.number()?)?));
        nodes.push(Node { origin, children: Vec::new(), notes: Notes::default() });
        (nodes.len() <= MAX_NODES).then_some(())
    })?;
    input.list(|input| {
        let node = nodes.get_mut(input.number()? as usize)?;
        node.children = input.list(|input| input.number().map(Path::unlinked))?;
        input.list(Reader::notes)?.into_iter().for_each(|notes| node.notes = notes);
        Some(())
    })?;
    let (mut pending, mut is_reached) = (vec![Path::ROOT], vec![false; nodes.len()]);
    while let Some(path) = pending.pop() {
        if std::mem::replace(is_reached.get_mut(path.node as usize)?, true) {
            return None;
        }
        pending.extend(study.children(path));
    }
    study.relink(Path::ROOT, 0..study.children(Path::ROOT).len());
    Some(study)
}
