package fiji.plugin.facerec.options;

import java.io.File;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Values for a parameter's {@code style}, which may be joined with commas. */
public final class Style {
  public static final String METHOD = "group:Method";
  public static final String EXPERIMENT = "group:Experiment";
  public static final String MATCHING = "group:Preparation and matching";
  public static final String OUTPUT = "group:Output";

  /** A file option that names a folder. */
  public static final String FOLDER = "directory";

  /** With {@link #FOLDER}: a file will do as well, so the dialog can browse for either. */
  public static final String OR_FILE = "or file";

  /** A file option that names a file to write. The dialog asks before it is replaced. */
  public static final String SAVE = "save";

  /** An option that the dialog has a field for only while it is not at its default. */
  public static final String RARE = "rare";

  /** An option for macros alone. */
  public static final String NO_DIALOG = "no dialog";

  /**
   * A list with commas whose default names every item. The dialog has a checkbox for each, and a
   * line to type in. The value all means the default.
   */
  public static final String CHECKLIST = "checklist";

  /** A text option that needs a whole row of the dialog. */
  public static final String WIDE = "wide";

  /**
   * The dialog's sections from the top, after the options without one. Other groups stand before
   * the last.
   */
  private static final List<String> GROUPS =
      Collections.unmodifiableList(Arrays.asList("", METHOD, EXPERIMENT, MATCHING));

  /** The order of options in dialogs and macro lines: by section, with output files last. */
  public static final Comparator<Option> ORDER =
      Comparator.comparingInt(Style::section)
          .thenComparing(option -> option.has(OUTPUT) && option.is(File.class));

  private Style() {}

  /** Whether this is no group, or one of those that many commands have. */
  public static boolean isStandard(String group) {
    return GROUPS.contains(group) || group.equals(OUTPUT);
  }

  private static int section(Option option) {
    int known = GROUPS.indexOf(option.group());
    return known >= 0 ? known : GROUPS.size() + (option.has(OUTPUT) ? 1 : 0);
  }
}
