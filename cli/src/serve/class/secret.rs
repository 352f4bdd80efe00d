//! The server's secret, and the keys that it vouches for.
//!
//! A class's code is a signature of its key. So any server with the same secret knows a teacher
//! again, after a restart too, though it has stored nothing of the class.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use data_encoding::{BASE32_NOPAD, HEXLOWER};
use hmac_sha256::HMAC;
use navtrace_lessons::class::Admission;

const VARIABLE: &str = "NAVTRACE_SECRET";
const SHORTEST: usize = 16;
/// Fifty bits, in letters that can be read out.
const CODE_LENGTH: usize = 10;

pub(in crate::serve) struct Secret(String);

impl Secret {
    /// That of the environment, or else the user's own, which is made the first time.
    pub(in crate::serve) fn load() -> Result<Self> {
        let (secret, source) = match env::var(VARIABLE) {
            Ok(secret) => (secret, VARIABLE.to_owned()),
            Err(_) => {
                let folder = dirs::data_local_dir().with_context(|| {
                    format!("there is no folder to keep a secret in; set {VARIABLE}")
                })?;
                let path = folder.join("navtrace").join("secret");
                let kept = kept_at(&path).with_context(|| {
                    format!("cannot keep the secret in {}; set {VARIABLE}", path.display())
                })?;
                (kept, path.display().to_string())
            }
        };
        let secret = secret.trim();
        ensure!(secret.len() >= SHORTEST, "{source}: a secret needs {SHORTEST} characters or more");
        Ok(Self(secret.to_owned()))
    }

    pub(in crate::serve) fn text(&self) -> &str {
        &self.0
    }

    /// A new class for whoever knows the secret.
    pub(super) fn admit(&self, claimed: &str) -> Option<Admission> {
        let key = random().ok().filter(|_| self.are_same(claimed, &self.0))?;
        Some(Admission { code: self.code_of(&key), key })
    }

    pub(super) fn opens(&self, code: &str, key: &str) -> bool {
        self.are_same(code, &self.code_of(key))
    }

    fn code_of(&self, key: &str) -> String {
        let signature = HMAC::mac(format!("code of {key}"), &self.0);
        BASE32_NOPAD.encode(&signature)[..CODE_LENGTH].to_ascii_lowercase()
    }

    /// By their signatures, so that the time taken says nothing of where they differ.
    fn are_same(&self, a: &str, b: &str) -> bool {
        HMAC::mac(a, &self.0) == HMAC::mac(b, &self.0)
    }
}

fn random() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(HEXLOWER.encode(&bytes))
}

fn kept_at(path: &Path) -> io::Result<String> {
    if let Some(folder) = path.parent().filter(|_| !path.exists()) {
        fs::create_dir_all(folder)?;
        // Only its owner may read such a file. If another server has got in first, its secret stands.
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(random()?.as_bytes())?;
        _ = draft.persist_noclobber(path);
    }
    fs::read_to_string(path)
}
