package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.faces.Split;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.linalg.Precision;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Internal;
import fiji.plugin.facerec.work.Work;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The one way from faces to answers: prepare, learn, project and classify. Experiments, models and
 * the explorer all go through it. It prepares the faces once, for all the fits of one job.
 */
@Internal
public final class Pipeline {
  private final Recipe recipe;
  private final Labels labels;
  private final Work work;
  private final Preparation preparation;
  private final Planes prepared;

  /** Null if each split sums its own images. */
  private final @Nullable ScatterCache shared;

  /** {@code splits} is the number of different training sets that will be drawn. */
  public Pipeline(Recipe recipe, FaceSet faces, int splits, Work work) {
    if (recipe.method().needsSubjects() && !faces.labels().hasSubjects()) {
      throw new InputException(
          recipe.method().name()
              + " needs to know the subjects, and this stack has none. "
              + Labels.HOW_TO_LABEL);
    }
    this.recipe = recipe;
    this.labels = faces.labels();
    this.work = work;
    this.preparation =
        new Preparation(recipe, faces.images().height(), faces.images().width(), faces.channels());
    work.step("Reading faces");
    Planes once = preparation.apply(faces.images()).heldIfSmall(work);
    ScatterCache cache =
        new ScatterCache(
            once,
            Labels.classes(IntStream.range(0, labels.count()).map(labels::subject).toArray()),
            work);
    // A held-out image on a far larger scale would leave its rounding errors in anything shared.
    this.shared = splits > 1 && cache.precision() == Precision.SINGLE ? cache : null;
    this.prepared = splits > 2 && shared != null ? once.projectedOften() : once;
  }

  /** Fits on every image. */
  public Projector learnFromAll() {
    return on(new Split(labels.count(), image -> true)).learn(recipe);
  }

  /** The features of every image. */
  public float[][] project(Projector projector) {
    return projector.projectPrepared(prepared, work);
  }

  public SplitFitter on(Split split) {
    return new SplitFitter(split, false);
  }

  /** For the splits after the first, which start from what is known of the whole set. */
  public SplitFitter onLater(Split split) {
    return new SplitFitter(split, true);
  }

  /** Fits one split. Fits with several counts share its statistics. */
  public final class SplitFitter {
    private final Split split;
    private final int[] subjects;
    private final TrainingSet data;

    private SplitFitter(Split split, boolean later) {
      int[] members = split.training();
      this.split = split;
      this.subjects = Arrays.stream(members).map(labels::subject).toArray();
      int[][] classes = Labels.classes(subjects);
      this.data =
          shared == null
              ? TrainingSet.whole(
                  prepared.select(members), classes, new LinkedHashSet<>(), later, work)
              : new TrainingSet(shared, members, classes, new LinkedHashSet<>(), later);
    }

    /** Fits with the recipe's own counts. */
    public Fit fit() {
      recipe.classifier().requireImages(subjects.length);
      return fit(recipe);
    }

    /** Fits with these counts, or as many as the split can supply. */
    public Fit fit(Components counts) {
      return fit(recipe.at(counts.orFewer()));
    }

    private Fit fit(Recipe used) {
      long start = System.nanoTime();
      Projector projector = learn(used);
      return fit(projector, System.nanoTime() - start);
    }

    /** Uses axes that were learnt elsewhere, so that only the gallery is this split's. */
    public Fit reuse(Projector projector) {
      return fit(projector, 0);
    }

    private Fit fit(Projector projector, long learningNanos) {
      long start = System.nanoTime();
      work.step("Projecting faces");
      float[][] features = features(projector);
      return new Fit(
          split,
          projector,
          features,
          subjects,
          data.notes(),
          learningNanos,
          System.nanoTime() - start);
    }

    private Projector learn(Recipe used) {
      work.step("Fitting " + used.method().name());
      Subspace subspace =
          preparation.channels == 1
              ? used.method().fit(data, used.components())
              : ChannelSubspace.fit(used, data, preparation.channels);
      subspace.spectra().forEach(spectrum -> TrainingSet.requireVariance(spectrum.total()));
      return new Projector(used, preparation, subspace);
    }

    private float[][] features(Projector projector) {
      float[][] known = data.takeFeatures(projector.subspace()).orElse(null);
      if (known == null) {
        return project(projector);
      }
      int[] others =
          IntStream.range(0, labels.count()).filter(image -> !split.trains(image)).toArray();
      float[][] projected =
          data.takeHeldOutFeatures(projector.subspace())
              .orElseGet(() -> projector.projectPrepared(prepared.select(others), work));
      float[][] features = new float[labels.count()][];
      for (int i = 0; i < known.length; i++) {
        features[split.trainingImage(i)] = known[i];
      }
      for (int i = 0; i < others.length; i++) {
        features[others[i]] = projected[i];
      }
      return features;
    }
  }
}
