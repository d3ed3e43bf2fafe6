package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.window.ItemView;
import fiji.plugin.facerec.imagej.window.SlideView;
import fiji.plugin.facerec.linalg.Basis;
import fiji.plugin.facerec.linalg.Plane;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.subspace.Pictures;
import fiji.plugin.facerec.subspace.Projector;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Draws what a fit learnt: the mean face, and each kind of picture that its subspace describes. */
public final class BasisPictures {
  private final Projector projector;
  private final Plane face;

  private final List<Function<Titles, Item>> items = new ArrayList<>();

  /**
   * For each side, or for the basis images, what adds the tile of axis k, from 0, if there is one.
   */
  private final List<AxisTiles> axes = new ArrayList<>();

  /** Each adds its own rows to the figure. */
  private final List<Consumer<Figure>> strips = new ArrayList<>();

  private boolean profiles;

  @FunctionalInterface
  private interface AxisTiles {
    void addTo(Figure.Strip strip, int k, String caption);
  }

  /** {@code face} has the training images' size, and lies under any weights. */
  public BasisPictures(Projector projector, Plane face) {
    this.projector = projector;
    this.face = face;
    projector.subspace().describe(new Collector());
  }

  public void addTo(Outputs outputs, Titles titles) {
    items.forEach(item -> outputs.add(item.apply(titles)));
    if (projector.reconstructs()) {
      Plane mean = projector.meanFace();
      outputs.add(
          stack(titles.of("mean"), Planes.of(mean), i -> "Mean face", Contrast.ofGreys(mean)));
    }
  }

  private Item stack(String title, Planes planes, IntFunction<String> labels, Contrast contrast) {
    return Item.stack(
        Tab.BASIS,
        Composites.ofTall(PlaneStacks.of(title, planes, labels, contrast), projector.channels()));
  }

  /** The figure of a fit that rebuilds no faces, if it has anything to show. */
  public Optional<Figure> figure() {
    Figure figure = blank();
    addStrips(figure, FitPictures.shownSteps(projector.subspace().components().steps()));
    return figure.isEmpty() ? Optional.empty() : Optional.of(figure);
  }

  private Figure blank() {
    return Figure.ofChannels(face.height(), face.width(), projector.channels());
  }

  /** Adds a row with the axes of the given steps, from 1, and the rows of the other pictures. */
  void addStrips(Figure figure, int[] steps) {
    boolean mean = projector.reconstructs();
    if (mean || !axes.isEmpty()) {
      String what = profiles ? "axes as profiles" : "axes";
      Figure.Strip strip =
          figure.strip(
              axes.isEmpty()
                  ? "The mean face"
                  : (mean ? "The mean face, and the " : "The ") + what);
      if (mean) {
        strip.add(Contrast.ofGreys(projector.meanFace()).render(projector.meanFace()), "Mean");
      }
      for (int k : axes.isEmpty() ? new int[0] : steps) {
        growingAxes().addTo(strip, k - 1, "Axis " + k);
      }
    }
    strips.forEach(strip -> strip.accept(figure));
  }

  /** The first side's, unless all of them are there from the first step on. */
  private AxisTiles growingAxes() {
    boolean firstSideWhole =
        projector.reconstructs()
            && projector.steps().get(0).d() == projector.subspace().components().d();
    return axes.get(firstSideWhole ? axes.size() - 1 : 0);
  }

  private final class Collector implements Pictures {
    @Override
    public int height() {
      return face.height();
    }

    @Override
    public int width() {
      return face.width();
    }

    @Override
    public void profiles(Basis basis, String along) {
      String name = nextBasisName();
      profiles = true;
      items.add(titles -> ProfilePlot.item(titles, name, basis, along));
      axes.add(
          (strip, k, caption) -> {
            if (k < basis.count()) {
              strip.addProfile(basis.axis(k), false, caption);
            }
          });
    }

    @Override
    public void basisImages(Planes prepared) {
      String name = nextBasisName();
      Planes images = projector.asImages(prepared);
      List<Plane> sample = PlaneStacks.sample(images);
      Function<List<Plane>, Contrast> contrast =
          Contrast.anyNegative(sample) ? Contrast::aroundZero : Contrast::fromZero;
      items.add(
          titles -> stack(titles.of(name), images, k -> "Axis " + (k + 1), contrast.apply(sample)));
      axes.add(
          (strip, k, caption) -> {
            if (k < images.count()) {
              Plane axis = images.get(k);
              strip.add(contrast.apply(Collections.singletonList(axis)).render(axis), caption);
            }
          });
    }

    @Override
    public void filters(Planes filters, IntFunction<String> captions, int across) {
      // After basis images, these are the same again as a montage.
      String heading =
          axes.isEmpty() ? "The filters, at the scale of the face" : "The basis images";
      Consumer<Figure> montage =
          figure -> {
            for (int from = 0; from < filters.count(); from += across) {
              Figure.Strip strip = figure.strip(from == 0 ? heading : "").onPaperOnly();
              for (int i = from; i < Math.min(filters.count(), from + across); i++) {
                strip.add(Contrast.UNIT.render(filters.get(i)), captions.apply(i));
              }
            }
          };
      strips.add(montage);
      items.add(
          axes.isEmpty()
              ? titles -> stack(titles.of("filters"), filters, captions, Contrast.UNIT)
              : titles -> Item.live(Tab.FIGURE, titles.of("basis images"), () -> alone(montage)));
    }

    private ItemView alone(Consumer<Figure> rows) {
      Figure figure = blank();
      rows.accept(figure);
      return new SlideView(Slides.of(figure));
    }

    @Override
    public void pixelWeights(Plane weights) {
      Contrast range = Contrast.ofGreys(weights);
      items.add(titles -> stack(titles.of("weights"), Planes.of(weights), i -> "Weight", range));
      strips.add(
          figure ->
              figure
                  .strip("How much each part of the face counts; the mean weight is 1")
                  .add(Contrast.ofGreys(face).render(face), "Face")
                  .add(
                      range.render(weights),
                      "Weight",
                      PlotStyle.brief(range.black) + " to " + PlotStyle.brief(range.white))
                  .add(WeightMap.tinted(face, weights, range), "Both", "orange is more"));
    }

    @Override
    public void blockWeights(List<Rectangle> blocks, double[] weights) {
      items.add(
          titles ->
              Item.figure(
                      Tab.BASIS,
                      titles.of("weights"),
                      new WeightMap(
                          projector.reconstructs() ? projector.meanFace() : face, blocks, weights))
                  .withNumbers(() -> WeightMap.table(blocks, weights)));
    }

    private String nextBasisName() {
      return axes.isEmpty() ? "basis" : "basis " + (axes.size() + 1);
    }
  }
}
