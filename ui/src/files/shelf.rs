//! The files that were opened last, in IndexedDB. Under each stamp is `[stamp, time, ...files]`.

use js_sys::{Array, Date};
use navtrace_engine::sorting::SortByNumber;
use rexie::{ObjectStore, Rexie, Store, TransactionMode};
use wasm_bindgen::{JsCast, JsValue};

use super::Batch;

const STORE: &str = "files";
/// A map may be hundreds of megabytes, so older batches make room.
const MOST_BATCHES: usize = 16;

async fn database() -> Option<Rexie> {
    Rexie::builder("navtrace")
        .version(1)
        .add_object_store(ObjectStore::new(STORE))
        .build()
        .await
        .ok()
}

/// The latest first. A file's bytes stay on the disk until they are read.
async fn batches(store: &Store) -> Option<Vec<Batch>> {
    let read = |entry: JsValue| {
        let mut items = entry.dyn_into::<Array>().ok()?.into_iter();
        let (stamp, time) = (items.next()?.as_f64()? as u32, items.next()?.as_f64()?);
        let files = items.map(|file| file.dyn_into().ok()).collect::<Option<_>>()?;
        Some((time, Batch { stamp, files }))
    };
    let mut dated: Vec<_> =
        store.get_all(None, None).await.ok()?.into_iter().filter_map(read).collect();
    dated.sort_by_number(|(time, _)| -time);
    Some(dated.into_iter().map(|(_, batch)| batch).collect())
}

pub(super) async fn latest(is_wanted: impl Fn(&Batch) -> bool) -> Option<Batch> {
    let database = database().await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadOnly).ok()?;
    batches(&transaction.store(STORE).ok()?).await?.into_iter().find(is_wanted)
}

pub(super) async fn put(Batch { stamp, files }: &Batch) -> Option<()> {
    let database = database().await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite).ok()?;
    let store = transaction.store(STORE).ok()?;
    let entry = Array::of2(&(*stamp).into(), &Date::now().into()).concat(&files.iter().collect());
    store.put(&entry, Some(&(*stamp).into())).await.ok()?;
    for old in batches(&store).await?.iter().skip(MOST_BATCHES) {
        store.delete(old.stamp.into()).await.ok()?;
    }
    // A full disk shows only as the transaction ends.
    transaction.done().await.ok()?.is_committed().then_some(())
}
