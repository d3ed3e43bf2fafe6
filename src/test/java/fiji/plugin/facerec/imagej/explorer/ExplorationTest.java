package fiji.plugin.facerec.imagej.explorer;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.quicktheories.QuickTheory.qt;
import static org.quicktheories.generators.SourceDSL.integers;

import fiji.plugin.facerec.RandomFaces;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Outcome;
import fiji.plugin.facerec.evaluate.Protocol;
import fiji.plugin.facerec.evaluate.ReconstructionError;
import fiji.plugin.facerec.evaluate.Trial;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.subspace.BiTwoDPca;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Counts;
import fiji.plugin.facerec.subspace.DoubleTwoDPca;
import fiji.plugin.facerec.subspace.Eigenfaces;
import fiji.plugin.facerec.subspace.Fisherfaces;
import fiji.plugin.facerec.subspace.Method;
import fiji.plugin.facerec.subspace.ModularTwoDPca;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.subspace.TwoDLda;
import fiji.plugin.facerec.subspace.TwoDPca;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

public class ExplorationTest {
  private static final Work WORK = Work.onAllCores();
  private static final List<Method> METHODS =
      Arrays.asList(
          new TwoDPca(),
          new DoubleTwoDPca(),
          new TwoDLda(),
          new BiTwoDPca(),
          new ModularTwoDPca(),
          new Eigenfaces(),
          new Fisherfaces());

  private final FaceSet faces = RandomFaces.of(5, 24, 20, 6, 6, 5, 6, 7, 6);
  private final Experiment experiment = Experiment.of(faces, Protocol.first(0.5));

  @Test
  public void whereverTheSlidersGoTheFiguresAreThoseOfASeparateRun() {
    for (Method method : METHODS) {
      LiveFit fit = new LiveFit(experiment, method, WORK);
      qt().withExamples(8)
          .forAll(integers().between(1, 12), integers().between(1, 12))
          .checkAssert(
              (d, d2) -> {
                Scene scene = fit.at(new Counts(d, d2));
                Outcome separate =
                    experiment.run(
                        Recipe.of(method).with(Components.upTo(new Counts(d, d2))), WORK);
                assertEquals(separate.result().accuracy(), scene.accuracy, 0);
                assertEquals(separate.result().coefficients(), scene.shape.size());
                assertEquals(separate.result().coefficients(), fit.coefficients(scene.counts));
                Trial trial = separate.firstTrial();
                assertArrayEquals(
                    trial.projector().reconstruct(trial.features()[4]).toArray(),
                    scene.rebuilt(4).toArray(),
                    1e-2f);
                assertEquals(
                    1 - lost(scene, scene.counts.steps()) / lost(scene, 0), scene.energy, 1e-4);
              });
    }
  }

  private static double lost(Scene scene, int steps) {
    return Arrays.stream(scene.split.training())
        .mapToDouble(
            i ->
                Math.pow(
                    ReconstructionError.between(scene.original(i), scene.rebuilt(i, steps)), 2))
        .sum();
  }

  @Test
  public void twoMethodsMeetAtEqualCoefficients() {
    Settings settings = new Settings(METHODS.get(1), METHODS.get(0));
    settings.view = View.SIDE_BY_SIDE;
    settings.budget = 50;
    assertEquals(
        "Both methods keep 48 coefficients an image",
        new Exploration(faces, WORK).draw(settings).summary);
  }

  @Test
  public void everyViewOfEveryMethodCanBeDrawnEvenWithOneComponent() {
    Exploration exploration = new Exploration(faces, WORK);
    for (Method method : METHODS) {
      for (View view : View.values()) {
        Settings settings = new Settings(method, METHODS.get(5));
        settings.view = view;
        settings.counts = new Counts(1, 1);
        settings.component = 5;
        assertFalse(exploration.draw(settings).summary.contains("NaN"));
      }
    }
  }
}
