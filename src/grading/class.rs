//! Finding the contestants in a folder or in a platform's archive, and what each has handed in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::submission::{Layout, Limits, Part, Submission, Unreadable, is_clutter, is_hidden};
use crate::base::spelling::{plain, split_copy_number};
use crate::base::text::{escape, normalize_name};
use crate::base::{Error, Message, Result, fail, message};
use crate::people::{Download, Inexact, Match, People, Remarks};
use crate::system::file;

/// In how many folders and archives that are nobody's, one inside another, people's work is looked for.
const MAX_WRAPPERS: usize = 4;

/// What Teams calls the folders of what was handed in and of the drafts, in English and in Czech.
const TEAMS_FOLDERS: [(&str, &str); 2] =
    [("submitted files", "working files"), ("odeslane soubory", "pracovni soubory")];

pub(crate) struct Class {
    /// At least one.
    pub(crate) people: People,
    /// In the order of the people.
    pub(crate) members: Vec<Member>,
    pub(crate) ungraded: Vec<Ungraded>,
}

pub(crate) struct Member {
    pub(crate) submission: Result<Submission, Unreadable>,
    pub(crate) has_handed_in: bool,
    /// About the person's files as a whole.
    pub(crate) warnings: Vec<Message>,
}

/// Something in the class's folder that is nobody's submission.
pub(crate) struct Ungraded {
    pub(crate) warning: Message,
    pub(crate) may_hold_output: bool,
}

/// Who is known to be in a class.
pub(crate) enum Known {
    /// Each subfolder or archive is a contestant.
    Nobody,
    /// So it is, but one that holds the name of a personal set's owner is that person's.
    Owners(People),
    /// These and no others.
    Roster(People),
}

pub(crate) struct Search<'a> {
    pub(crate) known: Known,
    /// The organizer's files and folders, which may lie among the contestants'. Canonical.
    pub(crate) own_paths: Vec<PathBuf>,
    pub(crate) layout: &'a Layout,
    pub(crate) limits: Limits,
}

#[derive(Default)]
struct Found {
    parts_by_name: BTreeMap<String, Vec<Part>>,
    ungraded: Vec<Ungraded>,
    matches: Vec<Inexact>,
    /// Notes on the wrappers that lie beside other work, and so may be a stranger's.
    wrappers: Vec<Message>,
}

impl Known {
    fn people(&self) -> Option<&People> {
        match self {
            Self::Nobody => None,
            Self::Owners(people) | Self::Roster(people) => Some(people),
        }
    }
}

