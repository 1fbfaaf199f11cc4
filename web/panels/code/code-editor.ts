// CodeMirror, set up for scripts. It knows nothing of scenes, so any panel can use it.
import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { completeInterface } from './completion';

export interface Problem {
  line: number;
  message: string;
}

export interface CodeEditorOptions {
  code: string;
  /** For screen readers. */
  label: string;
  readOnly?: boolean;
  /** After each change by the user. */
  onChange(code: string): void;
  /** Ctrl + Enter. */
  onRun?(): void;
}

export interface CodeEditor {
  /** It fills the height that it is given. */
  readonly dom: HTMLElement;
  /** Setting it starts a new history, and calls no `onChange`. */
  code: string;
  showProblem(problem: Problem | undefined): void;
  goToLine(line: number): void;
  focus(): void;
  destroy(): void;
}

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--accent)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: [tags.string, tags.regexp], color: 'var(--good)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--if-light, #9a4b00) var(--if-dark, #f2b56b)' },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: '600' },
]);

const theme = EditorView.theme({
  '&': {
    height: '100%',
    background: 'var(--surface)',
    border: '1px solid var(--line)',
    borderRadius: 'var(--radius)',
    boxSizing: 'border-box',
  },
  '&.cm-focused': { outline: '2px solid var(--accent)', outlineOffset: '-1px' },
  '.cm-scroller': { font: 'var(--mono)', borderRadius: 'inherit', scrollbarWidth: 'thin' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-gutters': { color: 'var(--muted)', background: 'var(--sunken)', border: 'none' },
  '.cm-tooltip': {
    color: 'var(--ink)',
    background: 'var(--surface)',
    border: '1px solid var(--line)',
    boxShadow: 'var(--shadow)',
  },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { color: 'var(--ink)', background: 'var(--accent-soft)' },
  '.cm-completionDetail': { color: 'var(--muted)', fontStyle: 'normal' },
  // CodeMirror's own marks are data: images, which a strict policy forbids.
  '.cm-lintRange.cm-lintRange-error': {
    backgroundImage: 'none',
    textDecoration: 'underline wavy var(--bad)',
  },
  '.cm-gutter-lint': { width: '12px' },
  '.cm-lint-marker.cm-lint-marker-error': {
    content: 'normal',
    width: '8px',
    height: '8px',
    marginTop: '3px',
    borderRadius: '50%',
    background: 'var(--bad)',
  },
});

/** The editor may not yet have heard of a selection that was made just now. */
function selectedIn(view: EditorView): { from: number; to: number } {
  const known = view.state.selection.main;
  // Only Chromium's shadow roots have this.
  const present = (view.root as Partial<Document>).getSelection?.();
  if (!known.empty || !present?.anchorNode || !present.focusNode) return known;
  const ends = [
    view.posAtDOM(present.anchorNode, present.anchorOffset),
    view.posAtDOM(present.focusNode, present.focusOffset),
  ];
  return { from: Math.min(...ends), to: Math.max(...ends) };
}

/** Left to replace a selection by itself, Chromium writes inline styles, which a strict policy reports. */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data, cancelable }, view) {
    const { state } = view;
    if (inputType !== 'insertText' || !data || !cancelable || state.readOnly) return false;
    const { from, to } = selectedIn(view);
    if (from === to) return false;
    const insert = state.toText(data);
    const selection = { anchor: from + insert.length };
    view.dispatch({
      changes: { from, to, insert },
      selection,
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});

function lineOf({ doc }: EditorState, number: number) {
  return doc.line(Math.min(Math.max(number, 1), doc.lines));
}

function diagnosticOf(state: EditorState, { line, message }: Problem): Diagnostic {
  const { from, to, text } = lineOf(state, line);
  return { from: from + text.length - text.trimStart().length, to, severity: 'error', message };
}

export function createCodeEditor({
  code,
  label,
  readOnly = false,
  onChange,
  onRun,
}: CodeEditorOptions): CodeEditor {
  const run = () => {
    onRun?.();
    return onRun !== undefined;
  };
  // Tab is left for moving the focus.
  const keys = [
    { key: 'Mod-Enter', run },
    { key: 'Tab', run: acceptCompletion },
    ...defaultKeymap,
    ...historyKeymap,
  ];
  const extensions = [
    javascriptLanguage,
    syntaxHighlighting(colours),
    theme,
    EditorView.lineWrapping,
    lineNumbers(),
    lintGutter(),
    history(),
    indentOnInput(),
    bracketMatching(),
    autocompletion({ override: [completeInterface, localCompletionSource], icons: false }),
    keymap.of(keys),
    typingOverSelection,
    EditorState.readOnly.of(readOnly),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  const dom = document.createElement('div');
  // In a shadow root CodeMirror adopts its styles. Elsewhere it writes a style element, which a strict policy forbids.
  const root = dom.attachShadow({ mode: 'open' });
  const view = new EditorView({ doc: code, extensions, parent: root, root });
  return {
    dom,
    get code() {
      return view.state.doc.toString();
    },
    set code(doc) {
      view.setState(EditorState.create({ doc, extensions }));
    },
    showProblem(problem) {
      view.dispatch(setDiagnostics(view.state, problem ? [diagnosticOf(view.state, problem)] : []));
    },
    goToLine(line) {
      view.dispatch({ selection: { anchor: lineOf(view.state, line).to }, scrollIntoView: true });
      view.focus();
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
