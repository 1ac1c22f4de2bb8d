// The shapes that cross between JavaScript and the core. Offsets count UTF-16 units, as `String.slice` does.

export type Engine = "neural" | "sieve" | "pair";
export type Article = "a" | "an" | "the" | "none";
export type Link = "anaphoric" | "cataphoric" | "appositive" | "predicative";
export type Subclass = "facility" | "geopolitical" | "location" | "vehicle" | "weapon";

export type Class =
  | "person"
  | "organization"
  | "place"
  | "object"
  | "animal"
  | "plant"
  | "substance"
  | "event"
  | "time"
  | "abstract"
  | "nonreferential";

export type Reason =
  | "mentioned"
  | "associated"
  | "shared"
  | "described"
  | "ranked"
  | "name"
  | "introduced"
  | "classifying"
  | "plural"
  | "uncountable"
  | "generic"
  | "fixed";

export type Sieve =
  | "speaker"
  | "exact_match"
  | "relaxed_match"
  | "construct"
  | "strict_head"
  | "proper_head"
  | "relaxed_head"
  | "pronoun";

/** A stretch of the text. */
export interface Extent {
  start: number;
  end: number;
}

/** A replacement in the text. */
export interface Edit extends Extent {
  text: string;
}

/** A phrase that refers to something, or a pronoun that only seems to. */
export interface Mention extends Extent {
  head: Extent;
  kind: "pronoun" | "name" | "nominal";
  class: Class;
  subclass: Subclass | null;
  /** Equal for mentions of the same thing. A pronoun that refers to nothing has none. */
  chain: number | null;
  /** An index into `mentions`. */
  antecedent: number | null;
  link: Link | null;
  /** The probability that its link, or its having none, is right. */
  confidence: number;
  information: "given" | "new";
  /** Whether it is plural in form, or joined by "and". */
  plural: boolean;
  /** With `explain`: the candidates for its antecedent, the best first. */
  candidates?: Candidate[];
  /** With `explain` and the sieve engine: the sieve that made its link. */
  sieve?: Sieve;
}

/** A mention that an engine weighed as an antecedent. */
export interface Candidate {
  /** An index into `mentions`. */
  mention: number;
  /** How well it fits in the anaphor's place, from 0 to 1. */
  substitutability: number | null;
  /** The probability that the two are of one class. */
  class_agreement: number;
  /** The engine's final score. The neural engine's is a probability. */
  score: number;
}

/** The place before a noun phrase that has an article or could take one. It is empty where none is written. */
export interface Slot extends Extent {
  phrase: Extent;
  head: Extent;
  written: Article;
  suggested: Article;
  verdict: "ok" | "either" | "change";
  acceptable: Article[];
  probabilities: { a: number; the: number; none: number };
  /** Ways to mend the phrase, the best first. */
  fixes: Edit[][];
  /** Why `suggested` is right. */
  reason: Reason | null;
  /** The words that the reason rests on: "of the fire", "best", "by bus". */
  cue: Extent | null;
  /** The index of the mention that the reason points at. */
  antecedent: number | null;
}

/** Everything found in one text. */
export interface Report {
  version: 1;
  offsets: "utf16";
  sentences: Extent[];
  mentions: Mention[];
  articles: Slot[];
}

/** A link that the reader has set, between two head words. Null says that the mention has no antecedent. */
export interface Correction {
  mention: Extent;
  antecedent: Extent | null;
}

/** How far a download has come, in bytes. */
export interface Download {
  loaded: number;
  total: number;
}

export interface LoadOptions {
  /** Called as the code and the model arrive. */
  onProgress?: (progress: Download) => void;
  /** The most threads to use on a long text. The default suits the device's cores and memory. */
  workers?: number;
  /** Keeps the downloads in the browser's Cache Storage, and looks there first. */
  keep?: boolean;
}

/** The options that decide what a report says. */
export interface Settings {
  /** Gives the likeliest article everywhere, with no weight on what is written. */
  fill?: boolean;
  engine?: Engine;
  /** Adds to each pronoun the candidates that were weighed. */
  explain?: boolean;
  corrections?: Correction[];
}

export interface AnalyzeOptions extends Settings {
  /** Stops the work, and rejects with the signal's reason. What was done stays cached. */
  signal?: AbortSignal;
  /** Called with the share of a long text that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
  /** Called with reports on ever longer beginnings of a long text. */
  onPartial?: (report: Report) => void;
}

/** What went wrong, for a program to tell. */
export type ErrorCode = "unsupported" | "download" | "model" | "options" | "too_long" | "crash" | "closed";