impl Search<'_> {
    pub(crate) fn open(self, path: &Path, remarks: &mut Remarks) -> Result<Class> {
        let Found { mut parts_by_name, ungraded, matches, wrappers } = self.sort(self.top_parts(path)?, 0);
        remarks.notes.extend(ungraded.iter().map(|file| file.warning.clone()).chain(wrappers));
        remarks.matches.extend(matches);
        let Self { known, layout, limits, .. } = self;
        let goes_by_folders = matches!(known, Known::Nobody);
        if goes_by_folders && let Some(name) = parts_by_name.keys().find(|name| Download::read(name).is_some()) {
            let note = format!("`{}` seems to be named by a platform; --roster finds whose it is", escape(name));
            remarks.notes.push(note.into());
        }
        let people = match known {
            Known::Roster(people) => people,
            _ if parts_by_name.is_empty() => {
                fail!("{} holds no contestant; each needs a subfolder or a zip", file::name(path))
            }
            _ => People::of_folders(parts_by_name.keys().cloned().collect()),
        };
        let may_be_one_of_many = goes_by_folders && layout.resubmissions.is_none();
        let is_alone = people.names.len() == 1;
        let member = |parts: Vec<Part>| {
            let folders = parts.iter().filter(|part| part.is_folder()).count();
            let (has_handed_in, mut warnings) = (!parts.is_empty(), doubts_about_names(&parts));
            let submission = Submission::open(parts, layout, limits);
            if may_be_one_of_many {
                let homes = submission.as_ref().ok().filter(|_| folders == 0 || is_alone).map(|it| it.homes(layout));
                warnings.extend(doubts_about_places(folders, &homes.unwrap_or_default()));
            }
            Member { submission, has_handed_in, warnings }
        };
        let parts = Vec::from_iter(people.names.iter().map(|name| parts_by_name.remove(name).unwrap_or_default()));
        Ok(Class { members: parts.into_par_iter().map(member).collect(), people, ungraded })
    }

    /// What lies in the class's folder, or in its archive below any folder that wraps all of it.
    fn top_parts(&self, path: &Path) -> Result<Vec<Part>> {
        let (whole, name) = (Part::at(path), file::name(path));
        path.metadata().map_err(|error| Error::new(format_args!("cannot read {name}: {error}")))?;
        if whole.folder_name().is_none() {
            fail!("{name} is a file; give the folder or the zip that has a subfolder or a zip for each contestant");
        }
        let children = |part| self.children(part).map_err(|cause| Error::new(format_args!("{name} {}", cause.cause())));
        let (is_archive, mut parts) = (!whole.is_folder(), children(whole)?);
        // A person's own folder has tasks or outputs right in it.
        let is_wrapper = |part: &Part| {
            let is_own = |path: &str| match path.split_once('/') {
                Some((folder, _)) => self.layout.names_task(folder),
                None => self.layout.is_output(path),
            };
            part.is_folder() && !self.layout.names_task(&part.name) && !part.packed_paths().any(is_own)
        };
        let goes_by_folders = !matches!(self.known, Known::Roster(_));
        while is_archive && goes_by_folders && matches!(&parts[..], [only] if is_wrapper(only)) {
            parts = children(parts.remove(0))?;
        }
        let mut folders = parts.iter().filter_map(Part::folder_name).peekable();
        if is_archive && folders.peek().is_some() && folders.all(|folder| self.layout.names_task(folder)) {
            fail!("{name} seems to be one person's; `score` it, or put it into the class's folder");
        }
        Ok(parts)
    }

    fn children(&self, part: Part) -> Result<Vec<Part>, Unreadable> {
        let is_own = |path: &Path| path.canonicalize().is_ok_and(|path| self.own_paths.contains(&path));
        let mut children = part.children(self.limits)?;
        children.retain(|child| !is_clutter(&child.name) && !child.path().is_some_and(is_own));
        Ok(children)
    }

    /// Gives each of the `parts`, which lie in so many `wrappers`, to its owner.
    fn sort(&self, mut parts: Vec<Part>, wrappers: usize) -> Found {
        let mut found = Found::default();
        if matches!(self.known, Known::Roster(_)) {
            found.ungraded.extend(take_drafts(&mut parts));
        }
        let has_account = |name: &str| self.known.people()?.has_account(name);
        // By itself, `hw_2022_04_JanNovak` has the form of a name from Canvas too.
        let is_download = parts.iter().any(|part| has_account(part.folder_name().unwrap_or(&part.name)) == Some(true));
        let is_alone = parts.iter().filter(|part| part.folder_name().is_some() && !is_hidden(&part.name)).count() == 1;
        for mut part in parts {
            let (folder, name) = (part.folder_name().map(normalize_name), escape(&part.name));
            let may_hold_output = folder.is_some() || self.layout.may_hold_output(&part.name);
            let written = folder.clone().unwrap_or_else(|| part.name.clone());
            // Whatever a stranger's files are called or hold, they are the stranger's.
            let is_strangers = is_download && has_account(&written) == Some(false);
            let find = |people: &People| if is_strangers { Match::Nobody } else { people.find(&written) };
            let fit = match &self.known {
                Known::Roster(people) => Some((people, find(people))),
                Known::Owners(people) if may_hold_output => Some((people, find(people))),
                _ => None,
            };
            let warning = match (fit, folder) {
                _ if is_hidden(&part.name) && !may_hold_output => continue,
                _ if is_hidden(&part.name) => message!("{name} is hidden, and is not graded", name),
                (Some((people, Match::One { owner, rest })), _) => {
                    let owner = people.names[owner].clone();
                    if written != owner {
                        found.matches.push(Inexact {
                            source: "class",
                            written: part.name.clone(),
                            name: owner.clone(),
                        });
                    }
                    let is_from_canvas = Download::of_canvas(&written).is_some();
                    part.own_name = Some(if is_from_canvas { self.layout.without_upload_number(rest) } else { rest });
                    found.parts_by_name.entry(owner).or_default().push(part);
                    continue;
                }
                (Some((people, Match::Several(owners))), _) if matches!(self.known, Known::Roster(_)) => {
                    let people = people.listed(&owners);
                    message!(
                        "{name} fits several people ({people}), and is not graded; an `alias` settles it",
                        name,
                        people
                    )
                }
                (Some((people, _)), folder) if matches!(self.known, Known::Roster(_)) => {
                    let wrapper = folder.filter(|_| !is_strangers);
                    if let Some(inner) = wrapper.and_then(|_| self.look_inside(part, wrappers, is_alone)) {
                        if !is_alone {
                            let warning = message!(
                                "{name} is nobody's, so the work in it goes to those whose names it has",
                                name
                            );
                            found.wrappers.push(warning);
                        }
                        found.absorb(inner);
                        continue;
                    }
                    match people.nearest(&written, &people.names).filter(|_| may_hold_output) {
                        Some(meant) => {
                            message!(
                                "{name} fits nobody in the roster, and is not graded; is it `{meant}`?",
                                name,
                                meant
                            )
                        }
                        None => message!("{name} fits nobody in the roster, and is not graded", name),
                    }
                }
                (_, None) => message!("{name} is neither a folder nor a zip, and is not graded", name),
                (_, Some(folder)) => {
                    let original = split_copy_number(&folder).filter(|_| self.layout.resubmissions.is_some());
                    let owner = original.map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(&folder);
                    if owner != folder {
                        let (written, name) = (part.name.clone(), owner.to_owned());
                        found.matches.push(Inexact { source: "class", written, name });
                    }
                    found.parts_by_name.entry(owner.to_owned()).or_default().push(part);
                    continue;
                }
            };
            found.ungraded.push(Ungraded { warning, may_hold_output });
        }
        found
    }

    /// People's work in a folder or an archive that is nobody's. One person's name is not enough, unless the folder
    /// `is_alone`: it may be a stranger's, with a friend's file in it.
    fn look_inside(&self, part: Part, wrappers: usize, is_alone: bool) -> Option<Found> {
        if wrappers == MAX_WRAPPERS {
            return None;
        }
        let mut children = self.children(part).ok()?;
        children.retain(|child| !child.path().is_some_and(Path::is_symlink));
        let found = self.sort(children, wrappers + 1);
        // In a class whose names are numbers, `01.out` holds one.
        let is_named = |part: &Part| {
            part.folder_name().is_some() || part.own_name.as_ref().is_some_and(|own| !own.starts_with('.'))
        };
        let people = found.parts_by_name.values().filter(|parts| parts.iter().any(is_named)).count();
        (people > usize::from(!is_alone)).then_some(found)
    }
}

