//! A page's text, without its menus.

use std::{
    io::{self, Read},
    time::{Duration, Instant},
};

use html2text::{Handle, config, render::TrivialDecorator};

const CLUTTER: [&str; 10] = [
    "aside", "button", "dialog", "footer", "iframe", "nav", "noscript", "select", "svg", "template",
];
/// Deeper nesting would overflow the renderer's stack.
const MAX_DEPTH: usize = 128;
/// The parser's time grows with the square of a page's depth.
const PARSE_WAIT: Duration = Duration::from_secs(10);
/// Wide enough that a paragraph is one line.
const WIDTH: usize = 10_000;

/// Ends early when its time is up.
struct Timed<'a>(&'a [u8], Instant);

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.elapsed() < PARSE_WAIT { self.0.read(buffer) } else { Ok(0) }
    }
}

pub fn text(html: &str) -> Option<String> {
    let config = config::with_decorator(TrivialDecorator::new());
    let config = config.raw_mode(true).no_table_borders().allow_width_overflow();
    let page = config.parse_html(Timed(html.as_bytes(), Instant::now())).ok()?;
    // Dropping the rest would empty the main part with it.
    let _rest = prune(&page.document).map(|main| page.document.children.replace(vec![main]));
    let text = config.render_to_string(config.dom_to_render_tree(&page).ok()?, WIDTH).ok()?;
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    Some(lines.collect::<Vec<_>>().join("\n"))
}

/// Returns the `main` element, if there is one.
fn prune(document: &Handle) -> Option<Handle> {
    let (mut pending, mut main) = (vec![(document.clone(), 0)], None);
    while let Some((node, depth)) = pending.pop() {
        if node.element_name().as_deref() == Some("main") {
            main.get_or_insert(node.clone());
        }
        let mut children = node.children.borrow_mut();
        children.retain(|child| {
            child.element_name().is_none_or(|name| depth < MAX_DEPTH && !CLUTTER.contains(&&*name))
        });
        pending.extend(children.iter().rev().map(|child| (child.clone(), depth + 1)));
    }
    main
}
