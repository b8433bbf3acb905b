//! Recognising a file's kind: an archive by its name, and the wrong file by its first bytes.

use super::message::{Message, Phrase, phrase};
use super::text::lossy_copy;

pub(crate) const PROGRAM: Phrase = phrase!("a compiled program");

/// The longest first. Those that cannot be unpacked are here too, so that their owner is told.
const ARCHIVES: &str = ".tar.gz .tar.bz2 .tar.xz .tar.zst .zip .tar .tgz .tbz2 .tbz .txz .gz .bz2 .xz .zst .7z .rar";

/// An archive's name without its ending, and that ending in lower case.
pub(crate) fn split_archive(name: &str) -> Option<(&str, &'static str)> {
    ARCHIVES.split(' ').find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some((stem, ending))
    })
}

/// What a file that could not be read looks like, as a noun phrase.
pub(crate) fn guess(bytes: &[u8]) -> Option<Message> {
    const SIGNATURES: [(&[u8], Phrase); 13] = [
        (b"{\\rtf", phrase!("an RTF document")),
        (b"%PDF", phrase!("a PDF document")),
        (b"\xD0\xCF\x11\xE0", phrase!("a Word or Excel document")),
        (b"PK\x03\x04", phrase!("a Word or Excel document, or a zip archive")),
        (b"\x1F\x8B", phrase!("a gzip archive")),
        (b"Rar!", phrase!("a RAR archive")),
        (b"7z\xBC\xAF", phrase!("a 7-Zip archive")),
        (b"\x7FELF", PROGRAM),
        (b"MZ\x90", PROGRAM),
        (b"\xCF\xFA\xED\xFE", PROGRAM),
        (b"\xCA\xFE\xBA\xBE", PROGRAM),
        (b"\x89PNG", phrase!("a picture")),
        (b"\xFF\xD8\xFF", phrase!("a picture")),
    ];
    const LINE_STARTS: [(&[&str], Phrase); 3] = [
        (&["Traceback (most", "Exception in thread", "Segmentation fault"], phrase!("a program's error message")),
        (&["<!DOCTYPE", "<!doctype", "<html"], phrase!("a web page")),
        (
            &[
                "#include", "#!/", "import ", "from ", "def ", "using ", "package ", "public ", "fn main", "int main",
                "print(", "program ",
            ],
            phrase!("a program's source code"),
        ),
    ];
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(kind());
    }
    let head = lossy_copy(&bytes[..bytes.len().min(2048)]);
    let has_line = |start: &&str| head.lines().any(|line| line.trim_start().starts_with(start));
    LINE_STARTS.iter().find(|(starts, _)| starts.iter().any(has_line)).map(|(_, kind)| kind())
}
