package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.faces.FaceSet;
import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.linalg.Planes;
import fiji.plugin.facerec.match.Matching;
import fiji.plugin.facerec.prepare.Lighting;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Keys;
import fiji.plugin.facerec.work.Work;
import java.util.stream.Collectors;

/**
 * Everything that decides how faces are named: preparation, method, counts and matching. Immutable.
 *
 * <pre>{@code
 * Recipe recipe = Recipe.of(new TwoDPca()).with(Components.of(8)).with(Lighting.CENTER);
 * Projector fitted = recipe.fit(faces, Work.onAllCores());
 * }</pre>
 */
public final class Recipe {
  private final Method method;
  private final Components components;
  private final Lighting lighting;
  private final double dct;
  private final Matching matching;

  private Recipe(
      Method method, Components components, Lighting lighting, double dct, Matching matching) {
    if (!method.distances().contains(matching.distance())) {
      throw new InputException(
          "distance="
              + Keys.of(matching.distance())
              + " does not suit "
              + method.name()
              + ". Use one of: "
              + method.distances().stream().map(Keys::of).collect(Collectors.joining(", "))
              + ".");
    }
    this.method = method;
    this.components = components;
    this.lighting = lighting;
    this.dct = dct;
    this.matching = matching;
  }

  /** The method with automatic counts, no preparation and its default distance. */
  public static Recipe of(Method method) {
    return new Recipe(
        method, Components.AUTO, Lighting.NONE, 0, Matching.by(method.distances().get(0)));
  }

  public Recipe with(Components other) {
    return new Recipe(method, other, lighting, dct, matching);
  }

  public Recipe with(Lighting other) {
    return new Recipe(method, components, other, dct, matching);
  }

  public Recipe with(Matching other) {
    return new Recipe(method, components, lighting, dct, other);
  }

  /** Runs the method on this share of each side of the whole image's DCT; 0 is off. */
  public Recipe withDct(double share) {
    return new Recipe(method, components, lighting, share, matching);
  }

  public Method method() {
    return method;
  }

  public Components components() {
    return components;
  }

  public Lighting lighting() {
    return lighting;
  }

  public double dct() {
    return dct;
  }

  public Matching matching() {
    return matching;
  }

  /** What is done to images of this size before the method sees them. */
  public Preparation preparation(int height, int width) {
    return new Preparation(this, height, width);
  }

  /** Fits on every image of {@code faces}. */
  public Projector fit(FaceSet faces, Work work) {
    requireSubjects(faces.labels());
    Preparation preparation = preparation(faces.images().height(), faces.images().width());
    Planes prepared = preparation.applyOnce(faces.images(), work);
    return fit(preparation, Training.of(prepared, faces.labels().subjects(), work));
  }

  /** Fits on images that have been through {@code preparation}. */
  public Projector fit(Preparation preparation, Training training) {
    Subspace subspace = method.fit(training, components);
    if (subspace.spectra().stream().anyMatch(spectrum -> !(spectrum.total() > 0))) {
      throw Projector.nothingVaries();
    }
    return new Projector(preparation, subspace);
  }

  /** Refuses an unlabelled set if the method needs subjects. */
  public void requireSubjects(Labels labels) {
    if (method.needsSubjects() && !labels.hasSubjects()) {
      throw new InputException(
          method.name()
              + " needs to know the subjects, and this stack has none. "
              + Labels.HOW_TO_LABEL);
    }
  }
}
