package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.faces.LabelText;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import ij.process.ImageProcessor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Drawings to leaf through. Each is made when it is shown. */
public final class Slides {
  private static final String PROPERTY = Slides.class.getName();
  private static final int MOST_ACROSS = 10;
  private static final int MOST_ROWS = 3;

  /** What one of them is called, such as "Slice". */
  public final String unit;

  public final int count;

  /** The one on show, from 0. Slides of the same faces share it, and so turn together. */
  public final AtomicInteger position;

  private final IntFunction<Drawing> source;

  Slides(String unit, int count, AtomicInteger position, IntFunction<Drawing> source) {
    this.unit = unit;
    this.count = count;
    this.position = position;
    this.source = source;
  }

  public static Slides of(Drawing only) {
    return new Slides("", 1, new AtomicInteger(), i -> only);
  }

  /** Those that were attached to the stack, or else its slices on contact sheets. */
  public static Slides of(ImagePlus stack) {
    Object own = stack.getProperty(PROPERTY);
    if (own != null) {
      return (Slides) own;
    }
    if (stack.getStackSize() == 1 && stack.getType() == ImagePlus.COLOR_RGB) {
      return of(Drawing.of(stack.getBufferedImage()));
    }
    return of(stack, 1);
  }

  /** Contact sheets of a stack whose slices each hold so many channels, one below the other. */
  static Slides of(ImagePlus stack, int channels) {
    return sheets(
        "",
        stack.getStackSize(),
        () -> Figure.ofChannels(stack.getHeight(), stack.getWidth(), channels),
        (strip, index) -> addSlice(strip, stack, index + 1));
  }

  /** Contact sheets, each made from a {@code blank} figure. {@code tile} counts from 0. */
  static Slides sheets(
      String heading, int tiles, Supplier<Figure> blank, ObjIntConsumer<Figure.Strip> tile) {
    // The tiles are shared out evenly, so that the last sheet is not nearly empty.
    int aSheet = Work.pieces(tiles, Work.pieces(tiles, MOST_ROWS * MOST_ACROSS));
    int rows = aSheet <= MOST_ACROSS / 2 ? 1 : aSheet <= 2 * MOST_ACROSS - 4 ? 2 : MOST_ROWS;
    int across = Work.pieces(aSheet, rows);
    return pages(
        tiles,
        rows * across,
        (from, to) -> {
          Figure figure = blank.get();
          for (int start = from; start < to; start += across) {
            Figure.Strip strip = figure.strip(start == from ? heading : "");
            IntStream.range(start, Math.min(to, start + across))
                .forEach(i -> tile.accept(strip, i));
          }
          return figure;
        });
  }

  /** Draws the things from one index up to, but without, another. */
  @FunctionalInterface
  interface PageMaker {
    Drawing draw(int from, int to);
  }

  static Slides pages(int things, int perPage, PageMaker maker) {
    return new Slides(
        "Page",
        Work.pieces(things, perPage),
        new AtomicInteger(),
        page -> maker.draw(page * perPage, Math.min(things, (page + 1) * perPage)));
  }

  /** Makes these the way in which the result window shows the stack. */
  ImagePlus attachTo(ImagePlus stack) {
    stack.setProperty(PROPERTY, this);
    return stack;
  }

  public Drawing get(int index) {
    return source.apply(index);
  }

  private static void addSlice(Figure.Strip strip, ImagePlus image, int slice) {
    ImageProcessor pixels = image.getStack().getProcessor(slice).duplicate();
    if (pixels.isGrayscale()) {
      pixels.setMinAndMax(image.getDisplayRangeMin(), image.getDisplayRangeMax());
    }
    strip.add(
        pixels.convertToRGB().getBufferedImage(),
        LabelText.decode(image.getStack().getSliceLabel(slice)).split(", ", 2));
  }
}
