package fiji.plugin.facerec.match;

import fiji.plugin.facerec.work.BadOptionException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.TooLittleDataException;
import fiji.plugin.facerec.work.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scijava.plugin.Attr;
import org.scijava.plugin.Parameter;
import org.scijava.plugin.Plugin;

/**
 * Linear support vector machines, one for each pair of subjects. The subject that wins most pairs
 * names the probe.
 *
 * <p>Votes and margins say little of how sure that is, since a stranger far from everyone may win
 * by wide margins. So a subject's score is the distance to its nearest image, times the smooth
 * hinge loss √(1 + f²) − f of its worst pair. That pair's decision value f is 0 on the boundary and
 * 1 on the subject's own margin.
 */
@Plugin(
    type = Classifier.class,
    name = "svm",
    priority = -1,
    description = "svm lets a linear support vector machine for each pair of subjects vote.",
    attrs =
        @Attr(
            name = Classifier.CITE,
            value =
                "Chang and Lin (2011). LIBSVM: a library for support vector machines. ACM Transactions on Intelligent Systems and Technology 2, 27:1–27:27."))
@Internal
public final class SupportVectorMachine implements Classifier {
  /** They need half a million machines, which are trained again whenever a model is opened. */
  private static final int MOST_SUBJECTS = 1000;

  @Parameter(
      label = "Cost",
      min = "0.001",
      max = "10000",
      description =
          "For classifier=svm: the price C of a training image inside the margin. A lower one gives a wider margin.")
  private double cost = 10;

  @Override
  public Ranker fit(Gallery gallery, Work work) {
    int subjects = gallery.classes().length;
    if (subjects < 2) {
      throw new TooLittleDataException(
          "classifier=svm learns what tells subjects apart, and there is only one. Add subjects, or use classifier=nearest.");
    }
    if (subjects > MOST_SUBJECTS) {
      throw new BadOptionException(
          "classifier=svm trains a machine for each pair of subjects, so it takes at most "
              + MOST_SUBJECTS
              + " subjects, and there are "
              + subjects
              + ". Use classifier=nearest.");
    }
    return new Vote(gallery, new PairwiseMachines(gallery, cost, work));
  }

  private static final class Vote implements Ranker {
    private final Gallery gallery;
    private final int[][] classes;
    private final PairwiseMachines machines;

    Vote(Gallery gallery, PairwiseMachines machines) {
      this.gallery = gallery;
      this.classes = gallery.classes();
      this.machines = machines;
    }

    /**
     * The winner comes first, and the others by score. As in LIBSVM, a tie goes to the earlier
     * subject.
     */
    @Override
    public List<Match> matches(float[] probe) {
      Ballot ballot = new Ballot(probe);
      List<Match> matches =
          IntStream.range(0, classes.length).mapToObj(ballot::match).collect(Collectors.toList());
      Collections.swap(matches, 0, ballot.winner());
      matches.subList(1, matches.size()).sort(Match.BEST_FIRST);
      return matches;
    }

    @Override
    public Match[] predict(float[][] probes, Work work) {
      return work.map(
              probes.length,
              p -> {
                Ballot ballot = new Ballot(probes[p]);
                return ballot.match(ballot.winner());
              })
          .toArray(new Match[0]);
    }

    @Override
    public List<List<Match>> rank(float[][] probes, int count, Work work) {
      return work.map(
          probes.length,
          p -> new ArrayList<>(matches(probes[p]).subList(0, Math.min(count, classes.length))));
    }

    /** The votes of all machines on one probe. */
    private final class Ballot {
      private final float[] probe;
      private final float[] products;
      private final int[] votes = new int[classes.length];
      private final double[] worst = new double[classes.length];

      Ballot(float[] probe) {
        this.probe = probe;
        this.products = machines.products(probe);
        Arrays.fill(worst, Double.POSITIVE_INFINITY);
        machines.decide(products, this::count);
      }

      private void count(int s, int t, double f) {
        int forFirst = f > 0 ? 1 : 0;
        votes[s] += forFirst;
        votes[t] += 1 - forFirst;
        if (f < worst[s]) {
          worst[s] = f;
        }
        if (-f < worst[t]) {
          worst[t] = -f;
        }
      }

      int winner() {
        int winner = 0;
        for (int s = 1; s < votes.length; s++) {
          winner = votes[s] > votes[winner] ? s : winner;
        }
        return winner;
      }

      Match match(int s) {
        int nearest = machines.nearest(s, products);
        double loss = Math.sqrt(1 + worst[s] * worst[s]) - worst[s];
        return new Match(
            gallery, nearest, loss * machines.distance(probe, gallery.features[nearest]));
      }
    }
  }
}
