// The class in IndexedDB. Only one tab is live: the last that claimed the store.
//
// Each write checks that in its own transaction, so not even a tab that was frozen, and has missed
// the news, can overwrite another's marks.

import { createStore, get, promisifyRequest } from "idb-keyval";

const NAME = "bishops.class";

/** The key of the live tab's id. */
const LIVE_TAB = "live-tab";

export interface StoreListeners {
  /** The browser has refused a write. */
  onUnstored(): void;
  /** Another tab has claimed the store. */
  onReplaced(): void;
}

export class Store {
  readonly #database = createStore(NAME, "version 1");
  readonly #tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
  #hasClaimed = false;

  constructor(readonly listeners: StoreListeners) {}

  /** Makes this the live tab, and tells the one that was. */
  async claim(): Promise<void> {
    // A write that changes nothing still finds out whether this tab is live.
    const check = (): Promise<boolean> => this.#write(() => {});
    const channel = new BroadcastChannel(NAME);
    try {
      await this.#database("readwrite", (store) => {
        store.put(this.#tab, LIVE_TAB);
        return promisifyRequest(store.transaction);
      });
      this.#hasClaimed = true;
    } catch {
      // With no storage, tabs have nothing to share.
      return;
    }
    // The lock is held until another tab steals it. Plain HTTP has no locks, but it has channels.
    navigator.locks?.request(NAME, { steal: true }, () => new Promise(() => {})).catch(check);
    channel.onmessage = check;
    channel.postMessage("open");
    await check();
  }

  read<Value>(key: string): Promise<Value | undefined> {
    return get<Value>(key, this.#database).catch(() => undefined);
  }

  /** Stores all or none, and says which. An `undefined` value removes its key. */
  save(values: Record<string, unknown>): Promise<boolean> {
    return this.#write((store) => {
      for (const [key, value] of Object.entries(values)) {
        if (value === undefined) store.delete(key);
        else store.put(value, key);
      }
    });
  }

  erase(): Promise<boolean> {
    return this.#write((store) => {
      store.clear();
      store.put(this.#tab, LIVE_TAB);
    });
  }

  async #write(change: (store: IDBObjectStore) => void): Promise<boolean> {
    let isLive = true;
    try {
      await this.#database("readwrite", (store) => {
        const liveTab = store.get(LIVE_TAB);
        liveTab.onsuccess = () => {
          isLive = !this.#hasClaimed || (liveTab.result ?? this.#tab) === this.#tab;
          if (isLive) change(store);
        };
        return promisifyRequest(store.transaction);
      });
    } catch {
      this.listeners.onUnstored();
      return false;
    }
    if (!isLive) this.listeners.onReplaced();
    return isLive;
  }
}
