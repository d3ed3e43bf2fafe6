package fiji.plugin.facerec.jobs;

import fiji.plugin.facerec.evaluate.DetailsCollector;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Sweep;
import fiji.plugin.facerec.imagej.Outputs;
import fiji.plugin.facerec.imagej.Tab;
import fiji.plugin.facerec.imagej.explorer.MapView;
import fiji.plugin.facerec.imagej.pictures.CurvePlots;
import fiji.plugin.facerec.imagej.pictures.DetailItems;
import fiji.plugin.facerec.imagej.pictures.Titles;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.Work;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/** What the result window works out for a method's run only when its tab is opened. */
final class LaterDetails {
  private final Experiment experiment;
  private final Recipe recipe;
  private final int slices;
  private final Titles titles;
  private @Nullable DetailItems details;

  /** The experiment's pixels must outlive the job. */
  LaterDetails(Experiment experiment, Recipe recipe, int slices, Titles titles) {
    this.experiment = experiment;
    this.recipe = recipe;
    this.slices = slices;
    this.titles = titles;
  }

  void offerDetails(Outputs outputs) {
    outputs.offer(Tab.MISTAKES, work -> details(work).mistakes(work));
    outputs.offer(Tab.RANKS, work -> details(work).ranks());
  }

  void offerCurves(Outputs outputs) {
    outputs.offer(
        Tab.CURVES, work -> CurvePlots.of(titles, experiment.with(Sweep.CURVE).run(recipe, work)));
  }

  void offerMap(Outputs outputs, Fit fit, String source) {
    outputs.offer(
        Tab.MAP,
        work ->
            Collections.singletonList(
                MapView.item(titles.prefix + "map", experiment.faces(), fit, source, work)));
  }

  private synchronized DetailItems details(Work work) {
    if (details == null) {
      DetailsCollector collector = new DetailsCollector(experiment, recipe, work);
      details =
          new DetailItems(
              experiment,
              collector.finish(experiment.run(recipe, work, collector)),
              slices,
              titles);
    }
    return details;
  }
}
