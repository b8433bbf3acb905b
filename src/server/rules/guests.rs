//! The bounds on guests, who try a practice site without a token.

use jiff::{SignedDuration, Timestamp};

use crate::base::Context;
use crate::server::http::{Refusal, Reply};
use crate::server::store::{GuestRoom, GuestUse, Person, Store};
use crate::system::file::MIB;

const MAX_GUESTS: i64 = 250;
/// Room for three classes, which leaves most places to everybody else.
const MAX_GUESTS_OF_ADDRESS: i64 = 100;
/// How long a guest must have gone without a new input before a newcomer may take the place.
const IDLE: SignedDuration = SignedDuration::from_hours(1);
/// The same for a guest who has downloaded nothing, and so has nothing to lose.
const UNUSED: SignedDuration = SignedDuration::from_mins(2);
/// The most inputs of one guest, and the most uploads.
const MAX_ROWS: i64 = 500;
const MAX_STORED_BYTES: u64 = 16 * MIB;

/// The guest of the browser that has this cookie, who may be new. `address` stands for where it is.
pub(crate) async fn add(store: &Store, cookie: &str, address: i64, now: Timestamp) -> Reply<Person> {
    // No token has this hash.
    let token_hash = blake3::Hash::from(blake3::derive_key("odjudge guest 1", cookie.as_bytes())).to_string();
    let ago = |span| now.checked_sub(span).context(|| "the clock is wrong");
    let room = GuestRoom {
        in_all: MAX_GUESTS,
        for_one_address: MAX_GUESTS_OF_ADDRESS,
        idle_before: ago(IDLE)?,
        unused_before: ago(UNUSED)?,
    };
    store.add_guest(&token_hash, address, now, &room).await?;
    store.person_with_token(&token_hash).await?.ok_or_else(Refusal::too_many_guests)
}

/// Refuses a guest who has no room for another input, or for an upload that takes so many bytes.
pub(crate) async fn check_room(store: &Store, person: &Person, upload_bytes: Option<u64>) -> Reply<()> {
    if !person.is_guest {
        return Ok(());
    }
    let GuestUse { attempts, submissions, stored_bytes } = store.guest_use(person.id).await?;
    match upload_bytes {
        Some(bytes) if bytes > MAX_STORED_BYTES => Err(Refusal::too_large_for_guest()),
        Some(bytes) if submissions >= MAX_ROWS || stored_bytes + bytes > MAX_STORED_BYTES => Err(Refusal::guest_full()),
        None if attempts >= MAX_ROWS => Err(Refusal::guest_full()),
        _ => Ok(()),
    }
}
