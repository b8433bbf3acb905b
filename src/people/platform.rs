//! The names that Moodle and Canvas give to the files of a bulk download.

/// A file's or folder's name, taken apart.
#[derive(Debug, PartialEq)]
pub(crate) struct Download<'a> {
    pub(crate) person: &'a str,
    /// Canvas's number for the person, or Moodle's for the person in this one assignment.
    pub(crate) id: &'a str,
    /// What the person called the file. It may be empty.
    pub(crate) file: &'a str,
}

impl<'a> Download<'a> {
    pub(crate) fn read(name: &'a str) -> Option<Self> {
        Self::of_moodle(name).or_else(|| Self::of_canvas(name))
    }

    /// `Family Given_101_assignsubmission_file`, perhaps with `_` and a file's name.
    pub(crate) fn of_moodle(name: &'a str) -> Option<Self> {
        let (start, end) = name.split_once("_assignsubmission")?;
        let (person, id) = start.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        Some(Self { person, id, file: end.splitn(3, '_').nth(2).unwrap_or_default() })
    }

    /// `familygiven_32_2078_x.zip` or `familygiven_LATE_32_2078_x.zip`.
    pub(crate) fn of_canvas(name: &'a str) -> Option<Self> {
        let (person, rest) = name.split_once('_')?;
        let mut fields = rest.trim_start_matches("LATE_").trim_start_matches("late_").splitn(3, '_');
        let (id, upload, file) = (fields.next()?, fields.next()?, fields.next()?);
        (is_number(id) && is_number(upload)).then_some(Self { person, id, file })
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
