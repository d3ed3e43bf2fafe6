package fiji.plugin.facerec.recognize;

import fiji.plugin.facerec.faces.Labels;
import fiji.plugin.facerec.match.Match;
import java.util.Collections;
import java.util.List;

/** A model's answer for one probe. */
public final class Answer {
  private final Decision decision;
  private final Labels gallery;
  private final List<Match> matches;
  private final double threshold;
  private final double residual;

  Answer(
      Decision decision, Labels gallery, List<Match> matches, double threshold, double residual) {
    this.decision = decision;
    this.gallery = gallery;
    this.matches = Collections.unmodifiableList(matches);
    this.threshold = threshold;
    this.residual = residual;
  }

  public Decision decision() {
    return decision;
  }

  /** The person's name, or empty unless the face is known. */
  public String subject() {
    return decision == Decision.KNOWN ? gallery.subjectName(matches.get(0).entry()) : "";
  }

  /** One match for each of the closest subjects, best first. Entries index {@link Model#labels}. */
  public List<Match> matches() {
    return matches;
  }

  /** The largest distance at which this probe would be known; infinite if there is none. */
  public double threshold() {
    return threshold;
  }

  /** The distance from face space, or under the textbook rule from the method's subspace. */
  public double residual() {
    return residual;
  }
}
