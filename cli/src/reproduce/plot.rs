//! Figure 4.3: learning curves, as SVG.

use super::markdown::count;

const WIDTH: f64 = 640.0;
const HEIGHT: f64 = 380.0;
const LEFT: f64 = 64.0;
const RIGHT: f64 = WIDTH - 90.0;
const TOP: f64 = 44.0;
const BOTTOM: f64 = HEIGHT - 60.0;
/// A colour and a dash for each curve, so that colour is not the only signal.
const STYLES: [(&str, &str); 3] = [("#d55e00", "2 4"), ("#009e73", "8 4"), ("#0072b2", "none")];

/// Draws each named curve over `sizes`, which rise and lie on a logarithmic axis.
pub fn learning_curves(sizes: &[usize], curves: &[(&str, Vec<f64>)]) -> String {
    let values = || curves.iter().flat_map(|(_, values)| values.iter().copied());
    let lowest = (values().fold(f64::MAX, f64::min) / 2.0).floor() * 2.0;
    let highest = (values().fold(f64::MIN, f64::max) / 2.0).floor() * 2.0 + 2.0;
    let octaves = |size: usize| (size as f64 / sizes[0] as f64).log2();
    let x = |size: usize| LEFT + (RIGHT - LEFT) * octaves(size) / octaves(sizes[sizes.len() - 1]).max(1.0);
    let y = |value: f64| BOTTOM - (BOTTOM - TOP) * (value - lowest) / (highest - lowest);
    let text = |x: f64, y: f64, anchor: &str, text: &str| {
        format!(r#"<text x="{x:.0}" y="{y:.0}" text-anchor="{anchor}">{text}</text>"#)
    };

    let mut parts = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}""#),
        r#" font-family="sans-serif" font-size="13"><rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        text(LEFT - 30.0, 24.0, "start", "Macro F on real sentences and pseudo-negatives (%)"),
        text((LEFT + RIGHT) / 2.0, HEIGHT - 14.0, "middle", "Training instances"),
    ];
    for tick in (lowest as i32..=highest as i32).step_by(2) {
        let y = y(tick.into());
        parts.push(format!(r##"<path d="M{LEFT} {y:.0}H{RIGHT}" stroke="#ddd"/>"##));
        parts.push(text(LEFT - 10.0, y + 4.0, "end", &tick.to_string()));
    }
    parts.extend(sizes.iter().map(|&size| text(x(size), BOTTOM + 22.0, "middle", &count(size))));
    for ((name, values), (colour, dash)) in curves.iter().zip(STYLES) {
        let points = || sizes.iter().zip(values).map(|(&size, &value)| (x(size), y(value)));
        let line = points().map(|(x, y)| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ");
        let stroke = format!(r#"stroke="{colour}" stroke-width="2" stroke-dasharray="{dash}""#);
        parts.push(format!(r#"<polyline points="{line}" fill="none" {stroke}/>"#));
        parts.extend(points().map(|(x, y)| format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{colour}"/>"#)));
        parts.extend(points().next_back().map(|(x, y)| text(x + 12.0, y + 4.0, "start", name)));
    }
    parts.join("\n") + "\n</svg>\n"
}
