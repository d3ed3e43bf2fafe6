package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.imagej.bridge.Job;
import fiji.plugin.facerec.imagej.pictures.Drawing;
import fiji.plugin.facerec.imagej.window.Headline;
import fiji.plugin.facerec.imagej.window.ResultWindow;
import fiji.plugin.facerec.imagej.window.Run;
import fiji.plugin.facerec.io.AtomicFile;
import fiji.plugin.facerec.io.CsvWriter;
import fiji.plugin.facerec.io.OutputFiles;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import ij.IJ;
import ij.ImagePlus;
import ij.WindowManager;
import ij.plugin.filter.Analyzer;
import java.awt.GraphicsEnvironment;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The one description of a run: its answer, notes, rows, items and files. Nothing is written until
 * {@link #write}, or shown until {@link #show} or {@link #summarise}, so a run that fails leaves no
 * file, row or window.
 */
@Internal
public final class Outputs implements AutoCloseable {
  private final OutputFiles files = new OutputFiles();
  private final Table results = new Table();
  private final List<String> log = new ArrayList<>();
  private final List<Item> items = new ArrayList<>();
  private final Map<Tab, Function<Work, List<Item>>> offered = new EnumMap<>(Tab.class);
  private final Set<String> prefixes = new LinkedHashSet<>();
  private final List<String> withdrawn = new ArrayList<>();
  private final List<ImagePlus> dataSets = new ArrayList<>();
  private final List<Runnable> edits = new ArrayList<>();
  private final List<Runnable> releases = new ArrayList<>();
  private final boolean summary;
  private @Nullable Headline headline;
  private @Nullable ImagePlus active;
  private double heldBytes;

  /** {@code summary} says whether the run is to go to the result window. */
  public Outputs(boolean summary) {
    this.summary = summary;
  }

  /** Whether the run goes to the result window, which outlives the input and may call on offers. */
  public boolean summarised() {
    return summary;
  }

  /** The rows to append to the Results table. */
  public Table results() {
    return results;
  }

  /** A line for the Log, or a note in the result window. */
  public void log(String line) {
    log.add(line);
  }

  /** Whether there is one line for the Log, and nothing for the result window. */
  public boolean onlySaysOneLine() {
    return log.size() == 1 && !suitsResultWindow();
  }

  /** The lines so far, which then do not go to the Log. */
  public List<String> takeLog() {
    List<String> lines = new ArrayList<>(log);
    log.clear();
    return lines;
  }

  /** What the result window leads with. Without one, it takes a line of the log. */
  public void headline(Headline answer) {
    headline = answer;
  }

  /**
   * Says that this run's titles start with {@code prefix}. Earlier runs' windows of that kind are
   * closed, even those that this run has no successor for, lest they mislead.
   */
  public void supersede(String prefix) {
    prefixes.add(prefix);
  }

  /** Closes one earlier picture that this run has no successor for. */
  public void withdraw(String title) {
    withdrawn.add(title);
  }

  public void add(Item item) {
    items.add(item);
    item.formats().forEach((extension, content) -> files.add(item.title(), extension, content));
  }

  /** Items for the result window alone, which are worked out when their tab is opened. */
  public void offer(Tab tab, Function<Work, List<Item>> later) {
    offered.put(tab, later);
  }

  /** Adds to the memory that the run keeps while it is in the result window. */
  public void holds(double bytes) {
    heldBytes += bytes;
  }

  /** An image or stack of data, which the output folder gets as TIFF. */
  public void stack(ImagePlus image) {
    add(Item.stack(Tab.PICTURES, image));
  }

  /** A new face set: it gets a title of its own, replaces no window, and is left active. */
  public void dataSet(ImagePlus image) {
    image.setTitle(OutputWindows.unusedTitle(image.getTitle()));
    files.add(Stacks.shortTitle(image), "tif", out -> ImageFiles.writeTiff(image, out));
    dataSets.add(image);
    active = image;
  }

  /** A drawing, which the output folder gets as PNG. */
  public void figure(String title, BufferedImage figure) {
    add(Item.figure(Tab.PICTURES, title, Drawing.of(figure)));
  }

  /** A table in a window of its own. Headless, only the output folder gets it. */
  public void table(String title, Table table) {
    add(Item.table(Tab.TABLES, title, table));
  }

  /** Numbers for the output folder alone. */
  public void numbers(String title, Supplier<Table> table) {
    files.add(title, "csv", out -> CsvWriter.write(table.get(), out));
  }

  /** A file that the user named. Without {@code replace}, one that is there fails the run. */
  public void file(Path target, boolean replace, AtomicFile.Content content) {
    files.add(target, replace, content);
  }

  /** The new content of a file that the run has read, and is there to change. */
  public void file(Path target, AtomicFile.Content content) {
    file(target, true, content);
  }

  /** A change to an open window, to make on the event thread once the run can no longer fail. */
  public void edit(Runnable change) {
    edits.add(change);
  }

  /** Something to let go of when the run has ended, well or badly. */
  public void onClose(Runnable release) {
    releases.add(release);
  }

  @Override
  public void close() {
    releases.forEach(Runnable::run);
  }

  /** The image to leave active, unless the run makes a data set. */
  public void leaveActive(ImagePlus image) {
    if (active == null) {
      active = image;
    }
  }

  /** The new face set, if the run made one. */
  public Optional<ImagePlus> dataSet() {
    return dataSets.stream().reduce((first, second) -> second);
  }

  /**
   * Writes the files, with those named after windows if there is a {@code folder}, and makes the
   * edits.
   */
  public void write(@Nullable Path folder, Work work) {
    if (!results.rows().isEmpty()) {
      numbers("Results", () -> results);
    }
    files.write(folder, work);
    edits.forEach(OutputWindows::change);
  }

  /** Opens ImageJ's windows, and adds to the Log and the Results table. */
  public void show() {
    OutputWindows screen = new OutputWindows(prefixes);
    withdrawn.forEach(OutputWindows::clear);
    screen.closeStale(items.stream().map(Item::title).collect(Collectors.toSet()));
    dataSets.forEach(screen::open);
    // The figure comes last, so that it lies on top.
    items.stream()
        .sorted(Comparator.comparing(item -> item.tab() == Tab.FIGURE))
        .forEachOrdered(item -> item.show(screen));
    EventThread.run(this::appendToLog);
    Tables.appendToResults(results, WindowTiler::tableBounds);
    screen.finish(active);
  }

  /**
   * Puts the run in the result window, and appends its rows but for those of a curve. A run that
   * makes a data set, or only writes to the Log, has nothing for that window and is shown as ever.
   */
  public void summarise(Job job) {
    if (!suitsResultWindow()) {
      show();
      return;
    }
    OutputWindows screen = new OutputWindows(prefixes);
    withdrawn.forEach(OutputWindows::clear);
    screen.closeStale(Collections.emptySet());
    Table rows = Tables.withoutCurve(results);
    if (GraphicsEnvironment.isHeadless()) {
      Tables.appendToResults(rows);
      log.forEach(IJ::log);
      screen.finish(active);
    } else {
      EventThread.run(
          () -> {
            ResultsColumns.leadWith(rows, Analyzer.getResultsTable());
            Tables.appendToResults(rows, WindowTiler::tableBoundsBesideToolbar);
          });
      Run run = toRun(job);
      Window window = EventThread.get(() -> ResultWindow.add(run));
      screen.finishBeside(window, active);
    }
  }

  private boolean suitsResultWindow() {
    return dataSets.isEmpty()
        && (!items.isEmpty() || headline != null || !results.rows().isEmpty());
  }

  private void appendToLog() {
    boolean wasOpen = WindowManager.getWindow("Log") != null;
    log.forEach(IJ::log);
    Window window = WindowManager.getWindow("Log");
    if (window != null && !wasOpen && !GraphicsEnvironment.isHeadless()) {
      WindowTiler.widenLog(window);
    }
  }

  private Run toRun(Job job) {
    String input = active == null ? "" : active.getTitle();
    String prefix =
        prefixes.size() == 1
            ? prefixes.iterator().next()
            : active == null ? "" : Stacks.shortTitle(active) + " ";
    // The window names the data once, so the notes need not.
    String named = "^(" + Pattern.quote(prefix.trim()) + "|" + Pattern.quote(input) + "): ";
    List<String> notes =
        log.stream()
            .map(line -> line.replaceFirst(named, ""))
            .collect(Collectors.toCollection(ArrayList::new));
    Headline answer = headline == null ? Headline.takenFrom(notes, job.label(), input) : headline;
    notes.replaceAll(note -> answer.withoutRepeat(note.trim()));
    notes.removeIf(String::isEmpty);
    Run run = new Run(job.label(), answer, notes, prefix, heldBytes).from(job);
    items.forEach(run::add);
    if (!results.rows().isEmpty()) {
      run.add(Item.table(Tab.TABLES, prefix + "results", results));
    }
    offered.forEach(run::offer);
    return run;
  }
}
