package fiji.plugin.facerec.docs;

import static java.util.stream.Collectors.joining;

import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.Style;
import org.scijava.plugin.Parameter;
import org.scijava.util.ClassUtils;
import org.scijava.util.Types;

/** An option as a row of a Markdown table. */
final class OptionRow {
  static final String HEADER =
      "| Option | In the dialog | Default | Meaning |\n|---|---|---|---|\n";

  private OptionRow() {}

  static String of(Option option) {
    return row(option, defaultCell(option), escaped(option.description()) + " " + values(option));
  }

  /** For an option to which each method gives a default and values of its own. */
  static String withoutDefault(Option option) {
    return row(option, "by method", escaped(option.description()));
  }

  /** For an option whose meaning an earlier table has given. */
  static String withoutMeaning(Option option) {
    String values = values(option);
    return row(option, defaultCell(option), values.isEmpty() ? "As above." : values);
  }

  /** The row with one more sentence in its last cell. */
  static String withNote(String row, String note) {
    return row.substring(0, row.lastIndexOf('|')) + note + " |\n";
  }

  static String code(String text) {
    return text.isEmpty() ? "" : "`" + text + "`";
  }

  private static String row(Option option, String defaultCell, String meaning) {
    String label = option.has(Style.NO_DIALOG) ? "" : option.label();
    return "| "
        + String.join(" | ", code(option.key()), label, defaultCell, meaning.trim())
        + " |\n";
  }

  private static String escaped(String text) {
    return text.replaceAll("[\\\\*|<\\[`]", "\\\\$0");
  }

  private static String defaultCell(Option option) {
    return code(option.has(Style.CHECKLIST) ? "all" : option.defaultText());
  }

  private static String values(Option option) {
    if (!option.choices().isEmpty()) {
      return option.choices().stream().map(OptionRow::code).collect(joining(", ", "One of ", "."));
    }
    // Option checks its limits, but does not tell them.
    Parameter declared =
        (Parameter) ClassUtils.getValue(Types.field(Option.class, "parameter"), option);
    String min = declared.min();
    String max = declared.max();
    if (max.isEmpty()) {
      return min.isEmpty() || min.equals("0") ? "" : "From " + min + ".";
    }
    return min.isEmpty() ? "Up to " + max + "." : "From " + min + " to " + max + ".";
  }
}
