package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.Style;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts what was written for a macro's author into the words of the dialog. */
final class DialogWords {
  /** Users' text in quotes, which stays, or else a word with perhaps a macro's value. */
  private static final Pattern WORD =
      Pattern.compile(
          "(?<!\\S)(?:'[^']*'|\\(?\"[^\"]*\")"
              + "|(?<![^\\s(])([a-z][a-z0-9_]*)"
              + "(?:=(\\[[^\\]]*\\]|'(?:[^']|'')*+'|\\S+?))?(?=[.,;:)]*(?:\\s|$))");

  /** After these, a plain word such as train is a key. */
  private static final Pattern BEFORE_KEY =
      Pattern.compile(
          "(?s)(|.*\\. |.*\\b([Gg]ive|[Gg]ive both|[Ll]ower|[Rr]aise|[Uu]se|smaller|larger|one of)"
              + " |.*”(,|,? and|,? or) )");

  private static final Pattern ZERO_MEANS = Pattern.compile(" (0 is \\w+\\.|With 0, [^.]*\\.)");

  private static final Pattern EMPTY_MEANS = Pattern.compile("\\bEmpty is ([^.]{1,18})\\.");

  private DialogWords() {}

  /** The message, with each option called by its label. */
  static String labelled(String message, Options options) {
    StringBuffer words = new StringBuffer();
    Matcher word = WORD.matcher(message);
    while (word.find()) {
      Optional<Option> option = options.find(Objects.toString(word.group(1), ""));
      word.appendReplacement(words, "");
      boolean isKey =
          option.isPresent()
              && (word.group(2) != null
                  || !word.group(1).matches("[a-z]+")
                  || BEFORE_KEY.matcher(words).matches());
      words.append(isKey ? named(option.get(), word.group(2)) : word.group());
    }
    return word.appendTail(words).toString();
  }

  private static String named(Option option, @Nullable String given) {
    boolean noValue = given == null || given.matches("true|\\[(\\.\\.\\.|path|name|folder|file|)]");
    return "“"
        + option.label()
        + (given == null || noValue ? "" : ": " + given.replaceFirst("^\\[(.*)]$", "$1"))
        + "”";
  }

  /** What an option's default stands for, such as off for 0, or empty if it is just a number. */
  static String forDefault(Option option) {
    if (!option.defaultText().matches("0(\\.\\d+)?")) {
      return "";
    }
    if (option.key().equals("per_class")) {
      return option.description().contains("file names") ? "from the names" : "from the labels";
    }
    if (option.key().matches("width|height")) {
      return "auto";
    }
    Matcher said =
        Pattern.compile("\\b" + Pattern.quote(option.defaultText()) + " is (\\w+)\\.")
            .matcher(option.description());
    return said.find() ? said.group(1) : "";
  }

  /** What an empty field stands for, if the description says so in a few words. */
  static String forEmpty(Option option) {
    Matcher said = EMPTY_MEANS.matcher(option.description());
    return said.find() ? said.group(1) : "";
  }

  /** The option's meaning, default and key, as HTML. */
  static String tooltip(Option option, Options options) {
    String word = forDefault(option);
    String meaning =
        word.isEmpty()
            ? option.description()
            : ZERO_MEANS.matcher(option.description()).replaceAll("");
    String usual = word.isEmpty() ? option.defaultText() : word;
    boolean plain = usual.isEmpty() || option.is(boolean.class) || option.has(Style.CHECKLIST);
    return "<html><body style='width: 260px'>"
        + Help.escaped(labelled(meaning, options))
        + "<br><i>"
        + Help.escaped((plain ? "" : "Default: " + usual + ". ") + "In a macro: " + option.key());
  }
}
