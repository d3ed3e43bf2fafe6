package fiji.plugin.facerec.imagej.pictures;

import fiji.plugin.facerec.evaluate.Outcome;
import fiji.plugin.facerec.evaluate.Score;
import fiji.plugin.facerec.imagej.Item;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.io.Table;
import fiji.plugin.facerec.linalg.Spectrum;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Subspace;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The plots over the number of components: eigenvalues and accuracy. */
public final class CurvePlots {
  private static final int FEWEST_EIGENVALUES_SHOWN = 20;

  private CurvePlots() {}

  public static List<Item> of(Titles titles, Outcome outcome) {
    List<Item> plots = new ArrayList<>();
    if (outcome.result().tested() > 0) {
      AccuracyCharts accuracy =
          new AccuracyCharts(titles.subtitle).add("Accuracy", titles.method, outcome.scores());
      plots.add(Item.chart(Tab.CURVES, titles.of("accuracy"), accuracy.overComponents()));
    }
    Subspace subspace = outcome.firstFit().projector().subspace();
    if (!subspace.spectra().isEmpty()) {
      plots.add(
          Item.chart(Tab.CURVES, titles.of("eigenvalues"), eigenvalues(titles, subspace))
              .withNumbers(() -> eigenvalueTable(subspace.spectra())));
    }
    return plots;
  }

  /** {@code grid} is the outcome of {@link Sweep#GRID}. */
  public static void addHeatMap(Outputs outputs, Titles titles, Outcome grid) {
    Components asked = grid.result().components();
    double[][] accuracy = new double[asked.d2()][asked.d()];
    Table table = new Table();
    for (Score score : grid.scores()) {
      Components counts = score.components();
      accuracy[counts.d2() - 1][counts.d() - 1] = score.accuracy();
      table
          .addRow()
          .put("Components", counts.d())
          .put("Components2", counts.d2())
          .put("Tested", (double) score.tested())
          .put("Correct", (double) score.correct())
          .put("Accuracy", score.accuracy());
    }
    HeatMap map =
        new HeatMap(
            "Accuracy (%) by both numbers of components",
            titles.subtitle,
            accuracy,
            HeatMap.Edge.counting("Components", asked.d()),
            HeatMap.Edge.counting("Components 2", asked.d2()));
    outputs.add(Item.figure(Tab.CURVES, titles.of("heat map"), map).withNumbers(() -> table));
  }

  private static Chart eigenvalues(Titles titles, Subspace subspace) {
    List<Spectrum> spectra = subspace.spectra();
    int[] kept = {subspace.components().d(), subspace.components().d2()};
    List<Series> curves = new ArrayList<>();
    int longest = 0;
    double highest = 0;
    for (int side = 0; side < spectra.size(); side++) {
      double[] values =
          Arrays.stream(spectra.get(side).values())
              .limit(Math.max(FEWEST_EIGENVALUES_SHOWN, 2L * kept[side]))
              .toArray();
      Color colour = side == 0 ? titles.colour() : Color.GRAY;
      String which =
          spectra.size() == 1 ? "The " : side == 0 ? "First side: the " : "Second side: the ";
      String share = PlotStyle.brief(100 * spectra.get(side).energy(kept[side]));
      curves.add(Series.line(counting(values.length), values, colour, 1.4f));
      curves.add(
          Series.points(
                  counting(kept[side]),
                  Arrays.copyOf(values, kept[side]),
                  colour,
                  Symbol.of(side),
                  kept[side] > 40 ? 5 : 8)
              .named(which + kept[side] + " kept hold " + share + "%"));
      longest = Math.max(longest, values.length);
      highest = Math.max(highest, values[0]);
    }
    Chart chart =
        new Chart(
            "The eigenvalue of each component",
            titles.subtitle,
            Chart.Axis.spanning("Component", counting(longest)),
            new Chart.Axis("Eigenvalue", 0, highest));
    curves.forEach(chart::add);
    return chart;
  }

  private static Table eigenvalueTable(List<Spectrum> spectra) {
    Table table = new Table();
    for (int side = 0; side < spectra.size(); side++) {
      double[] values = spectra.get(side).values();
      for (int k = 0; k < values.length; k++) {
        Table.Row row =
            k < table.rows().size() ? table.rows().get(k) : table.addRow().put("Component", k + 1);
        String suffix = side == 0 ? "" : "2";
        row.put("Eigenvalue" + suffix, values[k])
            .put("Energy" + suffix, spectra.get(side).energy(k + 1));
      }
    }
    return table;
  }

  /** 1, 2, … count. */
  static double[] counting(int count) {
    return IntStream.rangeClosed(1, count).asDoubleStream().toArray();
  }
}
