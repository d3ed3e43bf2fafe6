package fiji.plugin.facerec.evaluate;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.match.FeatureShape;
import fiji.plugin.facerec.match.Match;
import fiji.plugin.facerec.subspace.Components;
import fiji.plugin.facerec.subspace.Fit;
import fiji.plugin.facerec.subspace.Pipeline;
import fiji.plugin.facerec.subspace.Projector;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Fits one split and scores the points of its curve. Points that are parts of one fit share it. */
final class SplitRun {
  /** Bounds the memory of a long curve over many probes. */
  static final int MOST_ANSWERS = 1 << 20;

  private final FaceSet faces;
  private final Pipeline.SplitFitter fitter;
  private final Work work;
  private final int[] test;
  final Fit fit;
  long classifyingNanos;

  SplitRun(FaceSet faces, Pipeline.SplitFitter fitter, Work work) {
    this.faces = faces;
    this.fitter = fitter;
    this.work = work;
    this.fit = fitter.fit();
    this.test = fit.split().test();
  }

  /** The scores of {@code points}, and then of the recipe's own counts. */
  SplitScore[] score(List<Components> points, boolean withRmse) {
    List<Components> all = new ArrayList<>(points);
    all.add(fit.components());
    SplitScore[] scores = new SplitScore[all.size()];
    ReconstructionError error =
        withRmse && fit.projector().reconstructs()
            ? new ReconstructionError(
                fit.projector().lit(faces.images()),
                IntStream.range(0, faces.count()).toArray(),
                work)
            : null;
    Fit current = fit;
    // From the largest point down, so that each fit serves as many as it can.
    for (int end = all.size(); end > 0; ) {
      if (!current.projector().part(all.get(end - 1)).isPresent()) {
        current = fitter.fit(all.get(end - 1));
        all.set(end - 1, current.components());
      }
      List<FeatureShape> parts = growingParts(current.projector(), all.subList(0, end));
      int start = end - parts.size();
      long before = System.nanoTime();
      BitSet[] right = rightAnswers(current, parts);
      classifyingNanos += end == all.size() ? System.nanoTime() - before : 0;
      for (int s = 0; s < parts.size(); s++) {
        Components counts = all.get(start + s);
        scores[start + s] =
            new SplitScore(
                counts,
                parts.get(s).size(),
                fit.split().trained(),
                test,
                right[s],
                error == null ? Double.NaN : error.of(current, counts));
      }
      end = start;
    }
    return scores;
  }

  /**
   * The parts of the features for as many of the last {@code points} as each lie within the next.
   */
  private static List<FeatureShape> growingParts(Projector projector, List<Components> points) {
    List<FeatureShape> parts = new ArrayList<>();
    FeatureShape larger = projector.subspace().shape();
    for (int i = points.size() - 1; i >= 0; i--) {
      FeatureShape part = projector.part(points.get(i)).orElse(null);
      if (part == null || part.groups() > larger.groups() || part.length() > larger.length()) {
        break;
      }
      parts.add(part);
      larger = part;
    }
    Collections.reverse(parts);
    return parts;
  }

  private BitSet[] rightAnswers(Fit fitted, List<FeatureShape> parts) {
    BitSet[] right = new BitSet[parts.size()];
    Arrays.setAll(right, s -> new BitSet());
    int atOnce = Math.max(1, MOST_ANSWERS / parts.size());
    for (int from = 0; from < test.length; from += atOnce) {
      work.step("Matching faces");
      int to = Math.min(test.length, from + atOnce);
      Match[][] answers = fitted.predict(parts, from, to, work);
      for (int s = 0; s < right.length; s++) {
        for (int p = from; p < to; p++) {
          right[s].set(p, answers[s][p - from].subject() == faces.labels().subject(test[p]));
        }
      }
    }
    return right;
  }
}
