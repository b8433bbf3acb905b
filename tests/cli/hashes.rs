//! The same seed gives the same bytes as in the first release, for a contestant's own inputs too.

use crate::support::Folder;

#[test]
fn released_inputs_never_change() {
    let folder = Folder::new();
    for line in include_str!("../hashes/other-seeds.txt").lines() {
        let (hash, arguments) = line.split_once("  ").unwrap();
        let input = folder.run(&format!("input {arguments}")).exits(0).stdout;
        assert_eq!(blake3::hash(input.as_bytes()).to_string(), hash, "{arguments}");
    }
}
