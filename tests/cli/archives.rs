//! Zips and tars, wherever they lie in a submission.

use std::io::Write;

use serde_json::json;

use crate::small_contest::{hand_in_all, right_outputs, verdicts, with_set, zip_of};

pub fn tar_of(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.as_ref().len() as u64);
        tar.append_data(&mut header, name.as_ref(), content.as_ref()).unwrap();
    }
    tar.into_inner().unwrap()
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn each_format_is_a_contestant_and_is_read_inside_a_folder() {
    let folder = with_set();
    hand_in_all(&folder, "set", "all");
    let pack = "import tarfile\n\
        for name, how in [('a.tar', ''), ('b.tar.gz', 'gz'), ('c.TGZ', 'gz'), ('d.tar.bz2', 'bz2'), ('e.tar.xz', 'xz'),\n\
            ('f.tar.gz', ''), ('g.zip', 'gz'), ('h/upload.txz', 'xz')]:\n\
        \twith tarfile.open('class/' + name, 'w:' + how) as tar: tar.add('all', '.')";
    folder.write("class/h/README", "");
    assert!(
        std::process::Command::new("python3")
            .args(["-c", pack])
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .success()
    );
    let results = folder.run("grade class --json").exits(0).json();
    let rows = results["contestants"].as_array().unwrap().iter();
    let rows = Vec::from_iter(rows.map(|row| json!([row["name"], row["points"], row["warnings"]])));
    assert_eq!(rows, ["a", "b", "c", "d", "e", "f", "g", "h"].map(|name| json!([name, 7, []])));
}

#[test]
fn an_archives_name_names_the_task_and_an_unpacked_output_outranks_its_copy() {
    let folder = with_set();
    hand_in_all(&folder, "set", "mine");
    std::fs::remove_dir_all(folder.path("mine/planes")).unwrap();
    folder.write("mine/planes.tar.gz", gzip(&tar_of([("01.out", folder.read("set/planes/01.ans"))])));
    folder.write("mine/old.zip", zip_of([("comet/01.out", "0")]));
    folder.run("score mine").prints("Total: 7 of 7").says("old.zip/comet/01.out is passed over for comet/01.out");
    folder.run("score mine/planes.tar.gz").prints("Total: 4 of 7");
}

#[test]
fn archives_are_opened_four_deep() {
    let folder = with_set();
    let mut archive = zip_of(right_outputs(&folder, "set"));
    for _ in 0..3 {
        archive = gzip(&tar_of([("inner.zip", archive)]));
    }
    folder.write("four.tgz", &archive).run("score four.tgz").prints("Total: 7 of 7");
    folder.write("five.zip", zip_of([("four.tgz", archive)]));
    folder.run("score five.zip").prints("Total: 0 of 7").says("inner.zip is not opened: it lies inside 4 archives");
}

#[test]
fn the_limits_are_shared_and_an_inner_archive_past_them_costs_only_itself() {
    let folder = with_set();
    hand_in_all(&folder, "set", "mine");
    let padding = [("01.in", vec![b' '; 3 << 19])];
    folder.write("mine/a.zip", zip_of(padding.clone())).write("mine/b.tgz", gzip(&tar_of(padding)));
    assert_eq!(folder.run("score mine --max-zip-size 4 --json").json()["warnings"], json!([]));
    folder.run("score mine --max-zip-size 2").prints("Total: 7 of 7").says("b.tgz unpacks to more than the limit");
    folder.run("score mine --max-zip-entries 2").says("b.tgz reaches the limit of 2 entries");
    folder.run("score mine/b.tgz --max-zip-size 1").exits(2).says("limit of 1 MiB");
    folder.write("long.tgz", gzip(&tar_of([("n".repeat(2 << 20), "")])));
    folder.run("score long.tgz").exits(2).says("a header is too long");
}

#[test]
fn a_damaged_tar_is_not_judged_in_part() {
    let folder = with_set();
    let tar = tar_of(right_outputs(&folder, "set"));
    let mut wrong_checksum = gzip(&tar);
    *wrong_checksum.iter_mut().nth_back(5).unwrap() ^= 1;
    for (name, bytes) in [("cut.tar", &tar[..513]), ("sum.tgz", &wrong_checksum), ("01.out.gz", &gzip(b"4\n"))] {
        folder.write(name, bytes).run(&format!("score {name}")).exits(2).says("is damaged or not a tar archive");
    }
}

#[test]
fn a_password_and_an_old_code_page_are_named() {
    let folder = with_set();
    let mut locked = zip_of([("01.out", "0")]);
    let directory = memchr::memmem::find(&locked, b"PK\x01\x02").unwrap();
    locked[directory + 8] |= 1;
    let mut old = zip_of([("comet/v_stup1.txt", "0")]);
    while let Some(at) = memchr::memmem::find(&old, b"v_stup") {
        old[at + 1] = 0xEC;
    }
    folder.write("mine/planes.zip", locked).write("mine/old.zip", old).write("mine/more.rar", "Rar!");
    let ran = folder.run("score mine --json").says("planes.zip/01.out cannot be read: the zip has a password");
    let ran = ran.says("stup1.txt is not judged: its name is in an old code page").says("more.rar seems to be a RAR");
    assert_eq!(verdicts(&ran.json()), ["missing", "missing", "missing", "malformed"]);
}

#[test]
#[cfg(unix)]
fn no_temporary_folder_is_a_judge_error_whose_path_is_not_published() {
    let folder = with_set();
    folder.write("class/A.tar", tar_of(right_outputs(&folder, "set")));
    let mut command = folder.command(["grade", "class", "--json", "--html", "site"]);
    let results = crate::support::Ran::of(command.env("TMPDIR", folder.path("absent")), b"").exits(2).json();
    assert_eq!(verdicts(&results["contestants"][0]), ["judge-error"; 4]);
    let site = crate::grade::pages(&folder, "site").concat();
    assert!(site.contains("the temporary folder") && !site.contains("absent"));
}
