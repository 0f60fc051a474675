//! The report as an SVG chart. It brings its own background, so it reads on any page.

use super::report::{Report, Summary, milliseconds};
use crate::{ledger::StageTimes, text::printable};

const WIDTH: f64 = 760.0;
const MARGIN: f64 = 28.0;
const PLOT_WIDTH: f64 = WIDTH - 2.0 * MARGIN;
const SERVER_HEIGHT: f64 = 76.0;
const LEDGER_HEIGHT: f64 = 92.0;
const BAR_HEIGHT: f64 = 22.0;
/// Okabe and Ito's colours, which colour-blind readers can tell apart.
const STAGE_COLOURS: [&str; 6] = ["#56b4e9", "#009e73", "#e69f00", "#cc79a7", "#d55e00", "#8c959f"];
const STYLE: &str = "\
text{font:13px system-ui,-apple-system,'Segoe UI',Helvetica,Arial,sans-serif;fill:#1f2328}\
.title{font-size:17px;font-weight:600}.name{font-weight:600}.soft{fill:#59636e}\
.card{fill:#fff;stroke:#d1d9e0}.axis{stroke:#d1d9e0}.bar{fill:#2f81f7}\
.reach{stroke:#2f81f7;stroke-width:2;fill:none}.turn{fill:#59636e;opacity:.6}\
@media(prefers-color-scheme:dark){text{fill:#f0f6fc}.soft,.turn{fill:#9198a1}\
.card{fill:#0d1117;stroke:#3d444d}.axis{stroke:#3d444d}}";

/// Elements so far, and how far down the page they reach.
#[derive(Default)]
struct Chart {
    elements: Vec<String>,
    y: f64,
}

pub fn draw(report: &Report) -> String {
    let turns = report.servers.iter().flat_map(|server| &server.each_turn);
    let slowest = turns.filter_map(|turn| turn.ms).fold(100.0, f64::max);
    let step = tick_step(slowest);
    let ticks = (slowest / step).ceil();
    let scale = PLOT_WIDTH / (ticks * step);

    let mut chart = Chart { y: 40.0, ..Chart::default() };
    let title = match report.conversations {
        1 => "Voice to voice".into(),
        many => format!("Voice to voice, {many} conversations at once"),
    };
    chart.text(MARGIN, 0.0, "title", "start", &title);
    let key =
        "Shorter is better. The bar is the median, the line ends at p95, and a dot is a turn.";
    chart.text(MARGIN, 22.0, "soft", "start", key);
    chart.y += 44.0;
    report.servers.iter().for_each(|server| chart.server(server, scale));
    chart.axis(ticks as usize, step, scale);
    for server in &report.servers {
        server.ledger_p50.iter().for_each(|ledger| chart.ledger(&server.name, ledger));
    }
    chart.finish(&title)
}

