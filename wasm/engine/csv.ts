import Papa from 'papaparse';

/** One line for each row. Text that a spreadsheet would take for a formula gets a leading apostrophe. */
export function csvOf<Row>(rows: Row[], columns: (keyof Row & string)[]): string {
  const data = rows.map((row) => columns.map((column) => row[column]));
  return `${Papa.unparse({ fields: columns, data }, { escapeFormulae: /^[=+\-@\t\r]/, newline: '\n' })}\n`;
}
