package fiji.plugin.facerec.imagej;

import fiji.plugin.facerec.imagej.pictures.Chart;
import fiji.plugin.facerec.imagej.pictures.Composites;
import fiji.plugin.facerec.imagej.pictures.Drawing;
import fiji.plugin.facerec.imagej.pictures.Slides;
import fiji.plugin.facerec.imagej.pictures.Svg;
import fiji.plugin.facerec.imagej.window.ItemView;
import fiji.plugin.facerec.imagej.window.PrintTableView;
import fiji.plugin.facerec.imagej.window.SlideView;
import fiji.plugin.facerec.imagej.window.TableView;
import fiji.plugin.facerec.io.AtomicFile;
import fiji.plugin.facerec.io.CsvWriter;
import fiji.plugin.facerec.io.PrintTable;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.work.Internal;
import ij.ImagePlus;
import ij.ImageStack;
import ij.process.ColorProcessor;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One stack, chart, figure or table of a run. It can be a window of ImageJ's, a part of the result
 * window, or files. Its title names the window and the files.
 */
@Internal
public final class Item {
  private final Tab tab;
  private final String title;
  private final Map<String, AtomicFile.Content> formats = new LinkedHashMap<>();
  private final Supplier<ItemView> view;

  /** Opens it under a title. Null for an item that only the result window can show. */
  private @Nullable BiConsumer<OutputWindows, String> opener;

  private boolean onRequest;

  private Item(Tab tab, String title, Supplier<ItemView> view) {
    this.tab = tab;
    this.title = title;
    this.view = view;
  }

  /** A stack, which the result window shows as its own {@link Slides} or as a contact sheet. */
  public static Item stack(Tab tab, ImagePlus image) {
    Item item = new Item(tab, image.getTitle(), () -> new SlideView(Slides.of(image)));
    item.formats.put("tif", out -> ImageFiles.writeTiff(image, out));
    item.opener =
        (screen, name) -> screen.show(name.equals(item.title) ? image : copy(image, name));
    return item;
  }

  public static Item chart(Tab tab, String title, Chart chart) {
    Item item = new Item(tab, title, () -> new SlideView(Slides.of(chart)));
    item.formats.put("png", out -> ImageFiles.writePng(chart.render(ImageFiles.PRINT_SCALE), out));
    item.formats.put("svg", out -> Svg.write(chart, out));
    item.opener = (screen, name) -> screen.show(chart.toPlot(name));
    return item;
  }

  public static Item figure(Tab tab, String title, Drawing figure) {
    return figure(tab, title, figure, Slides.of(figure.onScreen()));
  }

  /** A figure that is too large for the result window, which shows {@code slides} instead. */
  public static Item figure(Tab tab, String title, Drawing figure, Slides slides) {
    Item item = new Item(tab, title, () -> new SlideView(slides));
    item.formats.put("png", out -> ImageFiles.writePng(figure.render(1), out));
    item.formats.put("svg", out -> Svg.write(figure, out));
    item.opener =
        (screen, name) -> screen.show(new ImagePlus(name, new ColorProcessor(figure.render(1))));
    return item;
  }

  public static Item table(Tab tab, String title, Table table) {
    Item item = new Item(tab, title, () -> new TableView(table)).withNumbers(() -> table);
    item.opener = (screen, name) -> screen.show(name, table);
    return item;
  }

  /** A rounded table for a document. It is copied so that Word takes it as a table. */
  public static Item printTable(Tab tab, String title, PrintTable print) {
    Item item = new Item(tab, title, () -> new PrintTableView(print)).onRequest();
    item.formats.put("tex", out -> out.write(print.latex().getBytes(StandardCharsets.UTF_8)));
    item.formats.put("html", out -> out.write(print.html().getBytes(StandardCharsets.UTF_8)));
    item.opener = (screen, name) -> screen.show(name, print.toTable());
    return item;
  }

  /** Keeps it to the result window and the output folder, so that a macro gets no window for it. */
  public Item onRequest() {
    onRequest = true;
    return this;
  }

  /** Something to work with in the result window. {@code view} is called on the event thread. */
  public static Item live(Tab tab, String title, Supplier<ItemView> view) {
    return new Item(tab, title, view);
  }

  /** Adds the numbers behind a picture, as a CSV file. */
  public Item withNumbers(Supplier<Table> numbers) {
    formats.put("csv", out -> CsvWriter.write(numbers.get(), out));
    return this;
  }

  public Tab tab() {
    return tab;
  }

  public String title() {
    return title;
  }

  /** For the event thread. */
  public ItemView view() {
    return view.get();
  }

  /** The content of its files, by their extensions. */
  public Map<String, AtomicFile.Content> formats() {
    return Collections.unmodifiableMap(formats);
  }

  /** Opens a copy in ImageJ. A live item opens as what its view shows now. */
  public void open(String windowTitle, ItemView shown) {
    if (opener != null) {
      opener.accept(new OutputWindows(), windowTitle);
    } else {
      shown.drawing().ifPresent(now -> figure(tab, title, now).open(windowTitle, shown));
    }
  }

  void show(OutputWindows screen) {
    if (opener != null && !onRequest) {
      opener.accept(screen, title);
    }
  }

  /** Closing a window takes its stack apart, and the result window still needs its own. */
  private static ImagePlus copy(ImagePlus image, String title) {
    ImageStack stack = image.getStack();
    ImagePlus copy =
        new ImagePlus(
            title,
            stack.isVirtual()
                ? new ComputedStack(
                    stack.size(), i -> stack.getProcessor(i + 1), i -> stack.getSliceLabel(i + 1))
                : stack.duplicate());
    copy.setDisplayRange(image.getDisplayRangeMin(), image.getDisplayRangeMax());
    return image.isComposite() ? Composites.of(copy, image.getNChannels()) : copy;
  }
}
