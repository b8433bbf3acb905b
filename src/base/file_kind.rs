//! Recognising the wrong file, so that a rejection can say what it seems to be.

use super::text::lossy_copy;

/// What a file that could not be read looks like, worded to follow "this seems to be".
pub(crate) fn guess(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 13] = [
        (b"{\\rtf", "an RTF document"),
        (b"%PDF", "a PDF document"),
        (b"\xD0\xCF\x11\xE0", "a Word or Excel document"),
        (b"PK\x03\x04", "a Word or Excel document, or a zip archive"),
        (b"\x1F\x8B", "a gzip archive"),
        (b"Rar!", "a RAR archive"),
        (b"7z\xBC\xAF", "a 7-Zip archive"),
        (b"\x7FELF", "a compiled program"),
        (b"MZ\x90", "a compiled program"),
        (b"\xCF\xFA\xED\xFE", "a compiled program"),
        (b"\xCA\xFE\xBA\xBE", "a compiled program"),
        (b"\x89PNG", "a picture"),
        (b"\xFF\xD8\xFF", "a picture"),
    ];
    const LINE_STARTS: [(&[&str], &str); 3] = [
        (&["Traceback (most", "Exception in thread", "Segmentation fault"], "a program's error message"),
        (&["<!DOCTYPE", "<!doctype", "<html"], "a web page"),
        (
            &[
                "#include", "#!/", "import ", "from ", "def ", "using ", "package ", "public ", "fn main", "int main",
                "print(", "program ",
            ],
            "a program's source code",
        ),
    ];
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Some(kind);
    }
    let head = lossy_copy(&bytes[..bytes.len().min(2048)]);
    let has_line = |start: &&str| head.lines().any(|line| line.trim_start().starts_with(start));
    LINE_STARTS.iter().find(|(starts, _)| starts.iter().any(has_line)).map(|(_, kind)| *kind)
}
