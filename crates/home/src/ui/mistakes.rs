//! The ways into the practice queue, on the menu and in Progress.

use arcade_core::Spec;
use arcade_core::text::{Text, key, text};
use game_api::{Control, Icon, Mistakes};
use shell::World;
use shell::names;

fn queues(world: &World) -> impl Iterator<Item = (&'static Spec, Mistakes)> {
    world.arcade.specs().map(|spec| (spec, Mistakes::read(spec, &world.store, world.time)))
}

fn button(spec: &Spec, queue: &Mistakes) -> Option<Control> {
    let about = names::game(spec.name).and(text!("mistakes.due").arg(queue.count_due()));
    Some(Control::tool(queue.open_next()?, key!("mistakes.practise"), Icon::Restart).about(about))
}

/// Gives a button for each game that has exercises due.
pub fn due(world: &World) -> impl Iterator<Item = Control> {
    queues(world).filter_map(|(spec, queue)| button(spec, &queue))
}

pub fn progress(world: &World) -> Vec<Control> {
    let line = |(spec, queue): (&Spec, Mistakes)| {
        let (count, days) = queue.waiting()?;
        let words = Text::key(if days == 1 { key!("mistakes.tomorrow") } else { key!("mistakes.later") });
        button(spec, &queue)
            .or_else(|| Some(Control::paragraph(names::game(spec.name).and(words.arg(count).arg(days)))))
    };
    let mut controls: Vec<Control> = queues(world).filter_map(line).collect();
    if !controls.is_empty() {
        controls.insert(0, Control::heading(text!("mistakes.title")));
    }
    controls
}
