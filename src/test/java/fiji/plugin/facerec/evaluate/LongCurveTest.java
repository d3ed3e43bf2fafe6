package fiji.plugin.facerec.evaluate;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.RandomFaces;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Recipe;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.List;
import org.junit.Test;

/** A curve with more answers than are held at once. */
public class LongCurveTest {
  @Test
  public void everyProbeGetsTheAnswerOfASeparateRun() {
    int[] sizes = new int[40];
    Arrays.fill(sizes, 450);
    Experiment experiment = Experiment.of(RandomFaces.of(1, 9, 10, sizes), Protocol.first(2));
    Recipe recipe = Recipe.of("Eigenfaces").with(Components.of(64));
    Work work = Work.onAllCores();

    List<Score> curve = experiment.with(Sweep.CURVE).run(recipe, work).scores();

    assertTrue(curve.size() * curve.get(0).tested() > SplitRun.MOST_ANSWERS);
    for (Score point : Arrays.asList(curve.get(1), curve.get(4))) {
      SplitScore separate =
          experiment.run(recipe.at(point.components()), work).result().splits().get(0);
      assertTrue(0 < separate.correct() && separate.correct() < separate.tested());
      for (int probe = 0; probe < separate.tested(); probe++) {
        assertEquals(separate.right(probe), point.splits().get(0).right(probe));
      }
    }
  }
}
