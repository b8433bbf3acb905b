//! One INI file, in the dialect of Python's `configparser`.

use crate::base::text::escape;
use crate::base::{Result, fail};

pub(super) struct Ini {
    /// How messages name the file.
    pub(super) name: String,
    pub(super) sections: Vec<Section>,
}

pub(super) struct Section {
    pub(super) name: String,
    pub(super) line: usize,
    pub(super) entries: Vec<Entry>,
}

pub(super) struct Entry {
    pub(super) key: String,
    pub(super) value: String,
    pub(super) line: usize,
}

impl Ini {
    pub(super) fn parse(name: String, text: &str) -> Result<Self> {
        let mut sections: Vec<Section> = Vec::new();
        let mut key_indent = 0;
        for (written, line) in text.lines().zip(1..) {
            let content = written.trim();
            if content.is_empty() || content.starts_with(['#', ';']) {
                continue;
            }
            let indent = written.len() - written.trim_start().len();
            let last_entry = sections.last_mut().and_then(|section| section.entries.last_mut());
            if let Some(entry) = last_entry.filter(|_| indent > key_indent) {
                entry.value = format!("{}\n{content}", entry.value).trim_start().to_owned();
                continue;
            }
            key_indent = indent;
            if let Some((section, _)) = content.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')) {
                if sections.iter().any(|earlier| earlier.name == section) {
                    fail!("{name}, line {line}: the section [{}] is there twice", escape(section));
                }
                sections.push(Section { name: section.to_owned(), line, entries: Vec::new() });
                continue;
            }
            let (Some(section), Some((key, value))) = (sections.last_mut(), content.split_once(['=', ':'])) else {
                fail!("{name}, line {line}: a `[section]`, or a `key=value` inside one, is expected");
            };
            let key = key.trim();
            if section.get(key).is_some() {
                fail!("{name}, line {line}: the key `{}` is there twice in [{}]", escape(key), escape(&section.name));
            }
            section.entries.push(Entry { key: key.to_owned(), value: value.trim().to_owned(), line });
        }
        Ok(Self { name, sections })
    }

    pub(super) fn section(&self, name: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.name == name)
    }
}

impl Section {
    pub(super) fn get(&self, key: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn either_delimiter_comments_and_continued_values_are_read() {
        let ini = Ini::parse("config".into(), "# top\n[run_gen:gen]\na = 1:2 # kept\nb: x=y\n; note\nc=\n  p\n  q\n");
        let entries = &ini.unwrap().sections[0].entries;
        let read: Vec<_> = entries.iter().map(|entry| (&*entry.key, &*entry.value, entry.line)).collect();
        assert_eq!(read, [("a", "1:2 # kept", 3), ("b", "x=y", 4), ("c", "p\nq", 6)]);
    }

    #[test]
    fn a_mistake_is_shown_at_its_line() {
        for text in ["[a]\n[a]", "[a]\nword", "\nkey=1"] {
            let error = Ini::parse("config".into(), text).err().unwrap().to_string();
            assert!(error.starts_with("config, line 2: "), "{error}");
        }
    }
}
