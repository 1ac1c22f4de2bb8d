//! A class summary for the terminal.

use antecede::teach::{Student, Summary};
use antecede::wording::Language;
use unicode_width::UnicodeWidthStr;

pub fn render(summary: &Summary, language: Language) -> String {
    let mut lines = table(summary, language);
    if !summary.commonest.is_empty() {
        lines.extend([String::new(), language.word("class.commonest").to_owned()]);
    }
    for topic in summary.commonest.iter().map(|&index| &summary.topics[index]) {
        let (errors, students) = (topic.errors.to_string(), topic.students.to_string());
        let spread =
            language.say("class.spread", &[("label", topic.label), ("errors", &errors), ("students", &students)]);
        lines.push(format!("  {spread}"));
        for &(student, finding) in &topic.examples {
            let student = &summary.students[student];
            lines.push(format!("    {}: {}", student.name, student.findings[finding].sentence));
        }
    }
    for student in summary.students.iter().filter(|student| !student.findings.is_empty()) {
        lines.extend([String::new(), format!("{} ({})", student.name, student.file)]);
        for finding in &student.findings {
            let why = if finding.rejected {
                format!("({})", language.word("class.rejected"))
            } else {
                finding.why.to_string()
            };
            lines.push(format!("{:>4}. {}\n      {why}", finding.number, finding.sentence));
        }
    }
    lines.join("\n") + "\n"
}

/// Columns are headed by the short names that `antecede guide` and the JSON use.
fn table(summary: &Summary, language: Language) -> Vec<String> {
    let headings = ["class.student", "class.words", "class.errors"].map(|key| language.word(key));
    let header = headings.into_iter().chain(summary.topics.iter().map(|column| column.topic.key()));
    let row = |name: &str, words: usize, errors: usize, counts: &[usize]| -> Vec<String> {
        [name.to_owned()].into_iter().chain([words, errors].iter().chain(counts).map(usize::to_string)).collect()
    };
    let sum = |count: fn(&Student) -> usize| summary.students.iter().map(count).sum();
    let totals: Vec<_> = summary.topics.iter().map(|column| column.errors).collect();

    let mut rows = vec![header.map(str::to_owned).collect::<Vec<_>>()];
    rows.extend(summary.students.iter().map(|it| row(&it.name, it.words, it.errors, &it.counts)));
    rows.push(row(language.word("class.total"), sum(|it| it.words), sum(|it| it.errors), &totals));
    let widths: Vec<_> =
        (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0)).collect();
    let cell = |(at, text): (usize, &String)| {
        let padding = " ".repeat(widths[at] - text.width());
        if at == 0 { format!("{text}{padding}") } else { format!("  {padding}{text}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect()
}
