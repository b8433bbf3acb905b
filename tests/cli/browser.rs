//! The pages in a real browser. They need `chromedriver`, so only `.ci/browser` runs them.

mod driver;
#[cfg(all(unix, feature = "server"))]
mod organizers;
#[cfg(feature = "server")]
mod pupils;
#[cfg(feature = "site")]
mod python;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "site")]
mod site;
mod static_pages;
