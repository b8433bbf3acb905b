//! Finding the contestants in a folder or in a platform's archive, and what each has handed in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::submission::{Layout, Limits, Part, Submission, Unreadable, is_clutter, is_hidden};
use crate::base::file_kind::split_archive;
use crate::base::spelling::{plain, split_copy_number};
use crate::base::text::{escape, normalize_name};
use crate::base::{Context, Error, Message, Result, fail, message};
use crate::people::{Download, Inexact, Match, People, Remarks};
use crate::system::file;

/// In how many folders and archives that are nobody's, one inside another, people's work is looked for.
const MAX_WRAPPERS: usize = 4;

/// What Teams calls the folders of what was handed in and of the drafts, in English and in Czech.
const TEAMS_FOLDERS: [(&str, &str); 2] =
    [("submitted files", "working files"), ("odeslane soubory", "pracovni soubory")];

pub(super) struct Class {
    /// At least one.
    pub(crate) people: People,
    /// What each of the people has handed in, in their order, and then what several have handed in together.
    pub(crate) hand_ins: Vec<HandIn>,
    pub(crate) ungraded: Vec<Ungraded>,
}

pub(super) struct HandIn {
    /// Its owner's, or the folder's if it has several.
    pub(crate) name: String,
    pub(crate) owners: Vec<usize>,
    /// Moodle's number for its owner in this assignment.
    pub(crate) moodle_id: Option<String>,
    pub(crate) submission: Result<Submission, Unreadable>,
    pub(crate) has_handed_in: bool,
    /// Whether something that was not graded may be theirs.
    pub(crate) may_have_more: bool,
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

/// Reads a download, and gives each folder, archive and file in it to its owner.
pub(super) struct Reader<'a> {
    pub(crate) known: Known,
    /// The organizer's files and folders, which may lie among the contestants'. Canonical.
    pub(crate) own_paths: Vec<PathBuf>,
    pub(crate) layout: &'a Layout,
    pub(crate) limits: Limits,
}