impl Found {
    fn absorb(&mut self, inner: Self) {
        inner.parts_by_name.into_iter().for_each(|(name, it)| self.parts_by_name.entry(name).or_default().extend(it));
        self.ungraded.extend(inner.ungraded);
        self.matches.extend(inner.matches);
        self.wrappers.extend(inner.wrappers);
    }
}

/// Takes out the folder in which Teams keeps what was not handed in, if it lies beside that of what was.
fn take_drafts(parts: &mut Vec<Part>) -> Option<Ungraded> {
    let position = |name: &str| parts.iter().position(|part| part.folder_name().is_some_and(|own| plain(own) == name));
    let drafts = TEAMS_FOLDERS.iter().find_map(|(submitted, drafts)| position(submitted).and(position(drafts)))?;
    let name = escape(&parts.remove(drafts).name);
    let warning = message!("{name} holds drafts that were not handed in, and is not graded", name);
    Some(Ungraded { warning, may_hold_output: false })
}

/// Warnings that the parts' names may not be one person's, or not their real one.
fn doubts_about_names(parts: &[Part]) -> Vec<Message> {
    let mut doubts = Vec::new();
    let is_garbled = |part: &Part| match part.path().and_then(Path::file_name) {
        Some(name) => name.to_str().is_none(),
        None => part.name.contains(char::REPLACEMENT_CHARACTER),
    };
    if parts.iter().any(|part| part.own_name.is_none() && is_garbled(part)) {
        doubts.push(message!("the name is not in UTF-8, so it matches no roster or times file; rename it"));
    }
    let ids = BTreeSet::from_iter(parts.iter().filter_map(|part| Some(Download::read(&part.name)?.id)));
    if ids.len() > 1 {
        let ids = Vec::from_iter(ids).join(", ");
        doubts.push(message!(
            "the files of several accounts ({ids}) are graded as one person's; are they namesakes?",
            ids
        ));
    }
    doubts
}

/// Warnings that what is graded under one name may be several people's.
fn doubts_about_places(folders: usize, homes: &[String]) -> Vec<Message> {
    let mut doubts = Vec::new();
    if folders > 1 {
        doubts.push(message!(
            "{folders} folders whose names differ only in spacing or in how accents are stored are graded as one \
             person; if they are different people's, rename one",
            folders
        ));
    }
    if let [first, second, ..] = homes {
        doubts.push(message!(
            "outputs from {count} places, such as {first} and {second}, are graded as one person's; \
             if this is the whole class, unpack it and grade the folder that holds the contestants",
            count = homes.len(),
            first,
            second
        ));
    }
    doubts
}
