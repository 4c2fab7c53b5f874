/** A line of the text that is split. */
export interface Line {
  /** With its line end. */
  readonly text: string;
  number: number;
  file?: string;
  readonly page?: number;
  heading?: string;
  /** A piece starts here. */
  isStart?: boolean;
  /** It is a header of a diff, and so no line of any file. */
  isHeader?: boolean;
}

export const isBlank = ({ text }: Pick<Line, "text">): boolean => !/\S/.test(text);