#[derive(Default)]
struct Found {
    parts_by_name: BTreeMap<String, Vec<Part>>,
    /// What people of different teams have handed in together, by those people.
    joint_parts: BTreeMap<Vec<usize>, Vec<Part>>,
    ungraded: Vec<Ungraded>,
    /// The people whom something that is not graded may belong to.
    possible_owners: BTreeSet<usize>,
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

impl Reader<'_> {
    pub(super) fn open(self, path: &Path, remarks: &mut Remarks) -> Result<Class> {
        let mut found = self.sort(self.top_parts(path)?, 0);
        self.known.people().into_iter().for_each(|people| found.take_out_namesakes(people));
        let Found { mut parts_by_name, joint_parts, ungraded, mut possible_owners, matches, wrappers } = found;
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
        possible_owners.retain(|_| people.is_roster);
        let is_alone = people.names.len() == 1;
        let hand_in = |(owners, parts): (Vec<usize>, Vec<Part>)| {
            let name = Vec::from_iter(owners.iter().map(|&owner| &*people.names[owner])).join(" + ");
            let moodle_id = parts.iter().find_map(|part| Some(Download::of_moodle(&part.name)?.id.to_owned()));
            let folders = parts.iter().filter(|part| part.is_folder()).count();
            let (has_handed_in, mut warnings) = (!parts.is_empty(), doubts_about_names(&parts));
            let submission = Submission::open(parts, layout, limits);
            if goes_by_folders {
                let homes = submission.as_ref().ok().filter(|_| folders == 0 || is_alone).map(|it| it.homes(layout));
                warnings.extend(doubts_about_places(folders, &homes.unwrap_or_default()));
            }
            let may_have_more = matches!(owners[..], [only] if possible_owners.contains(&only));
            warnings.extend(
                may_have_more
                    .then(|| message!("some work that may be theirs is not graded, since its name is unclear")),
            );
            HandIn { name, owners, moodle_id, submission, has_handed_in, may_have_more, warnings }
        };
        let own = people.names.iter().map(|name| parts_by_name.remove(name).unwrap_or_default());
        let parts = Vec::from_iter(own.enumerate().map(|(person, parts)| (vec![person], parts)).chain(joint_parts));
        Ok(Class { hand_ins: parts.into_par_iter().map(hand_in).collect(), people, ungraded })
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
        let written =
            Vec::from_iter(parts.iter().map(|part| part.folder_name().map_or(part.name.clone(), normalize_name)));
        let texts = Vec::from_iter(written.iter().map(String::as_str));
        let matches = self.known.people().map(|people| people.find_all(&texts, &|word| self.layout.has_word(word)));
        let mut matches = matches.unwrap_or_default().into_iter();
        for (mut part, written) in parts.into_iter().zip(written) {
            let (folder, name) = (part.folder_name().map(normalize_name), escape(&part.name));
            let may_hold_output = folder.is_some() || self.layout.may_hold_output(&part.name);
            // Whatever a stranger's files are called or hold, they are the stranger's.
            let is_strangers = is_download && has_account(&written) == Some(false);
            let owner = matches.next().filter(|_| !is_strangers).unwrap_or(Match::Nobody);
            let together = self
                .known
                .people()
                .filter(|_| matches!(self.known, Known::Roster(_)) && folder.is_some() && !is_hidden(&part.name));
            if let Some((people, owners)) = together.and_then(|people| Some((people, people.find_together(&written)?)))
            {
                found.give_to_several(part, owners, people);
                continue;
            }
            let fit = match &self.known {
                Known::Roster(people) => Some((people, owner)),
                Known::Owners(people) if may_hold_output => Some((people, owner)),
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
                    let own = if is_from_canvas { self.layout.without_upload_number(rest) } else { rest };
                    part.own_name = Some(self.layout.without_prefix(own, part.folder_name().is_some()));
                    found.parts_by_name.entry(owner).or_default().push(part);
                    continue;
                }
                (Some((people, Match::Several(owners))), _) if matches!(self.known, Known::Roster(_)) => {
                    found.possible_owners.extend(owners.iter().filter(|_| may_hold_output));
                    message!(
                        "{name} fits several people ({people}), and is not graded; give its owner the alias `{alias}`",
                        name,
                        people = people.listed(&owners),
                        alias = alias_for(&written)
                    )
                }
                (Some((people, Match::Perhaps(owner))), _) if matches!(self.known, Known::Roster(_)) => {
                    found.possible_owners.extend(may_hold_output.then_some(owner));
                    message!(
                        "{name} has a longer name than {person}, and is not graded; if it is theirs, give them the alias `{alias}`",
                        name,
                        person = people.listed(&[owner]),
                        alias = alias_for(&written)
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
                    let original = split_copy_number(&folder);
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
        let people = found.parts_by_name.values().filter(|parts| parts.iter().any(is_named)).count()
            + 2 * found.joint_parts.len();
        (people > usize::from(!is_alone)).then_some(found)
    }
}

impl Class {
    /// The one contestant of `score`, who has handed in what lies at `path`. They go by its name, if they have no other.
    pub(super) fn of_one(path: &Path, name: Option<&str>, layout: Layout, limits: Limits) -> Result<Self> {
        path.metadata().context(|| message!("cannot read {name}", name = file::name(path)))?;
        let full_path = path.canonicalize().unwrap_or_default();
        let holds_files = full_path.is_dir() || split_archive(&full_path.to_string_lossy()).is_some();
        let folder = if holds_files { &full_path } else { full_path.parent().unwrap_or(path) };
        let layout = layout.or_in_folder(&folder.file_name().unwrap_or_default().to_string_lossy());
        let submission = Submission::open(vec![Part::at(path)], &layout, limits).map_err(|it| it.cause().clone())?;
        let named = Part::at(if holds_files && path.file_name().is_some() { path } else { folder });
        let people = People::of_folders(vec![normalize_name(name.or(named.folder_name()).unwrap_or_default())]);
        let hand_in = HandIn {
            name: people.names[0].clone(),
            owners: vec![0],
            moodle_id: None,
            submission: Ok(submission),
            has_handed_in: true,
            may_have_more: false,
            warnings: Vec::new(),
        };
        Ok(Self { people, hand_ins: vec![hand_in], ungraded: Vec::new() })
    }
}

impl Found {
    /// A team's work is kept as that of its first member, since they share their points anyway.
    fn give_to_several(&mut self, mut part: Part, owners: Vec<usize>, people: &People) {
        let name = Vec::from_iter(owners.iter().map(|&owner| &*people.names[owner])).join(" + ");
        self.matches.push(Inexact { source: "class", written: part.name.clone(), name });
        part.own_name = Some(String::new());
        let captain = people.captain(owners[0]);
        match owners.iter().all(|&owner| people.captain(owner) == captain) {
            true => self.parts_by_name.entry(people.names[captain].clone()).or_default().push(part),
            false => self.joint_parts.entry(owners).or_default().push(part),
        }
    }

    /// Takes the work of several accounts from a person. They are namesakes, and nothing tells which is this one.
    fn take_out_namesakes(&mut self, people: &People) {
        let account = |part: &Part| Some(Download::read(&part.name).filter(|_| part.own_name.is_some())?.id.to_owned());
        for (person, name) in people.names.iter().enumerate() {
            let Some(parts) = self.parts_by_name.get_mut(name) else { continue };
            if BTreeSet::from_iter(parts.iter().filter_map(account)).len() < 2 {
                continue;
            }
            let is_unclear = |part: &mut Part| account(part).is_some() && !people.is_alias_of_account(&part.name);
            for part in Vec::from_iter(parts.extract_if(.., is_unclear)) {
                self.matches.retain(|inexact| inexact.written != part.name);
                let warning = message!(
                    "{name} is of one of several accounts named like {person}, and is not graded; give its owner the alias `{alias}`",
                    name = escape(&part.name),
                    person = people.listed(&[person]),
                    alias = alias_for(&part.name)
                );
                self.ungraded.push(Ungraded { warning, may_hold_output: true });
            }
            self.possible_owners.extend(parts.is_empty().then_some(person));
        }
    }

    fn absorb(&mut self, inner: Self) {
        inner.parts_by_name.into_iter().for_each(|(name, it)| self.parts_by_name.entry(name).or_default().extend(it));
        inner.joint_parts.into_iter().for_each(|(owners, it)| self.joint_parts.entry(owners).or_default().extend(it));
        self.ungraded.extend(inner.ungraded);
        self.possible_owners.extend(inner.possible_owners);
        self.matches.extend(inner.matches);
        self.wrappers.extend(inner.wrappers);
    }
}

/// The alias that gives a folder or a file to a person: their account on a platform, or else its whole name.
fn alias_for(written: &str) -> String {
    let on_canvas = || Download::of_canvas(written).map(|account| account.id.to_owned());
    escape(
        &Download::of_moodle(written)
            .map(|account| format!("{}_{}", account.person, account.id))
            .or_else(on_canvas)
            .unwrap_or(written.to_owned()),
    )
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