impl Chart {
    fn server(&mut self, server: &Summary, scale: f64) {
        let figures = format!(
            "p50 {} · p95 {} · missed {} of {} · gaps {}",
            milliseconds(server.p50_ms),
            milliseconds(server.p95_ms),
            server.misses,
            server.turns,
            server.gaps
        );
        self.text(MARGIN, 14.0, "name", "start", &server.name);
        self.text(WIDTH - MARGIN, 14.0, "soft", "end", &figures);
        let (top, x) = (self.y + 24.0, |ms: f64| MARGIN + ms * scale);
        if let Some((p50, p95)) = server.p50_ms.zip(server.p95_ms) {
            self.bar(MARGIN, top, p50 * scale, r#"class="bar""#);
            let (from, to, middle) = (x(p50), x(p95), top + BAR_HEIGHT / 2.0);
            let path = format!("M{from:.1} {middle}H{to:.1}m0 -6v12");
            self.elements.push(format!(r#"<path class="reach" d="{path}"/>"#));
        }
        for ms in server.each_turn.iter().filter_map(|turn| turn.ms) {
            let (x, y) = (x(ms), top + BAR_HEIGHT + 10.0);
            self.elements.push(format!(r#"<circle class="turn" cx="{x:.1}" cy="{y}" r="3"/>"#));
        }
        self.y += SERVER_HEIGHT;
    }

    fn axis(&mut self, ticks: usize, step: f64, scale: f64) {
        let y = self.y;
        self.elements.push(format!(r#"<path class="axis" d="M{MARGIN} {y}h{PLOT_WIDTH}"/>"#));
        for tick in 0..=ticks {
            let ms = tick as f64 * step;
            let x = MARGIN + ms * scale;
            self.elements.push(format!(r#"<path class="axis" d="M{x:.1} {y}v5"/>"#));
            match tick {
                0 => self.text(x, 20.0, "soft", "start", "0"),
                _ if tick == ticks => self.text(x, 20.0, "soft", "end", &milliseconds(Some(ms))),
                _ => self.text(x, 20.0, "soft", "middle", &format!("{ms:.0}")),
            }
        }
        self.y += 44.0;
    }

    fn ledger(&mut self, name: &str, ledger: &StageTimes) {
        let stages = ledger.in_order();
        let sum = stages.iter().map(|(_, ms)| ms.max(0.0)).sum::<f64>().max(1.0);
        self.text(MARGIN, 14.0, "name", "start", &format!("Where {name} spends it"));
        self.text(
            WIDTH - MARGIN,
            14.0,
            "soft",
            "end",
            "median ms of each stage, by its own ledger",
        );
        let (mut left, mut key_left) = (MARGIN, MARGIN);
        for (&(stage, ms), colour) in stages.iter().zip(STAGE_COLOURS.iter().cycle()) {
            let width = ms.max(0.0) / sum * PLOT_WIDTH;
            self.bar(left, self.y + 24.0, (width - 1.0).max(0.0), &format!(r#"fill="{colour}""#));
            left += width;
            let (x, y) = (key_left + 5.0, self.y + 63.5);
            self.elements.push(format!(r#"<circle cx="{x}" cy="{y}" r="5" fill="{colour}"/>"#));
            let label = format!("{stage} {ms:.0}");
            self.text(key_left + 15.0, 68.0, "", "start", &label);
            key_left += 36.0 + 7.0 * label.chars().count() as f64;
        }
        self.y += LEDGER_HEIGHT;
    }

    fn bar(&mut self, x: f64, y: f64, width: f64, paint: &str) {
        let place = format!(r#"x="{x:.1}" y="{y}" width="{width:.1}" height="{BAR_HEIGHT}""#);
        self.elements.push(format!(r#"<rect {paint} {place} rx="2"/>"#));
    }

    fn text(&mut self, x: f64, below: f64, class: &str, anchor: &str, text: &str) {
        let place = format!(r#"x="{x:.1}" y="{}" text-anchor="{anchor}""#, self.y + below);
        self.elements.push(format!(r#"<text class="{class}" {place}>{}</text>"#, escape(text)));
    }

    fn finish(self, title: &str) -> String {
        let height = self.y;
        let size = format!(r#"width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}""#);
        let card = format!(r#"x=".5" y=".5" width="{}" height="{}""#, WIDTH - 1.0, height - 1.0);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" {size} role=\"img\">\n\
             <title>{title}</title>\n<style>{STYLE}</style>\n\
             <rect class=\"card\" {card} rx=\"10\"/>\n{}\n</svg>\n",
            self.elements.join("\n")
        )
    }
}

/// A round step that gives at most eight ticks.
fn tick_step(longest: f64) -> f64 {
    let magnitude = 10f64.powf((longest / 8.0).log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * magnitude);
    steps.find(|step| longest / step <= 8.0).unwrap_or(10.0 * magnitude)
}

fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::{super::report::Turn, *};

    #[test]
    fn names_stay_text_and_a_server_with_no_hits_is_drawn() {
        let miss = Turn { miss: Some("no reply".into()), ..Turn::default() };
        let svg = draw(&Report::new([("<script>&".into(), vec![miss])].into_iter(), 1));
        assert!(svg.contains("&lt;script&gt;&amp;") && svg.contains("missed 1 of 1"));
        assert!(!svg.contains("<script") && !svg.contains("NaN"));
    }

    #[test]
    fn ticks_are_round() {
        assert_eq!([100.0, 450.0, 1900.0, 15_000.0].map(tick_step), [20.0, 100.0, 500.0, 2000.0]);
    }
}
