package fiji.plugin.facerec.subspace;

import fiji.plugin.facerec.linalg.Cholesky;
import fiji.plugin.facerec.linalg.ClassScatter;
import fiji.plugin.facerec.linalg.Eigenproblem;
import fiji.plugin.facerec.linalg.GeneralisedEigen;
import fiji.plugin.facerec.linalg.Matrices;
import fiji.plugin.facerec.work.InputException;
import fiji.plugin.facerec.work.Keys;
import java.util.Optional;

/** Fisher's criterion, S_b·x = λ·(S_w + r·trace(S_w)/size·I)·x, for a ridge r. */
final class Discriminant {
  static final double USUAL_RIDGE = 0.1;

  private final double ridge;

  Discriminant(double ridge) {
    if (!(ridge >= 0 && ridge <= 1e6)) {
      throw new InputException(
          "ridge=" + Keys.of(ridge) + " is out of range. Give 0 to 1000000; 0.1 is usual.");
    }
    this.ridge = ridge;
  }

  double ridge() {
    return ridge;
  }

  /** Refuses a set that has nothing to tell apart. */
  static void requireSubjects(Training training, String method, String alternative) {
    if (training.classCount() < 2) {
      throw new InputException(
          method
              + " learns what tells subjects apart, and there is only one. Add subjects, or use "
              + alternative
              + ".");
    }
  }

  /** Refuses a set that has nothing to tell apart, or no variation within a subject. */
  static void requireClasses(Training training, String method, String alternative) {
    requireSubjects(training, method, alternative);
    if (training.count() == training.classCount()) {
      throw new InputException(
          method
              + " learns how a subject's images vary, and each subject has one training image. Train on two or more, or use "
              + alternative
              + ", which needs only one.");
    }
  }

  Eigenproblem of(Training training) {
    ClassScatter scatter = training.classScatter();
    int size = scatter.within().length;
    double spread = Matrices.trace(scatter.within());
    if (spread == 0) {
      // Each subject's images are identical, so the ridge alone decides, at any scale.
      spread = Math.max(Matrices.trace(scatter.between()), Double.MIN_NORMAL);
    }
    long degreesOfFreedom =
        (long) (training.count() - training.classCount()) * training.images().height();
    Optional<Cholesky> within =
        ridge == 0 && degreesOfFreedom < size
            ? Optional.empty()
            : Cholesky.of(scatter.within(), ridge * spread / size, training.work());
    return new GeneralisedEigen(
        scatter.between(), within.orElseThrow(this::singular), training.work());
  }

  private InputException singular() {
    return new InputException(
        "The within-class scatter is singular with ridge="
            + Keys.of(ridge)
            + ": in some direction no subject's training images vary. Use a larger ridge, such as ridge=0.1.");
  }
}
