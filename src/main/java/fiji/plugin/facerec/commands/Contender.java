package fiji.plugin.facerec.commands;

import fiji.plugin.facerec.evaluate.Comparison;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Outcome;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.pictures.FitPictures;
import fiji.plugin.facerec.imagej.report.ComparisonReport;
import fiji.plugin.facerec.subspace.Count;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Work;
import ij.ImagePlus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One method in a comparison: its point at each value, and the last fit that succeeded. */
final class Contender {
  private final String label;
  private final ImagePlus input;
  private final boolean atMost;
  private final Work work;
  private final List<Comparison.Point> points = new ArrayList<>();
  private @Nullable Fit last;

  private static final class Fit {
    final MethodCommand command;
    final Experiment experiment;
    final Outcome outcome;

    Fit(MethodCommand command, Experiment experiment, Outcome outcome) {
      this.command = command;
      this.experiment = experiment;
      this.outcome = outcome;
    }
  }

  /** With {@code atMost}, a count that the data cannot supply is lowered. */
  Contender(String label, ImagePlus input, boolean atMost, Work work) {
    this.label = label;
    this.input = input;
    this.atMost = atMost;
    this.work = work;
  }

  /**
   * Adds the point at {@code value}, for the command that {@code prepare} gives. Each point is a
   * run of its own, so that its times are its own. Whatever the method refuses becomes a gap.
   */
  void run(double value, Supplier<MethodCommand> prepare) {
    String options = "";
    try {
      MethodCommand command = prepare.get();
      options = command.settings();
      Fit fit = last != null && last.command.settings().equals(options) ? last : fit(command);
      points.add(Comparison.Point.of(label, value, fit.command.settings(), fit.outcome));
      last = fit;
    } catch (InputException e) {
      points.add(Comparison.Point.gap(label, value, options, String.valueOf(e.getMessage())));
    }
  }

  List<Comparison.Point> points() {
    return points;
  }

  /** What the reader should know of the last fit's splits. */
  List<String> notes() {
    return last == null ? Collections.emptyList() : last.outcome.notes();
  }

  /** Adds the last fit's basis and reconstructions, if it has any. */
  void addFigure(ComparisonReport report) {
    if (last != null) {
      MethodCommand command = last.command;

      command
          .figure(
              new FitPictures(
                  "",
                  last.experiment.faces(),
                  input.getStackSize(),
                  last.outcome.firstTrial(),
                  Count.AUTO))
          .ifPresent(figure -> report.addFigure(label, command.settings(), figure));
    }
  }

  /**
   * Adds the windows that the method's own command shows for the last fit, if any were asked for.
   */
  void addWindows(Outputs outputs) {
    if (last != null && last.command.showsWindows()) {
      MethodCommand command = last.command;
      outputs.withoutRows(() -> command.execute(input, outputs, work));
    }
  }

  private Fit fit(MethodCommand command) {
    Recipe recipe = command.recipe();
    Experiment experiment = command.experiment(input);
    Outcome outcome =
        experiment.run(atMost ? recipe.with(recipe.components().orFewer()) : recipe, work);
    if (atMost || !recipe.components().second().isAuto()) {
      command.useCounts(outcome.result().counts());
    }
    return new Fit(command, experiment, outcome);
  }
}
