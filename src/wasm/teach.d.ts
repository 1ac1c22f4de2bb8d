// The JSON forms of the types in src/wording and src/teach, where each field is described.

type Analysis = import("../report.js").Report;
type Article = Analysis["articles"][number]["written"];
type Reason = NonNullable<Analysis["articles"][number]["reason"]>;

export type Language = "en" | "ja";
export type Topic = Reason | "sound" | "other" | "reference";
export type Prose = { text: string; style: "plain" | "cited" | "marked" | "struck" | "added" | "number" | "blank" }[];
export type Sheet = { kind: "fields" | "title" | "heading" | "instruction" | "text" | "item"; prose: Prose }[];
export type SpelledOut = { text: string; edits: { start: number; end: number; text: string }[] };
export type FileText =
  | { text: string }
  | { problem: "encoding" | "binary" | "damaged" | "too_large" | "unsupported"; message: string };

export interface Explanation {
  reason: Topic | null;
  label: string;
  place: Prose;
  why: Prose;
  answer: Prose;
  fixes: string[];
  contrasts: { phrase: string; meaning: Prose }[];
}

export interface Guide {
  title: string;
  introduction: Prose;
  entries: { reason: Topic; label: string; article: string; rule: Prose; examples: Prose[]; caution: Prose }[];
}

export interface Story {
  id: string;
  level: "beginner" | "intermediate" | "advanced";
  focus: Reason[];
  text: string;
}

export interface Exercise {
  title: string;
  paragraphs: ({ text: string } | { gap: Gap } | { question: Question })[][][];
}

export interface Gap {
  on: boolean;
  advised: boolean;
  written: string;
  answers: Article[];
  grounds: { article: Article; reason: Reason | null; noun: string; cue: string | null; distance: string };
}

export interface Question {
  on: boolean;
  advised: boolean;
  written: string;
  choices: string[];
  answer: number;
}

export interface Tally {
  topic: Topic;
  label: string;
  asked: number;
  offered: number;
}

export interface Practice {
  title: string;
  passage: Prose[];
  items: Item[];
  scores: { topic: Topic; label: string; right: number; answered: number }[];
}

export interface Item {
  topic: Topic;
  label: string;
  prompt: Prose;
  choices: string[];
  answers: number[];
  response: number | null;
  right: boolean;
  feedback: Prose;
}

export interface Summary {
  topics: { topic: Topic; label: string; errors: number; students: number; examples: [number, number][] }[];
  commonest: number[];
  students: Student[];
}

export interface Student {
  name: string;
  file: string;
  words: number;
  slots: number;
  errors: number;
  counts: number[];
  findings: Finding[];
}

export interface Finding {
  number: number;
  topic: Topic;
  label: string;
  written: string;
  correction: string;
  sentence: Prose;
  why: Prose;
  rejected: boolean;
}
