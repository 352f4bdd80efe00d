// CodeMirror, as both the editor and the listing: it marks the current line, and has a gutter for breakpoints.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, RangeSet, Transaction } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {{text: string, label: string, isFixed: boolean, line: number | null, isWrong: boolean, breakpoints: number[]}} Look */
/** @typedef {(kind: "typed" | "focus" | "blur" | "run" | "break", detail?: string) => void} Listener */

const BREAKPOINT = new (class extends GutterMarker {
  elementClass = "has-breakpoint";
})();

/** @param {HTMLElement} parent @param {Listener} tell */
export function mount(parent, tell) {
  const marks = new Compartment();
  /** @type {Look | undefined} */
  let shown;
  const extensions = [
    lineNumbers({
      domEventHandlers: {
        mousedown(view, block) {
          tell("break", String(view.state.doc.lineAt(block.from).number));
          return true;
        },
      },
    }),
    history(),
    indentOnInput(),
    bracketMatching(),
    typescriptLanguage,
    syntaxHighlighting(classHighlighter),
    EditorView.lineWrapping,
    keymap.of([{ key: "Mod-Enter", run: () => (tell("run"), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.domEventObservers({ focus: () => tell("focus"), blur: () => tell("blur") }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && tell("typed", state.doc.toString())),
    marks.of([]),
  ];
  const view = new EditorView({ parent });

  return {
    /** @param {string} json a `Look` */
    show(json) {
      /** @type {Look} */
      const look = JSON.parse(json);
      // Other code has its own history: Undo must not bring another exercise's text into this one.
      if (!shown || look.text !== view.state.doc.toString()) view.setState(EditorState.create({ doc: look.text, extensions }));
      const { doc } = view.state;
      /** @param {(number | null)[]} lines */
      const starts = (lines) => lines.flatMap((line) => (line && line <= doc.lines ? [doc.line(line).from] : []));
      const current = Decoration.line({ class: look.isWrong ? "is-wrong" : "is-current" });
      const marking = marks.reconfigure([
        EditorState.readOnly.of(look.isFixed),
        EditorView.editable.of(!look.isFixed),
        EditorView.contentAttributes.of({ "aria-label": look.label, tabindex: "0" }),
        EditorView.decorations.of(Decoration.set(starts([look.line]).map((from) => current.range(from)))),
        gutterLineClass.of(RangeSet.of(starts(look.breakpoints).map((from) => BREAKPOINT.range(from)), true)),
      ]);
      const moved = look.line === shown?.line ? [] : starts([look.line]);
      const reveal = moved.map((from) => EditorView.scrollIntoView(from, { yMargin: 36 }));
      view.dispatch({ effects: [marking, ...reveal], annotations: Transaction.addToHistory.of(false) });
      shown = look;
    },
    close: () => view.destroy(),
  };
}
