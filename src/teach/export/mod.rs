//! Files for other programs. In each of them, a user's words stay words.

mod anki;
mod html;
mod moodle;
mod spreadsheet;

pub use anki::anki;
pub use html::html;
pub use moodle::moodle;
pub use spreadsheet::{findings_csv, table_csv};

/// Rows of cells as delimited text, quoted as RFC 4180 says.
fn delimited(rows: Vec<Vec<String>>, builder: &csv::WriterBuilder) -> String {
    let mut writer = builder.from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("rows are of one length, and memory can be written to");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}
