// The C++ library, in a Worker of its own so that no question can freeze the page.
// src/wasm/engine.hpp lists the questions.
import { byId, onPress } from "./dom";
import { type Wording, withLabels } from "./flags";

declare const WORKER_SOURCE: string;

interface Waiter {
  resolve(answer: unknown): void;
  reject(error: Error): void;
}

/** Milliseconds of work before the Stop button appears. */
const patience = 1000;
const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const slowEngines = new Set<Engine>();

/** The work was given up, and the link was not at fault. */
export class Stopped extends Error {}

/** The field of the link that is at fault and, if it is a list, which of its items. */
export interface Blame {
  field: string;
  item: number;
}

/** The engine would not answer. */
export class Refused extends Error {
  constructor(
    wording: Wording,
    readonly blame?: Blame,
  ) {
    super(withLabels(wording));
  }
}

export class Engine {
  private worker: Worker | undefined;
  private waiters: Waiter[] = [];
  private timer: number | undefined;

  /** Resolves to the answer, or rejects with a sentence to show. */
  ask<Answer>(question: string, link: string, argument = ""): Promise<Answer> {
    this.worker ??= this.start();
    this.worker.postMessage([question, link, argument]);
    this.timer ??= setTimeout(() => this.setSlow(true), patience);
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }

  /** Gives up any work in hand. The next question starts a new Worker. */
  stop(why = "The work was stopped."): void {
    if (this.waiters.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const waiter of this.waiters.splice(0)) waiter.reject(new Stopped(why));
    this.rest();
  }

  private start(): Worker {
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<{ wording?: Wording; blame?: Blame }>) => {
      if (worker !== this.worker) return;
      const waiter = this.waiters.shift();
      if (data.wording === undefined) waiter?.resolve(data);
      else waiter?.reject(new Refused(data.wording, data.blame));
      if (this.waiters.length === 0) this.rest();
    };
    worker.onerror = () => {
      this.stop("This browser ran out of memory, or cannot run WebAssembly; try a smaller game.");
    };
    return worker;
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (slowEngines.has(this)) this.setSlow(false);
  }

  private setSlow(slow: boolean): void {
    if (slow) slowEngines.add(this);
    else slowEngines.delete(this);
    byId("working").hidden = slowEngines.size === 0;
  }
}

export function offerStopButton(): void {
  onPress("working-stop", () => {
    for (const engine of slowEngines) engine.stop();
  });
}
