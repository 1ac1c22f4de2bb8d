//! A class summary as CSV that Excel opens by a double click.

use super::delimited;
use crate::teach::{Student, Summary, Topic};
use crate::wording::Language;

/// One row for each student, and one column for every topic, so that the files of two classes line up.
pub fn table_csv(summary: &Summary, language: Language) -> String {
    let mut header = headings(&["student", "file", "words", "slots", "errors"], language);
    header.extend(Topic::of_slots().map(|topic| topic.label(language).to_owned()));
    let row = |student: &Student| {
        let counts = Topic::of_slots().map(|topic| student.errors_on(topic).count());
        let counts = [student.words, student.slots, student.errors].into_iter().chain(counts);
        [student.name.clone(), student.file.clone()].into_iter().chain(counts.map(|count| count.to_string())).collect()
    };
    csv(header, summary.students.iter().map(row).collect())
}

/// One row for each finding that stands.
pub fn findings_csv(summary: &Summary, language: Language) -> String {
    let header =
        headings(&["student", "number", "reason", "written", "correction", "sentence", "explanation"], language);
    let mut rows = Vec::new();
    for student in &summary.students {
        rows.extend(student.findings.iter().filter(|finding| !finding.rejected).map(|finding| {
            vec![
                student.name.clone(),
                finding.number.to_string(),
                finding.label.to_owned(),
                finding.written.clone(),
                finding.correction.clone(),
                finding.sentence.to_string(),
                finding.why.to_string(),
            ]
        }));
    }
    csv(header, rows)
}

fn headings(keys: &[&str], language: Language) -> Vec<String> {
    keys.iter().map(|key| language.word(&format!("class.{key}")).to_owned()).collect()
}

fn csv(header: Vec<String>, rows: Vec<Vec<String>>) -> String {
    let rows = [header].into_iter().chain(rows).map(|row| row.into_iter().map(inert).collect());
    let mut builder = csv::WriterBuilder::new();
    builder.terminator(csv::Terminator::CRLF).quote_style(csv::QuoteStyle::Always);
    // Without the byte order mark, Excel reads the file in the system's legacy encoding.
    format!("\u{feff}{}", delimited(rows.collect(), &builder))
}

/// Keeps a spreadsheet from running a cell as a formula. Japanese Excel acts on the full-width signs too.
fn inert(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::teach::class::tests::{class, essay};

    #[test]
    fn japanese_names_survive() {
        let file = table_csv(&Summary::new(&class(), Language::Ja), Language::Ja).replace('"', "");
        assert!(file.starts_with("\u{feff}生徒,ファイル,語数,"), "{file}");
        assert!(file.contains("\r\n佐藤 美香,3B/佐藤 美香.docx,9,3,3,0,0,0,0,0,0,1,0,0,0,1,0,1,0\r\n"), "{file}");
    }

    #[test]
    fn formulas_stay_text_and_rejections_stay_out() {
        let mut essay = essay("=1+1.txt", "I saw [fox|a#introduced], \"Ken\". I saw [owl|an#introduced].");
        essay.rejected = vec![2];
        let file = findings_csv(&Summary::new(&[essay], Language::En), Language::En);
        let rows: Vec<_> = csv::Reader::from_reader(file.as_bytes()).into_records().map(Result::unwrap).collect();
        assert_eq!(rows.len(), 1);
        assert_eq!([&rows[0][0], &rows[0][5]], ["'=1+1", "I saw [+a+] fox, \"Ken\"."]);
    }
}
