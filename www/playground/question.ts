// Work that cannot go on without the visitor's word throws a `Question`. Whoever began the work, be
// it a panel or the page, shows the question where it would show an error, with a button for each
// answer.
import type { LifegateError } from "../lib/errors.js";

export interface Offer {
  label: string;
  /** Its tooltip. */
  about?: string;
  take(): unknown;
}

interface QuestionOptions {
  /** Whether something is wrong, and the offers are only ways round that. */
  isError?: boolean;
  /** Takes the files that are dropped or chosen while the question is on show. */
  takeFiles?(files: File[]): Promise<void>;
}

export class Question extends Error {
  readonly offers: Offer[];
  readonly options: QuestionOptions;

  constructor(text: string, offers: Offer[], options: QuestionOptions = {}) {
    super(text);
    this.offers = offers;
    this.options = options;
  }
}

/** What is wrong, without the advice that is meant for programs. */
export const reasonOf = (error: LifegateError): string => error.reason ?? error.message;

/** An offer for each of the error's choices. */
export const offersOf = (error: LifegateError, retry: (options: object) => unknown): Offer[] =>
  (error.choices ?? []).map(({ label, options }) => ({ label, take: () => retry(options) }));

/** Does some work. If options would settle its error, asks for them, and does it again with those. */
export async function withChoices<Result, Options extends object>(
  work: (options: Options) => Promise<Result>,
  options: Options,
): Promise<Result> {
  try {
    return await work(options);
  } catch (caught) {
    const error = caught as LifegateError;
    const offers = offersOf(error, (chosen) => withChoices(work, { ...options, ...chosen }));
    throw offers.length > 0 ? new Question(reasonOf(error), offers) : error;
  }
}
