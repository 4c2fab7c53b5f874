import { showCount } from "@orchestra/core/report";
import { type ReactNode, useState } from "react";

interface ChoiceProps<Key extends string> {
  readonly label: string;
  readonly options: readonly (readonly [NoInfer<Key>, string])[];
  readonly value: Key;
  readonly look?: "tabs" | "segments";
  onChange(key: NoInfer<Key>): void;
}

export function Choice<Key extends string>({
  label,
  options,
  value,
  onChange,
  look = "segments",
}: ChoiceProps<Key>): ReactNode {
  return (
    <fieldset className={look} aria-label={label}>
      {options.map(([key, text]) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** A figure that is `false` is left out. */
export function Figures({
  of,
  look = "figures",
}: {
  of: Record<string, ReactNode>;
  look?: "facts" | "figures";
}): ReactNode {
  return (
    <dl className={look}>
      {Object.entries(of).map(([name, figure]) =>
        figure ? (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}

export function Section({
  title,
  aside,
  children,
}: {
  title: ReactNode;
  aside?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="section">
      <header>
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** The start of a long list, and a button for more of it. */
export function useFirst<Item>(items: readonly Item[], step: number): [readonly Item[], ReactNode] {
  const [count, setCount] = useState(step);
  const more = items.length > count && (
    <button type="button" className="more" onClick={() => setCount(count * 3)}>
      Show more ({showCount(items.length - count)} left)
    </button>
  );
  return [items.slice(0, count), more];
}

export interface Column<Item> {
  readonly title: string;
  readonly numeric?: boolean;
  /** Left out on a narrow screen. */
  readonly minor?: boolean;
  /** Takes the spare width. */
  readonly wide?: boolean;
  cell(item: Item): ReactNode;
}

interface TableProps<Item> {
  readonly label: string;
  readonly columns: readonly Column<Item>[];
  readonly items: readonly Item[];
  readonly selected?: Item;
  keyOf(item: Item): string;
}

export function Table<Item>({ label, columns, items, selected, keyOf }: TableProps<Item>): ReactNode {
  const classOf = ({ numeric, minor, wide }: Column<Item>): string =>
    [numeric && "numeric", minor && "minor", wide && "wide"].filter(Boolean).join(" ");
  return (
    <div className="table card" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.title} scope="col" className={classOf(column)}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={keyOf(item)} aria-current={item === selected || undefined}>
              {columns.map((column) => (
                <td key={column.title} className={classOf(column)}>
                  {column.cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
