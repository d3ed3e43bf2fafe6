package fiji.plugin.facerec.imagej.bridge;

import fiji.plugin.facerec.options.NamedPlugin;
import fiji.plugin.facerec.options.Option;
import fiji.plugin.facerec.options.Plugins;
import fiji.plugin.facerec.options.Style;
import fiji.plugin.facerec.work.Lazy;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.scijava.plugin.Plugin;
import org.scijava.plugin.SciJavaPlugin;

/**
 * What a menu entry does. Its {@code @Parameter} fields are its options, which a dialog, a macro or
 * a script sets before it runs. Its {@link Plugin} annotation gives its label, description and help
 * page.
 */
public abstract class Job implements SciJavaPlugin, Runnable {
  /** The annotation's attribute that gives the page of the manual. */
  public static final String HELP = NamedPlugin.HELP;

  private final Lazy<Options> options = new Lazy<>(() -> new Options(this, moreOptions()));

  private volatile @Nullable RunValues begun;

  private volatile boolean fromDialog;

  /** Whether someone has just pressed OK, and no macro or script waits for the outputs. */
  protected final boolean isFromDialog() {
    return fromDialog;
  }

  final void markFromDialog() {
    fromDialog = true;
  }

  protected @Nullable OptionStore moreOptions() {
    return null;
  }

  /** Whether the menu asks for the options first. */
  protected boolean hasDialog() {
    return true;
  }

  /** The keys of the few options that the dialog shows at once. The others are under "More". */
  public List<String> mainOptions() {
    return options().all().stream()
        .filter(option -> !option.has(Style.OUTPUT))
        .map(Option::key)
        .collect(Collectors.toList());
  }

  /** Whether the option with this key has any effect, given the others. */
  public boolean applies(String key) {
    return true;
  }

  /**
   * A line on what a run with the present options would do, or empty. It reads no pixels, and
   * throws what the run would if it can tell.
   */
  public String preview() {
    return "";
  }

  /**
   * The macro line that repeats the run: its images, its main options and whatever is not at its
   * default.
   */
  public final String macroLine() {
    return values().macroLine();
  }

  /** The run's settings that are not at their defaults, each as key=value. */
  public final List<String> changes() {
    return values().changes();
  }

  /**
   * Opens the dialog with this run's values, and runs a new job from it as the menu would. Returns
   * at once, so the event thread may call it.
   */
  public final void askAgain() {
    MenuBridge.askWith(label(), values());
  }

  /** Notes the options' values, just before the job runs. */
  final void begin() {
    begun = new RunValues(this);
  }

  private RunValues values() {
    RunValues noted = begun;
    return noted == null ? new RunValues(this) : noted;
  }

  /** The menu entry. */
  public String label() {
    return getClass().getAnnotation(Plugin.class).label();
  }

  public String description() {
    return getClass().getAnnotation(Plugin.class).description();
  }

  /** The file in docs/ that explains the job. */
  public String helpPage() {
    return Plugins.attribute(getClass(), HELP).orElse("commands.md");
  }

  public final Options options() {
    return options.get();
  }
}
