//! pisek, the tool that KSP and Kasiopea prepare tasks with.

mod ini;
mod keys;
mod programs;
pub(crate) mod protocols;
mod read;
mod settings;
mod solutions;
mod test_sections;
pub(crate) mod write;

pub(crate) use read::load;
pub(crate) use settings::MARK;
