package fiji.plugin.facerec.subspace;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import fiji.plugin.facerec.RandomFaces;
import fiji.plugin.facerec.evaluate.Experiment;
import fiji.plugin.facerec.evaluate.Protocol;
import fiji.plugin.facerec.evaluate.Splits;
import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Split;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.Test;

/** Under every protocol, each method learns from a split's training images alone. */
public class SplitContractTest extends EveryMethod {
  public SplitContractTest(String name, Method method) {
    super(method);
  }

  @Test
  public void probesNeverInfluenceTheFitUnderAnyProtocol() {
    forAnyFaces(
        faces -> {
          for (Protocol protocol :
              Arrays.asList(
                  SPLIT,
                  Protocol.last(3),
                  Protocol.odd(),
                  Protocol.random(3, 3, 1),
                  Protocol.folds(4, 1),
                  Protocol.leaveOneOut())) {
            Splits splits = protocol.split(faces.labels());
            int last = splits.count() - 1;
            Split split = splits.get(last);
            float[][] expected = featuresInSplit(faces, protocol, last);
            for (double scale : new double[] {3, last == 0 ? 1e9 : 1e4}) {
              FaceSet spoilt =
                  RandomFaces.changed(
                      faces,
                      (i, y, x, v) -> Arrays.binarySearch(split.test(), i) >= 0 ? scale * v : v);

              float[][] found = featuresInSplit(spoilt, protocol, last);
              assertClose(expected, withSignsOf(expected, found, last), last == 0 ? 0 : 1e-3);
            }
          }
        });
  }

  private float[][] featuresInSplit(FaceSet faces, Protocol protocol, int index) {
    float[][][] found = new float[1][][];
    Experiment.of(faces, protocol)
        .run(
            recipe,
            WORK,
            (fit, split) -> {
              if (split == index) {
                found[0] = fit.features(fit.split().training());
              }
            });
    return found[0];
  }

  @Test
  public void everySplitOfAProtocolEqualsAFitOfItsOwn() {
    forAnyFaces(
        faces -> {
          for (Protocol protocol :
              Arrays.asList(
                  Protocol.leaveOneOut(), Protocol.random(2, 3, 1), Protocol.folds(4, 1))) {
            Experiment.of(faces, protocol)
                .run(
                    recipe,
                    WORK,
                    (fit, index) -> {
                      float[][] own =
                          features(faces.select(fit.split().training()), faces, Work.onOneThread());
                      float[][] found = fit.features(IntStream.range(0, faces.count()).toArray());
                      assertClose(fit.projector().project(faces.images(), WORK), found, 1e-3);
                      assertClose(own, withSignsOf(own, found, index), 1e-3);
                    });
          }
        });
  }

  @Test
  public void shuffledLabelsGiveChanceUnderEveryProtocol() {
    // In their own order, a protocol that goes by place would keep like images together.
    FaceSet real =
        RandomFaces.of(3, 10, 12, 20, 20, 20, 20, 20)
            .select(IntStream.range(0, 100).map(i -> 41 * i % 100).toArray());
    List<String> subjects =
        IntStream.range(0, 100).mapToObj(real.labels()::subjectName).collect(Collectors.toList());
    Random random = new Random(2);
    for (Protocol protocol :
        Arrays.asList(
            Protocol.first(0.5),
            Protocol.last(0.5),
            Protocol.odd(),
            Protocol.random(0.5, 4, 1),
            Protocol.folds(5, 1),
            Protocol.leaveOneOut())) {
      assertTrue(Experiment.of(real, protocol).run(recipe, WORK).result().accuracy() > 50);
      double sum = 0;
      for (int shuffle = 0; shuffle < 4; shuffle++) {
        Collections.shuffle(subjects, random);
        sum +=
            Experiment.of(real.withSubjects(subjects), protocol)
                .run(recipe, WORK)
                .result()
                .accuracy();
      }
      // Four standard errors of the mean of 200 answers.
      assertEquals(20, sum / 4, 12);
    }
  }

  /** After the first split, the axes of Eigenfaces and Fisherfaces may point either way. */
  private float[][] withSignsOf(float[][] model, float[][] features, int split) {
    if (split > 0 && recipe.method().key().matches("eigenfaces|fisherfaces")) {
      for (int k = 0; k < features[0].length; k++) {
        int axis = k;
        double agreement =
            IntStream.range(0, model.length)
                .mapToDouble(i -> model[i][axis] * features[i][axis])
                .sum();
        Arrays.stream(features).forEach(one -> one[axis] *= agreement < 0 ? -1 : 1);
      }
    }
    return features;
  }
}
