//! What a request's head says.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};

use super::refusal::{Refusal, Reply};

/// The client's address. It is in every request's extensions.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) IpAddr);

impl Peer {
    /// The client behind the trusted `proxies`. Each appends the address that it sees, and all before that may be forged.
    pub(super) fn of(socket: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> Self {
        let hops =
            headers.get_all("x-forwarded-for").iter().flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let parse = |hop: &[u8]| {
            let hop = str::from_utf8(hop).ok()?.trim();
            hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
        };
        let (mut client, mut hops) = (socket.to_canonical(), hops.rev());
        while proxies.contains(&client)
            && let Some(hop) = hops.next().and_then(parse)
        {
            client = hop.to_canonical();
        }
        // One household has all the addresses of a /64.
        Self(match client {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => client,
        })
    }
}

/// A query or a small form. Reading one never fails, so that each refusal can name its parameter.
#[derive(Default)]
pub(crate) struct Fields(BTreeMap<String, String>);

impl FromIterator<(String, String)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl Fields {
    pub(crate) fn parse(encoded: &[u8]) -> Self {
        Self(serde_urlencoded::from_bytes(encoded).unwrap_or_default())
    }

    pub(crate) fn of(uri: &Uri) -> Self {
        Self::parse(uri.query().unwrap_or_default().as_bytes())
    }

    /// All of it as one text, which differs for any other fields.
    pub(crate) fn encoded(&self) -> String {
        serde_urlencoded::to_string(&self.0).unwrap_or_default()
    }

    /// The trimmed value. An empty one counts as none.
    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub(crate) fn required(&self, name: &str) -> Reply<&str> {
        self.get(name).ok_or_else(|| Refusal::bad_parameter(name))
    }

    pub(crate) fn number(&self, name: &str) -> Reply<Option<i64>> {
        self.get(name).map(|value| value.parse().map_err(|_| Refusal::bad_parameter(name))).transpose()
    }

    pub(crate) fn flag(&self, name: &str) -> Reply<bool> {
        match self.get(name).map(str::to_ascii_lowercase).as_deref() {
            None | Some("false" | "0") => Ok(false),
            Some("true" | "1") => Ok(true),
            Some(_) => Err(Refusal::bad_parameter(name)),
        }
    }
}

pub(crate) fn header_text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// Whether a proxy says that the client uses HTTPS. A client that lies here misleads only itself.
pub(crate) fn is_behind_tls(headers: &HeaderMap) -> bool {
    header_text(headers, "x-forwarded-proto").is_some_and(|scheme| scheme.starts_with("https"))
}

/// `https://host`, as the client reached us. Empty if it named no host.
pub(crate) fn origin(headers: &HeaderMap) -> String {
    let host = header_text(headers, "host").and_then(|host| host.parse::<Authority>().ok());
    let scheme = if is_behind_tls(headers) { "https" } else { "http" };
    host.map(|host| format!("{scheme}://{host}")).unwrap_or_default()
}
